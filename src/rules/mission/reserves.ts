import type { Dice } from '../dice.ts';
import { EDGES } from '../geometry/compass.ts';
import { ok, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import type { Battle, KeyHolder } from '../skirmish/battle.ts';
import { inPlay } from '../skirmish/blip.ts';
import { reveal } from '../skirmish/blip-actions.ts';
import { pickBlips } from '../skirmish/picking.ts';
import { arrivesAtRandom, FIRST_ARRIVALS, isInReserve } from '../skirmish/reserves.ts';
import { rulesOf, startsInReserve } from './compendium.ts';
import type { PlayEvent } from './events.ts';
import type { Mission } from './mission.ts';
import type { MissionDecision, MissionRefusal } from './refusal.ts';

export const ARRIVES_ON = 3;

export const LAST_ARRIVALS = 4;

/** Blips that are dealt once reserves have begun to arrive may be on the table already, so they are not held. */
export function holdWholeArmy({ scenario, turn }: Mission, side: Side, blips: readonly number[]): PlayEvent[] {
  const isHeld = startsInReserve(scenario, side) && turn < FIRST_ARRIVALS && blips.length > 0;
  return isHeld ? [{ type: 'reservesHeld', side, blips }] : [];
}

function rollEdges(mission: Mission, side: Side, blips: readonly number[], dice: Dice): PlayEvent[] {
  if (!arrivesAtRandom(mission, side) || blips.length === 0) return [];
  const entries = blips.map((blip) => ({ blip, edge: EDGES[dice.pick(EDGES.length)] ?? 'north' }));
  return [{ type: 'edgesRolled', side, entries }];
}

function reservesOf({ mission, deals }: Battle<Mission>, side: Side): number[] {
  return (deals[side]?.blips ?? []).filter((blip) => isInReserve(mission, side, blip)).map(({ number }) => number);
}

/** Why that side cannot choose its reserves now, if it cannot. */
export function barToHolding({ scenario, turn }: Mission, side: Side | null): MissionRefusal | null {
  if (!rulesOf(scenario).splits.some((each) => each === side)) return { reason: 'noReserves' };
  return turn > 0 ? { reason: 'reservesFixed' } : null;
}

export function holdInReserve(game: Battle<Mission>, player: KeyHolder, numbers: readonly number[]): MissionDecision {
  const bar = barToHolding(game.mission, player.side);
  if (bar) return refuse(bar);
  const picked = pickBlips(game, player, numbers);
  if (!picked.ok) return picked;
  if (numbers.length === picked.value.deal.blips.filter(inPlay).length) return refuse({ reason: 'noSpearhead' });
  return ok([{ type: 'reservesHeld', side: player.side, blips: numbers }]);
}

/** With the bot's own dice, so that faces typed for the damage roll are never taken for these. */
export function rollReserves(game: Battle<Mission>, sides: readonly Side[], turn: number, dice: Dice): PlayEvent[] {
  return sides.flatMap((side): PlayEvent[] => {
    const waiting = turn < FIRST_ARRIVALS ? [] : reservesOf(game, side);
    if (waiting.length === 0) return [];
    const rolls = turn >= LAST_ARRIVALS ? [] : waiting.map((blip) => ({ blip, die: { face: dice.pick(6) + 1 } }));
    const late = rolls.filter(({ die }) => die.face < ARRIVES_ON).map(({ blip }) => blip);
    const arrived = waiting.filter((blip) => !late.includes(blip));
    return [{ type: 'reservesRolled', side, rolls, arrived }, ...rollEdges(game.mission, side, arrived, dice)];
  });
}

export function bringOn(
  game: Battle<Mission>,
  { side }: KeyHolder,
  blips: readonly number[],
  dice: Dice,
): MissionDecision {
  const stray = blips.find((number) => !reservesOf(game, side).includes(number));
  return stray === undefined
    ? ok([{ type: 'reservesBroughtOn', side, blips }, ...rollEdges(game.mission, side, blips, dice)])
    : refuse({ reason: 'notInReserve', number: stray });
}

/** To reveal a reserve brings it on, so its edge is rolled as for any other. */
export function revealAndBringOn(
  game: Battle<Mission>,
  me: KeyHolder,
  blips: readonly number[],
  dice: Dice,
): MissionDecision {
  const revealed = reveal(game, me, blips);
  if (!revealed.ok) return revealed;
  const arriving = reservesOf(game, me.side).filter((blip) => blips.includes(blip));
  return ok([...revealed.value, ...rollEdges(game.mission, me.side, arriving, dice)]);
}

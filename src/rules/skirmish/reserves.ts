import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Seated } from '../campaign/seats.ts';
import type { Dice, Die } from '../dice.ts';
import { rulesOf } from '../mission/compendium.ts';
import type { Mission } from '../mission/mission.ts';
import { ok, refuse } from '../result.ts';
import { type Side, withSide } from '../side.ts';
import type { Blip } from './blip.ts';
import { inPlay } from './blip.ts';
import { pickBlips, reveal } from './blip-actions.ts';
import { FIRST_ARRIVALS, rollEdges } from './entries.ts';

export const ARRIVES_ON = 3;
export const LAST_ARRIVALS = 4;

/** One side's reserves at the start of a player turn. From Turn 4 there are no rolls. */
export interface Arrivals {
  readonly rolls: readonly { readonly blip: number; readonly die: Die }[];
  readonly arrived: readonly number[];
}

/** A blip that has been seen, or has a place on the plan, has plainly come on. */
export function isInReserve({ setup, arrived, ground }: Mission, side: Side, { number, state, seen }: Blip): boolean {
  return (
    state === 'hidden' &&
    !seen &&
    Boolean(setup.reserves[side]?.includes(number)) &&
    !arrived[side].includes(number) &&
    !ground.positions[side][number]
  );
}

/** Held back and not yet rolled for, or brought on by hand before any reserve could come. */
export function isNotDue({ setup, arrived, turn }: Mission, side: Side, blip: number): boolean {
  return Boolean(setup.reserves[side]?.includes(blip)) && (turn < FIRST_ARRIVALS || !arrived[side].includes(blip));
}

/** A character who leaves a unit in reserve is in reserve too, and one who leaves it on arrival shares its edge. */
export function withLeaver({ mission, deals }: Game, side: Side, from: number, to: number): Mission {
  const { setup, entries } = mission;
  const unit = deals[side]?.blips[from - 1];
  if (unit && isInReserve(mission, side, unit)) {
    const reserves = withSide(setup.reserves, side, [...(setup.reserves[side] ?? []), to]);
    return { ...mission, setup: { ...setup, reserves } };
  }
  const entry = !mission.ground.positions[side][from] && entries[side].find(({ blip }) => blip === from);
  return entry ? { ...mission, entries: withSide(entries, side, [...entries[side], { ...entry, blip: to }]) } : mission;
}

function reservesOf({ mission, deals }: Game, side: Side): number[] {
  return (deals[side]?.blips ?? []).filter((blip) => isInReserve(mission, side, blip)).map(({ number }) => number);
}

export function holdInReserve(game: Game, player: Seated, numbers: readonly number[]): Decision {
  if (!rulesOf(game.mission.scenario).splits.includes(player.side)) return refuse({ reason: 'noReserves' });
  const picked = pickBlips(game, player, numbers);
  if (!picked.ok) return picked;
  if (numbers.length === picked.value.deal.blips.filter(inPlay).length) return refuse({ reason: 'noSpearhead' });
  return ok([{ type: 'reservesHeld', side: player.side, blips: numbers }]);
}

/** With the bot's own dice, so that faces typed for the damage roll are never taken for these. */
export function rollReserves(game: Game, sides: readonly Side[], turn: number, dice: Dice): GameEvent[] {
  return sides.flatMap((side): GameEvent[] => {
    const waiting = turn < FIRST_ARRIVALS ? [] : reservesOf(game, side);
    if (waiting.length === 0) return [];
    const rolls = turn >= LAST_ARRIVALS ? [] : waiting.map((blip) => ({ blip, die: { face: dice.pick(6) + 1 } }));
    const late = rolls.filter(({ die }) => die.face < ARRIVES_ON).map(({ blip }) => blip);
    const arrived = waiting.filter((blip) => !late.includes(blip));
    return [{ type: 'reservesRolled', side, rolls, arrived }, ...rollEdges(game.mission, side, arrived, dice)];
  });
}

export function bringOn(game: Game, { side }: Seated, blips: readonly number[], dice: Dice): Decision {
  const stray = blips.find((number) => !reservesOf(game, side).includes(number));
  return stray === undefined
    ? ok([{ type: 'reservesBroughtOn', side, blips }, ...rollEdges(game.mission, side, blips, dice)])
    : refuse({ reason: 'notInReserve', number: stray });
}

/** To reveal a reserve brings it on, so its edge is rolled as for any other. */
export function revealAndBringOn(game: Game, me: Seated, blips: readonly number[], dice: Dice): Decision {
  const revealed = reveal(game, me, blips);
  if (!revealed.ok) return revealed;
  const arriving = reservesOf(game, me.side).filter((blip) => blips.includes(blip));
  return ok([...revealed.value, ...rollEdges(game.mission, me.side, arriving, dice)]);
}

import type { Spot } from '../geometry/spot.ts';
import { type BySide, bySide, opposite, SIDES, type Side } from '../side.ts';
import type { Battle } from '../skirmish/battle.ts';
import { type BlipState, hasUnseen, lossesOf, seenIn } from '../skirmish/blip.ts';
import { awaitingPlace } from '../skirmish/deploy.ts';
import { isOnCommandDeck } from '../skirmish/mission-grants.ts';
import { isInReserve } from '../skirmish/reserves.ts';
import { statusOf } from '../skirmish/status.ts';
import { bothHavePlaced, placedOn, tabletopOf } from '../skirmish/tabletop.ts';
import { hasDeployed, zoneOf } from '../skirmish/zones.ts';
import { isBody } from '../units/army.ts';
import type { Cards } from '../units/card.ts';
import { isAlive, modelGroupsOf } from '../units/model-groups.ts';
import { isVehicle } from '../units/troop.ts';
import { isWonByControl, rulesOf } from './compendium.ts';
import type { Claimant } from './control.ts';
import type { Mission, MissionInPlay } from './mission.ts';
import { isAtObjective } from './objective.ts';
import type { Battlefield } from './score.ts';
import type { Standing } from './tally.ts';

function onCommandDeck(mission: Mission): ((spot: Spot) => boolean) | null {
  return mission.deck?.markers ? (spot) => isOnCommandDeck(mission, spot) : null;
}

type Armies = Pick<MissionInPlay, 'mission' | 'deals'>;

/** Only a revealed one is known to be. */
function isFallingBack({ deals }: Armies, side: Side, number: number): boolean {
  const blip = deals[side]?.blips[number - 1];
  return blip?.state === 'revealed' && statusOf(blip).fallingBack;
}

/** One living Line model makes its unit Line. Only those in sight are read, so it is null if any other could be. */
export function isLine({ deals }: Armies, side: Side, number: number, cards: Cards): boolean | null {
  const deal = deals[side];
  const blip = deal?.blips[number - 1];
  if (!deal || !blip) return null;
  const living = modelGroupsOf(cards, deal, seenIn(deal, blip)).filter(isAlive);
  const named = living.flatMap(({ card, kind }) => [...kind.rules, ...card.rules]);
  if (living.some(({ kind }) => /\bline\b/i.test(kind.type))) return true;
  if (named.some((rule) => /^line(?: sub-?type)?$/i.test(rule))) return true;
  return hasUnseen(blip) || living.some(({ kind }) => kind.type === '' || kind.foreign) ? null : false;
}

/** On the Bridge, Troops and Elites score. A card does not give its slot, so all do but lone characters and vehicles. */
function isScoring({ deals }: Armies, side: Side, number: number, cards: Cards): boolean | null {
  const deal = deals[side];
  const blip = deal?.blips[number - 1];
  if (!deal || !blip || hasUnseen(blip)) return null;
  const living = modelGroupsOf(cards, deal, seenIn(deal, blip)).filter(isAlive);
  return living.some((group) => isBody(group.unit) && !isVehicle(group));
}

function isAllOnPlan({ mission, deals }: Armies, side: Side): boolean {
  const blips = deals[side]?.blips.map((blip) => ({ ...blip, inReserve: isInReserve(mission, side, blip) }));
  return blips !== undefined && hasDeployed(mission, side) && awaitingPlace({ mission }, side, blips).length === 0;
}

/** Those at the objective. There is no telling while a unit that is on the table has no counter on the plan. */
export function claimantsOf(game: Armies, cards: Cards): BySide<Claimant[]> | undefined {
  const { deck, scenario } = game.mission;
  if (!deck || !isWonByControl(scenario) || !SIDES.every((side) => isAllOnPlan(game, side))) return undefined;
  return bySide((side) =>
    placedOn(tabletopOf(game), side)
      .filter(({ spot }) => isAtObjective(deck.plan, spot))
      .map(({ number }) => ({
        blip: number,
        scores: !isFallingBack(game, side, number) && isLine(game, side, number, cards),
      })),
  );
}

export function standingOf(game: Armies, cards: Cards): Standing {
  const { mission } = game;
  const table = tabletopOf(game);
  if (!bothHavePlaced(mission)) return {};
  const { scoring } = rulesOf(mission.scenario);
  const count = scoring.includes('lineUnits') ? 'line' : scoring.includes('commandDeck') ? 'bridge' : null;
  const entries = SIDES.flatMap((side) => {
    const isThere = count === 'line' ? zoneOf(table, opposite(side)) : count && onCommandDeck(mission);
    const mayScore = (blip: number): boolean =>
      !isFallingBack(game, side, blip) && (count === 'line' ? isLine : isScoring)(game, side, blip, cards) !== false;
    const there = (state: BlipState): number[] =>
      placedOn(table, side).flatMap((counter) =>
        counter.state === state && isThere?.(counter.spot) && mayScore(counter.number) ? counter.number : [],
      );
    return isThere ? [[`${side}-${count}`, { revealed: there('revealed'), hidden: there('hidden') }]] : [];
  });
  return Object.fromEntries(entries);
}

/** Those in sight. A character is a unit of its own. */
function unitsFallingBack(game: Armies, side: Side): number {
  const deal = game.deals[side];
  const fleeing = deal?.blips
    .filter(({ number }) => isFallingBack(game, side, number))
    .flatMap((blip) => seenIn(deal, blip));
  return (fleeing ?? []).filter(({ role }) => role !== 'attachment').length;
}

/** What the score is worked out from. It reads only what the table can see, so an observation gives the same. */
export function battlefieldOf({ mission, deals, firstBlood }: Battle<Mission>, cards: Cards): Battlefield {
  const losses = bySide((side) => deals[side] && lossesOf(deals[side]));
  return {
    mission,
    losses,
    standing: standingOf({ mission, deals }, cards),
    fallingBack: bySide((side) => unitsFallingBack({ mission, deals }, side)),
    claimants: claimantsOf({ mission, deals }, cards),
    firstBlood: firstBlood === 'unclear' ? null : firstBlood,
  };
}

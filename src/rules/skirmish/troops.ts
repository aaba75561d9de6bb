import { cachedBy } from '../geometry/cache.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { type BySide, bySide, opposite, type Side } from '../side.ts';
import type { Cards, Manner } from '../units/card.ts';
import type { ModelGroup } from '../units/model-groups.ts';
import { fearOf } from '../units/morale.ts';
import type { Troop } from '../units/troop.ts';
import { aurasOf, effectsOfTroop } from '../units/troop-rules.ts';
import { type Battle, cardsIn, type Skirmish } from './battle.ts';
import { isInVacuum } from './board.ts';
import { grantedByMission, isNearObjective } from './mission-grants.ts';
import { enemyParty, foesOf, type Party, partyOf, spotOfParty } from './party.ts';
import { hasRun } from './reach.ts';
import { type Attacked, statusOf } from './status.ts';

// Turns a counter into the `Troop` that the arithmetic of orders works on: its models, its state and its surroundings.

const FEAR_REACH = 12 * INCH;

/** A revealed unit, and what it does to those around it. A hidden one does nothing, or it would tell what it is. */
interface Presence {
  readonly party: Party;
  readonly spot: Spot | null;
  readonly fear: number;
  readonly auras: ReturnType<typeof aurasOf>;
}

const influenceOf = cachedBy((groups: readonly ModelGroup[]) => ({
  fear: fearOf({ groups }),
  auras: aurasOf({ groups }),
  rules: effectsOfTroop({ groups }),
}));

/** Those of a side's blips that the enemy can see, with only the models that it can see. */
function partiesInSight(battle: Battle, side: Side, cards: Cards): Party[] {
  return (battle.deals[side]?.blips ?? []).flatMap(({ number, state }) => {
    const party = state === 'revealed' ? enemyParty(battle, side, number, cards) : null;
    return party?.ok ? party.value : [];
  });
}

const presencesIn = cachedBy(
  (state: Skirmish): BySide<Presence[]> =>
    bySide((side) =>
      partiesInSight(state, side, cardsIn(state)).map((party) => {
        const { fear, auras } = influenceOf(party.groups);
        const { wipeouts } = statusOf(party.blip);
        const grown = wipeouts > 0 ? fearOf({ groups: party.groups, wipeouts }) : fear;
        return { party, spot: spotOfParty(state.mission, party), fear: grown, auras };
      }),
    ),
);

export function revealedParties(state: Skirmish, side: Side): Party[] {
  return presencesIn(state)[side].map(({ party }) => party);
}

export function hasSecondBrace(state: Skirmish, side: Side): boolean {
  return revealedParties(state, side).some(({ groups }) => influenceOf(groups).rules.secondBrace);
}

/** Polymorphine: no shot, charge or Reaction may pick it until it has attacked. */
export function isDisguised({ blip, groups }: Party): boolean {
  return influenceOf(groups).rules.disguised === true && !statusOf(blip).hasAttacked;
}

function gapBetween(from: Spot | null, to: Spot | null): number {
  return from && to ? distanceBetween(from, to) : Infinity;
}

function conditionOf(state: Skirmish, party: Party): Omit<Troop, 'groups'> {
  const { mission } = state;
  const { side, blip } = party;
  const status = statusOf(blip);
  const spot = spotOfParty(mission, party);
  const presences = presencesIn(state);
  const fears = presences[opposite(side)].filter((each) => each.fear > 0 && gapBetween(spot, each.spot) <= FEAR_REACH);
  const auras = presences[side]
    .filter((each) => each.auras.length > 0 && each.party.blip.number !== blip.number)
    .flatMap((each) => each.auras.filter(({ inches }) => gapBetween(spot, each.spot) <= inches * INCH));
  const granted = [
    ...grantedByMission(state, party, () => revealedParties(state, side)),
    ...auras.map(({ rule }) => rule),
  ];
  // A charge counts in the first round of combat only.
  const isFirstRound = !status.fought?.whole;
  return {
    moved: status.moved,
    ran: hasRun(mission, party),
    charged: isFirstRound && status.charge === 'reached',
    wasCharged: isFirstRound && status.wasCharged !== null,
    wasLocked: status.wasCharged === 'locked',
    pinned: status.pinned,
    fallingBack: status.fallingBack,
    regrouped: status.regrouped,
    concussed: status.concussed,
    wipeouts: status.wipeouts,
    nearObjective: spot !== null && isNearObjective(mission, spot),
    inVacuum: mission.conditions.coldVoid || (spot !== null && isInVacuum(mission, spot)),
    feared: Math.max(0, ...fears.map(({ fear }) => fear)),
    granted: [...new Set(granted)],
  };
}

const troopsOfGroups = cachedBy((_: readonly ModelGroup[]) => new Map<string, Troop>());
const troopsIn = cachedBy((_: Skirmish) => new Map<readonly ModelGroup[], Troop>());

/** The same object for as long as nothing about it changes, since its rules are cached by it. */
export function troopOf(state: Skirmish, party: Party): Troop {
  const { groups } = party;
  const known = troopsIn(state).get(groups);
  if (known) return known;
  const condition = conditionOf(state, party);
  const key = Object.values(condition).join();
  const troop = troopsOfGroups(groups).get(key) ?? { ...condition, groups };
  troopsOfGroups(groups).set(key, troop);
  troopsIn(state).set(groups, troop);
  return troop;
}

/** The models that single-weapon orders have used, as a whole unit's order counts them. */
export function usedIn(attacked: Attacked | null, manner: Manner): { weapon: string; models: number }[] | undefined {
  if (!attacked || attacked.whole) return undefined;
  return attacked.used.map(({ unit, kind, weapon, models }) => ({
    weapon: `${manner.charAt(0)}${unit}.${weapon ?? `k${kind}`}`,
    models,
  }));
}

const UNIT_STATES = [
  'moved',
  'ran',
  'shot',
  'charged',
  'fought',
  'locked',
  'pinned',
  'fallingBack',
  'regrouped',
] as const;
export type UnitState = (typeof UNIT_STATES)[number];

function stateOfParty(battle: Battle, party: Party): UnitState[] {
  const { moved, shot, charge, fought, pinned, fallingBack, regrouped } = statusOf(party.blip);
  const ran = hasRun(battle.mission, party);
  const locked = foesOf(battle, party.side, party.blip).length > 0;
  const holds = { moved: moved && !ran, ran, shot, charged: charge, fought, locked, pinned, fallingBack, regrouped };
  return UNIT_STATES.filter((each) => holds[each]);
}

/** By blip, the state of each of a side's revealed units. It is public. */
export function statesInSight(battle: Battle, side: Side, cards: Cards): Record<number, UnitState[]> {
  const parties = partiesInSight(battle, side, cards);
  return Object.fromEntries(parties.map((party) => [party.blip.number, stateOfParty(battle, party)]));
}

/** In an observation a hidden enemy has none. */
export function stateOf(state: Skirmish, side: Side, blip: number): UnitState[] {
  const party = partyOf(state, side, blip, cardsIn(state));
  return party.ok && party.value.groups.length > 0 ? stateOfParty(state, party.value) : [];
}

import { opposite, type Side, withSide } from '../side.ts';
import type { Unit } from '../units/army.ts';
import { type Card, type Cards, cardOf } from '../units/card.ts';
import { remembered } from '../units/remembered.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { type Blip, type Deal, seenIn } from './blip.ts';
import type { Board } from './board.ts';
import { type Attacked, statusOf } from './status.ts';

// What one side knows of a skirmish. The enemy's half is built up from what is in sight, and never cut down from the
// whole, so that a new secret is left out until it is listed here.

/** A skirmish in which the enemy's hidden blips hold nothing. It is plain data, so it can cross to a worker or a page. */
export interface Observation<B extends Board = Board> extends Skirmish<B> {
  readonly side: Side;
}

/** A unit that a hidden enemy blip might hold. */
export interface Guess {
  readonly blip: number;
  readonly card: Card;
}

/** An enemy unit's own id would tell its place in the army list, so it goes by its blip and its place in that. */
function standInId(blip: number, place: number): number {
  return blip * 100 + place;
}

function plainUnit(id: number, { role, warlord, models }: Pick<Unit, 'role' | 'warlord' | 'models'>): Unit {
  return { id, name: 0, role, warlord, inside: null, models, points: null };
}

/** The same object in each observation, so that what has been worked out from a unit's models is not worked out again. */
const standInsFor = remembered((_: Unit) => new Map<number, Unit>());

function standIn(id: number, unit: Unit): Unit {
  const known = standInsFor(unit).get(id) ?? plainUnit(id, unit);
  standInsFor(unit).set(id, known);
  return known;
}

function enemyHalf(deal: Deal, cards: Cards): { deal: Deal; cards: Skirmish['cards'][number] } {
  const inSight = deal.blips.flatMap((blip) =>
    seenIn(deal, blip).map((unit, place) => ({ unit, blip, id: standInId(blip.number, place) })),
  );
  const renumbered = <T extends { readonly unit: number }>(items: readonly T[]): T[] =>
    inSight.flatMap(({ unit, id }) =>
      items.filter((item) => item.unit === unit.id).map((item) => ({ ...item, unit: id })),
    );
  const shown = (attacked: Attacked | null): Attacked | null =>
    attacked && { ...attacked, used: renumbered(attacked.used) };

  const blips = deal.blips.map((blip): Blip => {
    const { number, state, seen, sighting } = blip;
    const counter = { number, state, ...(seen && { seen }) };
    if (state !== 'revealed' || !sighting) return { ...counter, units: [], sighting: null };
    const units = inSight.filter((each) => each.blip === blip).map(({ id }) => id);
    const status = statusOf(blip);
    return {
      ...counter,
      units,
      sighting: { step: sighting.step, units },
      // A weapon's key holds its unit's own id.
      status: { ...status, shot: shown(status.shot), fought: shown(status.fought), spent: [] },
    };
  });
  // Losses that were recorded and taken back leave an empty entry, and a card's revision counts its private changes.
  const losses = renumbered(deal.losses ?? [])
    .filter(({ slain, wounds }) => slain !== 0 || wounds !== 0)
    .sort((a, b) => a.unit - b.unit || a.kind - b.kind);
  const open = inSight.map(({ unit, id }) => [id, { revision: 0, card: cardOf(cards, deal.army, unit).card }]);
  const { id, army, seal, toll, attackedAt = 0 } = deal;
  const units = inSight.map((each) => standIn(each.id, each.unit));
  return { deal: { id, army, seal, toll, attackedAt, units, blips, losses }, cards: Object.fromEntries(open) };
}

export function observe<B extends Board>(state: Skirmish<B>, side: Side): Observation<B> {
  const { step, mission, firstBlood, rulings, deals } = state;
  const own = deals[side];
  const theirs = deals[opposite(side)];
  const enemy = theirs && enemyHalf(theirs, cardsIn(state));
  return {
    side,
    step,
    mission,
    firstBlood,
    rulings: { memory: rulings.memory },
    deals: withSide(deals, opposite(side), enemy?.deal ?? null),
    cards: {
      ...(own && { [own.army]: { ...state.cards[own.army] } }),
      ...(enemy && { [enemy.deal.army]: enemy.cards }),
    },
  };
}

/** Fills hidden enemy blips with units, so that a look ahead can go on once it has revealed them. */
export function withGuesses<B extends Board>(seen: Observation<B>, guesses: readonly Guess[]): Observation<B> {
  const enemy = opposite(seen.side);
  const deal = seen.deals[enemy];
  if (!deal) return seen;
  const guessed = deal.blips
    .filter(({ state, units }) => state === 'hidden' && units.length === 0)
    .flatMap(({ number }) =>
      guesses.filter(({ blip }) => blip === number).map((guess, place) => ({ ...guess, id: standInId(number, place) })),
    );
  const units = guessed.map(({ id }) => plainUnit(id, { role: 'unit', warlord: false, models: null }));
  const blips = deal.blips.map((blip) => ({
    ...blip,
    units: [...blip.units, ...guessed.filter((each) => each.blip === blip.number).map(({ id }) => id)],
  }));
  const cards = Object.fromEntries(guessed.map(({ id, card }) => [id, { revision: 0, card }]));
  return {
    ...seen,
    deals: withSide(seen.deals, enemy, { ...deal, units: [...deal.units, ...units], blips }),
    cards: { ...seen.cards, [deal.army]: { ...seen.cards[deal.army], ...cards } },
  };
}

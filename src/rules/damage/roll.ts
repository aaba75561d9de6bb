import { powerSurge, type Surge } from '../deck/state.ts';
import { type Dice, type Die, rollMany } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import { type RollOff, rollOff } from '../roll-off.ts';
import type { Board, DamageResult } from '../skirmish/board.ts';
import { type DamageTerms, damageResult, damageTotal, diceCount } from './table.ts';

/** Null for a Hit, which stays put. */
export type Scatter = { readonly clock: number; readonly distance: readonly Die[] } | null;

/** A result and its follow-ups. A follow-up is null while the bot waits for the table. */
export type Effect =
  | { readonly result: 'stable' | 'quake' }
  | { readonly result: 'surge'; readonly doors: readonly Die[] | null; readonly onPlan?: Surge }
  | {
      readonly result: 'wildfire';
      readonly rollOff: RollOff;
      readonly templates: readonly Die[];
      readonly scatters: readonly Scatter[] | null;
    }
  /** No roll-off on the hull, where there is nothing to vent. */
  | { readonly result: 'depressurization'; readonly rollOff: RollOff | null }
  | {
      readonly result: 'collapse';
      readonly rollOff: RollOff;
      readonly quadrant: Quadrant | null;
      readonly vents: boolean;
    };

export interface DamageRoll {
  readonly dice: readonly Die[];
  readonly terms: DamageTerms;
  readonly total: number;
  readonly effect: Effect;
}

function followThrough(result: DamageResult, { conditions, deck }: Board, dice: Dice): Effect {
  const { hull, doors } = conditions;
  switch (result) {
    case 'stable':
    case 'quake':
      return { result };
    case 'surge':
      if (hull) return { result, doors: [] };
      if (deck) return { result, doors: [], onPlan: powerSurge(deck.plan, deck.state, dice) };
      return { result, doors: doors === null ? null : rollMany(dice, doors) };
    case 'wildfire':
      return { result, rollOff: rollOff(dice), templates: rollMany(dice, 2), scatters: null };
    case 'depressurization':
      return { result, rollOff: hull ? null : rollOff(dice) };
    case 'collapse':
      return { result, rollOff: rollOff(dice), quadrant: null, vents: !hull };
  }
}

export function rollOnTable(terms: DamageTerms, mission: Board, dice: Dice): DamageRoll {
  const rolled = rollMany(dice, diceCount(terms));
  const total = damageTotal(
    rolled.map(({ face }) => face),
    terms,
  );
  return { dice: rolled, terms, total, effect: followThrough(damageResult(total, terms.seven), mission, dice) };
}

export function ventsAnArea(effect: Effect): boolean {
  return (
    (effect.result === 'depressurization' && effect.rollOff !== null) || (effect.result === 'collapse' && effect.vents)
  );
}

/** A scatter die's arrow, as an hour on a clock face. */
export function clockHour(dice: Dice): number {
  return dice.pick(12) + 1;
}

export function rollScatter(dice: Dice): Scatter {
  const hit = dice.roll(6).face >= 5;
  return hit ? null : { clock: clockHour(dice), distance: rollMany(dice, 3) };
}

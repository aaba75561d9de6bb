import { DAMAGE_RESULTS, type DamageResult } from '../skirmish/board.ts';

export interface Modifier {
  readonly source: 'ordnance' | 'superstructure' | 'behemoth';
  readonly value: number;
}

/** The table prints 7 in two rows, so a ruling says which it is. */
export type Seven = 'quake' | 'surge';

/** All that changes one roll on the table. */
export interface DamageTerms {
  readonly modifiers: readonly Modifier[];
  /** Explosive Cargo: three dice, dropping the lowest. */
  readonly cargo: boolean;
  readonly seven: Seven;
}

/** The highest total that gives each result. */
export function damageTable(seven: Seven): Readonly<Record<DamageResult, number>> {
  return {
    stable: 4,
    surge: seven === 'surge' ? 7 : 6,
    quake: 8,
    wildfire: 10,
    depressurization: 11,
    collapse: Number.POSITIVE_INFINITY,
  };
}

export function damageResult(total: number, seven: Seven): DamageResult {
  const highest = damageTable(seven);
  return DAMAGE_RESULTS.find((result) => total <= highest[result]) ?? 'collapse';
}

export function diceCount(terms: DamageTerms): number {
  return terms.cargo ? 3 : 2;
}

export function damageTotal(faces: readonly number[], terms: DamageTerms): number {
  const kept = faces.toSorted((a, b) => b - a).slice(0, 2);
  return [...kept, ...terms.modifiers.map(({ value }) => value)].reduce((a, b) => a + b, 0);
}

export interface DamageOdds {
  readonly outOf: number;
  readonly ways: Readonly<Record<DamageResult, number>>;
}

export function damageOdds(terms: DamageTerms): DamageOdds {
  const count = diceCount(terms);
  const ways = { stable: 0, surge: 0, quake: 0, wildfire: 0, depressurization: 0, collapse: 0 };
  for (let roll = 0; roll < 6 ** count; roll++) {
    const faces = Array.from({ length: count }, (_, die) => (Math.floor(roll / 6 ** die) % 6) + 1);
    ways[damageResult(damageTotal(faces, terms), terms.seven)]++;
  }
  return { outOf: 6 ** count, ways };
}

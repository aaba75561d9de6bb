import { seeded, tray } from '../dice.ts';
import { WELL_PENALTY } from './bodies.ts';
import { total } from './grouping.ts';
import { D12, type Pools, rollShot } from './shot.ts';

const TRIALS = 500;

export interface Odds {
  readonly needs: number;
  /** The exact chance of at least one hit. */
  readonly chance: number;
  /** An estimate, from trial rolls. */
  readonly averageHits: number;
}

export interface InAndOut<T> {
  readonly open: T;
  readonly well: T;
}

function factorial(number: number): number {
  return number <= 1 ? 1 : number * factorial(number - 1);
}

/**
 * The chance of each total of the firer's dice that stand, with all totals from `ceiling` up counted as one.
 * Cancelling happens face by face, so it deals out the ones, then the twos and so on, and tracks only how many dice
 * each side has been dealt and the total so far.
 */
function standingTotals({ firepower, defence }: Pools, ceiling: number): number[] {
  const orders = Array.from({ length: Math.max(firepower, defence) + 1 }, (_, dice) => factorial(dice));
  const cell = (fired: number, defended: number): number => (fired * (defence + 1) + defended) * (ceiling + 1);
  let weights = new Float64Array(cell(firepower + 1, 0));
  weights[0] = (factorial(firepower) * factorial(defence)) / D12 ** (firepower + defence);

  for (let face = 1; face <= D12; face++) {
    const next = new Float64Array(weights.length);
    for (const [index, weight] of weights.entries()) {
      if (weight === 0) continue;
      const sum = index % (ceiling + 1);
      const defended = Math.floor(index / (ceiling + 1)) % (defence + 1);
      const fired = Math.floor(index / cell(1, 0));
      for (let shown = 0; fired + shown <= firepower; shown++) {
        for (let matched = 0; defended + matched <= defence; matched++) {
          const reached = Math.min(ceiling, sum + face * Math.max(0, shown - matched));
          const to = cell(fired + shown, defended + matched) + reached;
          next[to] = (next[to] ?? 0) + weight / ((orders[shown] ?? 1) * (orders[matched] ?? 1));
        }
      }
    }
    weights = next;
  }
  return [...weights.subarray(cell(firepower, defence))];
}

/** The dice that stand score at least one hit exactly when their total reaches the number needed. */
export function hitChances(base: number, pools: Pools): InAndOut<number> {
  if (base > pools.firepower * D12) return { open: 0, well: 0 };
  const inWell = base + WELL_PENALTY.shot;
  const totals = standingTotals(pools, inWell);
  return { open: total(totals.slice(base)), well: total(totals.slice(inWell)) };
}

/** Only hits after the first are estimated. The trial rolls never change, so neither does the answer. */
function furtherHits(needs: number, pools: Pools): number {
  const dice = tray(seeded(1));
  const trials = Array.from({ length: TRIALS }, () => rollShot(needs, pools, dice).hits.slice(1).length);
  return total(trials) / TRIALS;
}

export function shotOdds(base: number, pools: Pools): InAndOut<Odds> {
  const { open, well } = hitChances(base, pools);
  const odds = (needs: number, chance: number): Odds => ({
    needs,
    chance,
    averageHits: chance + furtherHits(needs, pools),
  });
  return { open: odds(base, open), well: odds(base + WELL_PENALTY.shot, well) };
}

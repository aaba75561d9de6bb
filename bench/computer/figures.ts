import { SIDES, type Side } from '../../src/rules/side.ts';
import { percentile, type Row } from '../row.ts';
import type { Outcome } from './fixtures.ts';

/** Standard errors to either side of a figure, for 95% confidence. */
const SPREAD = 1.96;

/** Wilson's interval, which holds for a share near 0 or 1 as well. */
function intervalOf(share: number, count: number): [least: number, most: number] {
  const widening = SPREAD ** 2 / count;
  const middle = (share + widening / 2) / (1 + widening);
  const margin = (SPREAD * Math.sqrt((share * (1 - share) + widening / 4) / count)) / (1 + widening);
  return [middle - margin, middle + margin];
}

/** A draw is half a win, and a game that was stuck is lost. */
export function winRow(
  measure: string,
  outcomes: readonly Outcome[],
  sideOf: (outcome: Outcome) => Side,
  { least, most = 100 }: { readonly least: number; readonly most?: number },
): Row {
  const wins = outcomes.filter((outcome) => outcome.winner === sideOf(outcome)).length;
  const draws = outcomes.filter(({ winner }) => winner === 'draw').length;
  const share = (wins + draws / 2) / outcomes.length;
  const [low, high] = intervalOf(share, outcomes.length).map((end) => Math.round(100 * end));
  return {
    measure,
    value: `${(100 * share).toFixed(1)}% (${low} to ${high}%) of ${outcomes.length} missions, with ${draws} drawn`,
    target: most < 100 ? `${least} to ${most}%` : `${least}% or more`,
    met: 100 * share >= least && 100 * share <= most,
  };
}

export function faultRow(outcomes: readonly Outcome[]): Row {
  const faults = outcomes.flatMap((outcome) => outcome.faults);
  return {
    measure: 'Orders refused or in violation, and games stuck',
    value: [`${faults.length} in ${outcomes.length} missions`, ...faults.slice(0, 3)].join('; '),
    target: '0',
    met: faults.length === 0,
  };
}

export function turnRow(measure: string, outcomes: readonly Outcome[], seconds: number): Row {
  const times = outcomes.flatMap(({ thinking }) => SIDES.flatMap((side) => thinking[side]));
  const at = (share: number): number => Math.round(percentile(times, Math.min(share, 1 - 0.5 / times.length)));
  const margin = SPREAD * Math.sqrt((0.95 * 0.05) / times.length);
  return {
    measure,
    value: `${at(0.95)} ms (${at(0.95 - margin)} to ${at(0.95 + margin)} ms) over ${times.length} turns`,
    target: `under ${seconds} s`,
    met: at(0.95) < 1000 * seconds,
  };
}

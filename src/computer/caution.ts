import { type ScoreLine, score } from '../rules/mission/score.ts';
import { battlefieldOf } from '../rules/mission/standing.ts';
import type { Side } from '../rules/side.ts';
import { cardsIn } from '../rules/skirmish/battle.ts';
import { remembered } from '../rules/units/remembered.ts';
import { assignmentsOn, prospectOf } from './assignments.ts';
import { sumOf } from './best.ts';
import { DECISIVE } from './goals.ts';
import type { Table } from './table.ts';

// A side that is on course to lose has to take risks, and one that is on course to win need take none.

/** These count where units stand, which their assignments foretell better. */
const FORETOLD: readonly ScoreLine['source'][] = ['lineUnits', 'commandDeck'];
const MEAN_OF_A_D6 = 3.5;
const CARE_FOR_A_POINT = 0.6;
const LEAST_CARE = 0.3;
const MOST_CARE = 1.3;

/** In Victory Points, if every unit goes on as it is going. */
function leadOf(table: Table, side: Side): number {
  const { seen } = table;
  const signOf = (whose: Side | 'draw'): number => (whose === side ? 1 : -1);
  const { lines, decidedBy, winner } = score(battlefieldOf(seen, cardsIn(seen)));
  // Any number of units may be making for the one objective, so their assignments foretell nothing.
  if (decidedBy === 'control') return 0;
  const lift = decidedBy === 'ammunitionLift' ? (signOf(winner) * DECISIVE) / 2 : 0;
  const scored = sumOf(lines, ({ side: whose, source, points }) =>
    FORETOLD.includes(source) ? 0 : signOf(whose) * (source === 'bridgeDie' ? MEAN_OF_A_D6 : points),
  );
  const toCome = sumOf([...assignmentsOn(table)], ([counter, assignment]) =>
    assignment.goal ? signOf(counter.side) * Math.max(0, prospectOf(table, counter, assignment)) : 0,
  );
  return lift + scored + toCome;
}

/** How much of its usual care it takes: less when it is behind, and the more so as the turns run out. */
export const careOn = remembered((table: Table): number => {
  const { side } = table.seen;
  if (!table.habits.looksAhead) return 1;
  const change = (CARE_FOR_A_POINT * leadOf(table, side)) / (1 + table.turnsLeft[side]);
  return Math.min(MOST_CARE, Math.max(LEAST_CARE, 1 + change));
});

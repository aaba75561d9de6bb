import { chart } from '../src/pictures/gravity/chart.ts';
import { type Chance, seeded } from '../src/rules/dice.ts';
import { BUDGET } from '../src/rules/gravity/bodies.ts';
import { EMPTY_FIELD, type Field, MAX_VESSELS, type Vessel } from '../src/rules/gravity/field.ts';
import { bestGroups } from '../src/rules/gravity/grouping.ts';
import { generateBodies } from '../src/rules/gravity/layout.ts';
import { shotOdds } from '../src/rules/gravity/odds.ts';
import { D12 } from '../src/rules/gravity/shot.ts';
import { viewField } from '../src/views/gravity.ts';
import { inWorker } from '../src/workers/in-worker.ts';
import { median, type Row, timed, under } from './row.ts';

const DICE = 16;

/** Hunts for a hard roll by changing one die at a time and keeping whatever is slower. */
function slowestGrouping(needs: number, chance: Chance): number {
  let faces = Array.from({ length: DICE }, () => chance(D12) + 1);
  let slowest = 0;
  for (let step = 0; step < 200; step++) {
    const changed = faces.with(chance(DICE), chance(D12) + 1);
    const ms = timed(() => bestGroups(changed, needs));
    if (ms > slowest) [slowest, faces] = [ms, changed];
  }
  return slowest;
}

function fullField(chance: Chance): Field {
  const vessels = Array.from({ length: MAX_VESSELS }, (_, index): Vessel => {
    const course = { at: { x: chance(48), y: chance(48) }, heading: chance(360), speed: 6 };
    return {
      id: 100 + index,
      mark: String(index + 1),
      pilot: index % 2,
      ...course,
      armour: 3,
      firepower: 4,
      defence: 2,
    };
  });
  return { ...EMPTY_FIELD, bodies: generateBodies(EMPTY_FIELD, BUDGET, 1) ?? [], vessels };
}

async function drawing(field: Field): Promise<number> {
  const view = viewField({ field, register: { names: new Map(), users: new Map() }, revision: 1 });
  const runs: number[] = [];
  for (let run = 0; run < 9; run++) {
    const start = performance.now();
    await inWorker('drawPicture', chart(view, '').svg);
    runs.push(performance.now() - start);
  }
  return median(runs);
}

export async function benchGravity(): Promise<Row[]> {
  const chance = seeded(1);
  const groupings = Array.from({ length: 96 }, (_, index) => slowestGrouping(index + 1, chance));
  const fullOdds = [15, 30, 60, 120, 190].map((base) =>
    timed(() => shotOdds(base, { firepower: DICE, defence: DICE })),
  );
  return [
    under('Best grouping of 16 dice, slowest of 19,200 rolls', Math.max(...groupings), 20),
    under(
      'Odds of a shot, F4 against D2',
      timed(() => shotOdds(15, { firepower: 4, defence: 2 })),
      20,
    ),
    under('Odds of a shot, 16 dice a side, slowest', Math.max(...fullOdds), 250),
    under('Chart of 40 vessels as a PNG, median', await drawing(fullField(chance)), 250),
  ];
}

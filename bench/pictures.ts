import { monitorEventLoopDelay } from 'node:perf_hooks';
import { deploymentPicture } from '../src/pictures/deployment/picture.ts';
import { shipPicture } from '../src/pictures/ship/picture.ts';
import type { Picture } from '../src/pictures/svg.ts';
import { SHIPS, type Ship } from '../src/rules/campaign/ships.ts';
import { GOALS } from '../src/rules/deck/goals.ts';
import type { Scenario } from '../src/rules/mission/scenario.ts';
import { inWorker } from '../src/workers/in-worker.ts';
import { median, type Row, under } from './row.ts';

type Draw = () => Picture | null;

const RUNS = 7;
const DRAWING_MS = 100;
const STALL_MS = 50;

const SCENARIOS: readonly Scenario[] = [
  { type: 'voidstrike', goal: null },
  ...GOALS.map((goal) => ({ type: 'wrecking', goal }) as const),
  { type: 'salvation', goal: null },
];

/** The most that there is to draw: every system on fire and the hull in two. */
function wreck(ship: Ship): Draw {
  const fought = SCENARIOS.map((scenario) => ({ scenario, winner: 'attacker' }) as const);
  const points = { attacker: 6, defender: 0 };
  return () => shipPicture({ ship, name: 'Litany of Ash', fought, current: null, points, ending: 'triumphantEscape' });
}

function deployment(scenario: Scenario): Draw {
  return () => deploymentPicture(scenario, { attacker: null, defender: null });
}

async function render(draw: Draw): Promise<number> {
  const start = performance.now();
  const picture = draw();
  if (picture) await inWorker('drawPicture', picture.svg);
  return performance.now() - start;
}

/** The median time from view to PNG, for whichever of these is slowest. */
async function slowest(draws: readonly Draw[]): Promise<number> {
  let worst = 0;
  for (const draw of draws) {
    const times: number[] = [];
    for (let run = 0; run < RUNS; run++) times.push(await render(draw));
    worst = Math.max(worst, median(times));
  }
  return worst;
}

/** The longest that another channel's reply would have waited for the main thread. */
async function longestStall(draws: readonly Draw[]): Promise<number> {
  const delay = monitorEventLoopDelay({ resolution: 1 });
  delay.enable();
  for (const draw of draws) await render(draw);
  delay.disable();
  return delay.max / 1e6;
}

export async function benchPictures(): Promise<Row[]> {
  const ships = SHIPS.map(wreck);
  const deployments = [...SCENARIOS, { type: 'allornothing', goal: null } as const].map(deployment);
  return [
    under('Slowest ship picture (median)', await slowest(ships), DRAWING_MS),
    under('Slowest deployment diagram (median)', await slowest(deployments), DRAWING_MS),
    under('Longest main-thread stall while drawing', await longestStall([...ships, ...deployments]), STALL_MS),
  ];
}

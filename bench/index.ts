import { setMaxListeners } from 'node:events';
import { rmSync } from 'node:fs';
import { availableParallelism, cpus, totalmem, type } from 'node:os';
import { build } from '../test/hosting/program.ts';
import { benchAttacks } from './attacks.ts';
import { benchBurst } from './burst.ts';
import { benchBusy } from './busy.ts';
import { benchComputer } from './computer/index.ts';
import { benchCounters } from './counters.ts';
import { benchDeck } from './deck.ts';
import { benchEvent } from './event.ts';
import { benchGravity } from './gravity.ts';
import { benchHistory } from './history.ts';
import { benchKills } from './kills.ts';
import { benchMap } from './map.ts';
import { benchPictures } from './pictures.ts';
import { benchReveals } from './reveals.ts';
import { benchRolls } from './rolls.ts';
import { benchRosters } from './rosters.ts';
import type { Row } from './row.ts';
import { benchScale } from './scale.ts';
import { benchSkirmish } from './skirmish.ts';
import { benchThinking } from './thinking.ts';

const PARTS: Readonly<Record<string, (built: string, missions?: number) => Promise<Row[]>>> = {
  rolls: benchRolls,
  scale: benchScale,
  busy: benchBusy,
  thinking: benchThinking,
  burst: benchBurst,
  history: benchHistory,
  reveals: benchReveals,
  kills: benchKills,
  event: benchEvent,
  rosters: benchRosters,
  deck: benchDeck,
  counters: benchCounters,
  skirmish: benchSkirmish,
  attacks: benchAttacks,
  gravity: benchGravity,
  map: benchMap,
  pictures: benchPictures,
  computer: benchComputer,
};

// Fifty channels wait on one stand-in at once.
setMaxListeners(0);

const words = process.argv.slice(2);
const missions = words.map(Number).find((number) => Number.isInteger(number) && number > 0);
const asked = words.filter((word) => Number(word) !== missions);
if (asked.some((name) => !(name in PARTS))) {
  console.error(`The parts are ${Object.keys(PARTS).join(', ')}. To run one: npm run bench -- rolls`);
  console.error('The computer’s part also takes a number of missions: npm run bench -- computer 200');
  process.exit(1);
}

const memory = `${Math.round(totalmem() / 2 ** 30)} GB`;
console.log(
  `${cpus()[0]?.model}, ${availableParallelism()} cores, ${memory}, ${type()}, Node.js ${process.versions.node}`,
);
console.log('\n| Measure | Result | Target | Met |\n|---|---|---|---|');
const built = build('bench/floor.ts', 'bench/computer/thread.ts');
try {
  for (const [name, part] of Object.entries(PARTS)) {
    if (asked.length > 0 && !asked.includes(name)) continue;
    for (const { measure, value, target, met } of await part(built, missions)) {
      console.log(`| ${measure} | ${value} | ${target} | ${met ? 'yes' : '**missed**'} |`);
    }
  }
} finally {
  rmSync(built, { recursive: true });
}

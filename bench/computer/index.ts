import { once } from 'node:events';
import { availableParallelism } from 'node:os';
import { join } from 'node:path';
import { Worker } from 'node:worker_threads';
import type { Side } from '../../src/rules/side.ts';
import { FORCES } from '../../src/rules/units/forces.ts';
import type { Row } from '../row.ts';
import { faultRow, turnRow, winRow } from './figures.ts';
import { KINDS, type Name, type Outcome, type Pairing, pairingsOf } from './fixtures.ts';

/** The computer and the forces are tuned on seeds below 10,000, and never on these. */
const FIRST_SEED = 96_000;

interface Match {
  readonly players: readonly [Name, Name];
  /** In a whole run. */
  readonly missions: number;
  readonly blips?: number;
}

/** The timed ones come first, while the threads have worked nothing out yet. */
const MATCHES = {
  seven: { players: ['veteran', 'veteran'], missions: 16, blips: 7 },
  fifteen: { players: ['veteran', 'veteran'], missions: 16, blips: 15 },
  rush: { players: ['veteran', 'rush'], missions: 400 },
  recruit: { players: ['veteran', 'recruit'], missions: 200 },
  idle: { players: ['recruit', 'idle'], missions: 192 },
  veterans: { players: ['veteran', 'veteran'], missions: 384 },
  recruits: { players: ['recruit', 'recruit'], missions: 1000 },
} as const satisfies Record<string, Match>;

const WHOLE_RUN = Object.values(MATCHES).reduce((sum, { missions }) => sum + missions, 0);
const FAIR = { least: 30, most: 70 };

function pairingsIn({ players, missions, blips }: Match, share: number): Pairing[] {
  const seeds = Array.from({ length: Math.ceil((missions * share) / 2) }, (_, index) => FIRST_SEED + index);
  return seeds.flatMap((seed) => pairingsOf(seed, ...players).map((each) => (blips ? { ...each, blips } : each)));
}

/** On the compiled program, with a thread for each core. */
async function playAll(built: string, pairings: readonly Pairing[]): Promise<Map<Pairing, Outcome>> {
  const outcomes = new Map<Pairing, Outcome>();
  const waiting = [...pairings];
  async function work(): Promise<void> {
    const thread = new Worker(join(built, 'dist/bench/computer/thread.js'), { execArgv: [] });
    for (let pairing = waiting.shift(); pairing; pairing = waiting.shift()) {
      thread.postMessage(pairing);
      const [outcome] = await once(thread, 'message');
      outcomes.set(pairing, outcome);
    }
    await thread.terminate();
  }
  await Promise.all(Array.from({ length: availableParallelism() }, work));
  return outcomes;
}

function balanceRows(outcomes: readonly Outcome[]): Row[] {
  const byKind = KINDS.flatMap((kind) => {
    const played = outcomes.filter(({ pairing }) => pairing.kind === kind);
    const measure = `The veteran against itself: the Attacker’s share of \`${kind}\``;
    return played.length > 0 ? winRow(measure, played, () => 'attacker', FAIR) : [];
  });
  const byForce = FORCES.flatMap((force) => {
    const played = outcomes.filter(({ pairing }) => Object.values(pairing.forces).includes(force));
    const sideOf = ({ pairing }: Outcome): Side => (pairing.forces.attacker === force ? 'attacker' : 'defender');
    return played.length > 0 ? winRow(`The same: the share of \`${force}\``, played, sideOf, FAIR) : [];
  });
  return [...byKind, ...byForce];
}

/** `missions` is about how many to play in all. Each row gets its share of them. */
export async function benchComputer(built: string, missions = WHOLE_RUN): Promise<Row[]> {
  const lists = new Map<Match, Pairing[]>(
    Object.values(MATCHES).map((match) => [match, pairingsIn(match, missions / WHOLE_RUN)]),
  );
  const outcomes = await playAll(built, [...lists.values()].flat());
  const of = (match: Match): Outcome[] => (lists.get(match) ?? []).flatMap((pairing) => outcomes.get(pairing) ?? []);
  const counted = ({ pairing }: Outcome): Side => pairing.counted;
  return [
    winRow('The veteran against Rush', of(MATCHES.rush), counted, { least: 70 }),
    winRow('The veteran against the recruit', of(MATCHES.recruit), counted, { least: 60 }),
    winRow('The recruit against Idle', of(MATCHES.idle), counted, { least: 95 }),
    ...balanceRows(of(MATCHES.veterans)),
    faultRow([...outcomes.values()]),
    turnRow('The veteran’s turn, 7 units a side, 95th percentile', of(MATCHES.seven), 2),
    turnRow('The same, 15 a side', of(MATCHES.fifteen), 5),
  ];
}

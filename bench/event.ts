import { setTimeout } from 'node:timers/promises';
import type { Presence } from '../src/practice/user/presence.ts';
import { type ClubEvent, evolveEvent, MAX_PLAYERS, NEW_EVENT } from '../src/rules/club/event.ts';
import { pair } from '../src/rules/club/pairings.ts';
import { seeded } from '../src/rules/dice.ts';
import { WINNERS } from '../src/rules/side.ts';
import { Hall, TABLES } from '../test/hosting/hall.ts';
import { percentile, type Row, under } from './row.ts';

const ROUNDS = 7;
const ACT_EVERY_MS = 3000;
const EDIT_GAP_MS = 5000;
/** Each damage roll begins a turn, and so changes the event's post, as the result does. */
const ACTS = [...Array.from({ length: 5 }, () => ['/damage roll', '/roll count:2']).flat(), '/hitandrun result draw'];

/** Each round of a battleship is paired once, so the first, which the compiler has not warmed to, counts too. */
function slowestPairing(attackers: number): number {
  const chance = seeded(attackers);
  let event: ClubEvent = { ...NEW_EVENT, ship: 'battleship' };
  for (let player = 0; player < MAX_PLAYERS; player++) {
    event = evolveEvent(event, { type: 'signedUp', player, side: player < attackers ? 'attacker' : 'defender' });
  }
  let slowest = 0;
  for (let round = 1; round <= ROUNDS; round++) {
    const start = performance.now();
    const lineup = pair(event);
    slowest = Math.max(slowest, performance.now() - start);
    event = evolveEvent(event, {
      type: 'roundCalled',
      mission: { scenario: { type: 'voidstrike', goal: null } },
      lineup,
    });
    for (const index of lineup.pairings.keys()) {
      const result = { winner: WINNERS[chance(WINNERS.length)] ?? 'draw', victoryPoints: null };
      event = evolveEvent(event, { type: 'tableReported', table: index + 1, result, cargoBlown: false });
    }
  }
  return slowest;
}

/** Gives the time to each reply. The tables' clocks are spread at random, so some act together. */
async function playTable(hall: Hall, at: Presence, firstMs: number): Promise<number[]> {
  return Promise.all(
    ACTS.map(async (line, index) => {
      await setTimeout(firstMs + index * ACT_EVERY_MS);
      const start = performance.now();
      const reply = await hall.run(at, line);
      // A result that the count so far is against is asked about in private, which is a reply like any other.
      if (reply.private && !reply.text.includes('against the count'))
        throw new Error(`${line} was refused: ${reply.text}`);
      return performance.now() - start;
    }),
  );
}

async function fullHall(hall: Hall): Promise<Row[]> {
  await hall.callTheRound();
  const tables = await hall.untilOpen();
  const { messages } = hall.standIn;
  const postId = hall.post?.id ?? null;
  const edits = new Set<number>();
  messages.on('change', () => {
    const editedAt = messages.find(postId)?.editedAt;
    if (editedAt) edits.add(editedAt);
  });
  const chance = seeded(1);
  const replies = (await Promise.all(tables.map((at) => playTable(hall, at, chance(ACT_EVERY_MS))))).flat();
  const times = [...edits];
  const shortest = Math.min(...times.slice(1).map((time, index) => time - (times[index] ?? 0)));
  return [
    under(`Replies with ${TABLES} tables of an event each acting every 3 s, p99`, percentile(replies, 0.99), 100),
    {
      measure: 'Shortest time between edits of the event’s post meanwhile',
      value: `${(shortest / 1000).toFixed(1)} s (${times.length} edits for ${replies.length} actions)`,
      target: 'at least 5 s',
      met: times.length > 1 && shortest >= EDIT_GAP_MS,
    },
  ];
}

export async function benchEvent(built: string): Promise<Row[]> {
  const pairing = under(`Pairing ${MAX_PLAYERS} players, slowest`, Math.max(...[32, 40, 63].map(slowestPairing)), 100);
  const hall = await Hall.open(built);
  return [pairing, ...(await fullHall(hall).finally(() => hall.close()))];
}

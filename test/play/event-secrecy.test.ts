import { expect, test } from 'vitest';
import { DAWN } from '../support/club.ts';
import { openEvent } from '../support/event.ts';
import { eavesdrop, levelled, unraced } from '../support/twin-games.ts';

/** Both make three blips, and nothing else about them is the same. */
const ARMIES = [
  'Zzyzx Veterans 200 pts; Zzyzx Dreadnought 175 pts; Zzyzx Seekers',
  'Qoph Breachers 90 pts; Qoph Praetor (IC, Warlord); Qoph Terminators of the Very Long Name 310 pts',
];

/** All that the opponent, both hosts and a spectator are shown of a frigate in which Ann fields that army. */
async function shownOf(list) {
  const { club, host, players, call, post, table, threads } = await openEvent({ players: 2 });
  const watchers = [host, players[1], club.organiser, club.spectator];
  const transcript = eavesdrop(club, watchers);
  async function pry(round) {
    transcript.push(`Step: round ${round}`);
    await post();
    for (const person of watchers) {
      for (const line of ['/event status', '/event table', '/event round']) await person.run(line);
      for (const label of ['Standings', 'Host’s tools']) await person.press(label, await post());
      for (const line of ['/blip board', '/blip lookup 1 side:attacker', '/hitandrun report']) {
        await person.in(threads(round)[0]).run(line);
      }
    }
  }
  for (const round of [1, 2, 3]) {
    await call();
    const { attacker } = table(round, 1);
    if (round === 1) await attacker.run('/blip muster', { list });
    await attacker.run('/blip lock');
    await pry(round);
    await attacker.run('/hitandrun result attacker');
  }
  await call();
  await pry(3);
  const own = table(3, 1)
    .attacker.sees()
    .map(({ text }) => text);
  await club.stop();
  const logs = club.logs.map((line) => JSON.stringify({ ...JSON.parse(line), time: 0 }));
  return { own: own.join(), transcript: unraced(levelled([...transcript, ...logs], DAWN)) };
}

test('two events that differ only in a hidden army look the same to its hosts, in every post and file', async () => {
  const one = await shownOf(ARMIES[0]);
  const other = await shownOf(ARMIES[1]);
  expect(one.own).toContain('Zzyzx');
  expect(other.own).toContain('Qoph');
  expect(one.transcript.join()).toMatch(/Round 3, table 1.*event-results\.csv/s);
  expect(other.transcript).toEqual(one.transcript);
});

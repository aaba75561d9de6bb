import { expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { asFriends } from '../support/blips.ts';
import { headline, openGame, refused, words } from '../support/boarding.ts';
import { fileOf, STOKERS, troops } from '../support/cards.ts';

const MARINES = unit('Marines', {}, troops('Marine', 5, 'Infantry (Line)|7|4|4|4|4|1|4|1|7|3+'));

async function accepted() {
  const club = await openGame('/hitandrun start frigate');
  const on = await club.defender.press('Accept', await club.attacker.run('/hitandrun allornothing'));
  expect(words(on)).toMatch(/No Catastrophic Damage[\s\S]*Control the objective/);
  return club;
}

async function playOut(club, from) {
  for (let turn = from; turn <= 5; turn++) await club.attacker.run('/mission turn');
  await club.attacker.run('/mission turn dice:3');
  return club.attacker.run('/mission score');
}

test('with counters and cards, the bot judges control and the campaign ends in a Killing Stroke', async () => {
  const club = await accepted();
  const { attacker, defender } = club;
  expect(words(await attacker.run('/mission brief'))).toMatch(/3,000 points[\s\S]*within 18"[\s\S]*random edge/);
  await attacker.run('/deck import', {
    file: { name: 'hull.txt', text: `Hull 48 x 48\n${`${'.'.repeat(48)}\n`.repeat(24)}` },
  });
  await attacker.press(/Lock/, await attacker.run('/blip muster', { file: fileOf(MARINES) }));
  await defender.press(/Lock/, await defender.run('/blip muster', { file: fileOf(STOKERS) }));
  const setup = await attacker.run('/mission setup');
  await refused(club, /starts in reserve/, () => defender.press('Deploy on the plan', setup));
  await attacker.press('Deploy on the plan', setup);
  await attacker.run('/blip move 1', { to: 'the objective' });
  await defender.press('Do not try', setup);
  await refused(club, /no Catastrophic Damage/, () => attacker.run('/damage roll'));
  await attacker.run('/mission turn');
  await asFriends(club);
  club.loadDice(3);
  await attacker.run('/mission turn');
  const [, edge] = /blip 1 arrives from reserve.*By the (\w+) edge: 1/.exec(
    words(await attacker.run('/hitandrun status')),
  );
  await attacker.run('/mission done');
  await defender.press('Bring on at the edge', await defender.press('My blips', setup));
  const { alt } = (await attacker.run('/deck show')).pictures[0];
  expect(alt).toMatch({ north: /1 at \d+,47/, east: /1 at 47,/, south: /1 at \d+,1\b/, west: /1 at 1,/ }[edge]);
  await club.restart();

  const score = await playOut(club, 3);
  expect(headline(score)).toMatch(/Attacker wins: the Attacker controls the objective/);
  expect(words(await defender.press('Defender wins', score))).toContain('the objective held, for the Attacker');
  expect(headline(await attacker.press('Attacker wins', score))).toContain('Killing Stroke');
  expect(words(await attacker.run('/hitandrun report'))).toContain('The Attacker held the objective');
});

test('with no blips, one tap says who controls it, and a draw is Cast into the Void', async () => {
  const club = await accepted();
  const question = await playOut(club, 1);
  expect(headline(question)).toContain('Who controls the objective?');
  const mistaken = await club.defender.press('Defender controls it', question);
  const score = await club.attacker.pick(/Not so/, ['Nobody does'], mistaken);
  expect(words(score)).toMatch(/A draw: nobody controls the objective[\s\S]*campaign to the Defender/);
  expect(headline(await club.attacker.press('Draw', score))).toContain('Cast into the Void');
});

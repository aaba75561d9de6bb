import { describe, expect, test } from 'vitest';
import { openGame, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const open = async (start = '/hitandrun start battleship') => withoutPictures(await openGame(start));
const asItStands = ({ spectator }, { id }) => spectator.sees().find((message) => message.id === id);
const pingsOf = ({ spectator }, person, pattern) =>
  spectator.sees().filter(({ pings, text }) => pings.includes(person.id) && pattern.test(text));

function expectStruck(club, post, pattern) {
  const { text, controls, pictures } = asItStands(club, post);
  expect(text).toMatch(new RegExp(`~~.*${pattern.source}.*~~ \\(undone\\)`));
  expect(text.replace(/~~.*~~/g, '')).not.toMatch(pattern);
  expect([controls, pictures]).toEqual([[], []]);
}

async function agreeToUndo({ attacker, defender }) {
  await attacker.run('/hitandrun undo');
  await defender.press('Accept');
}

describe('a result', () => {
  async function countedForAttacker() {
    const club = await openGame('/hitandrun start battleship');
    await club.attacker.run('/mission turn');
    await club.attacker.run('/mission score');
    await club.attacker.press('Answer the rest');
    await club.attacker.submit({ 'defender-lost': 3 });
    return club;
  }

  test.each([
    ['tapped', (attacker) => attacker.press('Defender wins')],
    ['typed', (attacker) => attacker.run('/hitandrun result defender')],
  ])('that is %s against the count warns first, pings the other player and stays marked', async (_, report) => {
    const club = await countedForAttacker();
    const { attacker, defender } = club;
    const warning = await report(attacker);
    expect([warning.private, words(warning)]).toEqual([true, expect.stringContaining('3–0 VP for the Attacker')]);
    expect(words(await attacker.run('/hitandrun log'))).not.toContain('Defender wins');

    await attacker.press('Go ahead: Defender wins');
    const marked = /Defender wins.*against the count \(3–0 VP for the Attacker\)/;
    expect(pingsOf(club, defender, marked)).toHaveLength(1);
    expect(words(await attacker.run('/hitandrun log'))).toMatch(marked);
    const { text, files } = await attacker.run('/hitandrun report');
    expect([text, files[0].text]).toEqual([expect.stringMatching(marked), expect.stringMatching(marked)]);
    expect(JSON.parse(files[1].text).missions[0].againstTheCount).toBe(true);
  });

  test('that the count bears out takes one tap, and goes with its ping when it is undone', async () => {
    const club = await countedForAttacker();
    const result = await club.attacker.press('Attacker wins');
    expect(pingsOf(club, club.defender, /Result reported/)).toHaveLength(1);
    await club.restart();
    await club.attacker.run('/hitandrun undo');
    expectStruck(club, result, /Attacker wins/);
    expect(pingsOf(club, club.defender, /Result reported/)).toEqual([]);
  });
});

describe('what is undone is struck out of its post', () => {
  test('a roll at a free table, after a restart', async () => {
    const club = withoutPictures(await openClub());
    const roll = await club.attacker.run('/damage roll dice:4 4');
    await club.restart();
    await club.attacker.run('/hitandrun undo');
    await club.attacker.press('Confirm');
    expectStruck(club, roll, /Hull Quake/);
  });

  test('a roll in a turn’s post, and the one before it', async () => {
    const club = await open();
    const first = await club.attacker.run('/damage roll dice:4 4');
    const second = await club.attacker.run('/damage roll dice:1 1');
    await agreeToUndo(club);
    expectStruck(club, second, /Stable/);
    club.wait(120_000);
    await agreeToUndo(club);
    expectStruck(club, first, /Hull Quake/);
    expect(club.spectator.sees().filter(({ text }) => /Hull Quake/.test(text.replace(/~~.*~~/g, '')))).toEqual([]);
  });

  test('End my turn, with its ping', async () => {
    const club = await open();
    await club.attacker.run('/mission turn');
    await club.attacker.run('/mission done');
    expect(pingsOf(club, club.defender, /Defender’s turn/)).toHaveLength(1);
    const post = club.spectator.sees().findLast(({ text }) => /Defender’s turn/.test(text));
    await club.restart();
    await club.attacker.run('/hitandrun undo');
    expectStruck(club, post, /ended their Turn 1/);
    expect(pingsOf(club, club.defender, /Your turn|Defender’s turn/)).toEqual([]);
  });

  test('set-up dice, while those rolled before them in the same post still stand', async () => {
    const club = await open('/mission start wrecking goal:augurs');
    const enter = async (dice) => club.attacker.submit({ dice }, await club.attacker.press(/Enter dice/));
    await club.attacker.press(/Set up/);
    await enter('2');
    const post = await enter('1 3');
    await agreeToUndo(club);
    expectStruck(club, post, /won the roll-off/);
    expect(asItStands(club, post).text).toMatch(/^3 objectives/);
  });

  test('a roll whose post Discord would not edit until after a restart', async () => {
    const club = await open();
    const roll = await club.attacker.run('/roll count:1');
    const outage = club.fail('edit', 500, { times: Number.POSITIVE_INFINITY });
    await agreeToUndo(club);
    expect(asItStands(club, roll).text).toBe(roll.text);
    outage.release();
    await club.restart();
    await club.pass(2000);
    expectStruck(club, roll, /Rolled/);
  });

  test('a typed attack', async () => {
    const club = await open();
    const attack = await club.attacker.run('/attack roll count:1 skill:4 strength:4 toughness:4 dice:1');
    await agreeToUndo(club);
    expectStruck(club, attack, /0 unsaved wounds/);
  });

  test('a gravity move', async () => {
    const club = withoutPictures(await openClub());
    await club.attacker.run('/vessel place', { name: 'Hawk', at: '10,10', heading: '90', speed: 4 });
    const move = await club.attacker.run('/vessel move', { name: 'Hawk' });
    await club.restart();
    await club.attacker.run('/gravity undo');
    expectStruck(club, move, /Hawk/);
  });
});

describe('every roll in a game is in its log, and is what an undo offers to take back', () => {
  test.each([
    ['/damage hits source:quake count:2 toughness:4 dice:1 1', /2 Hull Quake hits: 0 unsaved wounds.*1 1 \(entered\)/],
    ['/void blast models:2 strength:4 dice:1 6', /2 Strength tests: 1 6 \(entered\)\. 1 lost/],
    ['/void jump models:1 dice:1', /1 Dangerous Terrain test: 1 \(entered\)\. 1 lost/],
  ])('%s', async (line, logged) => {
    const club = await open();
    await club.attacker.run('/damage roll dice:4 4');
    const roll = await club.attacker.run(line);
    expect(words(await club.defender.run('/hitandrun log'))).toMatch(logged);
    expect(words(await club.attacker.run('/hitandrun undo'))).toMatch(logged);
    await club.defender.press('Accept');
    expectStruck(club, roll, /entered/);
    expect(words(await club.attacker.run('/hitandrun status'))).toMatch(/Hull Quake.*Turn 1/);
  });

  test('a tap of Ordnance', async () => {
    const club = await open();
    await club.attacker.run('/damage roll dice:4 4');
    await club.attacker.press('Ordnance fired: no');
    expect(words(await club.attacker.run('/hitandrun undo'))).toMatch(/Undone\n.*Ordnance marked as fired/);
    expect(words(await club.attacker.run('/hitandrun status'))).toMatch(/Hull Quake.*Turn 1/);
  });

  test('but a channel with no game is given none', async () => {
    const { attacker } = withoutPictures(await openClub());
    const roll = await attacker.run('/void jump models:1 dice:1');
    expect([roll.private, (await attacker.run('/hitandrun status')).private]).toEqual([false, true]);
  });
});

test('a gravity shot in a battle is struck out, and the call that followed it goes', async () => {
  const club = withoutPictures(await openClub());
  const { attacker, defender } = club;
  await attacker.run('/vessel place', { name: 'Hawk', at: '10,10', heading: '90', speed: 4 });
  await defender.run('/vessel place', { name: 'Wren', at: '16,12', heading: '90', speed: 4 });
  await attacker.press(/battle/i);
  await attacker.run('/vessel move', { name: 'Hawk' });
  expect(pingsOf(club, defender, /Over to you/)).toHaveLength(1);
  await attacker.run('/gravity undo');
  expect(pingsOf(club, defender, /Over to you/)).toEqual([]);
  const shot = await attacker.run('/vessel fire', { name: 'Hawk', target: 'Wren', firepower: 2, defence: 1 });
  await attacker.run('/gravity undo');
  await defender.press('Accept');
  expectStruck(club, shot, /fires at/);
});

import { describe, expect, test } from 'vitest';
import {
  diceIn,
  headline,
  openGame,
  pointsIn,
  refused,
  reportAnyway,
  withoutPictures,
  words,
} from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

test('a battleship campaign is played to its ending, with a restart in the middle', async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  const opening = await attacker.run('/hitandrun start battleship side:attacker name:Vigil', { opponent: defender });
  expect(opening.private).toBe(false);
  expect(opening.followUps).toMatchObject([{ pings: [defender.id], notification: expect.stringContaining('Vigil') }]);
  expect(words(opening)).toMatch(/Vigil[\s\S]*1 of 7.*Void Strike/);
  expect(opening.pictures[0].alt).toMatch(/battleship/i);

  const missions = [
    ['attacker', [1, 0], 'Drives'],
    ['defender', [1, 1], 'Augur Arrays'],
    ['draw', [1, 1], 'Weapon Batteries'],
    ['attacker', [2, 1], 'Life Sustainers'],
    ['attacker', [3, 1], 'Bridge'],
    ['defender', [3, 2], 'Salvation'],
  ];
  for (const [index, [winner, points, next]] of missions.entries()) {
    expect(headline(await defender.run('/damage roll ordnance:true dice:3 4'))).toMatch(/Hull Quake.*Turn 1/);
    if (index === 3) {
      const before = await attacker.run('/hitandrun status');
      await club.restart();
      const after = await attacker.run('/hitandrun status');
      expect([after.text, after.controls]).toEqual([before.text, before.controls]);
      club.loadDice(1, 2);
      expect(headline(await attacker.press(/Turn 2/, before))).toMatch(/Stable.*Turn 2/);
    }
    const reported = await reportAnyway(attacker, winner);
    expect(headline(reported)).toMatch(new RegExp(winner, 'i'));
    expect([reported.private, pointsIn(reported)]).toEqual([false, points]);
    expect(words(reported)).toMatch(new RegExp(`${index + 2} of 7.*${next}`));
  }

  const ending = await attacker.run('/hitandrun result attacker');
  expect([headline(ending), pointsIn(ending)]).toEqual(['Triumphant Escape', [3, 2]]);
  expect(words(await club.spectator.run('/hitandrun status'))).toContain('Triumphant Escape');
  await refused(club, /over/, () => attacker.run('/hitandrun result defender'));
});

test.each([
  ['frigate', 'attacker draw defender', /doomed/, 'Pyrrhic Victory'],
  ['frigate', 'defender defender attacker', /saved/, 'Fighting Retreat'],
  ['frigate', 'attacker defender attacker', /survives.*ruling/, 'Fighting Retreat'],
  ['frigate', 'draw draw draw', /survives.*ruling/, 'Hunted Down'],
  ['cruiser', 'defender defender defender attacker defender', /saved/, 'Hunted Down'],
  ['cruiser', 'attacker attacker attacker defender draw', /doomed/, 'Triumphant Escape'],
])('a %s after %s is %s and ends in %s', async (ship, results, fate, ending) => {
  const { attacker } = withoutPictures(await openGame(`/hitandrun start ${ship}`));
  const replies = [];
  for (const winner of results.split(' ')) replies.push(await attacker.run(`/hitandrun result ${winner}`));
  expect(words(replies.at(-2))).toMatch(fate);
  expect(headline(replies.at(-1))).toBe(ending);
  expect(/ruling/.test(replies.at(-1).text)).toBe(results.endsWith('draw'));
});

test('a goal is rolled, or entered, when its mission is reached', async () => {
  const club = withoutPictures(await openGame('/hitandrun start cruiser'));
  const { attacker } = club;
  await refused(club, /left over/, () => attacker.run('/hitandrun result attacker dice:4'));
  await attacker.run('/hitandrun result attacker');
  await refused(club, /7/, () => attacker.run('/hitandrun result attacker dice:7'));
  const third = await attacker.run('/hitandrun result attacker dice:4');
  expect(words(third)).toMatch(/3 of 5.*Weapon Batteries[\s\S]*4 \(entered\)/);
});

test('under the roll-off ruling, level points are rolled for, ties again', async () => {
  const { attacker } = withoutPictures(await openGame('/hitandrun start frigate'));
  await attacker.run('/hitandrun rulings tie:rolloff');
  await attacker.run('/hitandrun result attacker');
  const salvation = await attacker.run('/hitandrun result defender dice:2 2 5 1');
  expect([diceIn(salvation), pointsIn(salvation)]).toEqual(['2 2 5 1', [1, 1]]);
  expect(words(salvation)).toMatch(/doomed[\s\S]*Death of a Behemoth[\s\S]*Attacker.*Fleet/);
  expect(headline(await attacker.run('/hitandrun result defender'))).toBe('Pyrrhic Victory');
});

describe('All or Nothing', () => {
  test.each([
    ['attacker', 'Killing Stroke'],
    ['defender', 'Cast into the Void'],
    ['draw', 'Cast into the Void'],
  ])('accepted, then %s, is %s', async (winner, ending) => {
    const club = await openGame('/hitandrun start battleship');
    const { attacker, defender } = club;
    expect((await attacker.run('/hitandrun allornothing')).pings).toEqual([defender.id]);
    expect(words(await attacker.run('/hitandrun status'))).toMatch(/Awaiting.*Defender/);
    await refused(club, /Defender/, () => attacker.press('Accept'));
    await refused(club, /seated/, () => club.spectator.press('Accept'));
    const accepted = await defender.press('Accept');
    expect([accepted.private, accepted.buttons.includes('Accept')]).toEqual([false, false]);
    expect(words(accepted)).toMatch(/hull[\s\S]*Control the objective/i);
    expect(headline(await attacker.run(`/hitandrun result ${winner}`))).toBe(ending);
  });

  test('declined, the campaign goes on, and it cannot be proposed during a mission', async () => {
    const club = await openGame('/hitandrun start frigate');
    const { attacker, defender } = club;
    await refused(club, /Attacker/, () => defender.run('/hitandrun allornothing'));
    const proposal = await attacker.press('All or Nothing');
    expect(words(await defender.press('Decline'))).toContain('Void Strike');
    await refused(club, /out of date/, () => defender.press('Accept', proposal));
    await attacker.run('/mission turn');
    await refused(club, /begun/, () => attacker.run('/hitandrun allornothing'));
  });

  test('is confirmed by the Attacker while the other seat is empty', async () => {
    const { attacker } = withoutPictures(await openClub());
    await attacker.run('/hitandrun start frigate side:attacker');
    await attacker.run('/hitandrun allornothing');
    await attacker.press('Confirm');
    expect(headline(await attacker.run('/hitandrun result attacker'))).toBe('Killing Stroke');
  });
});

describe('starting and ending', () => {
  test('the side is random unless chosen', async () => {
    const club = await openClub();
    const sides = [];
    for (const [index, option] of ['side:defender', ...Array(8).fill(''), 'side:random'].entries()) {
      const channel = club.channel(`table-${index}`);
      club.world.deny(channel, club.bot, 'AttachFiles');
      const { text } = await club.attacker.in(channel).run(`/hitandrun start frigate ${option}`);
      sides.push(/(\w+): <@/.exec(text)[1]);
    }
    expect(sides[0]).toBe('Defender');
    expect(new Set(sides.slice(1))).toEqual(new Set(['Attacker', 'Defender']));
  });

  test('nobody is their own opponent', async () => {
    const club = await openClub();
    await refused(club, /yourself/, () => club.attacker.run('/hitandrun start frigate', { opponent: club.attacker }));
  });

  test('a second start is refused, and offers the free seat', async () => {
    const club = withoutPictures(await openClub());
    const { attacker, defender } = club;
    await attacker.run('/hitandrun start frigate side:attacker');
    await refused(club, /in progress/, () => attacker.run('/mission start voidstrike'));
    const refusal = await refused(club, /in progress/, () => defender.run('/hitandrun start cruiser'));
    const joined = await defender.press(/Join/, refusal);
    expect([joined.private, headline(joined)]).toEqual([false, expect.stringMatching(/Defender/)]);
  });

  test('a game is abandoned only after a confirmation, and another can then begin', async () => {
    const club = withoutPictures(await openGame('/hitandrun start frigate'));
    const { attacker, defender, spectator } = club;
    await refused(club, /seated/, () => spectator.run('/hitandrun end'));
    await refused(club, /Abandon/, () => defender.run('/hitandrun end'));
    const ended = await defender.press(/Abandon/);
    expect([ended.private, ended.text]).toEqual([false, expect.stringContaining(defender.mention)]);
    await refused(club, /over/, () => attacker.run('/hitandrun result attacker'));
    expect(headline(await spectator.run('/hitandrun start cruiser'))).toMatch(/Cruiser/);
  });
});

test('two channels and a thread do not disturb each other', async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  const [second, thread] = [club.channel('table-2'), club.thread('side-game')];
  await attacker.run('/hitandrun start battleship side:attacker', { opponent: defender });
  await attacker.in(second).run('/hitandrun start frigate side:defender', { opponent: defender });
  await refused(club, /no game/, () => attacker.in(thread).run('/hitandrun status'));

  await Promise.all([
    attacker.run('/hitandrun result attacker'),
    defender.in(second).run('/hitandrun result defender dice:6'),
    defender.in(thread).run('/damage roll dice:4 4'),
  ]);
  await attacker.in(second).run('/hitandrun rulings seven:surge');

  const panels = await Promise.all([club.table, second, thread].map((at) => attacker.in(at).run('/hitandrun status')));
  expect(panels.map(pointsIn)).toEqual([[1, 0], [0, 1], undefined]);
  expect(panels.map((panel) => /Drives|Bridge|Free table/.exec(panel.text)[0])).toEqual([
    'Drives',
    'Bridge',
    'Free table',
  ]);
  expect(panels.map((panel) => panel.text.includes('Hull Quake'))).toEqual([false, false, true]);
  expect(headline(await attacker.run('/damage roll dice:3 4'))).toMatch(/Hull Quake.*Turn 1/);
});

test('the panel lets the Defender decline All or Nothing, and not only accept it', async () => {
  const { attacker, defender } = await openClub();
  await attacker.run('/hitandrun start frigate side:attacker', { opponent: defender });
  await attacker.run('/hitandrun allornothing');
  const panel = await defender.run('/hitandrun status');
  expect(panel.buttons.slice(-2)).toEqual(['Accept All or Nothing', 'Decline']);
  expect((await defender.press('Decline', panel)).text).toContain('All or Nothing is off');
  expect((await defender.run('/hitandrun status')).buttons).not.toContain('Decline');
});

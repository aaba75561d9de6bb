import { describe, expect, test } from 'vitest';
import {
  changesNothing,
  diceIn,
  headline,
  openGame,
  pointsIn,
  refused,
  withoutPictures,
  words,
} from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const begin = async (mission) => withoutPictures(await openGame(`/mission start ${mission}`));
const totalsIn = (reply) =>
  [...words(reply).matchAll(/^(?:Attacker|Defender): (\d+) VP/gm)].map(([, vp]) => Number(vp));

function pressRolling(club, player, label, ...faces) {
  club.loadDice(...faces);
  return player.press(label);
}

/** The Attacker wins the roll-off; the Defender fails the 4+ and does not try to seize. */
async function deployInQuarters(club) {
  await pressRolling(club, club.attacker, /Roll off/, 5, 2);
  await club.attacker.press('North-west');
  await pressRolling(club, club.defender, /Roll for a zone/, 3);
  await club.attacker.press(/North edge/);
  const ready = await club.defender.press(/Do not try/);
  expect(words(ready)).toMatch(/Attacker.*north-west[\s\S]*Defender.*south-east[\s\S]*Attacker goes first/);
}

/** Taps through to the end of Turn 5 on the lowest dice, fails the roll for a sixth and opens the score. */
async function playOut(club, from) {
  for (let turn = from; turn <= 5; turn++) await pressRolling(club, club.attacker, `Start Turn ${turn}`, 1, 1, 1);
  expect(headline(await pressRolling(club, club.defender, /Roll for Turn 6/, 3))).toMatch(/ends/);
  return club.attacker.press(/Score/);
}

async function answer({ attacker }, answers) {
  await attacker.press(/Answer the rest|Change the answers/);
  return attacker.submit(answers);
}

async function expectResult({ defender }, score, winner) {
  expect(headline(score)).toContain(winner);
  const offered = score.controls.filter(({ style }) => style === 3).map(({ label }) => label);
  expect(offered).toEqual([expect.stringMatching(new RegExp(winner, 'i'))]);
  expect(headline(await defender.press(offered[0], score))).toContain(winner);
}

test.each([
  ['voidstrike', [/band/i, /Line unit/, /First Blood/], /Superstructure|Fleet/],
  ['wrecking goal:drives', [/D3\+2/, /Cascade Failure/, /Superstructure Failure/], /Containment|Cargo/],
  ['wrecking goal:augurs', [/D3\+2/, /Augur Ex-load.*Night Vision, Sniper and Split Fire/], /Cascade/],
  ['wrecking goal:batteries', [/4"/, /Explosive Cargo/, /Wipe Out/], /First Blood/],
  ['wrecking goal:sustainers', [/D6\+2/, /Containment Failure/], /Cascade/],
  ['wrecking goal:bridge', [/Command Throne.*Fearless and Counter-attack/, /D6 VP/], /Slay the Warlord|Superstructure/],
  ['salvation lead:attacker', [/Death of a Behemoth/, /Attacker.*Fleet and Fearless/], /Superstructure/],
  ['salvation lead:defender', [/Defender.*Fleet and Fearless/], /Behemoth/],
  ['salvation', [/opposite/, /Wipe Out.*escaped/], /Behemoth|Fleet/],
  ['allornothing', [/3,000 points/, /Cold Void/, /lasts five turns/], /First Blood|Killing Stroke/],
])('the briefing for %s has a diagram and only the rules in force', async (mission, present, absent) => {
  const club = withoutPictures(await openClub());
  await club.attacker.run(`/mission start ${mission}`);
  club.world.deny(club.table, club.bot);
  const briefing = await changesNothing(club, () => club.spectator.run('/mission brief'));
  expect(briefing.pictures.map(({ alt }) => alt.length > 20)).toEqual([true]);
  for (const rule of present) expect(words(briefing)).toMatch(rule);
  expect(words(briefing)).not.toMatch(absent);
});

describe('/mission start', () => {
  test('rolls a goal that was not agreed, and seats the opponent', async () => {
    const club = await openClub();
    club.loadDice(5);
    const opening = await club.attacker.run('/mission start wrecking side:defender', { opponent: club.defender });
    expect([headline(opening), diceIn(opening)]).toEqual([expect.stringContaining('Life Sustainers'), '5']);
    expect(opening.text).toContain(`Attacker: ${club.defender.mention}`);
  });

  test('refuses a goal or a lead that the mission does not have', async () => {
    const club = await openClub();
    await refused(club, /Wrecking/, () => club.attacker.run('/mission start salvation goal:drives'));
    await refused(club, /Salvation/, () => club.attacker.run('/mission start voidstrike lead:attacker'));
  });
});

describe('from set-up to the result', () => {
  test('Void Strike, with a seized initiative and a sixth turn', async () => {
    const club = await openGame('/mission start voidstrike');
    const { attacker, defender } = club;
    expect((await attacker.press(/Set up/)).buttons.filter((label) => /Band/.test(label))).toEqual([
      'Band 1',
      'Band 4',
    ]);
    await attacker.press('Band 4');
    const free = await pressRolling(club, defender, /Roll for a zone/, 4);
    expect(free.buttons.filter((label) => /Band/.test(label))).toEqual(['Band 1', 'Band 2', 'Band 3']);
    await defender.press('Band 2');
    const ready = await pressRolling(club, defender, /seize/, 6);
    expect(words(ready)).toMatch(/Attacker.*band 4[\s\S]*Defender.*band 2[\s\S]*Defender goes first/);
    expect([ready.kind, ready.pictures.length]).toEqual(['update', 1]);

    for (let turn = 1; turn <= 5; turn++) expect(headline(await attacker.press(/Start Turn/))).toBe(`Turn ${turn}`);
    expect(headline(await attacker.run('/mission turn dice:4'))).toMatch(/more turn/);
    expect(headline(await attacker.run('/mission turn'))).toBe('Turn 6');
    await changesNothing(club, () => attacker.run('/mission turn'));
    const score = await answer(club, {
      'attacker-lost': 2,
      'defender-lost': 3,
      'defender-line': 1,
      facts: [/Defender drew/, /Defender.s Warlord/, /Attacker.s Warlord/],
    });
    expect(totalsIn(score)).toEqual([4, 5]);
    await expectResult(club, score, 'Defender');
  });

  test('Drives, with a cascade', async () => {
    const club = await begin('wrecking goal:drives');
    const { attacker } = club;
    expect(words(await attacker.run('/mission setup dice:6'))).toMatch(/5 objectives.*6 \(entered\)/);
    await deployInQuarters(club);
    await attacker.press(/Turn 1/);
    club.loadDice(6, 6, 2);
    const blast = await attacker.pick(/Objective destroyed/, /2/);
    expect(words(blast)).toMatch(
      /Objective 2.*rolled 6[\s\S]*rolled 6 2: 1 more marker[\s\S]*2 of 5[\s\S]*Next damage roll/,
    );
    expect(words(await attacker.pick(/cascade/, /5/))).toMatch(/2 of 5/);
    await refused(club, /already/, () => attacker.run('/mission objective 5'));
    await refused(club, /1 to 5/, () => attacker.run('/mission objective 6'));
    expect(words(await pressRolling(club, attacker, /Turn 2/, 1, 1))).toMatch(/\+2 Superstructure Failure = 4/);
    expect(words(await attacker.run('/mission objective 1 dice:5'))).toMatch(/not explode[\s\S]*3 of 5/);
    expect(totalsIn(await playOut(club, 3))).toEqual([3, 2]);
    await expectResult(club, await answer(club, { facts: [/Defender drew/] }), 'draw');
  });

  test('Augur Arrays, with entered set-up dice', async () => {
    const club = await begin('wrecking goal:augurs');
    const { attacker, defender } = club;
    const enter = async (dice) => (await defender.press(/Enter dice/)) && defender.submit({ dice });
    await attacker.press(/Set up/);
    await refused(club, /left over/, () => enter('2 2'));
    expect(words(await enter('2'))).toMatch(/3 objectives/);
    expect(words(await enter('4 4 1 3'))).toMatch(/Defender wins/);
    await defender.press('South-west');
    expect((await enter('6')).buttons).toEqual(expect.arrayContaining(['North-west', 'North-east', 'South-east']));
    const edges = (await attacker.press('South-east')).buttons.filter((label) => /edge/.test(label));
    expect(edges.toSorted()).toEqual(['East edge', 'South edge']);
    await attacker.press('East edge');
    expect(words(await enter('5'))).toMatch(/Attacker goes first/);
    expect(words(await attacker.press(/Turn 1/))).toMatch(/Augur Ex-load/);
    await attacker.run('/mission objective 3');
    await playOut(club, 2);
    const score = await answer(club, {});
    expect(totalsIn(score)).toEqual([1, 2]);
    await expectResult(club, score, 'Defender');
  });

  test('Weapon Batteries, won by the lift unless the Attacker is wiped out', async () => {
    const club = await begin('wrecking goal:batteries');
    const { attacker } = club;
    await refused(club, /left over/, () => attacker.run('/mission setup dice:4'));
    await refused(club, /“9”/, () => attacker.run('/mission setup dice:9'));
    await attacker.run('/mission setup');
    await deployInQuarters(club);
    await attacker.press(/Turn 1/);
    expect(words(await attacker.pick(/Objective destroyed/, /lift/))).toMatch(/three dice.*this mission.*ruling/);
    expect(words(await attacker.run('/mission turn dice:4 1 3'))).toMatch(/Hull Quake.*\n.*Explosive Cargo.*\+1.*= 8/);
    await playOut(club, 3);
    expect(headline(await answer(club, { facts: [/Attacker has nothing/] }))).toMatch(/Defender wins.*Wipe Out/);
    await expectResult(club, await answer(club, { facts: [] }), 'Attacker');
  });

  test('Life Sustainers, with a flame template', async () => {
    const club = await begin('wrecking goal:sustainers');
    const { attacker } = club;
    club.loadDice(1);
    expect(words(await attacker.run('/mission setup'))).toMatch(/3 objectives/);
    await deployInQuarters(club);
    await attacker.press(/Turn 1/);
    club.loadDice(9);
    expect(words(await attacker.run('/mission objective 1 dice:5 2'))).toMatch(/9 o.clock.*Strength 5, AP 2/);
    await attacker.run('/mission objective 3');
    await playOut(club, 2);
    const score = await answer(club, { facts: [/Attacker drew/] });
    expect(totalsIn(score)).toEqual([3, 1]);
    await expectResult(club, score, 'Attacker');
  });

  test('the Bridge, whose D6 is rolled once', async () => {
    const club = await begin('wrecking goal:bridge');
    const { attacker } = club;
    await attacker.run('/mission setup');
    await deployInQuarters(club);
    const first = await attacker.press(/Turn 1/);
    expect([words(first), first.menus]).toEqual([expect.stringMatching(/Command Throne/), []]);
    await refused(club, /no objectives/, () => attacker.run('/mission objective 1'));
    await playOut(club, 2);
    await refused(club, /“two”/, () => answer(club, { 'attacker-bridge': 'two' }));
    await refused(club, /First Blood/, () => answer(club, { facts: [/Attacker drew/, /Defender drew/] }));
    expect(totalsIn(await answer(club, { 'attacker-bridge': 2, 'defender-bridge': 1, dice: 4 }))).toEqual([2, 5]);
    club.loadDice(6);
    const score = await answer(club, { facts: [/Defender.s Warlord/] });
    expect(totalsIn(score)).toEqual([6, 1]);
    expect(totalsIn(await club.spectator.run('/mission score'))).toEqual([6, 1]);
    await refused(club, /seated/, () => club.spectator.press(/Change the answers/));
    await expectResult(club, score, 'Attacker');
  });

  test('Salvation on a dying ship, with every attacker escaped', async () => {
    const club = await begin('salvation lead:attacker');
    const { attacker, defender } = club;
    await attacker.run('/mission setup');
    expect(words(await pressRolling(club, attacker, /Roll off/, 1, 2))).toMatch(/Defender.*pick the Attacker/);
    await defender.press('North-east');
    expect(words(await attacker.press('East edge'))).toMatch(/escape.*west/);
    expect(words(await pressRolling(club, attacker, /Turn 1/, 1, 2))).toMatch(/\+1 Death of a Behemoth = 4/);
    expect(words(await pressRolling(club, attacker, /Turn 2/, 3, 3))).toMatch(/\+2 Death of a Behemoth = 8/);
    await playOut(club, 3);
    const score = await answer(club, { escaped: 4, remaining: 0 });
    expect(totalsIn(score)).toEqual([4, 0]);
    await expectResult(club, score, 'Attacker');
  });

  test('All or Nothing, whose winner the players may simply report', async () => {
    const club = await begin('allornothing');
    await club.attacker.run('/mission setup');
    await pressRolling(club, club.defender, /seize/, 1);
    expect(words(await club.attacker.press(/Turn 1/))).toMatch(/Outer hull.*Cold Void/);
    expect(totalsIn(await playOut(club, 2))).toEqual([]);
    expect(headline(await club.attacker.press(/Defender wins/))).toMatch(/Defender wins/);
  });
});

test('answers given on an earlier turn do not settle the score', async () => {
  const club = await begin('voidstrike');
  await club.attacker.run('/mission turn');
  await club.attacker.run('/mission score');
  await answer(club, { 'attacker-lost': 1 });
  expect(headline(await playOut(club, 2))).not.toMatch(/wins/);
});

describe('with blips', () => {
  async function lockBlips(...players) {
    for (const player of players) {
      await player.run('/blip muster', { list: '2x Breachers; 2x Veterans' });
      await player.run('/blip lock');
    }
  }

  test('reserves are named by number, and destroyed blips are scored towards the campaign', async () => {
    const club = withoutPictures(await openGame('/hitandrun start cruiser'));
    const { attacker, defender } = club;
    await lockBlips(attacker, defender);
    await attacker.run('/mission setup');
    await attacker.press(/My reserve/);
    const split = await attacker.submit({ blips: ['2', '4'] });
    expect([split.private, words(split)]).toEqual([false, expect.stringMatching(/Attacker.*1, 3.*reserve 2, 4/)]);
    expect(split.text).not.toMatch(/Breachers|Veterans/);

    await attacker.press(/Turn 1/);
    await defender.run('/blip destroy', { numbers: '1-2' });
    await attacker.run('/blip destroy 3');
    expect(totalsIn(await attacker.run('/mission score'))).toEqual([3, 1]);
    const { form } = await attacker.press(/Answer the rest/);
    expect(JSON.stringify(form)).not.toMatch(/First Blood|Breachers|Veterans/);
    const score = await attacker.submit({ 'attacker-lost': 1 });
    expect(totalsIn(score)).toEqual([3, 2]);
    expect(pointsIn(await defender.press(/Attacker wins/))).toEqual([1, 0]);
  });

  test('Salvation counts those that escaped and those that remain, and only the Defender splits', async () => {
    const club = await begin('salvation');
    const { attacker, defender } = club;
    await lockBlips(attacker, defender);
    await attacker.run('/mission setup');
    await refused(club, /does not choose units to hold in reserve/, () => attacker.press(/My reserve/));
    await attacker.press(/Turn 1/);
    await attacker.run('/blip escape', { numbers: '1 2 4' });
    await defender.run('/blip destroy 2');
    await attacker.run('/mission score');
    expect((await attacker.press(/Answer the rest/)).form.fields.map(({ id }) => id)).toEqual(['facts']);
    const score = await attacker.submit({});
    expect(totalsIn(score)).toEqual([4, 1]);
    await expectResult(club, score, 'Attacker');
  });

  test('a side whose blips are all destroyed loses whatever the score', async () => {
    const club = await begin('wrecking goal:augurs');
    await lockBlips(club.attacker, club.defender);
    await club.attacker.run('/mission setup dice:6');
    await club.defender.run('/blip destroy', { numbers: '1-4' });
    await club.attacker.run('/mission score');
    const score = await answer(club, {});
    expect([totalsIn(score), headline(score)]).toEqual([[1, 5], expect.stringMatching(/Attacker wins.*Wipe Out/)]);
  });
});

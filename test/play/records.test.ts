import { describe, expect, test } from 'vitest';
import { lockArmy } from '../support/blips.ts';
import { MINUTE, openGame, reportAnyway, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

/** Every page from the one given, in the order that the button leads through them. */
async function pagesFrom(reader, first, label) {
  const pages = [first];
  while (pages.at(-1).buttons.some((each) => label.test(each))) pages.push(await reader.press(label, pages.at(-1)));
  return pages;
}

test('the log opens at its latest page, and its pages hold every turn once, in order', async () => {
  const club = await openClub();
  for (let turn = 1; turn <= 60; turn++) await club.attacker.run('/damage roll');
  const pages = await pagesFrom(club.spectator, await club.spectator.run('/hitandrun log'), /Earlier/);
  expect(pages.length).toBeGreaterThan(1);
  const turns = pages.toReversed().flatMap(({ text }) => text.match(/(?<=Turn )\d+/g).map(Number));
  expect(turns).toEqual(Array.from({ length: 60 }, (_, index) => index + 1));
  expect((await pagesFrom(club.spectator, pages.at(-1), /Later/)).at(-1).text).toBe(pages[0].text);
});

test('the log says who did each thing, with the figures, and pings nobody', async () => {
  const { attacker, defender, organiser, spectator } = withoutPictures(await openGame('/mission start voidstrike'));
  await lockArmy(attacker, 'Breachers; Veterans');
  await defender.run('/damage roll dice:1 2');
  await organiser.run('/hitandrun undo');
  await attacker.run('/mission turn');
  await attacker.run('/blip destroy 1');
  await defender.press('Answer the rest', await defender.run('/mission score'));
  await defender.submit({ 'defender-lost': 2, 'attacker-line': 1, facts: ['attacker-firstBlood'] });
  await attacker.run('/hitandrun result attacker');

  const log = await spectator.run('/hitandrun log');
  const line = (holding) =>
    words(log)
      .split('\n')
      .find((each) => each.includes(holding));
  expect(log.pings).toEqual([]);
  expect(line('Game begun')).toContain(attacker.mention);
  expect(line('Stable')).toMatch(new RegExp(`~~${defender.mention}.*1 2.*= 3`));
  expect(line('undone.')).toContain(`organiser ${organiser.mention}`);
  expect(line('blip 1')).toMatch(/^\d+ Attacker’s blip 1 destroyed/);
  // Two kills, a Line unit and First Blood, against one kill.
  expect(line('Score counted')).toMatch(
    new RegExp(`${defender.mention}.*1 attacking Line unit.*losses \\+2.*First Blood.*Attacker 4 VP.*Defender 1 VP`),
  );
  expect(line('Attacker wins')).toMatch(new RegExp(`${attacker.mention}.*4–1 VP`));

  await defender.press('Forget me', await defender.run('/hitandrun forget'));
  const after = words(await spectator.run('/hitandrun log'));
  expect([after.includes(defender.id), after.includes('Defender: Score counted')]).toEqual([false, true]);
});

describe('the overview', () => {
  const channelsIn = ({ text }) => text.match(/(?<=<#)\d+/g) ?? [];

  test('gives each game’s mission, turn, score and last move', async () => {
    const club = withoutPictures(await openGame('/hitandrun start cruiser'));
    await club.attacker.run('/hitandrun result defender');
    club.wait(30 * MINUTE);
    await club.attacker.run('/mission turn');
    const movedAt = club.now() / 1000;
    club.wait(30 * MINUTE);
    await club.attacker.run('/blip muster', { list: 'Breachers' });
    const overview = await club.spectator.in(club.channel('lobby')).run('/hitandrun overview');
    expect([overview.private, overview.pings]).toEqual([true, []]);
    expect(words(overview)).toMatch(/Cruiser[\s\S]*2 of 5.*Drives.*Turn 1.*0.1/);
    expect(Math.abs(Number(/<t:(\d+)/.exec(overview.text)[1]) - movedAt)).toBeLessThan(60);
  });

  test('leaves out hidden channels, their threads and other servers', async () => {
    const club = await openClub();
    const { attacker, spectator } = club;
    const hidden = club.channel('committee');
    const [open, hiddenThread] = [club.thread('open'), club.thread('minutes', hidden)];
    const elsewhere = club.channel('general', club.world.addServer('Another club'));
    club.world.deny(hidden, spectator, 'ViewChannel');
    for (const at of [club.table, open, hidden, hiddenThread, elsewhere]) await attacker.in(at).run('/mission turn');
    const seenBy = async (reader) => channelsIn(await reader.run('/hitandrun overview')).toSorted();
    const ids = (...channels) => channels.map(({ id }) => id).toSorted();
    expect(await seenBy(spectator)).toEqual(ids(club.table, open));
    expect(await seenBy(attacker)).toEqual(ids(club.table, open, hidden, hiddenThread));
  });

  test('keeps a result once its channel has begun another game, but no free table that was replaced', async () => {
    const club = withoutPictures(await openClub());
    const { attacker, defender, spectator } = club;
    const hidden = club.channel('committee');
    club.world.deny(hidden, spectator, 'ViewChannel');
    for (const at of [club.table, hidden]) {
      await attacker.in(at).run('/mission turn');
      await attacker.in(at).run('/mission start voidstrike side:attacker', { opponent: defender });
      await attacker.in(at).run('/hitandrun result defender');
      await attacker.in(at).run('/hitandrun start cruiser');
    }
    const overview = await spectator.run('/hitandrun overview');
    expect(words(overview)).toMatch(/1 game in play.*Cruiser.*1 past game.*Void Strike\nDefender wins/s);
    expect(overview.text).toContain(`${attacker.mention} v ${defender.mention}`);
    expect([channelsIn(overview), overview.pings]).toEqual([[club.table.id, club.table.id], []]);
  });

  test('pages through a busy server', async () => {
    const club = await openClub();
    const channels = Array.from({ length: 40 }, (_, index) => club.channel(`table-${index}`));
    for (const at of channels) await club.attacker.in(at).run('/mission turn');
    const pages = await pagesFrom(club.spectator, await club.spectator.run('/hitandrun overview'), /Next/);
    expect(pages.flatMap(channelsIn).toSorted()).toEqual(channels.map(({ id }) => id).toSorted());
  });
});

describe('the report', () => {
  test('tells what stood, in Markdown and JSON, and names no user or living unit', async () => {
    const club = withoutPictures(await openGame('/hitandrun start frigate name:Vigil'));
    const { attacker, defender, organiser, spectator } = club;
    await defender.run('/blip muster', { list: 'Breachers; Veterans' });
    await defender.run('/blip lock');
    await attacker.run('/damage roll dice:4 4');
    await organiser.run('/hitandrun undo');
    await attacker.run('/damage roll dice:6 6 2 1');
    await attacker.press('South-west');
    await defender.run('/blip reveal 1');
    await defender.run('/blip destroy 2');
    await reportAnyway(attacker, 'attacker dice:3');
    await attacker.run('/mission turn');
    await attacker.run('/mission objective 2');
    await reportAnyway(attacker, 'draw');
    await attacker.run('/hitandrun result defender');
    club.world.deny(club.table, club.bot);

    const report = await spectator.press(/report/i);
    const [story, json] = report.files;
    expect([report.private, story.name, json.name]).toEqual([false, 'battle-report.md', 'battle-report.json']);
    expect(story.text).toMatch(/Vigil.*Void Strike.*Collapse.*south-west.*Augur Arrays.*Salvation.*Pyrrhic Victory/s);
    expect(story.text + json.text).not.toMatch(/Breachers|Veterans|Hull Quake|\d{17}/);
    expect(JSON.parse(json.text)).toMatchObject({
      version: 1,
      ship: 'frigate',
      name: 'Vigil',
      boardingPoints: { attacker: 1, defender: 0 },
      finished: true,
      winner: 'defender',
      ending: 'pyrrhicVictory',
      missions: [
        {
          type: 'voidstrike',
          winner: 'attacker',
          blips: { attacker: null, defender: { count: 2 } },
          turns: [
            {
              turn: 1,
              damage: { result: 'collapse', total: 12, dice: [6, 6] },
              quadrant: 'sw',
              blipsRevealed: { defender: [1] },
              blipsDestroyed: { defender: [2] },
            },
          ],
        },
        { goal: 'augurs', winner: 'draw', turns: [{ objectivesDestroyed: [2] }] },
        { type: 'salvation', lead: 'attacker', winner: 'defender' },
      ],
    });
  });

  test('counts the markers that a cascade took, named or not', async () => {
    const { attacker } = await openGame('/mission start wrecking goal:drives');
    await attacker.run('/mission turn');
    await attacker.run('/mission objective 1 dice:6 6 6 1');
    expect((await attacker.run('/hitandrun report')).files[0].text).toMatch(/3 objectives/);
  });

  test('names the missing permission', async () => {
    const { attacker } = withoutPictures(await openGame('/hitandrun start frigate'));
    expect(words(await attacker.run('/hitandrun report'))).toMatch(/Attach Files/);
  });

  test('of a finished game is still to be had after a stray roll, which says that it opened a free table', async () => {
    const { attacker, spectator } = await openGame('/mission start voidstrike');
    const ending = await attacker.run('/hitandrun result attacker');
    expect(words(await spectator.run('/damage roll'))).toMatch(/free table/i);
    expect(words(await attacker.press(/report/i, ending))).toMatch(/Void Strike/);
  });
});

import { describe, expect, test } from 'vitest';
import { changesNothing, diceIn, headline, openGame, refused, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const roll = (player, dice, options = {}) => player.run('/damage roll', { dice, ...options });
const status = async (player) => words(await player.run('/hitandrun status'));
const waysIn = ({ text }) => [...text.matchAll(/(\d+)\/(\d+)/g)].map(([, ways]) => Number(ways));

test('a reply gives the result, then the dice and modifiers, then what to do', async () => {
  const { attacker } = await openClub();
  const reply = await roll(attacker, '3 4', { ordnance: true });
  expect(reply.private).toBe(false);
  expect(words(reply)).toMatch(/^## Hull Quake.*Turn 1\n.*3 4.*\+1 Ordnance.*8\n[\s\S]*Difficult[\s\S]*S5 AP5/);
  expect(words(reply)).toMatch(/switched it on/);
  expect(words(await roll(attacker, '1 1'))).not.toMatch(/switched/);
});

test('a 7 and a total over 12 say that they rest on a ruling', async () => {
  const { attacker } = await openClub();
  expect(words(await roll(attacker, '4 4'))).not.toMatch(/ruling/);
  expect(words(await roll(attacker, '3 4'))).toMatch(/Hull Quake[\s\S]*ruling/);
  expect(words(await roll(attacker, '6 6', { ordnance: true }))).toMatch(/Structural Collapse[\s\S]*13\n.*12.*ruling/);
});

describe('following through', () => {
  test('Power Surge darkens one turn, asks once how many doors there are, and rolls for each', async () => {
    const club = await openClub();
    const { attacker } = club;
    expect(words(await roll(attacker, '2 3'))).toMatch(/Power Surge[\s\S]*(?<!no )Night Fighting/);
    await attacker.press(/doors/);
    await refused(club, /many/, () => attacker.submit({ doors: 'many' }));
    await attacker.press(/doors/);
    club.loadDice(4, 5, 1, 6);
    const doors = await attacker.submit({ doors: '4 doors' });
    expect([doors.kind, diceIn(doors)]).toEqual(['update', '2 3']);
    expect(diceIn(await attacker.press('Each door’s die'))).toBe('4 5 1 6');
    expect(words(doors)).toMatch(/Doors 2 and 4 /);

    const second = await roll(attacker, '3 3 5 1 1 1');
    expect(words(second)).toMatch(/(?<!no )Night Fighting[\s\S]*Door 1 /);
    expect(second.buttons).not.toContain('Roll for doors');
    await roll(attacker, '1 1');
    expect(await status(attacker)).not.toMatch(/Night Fighting|Power Surge/);
  });

  test('Power Surge lights a dark mission for one turn', async () => {
    const { attacker } = await openClub();
    await attacker.run('/mission conditions night:true doors:0');
    expect(words(await roll(attacker, '2 3'))).toMatch(/no Night Fighting/);
    expect(words(await roll(attacker, '1 1'))).toMatch(/- Night Fighting$/m);
  });

  test('Hull Quake stays on the panel for its turn only', async () => {
    const { attacker } = await openClub();
    await roll(attacker, '4 4');
    expect(await status(attacker)).toMatch(/Hull Quake[\s\S]*Dangerous/);
    await roll(attacker, '1 1');
    expect(await status(attacker)).not.toMatch(/Hull Quake|Dangerous/);
  });

  test('Wildfire scatters only after the templates are placed', async () => {
    const club = await openClub();
    const fire = await roll(club.attacker, '4 5 3 3 1 6 1 2');
    expect(words(fire)).toMatch(/Wildfire[\s\S]*Defender wins[\s\S]*3 Large Blast/);
    expect(words(fire)).not.toMatch(/o.clock|Hit/);
    club.loadDice(1, 9, 2, 3, 4, 6, 2, 12, 6, 6, 6);
    const scattered = await club.attacker.press(/Scatter/);
    expect(words(scattered)).toMatch(
      /1\. 9".* 9 o.clock.*\n2\. Hit.*\n3\. 18".* 12 o.clock[\s\S]*away from the Defender/,
    );
    expect(scattered.buttons).not.toContain('Scatter');
    expect(await status(club.attacker)).toMatch(/18"/);
  });

  test('Depressurization is named, and stays until the mission ends', async () => {
    const club = withoutPictures(await openGame('/hitandrun start battleship'));
    const { attacker, defender } = club;
    expect(words(await roll(attacker, '5 6 2 4'))).toMatch(/Depressurization[\s\S]*Defender wins[\s\S]*Cold Void/);
    await refused(club, /seated/, () => club.spectator.press(/vented area/));
    await defender.press(/vented area/);
    await refused(club, /blank/, () => defender.submit({ area: '\u200b' }));
    await defender.press(/vented area/);
    expect((await defender.submit({ area: '  Port   gun deck ' })).buttons.join()).not.toMatch(/vented/);
    await roll(attacker, '1 1');
    expect(await status(attacker)).toMatch(/Cold Void.*Port gun deck/);
    await attacker.run('/hitandrun result draw');
    expect(await status(attacker)).not.toMatch(/Cold Void|Port gun deck/);
  });

  test('Structural Collapse takes a quadrant, then an area from the same winner', async () => {
    const { attacker } = await openClub();
    expect(words(await roll(attacker, '6 6 5 2'))).toMatch(/Attacker wins[\s\S]*pick a quadrant/);
    const chosen = await attacker.press('South-east');
    expect(words(chosen)).toMatch(/south-east.*S4 Rending \(5\+\).*glancing.*4\+[\s\S]*Attacker.*touching.*ruling/);
    expect(chosen.buttons).not.toContain('North-west');
    await attacker.press(/vented area/);
    await attacker.submit({ area: 'Chapel' });
    const next = words(await roll(attacker, '1 1'));
    expect([/Chapel/.test(next), /south-east/.test(next)]).toEqual([true, false]);
  });

  test('areas left unnamed block nothing, and can be named later', async () => {
    const { attacker } = await openClub();
    await roll(attacker, '5 6 2 1');
    await roll(attacker, '6 6 2 1');
    expect(words(await roll(attacker, '1 1'))).toMatch(/2 unnamed/);
    for (const area of ['Hold', 'Galley']) {
      await attacker.press(/vented area/);
      await attacker.submit({ area });
    }
    expect(await status(attacker)).toMatch(/Galley, Hold/);
  });

  test('on the hull there are no doors and nothing to vent', async () => {
    const { attacker } = await openClub();
    await attacker.run('/mission conditions hull:true');
    const replies = [await roll(attacker, '2 3'), await roll(attacker, '5 6'), await roll(attacker, '6 6 2 1')];
    replies.push(await attacker.press('North-east'));
    expect(replies.flatMap(({ buttons }) => buttons).join()).not.toMatch(/door|vent/);
    expect(words(replies[1])).toMatch(/nothing to vent.*ruling/);
    expect(words(await roll(attacker, '4 5'))).toMatch(/Strength, not Pinning/);
  });

  test('Turn 5’s scatter is still shown after the roll for a sixth', async () => {
    const club = withoutPictures(await openGame('/mission start voidstrike'));
    const { attacker } = club;
    for (let turn = 1; turn <= 5; turn++) await attacker.run('/mission turn');
    const fire = await roll(attacker, '4 5 2 1 1 1');
    await attacker.run('/mission turn dice:4');
    club.loadDice(6, 6);
    expect(words(await attacker.press(/Scatter/, fire))).toMatch(/1\. Hit.*\n2\. Hit/);
  });
});

describe('Ordnance', () => {
  test('after the first roll a turn is one tap, and each new turn clears the toggle', async () => {
    const club = await openClub();
    const { attacker } = club;
    await roll(attacker, '1 1');
    const toggled = await attacker.press(/Ordnance fired: no/);
    expect([toggled.kind, headline(toggled)]).toEqual(['update', expect.stringMatching(/Stable.*Turn 1/)]);
    club.loadDice(2, 2);
    const second = await attacker.press(/Turn 2/);
    expect(words(second)).toMatch(/Power Surge.*Turn 2\n.*\+1 Ordnance.*5/);
    expect(second.buttons).toContain('Ordnance fired: no');
    club.loadDice(2, 2);
    expect(headline(await attacker.press(/Turn 3/))).toMatch(/Stable/);
  });

  test('the option overrules the toggle, and left out follows it', async () => {
    const { attacker } = await openClub();
    await roll(attacker, '1 1');
    await attacker.press(/Ordnance fired: no/);
    expect(headline(await roll(attacker, '2 2', { ordnance: false }))).toMatch(/Stable/);
    await attacker.run('/hitandrun status');
    expect(headline(await attacker.press(/Ordnance fired: no/))).toMatch(/Free table/);
    expect(headline(await roll(attacker, '2 2'))).toMatch(/Power Surge/);
    await attacker.press(/Ordnance fired: no/);
    await attacker.press(/Ordnance fired: yes/);
    expect(headline(await roll(attacker, '2 2'))).toMatch(/Stable/);
  });
});

describe('entered dice', () => {
  test('are read however they are split, marked, and made up by the bot', async () => {
    const club = await openClub();
    for (const dice of ['3 5', '3,5', '3+5']) {
      expect(words(await roll(club.attacker, dice))).toMatch(/Hull Quake.*\n.*3 5 \(entered\)/);
    }
    club.loadDice(2);
    expect(words(await roll(club.attacker, '1'))).toMatch(/1 \(entered\) 2 = 3/);
    club.loadDice(1, 2);
    expect(words(await club.attacker.run('/damage roll'))).toMatch(/ 1 2 = 3/);
  });

  test('that are impossible or left over are refused, and open no table', async () => {
    const club = await openClub();
    await refused(club, /“7”.*D6/, () => roll(club.attacker, '3 7'));
    await refused(club, /“35”/, () => roll(club.attacker, '35'));
    await refused(club, /left over.*6/, () => roll(club.attacker, '1 1 6'));
  });

  test('are never spent on game length', async () => {
    const club = withoutPictures(await openGame('/mission start voidstrike'));
    const { attacker } = club;
    for (let turn = 1; turn <= 5; turn++) await roll(attacker, '1 1');
    const offer = await refused(club, /sixth/, () => roll(attacker, '4 4'));
    club.loadDice(4);
    const length = await attacker.press(/Turn 6/, offer);
    expect([length.private, diceIn(length)]).toEqual([false, '4']);
    expect(headline(await roll(attacker, '4 4'))).toMatch(/Hull Quake.*Turn 6/);
    expect((await refused(club, /last turn/, () => roll(attacker, '4 4'))).buttons.join()).toMatch(/Score/);
    expect(headline(await attacker.run('/damage odds'))).not.toMatch(/Turn/);
  });
});

describe('odds and the table', () => {
  test('answer anyone, and open no game', async () => {
    const club = await openClub();
    const ask = (line) => changesNothing(club, () => club.spectator.run(line));
    const odds = await ask('/damage odds');
    expect(waysIn(odds)).toEqual([6, 9, 11, 7, 2, 1]);
    expect(words(odds)).toMatch(/Hull Quake.*30\.6%/);
    expect(waysIn(await ask('/damage odds ordnance:true'))).toEqual([3, 7, 11, 9, 3, 3]);
    expect(words(await ask('/damage table'))).toMatch(/4 Stable.*5.6 Power.*7.8 Hull.*9.10 Wild.*11 Dep.*12\+ Str/s);
  });

  test('follow this game’s ruling, toggle and modifiers', async () => {
    const { attacker, spectator } = withoutPictures(await openGame('/mission start wrecking goal:batteries'));
    await attacker.run('/hitandrun rulings seven:surge');
    expect(words(await spectator.run('/damage table'))).toMatch(/5.7 Power.*\b8 Hull/s);
    await attacker.run('/mission turn');
    await attacker.run('/mission objective 1');
    await attacker.press(/Ordnance fired: no/);
    const odds = await spectator.run('/damage odds');
    expect(words(odds)).toMatch(/Turn 2\n.*Explosive Cargo.*\+1 Ordnance.*\+1 Superstructure/);
    // The best two of three dice make 2 to 12 in 1, 3, 7, 12, 19, 27, 34, 36, 34, 27 and 16 ways; here 2 is added.
    expect(waysIn(odds)).toEqual([1, 22, 19, 61, 36, 77]);
    expect(waysIn(await spectator.run('/damage odds ordnance:false'))).toEqual([4, 38, 27, 70, 34, 43]);
  });
});

test('dice for doors that nobody has counted are refused with the way to count them, and then serve', async () => {
  const { attacker } = await openClub();
  const refused = await attacker.run('/damage roll dice:2 3 6 1 5');
  expect(refused.private).toBe(true);
  expect(refused.text).toMatch(/Power Surge.*`\/mission conditions doors:`.*`2 3 6 1 5`/);
  expect((await attacker.run('/damage roll dice:1 1 6')).text).toContain('left over');
  await attacker.run('/mission conditions doors:3');
  expect((await attacker.run('/damage roll dice:2 3 6 1 5 4')).text).toContain('left over');
  expect((await attacker.run('/damage roll dice:2 3 6 1 5')).text).toMatch(/Turn 1.*Power Surge|Power Surge.*Turn 1/s);
});

import { describe, expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

const headline = ({ text }) => text.split('\n')[0].replace('## ', '');
const diceShown = ({ text }) => [...text.matchAll(/`([1-6])`/g)].map(([, face]) => face).join(' ');

describe('/damage hits', () => {
  test('takes Wildfire from hits to Pinning, for anyone, and opens no game', async () => {
    const { spectator } = await openClub();
    // Three wounds, one Rending. Two armour saves fail and one of their re-rolls too. Then 9 against Leadership 8.
    const dice = '1 2 3 5 6 1 2 3 2 4 5';
    const reply = await spectator.run(
      '/damage hits source:wildfire count:5 toughness:4 save:3 heavy:true leadership:8',
      { dice },
    );
    expect(headline(reply)).toBe('2 unsaved wounds, Pinned');
    expect(diceShown(reply)).toBe(dice);
    expect(reply.text).toContain('Rending beats 3+ armour');
    expect(reply.private).toBe(false);
    expect((await spectator.run('/void jump models:1')).text).not.toContain('This game');
  });

  test('rolls what was not entered, and marks what was', async () => {
    const club = await openClub();
    club.loadDice(4, 2);
    const reply = await club.attacker.run('/damage hits source:collapse count:2 toughness:4 save:3 dice:1');
    expect(headline(reply)).toBe('1 unsaved wound');
    expect(reply.text).toContain('`1` (entered) `4`');
  });

  test.each([
    ['quake count:3 armour:10', '4 5 6 1', '1 glancing hit, 1 penetrating hit'],
    ['collapse count:3 armour:14', '3 4 6', '2 glancing hits'],
    ['quake count:2 toughness:3 save:5', '1 2', '1 unsaved wound, Pinning test due'],
    ['wildfire count:2 toughness:4 hull:true', '1 3', '1 unsaved wound, Strength tests due'],
  ])('%s on %s opens with "%s"', async (options, dice, expected) => {
    const { attacker } = await openClub();
    const reply = await attacker.run(`/damage hits source:${options}`, { dice });
    expect([headline(reply), diceShown(reply)]).toEqual([expected, dice]);
  });

  test('shows every die for 100 models when all that can be re-rolled is', async () => {
    const { attacker } = await openClub();
    const dice = [4, 1, 1, 6, 6].flatMap((face) => Array(100).fill(face)).join(' ');
    const unit = 'toughness:4 save:2 heavy:true wounds:2 strength:4 packs:true hull:true';
    const reply = await attacker.run(`/damage hits source:wildfire count:100 ${unit}`, { dice });
    expect([headline(reply), diceShown(reply)]).toEqual(['100 unsaved wounds, 100 lost to the void', dice]);
    expect(reply.text.length).toBeLessThanOrEqual(4000);
  });
});

test('a refusal is private and names the cause', async () => {
  const { attacker } = await openClub();
  for (const [command, cause] of [
    ['/damage hits source:quake count:2', /`toughness`.*`armour`/],
    ['/damage hits source:quake count:2 toughness:4 armour:12', /never both/],
    ['/damage hits source:quake count:2 toughness:4 armour:3', /3\+ armour save.*`save`/],
    ['/damage hits source:quake count:2 armour:12 save:3 leadership:8', /`save` and `leadership`/],
    ['/damage hits source:quake count:1 toughness:4 dice:1,5', /1 face left over/],
    ['/void blast models:2 strength:4 dice:7', /not a face of a D6/],
    ['/void jump models:1 dice:1,2', /1 face left over/],
  ] as const) {
    expect(await attacker.run(command)).toMatchObject({ private: true, text: expect.stringMatching(cause) });
  }
});

test('/void opens with its outcome', async () => {
  const { spectator } = await openClub();
  for (const [command, expected] of [
    ['/void blast models:3 strength:4 dice:4,5,6', '2 lost'],
    ['/void blast models:3 strength:4 packs:true dice:4,5,6,1,5', '1 lost'],
    ['/void blast models:2 strength:7 dice:5,6', '1 lost'],
    ['/void jump models:4 dice:1,2,6,1', '2 lost'],
    ['/void jump models:1 dice:2', '0 lost'],
    ['/void weapon strength:6 blast:true save:3', 'Cold Void adds Shred and Pinning'],
    ['/void weapon strength:8 blast:true heavy:true', 'Cold Void adds Pinning'],
    ['/void weapon strength:8 save:2', 'Cold Void adds nothing'],
  ]) {
    const reply = await spectator.run(command);
    expect([command, headline(reply), reply.private]).toEqual([command, expected, false]);
  }
});

test('the channel’s conditions change the replies', async () => {
  const club = await openClub();
  const { attacker } = club;
  // One of three dies; then either 11 against Leadership 8, or two failed Strength tests.
  const wildfire = '/damage hits source:wildfire count:3 toughness:4 leadership:8 strength:4 dice:3,1,1,5,6';
  const weapon = async () => (await attacker.run('/void weapon strength:6 blast:true')).text;

  await attacker.run('/mission start type:voidstrike side:attacker');
  expect(headline(await attacker.run(wildfire))).toBe('1 unsaved wound, Pinned');
  expect(await weapon()).toContain('Nowhere in this game is Cold Void');
  expect((await attacker.run('/void jump models:1')).text).toContain('not on the outer hull');

  await attacker.run('/mission conditions coldvoid:true');
  expect(await weapon()).toMatch(/Leadership test.*whole table is Cold Void/s);
  expect((await attacker.run(wildfire)).text).toContain('no Shred below Strength 6');

  await attacker.run('/mission conditions hull:true');
  expect(headline(await attacker.run(wildfire))).toBe('1 unsaved wound, 2 lost to the void');
  expect(await weapon()).toContain('Strength test');
  expect((await attacker.run('/void jump models:1')).text).not.toContain('not on the outer hull');
  expect(headline(await attacker.run(`${wildfire} hull:false`))).toBe('1 unsaved wound, Pinned');
  expect(headline(await attacker.in(club.channel('table-2')).run(wildfire))).toBe('1 unsaved wound, Pinned');
});

import { describe, expect, test } from 'vitest';
import { headline, openGame, refused, words } from '../support/boarding.ts';

describe('Roll hits', () => {
  test('takes a unit through a Wildfire from a form', async () => {
    const club = await openGame('/mission start voidstrike');
    const { attacker } = club;
    await attacker.run('/damage roll dice:4 5 6 1 1 1');
    await attacker.press('Scatter');
    await attacker.press('Roll hits');
    // S5 wounds T4 on 3+. The 3+ save stops one of two wounds, and 11 fails Leadership 8.
    club.loadDice(3, 4, 2, 3, 2, 5, 6);
    const hits = await attacker.submit({ count: 3, target: 'Toughness 4', saves: ['3+ armour save'], test: 8 });
    expect(headline(hits)).toBe('1 unsaved wound, Pinned');
    expect(hits.buttons).toEqual(['Another unit', 'End Attacker’s turn', 'Start Turn 2']);
  });

  test('asks for Strength on the hull, and refuses more than 100 models', async () => {
    const club = await openGame('/mission start allornothing');
    await club.attacker.run('/damage hits source:wildfire count:1 toughness:4');
    const { form } = await club.attacker.press('Another unit');
    expect(form?.fields.at(-1)?.label).toContain('Strength');
    await refused(club, /1 to 100/, () => club.attacker.submit({ count: 101, target: 'Toughness 4' }));
  });
});

test('Undo on the panel takes back one action, however often it is pressed', async () => {
  const club = await openGame('/hitandrun start battleship');
  await club.attacker.run('/hitandrun result attacker');
  const second = await club.attacker.run('/hitandrun result attacker');
  expect(words(await club.attacker.press('Undo', second))).toMatch(/Undone[\s\S]*Mission 2 of 7/);
  await refused(club, /out of date/, () => club.attacker.press('Undo', second));
});

test('a notice about blips carries the tap that starts the next turn', async () => {
  const { attacker, defender } = await openGame('/mission start voidstrike');
  await attacker.run('/blip muster list:Breachers');
  await attacker.run('/blip lock');
  await attacker.run('/mission turn');
  await attacker.run('/blip reveal 1');
  expect(headline(await defender.press('Start Turn 2', defender.sees().at(-1)))).toBe('Turn 2');
});

test('once game length is rolled, a first damage roll is never for Turn 5', async () => {
  const club = await openGame('/mission start voidstrike');
  for (let turn = 1; turn <= 5; turn++) await club.attacker.run('/mission turn');
  await club.attacker.run('/mission turn dice:4');
  expect(headline(await club.attacker.run('/damage roll dice:1 1'))).toBe('Stable · Turn 6');
});

test('the panel keeps what an objective set off until the next turn', async () => {
  const { attacker } = await openGame('/mission start wrecking goal:sustainers');
  await attacker.run('/mission turn');
  await attacker.run('/mission objective 2 dice:5 3');
  expect(words(await attacker.run('/hitandrun status'))).toContain('Strength 5, AP 3');
  await attacker.run('/mission turn dice:1 1');
  expect(words(await attacker.run('/hitandrun status'))).not.toContain('Strength 5');
});

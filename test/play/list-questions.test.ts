import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { blipCount, openCampaign, unitsOf } from '../support/blips.ts';

const SIZED = 'Delegatus; 10x Tactical Marines; 5x Seekers';

test('a list’s question takes one tap, even after a restart, and the table sees none of it', async () => {
  const club = await openCampaign();
  const before = club.spectator.sees();
  const draft = await club.attacker.run('/blip muster', { list: SIZED });
  expect([draft.private, blipCount(draft)]).toEqual([true, 16]);
  expect(draft.text).toContain('Do the numbers count models');
  await club.restart();
  const answered = await club.attacker.press('They count models', draft);
  expect([answered.kind, unitsOf(answered)]).toEqual(['update', ['Delegatus', 'Tactical Marines', 'Seekers']]);
  expect(answered.buttons).not.toContain('They count models');
  expect(club.spectator.sees()).toEqual(before);
});

test('it never blocks the lock, and a late answer changes no locked army', async () => {
  const { attacker } = await openCampaign();
  const draft = await attacker.run('/blip muster', { list: SIZED });
  expect((await attacker.run('/blip lock')).text).toContain('16');
  await attacker.press('They count models', draft);
  expect((await attacker.run('/blip list')).text.match(/Tactical Marines/g)).toHaveLength(10);
});

test('one question follows another, and an answer about added units leaves the rest alone', async () => {
  const { attacker } = await openCampaign();
  await attacker.run('/blip muster list:Praetor');
  await attacker.press('Add units');
  await attacker.submit({ list: '10x Despoilers in Rhino\nJavelin x2' });
  await attacker.press('They count models');
  await attacker.press('Separate units');
  const draft = await attacker.press('A blip for each');
  expect(unitsOf(draft)).toEqual(['Praetor', 'Despoilers', 'Rhino', 'Javelin (A)', 'Javelin (B)']);
});

test('an older list’s answer does not replace a newer list', async () => {
  const { attacker } = await openCampaign();
  const first = await attacker.run('/blip muster', { list: SIZED });
  await attacker.run('/blip muster list:Praetor');
  await attacker.press('They count models', first);
  expect(unitsOf(await attacker.run('/blip list'))).toEqual(['Praetor']);
});

test.each([
  [1500, false],
  [1501, true],
])('an army of %i points gets a private remark: %s', async (points, remarked) => {
  const { attacker } = await openCampaign();
  const draft = await attacker.run('/blip muster', { list: `Praetor 200 pts; Breachers ${points - 200} pts` });
  expect([draft.private, draft.text.includes('over a mission’s 1,500')]).toEqual([true, remarked]);
});

test('lists and plans read UTF-16 alike, and name the encoding that they cannot read', async () => {
  const { attacker } = await openCampaign();
  const file = (name) => ({
    name,
    bytes: readFileSync(new URL(`../fixtures/rosters/pasted/${name}`, import.meta.url)),
  });
  expect(unitsOf(await attacker.run('/blip muster', { file: file('army-utf16.txt') }))).toContain('Vör’s Breachers');
  expect((await attacker.run('/deck import', { file: file('plan-utf16.txt') })).pictures).toHaveLength(1);
  for (const command of ['/blip muster', '/deck import']) {
    expect((await attacker.run(command, { file: file('army-cp1252.txt') })).text).toMatch(/encoding.*UTF-8/s);
  }
});

test('a join, an addition and a restart keep the question, and its answer keeps them', async () => {
  const club = await openCampaign();
  const { attacker } = club;
  await attacker.run('/blip muster', { list: 'Oskel (IC); 10x Tactical Marines; Morrow Squad' });
  const joined = await attacker.run('/blip join', { character: 'Oskel', unit: 'Morrow Squad' });
  expect(joined.buttons).toContain('They count models');
  await attacker.press('Add units');
  await attacker.submit({ list: 'Rapier' });
  await club.restart();
  const draft = await attacker.press('They count models', await attacker.run('/blip list'));
  expect([blipCount(draft), unitsOf(draft)]).toEqual([3, ['Tactical Marines', 'Morrow Squad', 'Oskel', 'Rapier']]);
});

test('a draft that a new list replaced comes back with its joins and its question', async () => {
  const { attacker } = await openCampaign();
  await attacker.run('/blip muster', { list: 'Oskel (IC); Javelin x2; Morrow Squad' });
  await attacker.run('/blip join', { character: 'Oskel', unit: 'Morrow Squad' });
  await attacker.run('/blip muster list:Rapier');
  const draft = await attacker.press('Bring back the old draft');
  expect([blipCount(draft), unitsOf(draft)]).toEqual([2, ['Javelin x2', 'Morrow Squad', 'Oskel']]);
  expect(draft.buttons).toContain('Separate units');
  expect(unitsOf(await attacker.press('Bring back the old draft'))).toEqual(['Rapier']);
});

test('a skipped line is quoted through answers, edits and a restart, until it is added or the list replaced', async () => {
  const club = await openCampaign();
  const { attacker } = club;
  await attacker.run('/blip muster', { list: 'Troops; Oskel (IC); 10x Tactical Marines' });
  expect((await attacker.press('They count models')).text).toMatch(/Skipped.*Troops/);
  await club.restart();
  const joined = await attacker.run('/blip join', { character: 'Oskel', unit: 'Tactical Marines' });
  expect(joined.text).toMatch(/Skipped.*Troops/);
  expect((await attacker.run('/blip muster list:Rapier')).text).not.toContain('Skipped');
  expect((await attacker.press('Bring back the old draft')).text).toMatch(/Skipped.*Troops/);
  await attacker.run('/blip muster', { file: { name: 'army.txt', text: 'Breacher Squad\n  - Lascutter\nRhino' } });
  await attacker.press('Add units');
  expect((await attacker.submit({ list: 'Rapier' })).text).toMatch(/Skipped.*Lascutter/);
  await attacker.press('Add units');
  expect((await attacker.submit({ list: 'Lascutter' })).text).not.toContain('Skipped');
});

import { existsSync, readFileSync } from 'node:fs';
import { strToU8, zipSync } from 'fflate';
import { describe, expect, test } from 'vitest';
import {
  BOARDERS,
  blipCount,
  CREW,
  keyOf,
  lockArmy,
  openCampaign,
  unitsOf,
  upTo,
  whispered,
} from '../support/blips.ts';
import { openClub } from '../support/club.ts';

const ROSTER = readFileSync(new URL('../fixtures/rosters/boarders.ros', import.meta.url));
const ZIPPED = zipSync({ 'boarders.ros': ROSTER });
const IN_ROSTER = ['Séverin (Praetor)', 'Command Squad', 'Breacher Squad', 'Rhino', 'Apothecary'];
const IN_CREW = ['Marshal', 'Lasrifle Section', 'Ogryn Brutes'];
const file = (name, bytes) => ({ name, bytes: typeof bytes === 'string' ? strToU8(bytes) : bytes });

const byForm = (answers) => async (person) => person.submit(answers, await person.run('/blip muster'));
const WAYS = [
  ['a typed list', (person) => person.run('/blip muster', { list: CREW }), IN_CREW],
  ['a roster', (person) => person.run('/blip muster', { file: file('army.ros', ROSTER) }), IN_ROSTER],
  ['a misnamed zip', (person) => person.run('/blip muster', { file: file('army.txt', ZIPPED) }), IN_ROSTER],
  ['the form’s text', byForm({ list: CREW.replaceAll('; ', '\r\n') }), IN_CREW],
  ['the form’s upload', byForm({ file: file('army.rosz', ZIPPED) }), IN_ROSTER],
];

describe.each(WAYS)('%s', (_, muster, units) => {
  test('gives a private draft, in the channel or by DM, and the table sees nothing', async () => {
    const { attacker, defender, spectator } = await openCampaign();
    const before = spectator.sees();
    for (const person of [attacker, defender.inDm()]) {
      const draft = await muster(person);
      expect([draft.private, unitsOf(draft), blipCount(draft)]).toEqual([true, units, 3]);
    }
    expect(unitsOf(await defender.run('/blip list'))).toEqual(units);
    expect(spectator.sees()).toEqual(before);
  });

  test('by DM with two games, asks which, and fills that one alone, even after a restart', async () => {
    const club = await openCampaign();
    const elsewhere = club.attacker.in(club.channel('table-2'));
    await elsewhere.run('/mission start voidstrike');
    const question = await muster(club.attacker.inDm());
    expect(question.menus[0].choices).toHaveLength(2);
    await club.restart();
    await club.attacker.inDm().pick(/game/, /table-1/);
    expect(unitsOf(await club.attacker.run('/blip list'))).toEqual(units);
    expect(await elsewhere.run('/blip lock')).toMatchObject(whispered(/no army/));
  });
});

test('with no game, a muster opens a free table and seats the first two who use it', async () => {
  const { attacker, defender, spectator } = await openClub();
  await lockArmy(attacker, BOARDERS);
  await lockArmy(defender, CREW);
  expect([keyOf(attacker).size, keyOf(defender).size]).toEqual([5, 3]);
  expect(await spectator.run('/blip muster', { list: CREW })).toMatchObject(whispered(/watching/));
});

test('by DM with no game, says where to begin', async () => {
  const { attacker } = await openClub();
  for (const line of ['muster list:Rhino', 'lock', 'list', 'lookup 1']) {
    expect(await attacker.inDm().run(`/blip ${line}`)).toMatchObject(whispered(/no seat/));
  }
});

test('a channel that Discord hides from the bot is offered with no name', async () => {
  const club = await openCampaign();
  await club.attacker.run('/blip muster list:Rhino');
  await club.attacker.in(club.channel('___hidden___')).run('/blip muster list:Spartan');
  const { menus } = await club.attacker.inDm().run('/blip list');
  const labels = menus[0].choices.map(({ label }) => label);
  expect(labels).toHaveLength(2);
  expect(labels.join().match(/#\S+/g)).toEqual(['#table-1']);
});

test('lock, list and lookup by DM ask which game too', async () => {
  const club = await openCampaign();
  const dm = club.attacker.inDm();
  await club.attacker.run('/blip muster list:Rhino');
  await club.attacker.in(club.channel('table-2')).run('/blip muster list:Spartan');
  for (const line of ['lock', 'list', 'lookup 1']) {
    expect((await dm.pick(/game/, /table-1/, await dm.run(`/blip ${line}`))).text).toMatch(/\*\*1\*\* Rhino/);
  }
  expect(club.spectator.sees().at(-1).text).toMatch(/locked 1 blip/);
});

test('nobody is handed a form for an army that would be refused', async () => {
  const club = await openClub();
  await lockArmy(club.attacker, BOARDERS);
  await lockArmy(club.defender, CREW);
  const kinds = [];
  for (const person of [club.attacker, club.attacker.inDm(), club.spectator]) {
    kinds.push((await person.run('/blip muster')).kind);
  }
  expect(kinds).toEqual(['message', 'message', 'message']);
});

test('bad input is refused privately by its cause, and leaves the draft whole', async () => {
  const club = await openCampaign();
  const { attacker } = club;
  const draft = await attacker.run('/blip muster', { list: CREW });
  const sixMegabytes = new Uint8Array(6 * 2 ** 20).fill(32);
  const refuses = async (options, cause) => {
    expect(await attacker.run('/blip muster', options)).toMatchObject(whispered(cause));
    expect((await attacker.run('/blip list')).text).toBe(draft.text);
  };

  await refuses({ file: file('army.pdf', '%PDF-1.7\n1 0 obj') }, /PDF.*\.rosz/);
  await refuses({ file: file('army.html', '<!DOCTYPE html><html><body>Praetor</body></html>') }, /HTML.*\.rosz/);
  await refuses({ file: file('legion.cat', '<?xml version="1.0"?><catalogue name="Legion"/>') }, /catalogue/);
  await refuses({ file: file('army.rosz', ZIPPED.slice(0, ZIPPED.length / 2)) }, /cut short/);
  await refuses({ file: file('army.ros', ROSTER.subarray(0, 900)) }, /cut short/);
  await refuses({ file: file('army.txt', '') }, /no units/);
  await refuses({ list: '; ;' }, /no units/);
  await refuses({ file: file('army.ros', sixMegabytes) }, /5 MB/);
  await refuses({ file: file('army.rosz', zipSync({ 'army.ros': sixMegabytes })) }, /5 MB/);
  await refuses({ list: '201x Rhino' }, /200/);
  await refuses({ list: 'Rhino', file: file('army.ros', ROSTER) }, /more than one/);
  club.fail('download', 500);
  await refuses({ file: file('army.ros', ROSTER) }, /download/);
  expect(await byForm({})(attacker)).toMatchObject(whispered(/empty/));
});

test('a refused list opens no game', async () => {
  const { attacker } = await openClub();
  await attacker.run('/blip muster', { file: file('army.pdf', '%PDF-1.7') });
  expect(await attacker.run('/hitandrun status')).toMatchObject(whispered(/no game/));
});

test('only the units are stored, never the file, and the log holds neither', async () => {
  const club = await openCampaign();
  await club.attacker.in(club.channel('table-2')).run('/mission start voidstrike');
  await club.attacker.run('/blip muster', { file: file('my-secret-list.ros', ROSTER) });
  await club.attacker.inDm().run('/blip muster', { file: file('my-secret-list.ros', ROSTER) });
  const paths = [club.databasePath, `${club.databasePath}-wal`].filter(existsSync);
  const stored = paths.map((path) => readFileSync(path, 'utf8')).join();
  const ONLY_IN_THE_FILE = /my-secret-list|<selection|Boarding party|Allegiance|Chosen|Seconded|attachments\//;
  expect(stored).toContain('Breacher Squad');
  expect(stored.match(ONLY_IN_THE_FILE)).toBeNull();
  expect(club.logs.join()).not.toMatch(/Breacher|my-secret-list/);
});

test('the army carries over whole, with its numbers dealt afresh', async () => {
  const { attacker } = await openCampaign();
  const squads = upTo(11).map((number) => `Squad ${number}`);
  await lockArmy(attacker, ['Praetor (IC)', ...squads].join('; '), { Praetor: 'Squad 7' });
  const first = [...keyOf(attacker).values()];
  expect(first.map((line) => line.split(' + ')[0])).not.toEqual(squads);
  await attacker.run('/blip leave Praetor');
  await attacker.run('/blip destroy 1-3');
  await attacker.run('/hitandrun result attacker');
  expect(keyOf(attacker).size).toBe(0);

  await attacker.press('Lock and deal', await attacker.press('My blips'));
  const second = [...keyOf(attacker).values()];
  expect(second).not.toEqual(first);
  expect(second.sort()).toEqual(first.sort());
});

test('an army can be used in another game, where it is changed by itself', async () => {
  const club = await openCampaign();
  const elsewhere = club.attacker.in(club.channel('table-2'));
  await club.attacker.run('/blip muster', { list: BOARDERS });
  const original = await club.attacker.run('/blip join Praetor Breacher');
  const copy = await byForm({ earlier: /table-1/ })(elsewhere);
  expect(copy.text).toContain(original.text);
  expect(blipCount(await elsewhere.run('/blip leave Praetor'))).toBe(5);
  expect((await club.attacker.run('/blip list')).text).toBe(original.text);
});

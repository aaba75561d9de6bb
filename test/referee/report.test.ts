import { describe, expect, test } from 'vitest';
import { reportMessage } from '../../src/messages/campaign/report.ts';
import { CANNOT_ATTACH } from '../../src/messages/trouble.ts';
import { MAX_NAME, MAX_UNITS } from '../../src/rules/units/army.ts';
import { reportView } from '../../src/views/report.ts';
import { unescaped, upTo } from '../support/blips.ts';
import { openRefereed } from '../support/refereed.ts';

const WEEK = 7 * 24 * 3_600_000;

function reportOf(reader) {
  const views = reader.sees();
  const chronicle = views.chronicle();
  const { blocks } = reportMessage(views.view, reportView(views.view, views.log(), chronicle), chronicle, null);
  const text = blocks.filter((block) => typeof block === 'string').join('\n');
  const [story, json] = blocks.flatMap(({ file }) => file?.text ?? []);
  const pictures = blocks.flatMap(({ picture }) => picture ?? []);
  return { text, story, pictures, json: JSON.parse(json), all: unescaped([text, story, json].join('\n')) };
}

async function openCampaign(ship = 'frigate', name = '') {
  const table = openRefereed();
  const { ann, bob } = table;
  await ann.does({ type: 'startCampaign', ship, name, side: 'attacker', opponent: bob.id });
  bob.glances();
  const result = (winner) => ann.does({ type: 'reportResult', winner, anyway: true });
  return { ...table, result };
}

function find(owner, label) {
  const blip = owner
    .sees()
    .own()
    .key.blips.find(({ units }) => units.some((unit) => unit.label === label));
  return { blip: blip.number, unit: blip.units.find((unit) => unit.label === label).id };
}

const act = (owner, type, ...labels) =>
  owner.does({ type, blips: labels.map((label) => find(owner, label).blip), survivors: [] });
const join = (owner, character, unit) =>
  owner.does({ type: 'joinUnit', character: find(owner, character).unit, unit: find(owner, unit).unit });

describe('the fallen', () => {
  async function fight() {
    const table = await openCampaign();
    const { ann, bob } = table;
    await ann.does({ type: 'changeRulings', rulings: { memory: 'bot' } });
    await ann.locks('Praetor (IC, Warlord); Chaplain (IC); Breachers; Breachers; Seekers; Veterans; Contemptor');
    await bob.locks('Marshal (IC); Ogryns; Servitors');
    await ann.does({ type: 'nextTurn' });
    await join(ann, 'Praetor', 'Veterans');
    await act(ann, 'reveal', 'Breachers (B)', 'Seekers', 'Veterans');
    await join(ann, 'Chaplain', 'Breachers (B)');
    await act(ann, 'hide', 'Seekers');
    await act(ann, 'destroy', 'Breachers (B)', 'Seekers');
    await ann.does({ type: 'slay', character: find(ann, 'Praetor').unit });
    await act(ann, 'destroy', 'Veterans');
    await ann.does({ type: 'undo' });
    await act(bob, 'destroy', 'Ogryns');
    return table;
  }

  async function publish({ ann, result, wait }) {
    for (const _ of upTo(3)) await result('draw');
    wait(WEEK);
    await ann.does({ type: 'publishNotes' });
  }

  test('are named if they died in sight: no unseen joiner, remembered blip, letter or undone death', async () => {
    const { text, all, json } = reportOf((await fight()).cat);
    expect(text).toContain('Attacker lost Praetor (Warlord), Breachers and 1 unit out of sight.');
    expect(text).toContain('Defender lost 1 unit out of sight.');
    expect(all).not.toMatch(/Chaplain|Seekers|Veterans|Contemptor|\([AB]\)|Ogryns|Marshal|Servitors/);
    expect(json.missions[0].survivors).toEqual({ attacker: null, defender: null });
  });

  test('are all named for the side that has published, with its survivors, and for no other', async () => {
    const table = await fight();
    await publish(table);
    const { text, all, json } = reportOf(table.cat);
    expect(text).toMatch(/Attacker lost Praetor \(Warlord\), Breachers, Chaplain and Seekers\./);
    const survivors = json.missions[0].survivors.attacker.map(({ name }) => name);
    expect(survivors.toSorted()).toEqual(['Breachers', 'Contemptor', 'Veterans']);
    expect(all).not.toMatch(/Ogryns|Marshal|Servitors/);
  });

  test('of a player who has left stay unnamed when their successor publishes', async () => {
    const table = await fight();
    const { ann, cat, result, wait } = table;
    await result('draw');
    await ann.does({ type: 'leave' });
    await cat.does({ type: 'join', side: 'attacker' });
    await cat.locks('Reavers');
    for (const _ of upTo(2)) await cat.does({ type: 'reportResult', winner: 'draw', anyway: true });
    wait(WEEK);
    await cat.does({ type: 'publishNotes' });
    const { text, all } = reportOf(cat);
    expect(text).toContain('Attacker: <@ann> and <@cat>');
    expect([/Reavers/.test(all), /Chaplain|Seekers|Contemptor/.test(all)]).toEqual([true, false]);
  });

  test('of a forgotten player are erased with them, published or not', async () => {
    const table = await fight();
    await publish(table);
    await table.ann.does({ type: 'forgetMe' });
    const { text, all } = reportOf(table.cat);
    expect(text).toContain('Attacker: a forgotten player\nDefender: <@bob>');
    expect(all).not.toMatch(/<@ann>|Praetor|Breachers|Chaplain|Seekers|Veterans|Contemptor/);
  });

  test('stay plain text', async () => {
    const { ann } = await openCampaign();
    const name = '@everyone | **a** &amp;';
    await ann.does({
      type: 'muster',
      units: [{ name, role: 'unit', warlord: false, models: null, points: null, retinueOf: null }],
    });
    await ann.does({ type: 'lock' });
    for (const type of ['reveal', 'destroy']) await act(ann, type, name);
    const { text, story, json } = reportOf(ann);
    expect(text).toContain(String.raw`\@everyone \| \*\*a\*\* &amp;`);
    expect(story).toContain(String.raw`\@everyone \| \*\*a\*\* \&amp;`);
    expect(json.missions[0].losses[0].units[0].name).toBe(name);
  });
});

describe('a mission’s victory points', () => {
  async function scored(winner, tally = true) {
    const table = await openCampaign();
    await table.ann.does({ type: 'nextTurn' });
    const counts = { 'defender-lost': 3, 'attacker-lost': 1, 'defender-line': 1 };
    if (tally) await table.bob.does({ type: 'giveTally', tally: { counts, facts: ['defender-warlordSlain'] } });
    await table.result(winner);
    return reportOf(table.cat);
  }

  test('are given line by line after the campaign has moved on', async () => {
    const { text, story, json } = await scored('attacker');
    expect(text).toMatch(
      /Attacker wins\*\* · 4–2 VP\n.*3 for units destroyed, 1 for Slay.*\n.*1 for units destroyed, 1 for Line/,
    );
    expect(story).toContain('| Units destroyed | 3 | 1 |\n| Line units | 0 | 1 |');
    expect(json.missions[0].score).toMatchObject({ counted: true, totals: { attacker: 4, defender: 2 } });
  });

  test('are not passed off as the reason for another result', async () => {
    expect((await scored('defender')).text).toContain('**Defender wins** · by the table’s word');
  });

  test('are not made up for a table that never counted', async () => {
    const { text, story, json } = await scored('defender', false);
    expect(text + story).not.toMatch(/VP|Victory points/);
    expect(json.missions[0].score.counted).toBe(false);
  });
});

test('each plan is shown as its mission left it, and All or Nothing takes its mission’s place', async () => {
  const { ann, bob, result } = await openCampaign('cruiser');
  await ann.does({ type: 'generatePlan', order: { seed: 1 } });
  await ann.does({ type: 'moveDoors', moves: [{ door: 2, to: 'destroyed' }] });
  await result('attacker');
  await result('attacker');
  await ann.does({ type: 'proposeAllOrNothing' });
  await bob.does({ type: 'answerAllOrNothing', accept: true });
  const { json, pictures } = reportOf(ann);
  expect(json.missions.map(({ number, type, plan }) => [number, type, plan?.doorsDestroyed])).toEqual([
    [1, 'voidstrike', [2]],
    [2, 'wrecking', []],
    [3, 'allornothing', undefined],
  ]);
  expect(pictures[1].alt).toMatch(/1\. Void Strike.*Doors destroyed: 2\..*2\. Drives/);
});

test('a battleship campaign in which the largest armies die under the longest names fits a message', async () => {
  const { ann, bob, result } = await openCampaign('battleship', '*'.repeat(MAX_NAME));
  const blips = upTo(MAX_UNITS);
  const names = blips.map((number) => `${number}`.padEnd(MAX_NAME, '*'));
  const units = names.map((name) => ({
    name,
    role: 'unit',
    warlord: false,
    models: null,
    points: null,
    retinueOf: null,
  }));
  await ann.does({ type: 'generatePlan', order: { seed: 1 } });
  for (const owner of [ann, bob]) await owner.does({ type: 'muster', units });
  for (const _ of upTo(7)) {
    await ann.does({ type: 'rollDamage', ordnance: null });
    for (const owner of [ann, bob]) {
      await owner.does({ type: 'lock' });
      for (const type of ['reveal', 'destroy']) await owner.does({ type, blips });
    }
    await ann.does({ type: 'giveTally', tally: { counts: {}, facts: [] } });
    await result('attacker');
  }
  const { text, story, pictures } = reportOf(ann);
  expect(text.length + CANNOT_ATTACH.file.length).toBeLessThanOrEqual(4000);
  expect(text.match(/lost .*(199 more|200 units)/g)).toHaveLength(14);
  expect(pictures.map(({ alt }) => alt.length <= 1024)).toEqual([true, true]);
  expect(unescaped(story).split(names.at(-1))).toHaveLength(15);
});

test('a record of 10 MiB is attached, and one a byte longer is left out with a note while the story stays', async () => {
  const views = (await openCampaign()).ann.sees();
  const chronicle = views.chronicle();
  const report = reportView(views.view, views.log(), chronicle);
  const blocksWith = (padding) => reportMessage(views.view, { ...report, padding }, chronicle, null).blocks;
  const filesIn = (blocks) => blocks.flatMap(({ file }) => file ?? []);
  const room = 10 * 1024 * 1024 - Buffer.byteLength(filesIn(blocksWith(''))[1].text);
  const full = 'x'.repeat(room);
  expect(filesIn(blocksWith(full)).map(({ name }) => name)).toEqual(['battle-report.md', 'battle-report.json']);
  // As many characters, but the last takes two bytes.
  const over = blocksWith(`${full.slice(1)}é`);
  expect(filesIn(over).map(({ name }) => name)).toEqual(['battle-report.md']);
  expect(over).toContainEqual(expect.stringContaining('too large for Discord'));
});

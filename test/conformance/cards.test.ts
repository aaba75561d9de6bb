import { readdirSync, readFileSync } from 'node:fs';
import { strFromU8, unzipSync } from 'fflate';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { readFile } from '../../src/rosters/read.ts';
import { blipOf, keyOf, openCampaign, upTo } from '../support/blips.ts';

const folder = new URL('../../../shared/rosters/', import.meta.url);
const FILES = readdirSync(folder).filter((name) => /\.rosz?$/.test(name) && !name.includes('empty'));
const bytesOf = (file) => readFileSync(new URL(file, folder));
const unitsOf = async (file) => (await readFile(bytesOf(file))).value.units;

/** Every profile in the file with the number of the selection that holds it, read with none of the bot's code. */
function profilesIn(file) {
  const bytes = bytesOf(file);
  const text = bytes[0] === 0x50 ? strFromU8(Object.values(unzipSync(bytes))[0]) : bytes.toString();
  const [parser, numbers, profiles, texts] = [new SaxesParser(), [], [], []];
  let open = null;
  parser.on('opentag', ({ name, attributes }) => {
    open = name;
    if (name === 'selection') numbers.push(Number(attributes.number));
    if (name === 'profile') profiles.push({ ...attributes, number: numbers.at(-1), values: [] });
    if (name === 'characteristic') profiles.at(-1).values.push('');
  });
  parser.on('text', (words) => {
    if (open === 'characteristic') profiles.at(-1).values.splice(-1, 1, words.replace(/\s+/g, ' ').trim());
    if (words.trim().length > 120) texts.push(words.trim());
  });
  parser.on('closetag', ({ name }) => {
    open = null;
    if (name === 'selection') numbers.pop();
  });
  parser.write(text).close();
  return { profiles, texts };
}

function totals(entries) {
  const sums = {};
  for (const [key, count] of entries) sums[key] = (sums[key] ?? 0) + count;
  return sums;
}

/** Weapons that a file lists once, by how many its models carry in all. */
const LISTED_ONCE = {
  // The jetbikes have all exchanged their heavy bolters.
  'hh2-dark-angels-2638.ros': { 'Plasma Gun': 5, Lascannon: 5, 'Lascannon Array': 2, 'Heavy Bolter': 0 },
  'hh2-militia.rosz': { 'Militia Lance': 10 },
  'hh2-nr-transport.ros': { 'Æther-Fire Blaster': 5 },
  'hh2-zm-custodes.ros': { Meltabombs: 7, Misericord: 7 },
};

const tidy = (name) => name.replace(/\s+/g, ' ').trim();

test.each(FILES.filter((name) => name.startsWith('hh2')))(
  '%s: the cards hold each model and weapon of the file',
  async (file) => {
    const [{ profiles, texts }, units] = [profilesIn(file), await unitsOf(file)];
    const cards = units.map(({ card }) => card);
    const inFile = (type, line) =>
      totals(profiles.filter(({ typeName }) => type.test(typeName.trim())).map((each) => [line(each), each.number]));

    const weapons = cards
      .flatMap((card) => card.weapons)
      .map(({ name, range, strength, ap, type, count }) => [[name, range, strength, ap, type].join('|'), count]);
    const listed = Object.entries(inFile(/Weapon$/, ({ name, values }) => [tidy(name), ...values].join('|')));
    const carried = listed.map(([line, count]) => [line, LISTED_ONCE[file]?.[line.split('|')[0]] ?? count]);
    expect(totals(weapons)).toEqual(totals(carried));
    for (const { kinds, weapons } of cards) {
      expect(weapons.filter(({ count, bearer }) => count % kinds[bearer].count !== 0)).toEqual([]);
    }

    const order = ['M', 'WS', 'BS', 'S', 'T', 'W', 'I', 'A', 'Ld', 'Sv'];
    const kinds = cards.flatMap((card) => card.kinds);
    const troops = kinds
      .filter(({ stats }) => !stats.HP)
      .map(({ name, type, stats, count }) => [[name, type, ...order.map((stat) => stats[stat])].join('|'), count]);
    // The militia's cavalry bought carapace armour, and the file improves only their sergeant's profile.
    const armoured = (name, values) => (name === 'Outrider' ? values.with(-1, '4+') : values);
    expect(totals(troops)).toEqual(
      inFile(/^Unit$/, ({ name, values }) => [tidy(name), ...armoured(tidy(name), values)].join('|')),
    );
    const vehicles = kinds
      .filter(({ stats }) => stats.HP)
      .map(({ name, stats, count }) => [`${name} ${stats.Front}`, count]);
    expect(totals(vehicles)).toEqual(
      inFile(
        /^(Vehicle|Knights)/,
        ({ name, values, typeName }) => `${tidy(name)} ${values[/Knight/.test(typeName) ? 5 : 3]}`,
      ),
    );

    expect(cards.map((card) => card.kinds.reduce((total, { count }) => total + count, 0))).toEqual(
      units.map(({ models }) => models),
    );
    expect(texts.filter((text) => JSON.stringify(cards).includes(text.slice(0, 100)))).toEqual([]);
  },
);

test.each(FILES.filter((name) => !name.startsWith('hh2')))(
  '%s is shown as it is, and gives no number',
  async (file) => {
    const kinds = (await unitsOf(file)).flatMap(({ card }) => card?.kinds ?? []);
    expect(kinds.some(({ foreign }) => foreign)).toBe(true);
    expect(kinds.flatMap(({ stats }) => Object.keys(stats))).toEqual([]);
  },
);

test.each(['hh2-zm-custodes.ros', 'hh2-zm-night-lords.ros'])(
  '%s: each save that its wargear confers is on a card',
  async (file) => {
    const cards = (await unitsOf(file)).map(({ card }) => card);
    const conferring = profilesIn(file).profiles.flatMap(({ name, typeName, values }) => {
      const save = typeName === 'Wargear Item' && /(\d)\+ Invulnerable Save/.exec(values[0]);
      return save ? [[tidy(name), Number(save[1])]] : [];
    });
    expect(conferring.length).toBeGreaterThan(2);
    for (const { kinds, rules } of cards) {
      for (const kind of kinds) {
        const saves = conferring.filter(([name]) => [...rules, ...kind.rules].includes(name)).map(([, save]) => save);
        expect(kind.stats.Inv, kind.name).toBe(saves.length > 0 ? `${Math.min(...saves)}+` : undefined);
      }
    }
  },
);

async function musterBoth() {
  const club = await openCampaign();
  const { attacker, defender } = club;
  await attacker.run('/blip muster', { file: { name: 'a.ros', bytes: bytesOf('hh2-zm-night-lords.ros') } });
  for (const letter of 'ABC')
    await attacker.run('/blip join', { character: `Apothecary (${letter})`, unit: 'Breacher' });
  await defender.run('/blip muster', { file: { name: 'b.ros', bytes: bytesOf('hh2-zm-custodes.ros') } });
  for (const person of [attacker, defender]) await person.run('/blip lock');
  return club;
}

test('two real lists fight with every weapon that they have, and no number is asked for', async () => {
  const { attacker, defender } = await musterBoth();
  const targets = [blipOf(defender, 'Galatus'), blipOf(attacker, 'Breacher')];
  await defender.run(`/blip reveal ${targets[0]}`);
  await attacker.run(`/blip reveal ${targets[1]}`);
  const openings = [];
  for (const [side, person] of [attacker, defender].entries()) {
    for (const line of ['shoot', 'fight'].flatMap((manner) =>
      [1, 2, 3, 4].map((number) => `/attack ${manner} number:${number} target:${targets[side]}`),
    )) {
      for (const { value } of await person.complete(`${line} weapon:`)) {
        openings.push((await person.run(line, { weapon: value, models: 2, preview: true })).text.slice(0, 40));
      }
    }
  }
  expect(openings.length).toBeGreaterThan(30);
  expect(openings.filter((opening) => !opening.startsWith('## Expect'))).toEqual([]);
});

test('they play Void Strike to its score from the console, with no number typed', async () => {
  const { attacker, defender, spectator } = await musterBoth();
  for (const person of [attacker, defender])
    await person.run('/blip reveal', { numbers: [...keyOf(person).keys()].join(' ') });
  await attacker.run('/damage roll');
  for (const turn of upTo(5)) {
    for (const person of [attacker, defender]) {
      const menuOf = ({ menus }, placeholder) =>
        menus.find((menu) => menu.placeholder.startsWith(placeholder))?.choices ?? [];
      for (const { value } of menuOf(await person.press('My blips'), 'Attack with')) {
        if (!menuOf(await person.press('My blips'), 'Attack with').some((each) => each.value === value)) continue;
        await person.pick('Attack with…', value);
        await person.pick('The target…', /./);
        const aimed = await person.pick(/^The weapon/, turn > 2 ? /^Fight/ : /^Shoot/);
        if (!aimed.buttons.includes('Roll')) await person.pick('Models under it…', '3 models');
        expect((await person.press('Roll')).text).toMatch(/^## \d+ unsaved wounds?/);
      }
      await person.run('/mission done');
    }
    await attacker.run('/mission turn');
  }
  expect((await spectator.run('/mission score')).text).toMatch(/First Blood/);
});

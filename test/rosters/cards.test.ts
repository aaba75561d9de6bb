import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/rosters/read.ts';
import { wargearOf } from '../../src/rules/units/carried.ts';
import { CORSAIRS, rule, troops, wargear, weapon } from '../support/cards.ts';
import { roster, unit, upgrade, xml } from './build.ts';

const MARINE = 'Infantry|7|4|4|4|4|1|4|1|7|3+';

const misread = (name) => readFileSync(new URL(`../fixtures/rosters/misread/${name}.ros`, import.meta.url));

async function cardsOf(selections, more = {}, write = (list) => JSON.stringify({ roster: list })) {
  return (await readFile(Buffer.from(write(roster(selections, more))))).value.units.map(({ card }) => card);
}

test('XML and JSON give the same card: kinds, weapons and their bearers', async () => {
  const [card] = await cardsOf([CORSAIRS]);
  expect(await cardsOf([CORSAIRS], {}, xml)).toEqual([card]);
  expect(card.kinds.map(({ name, count, stats }) => [name, count, stats.A, stats.Sv])).toEqual([
    ['Corsair', 4, '1', '3+'],
    ['Bosun', 1, '2', '3+'],
  ]);
  expect(card.weapons.map(({ name, count, bearer, strength }) => `${count} ${name} ${bearer} ${strength}`)).toEqual([
    '4 Rivet gun 0 6',
    '4 Cutlass 0 +1',
    '1 Cutlass 1 +1',
    '1 Bombard 1 D6',
  ]);
});

test('models that are alike are one kind, and a rule keeps its name but not its text', async () => {
  const one = troops('Rating', 1, MARINE, weapon('Pike', 1, '-|User|-|Melee'));
  const [card] = await cardsOf([unit('Ratings', {}, one, one, rule('Stubborn'))]);
  expect(card).toMatchObject({ kinds: [{ count: 2 }], weapons: [{ count: 2 }], rules: ['Stubborn'] });
  expect(JSON.stringify(card)).not.toContain('never be stored');
});

const carried = ({ kinds, weapons }) =>
  kinds.map(({ name, count }, index) => {
    const own = weapons.filter((each) => each.bearer === index && each.count > 0);
    return `${count} ${name}: ${own.map((each) => `${each.count} ${each.name}`).join(', ')}`;
  });
const gun = (name, number) => weapon(name, number, '24"|4|5|Rapid Fire');
const blade = (name, number) => weapon(name, number, '-|User|-|Melee');
const ratings = (number, ...gear) => troops('Rating', number, MARINE, ...gear);
const bosun = (...gear) => troops('Bosun', 1, 'Infantry (Character)|7|4|4|4|4|1|4|2|8|3+', ...gear);
const cardOf = async (...picks) => (await cardsOf([unit('Crew', {}, ...picks)]))[0];

test.each([
  ['squad-weapon', ['1 Ember Sergeant: 1 Hold Pistol, 1 Slag Cannon', '4 Ember Gunner: 4 Hold Pistol, 4 Slag Cannon']],
  ['count-in-name', ['1 Gannet Assault Carrier: 2 Beam Array']],
  ['extra-weapon', ['3 Shrike Rider: 3 Prow Gun']],
  ['leader-lost', ['1 Techmarine: 1 Hold Pistol', '1 Forge Drone: 1 Rivet Gun']],
])('%s.ros has each model and weapon once', async (name, expected) => {
  const { units } = (await readFile(misread(name))).value;
  expect(units.map(({ card }) => [carried(card), card.doubts])).toEqual([[expected, []]]);
});

test.each([
  ['save-verb', '4+'],
  ['save-improves', '5+'],
])('%s.ros has a %s invulnerable save', async (name, save) => {
  expect((await readFile(misread(name))).value.units[0].card.kinds[0].stats.Inv).toBe(save);
});

test.each([
  ['a special weapon', [ratings(5, gun('Lance', 1), gun('Rifle', 4))], ['1 Rating: 1 Lance', '4 Rating: 4 Rifle'], 0],
  ['two for the unit', [bosun(), ratings(4), blade('Axe', 2)], ['1 Bosun: ', '2 Rating: ', '2 Rating: 2 Axe'], 0],
  ['one twice', [ratings(4), blade('Axe', 1), blade('Axe', 1)], ['2 Rating: ', '2 Rating: 2 Axe'], 0],
  ['bombs for all', [ratings(3, blade('Axe', 3)), blade('Melta bombs', 1)], ['3 Rating: 3 Axe, 3 Melta bombs'], 0],
  ['listed twice', [ratings(3, gun('Rifle', 3)), gun('Rifle', 1)], ['3 Rating: 3 Rifle'], 0],
  ['counted twice', [ratings(3, gun('Rifle', 3)), gun('Rifle', 3)], ['3 Rating: 3 Rifle'], 1],
  [
    'a second gun',
    [ratings(3, gun('Rifle', 3)), gun('Lance', 1)],
    ['2 Rating: 2 Rifle', '1 Rating: 1 Rifle, 1 Lance'],
    1,
  ],
  ['a second blade', [ratings(3, blade('Knife', 3)), blade('Axe', 1)], ['3 Rating: 3 Knife, 3 Axe'], 1],
  [
    'an option for any one',
    [ratings(3), { ...blade('Axe', 1), group: 'Any Rating may take:' }],
    ['2 Rating: ', '1 Rating: 1 Axe'],
    0,
  ],
])('a weapon goes to its bearers, and what is not settled is asked: %s', async (_, picks, expected, questions) => {
  const card = await cardOf(...picks);
  expect([carried(card), card.doubts.length]).toEqual([expected, questions]);
});

const under = (group, pick) => ({ ...pick, group });
const FOR_RIFLE = 'For every five models, one Rating may replace their Rifle with:';

test.each([
  [
    'rifles listed once',
    [ratings(4), gun('Rifle', 1), under(FOR_RIFLE, gun('Lance', 2))],
    ['2 Rating: 2 Rifle', '2 Rating: 2 Lance'],
  ],
  [
    'rifles on the models',
    [ratings(4, gun('Rifles', 4)), under(FOR_RIFLE, gun('Lance', 1))],
    ['3 Rating: 3 Rifles', '1 Rating: 1 Lance'],
  ],
  [
    'rifles already counted down',
    [ratings(4, gun('Rifle', 3)), under(FOR_RIFLE, blade('Axe', 1))],
    ['3 Rating: 3 Rifle', '1 Rating: 1 Axe'],
  ],
  [
    'an option that holds the weapon',
    [ratings(4), gun('Rifle', 1), upgrade(FOR_RIFLE, {}, blade('Axe', 1))],
    ['3 Rating: 3 Rifle', '1 Rating: 1 Axe'],
  ],
  [
    'the whole unit',
    [ratings(4, gun('Rifle', 4)), under('The entire unit may exchange its rifles for', gun('Lance', 1))],
    ['4 Rating: 4 Lance'],
  ],
  [
    'two for one',
    [
      ratings(2, gun('Rifle', 2), blade('Knife', 2)),
      under('Any model may swap both rifle and knife for', blade('Claws', 1)),
    ],
    ['1 Rating: 1 Rifle, 1 Knife', '1 Rating: 1 Claws'],
  ],
  [
    'either of two',
    [ratings(2, gun('Rifle', 2), blade('Knife', 2)), under('Any model may swap a rifle or knife for', blade('Axe', 1))],
    ['1 Rating: 1 Rifle, 1 Knife', '1 Rating: 1 Rifle, 1 Axe'],
  ],
  [
    'a leader’s own exchange',
    [bosun(under('May exchange their Knife for:', blade('Axe', 1))), ratings(2), blade('Knife', 1)],
    ['1 Bosun: 1 Axe', '2 Rating: 2 Knife'],
  ],
  [
    'a leader’s options on the unit',
    [
      bosun(),
      ratings(2),
      blade('Knife', 1),
      under('3) Bosun Options:::May exchange their knife for:', blade('Axe', 1)),
    ],
    ['1 Bosun: 1 Axe', '2 Rating: 2 Knife'],
  ],
  [
    'a leader’s bombs',
    [bosun(), ratings(2), under('The Bosun may take:', blade('Melta bombs', 1))],
    ['1 Bosun: 1 Melta bombs', '2 Rating: '],
  ],
])('a weapon that was exchanged is gone: %s', async (_, picks, expected) => {
  const card = await cardOf(...picks);
  expect([carried(card).sort(), card.doubts]).toEqual([expected.toSorted(), []]);
});

test('a leader’s better armour is not the whole squad’s, though the unit lists both', async () => {
  const armour = (name, save) => wargear(name, `It gives a ${save}+ Armour Save.`);
  const card = await cardOf(bosun(), ratings(4), armour('Deck Armour', 3), armour('Fine Armour', 2));
  expect(card.kinds.map(({ name, stats }) => `${name} ${stats.Sv}`)).toEqual(['Bosun 2+', 'Rating 3+']);
});

test.each([
  ['2x Beam', 2],
  ['Beam x3', 3],
  ['Beam (×2)', 2],
  ['Two hull-mounted Beams', 2],
  ['Four Beams (1 Front, 1 Left, 1 Right, 1 Rear)', 4],
  ['Pair of Beams', 2],
  ['Claw with two in-built Beams', 2],
  ['Two Claws and a Beam', 1],
  ['Twin-linked Beam', 1],
  ['Two-handed Beam', 1],
  ['Beam Mk 2', 1],
  ['One in five may take a Beam', 1],
  ['May exchange two Claws for a Beam', 1],
  ['May exchange its Claw for two Beams', 2],
])('“%s” holds %i', async (name, count) => {
  const named = await cardOf(bosun({ ...gun('Beam', 1), name }));
  expect(carried(named)).toEqual([`1 Bosun: ${count} Beam`]);
});

test('an option’s count is not taken twice', async () => {
  for (const number of [1, 2]) {
    const card = await cardOf(bosun(upgrade('Two sponsons', {}, gun('Beam', number))));
    expect(carried(card)).toEqual(['1 Bosun: 2 Beam']);
  }
});

test.each([
  ['inside him', [bosun(blade('Axe', 1), ratings(2))]],
  ['inside an option of his', [bosun(blade('Axe', 1), upgrade('Helpers', {}, ratings(2)))]],
  ['typed as upgrades', [{ ...bosun(blade('Axe', 1), { ...ratings(2), type: 'upgrade' }), type: 'upgrade' }]],
  ['picked one by one beside an upgrade', [ratings(1), ratings(1), { ...bosun(blade('Axe', 1)), type: 'upgrade' }]],
])('a leader keeps his place among followers who are %s', async (_, picks) => {
  for (const name of ['Crew', 'Techmarine Covenant']) {
    const cards = await cardsOf([unit(name, {}, ...picks)]);
    expect(cards.map((card) => carried(card).sort())).toEqual([['1 Bosun: 1 Axe', '2 Rating: ']]);
  }
});

test('all have the unit’s shields and grenades, and one has its vexilla', async () => {
  const gear = ['Shield', 'Grenades', 'Ship’s Vexilla'].map((name) => wargear(name, 'It is carried.'));
  const card = await cardOf(bosun(), ratings(4), rule('Stubborn'), ...gear);
  expect(card.kinds.map((kind) => [kind.count, ...wargearOf(card, kind)])).toEqual([
    [1, 'Shield', 'Grenades'],
    [3, 'Shield', 'Grenades'],
    [1, 'Ship’s Vexilla', 'Shield', 'Grenades'],
  ]);
});

test('shields for two are the save of those two', async () => {
  const card = await cardOf(ratings(5), { ...wargear('Shield', 'It confers a 5+ Invulnerable Save.'), number: 2 });
  expect(card.kinds.map(({ count, stats }) => [count, stats.Inv])).toEqual([
    [3, undefined],
    [2, '5+'],
  ]);
});

test('another edition’s profiles are kept as printed, and give no number', async () => {
  const [card] = await cardsOf([CORSAIRS], { gameSystemId: 'other' });
  expect([card.kinds[0].stats, card.kinds[0].foreign, card.weapons[0].strength]).toEqual([
    {},
    expect.stringContaining('WS 4, BS 4'),
    '',
  ]);
});

test('a unit with more ways to be armed than a card can show keeps its totals, and says so', async () => {
  const numbers = Array.from({ length: 40 }, (_, index) => index + 2);
  const card = await cardOf(ratings(97), ...numbers.map((number) => gun(`Gun no.${number}.`, number)));
  expect(card.weapons.map(({ count }) => count).sort((a, b) => a - b)).toEqual(numbers);
  expect(card.rules).toEqual([expect.stringContaining('Which model carries which weapon')]);
});

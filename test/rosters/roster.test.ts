import { describe, expect, it } from 'vitest';
import { model, pick, read, roster, summary, unit, upgrade, xml } from './build.ts';

const IC = { categories: ['Independent Character'] };
const CHARACTER = { unitType: 'Infantry (Character)' };
const TANK = { body: 'Vehicle', unitType: 'Vehicle (Transport)' };
const squad = (name, ...more) => unit(name, {}, model('Sergeant', CHARACTER), model('Trooper', { number: 9 }), ...more);
const leader = (...more) => unit('Warden', {}, model('Void Warden', IC), ...more);

/** Reads the roster as XML and as JSON, which must agree. */
async function readBoth(selections, more?) {
  const tree = roster(selections, more);
  const result = await read(xml(tree));
  expect(await read(JSON.stringify({ roster: tree }))).toEqual(result);
  return result;
}

const LOOSE = { 'Pack Hunters': 'Set up together, these models operate independently from then on.' };
const SHARED_OUT = { Seconded: 'Each of these models must be assigned to another unit.' };

describe('finding units', () => {
  it.each([
    [
      'choices for the whole army are no units',
      [upgrade('Allegiance', {}, upgrade('Traitor')), upgrade('Oath', { body: 'Reactions' }), squad('Reavers')],
      ['Reavers'],
    ],
    ['a squad typed as an upgrade', [upgrade('Stalkers', {}, model('Stalker', { number: 5 }))], ['Stalkers']],
    ['a lone profile on an upgrade', [upgrade('Siege Engine', { body: 'Unit' })], ['Siege Engine']],
    [
      'troopers typed as a unit',
      [unit('Levy', {}, model('Boss'), unit('Serf', { body: 'Unit', number: 9 }))],
      ['Levy'],
    ],
    ...['unit', 'model', 'upgrade'].map((type) => [
      `a transport typed as ${type}`,
      [squad('Reavers', pick(type, 'Mule', TANK))],
      ['Reavers', 'Mule'],
    ]),
    ['a transport inside an option', [squad('Reavers', upgrade('Ride', {}, model('Mule', TANK)))], ['Reavers', 'Mule']],
    [
      'a transport whose hull holds the profile',
      [leader(upgrade('Mule Carrier', {}, upgrade('Mule', TANK)))],
      ['Warden [character]', 'Mule'],
    ],
    ['a squadron stays whole', [unit('Mules', {}, model('Mule', TANK), model('Mule', TANK))], ['Mules']],
    [
      'a retinue, with its own transport',
      [squad('Reavers'), leader(squad('Oathsworn', unit('Mule', TANK)))],
      ['Reavers', 'Warden [character]', 'Oathsworn [with Warden]', 'Mule'],
    ],
    [
      'a retinue typed as an upgrade',
      [leader(upgrade('Oathsworn', { rules: { Retinue: '' } }, model('Guard', { number: 3 })))],
      ['Warden [character]', 'Oathsworn [with Warden]'],
    ],
    [
      'a retinue beside its leader in a wrapper',
      [upgrade('Court', {}, upgrade('Warlord'), leader(), unit('Oathsworn', { group: 'Retinue' }, model('Guard')))],
      ['Warden [character, warlord]', 'Oathsworn [with Warden]'],
    ],
    [
      'any wrapper of units',
      [unit('Muster', {}, squad('First', unit('Mule', TANK)), squad('Second'))],
      ['First', 'Mule', 'Second'],
    ],
    [
      'a Tercio whose sections are mistyped',
      [unit('Void Tercio', {}, upgrade('First', {}, model('Trooper', { number: 9 })), model('Mule', TANK))],
      ['First', 'Mule'],
    ],
    [
      'a character in a Tercio leads nobody',
      [unit('Command Tercio', {}, leader(), squad('First'))],
      ['Warden [character]', 'First'],
    ],
    [
      'a Talon by its rule, with a drop pod',
      [unit('Pack', { rules: LOOSE }, model('Hound', { number: 2 }), model('Alpha', {}, unit('Pod', TANK)))],
      ['Hound', 'Hound', 'Alpha', 'Pod'],
    ],
    ['a Talon whose rule is left out', [unit('Hound Talon', {}, model('Hound', { number: 2 }))], ['Hound', 'Hound']],
    [
      'attachments by their rule, less their servants',
      [unit('Wrights', { rules: SHARED_OUT }, model('Wright', { ...CHARACTER, number: 2 }), model('Drone'))],
      ['Wright [attachment]', 'Wright [attachment]'],
    ],
    ['one such model in a squad', [squad('Reavers', model('Wright', { rules: SHARED_OUT }))], ['Reavers']],
    ['a selection taken no times', [squad('Reavers', unit('Mule', { ...TANK, number: 0 }))], ['Reavers']],
  ])('%s', async (_, selections, units) => {
    expect(summary(await readBoth(selections))).toEqual(units);
  });

  it('reads every detachment, however they are nested', async () => {
    const forces = [{ selections: [squad('A')], forces: [{ selections: [squad('B')] }] }, { selections: [squad('C')] }];
    expect(summary(await readBoth([], { forces }))).toEqual(['A', 'B', 'C']);
  });
});

describe('characters', () => {
  it.each([
    ['a rule', model('Lord', { rules: { 'Independent Character': '' } }), 'character'],
    ['a Primarch', model('Lord', { unitType: 'Primarch (Unique)' }), 'character'],
    ['a rule that only mentions them', model('Lord', { rules: { Aloof: 'No Independent Character joins.' } }), 'unit'],
    ['wargear with the mark', squad('Reavers', upgrade('Trophy', IC)), 'unit'],
    ['an HQ that cannot lead', model('Knife', { ...CHARACTER, categories: ['HQ:'] }), 'unit'],
    ['a Dreadnought that can', model('Elder', { unitType: 'Dreadnought', categories: ['Compulsory HQ:'] }), 'unit'],
  ])('%s', async (_, selection, role) => {
    expect((await readBoth([selection])).value).toMatchObject({ units: [{ role }], warnings: [] });
  });

  it('owns up to a guess', async () => {
    expect((await readBoth([model('Lord', { categories: ['Compulsory HQ:'] })])).value).toMatchObject({
      units: [{ role: 'character' }],
      warnings: [{ reason: 'guessedCharacters', names: ['Lord'] }],
    });
  });

  it('marks one Warlord at most', async () => {
    const crowned = leader(upgrade('Warlord'));
    expect(summary(await readBoth([crowned, crowned]))).toEqual(['Warden [character, warlord]', 'Warden [character]']);
  });
});

describe('names', () => {
  it.each([
    [pick('model', 'Officer', {}, model('Seer', IC)), 'Officer (Seer)'],
    [leader(upgrade('Seer', { group: 'Legion Consularis' })), 'Warden (Seer)'],
    [leader(upgrade('Consul', {}, upgrade('Seer'))), 'Warden (Seer)'],
    [leader(upgrade('Consul', {}, upgrade('Plain Warden'))), 'Warden'],
    [leader(upgrade('Staff', { group: 'Consul Options::Weapons' })), 'Warden'],
    [unit('Reavers', { customName: ' Ash  & <Bone> ' }, model('Reaver')), 'Ash & <Bone> (Reavers)'],
    [unit('Warden', {}, model('Void Warden', { ...IC, customName: 'Séverin' })), 'Séverin (Warden)'],
    [unit('Reavers', { customName: 'Grey Reavers' }), 'Grey Reavers'],
    [unit('Reavers', { customName: 'n'.repeat(55) }), 'n'.repeat(55)],
    [unit('n'.repeat(99)), `${'n'.repeat(59)}…`],
    [unit('Reavers', {}, model('Sergeant', { customName: 'Orm' }), model('Reaver')), 'Reavers'],
    [unit(''), 'Unnamed unit'],
  ])('case %#', async (selection, name) => {
    expect((await readBoth([selection])).value.units[0].name).toBe(name);
  });
});

describe('points and editions', () => {
  const army = [
    upgrade('Doctrine', { points: 25 }),
    unit('Reavers', { points: 10 }, model('Reaver', { number: 9, points: 90 }), unit('Mule', { ...TANK, points: 35 })),
  ];
  const total = (value) => ({
    costs: [
      { name: 'CP', value: 3 },
      { name: ' Pts', value },
    ],
  });

  it('gives each unit its own models and points', async () => {
    expect((await readBoth(army, total('160.0'))).value).toMatchObject({
      units: [
        { models: 9, points: 100 },
        { models: 1, points: 35 },
      ],
      points: 160,
      warnings: [],
    });
  });

  it('warns when the total differs', async () => {
    const { warnings } = (await readBoth(army, total(200))).value;
    expect(warnings).toEqual([{ reason: 'pointsDiffer', stated: 200, counted: 160 }]);
  });

  it('reads another game with a warning', async () => {
    const { warnings } = (await readBoth(army, { gameSystemId: 7, gameSystemName: 'Star Brawl' })).value;
    expect(warnings).toEqual([{ reason: 'otherEdition', system: 'Star Brawl' }]);
  });
});

import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/rosters/typed.ts';
import { read, summary } from './build.ts';

const pasted = (name) => read(readFileSync(new URL(`../fixtures/rosters/pasted/${name}`, import.meta.url)));
const priced = ({ value }) => value.units.map(({ name, points }) => `${name} ${points ?? '?'}`).join('; ');
const quoted = ({ value }, reason) => value.warnings.flatMap((each) => (each.reason === reason ? each.names : []));
const exported = (slot, ...lines) => readText(['++ Raid (Ash Legion) ++', `+ ${slot} +`, ...lines].join('\n'));

describe('a squad under a character in an export', () => {
  it('is his retinue', async () => {
    expect(summary(await pasted('nested-squad.txt'))).toEqual([
      'Praetor [character, warlord]',
      'Gravewatch Terminator Squad [with Praetor]',
      'Tactical Squad',
    ]);
  });

  it.each([
    ['Gravewatch', ['Praetor [400pts]', '. Gravewatch', '. . Warden: Maul', '. . Warden: Axe']],
    ['Gravewatch', ['Praetor [400pts]', '. Gravewatch', '. . 5x Warden']],
    ['Ash Cabal', ['Praetor [400pts]', '. Ash Praetor: Sabre', '. . Ash Cabal', '. . . 5x Adept: Staff']],
    ['Ash Squad', ['Praetor [400pts]:', '• 1x Praetor: Sabre', '• Ash Squad [250pts]:', '  • 5x Warden: Maul']],
    ['Ash Squad', ['Praetor [400pts]', '. Retinue', '. . Ash Squad', '. . . 5x Warden: Maul']],
    ['Ash Guard', ['Praetor [400pts]', '. Ash Guard', '. . Guard Chief: Maul', '. . Guard: Axe']],
    ['Ash Guard', ['Praetor [400pts]', '. Ash Guard: 5x Guard']],
    ['Ash Command Squad', ['Praetor [400pts]: Sabre, Ash Command Squad']],
  ])('%s, case %#', (name, lines) => {
    expect(summary(exported('HQ', ...lines))).toEqual(['Praetor [character]', `${name} [with Praetor]`]);
  });

  it('is not his wargear', () => {
    const lines = ['Praetor [150pts]', '. Ash Praetor', '. . 2x Lightning Claw: Master-crafted', '. . Sabre: Relic'];
    expect(summary(exported('HQ', ...lines))).toEqual(['Praetor [character]']);
  });

  it('is a unit in any other slot too', () => {
    const lines = ['Oswin Tarn [400pts]', '. Oswin Tarn: Sabre', '. Ash Squad', '. . 5x Warden'];
    expect(summary(exported('Elites', ...lines))).toEqual(['Oswin Tarn', 'Ash Squad']);
  });
});

describe('units whose slot has no heading', () => {
  it('are kept', async () => {
    const list = await pasted('no-slot-heading.txt');
    expect(priced(list)).toBe('Centurion 85; Oswin Tarn 150; Tactical Squad 100');
    expect(quoted(list, 'guessedCharacters')).toEqual(['Centurion', 'Oswin Tarn']);
  });

  it.each(['Configuration', 'Rite of War:', 'Army List'])('under %s', (slot) => {
    expect(priced(exported(slot, 'Void Doctrine', 'Oswin Tarn [150pts]: Sabre'))).toBe('Oswin Tarn 150');
  });

  it('are quoted where they could be a choice for the army', () => {
    const list = exported('Provenances', 'Oswin Tarn [150pts]', 'Rifle Section [100pts]');
    expect([priced(list), quoted(list, 'skippedLines')]).toEqual(['Rifle Section 100', ['Oswin Tarn']]);
  });

  it('are kept above the first force that has its heading', () => {
    const list = readText('Herald [90pts]: Sabre\nSeekers [100pts]\n++ Allies (Cohort) ++\nOgryns [150pts]');
    expect(priced(list)).toBe('Herald 90; Seekers 100; Ogryns 150');
  });
});

describe('models counted on their unit’s own line', () => {
  it('are an attachment each', async () => {
    expect(summary(await pasted('inline-count.txt'))).toEqual([
      ...Array(3).fill('Medicae Attendant [attachment]'),
      'Rifle Section',
    ]);
  });

  it.each([
    ['Apothecarion Detachment [90pts]: Apothecary, Apothecary', 'Apothecary 45; Apothecary 45'],
    ['Medicae Detachment [30pts]: 2x Orderly (Knife, Kit), 2x Laspistol', 'Orderly 15; Orderly 15'],
    ['Contemptor Talon [350pts]: 2x Contemptor', 'Contemptor 175; Contemptor 175'],
    ['Infantry Tercio [200pts]: 2x Rifle Section', 'Rifle Section 100; Rifle Section 100'],
  ])('%s', (line, units) => expect(priced(exported('Elites', line))).toBe(units));

  it.each([
    ['Tactical Squad [100pts]: 9x Legionary, Sergeant, 10x Bolter', 10],
    ['Javelin Squadron [180pts]: 2x Javelin, 2x Hunter-killer Missile', 2],
    ['Gravewatch Terminators [200pts]: 5x Gravewatch', 5],
    ['Contemptor Dreadnought [175pts]: 2x Dreadnought Drill', 1],
  ])('%s has %i', (line, models) => expect(exported('Troops', line).value.units).toMatchObject([{ models }]));

  it('are quoted when the line does not count them', () => {
    const list = exported('Elites', 'Apothecarion Detachment [135pts]');
    expect(quoted(list, 'doubtfulLines')).toEqual(['Apothecarion Detachment']);
  });

  it.each(['Apothecarion Detachment: 3x Apothecary', 'Apothecarion Detachment (3x Apothecary) 135 pts'])('%s', (line) =>
    expect(summary(readText(line))).toEqual(Array(3).fill('Apothecary [attachment]')),
  );
});

describe('a spreadsheet that was edited by hand', () => {
  it('may mix its line ends', async () => {
    const list = await pasted('mixed-ends.csv');
    expect([list.value.units.length, list.value.points]).toEqual([4, 535]);
  });

  it.each([
    'Unit,Points,Models\nVael,120,1\r\nKeel,150,10\rSpar,90,5\r\n',
    'Unit,Points,Models\r\r\nVael,120,1\r\r\nKeel,150,10\nSpar,90,5',
    'Unit,Points,Models\n"Vael,120,1\nKeel,150,10\nSpar,90,5',
    'Unit,Points,Models\nVael,120,1\nKeel;150;10\nSpar,90,5',
    'Unit,Points,Models\nVael,120,1\nUnit,Points,Models\nKeel,150,10\nSpar,90,5',
  ])('%j', (text) => expect(priced(readText(text))).toBe('Vael 120; Keel 150; Spar 90'));

  it('may have a comma in a name', () => {
    expect(readText('Unit,Points,Models\nVael, Castellan,120,1\nKeel,150,10').value.units[0]).toMatchObject({
      name: 'Vael, Castellan',
      points: 120,
      models: 1,
    });
  });

  it('has a row quoted whose numbers cannot be read', () => {
    expect(quoted(readText('Unit,Points,Models\nVael,120,1\nKeel,150,9+1'), 'doubtfulLines')).toEqual(['Keel']);
  });
});

describe('a typed price', () => {
  it.each([
    ['Apothecary x2 90', 'Apothecary x2 90'],
    ['Contemptor Talon x2 350', 'Contemptor Talon x2 350'],
    ['Chaplain (IC) 95', 'Chaplain 95'],
    ['Chaplain 95 (IC)', 'Chaplain 95'],
    ['Chaplain - 95 (IC)', 'Chaplain 95'],
    ['Chaplain (IC) @ 95', 'Chaplain 95'],
    ['Chaplain (IC)95p', 'Chaplain 95'],
    ['Apothecary X2 90.', 'Apothecary X2 90'],
    ['Apothecary x2, 90', 'Apothecary x2 90'],
    ['Rhino 35; Titan 1,500', 'Rhino 35; Titan 1500'],
    ['Chaplain [IC] 93', 'Chaplain 93'],
    ['Chaplain 95; Rhino 35', 'Chaplain 95; Rhino 35'],
    ['Chaplain 95, Rhino 35', 'Chaplain 95; Rhino 35'],
    ['Chaplain 95 pts\nRhino 35\nTactical Squad 10', 'Chaplain 95; Rhino 35; Tactical Squad 10 ?'],
    ['Squad 30; Squad 31; Levy x 30', 'Squad 30 ?; Squad 31 ?; Levy x 30 ?'],
    ['2x Rhino 35 pts each', 'Rhino 35; Rhino 35'],
    ['2x Rhino 35 each', 'Rhino 35; Rhino 35'],
    ['2x Rhino 35 pts; Total: 70', 'Rhino 35; Rhino 35'],
    ['2x Rhino 75 pts; Total: 75', 'Rhino 38; Rhino 37'],
  ])('%j', (text, units) => {
    const list = readText(text);
    expect([priced(list), list.value.warnings]).toEqual([units, []]);
  });

  it('is quoted where it could mean something else', () => {
    expect(quoted(readText('Levy 30'), 'doubtfulLines')).toEqual(['Levy 30']);
    expect(quoted(readText('2x Rhino 70 pts'), 'sharedPoints')).toEqual(['2x Rhino 70 pts']);
  });

  it.each(['Javelin x2 (180)', 'Javelin (x2) 180', 'Javelin 2x - 180', 'Javelin x2 90 pts each'])(
    'in %j is shared between separate units',
    (text) => {
      const each = { name: 'Javelin', points: 90 };
      expect(readText(text).value.units[0].asks.question).toMatchObject({ becomes: each, adds: [each] });
    },
  );
});

it('a retinue with a number in front is one unit', () => {
  expect(readText('Praetor (IC); 10x Wardens (retinue)').value.units).toMatchObject([{}, { models: 10, retinueOf: 0 }]);
});

it('a second Warlord is pointed out', () => {
  expect(quoted(readText('Praetor (Warlord); Herald (Warlord)'), 'secondWarlord')).toEqual(['Herald']);
});

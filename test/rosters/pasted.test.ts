import { readFileSync } from 'node:fs';
import { describe, expect, it } from 'vitest';
import { readText } from '../../src/rosters/typed.ts';
import { read, summary } from './build.ts';

const pasted = (name) => read(readFileSync(new URL(`../fixtures/rosters/pasted/${name}`, import.meta.url)));
const priced = ({ units }) => units.map(({ name, points }) => `${name} ${points ?? '?'}`).join('; ');
const names = ({ units }) => units.map(({ name }) => name);
const questions = ({ units }) => units.flatMap(({ asks }) => asks?.question ?? []);
const doubts = ({ warnings }) => warnings.filter(({ reason }) => ['pointsDiffer', 'doubtfulLines'].includes(reason));

describe('a list as players save it', () => {
  it.each([
    ['sheet-three-columns.csv', 'Praetor 150; Breacher Squad 175; Tactical Squad, Legion 120', 445],
    ['sheet-quoted.csv', 'Praetor 150; Breacher Squad 175', 325],
    ['total-of-limit.txt', 'Praetor 150; Breacher Squad 175', 325],
    ['points-on-next-line.txt', 'Archmagos 140; Myrmidon Secutor Host 150; Scyllax Maniple 210', 500],
    ['app-header.txt', 'Forge Lord 100; Breacher Squad 175; Gorgon Terminators 125', 400],
    ['printed-roster.txt', 'Centurion 100; Breacher Squad 175', 275],
    ['hh3-nested-force-total.txt', 'Chaplain 85; Tactical Squad 100', 185],
    ['army-utf16.txt', 'Praetor 150; Vör’s Breachers 175', 325],
  ])('%s', async (file, units, points) => {
    const { value } = await pasted(file);
    expect([priced(value), value.points, doubts(value), questions(value)]).toEqual([units, points, [], []]);
  });

  it('keeps the Warlord, the sergeant and the units of an export that has lost its top', async () => {
    expect(summary(await pasted('points-on-next-line.txt'))[0]).toBe('Archmagos [warlord]');
    expect((await pasted('sergeant-typed-upgrade.ros')).value.units).toMatchObject([{ models: 5 }]);
    expect(summary(await pasted('export-no-force-line.txt'))).toEqual([
      'Herald',
      'Contemptor Dreadnought',
      'Seeker Squad',
    ]);
  });

  it.each([
    ['army-cp1252.txt', 'notText'],
    ['slash-paste-bullets.txt', 'linesLost'],
  ])('%s is refused as %s', async (file, reason) => expect(summary(await pasted(file))).toBe(reason));
});

describe('an app’s export', () => {
  const ATTACHED = `Terminator Hammer (1,005 Points)

Space Marines
Gladius Task Force
Strike Force (2,000 Points)

ATTACHED UNITS

Attached Unit 1

Captain (505 Points)
  • Attached as: Leader (Character)
Heavy Intercessor Squad (400 Points)
  • Attached as: Bodyguard (Battleline)

OTHER DATASHEETS

Eradicators (100 Points)

Exported with App Version: v1.30.0`;

  it.each([
    [ATTACHED, 'Captain 505; Heavy Intercessor Squad 400; Eradicators 100', 1005],
    [
      'Rats (235 points)\nOrks\nHorde\nIncursion (1000 points)\n\nBoss (65 points)\nBoyz (170 points)',
      'Boss 65; Boyz 170',
      235,
    ],
    ['1500 pts Zone Mortalis list\nHQ\nPraetor 750 pts\nTroops\nBreachers 740 pts', 'Praetor 750; Breachers 740', 1490],
    ['Praetor 150 pts\nBreachers 175 pts\n325/1500 pts', 'Praetor 150; Breachers 175', 325],
    ['Praetor\n150 points\nBreachers\n175 points\n325 points', 'Praetor 150; Breachers 175', 325],
    ['Herald [110pts]\nSeeker Squad [205pts]\n++ Total: [315pts] ++', 'Herald 110; Seeker Squad 205', 315],
  ])('has no title, size or total among its units (case %#)', (text, units, points) => {
    const { value } = readText(text);
    expect([priced(value), value.points, doubts(value)]).toEqual([units, points, []]);
  });

  it.each([
    ['Rats (450 points)\nOrks\nCHARACTERS\nBoss (65 points)\nBATTLELINE\nBoyz (170 points)\nTrukk', 450, 235, 'Trukk'],
    ['Praetor - 150\nBreachers - 175\nRhino - 35\nTotal: 325', 325, 360, 'Rhino - 35'],
    ['Praetor 100 pts\nHounds 50 pts\nTotal: 200 pts', 200, 150, 'Hounds 50 pts'],
  ])('that does not add up shows the doubtful line (case %#)', (text, stated, counted, line) => {
    expect(doubts(readText(text).value)).toEqual([
      { reason: 'pointsDiffer', stated, counted },
      { reason: 'doubtfulLines', names: [line] },
    ]);
  });
});

describe('a spreadsheet', () => {
  it.each([
    'Points;Role;Unit name\n150;HQ;Praetor\n"1.150";Lord of War;Fellblade\n1300;;Total',
    'My army,,\nSlot,Unit,Pts\nHQ,Praetor,150\n,,\nLord of War,Fellblade,"1,150"\n,,1300',
    'sep=;\r\n"Unit";"Cost"\r\n"Praetor";"150,00"\r\n"Fellblade";"1150,00"\r\n',
    'Praetor\t1\t150\nFellblade\t1\t1150',
    '150,Praetor,1\n1150,Fellblade,1',
  ])('%j', (text) => {
    const { value } = readText(text);
    expect([priced(value), value.points, doubts(value)]).toEqual(['Praetor 150; Fellblade 1150', 1300, []]);
  });

  it('marks whoever is ticked as Warlord', () => {
    expect(summary(readText('Unit,Pts,Warlord\nPraetor,150,yes\nBreachers,175,'))).toEqual([
      'Praetor [warlord]',
      'Breachers',
    ]);
  });
});

it.each([
  'Unit,Models,Points Praetor,1,150 Breacher Squad,10,175',
  'Herald with power fist, melta bombs 10 Breachers, sergeant with power axe 5 Seekers Contemptor',
  'Praetor (150): Paragon Blade, Iron Halo Breachers (175): Vexilla, Meltagun',
  '- Praetor, power fist - Breachers, vexilla - Rhino',
])('%j has lost its line breaks, and is not cut at its commas', (text) => {
  expect(summary(readText(text))).toBe('linesLost');
});

it.each([
  'Unit,Models,Points',
  '\ufeff"Unit","Models","Points"\r\n',
  'Unit name;Total points\n',
  'Name\tQty\tPts',
  'Name,Role,Notes',
  '| Unit | Points |',
  'sep=,\nUnit,Points\n',
  'Unit,Models,Points\n,,\n',
])('%j is a header with no units under it', (text) => {
  expect(summary(readText(text))).toBe('emptyList');
});

describe('what a list leaves open is a question', () => {
  it('whether a number in front counts models', async () => {
    const { value } = await pasted('size-in-front.txt');
    expect(value.units).toHaveLength(18);
    expect(questions(value)).toMatchObject([10, 4, 3].map((models) => ({ doubt: 'counts', becomes: { models } })));
  });

  it('whether a number behind means copies', () => {
    const { value } = readText('2x Rhino; Javelin x2');
    expect(names(value)).toEqual(['Rhino', 'Rhino', 'Javelin x2']);
    expect(questions(value)).toMatchObject([{ becomes: { name: 'Javelin' }, adds: [{ name: 'Javelin' }] }]);
  });

  it('whether a transport in a unit’s line is a unit', async () => {
    const { value } = await pasted('transport-in-line.txt');
    expect(value.units).toHaveLength(3);
    expect(questions(value).flatMap(({ adds }) => adds.map(({ name }) => name))).toEqual(['Rhino', 'Land Raider']);
  });
});

it.each([
  'Praetor - 150pts\nParagon blade, iron halo\n\nBreacher Squad - 175pts\n2 graviton guns, vexilla',
  '**Praetor** - 150\n*Paragon blade*\n**Breacher Squad** - 175\nLed by Praetor',
  'Unité;Figurines;Coût\nPraetor;1;150\nBreacher Squad;10;175',
  'Name,Unit Type,Cost\nPraetor,Character,150\n,Breacher Squad,175',
  'Praetor\tParagon blade and iron halo\t150\nBreacher Squad\tTwo graviton guns and a vexilla\t175',
  '| Unit | Points |\n|---|---:|\n| Praetor | 150 |\n| Breacher Squad | 175 |',
  'Praetor ........ 150\nBreacher Squad ... 175\n325',
  'Praetor 150\nBreacher Squad 175',
  '150 Praetor\n175 Breacher Squad',
  'Praetor,150,150\nBreacher Squad,175,325',
  'Praetor (150) / Breacher Squad (175)',
])('%j is a Praetor and Breachers', (text) => {
  const { value } = readText(text);
  expect([priced(value), value.points, doubts(value)]).toEqual(['Praetor 150; Breacher Squad 175', 325, []]);
});

it('a line with no price, among lines with one, is kept and pointed out', () => {
  const { value } = readText('Praetor 150 pts\nBreachers 175 pts\nMay swap these');
  expect([value.units.length, doubts(value)]).toEqual([3, [{ reason: 'doubtfulLines', names: ['May swap these'] }]]);
  expect(summary(readText('Praetor 150 Breacher Squad 175 Rapier 120'))).toBe('linesLost');
});

import { readFileSync } from 'node:fs';
import { ApplicationCommandOptionType as OptionType } from 'discord.js';
import type { Option } from '../../src/practice/stand-in/limits/commands.ts';
import { BOARDERS, CREW } from './blips.ts';
import type { Luck } from './luck.ts';

const ROSTER = readFileSync(new URL('../fixtures/rosters/boarders.ros', import.meta.url));

export const FILES = [
  { name: 'army.ros', bytes: ROSTER },
  { name: 'cut.ros', bytes: ROSTER.subarray(0, 700) },
  { name: 'army.txt', text: BOARDERS },
  { name: 'army.pdf', text: '%PDF-1.7' },
  { name: 'empty.txt', text: '' },
];

const NONSENSE = [
  '@everyone **[x](http://a.b)',
  '<svg onload="x"> & \'; DROP TABLE games; --',
  '*_'.repeat(3000),
  '🚀'.repeat(3000),
  '9'.repeat(400),
  '1 '.repeat(3000),
  '\u200b',
  '\u202eabc\u0000',
  ...'-1 0 1e308 NaN Infinity 0.0001 1/0 ½ , : 1-300 __proto__ constructor'.split(' '),
];

const SMALL_NUMBERS = ['1', '2', '3', '4', '6', '12'];
const NAMES = ['Anvil', 'Brand', 'Cinder'];
const BLIPS = ['1', '2', '3', '4', '1 2', '2-3'];

/** What a player would mean to type, by an option's or a field's name. Any other gets a small number. */
const SENSE = {
  list: [BOARDERS, CREW, `${CREW}; Apothecary`, '2x Centurion (IC); 2x Rhino', '30x Rhino; Praetor (IC)'],
  numbers: BLIPS,
  blips: BLIPS,
  dice: ['6', '3 4', '5 5', '5 6', '6 6', '1 2'],
  name: NAMES,
  target: NAMES,
  body: NAMES,
  area: NAMES,
  at: ['10,10', '24, 20', '40,30', '60,12'],
  width: ['48', '72'],
  height: ['48', '72'],
};

export function typeText(luck: Luck, name: string, longest = 4000): string {
  const text = luck.oneOf(luck.percent(15) ? NONSENSE : (SENSE[name] ?? SMALL_NUMBERS));
  return text.slice(0, longest).toWellFormed();
}

export function typeValue(luck: Luck, option: Option, people: readonly unknown[]) {
  const { name, type, choices, max_length = 6000 } = option;
  if (choices) return luck.oneOf(choices).value;
  if (type === OptionType.Boolean) return luck.percent(50);
  if (type === OptionType.User) return luck.oneOf(people);
  if (type === OptionType.Attachment) return luck.oneOf(FILES);
  if (type === OptionType.String) return typeText(luck, name, max_length);
  const { min_value = Number.MIN_SAFE_INTEGER, max_value = Number.MAX_SAFE_INTEGER } = option;
  const wanted = luck.percent(20) ? luck.oneOf([min_value, 0, max_value]) : 1 + luck.below(6);
  return Math.min(Math.max(wanted, min_value), max_value);
}

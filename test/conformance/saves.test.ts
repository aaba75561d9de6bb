import { readFileSync } from 'node:fs';
import { SaxesParser } from 'saxes';
import { expect, test } from 'vitest';
import { readSaves } from '../../src/rosters/grants.ts';

/** Each rule and profile of the game system that speaks of invulnerable saves. */
function textsOfGameSystem() {
  const parser = new SaxesParser();
  const entries = [];
  let open = null;
  parser.on('opentag', ({ name, attributes }) => {
    open = name;
    if (name === 'rule' || name === 'profile') entries.push({ name: attributes.name, text: '' });
  });
  parser.on('text', (words) => {
    if (entries.length > 0 && (open === 'description' || open === 'characteristic')) entries.at(-1).text += `${words} `;
  });
  parser.on('closetag', () => {
    open = null;
  });
  parser.write(readFileSync(new URL('../../../shared/rules/source/heresy-2e.gst', import.meta.url), 'utf8')).close();
  return entries.filter(({ text }) => /invulnerable/i.test(text));
}

test('of the game system’s texts, these grant a save outright or by the manner of attack, and no other does', () => {
  const granted = textsOfGameSystem().flatMap(({ name, text }) =>
    (readSaves(name, text)?.invulnerable ?? [])
      .filter(({ scope }) => scope !== 'sometimes')
      .map(({ roll, scope }) => `${name}: ${roll}+ ${scope}`),
  );
  expect(granted.sort()).toEqual([
    'Atomantic Deflector: 5+ always',
    'Boarding Shield: 5+ always',
    'Cataphractii Terminator Armour: 4+ always',
    'Combat Shield: 6+ always',
    'Cyber-Familiar: 6+ always',
    'Heavy Structure: 6+ shoot',
    'Iron Halo: 4+ always',
    'Master of Armour: 5+ always',
    'Refractor Field: 5+ always',
    'Reinforced Structure: 5+ shoot',
    'Tartaros Terminator Armour: 5+ always',
  ]);
});

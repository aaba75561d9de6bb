import { readFile } from '../../src/rosters/read.ts';

// Builds made-up rosters in New Recruit's JSON shape, and writes the same tree as BattleScribe's XML.

export function pick(type, name, more = {}, ...selections) {
  const { points = 0, categories = [], rules = {}, body, unitType = 'Infantry', ...rest } = more;
  return {
    name,
    type,
    number: 1,
    ...rest,
    costs: [{ name: 'Pts', value: points }],
    categories: categories.map((category) => ({ name: category })),
    rules: Object.entries(rules).map(([rule, description]) => ({ name: rule, description })),
    profiles: body ? [{ name, typeName: body, characteristics: [{ name: 'Unit Type', $text: unitType }] }] : [],
    selections,
  };
}

export const unit = (name, more?, ...children) => pick('unit', name, more, ...children);
export const upgrade = (name, more?, ...children) => pick('upgrade', name, more, ...children);
export const model = (name, more?, ...children) => pick('model', name, { body: ' Unit', ...more }, ...children);

export function roster(selections, more = {}) {
  return { gameSystemId: '28d4-bd2e-4858-ece6', gameSystemName: 'Heresy', forces: [{ selections }], ...more };
}

const escaped = (text) => String(text).replace(/[&<>"]/g, (character) => `&#${character.charCodeAt(0)};`);

export function xml(part, tag = 'roster') {
  const { $text = '', description, ...fields } = part;
  const entries = Object.entries(fields);
  const attributes = entries.filter(([, value]) => !Array.isArray(value));
  const lists = entries.filter(([, value]) => Array.isArray(value) && value.length > 0);
  return [
    `<${tag}${attributes.map(([key, value]) => ` ${key}="${escaped(value)}"`).join('')}>`,
    escaped($text),
    description ? `<description>${escaped(description)}</description>` : '',
    ...lists.map(([key, items]) => {
      const item = key === 'categories' ? 'category' : key.slice(0, -1);
      return `<${key}>${items.map((child) => xml(child, item)).join('\n')}</${key}>`;
    }),
    `</${tag}>`,
  ].join('');
}

export const read = (content) => readFile(typeof content === 'string' ? Buffer.from(content) : content);

/** Each unit in a few words: "Name", "Name [character, warlord]" or "Name [with Leader]". */
export function summary(result) {
  if (!result.ok) return result.refusal.reason;
  const { units } = result.value;
  return units.map(({ name, role, warlord, retinueOf }) => {
    const notes = [
      role !== 'unit' && role,
      warlord && 'warlord',
      retinueOf !== null && `with ${units[retinueOf].name}`,
    ];
    return notes.some(Boolean) ? `${name} [${notes.filter(Boolean).join(', ')}]` : name;
  });
}

import { ATTACKS, type Hazard } from '../../rules/attacks/hazards.ts';
import { DAMAGE_NAMES } from '../../rules/campaign/terms.ts';
import { CONTROLS } from '../controls.ts';
import type { Choice, Form, FormField } from '../message.ts';

function run(name: string, from: number, to: number, label: (value: number) => string): Choice[] {
  return Array.from({ length: to - from + 1 }, (_, index) => ({
    value: `${name}=${from + index}`,
    label: label(from + index),
  }));
}

/** `/damage hits` for one unit, asking only what this source can use. One of the asker's `hidden` blips may be it. */
export function hitsForm(source: Hazard, hull: boolean, hidden: readonly Choice[]): Form {
  const { blast, pinning } = ATTACKS[source];
  const test = hull && blast ? 'strength' : 'leadership';
  const targets = [
    ...run('toughness', 1, 10, (value) => `Toughness ${value}`),
    ...run('armour', 9, 15, (value) => `Armour Value ${value}`),
  ];
  const saves = [
    ...run('save', 2, 6, (value) => `${value}+ armour save`),
    ...run('invulnerable', 2, 6, (value) => `${value}+ invulnerable save`),
    ...(blast ? [{ value: 'heavy', label: 'Heavy' }] : []),
    ...(test === 'strength' ? [{ value: 'packs', label: 'Jump or jet packs' }] : []),
  ];
  const fields: FormField[] = [
    { kind: 'line', id: 'count', label: 'How many of its models were hit?', maxLength: 10 },
    { kind: 'menu', id: 'target', label: 'Toughness or Armour Value', choices: targets },
    { kind: 'menu', id: 'saves', label: 'Saves', choices: saves, several: true, optional: true },
  ];
  if (hidden.length > 0) {
    const choices = [...hidden, { value: '0', label: 'A unit in sight', description: 'In the open' }];
    fields.unshift({
      kind: 'menu',
      id: 'blip',
      label: 'Who was hit?',
      hint: 'Left empty, it is rolled in the open.',
      choices,
      optional: true,
    });
  }
  if (pinning) {
    const label = test === 'strength' ? 'Their Strength, to stay on the hull' : 'Leadership, for the Pinning test';
    fields.push({
      kind: 'line',
      id: 'test',
      label,
      hint: 'Leave it empty for a vehicle.',
      optional: true,
      maxLength: 10,
    });
  }
  return { id: CONTROLS.hits.id({ source, test }), title: `${DAMAGE_NAMES[source]}: hits on one unit`, fields };
}

import type { Effect } from '../effects.ts';
import { MODIFIER, type Row } from '../row.ts';

function always(name: string, effect: Effect, also?: RegExp): Row {
  return { name, also, of: 'model', value: MODIFIER, does: (change) => ({ [effect]: change }) };
}

/** For every attack, for close combat alone, and for shooting alone. */
function inAttacks(name: string, effect: Effect): Row[] {
  const key = name.toLowerCase().replace(' ', '');
  const only = (melee: boolean, words: string, others: string): Row => ({
    ...always(`${name} ${words}`, effect, new RegExp(`^${key}(?:${others})$`)),
    does: (change, now) => ({ [effect]: Boolean(now.melee) === melee ? change : 0 }),
  });
  return [
    always(name, effect),
    only(true, 'in close combat', 'in(?:combat|melee)'),
    only(false, 'when shooting', '(?:in|with)?shooting'),
  ];
}

/** What a player can add to a card for a rule that has no row, such as `+1 to wound in close combat`. */
export const STANDING_CHANGES: readonly Row[] = [
  ...inAttacks('To hit', 'toHit'),
  ...inAttacks('To wound', 'toWound'),
  ...inAttacks('Strength', 'addsStrength'),
  always('Attacks', 'addsBlows', /^attack$/),
  always('Initiative', 'addsInitiative'),
  always('Leadership', 'addsLeadership'),
  always('Move', 'addsMove', /^movement$/),
  always('To Run', 'addsRun'),
  always('To charge', 'addsCharge', /^tochargerolls?$/),
  always('To combat results', 'addsResult', /^(?:to)?combatres(?:ult|olution)$/),
];

import { HAZARDS } from '../../rules/attacks/hazards.ts';
import { type AttackOrder, CHANGES, type Changes } from '../../rules/attacks/order.ts';
import { SIDES } from '../../rules/side.ts';
import { type Args, control } from '../control.ts';

const deal = { game: 'number', deal: 'number' } as const;
const blip = { ...deal, blip: 'number' } as const;
const unit = { ...blip, unit: 'number' } as const;
const order = { ...blip, turn: 'number', ended: 'number', target: 'number', weapon: 'word', changes: 'word' } as const;
const part = { part: 'number' } as const;

export const ATTACK_CONTROLS = {
  pickUnit: control('attack-unit', { ...deal, page: 'number' }),
  again: control('attack-again', blip),
  pickTarget: control('attack-target', { ...blip, ...part }),
  pickWeapon: control('attack-weapon', { ...blip, target: 'number', ...part }),
  adjust: control('weapon-adjust', order),
  ask: control('weapon-ask', { ...order, form: ['change', 'fill'] }),
  change: control('weapon-change', order),
  fill: control('weapon-fill', order),
  roll: control('weapon-roll', { ...order, after: 'number' }),
  askDice: control('weapon-dice', { ...order, after: 'number' }),

  pickCard: control('card-pick', { ...deal, page: 'number' }),
  card: control('card', unit),
  pickMember: control('card-member', blip),
  trait: control('card-trait', unit),
  standingChange: control('card-change', unit),
  settle: control('card-settle', unit),
  pickLine: control('card-line', { ...unit, of: ['kind', 'weapon'], ...part }),
  line: control('card-form', { ...unit, of: ['kind', 'weapon'], index: 'number' }),
  lose: control('card-lose', unit),
  askLosses: control('card-ask-losses', blip),
  losses: control('card-losses', blip),
  show: control('card-show', { game: 'number', mission: 'number', side: SIDES, blip: 'number' }),

  pickHit: control('hazard-unit', { ...deal, turn: 'number', source: HAZARDS, ...part }),
  hitCount: control('hazard-count', { ...blip, turn: 'number', source: HAZARDS }),
  typeHits: control('hazard-typed', { source: HAZARDS }),
} as const;

export type OrderSlots = Args<typeof order>;

/** A capital for each change, and its value in base 36. */
export function packChanges(changes: Changes): string {
  return CHANGES.map((change, place) => {
    const value = changes[change];
    return value === undefined ? '' : String.fromCharCode(65 + place) + value.toString(36);
  }).join('');
}

export function unpackChanges(packed: string): Changes {
  const entries = [...packed.matchAll(/([A-Z])([a-z\d]{1,2})/g)].flatMap(([, letter = '', value = '']) => {
    const change = CHANGES[letter.charCodeAt(0) - 65];
    return change ? [[change, Number.parseInt(value, 36)]] : [];
  });
  return Object.fromEntries(entries);
}

export function orderIn({ blip, target, weapon, changes }: OrderSlots): AttackOrder {
  return { blip, target, weapon, changes: unpackChanges(changes) };
}

import { type Attack, MOST_DICE, PLAIN_ATTACK, PLAIN_TARGET, UNPROTECTED } from '../src/rules/attacks/attack.ts';
import { CHANGE_RANGES } from '../src/rules/attacks/order.ts';
import { previewAttack } from '../src/rules/attacks/preview.ts';
import { readTypeLine } from '../src/rules/attacks/weapon-rules.ts';
import { type Row, timed, under } from './row.ts';

/** The most dice with the costliest rules, against as many models as `/attack roll` imagines for them. */
function largest(brutal: number, wounds: number): Attack {
  const count = Math.floor(MOST_DICE / brutal);
  const { rules } = readTypeLine(
    `Brutal (${brutal}), Deflagrate, Murderous Strike (5+), Rending (6+), Twin-linked, Shred`,
  );
  const models = Array(count * (1 + brutal) + 1).fill({ ...UNPROTECTED, wounds, save: 3, rules: { feelNoPain: 5 } });
  return { ...PLAIN_ATTACK, count, skill: 4, strength: 5, rules, target: { ...PLAIN_TARGET, toughness: 4, models } };
}

export async function benchAttacks(): Promise<Row[]> {
  const slowest = (wounds: number): number =>
    Math.max(...[1, 2, 3, 4, 5, 6].map((brutal) => timed(() => previewAttack(largest(brutal, wounds)))));
  return [
    under('Preview of 200 dice with six rules, 3 Wounds a model, slowest', slowest(3), 20),
    under('The same, 12 Wounds a model: the largest preview', slowest(CHANGE_RANGES.wounds[1]), 20),
  ];
}

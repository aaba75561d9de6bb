import { type Attack, MOST_DICE, PLAIN_ATTACK, PLAIN_TARGET, UNPROTECTED } from '../src/rules/attacks/attack.ts';
import { type Combatant, type CombatSide, planCombat } from '../src/rules/attacks/combat.ts';
import { previewCombat } from '../src/rules/attacks/combat-preview.ts';
import { CHANGE_RANGES } from '../src/rules/attacks/order.ts';
import { previewAttack } from '../src/rules/attacks/preview.ts';
import { planShooting } from '../src/rules/attacks/shooting.ts';
import { estimateVolley } from '../src/rules/attacks/volley.ts';
import { readTypeLine } from '../src/rules/attacks/weapon-rules.ts';
import type { Unit } from '../src/rules/units/army.ts';
import type { Card } from '../src/rules/units/card.ts';
import { modelGroupsOf } from '../src/rules/units/model-groups.ts';
import type { Battlefield } from '../src/rules/units/troop.ts';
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

const FIELD: Battlefield = { turn: 1, dark: false, hull: false, quake: false };

/** Three kinds of model, which strike at three steps. Side 0 has charged. Most have the weapon of that `line`. */
function squad(side: CombatSide, models: number, wounds: number, line = 'Melee, Shred'): Combatant {
  const stats = { M: '7', WS: '4', BS: '4', S: '4', T: '4', W: String(wounds), I: '4', A: '2', Ld: '8', Sv: '3+' };
  const kinds = [
    { count: models - 3, type: 'Infantry', stats, line, strength: 'User', ap: '-' },
    { count: 2, type: 'Infantry', stats, line: 'Melee, Unwieldy, Brutal (2)', strength: 'x2', ap: '2' },
    {
      count: 1,
      type: 'Infantry (Character)',
      stats: { ...stats, I: '5', Sv: '2+' },
      line: 'Melee, Master-crafted, Murderous Strike (6+)',
      strength: '+1',
      ap: '2',
    },
  ];
  const card: Card = {
    kinds: kinds.map(({ count, type, stats }) => ({ name: type, count, type, stats, rules: [] })),
    weapons: kinds.flatMap(({ count, line, strength, ap }, bearer) => [
      { name: line, count, bearer, range: '-', strength, ap, type: line },
      { name: 'Pistol', count, bearer, range: '12"', strength: '4', ap: '5', type: 'Pistol 1' },
    ]),
    rules: ['Legiones Astartes (Night Lords)', 'Frag Grenades', 'Krak Grenades'],
  };
  const unit: Unit = { id: 1, name: 1, role: 'unit', warlord: false, inside: null, models, points: null };
  return { side, charged: side === 0, groups: modelGroupsOf(() => ({ revision: 0, card }), { army: side }, [unit]) };
}

export async function benchAttacks(): Promise<Row[]> {
  const slowest = (wounds: number): number =>
    Math.max(...[1, 2, 3, 4, 5, 6].map((brutal) => timed(() => previewAttack(largest(brutal, wounds)))));
  const combat = (units: number, wounds: number, line?: string): number =>
    timed(() => {
      const troops = ([0, 1] as const).flatMap((side) =>
        Array.from({ length: units }, () => squad(side, 20 / units, wounds, line)),
      );
      const planned = planCombat(troops, FIELD);
      if (!planned.ok) throw new Error(planned.refusal.reason);
      previewCombat(planned.value);
    });
  const line = 'Melee, Shred, Precision Strikes (6+)';
  const precise = Math.max(combat(1, 1, line), combat(1, 2, line), combat(2, 2, line));
  const firers = squad(0, 20, 1);
  const target = squad(1, 20, 1);
  const estimates = timed(() => {
    for (let range = 0; range < 1000; range++) {
      const planned = planShooting({ ...firers, moved: range % 2 === 0 }, target, FIELD, { range: range % 12 });
      if (planned.ok) estimateVolley(planned.value);
    }
  });
  return [
    under('Preview of a combat, 20 models a side', combat(1, 1), 50),
    under('The same, 2 Wounds a model', combat(1, 2), 50),
    under('The same, in two units a side', combat(2, 2), 50),
    under('A combat of 20 a side, most with Precision Strikes, slowest', precise, 50),
    under('1,000 estimates of a unit’s shooting', estimates, 500),
    under('Preview of 200 dice with six rules, 3 Wounds a model, slowest', slowest(3), 20),
    under('The same, 12 Wounds a model: the largest preview', slowest(CHANGE_RANGES.wounds[1]), 20),
  ];
}

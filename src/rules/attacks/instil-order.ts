import { type Dice, type Die, d3 } from '../dice.ts';
import { rulesBehind } from '../units/effects.ts';
import { type Loss, UNHARMED } from '../units/harm.ts';
import { lossesFrom, type ModelGroup } from '../units/model-groups.ts';
import { type MoraleCheck, rollMorale, rollTest } from '../units/morale.ts';
import type { Battlefield, Troop } from '../units/troop.ts';
import { effectsOfModel, effectsOfTroop } from '../units/troop-rules.ts';
import { PLAIN_ATTACK } from './attack.ts';
import { struckIn } from './troop-target.ts';
import { hurt, resist } from './wounds.ts';

const PUNISHMENT = { ...PLAIN_ATTACK, rules: { ignoresCover: true, ignoresShrouded: true } };

function isSpared(troop: Troop, group: ModelGroup): boolean {
  const enforces = effectsOfModel(troop, group).instilsOrder === true;
  return enforces || group.unit.role === 'character' || /medicae/i.test(group.kind.name);
}

/** Wounds at AP -, on the rank and file first. With nobody to suffer them, or no saves on the card, none are rolled. */
function punish(dice: Dice, troop: Troop, turn: number, wounds: number): { saves: Die[]; losses: Loss[] } {
  const struck = struckIn(troop, 0, { turn });
  if (!struck.ok) return { saves: [], losses: [] };
  const { target, falling } = struck.value;
  const liable = falling.flatMap((group) => Array<boolean>(group.left ?? 0).fill(!isSpared(troop, group)));
  const models = target.models.filter((_, place) => liable[place]);
  const saves: Die[] = [];
  let harm = UNHARMED;
  for (let wound = 0; wound < wounds; wound++) {
    const victim = models[harm.slain];
    if (!victim) break;
    const resisted = resist(dice, { ...PUNISHMENT, target }, victim, [{ pierces: false, kills: false }]);
    saves.push(...resisted.saves.flatMap(({ rolls, rerolls }) => [...rolls, ...rerolls]));
    harm = hurt(models, harm, resisted.failed.length, false);
  }
  const punished = falling.filter((group) => !isSpared(troop, group));
  return { saves, losses: lossesFrom(punished, harm) };
}

/** A Morale check, which a unit with Instil Order always takes again if it would fall back, for D3 wounds. */
export function rollMoraleCheck(dice: Dice, troop: Troop, field: Battlefield, margin = 0): MoraleCheck {
  const first = rollMorale(dice, troop, field, margin);
  const rules = effectsOfTroop(troop);
  if (!first.breaks || !rules.instilsOrder || first.test.by !== 'dice') return first;
  const { passed, rolls } = rollTest(dice, first.test);
  const die = dice.roll(6);
  const { saves, losses } = punish(dice, troop, field.turn, d3(die));
  const changedBy = [...first.test.changedBy, ...rulesBehind(rules, ['instilsOrder'])];
  const test = { ...first.test, passed, changedBy, rolls: [...first.test.rolls, ...rolls, ...saves] };
  return { test, breaks: !passed, crumbling: { die, losses } };
}

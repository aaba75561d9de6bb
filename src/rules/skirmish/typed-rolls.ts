import { type PlainDice, rollPlain } from '../attacks/plain-dice.ts';
import { rollTyped, type TypedAttack } from '../attacks/typed.ts';
import { readTypeLine } from '../attacks/weapon-rules.ts';
import type { Dice } from '../dice.ts';
import { ok } from '../result.ts';
import { conditionsOf } from './aim.ts';
import type { Battle, KeyHolder } from './battle.ts';
import type { SkirmishDecision } from './refusal.ts';

export function declareTyped(
  { mission }: Battle,
  { side }: KeyHolder,
  typed: TypedAttack,
  dice: Dice,
): SkirmishDecision {
  const roll = rollTyped(dice, typed, conditionsOf(mission));
  const ordnance = mission.turn > 0 && readTypeLine(typed.rules).rules.ordnance === true;
  return roll.ok
    ? ok([{ type: 'attackTyped', side, melee: typed.against !== null, ordnance, roll: roll.value }])
    : roll;
}

export function declareDice(
  game: Battle,
  { side }: KeyHolder,
  plain: PlainDice,
  labelled: boolean,
  dice: Dice,
): SkirmishDecision {
  const roll = rollPlain(dice, plain);
  return roll.ok ? ok([{ type: 'diceRolled', side, label: labelled ? game.step + 1 : null, roll: roll.value }]) : roll;
}

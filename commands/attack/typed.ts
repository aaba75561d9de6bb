import { type CommandCall, privately, type Reply } from '../../src/discord/command.ts';
import { typedAttackMessage, typedPreviewMessage } from '../../src/messages/attacks/typed.ts';
import { previewAttack } from '../../src/rules/attacks/preview.ts';
import { type TypedAttack, typedAttack } from '../../src/rules/attacks/typed.ts';
import { surroundingsOf } from '../../src/rules/damage/ship-state.ts';
import { conditionsOf } from '../../src/rules/skirmish/aim.ts';
import { peek, refused, rollLoose, send } from '../play.ts';
import { isRecorded, rollRecorded } from '../recorded.ts';

function typedIn({ options }: CommandCall): TypedAttack {
  const number = (name: string): number => options.integer(name) ?? 0;
  return {
    count: number('count'),
    skill: number('skill'),
    strength: number('strength'),
    toughness: number('toughness'),
    ap: options.integer('ap'),
    save: options.integer('save'),
    invulnerable: options.integer('invulnerable'),
    against: options.integer('against'),
    rules: options.text('rules') ?? '',
    wounds: options.integer('wounds'),
  };
}

export function rollTypedAttack(call: CommandCall): Reply | Promise<Reply> {
  const [typed, dice, mission] = [typedIn(call), call.options.text('dice'), peek(call)?.view.mission ?? null];
  const conditions = conditionsOf(mission);
  const attack = typedAttack(typed, conditions);
  if (!attack.ok) return refused(call, attack.refusal);
  const inDoubt = mission !== null && surroundingsOf(mission).vented && !attack.value.conditions.coldVoid;
  if (call.options.flag('preview')) return privately(typedPreviewMessage(typed, previewAttack(attack.value), inDoubt));
  if (!isRecorded(call)) {
    const rolled = send(call, { type: 'rollAttack', typed, conditions, dice });
    return rollLoose(call, rolled, (roll) => typedAttackMessage(typed, roll, inDoubt, false));
  }
  return rollRecorded(call, { type: 'typeAttack', typed, dice }, 'attackTyped', (made) =>
    typedAttackMessage(typed, made.roll, inDoubt, made.ordnance),
  );
}

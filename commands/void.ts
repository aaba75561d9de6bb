import { type Command, type CommandCall, publicly, type Reply } from '../src/discord/command.ts';
import { blastMessage, jumpMessage, weaponMessage } from '../src/messages/damage/void.ts';
import type { Message } from '../src/messages/message.ts';
import { coldVoidGains, MOST_MODELS, type StrengthTests, type Tests } from '../src/rules/attacks/void.ts';
import { surroundingsAt } from './damage/hits.ts';
import { define, flag, integer, required, sub } from './definition.ts';
import { diceOption } from './options.ts';
import { rollLoose, send } from './play.ts';
import { isRecorded, rollRecorded } from './recorded.ts';

const MODELS = [1, MOST_MODELS] as const;
const STRENGTHS = [1, 20] as const;

const definition = define('void', 'Cold Void and the outer hull', [
  sub('blast', 'Strength tests for the survivors of a blast on the outer hull', [
    required(integer('models', 'Survivors under the blast', MODELS)),
    required(integer('strength', 'The models’ own Strength', STRENGTHS)),
    flag('packs', 'Jump or jet packs: re-roll failures'),
    diceOption('one a model, then any re-rolls'),
  ]),
  sub('jump', 'Tests for lighting jump or jet packs on the outer hull', [
    required(integer('models', 'Models that light their packs', MODELS)),
    diceOption('one a model'),
  ]),
  sub('weapon', 'What Cold Void adds to an attack', [
    required(integer('strength', 'The attack’s Strength', STRENGTHS)),
    flag('blast', 'The attack is a Blast'),
    flag('heavy', 'The target has the Heavy sub-type'),
    integer('save', 'The target’s best armour or cover save: 3 for 3+', [2, 6]),
  ]),
]);

function blast(call: CommandCall): Promise<Reply> {
  const { options } = call;
  const order = {
    models: options.integer('models') ?? 0,
    strength: options.integer('strength') ?? 0,
    packs: options.flag('packs') ?? false,
    dice: options.text('dice'),
  };
  const word = (tests: StrengthTests): Message => blastMessage(tests, surroundingsAt(call));
  return isRecorded(call)
    ? rollRecorded(call, { type: 'testBlast', ...order }, 'blastTested', ({ tests }) => word(tests))
    : rollLoose(call, send(call, { type: 'rollBlast', ...order }), word);
}

function jump(call: CommandCall): Promise<Reply> {
  const order = { models: call.options.integer('models') ?? 0, dice: call.options.text('dice') };
  const word = (tests: Tests): Message => jumpMessage(tests, surroundingsAt(call));
  return isRecorded(call)
    ? rollRecorded(call, { type: 'testJump', ...order }, 'jumpTested', ({ tests }) => word(tests))
    : rollLoose(call, send(call, { type: 'rollJump', ...order }), word);
}

function weapon(call: CommandCall): Reply {
  const gains = coldVoidGains({
    strength: call.options.integer('strength') ?? 0,
    blast: call.options.flag('blast') ?? false,
    heavy: call.options.flag('heavy') ?? false,
    save: call.options.integer('save'),
  });
  return publicly(weaponMessage(gains, surroundingsAt(call)));
}

export const voidCommand = { definition, run: { blast, jump, weapon } } satisfies Command;

import type { SlashCommandIntegerOption } from '@discordjs/builders';
import { type Command, type CommandCall, publicly, type Reply, refusal } from '../src/discord/command.ts';
import type { Message } from '../src/messages/message.ts';
import { facesRefusal } from '../src/messages/text.ts';
import { blastMessage, jumpMessage, weaponMessage } from '../src/messages/void.ts';
import { type Dice, withFaces } from '../src/rules/dice.ts';
import { ok } from '../src/rules/result.ts';
import { coldVoidGains, MOST_MODELS, packTests, strengthTests } from '../src/rules/void.ts';
import { conditionsAt } from './referee/find.ts';
import { diceOption, slash } from './referee/options.ts';

function modelsOption(option: SlashCommandIntegerOption): SlashCommandIntegerOption {
  return option.setName('models').setRequired(true).setMinValue(1).setMaxValue(MOST_MODELS);
}

function strengthOption(option: SlashCommandIntegerOption): SlashCommandIntegerOption {
  return option.setName('strength').setRequired(true).setMinValue(1).setMaxValue(20);
}

const definition = slash('void', 'Cold Void and the outer hull')
  .addSubcommand((blast) =>
    blast
      .setName('blast')
      .setDescription('Strength tests for the survivors of a blast on the outer hull')
      .addIntegerOption((option) => modelsOption(option).setDescription('Survivors under the blast'))
      .addIntegerOption((option) => strengthOption(option).setDescription('The models’ own Strength'))
      .addBooleanOption((option) => option.setName('packs').setDescription('Jump or jet packs: re-roll failures'))
      .addStringOption(diceOption('one a model, then any re-rolls')),
  )
  .addSubcommand((jump) =>
    jump
      .setName('jump')
      .setDescription('Tests for lighting jump or jet packs on the outer hull')
      .addIntegerOption((option) => modelsOption(option).setDescription('Models that light their packs'))
      .addStringOption(diceOption('one a model')),
  )
  .addSubcommand((weapon) =>
    weapon
      .setName('weapon')
      .setDescription('What Cold Void adds to an attack')
      .addIntegerOption((option) => strengthOption(option).setDescription('The attack’s Strength'))
      .addBooleanOption((option) => option.setName('blast').setDescription('The attack is a Blast'))
      .addBooleanOption((option) => option.setName('heavy').setDescription('The target has the Heavy sub-type'))
      .addIntegerOption((option) =>
        option
          .setName('save')
          .setDescription('The target’s best armour or cover save: 3 for 3+')
          .setMinValue(2)
          .setMaxValue(6),
      ),
  )
  .toJSON();

function rolled(call: CommandCall, roll: (dice: Dice) => Message): Reply {
  const result = withFaces<Message, never>(call.chance, call.options.getString('dice'), 6, (dice) => ok(roll(dice)));
  return result.ok ? publicly(result.value) : refusal(facesRefusal(result.refusal));
}

function blast(call: CommandCall): Reply {
  const models = call.options.getInteger('models', true);
  const strength = call.options.getInteger('strength', true);
  const packs = call.options.getBoolean('packs') ?? false;
  return rolled(call, (dice) => blastMessage(strengthTests(dice, models, strength, packs), conditionsAt(call)));
}

function jump(call: CommandCall): Reply {
  const models = call.options.getInteger('models', true);
  return rolled(call, (dice) => jumpMessage(packTests(dice, models), conditionsAt(call)));
}

function weapon(call: CommandCall): Reply {
  const gains = coldVoidGains({
    strength: call.options.getInteger('strength', true),
    blast: call.options.getBoolean('blast') ?? false,
    heavy: call.options.getBoolean('heavy') ?? false,
    save: call.options.getInteger('save'),
  });
  return publicly(weaponMessage(gains, conditionsAt(call)));
}

export const voidCommand = { definition, run: { blast, jump, weapon } } satisfies Command;

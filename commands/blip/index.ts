import type { SlashCommandStringOption } from '@discordjs/builders';
import type { Command } from '../../src/discord/command.ts';
import { SIDE_NAMES } from '../../src/messages/terms.ts';
import { choice, slash, sub } from '../referee/options.ts';
import { CHARACTER_CONTROLS, complete, join, leave, slain } from './characters.ts';
import { COUNTER_CONTROLS, onBlips } from './counters.ts';
import { DRAFT_CONTROLS } from './draft.ts';
import { board, KEY_CONTROLS, list, lock, lookup } from './key.ts';
import { MUSTER_CONTROLS, muster } from './muster.ts';
import { NOTE_CONTROLS, verify } from './notes.ts';
import { SHORTCUT_CONTROLS } from './shortcuts.ts';

function numbers(option: SlashCommandStringOption): SlashCommandStringOption {
  return option
    .setName('numbers')
    .setDescription('Your blips, such as 3, or 1 4 6, or 2-5')
    .setRequired(true)
    .setMaxLength(1000);
}

function named(name: string, description: string): (option: SlashCommandStringOption) => SlashCommandStringOption {
  return (option) =>
    option.setName(name).setDescription(description).setRequired(true).setAutocomplete(true).setMaxLength(100);
}

const character = named('character', 'One of your characters');

const definition = slash('blip', 'Enemy Unknown: numbered counters that keep your units secret', 'servers and DMs')
  .addSubcommand(
    sub('muster', 'Read your army into a private draft; with no options, by a form', (command) =>
      command
        .addAttachmentOption((option) =>
          option.setName('file').setDescription('A list from BattleScribe or New Recruit: .rosz, .ros, .json or .txt'),
        )
        .addStringOption((option) =>
          option.setName('list').setDescription('Units split by ; such as: Praetor (IC); 2x Tactical Squad'),
        ),
    ),
  )
  .addSubcommand(sub('lock', 'Deal the numbers, get your key by DM, and post the count and the seal'))
  .addSubcommand(sub('list', 'See your key privately, and get it again by DM'))
  .addSubcommand(
    sub('lookup', 'Ask privately about one blip', (command) =>
      command
        .addIntegerOption((option) => option.setName('number').setDescription('The blip’s number').setRequired(true))
        .addStringOption(choice('side', 'Whose; your own unless you choose', SIDE_NAMES)),
    ),
  )
  .addSubcommand(sub('reveal', 'Show the table what your blips hold', (command) => command.addStringOption(numbers)))
  .addSubcommand(
    sub('hide', 'Turn units that are out of sight back into blips', (command) => command.addStringOption(numbers)),
  )
  .addSubcommand(sub('destroy', 'Record your blips as destroyed', (command) => command.addStringOption(numbers)))
  .addSubcommand(
    sub('slain', 'A character dies inside a unit that lives', (command) => command.addStringOption(character)),
  )
  .addSubcommand(
    sub('escape', 'In Salvation, record blips that leave the table', (command) => command.addStringOption(numbers)),
  )
  .addSubcommand(
    sub('join', 'Put a character in a unit, before the lock or after it', (command) =>
      command.addStringOption(character).addStringOption(named('unit', 'The unit to join, by name or blip number')),
    ),
  )
  .addSubcommand(sub('leave', 'Take a character out of a unit', (command) => command.addStringOption(character)))
  .addSubcommand(sub('board', 'Show both sides’ counters as the table sees them'))
  .addSubcommand(sub('verify', 'Get your sealed notes privately, to publish when the game is over'));

export const blip = {
  definition: definition.toJSON(),
  run: {
    ...{ muster, lock, list, lookup, slain, join, leave, board, verify },
    ...{ reveal: onBlips('reveal'), hide: onBlips('hide'), destroy: onBlips('destroy'), escape: onBlips('escape') },
  },
  controls: [
    ...MUSTER_CONTROLS,
    ...DRAFT_CONTROLS,
    ...KEY_CONTROLS,
    ...COUNTER_CONTROLS,
    ...CHARACTER_CONTROLS,
    ...NOTE_CONTROLS,
    ...SHORTCUT_CONTROLS,
  ],
  complete,
} satisfies Command;

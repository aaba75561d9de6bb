import type { Command } from '../../src/discord/command.ts';
import { STYLE_NAMES } from '../../src/messages/deck/plan.ts';
import { choice, slash, sub } from '../referee/options.ts';
import { complete, door, STATE_CONTROLS, vent } from './doors.ts';
import { clear, exportText, generate, importText, PLAN_CONTROLS, show } from './plan.ts';

const definition = slash('deck', 'A plan of the table, with its doors and its vacuum')
  .addSubcommand(
    sub('generate', 'Draw a plan to build on the table', (command) =>
      command
        .addIntegerOption((option) =>
          option
            .setName('seed')
            .setDescription('The same seed gives the same plan')
            .setMinValue(0)
            .setMaxValue(2 ** 32 - 1),
        )
        .addStringOption(choice('style', 'What kind of deck', STYLE_NAMES))
        .addStringOption(
          choice('size', 'The table; 48" square unless you choose', {
            '48x48': '48" square',
            '36x36': '36" square',
            '48x72': '48" by 72"',
          }),
        )
        .addIntegerOption((option) =>
          option
            .setName('walls')
            .setDescription('The most wall that you own, in 2" squares: a long wall is two')
            .setMinValue(0)
            .setMaxValue(9999),
        )
        .addIntegerOption((option) =>
          option.setName('doors').setDescription('The most doors that you own').setMinValue(0).setMaxValue(9999),
        ),
    ),
  )
  .addSubcommand(
    sub('import', 'Use your own plan, from a text file or a form', (command) =>
      command.addAttachmentOption((option) => option.setName('file').setDescription('Text such as /deck export gives')),
    ),
  )
  .addSubcommand(sub('export', 'Get the plan as text that you can edit'))
  .addSubcommand(sub('show', 'See the plan, with menus for its doors'))
  .addSubcommand(
    sub('door', 'Open, shut or destroy a door', (command) =>
      command
        .addStringOption((option) =>
          option
            .setName('door')
            .setDescription('Its number, or several')
            .setRequired(true)
            .setAutocomplete(true)
            .setMaxLength(100),
        )
        .addStringOption(
          choice('state', 'What it is now', { open: 'open', shut: 'shut', destroyed: 'destroyed' }, true),
        ),
    ),
  )
  .addSubcommand(
    sub('vent', 'Vent an area by hand', (command) =>
      command.addStringOption((option) =>
        option
          .setName('area')
          .setDescription('Its name on the plan')
          .setRequired(true)
          .setAutocomplete(true)
          .setMaxLength(100),
      ),
    ),
  )
  .addSubcommand(sub('clear', 'Play on without a plan'));

export const deck = {
  definition: definition.toJSON(),
  run: { generate, import: importText, export: exportText, show, door, vent, clear },
  controls: [...PLAN_CONTROLS, ...STATE_CONTROLS],
  complete,
} satisfies Command;

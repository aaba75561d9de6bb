import type { Command } from '../../src/discord/command.ts';
import { GOAL_NAMES, MISSION_NAMES, SIDE_NAMES } from '../../src/messages/terms.ts';
import { MAX_DOORS } from '../../src/rules/mission.ts';
import { MISSION_TYPES } from '../../src/rules/missions.ts';
import { choice, diceOption, opponentOption, slash, startingSide, sub } from '../referee/options.ts';
import { conditions, objective, PLAY_CONTROLS, turn } from './play.ts';
import { SCORE_CONTROLS, score } from './score.ts';
import { brief, SETUP_CONTROLS, setup, start } from './setup.ts';

const TYPES = Object.fromEntries(MISSION_TYPES.map((type) => [type, MISSION_NAMES[type]]));

const definition = slash('mission', 'Referee one mission, from deployment to the score')
  .addSubcommand(
    sub('start', 'Start a one-off mission in this channel', (command) =>
      command
        .addStringOption(choice('type', 'Which mission', TYPES, true))
        .addStringOption(choice('goal', 'For Wrecking; rolled unless you choose', GOAL_NAMES))
        .addUserOption(opponentOption)
        .addStringOption(startingSide)
        .addStringOption(choice('lead', 'For Salvation: who counts as ahead on Boarding Points', SIDE_NAMES)),
    ),
  )
  .addSubcommand(sub('brief', 'The deployment diagram, the special rules and how to win'))
  .addSubcommand(
    sub('setup', 'Roll the number of objectives, then settle deployment and the first turn', (command) =>
      command.addStringOption(diceOption('one D6 for the objectives')),
    ),
  )
  .addSubcommand(
    sub('turn', 'Start the next turn, with its damage roll if one is due', (command) =>
      command.addStringOption(diceOption('the damage dice, or one for game length')),
    ),
  )
  .addSubcommand(
    sub('objective', 'Record an objective as destroyed, and resolve what follows', (command) =>
      command
        .addIntegerOption((option) => option.setName('number').setDescription('Which objective').setRequired(true))
        .addStringOption(diceOption('each cascade roll, or Strength then AP')),
    ),
  )
  .addSubcommand(
    sub('conditions', 'Show the conditions, or switch them on or off for this mission', (command) =>
      command
        .addBooleanOption((option) => option.setName('damage').setDescription('Catastrophic Damage'))
        .addBooleanOption((option) => option.setName('night').setDescription('Night Fighting'))
        .addBooleanOption((option) => option.setName('coldvoid').setDescription('Cold Void on the whole table'))
        .addBooleanOption((option) => option.setName('hull').setDescription('The battle is on the outer hull'))
        .addIntegerOption((option) =>
          option
            .setName('doors')
            .setDescription('How many working doors a table with no deck plan has')
            .setMinValue(0)
            .setMaxValue(MAX_DOORS),
        ),
    ),
  )
  .addSubcommand(sub('score', 'Add up the Victory Points and offer the result'));

export const mission = {
  definition: definition.toJSON(),
  run: { start, brief, setup, turn, objective, conditions, score },
  controls: [...SETUP_CONTROLS, ...PLAY_CONTROLS, ...SCORE_CONTROLS],
} satisfies Command;

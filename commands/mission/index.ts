import type { Command } from '../../src/discord/command.ts';
import { scoreMessage } from '../../src/messages/mission/score.ts';
import { GOAL_NAMES, MISSION_NAMES, SIDE_NAMES } from '../../src/rules/campaign/terms.ts';
import { MAX_COUNTED_DOORS } from '../../src/rules/mission/mission.ts';
import { MISSION_TYPES } from '../../src/rules/mission/scenario.ts';
import { choice, define, flag, integer, required, sub } from '../definition.ts';
import { diceOption, SEATING_OPTIONS } from '../options.ts';
import { lookOpenly } from '../play.ts';
import { PLAY_CONTROLS, PLAY_HANDLERS } from './play.ts';
import { SCORE_CONTROLS } from './score.ts';
import { SETUP_CONTROLS, SETUP_HANDLERS } from './setup.ts';

const TYPES = Object.fromEntries(MISSION_TYPES.map((type) => [type, MISSION_NAMES[type]]));

const definition = define('mission', 'Referee one mission, from deployment to the score', [
  sub('start', 'Start a one-off mission in this channel', [
    required(choice('type', 'Which mission', TYPES)),
    choice('goal', 'For Wrecking; rolled unless you choose', GOAL_NAMES),
    ...SEATING_OPTIONS,
    choice('lead', 'For Salvation: who counts as ahead on Boarding Points', SIDE_NAMES),
  ]),
  sub('brief', 'The deployment diagram, the special rules and how to win'),
  sub('setup', 'Roll the number of objectives, then settle deployment and the first turn', [
    diceOption('one D6 for the objectives'),
  ]),
  sub('turn', 'Start the next turn, with its damage roll if one is due', [
    diceOption('the damage dice, or one for game length'),
  ]),
  sub('done', 'End your player turn, and tell the opponent what happened in it'),
  sub('objective', 'Record an objective as destroyed, and resolve what follows', [
    required(integer('number', 'Which objective')),
    diceOption('each cascade roll, or Strength then AP'),
  ]),
  sub('conditions', 'Show the conditions, or switch them on or off for this mission', [
    flag('damage', 'Catastrophic Damage'),
    flag('night', 'Night Fighting'),
    flag('coldvoid', 'Cold Void on the whole table'),
    flag('hull', 'The battle is on the outer hull'),
    integer('doors', 'How many working doors a table with no deck plan has', [0, MAX_COUNTED_DOORS]),
  ]),
  sub('score', 'Add up the Victory Points and offer the result'),
]);

export const mission = {
  definition,
  run: { ...SETUP_HANDLERS, ...PLAY_HANDLERS, score: (call) => lookOpenly(call, scoreMessage, 'mission') },
  controls: [...SETUP_CONTROLS, ...PLAY_CONTROLS, ...SCORE_CONTROLS],
} satisfies Command;

import type { Command } from '../../src/discord/command.ts';
import { RULING_WORDS } from '../../src/messages/rulings.ts';
import { SHIP_NAMES, SIDE_NAMES } from '../../src/messages/terms.ts';
import { MAX_NAME } from '../../src/rules/army.ts';
import { RULINGS } from '../../src/rules/rulings.ts';
import { choice, diceOption, opponentOption, slash, startingSide, sub } from '../referee/options.ts';
import { allornothing, CAMPAIGN_CONTROLS, end, result, start, status } from './campaign.ts';
import { FORGET_CONTROLS, forget } from './forget.ts';
import { log, overview, RECORD_CONTROLS, report } from './records.ts';
import { RULING_CONTROLS, rulings } from './rulings.ts';
import { join, leave, SEAT_CONTROLS, seat } from './seats.ts';
import { UNDO_CONTROLS, undo } from './undo.ts';

const definition = slash('hitandrun', 'Run a Hit & Run boarding campaign')
  .addSubcommand(
    sub('start', 'Start a campaign in this channel', (command) =>
      command
        .addStringOption(choice('ship', 'The target: 3, 5 or 7 missions', SHIP_NAMES, true))
        .addUserOption(opponentOption)
        .addStringOption(startingSide)
        .addStringOption((option) =>
          option.setName('name').setDescription('A name for the ship').setMaxLength(MAX_NAME),
        ),
    ),
  )
  .addSubcommand(
    sub('join', 'Take a free seat, or ask to join a team', (command) =>
      command.addStringOption(choice('side', 'The free seat unless you choose', SIDE_NAMES)),
    ),
  )
  .addSubcommand(sub('leave', 'Give up your seat'))
  .addSubcommand(sub('status', 'Bring the panel back: ship, points, mission, turn and effects'))
  .addSubcommand(
    sub('result', 'Report who won this mission, and move on to the next', (command) =>
      command
        .addStringOption(choice('winner', 'Who won', { ...SIDE_NAMES, draw: 'Draw' }, true))
        .addStringOption(diceOption('the next goal, or a roll-off for the lead')),
    ),
  )
  .addSubcommand(sub('allornothing', 'As Attacker, propose one battle on the hull in place of all that is left'))
  .addSubcommand(sub('undo', 'Take back the last public action'))
  .addSubcommand(sub('log', 'Read the public history of this game'))
  .addSubcommand(
    sub('rulings', 'Show or change how this table reads the gaps in the rules', (command) => {
      for (const ruling of RULINGS) {
        command.addStringOption(choice(ruling, RULING_WORDS[ruling].question, RULING_WORDS[ruling].answers));
      }
      return command.addBooleanOption((option) =>
        option.setName('save').setDescription('Organisers: make these the defaults for new games in this server'),
      );
    }),
  )
  .addSubcommand(sub('end', 'Abandon this game, after a confirmation'))
  .addSubcommand(sub('report', 'Get the battle report, as Markdown and as JSON'))
  .addSubcommand(sub('overview', 'List the games in this server that you can see'))
  .addSubcommand(
    sub('seat', 'Organisers: put a player in a seat, in place of whoever has it', (command) =>
      command
        .addStringOption(choice('side', 'Which seat', SIDE_NAMES, true))
        .addUserOption((option) => option.setName('player').setDescription('Who takes it').setRequired(true)),
    ),
  )
  .addSubcommand(sub('forget', 'Unlink yourself from every game and erase your armies, after a confirmation'));

export const hitandrun = {
  definition: definition.toJSON(),
  run: { start, join, leave, status, result, allornothing, undo, log, rulings, end, report, overview, seat, forget },
  controls: [
    ...CAMPAIGN_CONTROLS,
    ...SEAT_CONTROLS,
    ...UNDO_CONTROLS,
    ...RULING_CONTROLS,
    ...RECORD_CONTROLS,
    ...FORGET_CONTROLS,
  ],
} satisfies Command;

import type { Command } from '../../src/discord/command.ts';
import { RULING_WORDS } from '../../src/messages/campaign/rulings.ts';
import { MAX_REMINDER_HOURS } from '../../src/rules/campaign/reminders.ts';
import { RULINGS } from '../../src/rules/campaign/rulings.ts';
import { SHIP_NAMES, SIDE_NAMES } from '../../src/rules/campaign/terms.ts';
import { MAX_NAME } from '../../src/rules/units/army.ts';
import { choice, define, flag, integer, required, sub, text, user } from '../definition.ts';
import { pointingToChart } from '../gravity/pointers.ts';
import { diceOption, SEATING_OPTIONS } from '../options.ts';
import { GO_AHEAD } from '../repeats.ts';
import { TRY_AGAIN } from '../try-again.ts';
import { CAMPAIGN_CONTROLS, CAMPAIGN_HANDLERS } from './campaign.ts';
import { FORGET_CONTROLS, forget } from './forget.ts';
import { RECORD_CONTROLS, RECORD_HANDLERS } from './records.ts';
import { RULING_CONTROLS, rulings } from './rulings.ts';
import { SEAT_CONTROLS, SEAT_HANDLERS } from './seats.ts';
import { SOLO_TAPS, solo } from './solo.ts';
import { UNDO_CONTROLS, undo } from './undo.ts';

const RULING_CHOICES = RULINGS.map((name) => choice(name, RULING_WORDS[name].question, RULING_WORDS[name].answers));

const definition = define('hitandrun', 'Run a Hit & Run boarding campaign', [
  sub('start', 'Start a campaign in this channel', [
    required(choice('ship', 'The target: 3, 5 or 7 missions', SHIP_NAMES)),
    ...SEATING_OPTIONS,
    text('name', 'A name for the ship', MAX_NAME),
    user('player', 'Organisers: who takes your seat and side, while you stay out of the game'),
  ]),
  sub('solo', 'Play against the computer, with everything set up for your first order', [
    choice('ship', 'For a whole campaign; one mission unless you choose', SHIP_NAMES),
    choice('side', 'Your side; the Attacker unless you choose', { ...SIDE_NAMES, random: 'Random' }),
    choice('level', 'How well it plays; the recruit unless you choose', { recruit: 'Recruit', veteran: 'Veteran' }),
  ]),
  sub('join', 'Take a free seat, or ask to join a team', [
    choice('side', 'The free seat unless you choose', SIDE_NAMES),
  ]),
  sub('leave', 'Give up your seat'),
  sub('status', 'Bring the panel back: ship, points, mission, turn and effects'),
  sub('result', 'Report who won this mission, and move on to the next', [
    required(choice('winner', 'Who won', { ...SIDE_NAMES, draw: 'Draw' })),
    diceOption('the next goal, or a roll-off for the lead'),
  ]),
  sub('allornothing', 'As Attacker, propose one battle on the hull in place of all that is left'),
  sub('undo', 'Take back the last public action'),
  sub('log', 'Read the public history of this game'),
  sub('rulings', 'Show or change how this table reads the gaps in the rules', [
    ...RULING_CHOICES,
    flag('save', 'Organisers: make these the defaults for new games in this server'),
  ]),
  sub('reminders', 'Nudge whoever is awaited when the game stands still', [
    required(integer('hours', 'After how many hours; 0 is off', [0, MAX_REMINDER_HOURS])),
  ]),
  sub('end', 'Abandon this game, after a confirmation'),
  sub('report', 'Post the battle report: players, scores, losses and plans, with Markdown and JSON'),
  sub('overview', 'List the games and past results in this server that you can see'),
  sub('seat', 'Organisers: put a player in a seat, in place of whoever has it', [
    required(choice('side', 'Which seat', SIDE_NAMES)),
    required(user('player', 'Who takes it')),
  ]),
  sub('forget', 'Unlink yourself from every game and erase your armies, after a confirmation'),
]);

export const hitandrun = {
  definition,
  run: pointingToChart({
    ...CAMPAIGN_HANDLERS,
    ...SEAT_HANDLERS,
    ...RECORD_HANDLERS,
    undo: (call) => undo(call),
    solo,
    rulings,
    forget,
  }),
  controls: [
    ...CAMPAIGN_CONTROLS,
    ...SOLO_TAPS,
    ...SEAT_CONTROLS,
    ...UNDO_CONTROLS,
    ...RULING_CONTROLS,
    ...RECORD_CONTROLS,
    ...FORGET_CONTROLS,
    GO_AHEAD,
    TRY_AGAIN,
  ],
} satisfies Command;

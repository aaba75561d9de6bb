import type { Command } from '../../src/discord/command.ts';
import { SHIP_NAMES, SIDE_NAMES } from '../../src/rules/campaign/terms.ts';
import { MAX_NAME } from '../../src/rules/units/army.ts';
import { choice, define, required, sub, text } from '../definition.ts';
import { CORRECTION_CONTROLS } from './corrections.ts';
import { PLAYER_CONTROLS, PLAYER_HANDLERS } from './players.ts';
import { ROUND_CONTROLS, showPairings } from './rounds.ts';
import { TOOL_CONTROLS } from './tools.ts';

const definition = define('event', 'Run a club event: two teams, many tables and one ship', [
  sub('start', 'Open an event in this channel, with its sign-up post', [
    required(choice('ship', 'The target: 3, 5 or 7 rounds', SHIP_NAMES)),
    text('name', 'A name for the ship', MAX_NAME),
  ]),
  sub('join', 'Sign up for the next round, or change team', [
    choice('side', 'The team that is short unless you choose', { ...SIDE_NAMES, random: 'Either team' }),
  ]),
  sub('leave', 'Drop out of later rounds'),
  sub('round', 'Hosts: see the next pairings and call the round, or end the event'),
  sub('status', 'Bring the event’s post back, with the standings, the report and a host’s tools'),
  sub('table', 'Go to your table, or open it here if it has no thread'),
]);

export const event = {
  definition,
  run: { ...PLAYER_HANDLERS, round: showPairings },
  controls: [...PLAYER_CONTROLS, ...CORRECTION_CONTROLS, ...ROUND_CONTROLS, ...TOOL_CONTROLS],
} satisfies Command;

import { type Command, type CommandCall, publicly, type Reply } from '../../src/discord/command.ts';
import { oddsMessage, tableMessage } from '../../src/messages/damage/odds.ts';
import { firstDamageTerms } from '../../src/rules/campaign/campaign.ts';
import type { DamageTerms } from '../../src/rules/damage/table.ts';
import { afterThisTurn } from '../../src/rules/mission/mission.ts';
import { turnToRoll } from '../../src/rules/mission/turns.ts';
import { define, flag, sub } from '../definition.ts';
import { diceOption } from '../options.ts';
import { peek } from '../play.ts';
import { FOLLOW_UP_CONTROLS } from './follow-ups.ts';
import { HITS_SUBCOMMAND, hits } from './hits.ts';
import { HITS_CONTROLS } from './hits-form.ts';
import { ROLL_CONTROLS, roll } from './roll.ts';
import { TEMPLATE_CONTROLS } from './templates.ts';

const ordnance = flag('ordnance', 'Ordnance was fired last turn: +1. Left out, the panel’s toggle decides');

const definition = define('damage', 'Catastrophic Damage', [
  sub('roll', 'Start the next turn and roll on the Catastrophic Damage table', [
    ordnance,
    diceOption('the damage dice, then any follow-ups'),
  ]),
  sub('odds', 'The chance of each result, with the modifiers in force', [ordnance]),
  sub('table', 'The Catastrophic Damage table, as this game reads it'),
  HITS_SUBCOMMAND,
]);

/** The terms of the next roll, in the game here or else in a new one. */
function nextRoll(call: CommandCall): { terms: DamageTerms; turn: number | null } {
  const [views, fired] = [peek(call), call.options.flag('ordnance')];
  if (!views) return { terms: firstDamageTerms(call.referee.rulingsIn(call.at.place), fired), turn: null };
  const { mission } = views.view;
  return { terms: views.damageTerms(fired), turn: afterThisTurn(mission) === 'score' ? null : turnToRoll(mission) };
}

function odds(call: CommandCall): Reply {
  const { terms, turn } = nextRoll(call);
  return publicly(oddsMessage(terms, turn));
}

export const damage = {
  definition,
  run: { roll, odds, table: (call) => publicly(tableMessage(nextRoll(call).terms)), hits },
  controls: [...ROLL_CONTROLS, ...FOLLOW_UP_CONTROLS, ...HITS_CONTROLS, ...TEMPLATE_CONTROLS],
} satisfies Command;

// A player's way to put right their own result in a round that is closed.

import { type Answer, type Call, on } from '../../src/discord/command.ts';
import { EVENT_CONTROLS } from '../../src/messages/club/controls.ts';
import { correctionsMessage, proposalKey, proposalsFor, proposedMessage } from '../../src/messages/club/corrections.ts';
import type { Proposal } from '../../src/rules/club/corrections.ts';
import { lookAtEvent, playInEvent, refusedInEvent, toAsker } from './replies.ts';

function propose(call: Call, { round, table, winner }: Proposal): Answer {
  return playInEvent(call, { type: 'proposeResult', round, table, winner }, ({ views }) =>
    toAsker(call, proposedMessage(views.view.rounds[round - 1]?.tables[table - 1])),
  );
}

export const CORRECTION_CONTROLS = [
  on(EVENT_CONTROLS.corrections, (call) =>
    lookAtEvent(call, ({ view, player }) => toAsker(call, correctionsMessage(view, player))),
  ),
  on(EVENT_CONTROLS.pickCorrection, (call) =>
    lookAtEvent(call, ({ view, player }) => {
      const picked = proposalsFor(view, player).find((each) => proposalKey(each) === call.values[0]);
      return picked ? propose(call, picked) : refusedInEvent({ reason: 'outdated' });
    }),
  ),
  on(EVENT_CONTROLS.agree, propose),
];

// A host's pairings: looking them over, changing them and calling the round.

import { type Answer, type Call, inPlace, on, type Reply } from '../../src/discord/command.ts';
import { EVENT_CONTROLS } from '../../src/messages/club/controls.ts';
import { requestAnswered } from '../../src/messages/club/notices.ts';
import {
  closedMessage,
  pairingsMessage,
  playerMessage,
  unfinishedQuestion,
  WAITING_FOR_OPPONENT,
} from '../../src/messages/club/pairings.ts';
import { clubRefusalWords } from '../../src/messages/club/refusals.ts';
import { prefaced } from '../../src/messages/message.ts';
import type { ClubViews, EventAction } from '../../src/referee/club/actions.ts';
import { findEvent } from '../../src/rules/result.ts';
import { lookAtEvent, playInEvent, refusedInEvent, toAsker } from './replies.ts';

function pairings(call: Call, views: ClubViews, outdated = false): Reply {
  const closing = views.closing();
  if (!closing.ok) return refusedInEvent(closing.refusal);
  const preface = outdated && `**${clubRefusalWords({ reason: 'lineupChanged' })}**`;
  return toAsker(call, prefaced(preface, pairingsMessage(views.view, closing.value)));
}

export function showPairings(call: Call): Answer {
  return lookAtEvent(call, (views) => pairings(call, views));
}

/** An action on pairings that have since changed is answered with the new ones. */
function onPairings(call: Call, action: EventAction, show: Parameters<typeof playInEvent>[2]): Answer {
  return playInEvent(
    call,
    action,
    show,
    ({ cause, views }) => cause.reason === 'lineupChanged' && views && pairings(call, views, true),
  );
}

function rearrange(call: Call, action: EventAction): Answer {
  return onPairings(call, action, ({ views }) => pairings(call, views));
}

function showPlayer(call: Call, views: ClubViews, player: number): Reply {
  const closing = views.closing();
  const content = closing.ok && closing.value.lineup && playerMessage(views.view, closing.value.lineup, player);
  return content ? toAsker(call, content) : pairings(call, views, true);
}

function close(call: Call, views: ClubViews, round: number, seen: string, sure: boolean): Answer {
  const closing = views.closing();
  const mustAsk = !sure && closing.ok && closing.value.digest === seen && closing.value.unfinished.length > 0;
  if (mustAsk && round === views.view.rounds.length)
    return toAsker(call, unfinishedQuestion(views.view, closing.value));
  return onPairings(call, { type: 'closeRound', round, seen }, (played) =>
    toAsker(call, findEvent(played.events, 'closeAsked') ? WAITING_FOR_OPPONENT : closedMessage(played.views.view)),
  );
}

export const ROUND_CONTROLS = [
  on(EVENT_CONTROLS.pairings, showPairings),
  on(EVENT_CONTROLS.pickPlayer, (call) =>
    lookAtEvent(call, (views) => showPlayer(call, views, Number(call.values[0]))),
  ),
  on(EVENT_CONTROLS.swap, (call, { player }) =>
    rearrange(call, { type: 'swapPlayers', one: player, other: Number(call.values[0]) }),
  ),
  on(EVENT_CONTROLS.share, (call, { player }) =>
    rearrange(call, { type: 'shareSeat', player, table: Number(call.values[0]) }),
  ),
  on(EVENT_CONTROLS.sitOut, (call, { player }) => rearrange(call, { type: 'shareSeat', player, table: null })),
  on(EVENT_CONTROLS.drop, (call, { player }) => rearrange(call, { type: 'dropPlayer', player })),
  on(EVENT_CONTROLS.close, (call, { round, seen, sure }) =>
    lookAtEvent(call, (views) => close(call, views, round, seen, sure === 'yes')),
  ),
  on(EVENT_CONTROLS.answer, (call, { id, answer }) => {
    const accept = answer === 'yes';
    return playInEvent(call, { type: 'answerClose', id, accept }, () =>
      inPlace(requestAnswered(call.actor.userId, accept)),
    );
  }),
];

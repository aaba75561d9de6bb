// What anyone can do in a club event: start it, come and go, find their table and read how it stands.

import {
  type Answer,
  adoptedByEvent,
  type Call,
  type Handlers,
  on,
  privately,
  publicly,
  type Reply,
} from '../../src/discord/command.ts';
import { EVENT_CONTROLS } from '../../src/messages/club/controls.ts';
import { sittingOutMessage } from '../../src/messages/club/friendly.ts';
import { myTableMessage, signedUpMessage, tableOfPlayer, withdrewMessage } from '../../src/messages/club/players.ts';
import { eventPost } from '../../src/messages/club/post.ts';
import { eventReport, standingsMessage } from '../../src/messages/club/report.ts';
import { startAgainstComputer } from '../../src/messages/solo/start.ts';
import type { ClubViews } from '../../src/referee/club/actions.ts';
import { COMPUTER } from '../../src/rules/campaign/levels.ts';
import { SHIPS } from '../../src/rules/campaign/ships.ts';
import { SIDES, type Side } from '../../src/rules/side.ts';
import type { EventView, RoundView } from '../../src/views/club.ts';
import { chosen } from '../options.ts';
import { play } from '../play.ts';
import { lookAtEvent, playInEvent, refusedInEvent, toAsker } from './replies.ts';

/** In the event's own channel the reply becomes its post. Anywhere else it is a private copy. */
function showEvent({ at }: Call, { view }: ClubViews): Reply {
  const round = view.rounds.length;
  const content = view.end ? eventReport(view) : eventPost(view, round);
  if (at.place?.channelId !== view.channelId) return privately(content);
  return adoptedByEvent(view.id, view.end ? { kind: 'eventReport' } : { kind: 'eventPost', round }, content);
}

function join(call: Call, side: Side | null): Answer {
  return playInEvent(call, { type: 'signUp', side, name: call.userName }, ({ views }) =>
    privately(signedUpMessage(views.view, views.player)),
  );
}

function leave(call: Call): Answer {
  return playInEvent(call, { type: 'withdraw' }, ({ views }) => privately(withdrewMessage(views.view, views.player)));
}

function showTable({ at }: Call, { view, player }: ClubViews): Reply {
  const table = tableOfPlayer(view, player);
  if (table) return privately(myTableMessage(view, table, at.place?.channelId));
  if (view.end) return refusedInEvent({ reason: 'eventOver' });
  return roundSatOut(view, player)
    ? privately(sittingOutMessage(view, at.place?.channelId))
    : refusedInEvent({ reason: 'noTable' });
}

function roundSatOut({ rounds, end }: EventView, player: number | null): RoundView | null {
  const round = rounds.at(-1);
  return !end && round?.sittingOut.some(({ id }) => id === player) ? round : null;
}

/** It is an ordinary game of the round's mission, of which the event knows nothing. */
function playFriendly(call: Call, { view, player }: ClubViews): Answer {
  const round = roundSatOut(view, player);
  const type = round?.mission.scenario.type;
  if (!round || !type || type === 'free') return refusedInEvent({ reason: 'outdated' });
  const mission = { type, goal: round.mission.scenario.goal, lead: round.mission.lead ?? null };
  const side = SIDES.find((each) => view.teams[each].some(({ id }) => id === player)) ?? null;
  return play(call, { type: 'startMission', mission, side, opponent: COMPUTER }, ({ views }) =>
    publicly(startAgainstComputer(views.view)),
  );
}

function fetchTable(call: Call, move: boolean): Answer {
  return playInEvent(
    call,
    { type: 'fetchTable', move },
    ({ views }) => showTable(call, views),
    ({ cause, views }) => cause.reason === 'sittingOut' && views && showTable(call, views),
  );
}

export const PLAYER_HANDLERS: Handlers = {
  start(call) {
    const ship = chosen(call, 'ship', SHIPS) ?? 'frigate';
    const name = call.options.text('name') ?? '';
    return playInEvent(call, { type: 'startEvent', ship, name }, ({ views }) => showEvent(call, views));
  },
  join: (call) => join(call, chosen(call, 'side', SIDES)),
  leave,
  status: (call) => lookAtEvent(call, (views) => showEvent(call, views)),
  table: (call) => fetchTable(call, false),
};

export const PLAYER_CONTROLS = [
  on(EVENT_CONTROLS.join, (call, { side }) => join(call, side === 'either' ? null : side)),
  on(EVENT_CONTROLS.leave, leave),
  on(EVENT_CONTROLS.myTable, (call) => lookAtEvent(call, (views) => showTable(call, views))),
  on(EVENT_CONTROLS.friendly, (call) => lookAtEvent(call, (views) => playFriendly(call, views))),
  on(EVENT_CONTROLS.bringTable, (call) => fetchTable(call, true)),
  on(EVENT_CONTROLS.standings, (call, { page }) =>
    lookAtEvent(call, ({ view }) => toAsker(call, standingsMessage(view, page))),
  ),
  on(EVENT_CONTROLS.report, (call) => lookAtEvent(call, ({ view }) => privately(eventReport(view)))),
];

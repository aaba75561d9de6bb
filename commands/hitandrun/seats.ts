import type { Answer, Call, Handlers } from '../../src/discord/command.ts';
import { on, privately, publicly, redraw } from '../../src/discord/command.ts';
import { teamPanel } from '../../src/messages/blips/own/team.ts';
import {
  leftMessage,
  removedMessage,
  seatAnswered,
  seatedMessage,
  teamRequestMessage,
} from '../../src/messages/campaign/seats.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { findEvent } from '../../src/rules/result.ts';
import { SIDES } from '../../src/rules/side.ts';
import { chosen } from '../options.ts';
import { look, play, refused } from '../play.ts';

function sit(call: Call, action: BoardingAction, userId: string): Answer {
  return play(call, action, ({ views, events }) => {
    const request = findEvent(events, 'seatRequested')?.request;
    if (request?.kind === 'team') return publicly(teamRequestMessage(views.view, userId, request));
    const side = findEvent(events, 'seatTaken')?.side ?? 'attacker';
    const outgoing = request && views.userOf(request.outgoing);
    const handover = request && outgoing ? { request, outgoing } : null;
    const byOrganiser = action.type === 'reseat' ? call.actor.userId : null;
    return publicly(seatedMessage(views.view, { userId, side, byOrganiser, handover }));
  });
}

export const SEAT_HANDLERS: Handlers = {
  join: (call) => sit(call, { type: 'join', side: chosen(call, 'side', SIDES) }, call.actor.userId),
  leave: (call) =>
    play(call, { type: 'leave' }, ({ views, events }) =>
      publicly(leftMessage(views.view, call.actor.userId, findEvent(events, 'seatLeft')?.side ?? 'attacker')),
    ),
  seat(call) {
    const { id: userId = '', bot = true } = call.options.user('player') ?? {};
    if (bot) return refused(call, { reason: call.actor.organiser ? 'notAnOpponent' : 'notOrganiser' });
    return sit(call, { type: 'reseat', side: chosen(call, 'side', SIDES) ?? 'attacker', userId }, userId);
  },
};

export const SEAT_CONTROLS = [
  // This button offered a free seat, not a place on a team.
  on(CONTROLS.join, (call, { side }) => sit(call, { type: 'join', side, ifFree: true }, call.actor.userId)),
  on(CONTROLS.team, (call) =>
    look(call, (views) => {
      const own = views.own();
      return own ? privately(teamPanel(own, views.team())) : refused(call, { reason: 'notSeated' }, views);
    }),
  ),
  on(CONTROLS.removeMate, (call, { player }) =>
    play(call, { type: 'removeTeamMate', player }, ({ views }) =>
      publicly(removedMessage(views.view, views.userOf(player), call.actor.userId, views.side ?? 'attacker')),
    ),
  ),
  on(CONTROLS.seat, (call, { answer, ...request }) =>
    play(call, { type: 'answerSeatRequest', request, accept: answer === 'yes' }, ({ views }) =>
      redraw(call, seatAnswered(views.view, views.userOf(request.player), request, answer === 'yes')),
    ),
  ),
];

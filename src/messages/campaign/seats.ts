import type { SeatRequest } from '../../rules/campaign/seats.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Side } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS } from '../controls.ts';
import { type Block, type Message, message, row } from '../message.ts';
import { blipsButton, joinRow, statusButton, teamButton } from '../next-moves.ts';
import { lines, listOf, mention, small } from '../text.ts';
import { DM_NOTICE } from './campaign.ts';
import { answerRow } from './questions.ts';

function requestRow(view: PublicView, { kind, player, side }: SeatRequest): Block | null {
  return answerRow((answer) => CONTROLS.seat.id({ game: view.id, kind, player, side, answer }), true);
}

export interface Seating {
  readonly userId: string;
  readonly side: Side;
  readonly byOrganiser: string | null;
  readonly handover: { readonly request: SeatRequest; readonly outgoing: string } | null;
}

export function seatedMessage(view: PublicView, { userId, side, byOrganiser, handover }: Seating): Message {
  const content = message(
    side,
    lines(
      `### ${mention(userId)} sits as the ${SIDE_NAMES[side]}`,
      byOrganiser && `Seated by the organiser ${mention(byOrganiser)}.`,
      DM_NOTICE,
    ),
    handover &&
      `${mention(handover.outgoing)}, will you hand over your army and its key? If not, ${mention(userId)} musters again, with a list of their own.`,
    handover && requestRow(view, handover.request),
    row(blipsButton(view.id), statusButton(view.id)),
  );
  return { ...content, pings: [...(byOrganiser ? [userId] : []), ...(handover ? [handover.outgoing] : [])] };
}

export function teamRequestMessage(view: PublicView, userId: string, request: SeatRequest): Message {
  const team = view.seats[request.side];
  const words = lines(
    `### ${mention(userId)} asks to join the ${SIDE_NAMES[request.side]}`,
    `${mention(userId)}: a team shares one army, so ${listOf(team.map(mention))} will see any list that you muster, and its key.`,
    `${team.map(mention).join(', ')}: a team-mate sees your army and your key. Do you accept?`,
  );
  return { ...message(request.side, words, requestRow(view, request)), pings: team };
}

export function seatAnswered(
  view: PublicView,
  userId: string | null,
  { kind, side }: Pick<SeatRequest, 'kind' | 'side'>,
  accepted: boolean,
): Message {
  const who = userId === null ? 'The newcomer' : mention(userId);
  const shared = accepted && view.seats[side].length > 1;
  const outcomes = {
    team: accepted ? `${who} joins the ${SIDE_NAMES[side]}’s team` : `${who} stays a spectator`,
    handover: `${who} sits as the ${SIDE_NAMES[side]}, ${accepted ? 'with the army handed over' : 'and musters again'}`,
  };
  return message(
    side,
    lines(
      `### ${outcomes[kind]}`,
      shared && `${listOf(view.seats[side].map(mention))} share one army and its key.`,
      accepted &&
        kind === 'handover' &&
        small('If they have mustered an army of their own, they keep it, and get only the key.'),
      accepted && small('Any key goes to them by DM. With DMs closed, **My blips** shows it.'),
    ),
    row(blipsButton(view.id), shared && teamButton(view.id), statusButton(view.id)),
  );
}

export function leftMessage(view: PublicView, userId: string, side: Side): Message {
  const kept =
    view.seats[side].length === 0 && small('Their army waits for them. Nobody else gets it without their consent.');
  return message('neutral', lines(`### ${mention(userId)} leaves the ${SIDE_NAMES[side]}’s seat`, kept), joinRow(view));
}

export function removedMessage(view: PublicView, userId: string | null, by: string, side: Side): Message {
  const words = lines(
    `### ${userId ? mention(userId) : 'A player'} is off the ${SIDE_NAMES[side]}’s team`,
    `Removed by ${mention(by)}. They see no more of its army or its keys.`,
  );
  return { ...message(side, words, row(statusButton(view.id))), pings: userId ? [userId] : [] };
}

import type { Proposal } from '../../rules/campaign/question.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { clip } from '../../rules/names.ts';
import { findEvent } from '../../rules/result.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { LoggedMove, PublicEvent } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS } from '../controls.ts';
import type { Button } from '../message.ts';
import { button, type Message, message, prefaced } from '../message.ts';
import { nextMoves } from '../next-moves.ts';
import { pageAt, pageNote, pager, paginate } from '../pages.ts';
import { capital, lines, mention, small } from '../text.ts';
import { eventsWords } from './events.ts';
import { bareTitle, missionTitle, pointsWords, title, turnTitle } from './panel.ts';
import { proposalWords } from './questions.ts';
import { againstTheCount, sheetLines, totalsWords } from './victory.ts';

function sentences({ entries, sheet }: LoggedMove): string {
  // A result comes first in its move, and its figures belong before the next mission.
  const [result, ...rest] = entries;
  if (sheet && result?.type === 'resultReported') {
    const figures = againstTheCount(sheet, result.winner) ?? (sheet.counted && totalsWords(sheet));
    return [eventsWords([result]), figures && `${capital(figures)}.`, eventsWords(rest)].filter(Boolean).join(' ');
  }
  return [eventsWords(entries), ...(sheet ? sheetLines(sheet).map((line) => `${line}.`) : [])].join(' ');
}

function sideOf(entry: PublicEvent): Side | null {
  if (entry.type === 'consentAsked') return entry.question.side;
  return 'side' in entry ? entry.side : null;
}

/** `alone` are the sides that only one person has played, whose name says who as well as a mention does. */
function signed(move: LoggedMove, alone: readonly Side[]): string {
  const { side, userId, byOrganiser, entries } = move;
  const words = sentences(move);
  if (byOrganiser) return `${words} By ${userId ? `the organiser ${mention(userId)}` : 'an organiser'}.`;
  const who = userId ? mention(userId) : side && SIDE_NAMES[side];
  if (!who || words.startsWith(who)) return words;
  // The move is the accepter's, but what was done is the asker's.
  const given = findEvent(entries, 'consentGiven');
  if (given && !given.alone && !given.always) return `${words.slice(0, -1)} (${who}).`;
  const ownSide = entries.every((entry) => sideOf(entry) === side);
  const saysSide = side && ownSide && alone.includes(side) && words.replace(/^The /, '').startsWith(SIDE_NAMES[side]);
  return saysSide ? words : `${who}: ${words}`;
}

function logLines(log: readonly LoggedMove[]): string[] {
  const seatings = log.flatMap(({ entries }) => entries.flatMap((entry) => (entry.type === 'seatTaken' ? entry : [])));
  const alone = SIDES.filter((side) => seatings.filter((seating) => seating.side === side).length === 1);
  return log.map(
    (move) => `\`${move.step}\` ${move.undone ? `~~${signed(move, alone)}~~ (undone)` : signed(move, alone)}`,
  );
}

/** Pages are counted back from the latest, so that the first one shown is full. */
export function logMessage(view: PublicView, log: readonly LoggedMove[], wanted = 0): Message {
  const page = pageAt(paginate(logLines(log).reverse(), String), wanted);
  return message(
    'neutral',
    lines('## Log', small(`${title(view)}${pageNote(page)}`), ...page.items.toReversed()),
    pager(page, (index) => CONTROLS.log.id({ game: view.id, page: index }), ['Later', 'Earlier']),
  );
}

function whereNow(view: PublicView): Message {
  const where = lines(`Now: ${missionTitle(view)} · **${turnTitle(view)}**`, pointsWords(view));
  return message('neutral', !view.finish && where, ...nextMoves(view, 'other'));
}

export function undoneMessage(view: PublicView, entries: readonly PublicEvent[], organiser: string | null): Message {
  const by = organiser && `By the organiser ${mention(organiser)}.`;
  return prefaced(lines('## Undone', `> ~~${eventsWords(entries)}~~`, by), whereNow(view));
}

export function undoDeclined(view: PublicView, entries: readonly PublicEvent[]): Message {
  return prefaced(lines('## Not undone', `> ${eventsWords(entries)}`), whereNow(view));
}

/** What came of any other question. */
export function answeredMessage(
  view: PublicView,
  proposal: Proposal,
  heading: 'Accepted' | 'Declined' | 'Withdrawn',
): Message {
  return prefaced(lines(`## ${heading}`, `The request to ${proposalWords(proposal)}.`), whereNow(view));
}

/** For a game that lies under the channel's latest: one that is over, or one that was set aside. */
export function wayBackButton(view: PublicView): Button {
  return view.finish
    ? button(CONTROLS.askUndo.id({ game: view.id, step: view.step }), `Reopen ${bareTitle(view)}`)
    : button(CONTROLS.resume.id({ game: view.id }), `Resume ${bareTitle(view)}`, 'primary');
}

/** Short, since the turn's post has the controls. */
export function infringementAnswered(proposal: Proposal, entries: readonly PublicEvent[]): Message {
  const refused = findEvent(entries, 'consentRefused');
  if (refused)
    return message(
      'neutral',
      `**${refused.withdrawn ? 'Withdrawn' : 'Declined'}:** the request to ${proposalWords(proposal)}.`,
    );
  return message(
    'neutral',
    `**Accepted.** ${clip(eventsWords(entries.filter(({ type }) => type !== 'consentGiven')), 1500)}`,
  );
}

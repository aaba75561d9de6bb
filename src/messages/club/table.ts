// What a club event posts at one of its tables.

import { clip } from '../../rules/names.ts';
import { SIDES } from '../../rules/side.ts';
import type { EventView, TableView } from '../../views/club.ts';
import type { PublicView } from '../../views/public.ts';
import { comingMission } from '../campaign/campaign.ts';
import { winnerWords } from '../campaign/endings.ts';
import { seatWords, title } from '../campaign/panel.ts';
import { CONTROLS, now } from '../controls.ts';
import { button, type Message, message, row } from '../message.ts';
import { dealAgainButton, nextMoves, statusButton } from '../next-moves.ts';
import { lines } from '../text.ts';
import { correctionsButton } from './corrections.ts';
import { barePair, channelUrl } from './words.ts';

const MAX_THREAD_NAME = 100;

/** What a table's thread is known by, whoever is named after it. */
export function threadTitle(round: number, table: number): string {
  return `Round ${round}, table ${table}`;
}

export function threadName(round: number, table: TableView): string {
  return clip(`${threadTitle(round, table.number)}: ${barePair(table)}`, MAX_THREAD_NAME);
}

interface Opening {
  readonly moved: boolean;
  /** One of its players was at a table with blips in an earlier round. */
  readonly dealtBefore: boolean;
}

/** The players' one call to a round. It has no picture, since only a plain message shows in a notification. */
export function tableOpening(event: EventView, view: PublicView, { moved, dealtBefore }: Opening): Message {
  const { finish, mission } = view;
  const pings = SIDES.flatMap((side) => view.seats[side]);
  const heading = lines(`## ${title(view)}`, ...SIDES.map((side) => seatWords(view, side)));
  if (moved || finish || mission.turn > 0) {
    const words = lines(heading, moved && 'This table has moved here, with its game as it stood.');
    return { ...message('neutral', words, row(statusButton(view.id))), pings };
  }
  const results = (['attacker', 'draw', 'defender'] as const).map((winner) =>
    button(CONTROLS.result.id({ ...now(view), winner, faces: '' }), winnerWords(winner)),
  );
  const content = message(
    'neutral',
    lines(
      heading,
      comingMission(view),
      `Play it with me, or just tap the result. It counts towards [the event](${channelUrl(event, event.channelId)}).`,
    ),
    ...nextMoves(view, 'panel', dealtBefore && dealAgainButton(view)),
    row(...results),
  );
  return { ...content, pings };
}

const TABLE_NOTES = {
  countedDrawn: '**The round is closed, and this table counts as drawn.**',
  roundClosed:
    '**This round is closed, so that changes nothing in the event.** The result can still be corrected, by both players or by a host who is not at this table.',
  hostEntered:
    '**A host has entered this table’s result, and theirs is the one that counts.** Ask them if it should change.',
} as const;

export function tableNote(event: number, note: keyof typeof TABLE_NOTES): Message {
  return message('warning', TABLE_NOTES[note], row(note !== 'hostEntered' && correctionsButton(event)));
}

import type { Side } from '../../rules/side.ts';
import { bySide, SIDES } from '../../rules/side.ts';
import type { BlipState } from '../../rules/skirmish/blip.ts';
import { inPlay } from '../../rules/skirmish/blip.ts';
import type { BoardView, Sighted } from '../../views/board.ts';
import type { PublicEvent } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import type { Message } from '../message.ts';
import type { TurnSoFar } from '../mission/turn-post.ts';
import { veiledTurnPost } from '../mission/turn-post.ts';
import { plain } from '../text.ts';

/** Of the turn's post. */
const ROOM = 1500;

const ASIDES: Readonly<Record<BlipState, string>> = {
  hidden: ' · hidden again',
  revealed: '',
  destroyed: ' · destroyed',
  escaped: ' · escaped',
  merged: '',
};

export function sightedLine({ number, state, sighting }: Sighted): string {
  const names = sighting?.units.map(({ name, warlord }) => `${plain(name)}${warlord ? ' (Warlord)' : ''}`).join(' + ');
  return `**${number}** ${names || 'survivors'}${ASIDES[state]}`;
}

/** Each is measured at its longest, so that none is pushed out by what becomes of it. */
const sizeOf = (blip: Sighted): number => sightedLine({ ...blip, state: 'hidden' }).length + 2;

export function fitTurnPost(board: BoardView): boolean {
  const named = SIDES.flatMap((side) => board[side] ?? []).filter((blip) => blip.sighting && inPlay(blip));
  return named.reduce((total, blip) => total + sizeOf(blip), 0) <= ROOM;
}

/** What the turn's post names: those in play, the longest in sight first, and then those that it saw go. */
export function namedInTurn(board: BoardView, happened: readonly PublicEvent[]): BoardView {
  const went = (side: Side, number: number): boolean =>
    happened.some(
      (entry) =>
        (entry.type === 'blipsDestroyed' || entry.type === 'blipsEscaped') &&
        entry.side === side &&
        entry.blips.includes(number),
    );
  const rank = (blip: Sighted): number => (inPlay(blip) ? (blip.sighting?.step ?? 0) : Number.MAX_SAFE_INTEGER);
  let room = ROOM;
  const shown = SIDES.flatMap((side) =>
    (board[side] ?? []).filter((blip) => blip.sighting && (inPlay(blip) || went(side, blip.number))),
  )
    .sort((a, b) => rank(a) - rank(b))
    .filter((blip) => {
      room -= sizeOf(blip);
      return room >= 0;
    });
  return bySide((side) => board[side]?.filter((blip) => shown.includes(blip)) ?? null);
}

export function turnPost(view: PublicView, turn: TurnSoFar, named: BoardView): Message<'inSight'> {
  const names = bySide((side) => new Map(named[side]?.map((blip) => [blip.number, sightedLine(blip)])));
  return { ...veiledTurnPost(view, turn, names), audience: 'inSight' };
}

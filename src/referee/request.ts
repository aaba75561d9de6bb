import type { Chance } from '../rules/dice.ts';
import type { afterThisTurn } from '../rules/mission/mission.ts';
import type { Refused } from '../rules/result.ts';
import { refuse } from '../rules/result.ts';
import type { Side } from '../rules/side.ts';
import type { Db } from '../store/database.ts';
import type { Place, Stamp } from '../store/journal.ts';
import type { Receipt } from '../store/receipts.ts';
import type { BoardView, Sighted } from '../views/board.ts';
import type { Repeat } from '../views/repeat.ts';
import type { KeyView } from '../views/side.ts';

/** Whoever sends an action: a player, a watcher or an organiser. */
export interface Actor {
  readonly userId: string;
  readonly organiser: boolean;
}

/** What the sender was looking at. An action is refused as outdated once any part that is given has moved on. */
export interface Moment {
  readonly game?: number;
  readonly mission?: number;
  readonly turn?: number;
  /** How many of the turn's player turns had ended. */
  readonly ended?: number;
  /** The latest public move. */
  readonly lastStep?: number;
  readonly deck?: number;
  readonly deal?: number;
  readonly army?: number;
  readonly wrecked?: number;
  readonly turnToRoll?: number;
  readonly next?: ReturnType<typeof afterThisTurn>;
  readonly over?: boolean;
  /** Of the score. */
  readonly sum?: string;
  /** The change of the channel's game that the sender was asked about, and has agreed to. */
  readonly agreed?: string;
  /** Of the gravity field. */
  readonly revision?: number;
  /** A club event, by its id. */
  readonly event?: number;
}

/** The game in a place. From no place, it is the one that `game` names, or else the only one that the actor sits in. */
export interface GameRef extends Moment {
  readonly place: Place | null;
}

export interface Outcome<Views, Event> {
  readonly views: Views;
  /** The views from just before the action. */
  readonly before: Views;
  /** What happened, as the table may know it. */
  readonly events: readonly Event[];
  readonly repeat: Repeat | null;
  /** To play it, a free table was `opened`, a game that had been set aside was `resumed`, or another was `displaced`. */
  readonly table?: 'opened' | 'resumed' | 'displaced';
}

/** A refusal changes nothing. It comes with the views of the game, if there is one, to show what might help. */
export interface Rejection<Cause, Views> {
  readonly cause: Cause;
  readonly views: Views | null;
}

export function reject<const Cause, Views = never>(
  cause: Cause,
  views: Views | null = null,
): Refused<Rejection<Cause, Views>> {
  return refuse({ cause, views });
}

/** What a subscriber is told: that a game has changed, and who may know it. */
export interface News {
  readonly requestId: string;
  readonly channelId: string;
  /** Null for the channel's gravity field, or for a club event. */
  readonly game: number | null;
  readonly event?: number;
  /** The computer has a seat in that game. */
  readonly hasComputer?: boolean;
  readonly audience: Side | 'public';
}

/** How a surface splits what is too long for one of its posts. */
export interface Paging {
  keyPages(key: KeyView): readonly unknown[];
  /** Whether the turn's post has room for all these names. */
  fitTurnPost(board: BoardView): boolean;
  sightingLots(blips: readonly Sighted[]): number[][];
}

/** One request, for the length of its transaction. */
export interface Submission extends Stamp {
  readonly actor: Actor;
  readonly db: Db;
  readonly chance: Chance;
  readonly paging: Paging;
  /** For subscribers, once it is committed. */
  readonly news: News[];
  /** The receipts of actions whose replies can no longer arrive. */
  lost(channelId: string): Receipt[];
  /** This request's answer, if it arrives, does away with that receipt: its own, or one that it shows again. */
  answers(receipt: Receipt): void;
}

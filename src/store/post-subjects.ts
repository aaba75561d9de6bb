// What a post can be about. Its words are worked out from the game each time that it is delivered.

import type { NextStep } from '../rules/mission/next-step.ts';
import type { Wait } from '../rules/mission/waits.ts';
import type { Side } from '../rules/side.ts';

export type BoardingSubject = Readonly<
  /**
   * Of the player turn that began at step `since`. It is the whole `panel` once `/hitandrun status` has moved it. One
   * that `calls` a side is first sent as their ping, which saves the channel a post.
   */
  | { kind: 'turn'; since: number; panel: boolean; calls?: Side }
  /** Of a turn's post that is no longer the live one. `until` is null if it has only moved. */
  | { kind: 'pastTurn'; since: number; until: number | null }
  /** What the turn's post becomes once the computer has played that turn. */
  | { kind: 'computerTurn'; side: Side; turn: number; since: number; until: number }
  | { kind: 'call'; step: number; wait: Wait }
  /** Of a result or an abandonment. `by` is null for an organiser's. */
  | { kind: 'result'; step: number; by: Side | null }
  /** Of a reply that asks for an Accept. */
  | { kind: 'question'; step: number }
  | { kind: 'nudge'; step: number; sent: number }
  | { kind: 'notice'; step: number; cue: NextStep }
  | { kind: 'sighting'; step: number; side: Side; blips: readonly number[]; cue: NextStep }
  | { kind: 'board'; cue: NextStep }
  /** Of the blip that `step` revealed. */
  | { kind: 'card'; side: Side; blip: number; step: number }
  | { kind: 'key'; deal: number; page: number }
  | { kind: 'lookup'; deal: number; blip: number }
>;

export type FieldSubject = Readonly<
  | { kind: 'chart'; round: number }
  /** Of an earlier round, which ended at revision `until`. */
  | { kind: 'pastChart'; until: number }
  /** Of a battle that has ended. */
  | { kind: 'lastChart' }
  /**
   * What the table has not read of the event at a revision: the `dice` of a shot that was answered in private, whom the
   * round now `calls` on, or the whole event if it was made on the map.
   */
  | { kind: 'fieldNotice'; revision: number; dice: boolean; calls: boolean; fromMap: boolean }
  | { kind: 'undoQuestion'; revision: number; asker: number }
>;

export type EventSubject = Readonly<
  /** Round 0 is the sign-up. */
  | { kind: 'eventPost'; round: number }
  | { kind: 'eventReport' }
  /** Of what a host did in that move. */
  | { kind: 'eventNotice'; move: number }
  | { kind: 'closeRequest'; id: number }
  | { kind: 'sittingOut'; round: number }
  | { kind: 'noThreads'; round: number; tables: readonly number[] }
>;

/** What a club event has to say at one of its tables. The table's game owns these posts. */
export type TableSubject = Readonly<
  | { kind: 'tableOpened'; moved: boolean }
  | { kind: 'seatToShare'; player: number }
  /** `table` keeps the notes that one action sends to several tables from sharing a nonce. */
  | { kind: 'tableNote'; table: number; note: 'countedDrawn' | 'roundClosed' | 'hostEntered' }
>;

export type Subject = BoardingSubject | FieldSubject | EventSubject | TableSubject;

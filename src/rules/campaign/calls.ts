import { findEvent } from '../result.ts';
import type { Move } from './events.ts';
import { isUndoable } from './meanings.ts';

/** An action that both players are likely to send at once, such as starting a turn or reporting a result. */
export type SharedTopic = 'turn' | 'result' | 'undo';

export interface LastCall {
  readonly step: number;
  readonly at: number;
  /** Who had a hand in it: its maker, then whoever had asked for it. */
  readonly players: readonly number[];
}

/** Null once play has moved on so far that the same words would mean something new. */
export type LastCalls = Readonly<Record<SharedTopic, LastCall | null>>;

export const NO_CALLS: LastCalls = { turn: null, result: null, undo: null };

const TURN_EVENTS: readonly string[] = ['turnStarted', 'damageRolled', 'lengthRolled'];

export function callsAfter(calls: LastCalls, { step, at, player, events }: Move): LastCalls {
  if (step === null) return calls;
  const players = [player, findEvent(events, 'consentGiven')?.asker].filter((id) => typeof id === 'number');
  const call = { step, at, players };
  if (findEvent(events, 'undone')) return { ...NO_CALLS, undo: call };
  if (findEvent(events, 'resultReported')) return { ...NO_CALLS, result: call };
  if (findEvent(events, 'allOrNothingAccepted') || findEvent(events, 'allOrNothingDeclined')) return NO_CALLS;
  if (findEvent(events, 'playerTurnEnded')) return NO_CALLS;
  if (events.some(({ type }) => TURN_EVENTS.includes(type))) return { ...calls, turn: call, undo: null };
  return isUndoable(events) ? { ...calls, undo: null } : calls;
}

import type { Change } from '../rules/attacks/order.ts';
import { findEvent } from '../rules/result.ts';
import type { Side } from '../rules/side.ts';
import type { LoggedMove, PublicEvent } from './log.ts';

/** Something in a mission that rests on a player's word, and not on the bot's dice and the cards. */
export interface Mark {
  /** Its step in the log. */
  readonly step: number;
  readonly turn: number;
  readonly side: Side | null;
  readonly event: PublicEvent['type'];
  readonly enteredDice: boolean;
  /** Which numbers were given by hand. Their values are left out, since they could tell what a blip holds. */
  readonly byHand: readonly (Change | 'losses' | 'card' | 'reserves')[];
  /** The side that accepted it, if it was asked for. */
  readonly acceptedBy: Side | null;
}

/** Whether any die in it was rolled on the table and typed in. */
export function holdsEnteredDice(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return ('entered' in value && value.entered === true) || Object.values(value).some(holdsEnteredDice);
}

function givenByHand(entry: PublicEvent): Mark['byHand'] {
  switch (entry.type) {
    case 'attackMade':
      return entry.byHand ?? [];
    case 'lossesRecorded':
      return ['losses'];
    case 'cardCorrected':
      return ['card'];
    case 'reservesBroughtOn':
      return ['reserves'];
    default:
      return [];
  }
}

export function markOf(move: LoggedMove, entry: PublicEvent, turn: number): Mark | null {
  const enteredDice = holdsEnteredDice(entry);
  const byHand = givenByHand(entry);
  if (!enteredDice && byHand.length === 0) return null;
  const acceptedBy = findEvent(move.entries, 'consentGiven')?.alone === false ? move.side : null;
  const side = 'side' in entry ? entry.side : acceptedBy ? null : move.side;
  return { step: move.step, turn, side, event: entry.type, enteredDice, byHand, acceptedBy };
}

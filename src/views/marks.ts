import type { Change } from '../rules/attacks/order.ts';
import type { Breach } from '../rules/campaign/held-actions.ts';
import { findEvent } from '../rules/result.ts';
import { opposite, type Side } from '../rules/side.ts';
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
  /** The rules that were waived for it. Left out if there were none. */
  readonly waived?: readonly Breach['rule'][];
  /** The side that accepted it, if it was asked for. */
  readonly acceptedBy: Side | null;
}

/** Whether any die in it was rolled on the table and typed in. */
export function holdsEnteredDice(value: unknown): boolean {
  if (typeof value !== 'object' || value === null) return false;
  return ('entered' in value && value.entered === true) || Object.values(value).some(holdsEnteredDice);
}

function breachesIn(entry: PublicEvent): readonly Breach[] {
  return entry.type === 'consentGiven' && entry.proposal.kind === 'infringement' ? entry.proposal.breaches : [];
}

/** These are marked as entered or changed, and not as a rule that was waived. */
const NOT_WAIVERS: readonly Breach['rule'][] = ['enteredDice', 'changedNumbers', 'blankFilled'];

function givenByHand(entry: PublicEvent): Mark['byHand'] {
  switch (entry.type) {
    case 'attackMade':
    case 'unitShot':
      return entry.byHand ?? [];
    case 'lossesRecorded':
      return ['losses'];
    case 'cardCorrected':
      return ['card'];
    case 'consentGiven':
      return breachesIn(entry).some(({ rule }) => rule === 'blankFilled') ? ['card'] : [];
    case 'reservesBroughtOn':
      return ['reserves'];
    default:
      return [];
  }
}

export function markOf(move: LoggedMove, entry: PublicEvent, turn: number): Mark | null {
  const enteredDice = holdsEnteredDice(entry);
  const byHand = givenByHand(entry);
  const waived = [...new Set(breachesIn(entry).map(({ rule }) => rule))].filter((rule) => !NOT_WAIVERS.includes(rule));
  if (!enteredDice && byHand.length === 0 && waived.length === 0) return null;
  const given = findEvent(move.entries, 'consentGiven');
  const acceptedBy = given?.alone === false ? (given.always ?? move.side) : null;
  const side = 'side' in entry ? entry.side : acceptedBy ? opposite(acceptedBy) : move.side;
  const mark = { step: move.step, turn, side, event: entry.type, enteredDice, byHand, acceptedBy };
  return waived.length > 0 ? { ...mark, waived } : mark;
}

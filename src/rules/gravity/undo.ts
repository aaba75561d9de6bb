// Taking back a field's latest change. This file says which undos need consent; the policy says whose.

import { barToAskingAgain, barToOrganiser, type Decline, whoMayAccept } from '../fair-play/policy.ts';
import { ok, type Result, refuse } from '../result.ts';
import { attendanceAt, playersBefore } from './attendance.ts';
import type { FieldCircumstances } from './circumstances.ts';
import { dispute } from './dispute.ts';
import type { FieldChange, FieldEvent } from './field.ts';
import { type FieldMove, replayField, standing } from './history.ts';
import { isBindingOnField } from './meanings.ts';
import { playersOn } from './players.ts';
import type { GravityRefusal } from './refusal.ts';
import type { Register } from './register.ts';

type Change = FieldMove<FieldChange>;
type Decided = Result<FieldEvent[], GravityRefusal>;

/** The players whose field it was when the change's maker first came to it, if none of them has played since. */
function intrudedOn(change: Change, moves: readonly FieldMove[]): number[] {
  const theirs = standing(moves).findLast(
    ({ pilot, revision }) => revision < change.revision && pilot !== change.pilot,
  );
  const players = theirs ? playersOn(replayField(moves.filter(({ revision }) => revision <= theirs.revision))) : [];
  return players.includes(change.pilot) ? [] : players;
}

function isOfTerrain({ event }: Change): boolean {
  return !('vessel' in event || 'vessels' in event || isBindingOnField(event));
}

/** Anyone may take back their own change without dice, and a player what an outsider has done to the terrain. */
function needsConsent(change: Change, asker: number, moves: readonly FieldMove[]): boolean {
  if (isBindingOnField(change.event)) return true;
  if (change.pilot === asker) return false;
  if (!isOfTerrain(change)) return true;
  const players = playersBefore(change, moves);
  const byOutsider = players.includes(asker) && !players.includes(change.pilot);
  return !byOutsider && !intrudedOn(change, moves).includes(asker);
}

/** The pilots with something to lose by the undo. */
function concernedBy(change: Change, asker: number, moves: readonly FieldMove[], seated: readonly number[]): number[] {
  const { pilot: maker, event } = change;
  const hosts = intrudedOn(change, moves);
  if (hosts.includes(asker)) return [maker, ...hosts];
  if (!isBindingOnField(event)) return isOfTerrain(change) && seated.includes(asker) ? [...seated] : [maker];
  const target = event.type === 'vesselFired' ? event.target.pilot : maker;
  const faced = target === maker ? seated.filter((pilot) => pilot !== maker) : [target];
  // The roller answers only those who faced the roll. Otherwise a friend could ask on the roller's behalf.
  return faced.length === 0 || faced.includes(asker) ? [maker] : faced;
}

function declinesOf({ revision }: Change, moves: readonly FieldMove[]): Decline[] {
  return moves
    .filter(({ event }) => event.type === 'undoAnswered' && event.revision === revision && !event.accepted)
    .map(({ pilot, at }) => ({ by: pilot, at }));
}

/** The pilots of whom one must accept before `asker` takes that change back. */
export function decidersFor(change: Change, asker: number, moves: readonly FieldMove[], register: Register): number[] {
  const attendance = attendanceAt(change, moves, register);
  const seated = attendance.seats.filter(({ until }) => until === Infinity).map(({ player }) => player);
  return whoMayAccept(attendance, {
    asker,
    side: asker,
    moment: change.revision,
    declines: declinesOf(change, moves),
    concerns: concernedBy(change, asker, moves, seated),
  });
}

function mayOverrule(change: Change, moves: readonly FieldMove[], around: FieldCircumstances): boolean {
  if (!around.organiser) return false;
  const about = { moment: change.revision, declines: declinesOf(change, moves) };
  return barToOrganiser(attendanceAt(change, moves, around.register), around.pilot, about) === null;
}

/** Gives no event if it only asks. */
export function undoChange(around: FieldCircumstances): Decided {
  const moves = around.moves();
  const change = standing(moves).at(-1);
  if (!change) return refuse({ reason: 'nothingToUndo' });
  const { revision, event } = change;
  const asker = around.enrol();
  const disputes = event.type === 'battleEnded' && dispute(moves, { asOf: revision }, asker, around.now).ok;
  if (disputes || !needsConsent(change, asker, moves) || mayOverrule(change, moves, around)) {
    return ok([{ type: 'changeUndone', revision }]);
  }
  const deciders = decidersFor(change, asker, moves, around.register);
  if (deciders.length === 0) return refuse({ reason: 'nobodyToAsk' });
  const declined = barToAskingAgain(declinesOf(change, moves), deciders, around.now);
  return declined ? refuse(declined) : ok([]);
}

/** Gives no event if the asker withdraws. */
export function answerUndoChange(asker: number, accepted: boolean, around: FieldCircumstances): Decided {
  const { pilot, register } = around;
  const moves = around.moves();
  const change = standing(moves).at(-1);
  if (!change || around.asking !== asker || !register.users.has(asker)) return refuse({ reason: 'undoOutdated' });
  if (!accepted && pilot === asker) return ok([]);

  const deciders = decidersFor(change, asker, moves, register);
  if (!deciders.some((each) => each === pilot) && !mayOverrule(change, moves, around)) {
    return refuse({ reason: 'notAsked', deciders: deciders.flatMap((each) => register.users.get(each) ?? []) });
  }
  const answer = { type: 'undoAnswered', revision: change.revision, asker, accepted } as const;
  return ok(accepted ? [answer, { type: 'changeUndone', revision: change.revision }] : [answer]);
}

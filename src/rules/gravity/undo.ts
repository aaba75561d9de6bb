// Taking back a field's latest change. This file says which undos need consent; the policy says whose.

import { barToAskingAgain, barToOrganiser, type Decline, whoMayAccept } from '../fair-play/policy.ts';
import { ok, type Result, refuse } from '../result.ts';
import { attendanceAt, playersBefore } from './attendance.ts';
import type { FieldCircumstances } from './circumstances.ts';
import { dispute } from './dispute.ts';
import type { FieldEvent } from './field.ts';
import { isBindingOnField } from './meanings.ts';
import type { Change, FieldPast } from './past.ts';
import { playersOn } from './players.ts';
import type { GravityRefusal } from './refusal.ts';
import type { Register } from './register.ts';

type Decided = Result<FieldEvent[], GravityRefusal>;

/** The players whose field it was when the change's maker first came to it, if none of them has played since. */
function intrudedOn(change: Change, past: FieldPast): number[] {
  const theirs = past.changeByAnotherBefore(change);
  const players = theirs ? playersOn(past.fieldBefore(theirs.revision + 1)) : [];
  return players.includes(change.pilot) ? [] : players;
}

function isOfTerrain({ event }: Change): boolean {
  return !('vessel' in event || 'vessels' in event || isBindingOnField(event));
}

/** Anyone may take back their own change without dice, and a player what an outsider has done to the terrain. */
function needsConsent(change: Change, asker: number, past: FieldPast): boolean {
  if (isBindingOnField(change.event)) return true;
  if (change.pilot === asker) return false;
  if (!isOfTerrain(change)) return true;
  const players = playersBefore(change, past);
  const byOutsider = players.includes(asker) && !players.includes(change.pilot);
  return !byOutsider && !intrudedOn(change, past).includes(asker);
}

/** The pilots with something to lose by the undo. */
function concernedBy(change: Change, asker: number, past: FieldPast, seated: readonly number[]): number[] {
  const { pilot: maker, event } = change;
  const hosts = intrudedOn(change, past);
  if (hosts.includes(asker)) return [maker, ...hosts];
  if (!isBindingOnField(event)) return isOfTerrain(change) && seated.includes(asker) ? [...seated] : [maker];
  const target = event.type === 'vesselFired' ? event.target.pilot : maker;
  const faced = target === maker ? seated.filter((pilot) => pilot !== maker) : [target];
  // Whoever rolled may accept only a request from someone who was playing then. Otherwise a friend could ask for
  // the undo, and the roller accept it.
  return faced.length === 0 || faced.includes(asker) ? [maker] : faced;
}

function declinesOf({ revision }: Change, past: FieldPast): Decline[] {
  return past
    .movesOfType('undoAnswered', revision)
    .filter(({ event }) => event.type === 'undoAnswered' && event.revision === revision && !event.accepted)
    .map(({ pilot, at }) => ({ by: pilot, at }));
}

/** The pilots of whom one must accept before `asker` takes that change back. */
export function decidersFor(change: Change, asker: number, past: FieldPast, register: Register): number[] {
  const attendance = attendanceAt(change, past, register);
  const seated = attendance.seats.filter(({ until }) => until === Infinity).map(({ player }) => player);
  return whoMayAccept(attendance, {
    asker,
    side: asker,
    moment: change.revision,
    declines: declinesOf(change, past),
    concerns: concernedBy(change, asker, past, seated),
  });
}

function mayOverrule(change: Change, past: FieldPast, around: FieldCircumstances): boolean {
  if (!around.organiser) return false;
  const about = { moment: change.revision, declines: declinesOf(change, past) };
  return barToOrganiser(attendanceAt(change, past, around.register), around.pilot, about) === null;
}

/** Gives no event if it only asks. */
export function undoChange(around: FieldCircumstances): Decided {
  const { past } = around;
  const change = past.latestChange();
  if (!change) return refuse({ reason: 'nothingToUndo' });
  const { revision, event } = change;
  const asker = around.enrol();
  const disputes = event.type === 'battleEnded' && dispute(past, { asOf: revision }, asker, around.now).ok;
  if (disputes || !needsConsent(change, asker, past) || mayOverrule(change, past, around)) {
    return ok([{ type: 'changeUndone', revision }]);
  }
  const deciders = decidersFor(change, asker, past, around.register);
  if (deciders.length === 0) return refuse({ reason: 'nobodyToAsk' });
  const declined = barToAskingAgain(declinesOf(change, past), deciders, around.now);
  return declined ? refuse(declined) : ok([]);
}

/** Gives no event if the asker withdraws. */
export function answerUndoChange(asker: number, accepted: boolean, around: FieldCircumstances): Decided {
  const { pilot, register, past } = around;
  const change = past.latestChange();
  if (!change || around.asking !== asker || !register.users.has(asker)) return refuse({ reason: 'undoOutdated' });
  if (!accepted && pilot === asker) return ok([]);

  const deciders = decidersFor(change, asker, past, register);
  if (!deciders.some((each) => each === pilot) && !mayOverrule(change, past, around)) {
    return refuse({ reason: 'notAsked', deciders: deciders.flatMap((each) => register.users.get(each) ?? []) });
  }
  const answer = { type: 'undoAnswered', revision: change.revision, asker, accepted } as const;
  return ok(accepted ? [answer, { type: 'changeUndone', revision: change.revision }] : [answer]);
}

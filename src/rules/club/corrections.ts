// How the players of a table put its result right once the round is closed, with no host.

import { isInDisputeTime } from '../fair-play/policy.ts';
import { ok, refuse } from '../result.ts';
import type { Side, Winner } from '../side.ts';
import { type ClubChange, type ClubEvent, sideAt, type Table } from './event.ts';
import { resultOf } from './results.ts';
import type { ClubDecision } from './rounds.ts';

export interface Proposal {
  readonly round: number;
  readonly table: number;
  readonly winner: Winner;
}

/** Whether that side can still take away a result that a host made final on their own word. */
function mayDispute({ reportedBy, unansweredAt }: Table, side: Side, now: number): boolean {
  return unansweredAt !== null && side !== reportedBy && isInDisputeTime(unansweredAt, now);
}

/** A new result counts once both sides have named it. */
export function proposeResult(event: ClubEvent, player: number | null, proposal: Proposal, now: number): ClubDecision {
  const { winner } = proposal;
  const round = event.rounds[proposal.round - 1];
  const table = round?.tables[proposal.table - 1];
  if (!round?.closed || !table) return refuse({ reason: 'outdated' });
  const side = sideAt(table.players, player);
  if (!side) return refuse({ reason: 'notYourTable' });
  if (table.entered) return refuse({ reason: 'hostEntered' });
  if (resultOf(round, table)?.winner === winner && table.correction?.winner !== winner) {
    return refuse({ reason: 'resultStands' });
  }

  const at = { round: round.number, table: table.number };
  if (table.correction?.winner === winner) {
    if (table.correction.side === side) return refuse({ reason: 'alreadyProposed' });
    return ok([{ type: 'resultCorrected', ...at, result: { winner, victoryPoints: null } }]);
  }
  const proposed: ClubChange = { type: 'correctionProposed', ...at, correction: { side, winner } };
  return ok(mayDispute(table, side, now) ? [{ type: 'resultCorrected', ...at, result: null }, proposed] : [proposed]);
}

// Closing a round: calling the next one or, after Salvation, ending the event.

import { missionAfter } from '../campaign/campaign.ts';
import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import {
  type ClubChange,
  type ClubEvent,
  hasRoundsLeft,
  type Lineup,
  roundInPlay,
  sideAt,
  type Table,
} from './event.ts';
import { nextLineup } from './pairings.ts';
import type { ClubRefusal } from './refusal.ts';
import { asIfClosed, foughtIn, isUnfinished } from './results.ts';

/** How long a host waits for their opponent to accept the result that the host's side reported. */
export const ANSWER_MINUTES = 10;

export type ClubDecision = Result<readonly ClubChange[], ClubRefusal>;

/** What closing the round would do, for a host to see first. */
export interface Closing {
  /** Null after Salvation. */
  readonly lineup: Lineup | null;
  /** The tables that would be counted drawn. */
  readonly unfinished: readonly number[];
}

export function closingOf(event: ClubEvent): Closing {
  const unfinished = roundInPlay(event)?.tables.filter(isUnfinished) ?? [];
  return {
    lineup: hasRoundsLeft(event) ? nextLineup(event) : null,
    unfinished: unfinished.map(({ number }) => number),
  };
}

/** The goal is rolled here, once for every table. */
function close(event: ClubEvent, lineup: Lineup | null, dice: Dice): ClubChange {
  if (!lineup) return { type: 'eventEnded' };
  const mission = missionAfter(event.ship, foughtIn(asIfClosed(event)), event.rulings, dice);
  return { type: 'roundCalled', mission, lineup };
}

/** Whether closing the round would settle the table in that side's favour with no word from the other. */
function needsConsent({ entered, reported, reportedBy }: Table, side: Side): boolean {
  if (entered) return false;
  return !reported || (reportedBy === side && reported.winner !== opposite(side));
}

interface Host {
  readonly id: number;
  sidesAt(round: number, table: number): readonly Side[];
}

/** The tables at which the host was paired or took a seat, and that cannot be settled without their opponents there. */
function tablesToAsk(event: ClubEvent, host: Host): { table: Table; opponents: number[] }[] {
  const round = roundInPlay(event);
  if (!round) return [];
  return round.tables.flatMap((table) => {
    const paired = sideAt(table.players, host.id);
    const sides = new Set(paired ? [paired] : host.sidesAt(round.number, table.number));
    const opponents = [...sides]
      .filter((side) => needsConsent(table, side))
      .flatMap((side) => table.players[opposite(side)])
      .filter((player) => !event.forgotten.includes(player));
    return opponents.length > 0 ? { table, opponents } : [];
  });
}

/**
 * A host is only a player at their own table, so their opponent is asked before a draw or the host's own report is
 * made final. An opponent who has gone home must not hold up the day, so a report that goes unanswered counts, and
 * stays open to dispute.
 */
export function closeRound(event: ClubEvent, host: Host, dice: Dice, now: number): ClubDecision {
  const { lineup } = closingOf(event);
  if (lineup?.pairings.length === 0) return refuse({ reason: 'teamEmpty' });
  const [toAsk, another] = tablesToAsk(event, host);
  if (!toAsk) return ok([close(event, lineup, dice)]);
  // A single Accept closes the round, so with two such tables one opponent would be deciding for the other as well.
  if (another) return refuse({ reason: 'severalOwnTables' });
  const { table: own, opponents } = toAsk;
  const { request } = event;
  if (request?.asker !== host.id || request.table !== own.number) {
    return ok([{ type: 'closeAsked', request: { asker: host.id, table: own.number, opponents, lineup, at: now } }]);
  }
  if (!own.reported || own.declined) return refuse({ reason: 'alreadyAsked' });
  if (now - request.at < ANSWER_MINUTES * 60_000) return refuse({ reason: 'answerAwaited' });
  return ok([{ type: 'closedUnanswered', table: own.number, at: now }, close(event, lineup, dice)]);
}

/** The asker may withdraw the request, and only an opponent may accept it. */
export function answerClose(
  event: ClubEvent,
  player: number | null,
  { id, accept }: Readonly<{ id: number; accept: boolean }>,
  dice: Dice,
): ClubDecision {
  const { request } = event;
  if (request?.id !== id) return refuse({ reason: 'outdated' });
  if (!accept && player === request.asker) return ok([{ type: 'closeWithdrawn' }]);
  if (!request.opponents.some((each) => each === player)) return refuse({ reason: 'notYourAnswer' });
  const answered: ClubChange = { type: 'closeAnswered', accepted: accept };
  return ok(accept ? [answered, close(event, request.lineup, dice)] : [answered]);
}

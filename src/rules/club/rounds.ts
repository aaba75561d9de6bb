// Closing a round: calling the next one or, after Salvation, ending the event.

import { missionAfter } from '../campaign/campaign.ts';
import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import { type ClubChange, type ClubEvent, hasRoundsLeft, type Lineup, roundInPlay, sideAt, tableOf } from './event.ts';
import { nextLineup } from './pairings.ts';
import type { ClubRefusal } from './refusal.ts';
import { asIfClosed, foughtIn, isUnfinished } from './results.ts';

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

/** A host whose own table is unfinished would give themselves a draw, so their opponent is asked first. */
export function closeRound(event: ClubEvent, host: number, dice: Dice): ClubDecision {
  const { lineup } = closingOf(event);
  if (lineup?.pairings.length === 0) return refuse({ reason: 'teamEmpty' });
  const own = tableOf(roundInPlay(event), host);
  const side = own && isUnfinished(own) && sideAt(own.players, host);
  const opponents = side ? own.players[opposite(side)].filter((player) => !event.forgotten.includes(player)) : [];
  if (!own || opponents.length === 0) return ok([close(event, lineup, dice)]);
  if (event.request?.asker === host) return refuse({ reason: 'alreadyAsked' });
  return ok([{ type: 'closeAsked', request: { asker: host, table: own.number, opponents, lineup } }]);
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
  const entitled = request.opponents.some((each) => each === player) || (!accept && player === request.asker);
  if (!entitled) return refuse({ reason: 'notYourAnswer' });
  const answered: ClubChange = { type: 'closeAnswered', accepted: accept };
  return ok(accept ? [answered, close(event, request.lineup, dice)] : [answered]);
}

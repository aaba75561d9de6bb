import type { SeatPeriod } from '../fair-play/attendance.ts';
import { isImpartial } from '../fair-play/policy.ts';
import { ok, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import type { Circumstances } from './circumstances.ts';
import type { Decision, GameEvent, Move } from './events.ts';
import type { Game } from './game.ts';
import { isUndoable } from './meanings.ts';
import { armyOf } from './muster.ts';
import { onlyRolls } from './rolling-table.ts';
import { attendanceOf, seatPeriodsOf } from './seat-periods.ts';
import {
  commandedBy,
  freeSides,
  mayKnowEnemyKey,
  type Seated,
  type SeatRequest,
  type Seats,
  seated,
  seatedOn,
} from './seats.ts';

export const MAX_TEAM = 6;

function checkSeat(game: Game, player: number, side: Side): Decision {
  const already = seated(game.seats, player);
  if (already) return refuse({ reason: 'alreadySeated', side: already.side });
  const knows = mayKnowEnemyKey(game, player, side);
  if (knows) return refuse({ reason: knows === 'held' ? 'hasSeenKey' : 'mayHaveSeenKey', side: opposite(side) });
  return seatedOn(game.seats, side).length < MAX_TEAM ? ok([]) : refuse({ reason: 'teamFull' });
}

/** A returning player gets their own army back; anyone else starts afresh, unless the outgoing player agrees. */
function takeOver(seats: Seats, player: number, side: Side, outgoing: number | undefined): GameEvent[] {
  const armyOn = (id: number | null): number | undefined =>
    commandedBy(seats, id).findLast((army) => seats.armySides[army] === side);
  const own = armyOn(player);
  const army = armyOn(outgoing ?? null);
  const taken: GameEvent = { type: 'seatTaken', player, side, army: own ?? seats.armySides.length };
  if (outgoing === undefined || army === undefined || army === own) return [taken];
  return [taken, { type: 'seatRequested', request: { kind: 'handover', player, side, outgoing, army } }];
}

export function join(game: Game, player: number, wanted: Side | null): Decision {
  const already = seated(game.seats, player);
  if (already) return refuse({ reason: 'alreadySeated', side: already.side });
  const free = freeSides(game.seats);
  const side = wanted ?? free.find((each) => checkSeat(game, player, each).ok) ?? free[0];
  if (side === undefined) return refuse({ reason: 'bothSeatsTaken' });
  const checked = checkSeat(game, player, side);
  if (!checked.ok) return checked;
  // Someone who only rolled has left no army to hand over.
  const outgoing = onlyRolls(game) ? undefined : game.seats.vacatedBy[side];
  return ok(
    free.includes(side)
      ? takeOver(game.seats, player, side, outgoing)
      : [{ type: 'seatRequested', request: { kind: 'team', player, side } }],
  );
}

/** For the players whom a game is started with. */
export function takeSeat({ seats }: Game, player: number, side: Side): Decision {
  return ok([{ type: 'seatTaken', player, side, army: seats.armySides.length }]);
}

/** At a free table, whoever acts takes a free seat, and asks for nobody's army. */
export function sitIn(game: Game, player: number): Decision {
  const sat = join(game, player, null);
  return sat.ok ? ok(sat.value.filter(({ type }) => type === 'seatTaken')) : sat;
}

export function hasOpenSeat({ format, finish, seats }: Game): boolean {
  return format.kind === 'free' && !finish && freeSides(seats).length > 0;
}

export function leave({ id, side }: Seated): Decision {
  return ok([{ type: 'seatLeft', player: id, side }]);
}

/** An organiser puts `player` in place of everyone on a side. Only an impartial one can oust someone who is playing. */
export function reseat(
  game: Game,
  player: number,
  side: Side,
  around: Pick<Circumstances, 'abridgedMoves' | 'enrol'>,
): Decision {
  const checked = checkSeat(game, player, side);
  if (!checked.ok && checked.refusal.reason !== 'teamFull') return checked;
  const organiser = around.enrol();
  const moves = around.abridgedMoves();
  const attendance = attendanceOf(game.seats, moves);
  const outgoing = attendance.seats.filter((period) => period.side === side && period.until === Infinity);
  const playing = outgoing.filter(
    (period) => period.player !== organiser && game.seats.present.includes(period.player),
  );
  if (playing.some(({ from }) => !isImpartial(attendance, organiser, from))) return refuse({ reason: 'notImpartial' });
  // Of a whole team that is put out, it is the army's owner who says whether it is handed over.
  const { owners } = game.seats;
  const owner = outgoing.find((period) =>
    commandedBy(game.seats, period.player).some((army) => owners[army] === period.player),
  );
  return ok([
    ...outgoing.map((period): GameEvent => ({ type: 'seatLeft', player: period.player, side })),
    ...takeOver(game.seats, player, side, (owner ?? outgoing.at(-1))?.player ?? game.seats.vacatedBy[side]),
  ]);
}

/**
 * Those who joined after this player, but for the army's owner; and one whom the other side named, if they had not
 * played till then or this player owns the army.
 */
export function removableBy({ owners }: Seats, moves: readonly Move[], { id, side, army }: Seated): number[] {
  const periods = seatPeriodsOf(moves);
  const team = periods.filter((period) => period.side === side && period.until === Infinity);
  const wasNamed = ({ player, seatedBy }: SeatPeriod): boolean =>
    periods.some((other) => other.player === seatedBy && other.side !== side && other.player !== player);
  const isPlanted = (period: SeatPeriod, until: number): boolean =>
    wasNamed(period) &&
    (owners[army] === id
      ? period.player !== id
      : !moves.slice(0, until).some((move) => move.player === period.player && isUndoable(move.events)));
  const mine = team.find(({ player }) => player === id);
  if (!mine) return [];
  const outranks = (mate: SeatPeriod): boolean =>
    mate.from > mine.from ? !isPlanted(mine, mate.from) && owners[army] !== mate.player : isPlanted(mate, mine.from);
  return team.filter((mate) => mate !== mine && outranks(mate)).map(({ player }) => player);
}

export function removeTeamMate(seats: Seats, moves: readonly Move[], me: Seated, player: number): Decision {
  if (!removableBy(seats, moves, me).includes(player)) return refuse({ reason: 'notYoursToRemove' });
  return ok([{ type: 'teamMateRemoved', player, side: me.side }]);
}

function acceptHandover(game: Game, { player, side, army, outgoing }: SeatRequest & { kind: 'handover' }): Decision {
  const newcomer = seated(game.seats, player);
  const deal = game.deals[side];
  if (!newcomer || !commandedBy(game.seats, outgoing).includes(army)) return refuse({ reason: 'outdated' });
  const holdsKey = deal?.army === army;
  const keepsOwn = armyOf(game, newcomer).units.length > 0 || (deal && !holdsKey);
  return ok([
    { type: 'handoverAccepted', player, side, army, gives: !keepsOwn ? 'army' : holdsKey ? 'key' : 'nothing' },
  ]);
}

export function answerSeatRequest(
  game: Game,
  answerer: number | null,
  { kind, player, side }: Pick<SeatRequest, 'kind' | 'player' | 'side'>,
  accept: boolean,
): Decision {
  const request = game.seats.requests.find(
    (each) => each.kind === kind && each.player === player && each.side === side,
  );
  if (!request) return refuse({ reason: 'outdated' });
  const declined = ok<GameEvent[]>([{ type: 'seatRequestDeclined', player }]);
  if (!accept && answerer === player) return declined;
  if (request.kind === 'handover') {
    if (answerer !== request.outgoing) return refuse({ reason: 'notYourArmy' });
    return accept ? acceptHandover(game, request) : declined;
  }
  const mate = seated(game.seats, answerer);
  if (mate?.side !== side) return refuse({ reason: 'notYourAnswer', side });
  if (!accept) return declined;
  const checked = checkSeat(game, player, side);
  return checked.ok ? ok([{ type: 'seatTaken', player, side, army: mate.army }]) : checked;
}

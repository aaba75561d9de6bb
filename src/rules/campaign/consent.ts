import { findEvent, ok, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import type { Decision, Move } from './events.ts';
import type { Game } from './game.ts';
import type { Proposal, Question } from './question.ts';
import { type SeatPeriod, seatedAt, seatPeriodsOf } from './seat-periods.ts';
import { hasSat, type Seated, seated } from './seats.ts';

type Asker = Pick<Seated, 'id' | 'side'>;

/** Where among the moves the thing happened that the proposal would change. */
function momentOf(game: Game, moves: readonly Move[], { side }: Asker, proposal: Proposal): number {
  const step = proposal.kind === 'undo' ? proposal.step : proposal.kind === 'deal' ? game.deals[side]?.id : undefined;
  return step === undefined ? moves.length : moves.findLastIndex((move) => move.step === step);
}

/** Whoever is forgotten can come back as a stranger, so after that nobody is impartial about what went before. */
export function isImpartial({ seats }: Game, moves: readonly Move[], organiser: number | null, since: number): boolean {
  const forgetsPlayer = ({ events }: Move): boolean => hasSat(seats, findEvent(events, 'playerForgotten')?.player);
  return !hasSat(seats, organiser) && !moves.slice(since).some(forgetsPlayer);
}

/** The players who have said no to undoing that step or, in this mission, to another proposal of that kind. */
export function declinersOf(moves: readonly Move[], proposal: Proposal): (number | null)[] {
  const since = proposal.kind === 'undo' ? 0 : moves.findLastIndex(({ events }) => findEvent(events, 'missionOpened'));
  const step = (each: Proposal): number | null => (each.kind === 'undo' ? each.step : null);
  return moves.slice(since).flatMap(({ player, events }) => {
    const refused = findEvent(events, 'consentRefused');
    return refused?.proposal.kind === proposal.kind && step(refused.proposal) === step(proposal) && !refused.withdrawn
      ? [player]
      : [];
  });
}

/** Put out of their seat after a Decline, or by an organiser who turns out to have a stake. They have not gone. */
export function wasRobbed(
  { seats }: Game,
  { player, oustedBy }: SeatPeriod,
  decliners: readonly (number | null)[],
): boolean {
  if (oustedBy === undefined || !seats.present.includes(player) || seats.forgotten.includes(player)) return false;
  return decliners.includes(player) || hasSat(seats, oustedBy) || seats.forgotten.some((id) => id === oustedBy);
}

/** The asker's team-mates since that moment, and all whom any of them have seated since. */
function alliesOf(periods: readonly SeatPeriod[], asker: Asker, since: number): Set<number | null> {
  const mates = periods.filter(({ side, until }) => side === asker.side && until > since);
  const allies = new Set<number | null>([asker.id, ...mates.map(({ player }) => player)]);
  for (const { player, from, seatedBy } of periods) if (from > since && allies.has(seatedBy)) allies.add(player);
  return allies;
}

/** Whoever leaves a side that plays on without them no longer speaks for it. */
function leftToTeamMate(periods: readonly SeatPeriod[], { side, until }: SeatPeriod): boolean {
  return seatedAt(periods, until).some((mate) => mate.side === side && mate.from < until);
}

/**
 * Any one of these players may give consent: whoever sat opposite when the thing happened or, once they have gone of
 * their own accord, the present opponent. It is the asker themselves only if no opponent has ever been here.
 */
export function decidersOf(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): number[] {
  const { present, forgotten } = game.seats;
  const [moment, periods] = [momentOf(game, moves, asker, proposal), seatPeriodsOf(moves)];
  const own = seatedAt(periods, moment).find(({ player }) => player === asker.id);
  const side = own?.side ?? asker.side;
  const others = periods.filter(({ player }) => player !== asker.id);
  const witnesses = present.filter((player) => !hasSat(game.seats, player));
  const met = others.some((each) => present.includes(each.player) && (each.side !== side || each.side !== asker.side));
  if (!met && witnesses.length === 0) return [asker.id];

  const decliners = declinersOf(moves, proposal);
  const stays = (period: SeatPeriod): boolean => seated(game.seats, period.player)?.side === period.side;
  const stands = (period: SeatPeriod): boolean =>
    period.side !== side && decliners.includes(period.player) && (stays(period) || wasRobbed(game, period, decliners));
  const allies = alliesOf(periods, { id: asker.id, side }, moment);
  const faced = seatedAt(others, moment).filter((each) => each.side !== side);
  const rivals = others.filter((each) => each.side === opposite(asker.side) && !allies.has(each.player));
  const circles = [
    // Neither a team-mate nor an organiser's choice of player overturns a Decline.
    others.filter(stands),
    faced.filter((period) => wasRobbed(game, period, decliners)),
    faced.filter(stays),
    rivals.filter(({ until }) => until === Infinity),
    [...faced, ...rivals].filter((period) => !leftToTeamMate(periods, period)),
    witnesses.map((player) => ({ player })),
  ];
  const known = circles.map((circle) => circle.map(({ player }) => player).filter((id) => !forgotten.includes(id)));
  return [...new Set(known.find((circle) => circle.length > 0))];
}

export function isAlone(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): boolean {
  return decidersOf(game, moves, asker, proposal).includes(asker.id);
}

export function ask(game: Game, moves: readonly Move[], { id, side }: Asker, proposal: Proposal): Decision {
  const deciders = decidersOf(game, moves, { id, side }, proposal);
  if (deciders.length === 0) return refuse({ reason: 'nobodyToAsk' });
  return ok([{ type: 'consentAsked', question: { id: game.step + 1, asker: id, side, proposal, deciders } }]);
}

/** What was decided, with the record of who allowed it. */
export function granted(
  decision: Decision,
  { asker, proposal }: Pick<Question, 'asker' | 'proposal'>,
  by: number,
): Decision {
  return decision.ok
    ? ok([...decision.value, { type: 'consentGiven', asker, proposal, alone: by === asker }])
    : decision;
}

/** Asks the other side or, with nobody there to ask, goes ahead at once. */
export function withConsent(
  game: Game,
  moves: readonly Move[],
  asker: Asker,
  proposal: Proposal,
  decision: () => Decision,
): Decision {
  if (!isAlone(game, moves, asker, proposal)) return ask(game, moves, asker, proposal);
  return granted(decision(), { asker: asker.id, proposal }, asker.id);
}

export function mayAnswer(game: Game, moves: readonly Move[], question: Question, player: number | null): boolean {
  const { asker, side, proposal } = question;
  return decidersOf(game, moves, { id: asker, side }, proposal).some((decider) => decider === player);
}

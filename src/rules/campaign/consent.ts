import type { Decision, GameEvent, Move } from '../events.ts';
import type { Game } from '../game.ts';
import { findEvent, ok, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import type { Matter, Question } from './question.ts';
import { hasSat, type Seated, seated } from './seats.ts';
import { type Stint, seatedAt, stintsOf } from './stints.ts';

type Asker = Pick<Seated, 'id' | 'side'>;

/** Where among the moves the thing happened that the matter would change. */
function momentOf(game: Game, moves: readonly Move[], { side }: Asker, matter: Matter): number {
  const step = matter.kind === 'undo' ? matter.step : matter.kind === 'deal' ? game.deals[side]?.id : undefined;
  return step === undefined ? moves.length : moves.findLastIndex((move) => move.step === step);
}

/** Whoever is forgotten can come back as a stranger, so after that nobody is impartial about what went before. */
export function isImpartial({ seats }: Game, moves: readonly Move[], organiser: number | null, since: number): boolean {
  const forgetsPlayer = ({ events }: Move): boolean => hasSat(seats, findEvent(events, 'playerForgotten')?.player);
  return !hasSat(seats, organiser) && !moves.slice(since).some(forgetsPlayer);
}

/** The players who have said no to undoing that step or, in this mission, to another matter of that kind. */
export function declinersOf(moves: readonly Move[], matter: Matter): (number | null)[] {
  const since = matter.kind === 'undo' ? 0 : moves.findLastIndex(({ events }) => findEvent(events, 'missionOpened'));
  const step = (each: Matter): number | null => (each.kind === 'undo' ? each.step : null);
  let request: GameEvent & { type: 'undoRequested' };
  return moves.slice(since).flatMap(({ player, side, events }) => {
    request = findEvent(events, 'undoRequested') ?? request;
    if (findEvent(events, 'undoDeclined'))
      return request.step === step(matter) && request.side !== side ? [player] : [];
    const refused = findEvent(events, 'consentRefused');
    return refused?.matter.kind === matter.kind && step(refused.matter) === step(matter) && !refused.withdrawn
      ? [player]
      : [];
  });
}

/** Put out of their seat after a Decline, or by an organiser who turns out to have a stake. They have not gone. */
export function wasRobbed(
  { seats }: Game,
  { player, oustedBy }: Stint,
  decliners: readonly (number | null)[],
): boolean {
  if (oustedBy === undefined || !seats.present.includes(player) || seats.forgotten.includes(player)) return false;
  return decliners.includes(player) || hasSat(seats, oustedBy) || seats.forgotten.some((id) => id === oustedBy);
}

/** The asker's team-mates since that moment, and all whom any of them have seated since. */
function alliesOf(stints: readonly Stint[], asker: Asker, since: number): Set<number | null> {
  const mates = stints.filter(({ side, until }) => side === asker.side && until > since);
  const allies = new Set<number | null>([asker.id, ...mates.map(({ player }) => player)]);
  for (const { player, from, seatedBy } of stints) if (from > since && allies.has(seatedBy)) allies.add(player);
  return allies;
}

/** Whoever leaves a side that plays on without them no longer speaks for it. */
function leftToTeamMate(stints: readonly Stint[], { side, until }: Stint): boolean {
  return seatedAt(stints, until).some((mate) => mate.side === side && mate.from < until);
}

/**
 * Any one of these players may give consent: whoever sat opposite when the thing happened or, once they have gone of
 * their own accord, the present opponent. It is the asker themselves only if no opponent has ever been here.
 */
export function decidersOf(game: Game, moves: readonly Move[], asker: Asker, matter: Matter): number[] {
  const { present, forgotten } = game.seats;
  const [moment, stints] = [momentOf(game, moves, asker, matter), stintsOf(moves)];
  const own = seatedAt(stints, moment).find(({ player }) => player === asker.id);
  const side = own?.side ?? asker.side;
  const others = stints.filter(({ player }) => player !== asker.id);
  const witnesses = present.filter((player) => !hasSat(game.seats, player));
  const met = others.some((each) => present.includes(each.player) && (each.side !== side || each.side !== asker.side));
  if (!met && witnesses.length === 0) return [asker.id];

  const decliners = declinersOf(moves, matter);
  const stays = (stint: Stint): boolean => seated(game.seats, stint.player)?.side === stint.side;
  const stands = (stint: Stint): boolean =>
    stint.side !== side && decliners.includes(stint.player) && (stays(stint) || wasRobbed(game, stint, decliners));
  const allies = alliesOf(stints, { id: asker.id, side }, moment);
  const faced = seatedAt(others, moment).filter((each) => each.side !== side);
  const rivals = others.filter((each) => each.side === opposite(asker.side) && !allies.has(each.player));
  const circles = [
    // Neither a team-mate nor an organiser's choice of player overturns a Decline.
    others.filter(stands),
    faced.filter((stint) => wasRobbed(game, stint, decliners)),
    faced.filter(stays),
    rivals.filter(({ until }) => until === Infinity),
    [...faced, ...rivals].filter((stint) => !leftToTeamMate(stints, stint)),
    witnesses.map((player) => ({ player })),
  ];
  const known = circles.map((circle) => circle.map(({ player }) => player).filter((id) => !forgotten.includes(id)));
  return [...new Set(known.find((circle) => circle.length > 0))];
}

export function isAlone(game: Game, moves: readonly Move[], asker: Asker, matter: Matter): boolean {
  return decidersOf(game, moves, asker, matter).includes(asker.id);
}

export function ask(game: Game, moves: readonly Move[], { id, side }: Asker, matter: Matter): Decision {
  const deciders = decidersOf(game, moves, { id, side }, matter);
  if (deciders.length === 0) return refuse({ reason: 'nobodyToAsk' });
  return ok([{ type: 'consentAsked', question: { id: game.step + 1, asker: id, side, matter, deciders } }]);
}

/** The deed, with the record of who allowed it. */
export function granted(deed: Decision, { asker, matter }: Pick<Question, 'asker' | 'matter'>, by: number): Decision {
  return deed.ok ? ok([...deed.value, { type: 'consentGiven', asker, matter, alone: by === asker }]) : deed;
}

/** Asks the other side or, with nobody there to ask, does the deed at once. */
export function withConsent(
  game: Game,
  moves: readonly Move[],
  asker: Asker,
  matter: Matter,
  deed: () => Decision,
): Decision {
  if (!isAlone(game, moves, asker, matter)) return ask(game, moves, asker, matter);
  return granted(deed(), { asker: asker.id, matter }, asker.id);
}

export function mayAnswer(game: Game, moves: readonly Move[], question: Question, player: number | null): boolean {
  const { asker, side, matter } = question;
  return decidersOf(game, moves, { id: asker, side }, matter).some((decider) => decider === player);
}

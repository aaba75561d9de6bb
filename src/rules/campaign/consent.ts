// Asks a boarding game's questions and records their answers. Who may answer is for `fair-play/policy.ts` to say.

import { type Decline, whoMayAccept } from '../fair-play/policy.ts';
import { findEvent, ok, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import type { Decision, Move } from './events.ts';
import type { Game } from './game.ts';
import { isPlay, type Proposal, type Question } from './question.ts';
import { attendanceOf } from './seat-periods.ts';
import type { Seated } from './seats.ts';

type Asker = Pick<Seated, 'id' | 'side'>;

/** Where among the moves the thing happened that the proposal would change. */
function momentOf(game: Game, moves: readonly Move[], { side }: Asker, proposal: Proposal): number {
  const step = proposal.kind === 'undo' ? proposal.step : proposal.kind === 'deal' ? game.deals[side]?.id : undefined;
  return step === undefined ? moves.length : moves.findLastIndex((move) => move.step === step);
}

/** Each Decline of undoing that step or, in this mission, of another proposal of that kind. */
export function declinesOf(moves: readonly Move[], proposal: Proposal): Decline[] {
  const since = proposal.kind === 'undo' ? 0 : moves.findLastIndex(({ events }) => findEvent(events, 'missionOpened'));
  const step = (each: Proposal): number | null => (each.kind === 'undo' ? each.step : null);
  return moves.slice(since).flatMap(({ player, at, events }) => {
    const refused = findEvent(events, 'consentRefused');
    return refused?.proposal.kind === proposal.kind && step(refused.proposal) === step(proposal) && !refused.withdrawn
      ? [{ by: player, at }]
      : [];
  });
}

/** The players of whom any one may accept. It is the asker, if they are alone. */
export function decidersOf(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): number[] {
  return whoMayAccept(attendanceOf(game.seats, moves), {
    asker: asker.id,
    side: asker.side,
    moment: momentOf(game, moves, asker, proposal),
    declines: declinesOf(moves, proposal),
  });
}

export function isAlone(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): boolean {
  return decidersOf(game, moves, asker, proposal).includes(asker.id);
}

function ask(game: Game, moves: readonly Move[], { id, side }: Asker, proposal: Proposal): Decision {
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

/** Always accept counts only while the player who gave it is one who could answer. */
function isAlwaysAccepted(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): boolean {
  const given = game.alwaysAccepts[opposite(asker.side)];
  if (!given || (given.scope === 'play' && !isPlay(proposal))) return false;
  return decidersOf(game, moves, asker, proposal).includes(given.player);
}

export function needsNoAnswer(game: Game, moves: readonly Move[], asker: Asker, proposal: Proposal): boolean {
  return isAlone(game, moves, asker, proposal) || isAlwaysAccepted(game, moves, asker, proposal);
}

/** Asks, unless the other side always accepts the like. An asker who is alone is asked to confirm. */
export function askUnlessAccepted(
  game: Game,
  moves: readonly Move[],
  asker: Asker,
  proposal: Proposal,
  decide: () => Decision,
): Decision {
  if (!isAlwaysAccepted(game, moves, asker, proposal)) return ask(game, moves, asker, proposal);
  const decision = decide();
  const given = {
    type: 'consentGiven',
    asker: asker.id,
    proposal,
    alone: false,
    always: opposite(asker.side),
  } as const;
  return decision.ok ? ok([...decision.value, given]) : decision;
}

/** Asks the other side or, with nobody there to ask, goes ahead at once. */
export function withConsent(
  game: Game,
  moves: readonly Move[],
  asker: Asker,
  proposal: Proposal,
  decision: () => Decision,
): Decision {
  if (!isAlone(game, moves, asker, proposal)) return askUnlessAccepted(game, moves, asker, proposal, decision);
  return granted(decision(), { asker: asker.id, proposal }, asker.id);
}

export function mayAnswer(game: Game, moves: readonly Move[], question: Question, player: number | null): boolean {
  const { asker, side, proposal } = question;
  return decidersOf(game, moves, { id: asker, side }, proposal).some((decider) => decider === player);
}

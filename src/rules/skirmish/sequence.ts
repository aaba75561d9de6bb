import { opposite, type Side } from '../side.ts';
import { type Board, PHASES, type Phase } from './board.ts';
import { bothHavePlaced } from './tabletop.ts';
import type { Violation } from './violation.ts';

export function firstSide({ setup }: Board): Side {
  return setup.seize?.first ?? 'attacker';
}

/** Null before Turn 1, and once both have played. */
export function sideToPlay(mission: Board): Side | null {
  if (mission.turn === 0 || mission.playerTurnsEnded > 1) return null;
  return mission.playerTurnsEnded === 0 ? firstSide(mission) : opposite(firstSide(mission));
}

/** With neither counters nor End my turn, the bot cannot tell whose turn it is. */
export function knowsWhoseTurn(mission: Board): boolean {
  return mission.passesTurns || bothHavePlaced(mission);
}

/** Those whose player turn in this game turn has not been ended. */
export function sidesYetToPlay(mission: Board): Side[] {
  const first = firstSide(mission);
  return mission.turn === 0 ? [] : [first, opposite(first)].slice(mission.playerTurnsEnded);
}

/** There are no buttons for phases: a side's first order of a later one ends those before it. */
export function phaseAfter(mission: Board, side: Side, phase: Phase): Phase {
  const isLater = PHASES.indexOf(phase) > PHASES.indexOf(mission.phase);
  return isLater && sideToPlay(mission) === side ? phase : mission.phase;
}

/** What is wrong with that side's giving an order of that phase now. */
export function checkSequence(mission: Board, side: Side, phase: Phase): Violation[] {
  const toPlay = sideToPlay(mission);
  if (toPlay !== side) return [{ rule: 'outOfTurn', toPlay, secret: false }];
  const isOver = PHASES.indexOf(mission.phase) > PHASES.indexOf(phase);
  return isOver ? [{ rule: 'phaseOver', phase, now: mission.phase, secret: false }] : [];
}

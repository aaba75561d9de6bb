import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Seated } from '../campaign/seats.ts';
import { isPlayed } from '../campaign/seats.ts';
import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import { opposite } from '../side.ts';
import { holdWholeArmy } from '../skirmish/entries.ts';
import { hasPlaced } from '../skirmish/ground.ts';
import { rollReserves } from '../skirmish/reserves.ts';
import type { Mission } from './mission.ts';

export function firstSide({ setup }: Mission): Side {
  return setup.seize?.first ?? 'attacker';
}

/** Null before Turn 1, and once both have played. */
export function sideToPlay(mission: Mission): Side | null {
  if (mission.turn === 0 || mission.playerTurnsEnded > 1) return null;
  return mission.playerTurnsEnded === 0 ? firstSide(mission) : opposite(firstSide(mission));
}

/** The start of a game turn ends one too, unless the last has been ended already. */
export function endsPlayerTurn(mission: Mission, { type }: Pick<GameEvent, 'type'>): boolean {
  return (
    (type === 'playerTurnEnded' || type === 'turnStarted' || type === 'lengthRolled') && sideToPlay(mission) !== null
  );
}

/** Only its own side ends a player turn, unless one phone is playing both. */
export function endPlayerTurn(game: Game, me: Seated, dice: Dice): Decision {
  const { mission, seats } = game;
  const side = sideToPlay(mission);
  if (side === null) return refuse({ reason: mission.turn === 0 ? 'turnNotBegun' : 'turnIsOver' });
  if (side !== me.side && isPlayed(seats, side)) return refuse({ reason: 'notYourTurn', side });
  const next = mission.playerTurnsEnded === 0 && mission.arrivals[opposite(side)] === null ? [opposite(side)] : [];
  return ok([{ type: 'playerTurnEnded', side, turn: mission.turn }, ...rollReserves(game, next, mission.turn, dice)]);
}

/** A table that does not end its player turns is given both sides' reserves at once. */
export function openTurn(game: Game, dice: Dice): [started: GameEvent, ...reserves: GameEvent[]] {
  const { mission } = game;
  const turn = mission.turn + 1;
  const first = firstSide(mission);
  // An army is held as it is locked, except in a game that 0.2.0 stored.
  const unheld = turn === 1 && mission.setup.reserves.defender === null && !hasPlaced(mission, 'defender');
  const blips = (game.deals.defender?.blips ?? []).map(({ number }) => number);
  return [
    { type: 'turnStarted', turn },
    ...(unheld ? holdWholeArmy(mission, 'defender', blips) : []),
    ...rollReserves(game, mission.passesTurns ? [first] : [first, opposite(first)], turn, dice),
  ];
}

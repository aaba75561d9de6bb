import type { Dice } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { opposite } from '../side.ts';
import { type Battle, type Commander, speaksFor } from '../skirmish/battle.ts';
import { firstSide, sideToPlay } from '../skirmish/sequence.ts';
import { hasPlaced } from '../skirmish/tabletop.ts';
import type { PlayEvent } from './events.ts';
import type { Mission } from './mission.ts';
import type { MissionDecision } from './refusal.ts';
import { holdWholeArmy, rollReserves } from './reserves.ts';

/** The start of a game turn ends one too, unless the last has been ended already. */
export function endsPlayerTurn(mission: Mission, { type }: { readonly type: string }): boolean {
  return (
    (type === 'playerTurnEnded' || type === 'turnStarted' || type === 'lengthRolled') && sideToPlay(mission) !== null
  );
}

/** Only its own side ends a player turn, unless one phone is playing both. */
export function endPlayerTurn(game: Battle<Mission>, me: Commander, dice: Dice): MissionDecision {
  const { mission } = game;
  const side = sideToPlay(mission);
  if (side === null) return refuse({ reason: mission.turn === 0 ? 'turnNotBegun' : 'turnIsOver' });
  if (!speaksFor(me, side)) return refuse({ reason: 'notYourTurn', side });
  const next = mission.playerTurnsEnded === 0 && mission.arrivals[opposite(side)] === null ? [opposite(side)] : [];
  return ok([{ type: 'playerTurnEnded', side, turn: mission.turn }, ...rollReserves(game, next, mission.turn, dice)]);
}

/** A table that does not end its player turns is given both sides' reserves at once. */
export function openTurn(game: Battle<Mission>, dice: Dice): [started: PlayEvent, ...reserves: PlayEvent[]] {
  const { mission } = game;
  const turn = mission.turn + 1;
  const first = firstSide(mission);
  // An army is put in reserve as its blips are dealt, but 0.2.0 did not do that. No upgrade of the stored deal can mend
  // it, since only an army whose Turn 1 has yet to begin should be held, and the deal's row does not say.
  const unheld = turn === 1 && mission.setup.reserves.defender === null && !hasPlaced(mission, 'defender');
  const blips = (game.deals.defender?.blips ?? []).map(({ number }) => number);
  return [
    { type: 'turnStarted', turn },
    ...(unheld ? holdWholeArmy(mission, 'defender', blips) : []),
    ...rollReserves(game, mission.passesTurns ? [first] : [first, opposite(first)], turn, dice),
  ];
}

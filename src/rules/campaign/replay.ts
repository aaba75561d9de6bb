import type { GameEvent, Move } from './events.ts';
import { applyMove, evolve, type Game, NEW_GAME, withKeysHeld } from './game.ts';
import { isUndoable } from './meanings.ts';

/** An undo takes play back. Seats, drafts and who has seen which key stay as they are. */
function rewound(
  game: Game,
  { rulings, fought, mission, finish, endedAt, cargoBlownIn, deals, firstBlood, lastToCloseIn }: Game,
): Game {
  return withKeysHeld({
    ...game,
    rulings,
    fought,
    mission,
    finish,
    endedAt,
    cargoBlownIn,
    deals,
    firstBlood,
    lastToCloseIn,
  });
}

/** A move that can be undone: the game before it, and what has been noted since that no undo takes back. */
interface Standing {
  readonly before: Game;
  readonly noted: GameEvent[];
}

/** Takes the latest `count` moves off the stack, and gives them as one. */
function takeBack(stack: Standing[], count: number): Standing | undefined {
  const moves = count > 0 ? stack.splice(-count) : [];
  return moves[0] && { before: moves[0].before, noted: moves.flatMap(({ noted }) => noted) };
}

/**
 * `visit` is shown each move, undone or not, with the game that it was made in. The moves may follow on from a game
 * other than a new one, if none of them undoes a move from before it.
 */
export function replay(moves: readonly Move[], visit?: (move: Move, before: Game) => void, from = NEW_GAME): Game {
  const stack: Standing[] = [];
  let game = from;
  for (const move of moves) {
    visit?.(move, game);
    const undone = takeBack(stack, move.events.filter(({ type }) => type === 'undone').length);
    if (undone) game = undone.noted.reduce(evolve, rewound(game, undone.before));
    else if (isUndoable(move.events)) stack.push({ before: game, noted: [] });
    stack
      .at(-1)
      ?.noted.push(
        ...(undone?.noted ?? move.events.filter(({ type }) => type === 'ordnanceNoted' || type === 'lossesNoted')),
      );
    game = applyMove(game, move);
  }
  return game;
}

/** The game as it would be if the latest move that stands, made at that step, were undone. */
export function afterUndo(moves: readonly Move[], step: number, from = NEW_GAME): Game {
  const undo: Move = { step: null, player: null, side: null, at: 0, events: [{ type: 'undone', step }] };
  return replay([...moves, undo], undefined, from);
}

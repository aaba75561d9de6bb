import type { Dice } from '../dice.ts';
import type { Army, Unit } from '../units/army.ts';
import type { Cards } from '../units/card.ts';
import type { Move } from './events.ts';
import type { Game } from './game.ts';
import type { Seated } from './seats.ts';

/** What a rule may need beside the game and the action. */
export interface Circumstances {
  readonly player: number | null;
  readonly organiser: boolean;
  readonly now: number;
  readonly dice: Dice;
  readonly cards: Cards;
  /** The moves that wrote or changed a draft. */
  musterMoves(): readonly Move[];
  /** Every move from the one that an undo would take back, after what `abridge` keeps of the older ones. */
  abridgedMoves(): readonly Move[];
  /** The game as it would be once the move at that step, the latest that stands, was undone. */
  afterUndo(step: number): Game;
  /** The number of another user or, with none named, of the actor. Whoever has none is given one. */
  enrol(userId?: string): number;
  /** The hash of the note that is written of these blips. */
  seal(player: Seated, blips: readonly Unit[][]): string;
  /** The actor's army in another game, if they still have a seat there. */
  armyIn(game: number): Army | null;
}

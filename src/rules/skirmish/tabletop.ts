import { type BySide, bySide, SIDES, type Side } from '../side.ts';
import type { Battle } from './battle.ts';
import { type Blip, inPlay } from './blip.ts';
import type { Board } from './board.ts';
import type { Position } from './ground.ts';

export function tabletopOf<B extends Board>({ mission, deals }: Pick<Battle<B>, 'mission' | 'deals'>): Tabletop<B> {
  return { mission, counters: bySide((side) => deals[side]?.blips ?? null) };
}

/** The mission and the state of each counter: a game has it, and so has any view of one. */
export interface Tabletop<B extends Board = Board> {
  readonly mission: B;
  readonly counters: BySide<readonly Pick<Blip, 'number' | 'state'>[] | null>;
}

export interface PlacedCounter extends Position, Pick<Blip, 'number' | 'state'> {
  readonly side: Side;
}

/** In play and on the plan. */
export function placedOn({ mission, counters }: Tabletop, side: Side): PlacedCounter[] {
  const positions = mission.ground.positions[side];
  return (counters[side] ?? []).flatMap(({ number, state }) => {
    const position = positions[number];
    if (!position || !inPlay({ state })) return [];
    // Named one by one, since a spread that adds fields is many times slower, and sight asks for these at every move.
    return [{ side, number, state, spot: position.spot, moved: position.moved, path: position.path }];
  });
}

export function hasPlaced({ ground }: Board, side: Side): boolean {
  return Object.keys(ground.positions[side]).length > 0;
}

/** Until then the game plays as if counters had no places. */
export function bothHavePlaced(mission: Board): boolean {
  return mission.deck !== null && SIDES.every((side) => hasPlaced(mission, side));
}

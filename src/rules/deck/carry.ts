import { at, isFloor, type Square } from '../geometry/grid.ts';
import { type Area, areasOf, initialOf, type Plan, squaresOfArea } from './plan.ts';
import { type DeckState, withVacuum } from './state.ts';

function mostly(squares: readonly Square[], holds: (square: Square) => boolean): boolean {
  return squares.length > 0 && squares.filter(holds).length * 2 >= squares.length;
}

/** What an edited plan keeps of the one before. A door's state belongs to its place, and vacuum to the floor. */
export function carryState(before: Plan, state: DeckState, after: Plan): DeckState {
  const doors = after.doors.flatMap(({ number, x, y }) => {
    const was = state.doors[before.doors.find((old) => old.x === x && old.y === y)?.number ?? 0];
    return was ? [[number, was] as const] : [];
  });

  const floorInBoth = (plan: Plan, area: Area): Square[] =>
    squaresOfArea(plan, area).filter((square) => isFloor(at(before.rows, square)) && isFloor(at(after.rows, square)));
  const wasVented = (square: Square): boolean =>
    state.vented.some((area) => at(before.rows, square) === initialOf(area));
  // A wall moved by a square vents nothing, but one that is knocked through to a vented room does.
  const isVented = (area: Area): boolean =>
    mostly(floorInBoth(after, area), wasVented) ||
    state.vented.some((old) =>
      mostly(floorInBoth(before, old), (square) => at(after.rows, square) === initialOf(area)),
    );
  return withVacuum(after, Object.fromEntries(doors), after.hull ? [] : areasOf(after).filter(isVented));
}

import { at } from './grid.ts';
import { type Area, type Door, floorOf, initialOf, type Plan } from './plan.ts';
import type { DeckState } from './state.ts';

/** What an edited plan keeps of the state of the one before: doors that have not moved, and areas that mostly have not. */
export function carryState(before: Plan, state: DeckState, after: Plan): DeckState {
  const stays = ({ number, x, y }: Door): boolean =>
    before.doors.some((old) => old.number === number && old.x === x && old.y === y);
  const remains = (area: Area): boolean => {
    const floor = floorOf(before, area);
    return floor.filter((square) => at(after.rows, square) === initialOf(area)).length * 2 >= floor.length;
  };
  const doors = after.doors
    .filter(stays)
    .flatMap(({ number }) => (number in state.doors ? [[number, state.doors[number]]] : []));
  return { doors: Object.fromEntries(doors), vented: after.hull ? [] : state.vented.filter(remains) };
}

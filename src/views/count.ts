import type { Winner } from '../rules/side.ts';
import type { Sheet } from './sheet.ts';

/** Whether the count gives another result. One that is unfinished and level says nothing either way. */
export function contradicts(sheet: Sheet, winner: Winner): boolean {
  return sheet.winner !== winner && (sheet.counted || sheet.winner !== 'draw');
}

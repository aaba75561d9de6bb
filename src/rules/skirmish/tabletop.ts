import type { Game } from '../campaign/game.ts';
import { bySide } from '../side.ts';
import type { Tabletop } from './ground.ts';

export function tabletopOf({ mission, deals }: Pick<Game, 'mission' | 'deals'>): Tabletop {
  return { mission, counters: bySide((side) => deals[side]?.blips ?? null) };
}

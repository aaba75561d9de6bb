import type { Move } from '../rules/events.ts';
import { undoneSteps } from '../rules/game.ts';
import type { Opening } from '../rules/mission.ts';
import type { Seated } from '../rules/seats.ts';
import type { Directory } from './directory.ts';
import { namer, type OwnUnit } from './side.ts';

export interface Change {
  readonly step: number;
  readonly kind: 'characterJoined' | 'characterLeft';
  readonly character: string;
  readonly from: number;
  readonly to: number;
}

export interface Lock {
  readonly step: number;
  readonly mission: Opening;
  readonly seal: string;
  readonly changes: readonly Change[];
}

/** A player's own locks that still stand, each with the joins and leaves that came after it. */
export function locksView(moves: readonly Move[], player: Seated, directory: Directory): Lock[] {
  const undone = undoneSteps(moves);
  const locks: Lock[] = [];
  let mission: Opening | null = null;
  let own: { units: OwnUnit[]; changes: Change[] } | null = null;
  for (const { step, events } of moves) {
    if (step === null || undone.has(step)) continue;
    for (const event of events) {
      if (event.type === 'missionOpened') mission = event.opening;
      else if (event.type === 'blipsLocked' && event.side === player.side && mission) {
        const units = namer(directory, event.army, event.units)(event.units);
        own = player.commanded.includes(event.army) ? { units, changes: [] } : null;
        if (own) locks.push({ step, mission, seal: event.seal, changes: own.changes });
      } else if ((event.type === 'characterJoined' || event.type === 'characterLeft') && event.side === player.side) {
        const character = own?.units.find(({ id }) => id === event.unit)?.label ?? '';
        own?.changes.push({ step, kind: event.type, character, from: event.from, to: event.to });
      }
    }
  }
  return locks;
}

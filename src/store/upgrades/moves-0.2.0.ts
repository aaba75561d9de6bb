import { type OldHits, outcomeOfOldHits } from './hits-0.2.0.ts';

interface OldEvent {
  readonly type: string;
  readonly hit?: { readonly hits: OldHits; readonly faces: readonly number[]; readonly roll?: unknown };
}

function upgradeEvent(event: OldEvent): object {
  const { type, hit } = event;
  if (type !== 'blipHit' || !hit || hit.roll) return event;
  return { ...event, hit: { ...hit, outcome: outcomeOfOldHits(hit.hits, hit.faces) } };
}

/** A move's events as 0.1.0 and 0.2.0 stored them, in the next version. */
export function upgradeMove(events: unknown): unknown {
  return Array.isArray(events) ? events.map(upgradeEvent) : events;
}

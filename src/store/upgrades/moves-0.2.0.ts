import { type OldBend, upgradeBend } from './held-actions-0.2.0.ts';
import { type OldHits, rollOfOldHits } from './hits-0.2.0.ts';

interface OldEvent {
  readonly type: string;
  readonly hit?: { readonly hits: OldHits; readonly faces: readonly number[]; readonly roll?: unknown };
}

const RENAMED_KEYS: Readonly<Record<string, string>> = {
  aftermath: 'forcedTest',
  matter: 'proposal',
};

/** The keys keep their order, since the log's wording follows it. */
export function withNewNames(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(withNewNames);
  if (typeof value !== 'object' || value === null) return value;
  if ('deed' in value) return upgradeBend(value as OldBend);
  return Object.fromEntries(
    Object.entries(value).map(([key, inner]) => [RENAMED_KEYS[key] ?? key, withNewNames(inner)]),
  );
}

function upgradeEvent(event: OldEvent): object {
  const { type, hit } = event;
  if (type === 'armyHandedOver') return { ...event, type: 'handoverAccepted', gives: 'army' };
  // It did not record which models attacked, so all of them are still free to.
  if (type === 'attackMade') return { ...event, used: [] };
  if (type !== 'blipHit' || !hit) return event;
  return { ...event, hit: { ...hit, byCard: Boolean(hit.roll), roll: hit.roll ?? rollOfOldHits(hit.hits, hit.faces) } };
}

/** A move's events as 0.1.0 and 0.2.0 stored them, in the next version. */
export function upgradeMove(events: unknown): unknown {
  return Array.isArray(events) ? events.map(upgradeEvent).map(withNewNames) : events;
}

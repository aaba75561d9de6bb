/** An ordinary refusal is a value; only a bug throws. */
export type Result<T, R> = { readonly ok: true; readonly value: T } | Refused<R>;

export interface Refused<R> {
  readonly ok: false;
  readonly refusal: R;
}

export function ok<T>(value: T): { readonly ok: true; readonly value: T } {
  return { ok: true, value };
}

export function refuse<const R>(refusal: R): Refused<R> {
  return { ok: false, refusal };
}

export function findEvent<E extends { readonly type: string }, T extends E['type']>(
  events: readonly E[],
  type: T,
): (E & { type: T }) | undefined {
  return events.find((event): event is E & { type: T } => event.type === type);
}

/** What was asked for no longer fits the game as it now stands. */
export type Outdated = Readonly<{ reason: 'outdated' }>;

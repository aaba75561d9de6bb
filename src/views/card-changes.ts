import type { GameEvent } from '../rules/campaign/events.ts';
import type { Card } from '../rules/units/card.ts';
import type { Directory } from './directory.ts';

/** For a sealed note's appendix. `step` is the latest public one, since a private change has none of its own. */
export type CardChange = Readonly<
  { step: number; unit: string } & (
    | { kind: 'corrected'; before: Card | null; after: Card }
    | { kind: 'lost'; models: string; slain: number; wounds: number; byDice: boolean }
  )
>;

interface Dealt {
  readonly army: number;
  readonly units: readonly { readonly id: number; readonly label: string }[];
}

export function cardChanges(
  event: GameEvent,
  step: number,
  { army, units }: Dealt,
  directory: Directory,
): CardChange[] {
  const label = (unit: number): string => units.find(({ id }) => id === unit)?.label ?? '';
  if (event.type === 'cardCorrected' || event.type === 'cardAmended') {
    const [before = null, after] = [event.revision - 1, event.revision].map(
      (each) => directory.card(army, event.unit, each)?.card,
    );
    return after ? [{ kind: 'corrected', step, unit: label(event.unit), before, after }] : [];
  }
  if (!('losses' in event)) return [];
  return event.losses.map(({ unit, kind, slain, wounds }) => ({
    ...{ kind: 'lost', step, slain, wounds },
    unit: label(unit),
    models: directory.card(army, unit)?.card.kinds[kind]?.name ?? '',
    byDice: event.type === 'modelsLost',
  }));
}

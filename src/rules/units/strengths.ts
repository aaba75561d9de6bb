import { ok, type Result, refuse } from '../result.ts';
import { type Card, numberIn } from './card.ts';
import { woundsLeftAfter } from './harm.ts';
import type { UnitRefusal } from './refusal.ts';

/** How one kind of model stands: how many are left, and the wounds on those. */
export interface Strength {
  readonly left: number;
  readonly wounds: number;
}

/** Reads a line for each kind, such as `Breacher: 7 left, 1 wound`. */
export function readStrengths(typed: string): Result<Strength[], UnitRefusal> {
  const strengths: Strength[] = [];
  for (const line of typed.split('\n').filter((each) => each.trim() !== '')) {
    const [, left, wounds = 0] =
      /(?:^|:) *(\d{1,3})(?: *left)?(?:[ ,]+(\d{1,2})(?: *wounds?)?(?: +taken)?)?$/i.exec(line.trim()) ?? [];
    if (left === undefined) return refuse({ reason: 'notLosses', typed: line });
    strengths.push({ left: Number(left), wounds: Number(wounds) });
  }
  return ok(strengths);
}

interface Standing {
  readonly unit: number;
  readonly card: Card;
  readonly strengths: readonly { readonly left: number | null; readonly wounds: number }[];
}

/** A blip's strengths after one model of a kind takes a wound, or `dies`. */
export function oneMoreLoss(
  units: readonly Standing[],
  loss: { unit: number; kind: number; dies: boolean },
): Strength[] {
  return units.flatMap(({ unit, card, strengths }) =>
    strengths.map(({ left, wounds }, kind) => {
      if (unit !== loss.unit || kind !== loss.kind || !left) return { left: left ?? 0, wounds };
      const { W, HP } = card.kinds[kind]?.stats ?? {};
      const whole = numberIn(W ?? HP) ?? 1;
      return loss.dies || wounds + 1 >= whole
        ? { left: left - 1, wounds: woundsLeftAfter(1, wounds, whole) }
        : { left, wounds: wounds + 1 };
    }),
  );
}

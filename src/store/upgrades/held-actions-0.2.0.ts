// 0.2.0 could hold only a few kinds of action, and gave one reason for each.

interface OldAction {
  readonly type: string;
  readonly blip?: number;
  readonly blips?: readonly number[];
  readonly to?: object;
  readonly moves?: readonly { readonly door: number }[];
  readonly plan?: object;
}

export interface OldBend {
  readonly kind: 'bend';
  readonly bend: string;
  readonly deed: OldAction;
  readonly faces: readonly number[];
  readonly length: number;
}

/** In tenths of an inch. */
const LONGEST_MOVE = 140;

function breachOf({ bend, deed: { blip = 0, moves }, length }: OldBend): object {
  const changed: Readonly<Record<string, object>> = {
    tooFar: { rule: 'tooFar', blip, total: length, most: LONGEST_MOVE },
    outOfTurn: { rule: 'outOfTurn', toPlay: null },
    awayFromEdge: { rule: 'awayFromEdge', blip },
    notArrived: { rule: 'notArrived', blip },
    outOfZone: { rule: 'startsOutOfZone' },
    farDoor: { rule: 'doorOutOfReach', door: moves?.[0]?.door ?? 0 },
    lightChanged: { rule: 'conditionsChanged' },
  };
  return changed[bend] ?? { rule: bend };
}

export function upgradeBend(old: OldBend): object {
  const { deed, faces, length } = old;
  const { type, blip, to, moves, plan } = deed;
  const blips = blip === undefined ? deed.blips : [blip];
  return {
    kind: 'infringement',
    breaches: [breachOf(old), ...(faces.length > 0 ? [{ rule: 'enteredDice' }] : [])],
    outline: {
      type,
      ...(blips && { blips }),
      ...(to && { to, length }),
      ...(moves && { doors: moves }),
      ...(plan && { plan }),
    },
    faces,
    heldAction: deed,
  };
}

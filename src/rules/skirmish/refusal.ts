import type { AttackRefusal } from '../attacks/order.ts';
import type { PlainRefusal } from '../attacks/plain-dice.ts';
import type { ShootingRefusal } from '../attacks/shooting.ts';
import type { TypedRefusal } from '../attacks/typed.ts';
import type { DeckRefusal } from '../deck/deck.ts';
import type { FacesRefusal } from '../dice.ts';
import type { Result } from '../result.ts';
import type { Side } from '../side.ts';
import type { UnitRefusal } from '../units/refusal.ts';
import type { NumbersLacking } from '../units/troop.ts';
import type { BlipState } from './blip.ts';
import type { SkirmishEvent } from './events.ts';
import type { StructureRefusal } from './structures.ts';
import type { MoveRefusal } from './walk.ts';

type OnBlips = 'notLocked' | 'notInPlay' | 'whoSurvives' | 'outOfNumbers' | 'attachmentStays' | 'noEscape';
type Deploying = 'nothingToDeploy' | 'noRoomToDeploy' | 'pathChanged';

type Charging = 'distanceNeeded' | 'distanceIsMeasured';

/** Why a whole unit's order cannot be given. */
export type OrderRefusal =
  | StructureRefusal
  | Extract<ShootingRefusal, { reason: 'nothingToFire' | 'tooManyOrderDice' }>
  | Readonly<
      | { reason: Charging | 'nowhereToHide' | 'noReactionYet' | 'noHitsOwed' }
      | { reason: 'lockedInCombat'; number: number }
      | { reason: 'numbersLacking'; side: Side; blip: number; stats: NumbersLacking['stats'] }
    >;

/** Why something cannot be done at all. What can be done, but breaks a rule, is a violation instead. */
export type SkirmishRefusal =
  | AttackRefusal
  | DeckRefusal
  | MoveRefusal
  | PlainRefusal
  | TypedRefusal
  | UnitRefusal
  | OrderRefusal
  | FacesRefusal
  | Readonly<
      | { reason: OnBlips | Deploying }
      | { reason: 'noBlips'; side: Side }
      | { reason: 'noSuchBlip'; number: number; most: number }
      | { reason: 'blipIs'; number: number; state: BlipState }
      | { reason: 'notBlipNumbers'; typed: string }
    >;

export type SkirmishDecision = Result<readonly SkirmishEvent[], SkirmishRefusal>;

/** The arithmetic knows a unit by its place in the order, and the players know it by its blip. */
export function withBlips(
  refusal: ShootingRefusal,
  parties: readonly { readonly side: Side; readonly blip: { readonly number: number } }[],
): SkirmishRefusal {
  if (refusal.reason !== 'numbersLacking') return refusal;
  const party = parties[refusal.troop];
  if (!party) throw new Error('A refusal names a unit that is not in the order');
  return { reason: refusal.reason, side: party.side, blip: party.blip.number, stats: refusal.stats };
}

import type { AttackRefusal } from '../attacks/order.ts';
import type { PlainRefusal } from '../attacks/plain-dice.ts';
import type { TypedRefusal } from '../attacks/typed.ts';
import type { DeckRefusal } from '../deck/deck.ts';
import type { Result } from '../result.ts';
import type { Side } from '../side.ts';
import type { UnitRefusal } from '../units/refusal.ts';
import type { BlipState } from './blip.ts';
import type { SkirmishEvent } from './events.ts';
import type { MoveRefusal } from './walk.ts';

type OnBlips = 'notLocked' | 'notInPlay' | 'whoSurvives' | 'outOfNumbers' | 'attachmentStays' | 'noEscape';
type Deploying = 'nothingToDeploy' | 'noRoomToDeploy' | 'pathChanged';

/** Why something cannot be done at all. What can be done, but breaks a rule, is a violation instead. */
export type SkirmishRefusal =
  | AttackRefusal
  | DeckRefusal
  | MoveRefusal
  | PlainRefusal
  | TypedRefusal
  | UnitRefusal
  | Readonly<
      | { reason: OnBlips | Deploying }
      | { reason: 'noBlips'; side: Side }
      | { reason: 'noSuchBlip'; number: number; most: number }
      | { reason: 'blipIs'; number: number; state: BlipState }
      | { reason: 'notBlipNumbers'; typed: string }
    >;

export type SkirmishDecision = Result<readonly SkirmishEvent[], SkirmishRefusal>;

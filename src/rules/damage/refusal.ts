import type { HitsRefusal } from '../attacks/hazards.ts';
import type { Result } from '../result.ts';
import type { Side } from '../side.ts';
import type { SkirmishEvent } from '../skirmish/events.ts';
import type { SkirmishRefusal } from '../skirmish/refusal.ts';
import type { DamageEvent } from './events.ts';

export type DamageRefusal =
  | HitsRefusal
  | Readonly<
      | { reason: 'ventedElsewhere' }
      | { reason: 'notYourAnswer'; side: Side }
      | { reason: 'alreadyHit'; number: number }
      | { reason: 'templateCount'; most: number }
    >;

export type DamageDecision = Result<readonly (DamageEvent | SkirmishEvent)[], DamageRefusal | SkirmishRefusal>;

import type { OutOfRange } from '../numbers.ts';
import type { Outdated } from '../result.ts';

type Mustering = 'blankName' | 'armyTooLarge' | 'blipFull';
type Joining = 'notAUnit' | 'notACharacter' | 'boundToRetinue' | 'alreadyTogether' | 'alreadyAlone';

export type CardRefusal = Readonly<
  | { reason: 'cardFull' }
  | { reason: 'notNumbers'; typed: string; labels: readonly string[] }
  | { reason: 'notAProfile' | 'notLosses'; typed: string }
>;

/** Why an army or a card cannot be changed in that way. */
export type UnitRefusal = Outdated | OutOfRange | CardRefusal | Readonly<{ reason: Mustering | Joining }>;

import type { FacesRefusal } from '../dice.ts';
import type { DeclinedRefusal } from '../fair-play/policy.ts';
import type { LimitRefusal } from '../limits.ts';
import type { Body } from './bodies.ts';
import type { DisputeRefusal } from './dispute.ts';
import type { FieldChange, Vessel } from './field.ts';
import type { FleetRefusal } from './fleet.ts';
import type { LineRefusal, ListRefusal } from './fleet-list.ts';
import type { MeasureRefusal } from './measures.ts';
import type { NameRefusal } from './register.ts';
import type { RoundRefusal } from './rounds.ts';
import type { TerrainRefusal } from './terrain.ts';

/** Why an order on the gravity field was turned down. */
export type GravityRefusal =
  | MeasureRefusal
  | NameRefusal
  | TerrainRefusal
  | FleetRefusal
  | LineRefusal
  | ListRefusal
  | RoundRefusal
  | DisputeRefusal
  | FacesRefusal
  | LimitRefusal
  | DeclinedRefusal
  | { readonly reason: 'previewUsed'; readonly vessel: Vessel; readonly changes: readonly FieldChange[] }
  | { readonly reason: 'missing'; readonly option: string }
  | { readonly reason: 'otherCategory'; readonly body: Body; readonly category: number }
  | { readonly reason: 'notAsked'; readonly deciders: readonly string[] }
  | { readonly reason: 'whichBody' | 'diceNotRolled' | 'nothingToUndo' | 'noBodies' | 'noVessels' | 'alreadyDone' }
  | {
      readonly reason:
        | 'fieldInPlay'
        | 'battleInPlay'
        | 'fieldDeleted'
        | 'fieldChanged'
        | 'undoOutdated'
        | 'nobodyToAsk'
        | 'previewOutdated'
        | 'pieceGone';
    };

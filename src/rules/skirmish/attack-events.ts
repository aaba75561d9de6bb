import type { Changes } from '../attacks/order.ts';
import type { PlainRoll } from '../attacks/plain-dice.ts';
import type { AttackRoll } from '../attacks/roll.ts';
import type { Side } from '../side.ts';
import type { Manner } from '../units/card.ts';
import type { Loss } from '../units/harm.ts';
import type { WeaponUse } from './status.ts';

/** Cards are stored apart, so that they can be erased. An event only points at one. */
export interface CardRef {
  readonly army: number;
  readonly unit: number;
  readonly revision: number;
}

export interface AttackMade extends CardRef {
  readonly side: Side;
  readonly step: number;
  readonly manner: Manner;
  readonly blip: number;
  readonly target: number;
  /** Its place on the card, or null for bare hands. */
  readonly weapon: number | null;
  readonly used: readonly WeaponUse[];
  readonly changes: Changes;
  readonly range: number | null;
  readonly remarks: readonly Remark[];
  /** It adds 1 to the next damage roll. */
  readonly ordnance: boolean;
  /** The unit may not charge after it. */
  readonly barsCharge?: boolean;
  /** The weapon's key, if it is One Use. */
  readonly spent?: readonly string[];
  readonly roll: AttackRoll;
}

interface Losses {
  readonly side: Side;
  readonly deal: number;
  readonly blip: number;
  readonly losses: readonly Loss[];
}

export type AttackEvent = Readonly<
  | ({ type: 'attackMade' } & AttackMade)
  | { type: 'attackTyped'; side: Side; melee: boolean; ordnance: boolean; roll: AttackRoll }
  /** The label is the public name with that id. */
  | { type: 'diceRolled'; side: Side; label: number | null; roll: PlainRoll }
  /** By dice; by the owner, in the open; and by the owner of a hidden blip, of which the table hears nothing. */
  | ({ type: 'modelsLost' } & Losses)
  | ({ type: 'lossesRecorded' } & Losses)
  | ({ type: 'lossesNoted' } & Losses)
  /** The same two ways for a card. */
  | ({ type: 'cardCorrected'; side: Side; blip: number } & CardRef)
  | ({ type: 'cardAmended'; side: Side; blip: number } & CardRef)
  /** Those of `side` that Night Vision sees from beyond their own sight. */
  | { type: 'seenInTheDark'; side: Side; blips: readonly number[] }
>;

/** What the table should know of an attack, none of which stops it. */
export type Remark =
  | 'outOfRange'
  | 'outOfSight'
  | 'notInContact'
  | 'outOfTurn'
  | 'halfRange'
  | 'rangeUnknown'
  | 'unitsWeapon'
  | 'saveInDoubt'
  | 'frontArmour'
  | 'notAMachine'
  | 'fewerModels'
  | 'changedByTurn'
  | 'uncounted';

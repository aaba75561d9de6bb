import type { Structure } from '../attacks/wrecking.ts';

// What a unit has done in this player turn, and what has been done to it.

/** So many models of one kind have attacked with one weapon. */
export interface WeaponUse {
  readonly unit: number;
  readonly kind: number;
  /** Its place on the card, or null for bare hands. */
  readonly weapon: number | null;
  readonly models: number;
}

/** An objective or a door, as something to attack. */
export interface StructureRef {
  readonly kind: Structure;
  readonly number: number;
}

/** Attacks with single weapons count together as one Shoot or one Fight, at one target. */
export interface Attacked {
  /** An enemy blip's number, or a structure. */
  readonly target: number | StructureRef;
  readonly used: readonly WeaponUse[];
  /** The whole unit has attacked, so no model is left to. */
  readonly whole: boolean;
}

/** Secret while its blip is hidden. Whether it ran follows from how far it moved: see `hasRun`. */
export interface Status {
  readonly moved: boolean;
  readonly shot: Attacked | null;
  /** It has fired a weapon after which it may not charge. */
  readonly firedHeavy: boolean;
  readonly fought: Attacked | null;
  readonly charge: 'reached' | 'failed' | null;
  /** How it stood when it was first charged in this player turn. */
  readonly wasCharged: 'free' | 'locked' | null;
  readonly braced: boolean;
  readonly regrouped: boolean;
  /** A character has joined it in this player turn. */
  readonly joined: boolean;
  /** How much further it may Consolidate, in tenths. */
  readonly consolidate: number;
  /** The models lost in this phase that count towards a Morale check. */
  readonly slainInPhase: number;
  /** The unsaved wounds that single weapons have dealt it in this round of combat. */
  readonly woundsInRound: number;

  /** The enemy blips that it is in combat with. */
  readonly lockedWith: readonly number[];
  readonly fallingBack: boolean;
  readonly pinned: boolean;
  /** The Weapon Skill that it has lost to Concussive. */
  readonly concussed: number;
  /** These came too late to end with this player turn. */
  readonly lingering: readonly ('pinned' | 'concussed')[];
  /** The keys of the One Use weapons that it has fired. */
  readonly spent: readonly string[];
  /** The table has seen it lose Wounds, or has heard that it was hit. */
  readonly mayBeHurt: boolean;
  /** It has shot, charged or fought at any time in this mission. */
  readonly hasAttacked: boolean;
  /** The combats in which it had a Flaymaster, and every enemy was destroyed. */
  readonly wipeouts: number;
}

const FRESH: Status = {
  moved: false,
  shot: null,
  firedHeavy: false,
  fought: null,
  charge: null,
  wasCharged: null,
  braced: false,
  regrouped: false,
  joined: false,
  consolidate: 0,
  slainInPhase: 0,
  woundsInRound: 0,
  lockedWith: [],
  fallingBack: false,
  pinned: false,
  concussed: 0,
  lingering: [],
  spent: [],
  mayBeHurt: false,
  hasAttacked: false,
  wipeouts: 0,
};

export function statusOf({ status }: { readonly status?: Status }): Status {
  return status ?? FRESH;
}

export function isSameTarget(one: Attacked['target'], other: Attacked['target']): boolean {
  if (typeof one === 'number' || typeof other === 'number') return one === other;
  return one.kind === other.kind && one.number === other.number;
}

export function together(earlier: Attacked | null, more: Attacked | null): Attacked | null {
  if (!earlier || !more) return earlier ?? more;
  return { target: earlier.target, used: [...earlier.used, ...more.used], whole: earlier.whole || more.whole };
}

/** A character brings to a unit all that it has done, or it could act twice by joining one. */
export function joinedStatus(unit: Status, joiner: Status): Status {
  return {
    ...unit,
    moved: unit.moved || joiner.moved,
    shot: together(unit.shot, joiner.shot),
    firedHeavy: unit.firedHeavy || joiner.firedHeavy,
    fought: together(unit.fought, joiner.fought),
    charge: unit.charge ?? joiner.charge,
    regrouped: unit.regrouped || joiner.regrouped,
    joined: true,
    consolidate: Math.min(unit.consolidate, joiner.consolidate),
    fallingBack: unit.fallingBack || joiner.fallingBack,
    pinned: unit.pinned || joiner.pinned,
    concussed: Math.max(unit.concussed, joiner.concussed),
    lingering: [...new Set([...unit.lingering, ...joiner.lingering])],
    spent: [...new Set([...unit.spent, ...joiner.spent])],
    mayBeHurt: unit.mayBeHurt || joiner.mayBeHurt,
    hasAttacked: unit.hasAttacked || joiner.hasAttacked,
    wipeouts: Math.max(unit.wipeouts, joiner.wipeouts),
  };
}

/** As a player turn ends. Pinning lasts until the unit's own next turn has ended. */
export function restedStatus(status: Status, ownTurnEnded: boolean): Status {
  const { lockedWith, fallingBack, spent, mayBeHurt, hasAttacked, wipeouts, lingering } = status;
  const pinned = status.pinned && (!ownTurnEnded || lingering.includes('pinned'));
  const concussed = lingering.includes('concussed') ? status.concussed : 0;
  return { ...FRESH, lockedWith, fallingBack, spent, mayBeHurt, hasAttacked, wipeouts, pinned, concussed };
}

// What a unit has done in this player turn, and what has been done to it.

/** So many models of one kind have attacked with one weapon. */
export interface WeaponUse {
  readonly unit: number;
  readonly kind: number;
  /** Its place on the card, or null for bare hands. */
  readonly weapon: number | null;
  readonly models: number;
}

/** Attacks with single weapons count together as one Shoot or one Fight, at one target. */
export interface Attacked {
  readonly target: number;
  readonly used: readonly WeaponUse[];
}

/** Secret while its blip is hidden. Whether it ran follows from how far it moved: see `hasRun`. */
export interface Status {
  readonly moved: boolean;
  readonly shot: Attacked | null;
  readonly fought: Attacked | null;
  readonly charged: boolean;
  /** The enemy blips that it is in combat with. */
  readonly lockedWith: readonly number[];
  readonly pinned: boolean;
  readonly fallingBack: boolean;
}

const FRESH: Status = {
  moved: false,
  shot: null,
  fought: null,
  charged: false,
  lockedWith: [],
  pinned: false,
  fallingBack: false,
};

export function statusOf({ status }: { readonly status?: Status }): Status {
  return status ?? FRESH;
}

export function together(earlier: Attacked | null, more: Attacked | null): Attacked | null {
  return earlier && more ? { target: earlier.target, used: [...earlier.used, ...more.used] } : (earlier ?? more);
}

/** A character brings to a unit all that it has done, or it could act twice by joining one. */
export function joinedStatus(unit: Status, joiner: Status): Status {
  return {
    moved: unit.moved || joiner.moved,
    shot: together(unit.shot, joiner.shot),
    fought: together(unit.fought, joiner.fought),
    charged: unit.charged || joiner.charged,
    lockedWith: [...new Set([...unit.lockedWith, ...joiner.lockedWith])],
    pinned: unit.pinned || joiner.pinned,
    fallingBack: unit.fallingBack || joiner.fallingBack,
  };
}

/**
 * As a player turn ends. Pinning lasts until the unit's own has ended. A lock does not outlast the player turn, since
 * the bot does not learn who won the combat.
 */
export function restedStatus({ pinned, fallingBack }: Status, ownTurnEnded: boolean): Status {
  return { ...FRESH, pinned: pinned && !ownTurnEnded, fallingBack };
}

import { type Dice, type Die, rollMany } from '../dice.ts';

/** In one command: every die is shown, and must fit in one message. */
export const MOST_MODELS = 100;

/** Where a game is fought. `coldVoid` is table-wide, and always true on the hull; `vented` covers some areas only. */
export interface Surroundings {
  readonly coldVoid: boolean;
  readonly hull: boolean;
  readonly vented: boolean;
}

/** One roll for each model, then the second tries that a rule allows. */
export interface Tests {
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
  readonly failed: number;
}

/** Rolls `count` dice that each need `passes`, and then, if allowed, every failure once more. */
function takeTests(dice: Dice, count: number, passes: (face: number) => boolean, reroll: boolean): Tests {
  const failures = (rolled: readonly Die[]): number => rolled.filter((die) => !passes(die.face)).length;
  const rolls = rollMany(dice, count);
  const rerolls = reroll ? rollMany(dice, failures(rolls)) : [];
  return { rolls, rerolls, failed: failures(reroll ? rerolls : rolls) };
}

export interface StrengthTests extends Tests {
  /** The highest face that passes. */
  readonly atMost: number;
}

/** A blast on the hull: whoever fails is lost to the void. */
export function strengthTests(dice: Dice, models: number, strength: number, packs: boolean): StrengthTests {
  // A 6 fails however strong the model.
  const atMost = Math.min(strength, 5);
  return { atMost, ...takeTests(dice, models, (face) => face <= atMost, packs) };
}

/** Lighting packs on the hull is a Dangerous Terrain test. The packs' re-roll is for blasts only. */
export function packTests(dice: Dice, models: number): Tests {
  return takeTests(dice, models, (face) => face > 1, false);
}

export interface VoidShot {
  readonly strength: number;
  readonly blast: boolean;
  /** The target has the Heavy sub-type. */
  readonly heavy: boolean;
  /** The target's best armour or cover save. */
  readonly save: number | null;
}

export type ShredVerdict = 'gained' | 'tooWeak' | 'heavyTarget' | 'bestSave';

export interface ColdVoidGains {
  readonly shred: ShredVerdict;
  readonly pinning: boolean;
}

function shredVerdict(shot: VoidShot): ShredVerdict {
  if (shot.strength < 6) return 'tooWeak';
  if (shot.heavy) return 'heavyTarget';
  return shot.save === 2 ? 'bestSave' : 'gained';
}

export function coldVoidGains(shot: VoidShot): ColdVoidGains {
  return { shred: shredVerdict(shot), pinning: shot.blast };
}

import { type Dice, type Die, d3, rollMany } from '../dice.ts';
import { type Harm, UNHARMED } from '../units/harm.ts';
import { type Attack, isDeflecting, nextVictim, type Victim } from './attack.ts';
import {
  deflagratesAtOnce,
  discountAgainst,
  hasMixedSaves,
  isMurderous,
  isRerolled,
  type Save,
  saveAgainst,
  slays,
  type Wound,
  type WoundNeeds,
  woundNeeds,
  woundOn,
} from './needs.ts';

export interface Saves extends Save {
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
  readonly saved: number;
}

/** Some hits, from the rolls to wound to the last save. */
export interface Volley {
  readonly rolls: readonly Die[];
  readonly rerolls: readonly Die[];
  readonly wounds: number;
  /** Those of them at AP2 by Rending or Breaching. */
  readonly piercing: number;
  readonly saves: readonly Saves[];
  readonly unsaved: number;
  /** The D6 behind each D3 that a deflector made of Instant Death. */
  readonly deflections?: readonly Die[];
}

/** Wounds on one model never spill over to the next. */
export function hurt(models: readonly Victim[], harm: Harm, wounds: number, kills: boolean): Harm {
  const victim = models[harm.slain];
  if (!victim || wounds === 0) return harm;
  const dies = (kills && !victim.rules.eternalWarrior) || harm.wounds + wounds >= victim.wounds;
  return dies ? { slain: harm.slain + 1, wounds: 0 } : { slain: harm.slain, wounds: harm.wounds + wounds };
}

function isSame(one: Save, other: Save): boolean {
  return one.kind === other.kind && one.needs === other.needs && one.reroll === other.reroll;
}

/** Rolls a pool for each kind of save, in the order that `wounds` first asks for it, and then the re-rolls. */
export function rollSaves<W>(
  dice: Dice,
  wounds: readonly W[],
  saveOf: (wound: W) => Save | null,
): { saves: Saves[]; failed: W[] } {
  const asked = wounds.map((wound) => ({ wound, save: saveOf(wound), passed: false }));
  const kinds = asked.flatMap(({ save }) => save ?? []);
  const attempt = (some: typeof asked, { needs }: Save): Die[] =>
    some.map((each) => {
      const die = dice.roll(6);
      each.passed = die.face >= needs;
      return die;
    });
  const saves = kinds
    .filter((save, index) => kinds.findIndex((other) => isSame(save, other)) === index)
    .map((save) => {
      const pool = asked.filter((each) => each.save && isSame(each.save, save));
      return { save, pool, rolls: attempt(pool, save) };
    })
    .map(({ save, pool, rolls }) => {
      const rerolls = attempt(save.reroll ? pool.filter(({ passed }) => !passed) : [], save);
      return { ...save, rolls, rerolls, saved: pool.filter(({ passed }) => passed).length };
    });
  return { saves, failed: asked.filter(({ passed }) => !passed).map(({ wound }) => wound) };
}

/** Saves, the ordinary wounds' first, and then Feel No Pain or Shrouded. A wound fails once for each that Brutal makes of it. */
export function resist<W extends Wound>(
  dice: Dice,
  attack: Attack,
  victim: Victim,
  wounds: readonly W[],
): { saves: Saves[]; failed: W[] } {
  const ordered = wounds
    .toSorted((a, b) => Number(a.pierces) - Number(b.pierces))
    .flatMap((wound) => Array<W>(attack.rules.woundsEach ?? 1).fill(wound));
  const saved = rollSaves(dice, ordered, ({ pierces, unsavable }) =>
    unsavable ? null : saveAgainst(attack, victim, pierces),
  );
  const discounted = rollSaves(dice, saved.failed, ({ kills, unsavable }) =>
    unsavable ? null : discountAgainst(attack, victim, kills),
  );
  return { saves: [...saved.saves, ...discounted.saves], failed: discounted.failed };
}

/** Rolls `count` dice, and then once more each that `again` picks. `faces` are those that stand. */
export function rollAndReroll(
  dice: Dice,
  count: number,
  again: (face: number) => boolean,
): { rolls: Die[]; rerolls: Die[]; faces: number[] } {
  const rolls = rollMany(dice, count);
  const seconds = rolls.map(({ face }) => (again(face) ? dice.roll(6) : null));
  const faces = rolls.map((die, index) => (seconds[index] ?? die).face);
  return { rolls, rerolls: seconds.filter((die) => die !== null), faces };
}

export function pooled(saves: readonly Saves[], more: Saves): Saves[] {
  const same = saves.find((each) => isSame(each, more));
  if (!same) return [...saves, more];
  const rolls = same.rolls.concat(more.rolls);
  const rerolls = same.rerolls.concat(more.rerolls);
  return saves.with(saves.indexOf(same), { ...same, rolls, rerolls, saved: same.saved + more.saved });
}

function together(volley: Volley | undefined, more: Partial<Volley>): Volley {
  const deflections = [...(volley?.deflections ?? []), ...(more.deflections ?? [])];
  return {
    ...(deflections.length > 0 && { deflections }),
    rolls: [...(volley?.rolls ?? []), ...(more.rolls ?? [])],
    rerolls: [...(volley?.rerolls ?? []), ...(more.rerolls ?? [])],
    wounds: (volley?.wounds ?? 0) + (more.wounds ?? 0),
    piercing: (volley?.piercing ?? 0) + (more.piercing ?? 0),
    saves: (more.saves ?? []).reduce(pooled, [...(volley?.saves ?? [])]),
    unsaved: (volley?.unsaved ?? 0) + (more.unsaved ?? 0),
  };
}

export interface Wounds {
  readonly kind: 'wounds';
  readonly needs: WoundNeeds;
  /** The attack's own hits, and then any from Deflagrate. */
  readonly volleys: readonly Volley[];
}

/** `from` is what the target has already suffered in the same order. */
export function rollWounds(dice: Dice, attack: Attack, hits: number, from = UNHARMED): { damage: Wounds; harm: Harm } {
  const { rules, target } = attack;
  const needs = woundNeeds(attack);
  const atOnce = deflagratesAtOnce(attack);
  // Where it matters which model a wound falls on, each is followed to its end before the next.
  const singly = hasMixedSaves(attack) || atOnce;
  const volleys: Volley[] = [];
  let harm = from;

  /** Gives how many were unsaved. */
  function suffer(batch: readonly Wound[], round: 0 | 1): number {
    const { saves, failed } = resist(dice, attack, nextVictim(target, harm.slain), batch);
    volleys[round] = together(volleys[round], { saves, unsaved: failed.length });
    for (const wound of batch) {
      const unsaved = failed.filter((each) => each === wound).length;
      const kills = wound.kills || slays(attack, nextVictim(target, harm.slain));
      const deflections = kills && isDeflecting(target.models[harm.slain]) ? rollMany(dice, unsaved) : null;
      const lost = deflections?.reduce((total, die) => total + d3(die), 0) ?? unsaved;
      harm = hurt(target.models, harm, lost, kills && !deflections);
      if (deflections) volleys[round] = together(volleys[round], { deflections });
    }
    return failed.length;
  }

  function strike(count: number, round: 0 | 1): void {
    const { rolls, rerolls, faces } = rollAndReroll(dice, count, (face) => isRerolled(face, needs));
    const woundsOf = (early: boolean): Wound[] =>
      faces
        .filter((face) => (round === 0 && isMurderous(face, attack, needs)) === early)
        .flatMap((face) => woundOn(face, attack, needs) ?? []);
    const pools = [woundsOf(true), woundsOf(false)];
    const wounds = pools.flat();
    const piercing = wounds.filter(({ pierces }) => pierces).length;
    volleys[round] = together(volleys[round], { rolls, rerolls, wounds: wounds.length, piercing });
    for (const batch of singly ? wounds.map((wound) => [wound]) : pools) {
      const unsaved = suffer(batch, round);
      if (atOnce && round === 0 && unsaved > 0) strike(unsaved, 1);
    }
  }

  strike(hits, 0);
  const unsaved = volleys[0]?.unsaved ?? 0;
  if (rules.deflagrate && !atOnce && unsaved > 0) strike(unsaved, 1);
  return { damage: { kind: 'wounds', needs, volleys }, harm };
}

/** Two lots of one weapon's hits, as one. */
export function joinedWounds(first: Wounds, second: Wounds): Wounds {
  const length = Math.max(first.volleys.length, second.volleys.length);
  const volleys = Array.from({ length }, (_, round) => together(first.volleys[round], second.volleys[round] ?? {}));
  return { ...second, volleys };
}

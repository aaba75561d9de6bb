/**
 * All that a rule can do, and how two rules that do the same thing combine: a `flag` holds if either gives it, and of
 * two numbers the `lower`, the `higher` or the `sum` stands. A unit has what any of its models has, but a `shared` flag
 * only if they all have it.
 */
const EFFECTS = {
  // What kind of weapon it is.
  melee: 'flag',
  rapidFire: 'flag',
  /** For each model. */
  shots: 'higher',
  blast: 'flag',
  template: 'flag',
  /** The models that one Blast or Template is taken to hit. */
  covers: 'higher',
  /** Inches added to a Template's range. */
  torrent: 'higher',
  heavyWeapon: 'flag',
  pistol: 'flag',
  /** It is a flame, melta, plasma or volkite weapon. */
  heat: 'flag',
  oneUse: 'flag',
  twoHanded: 'flag',
  specialist: 'flag',
  unwieldy: 'flag',
  cumbersome: 'flag',
  ordnance: 'flag',
  detonation: 'flag',
  force: 'flag',
  psychic: 'flag',

  // What a model may fire.
  firesWeapons: 'higher',
  firesAll: 'flag',
  firesOnTheMove: 'flag',
  /** Its Heavy weapons count as Assault ones. */
  lightensHeavy: 'flag',
  /** As Snap Shots. */
  firesAfterRunning: 'flag',
  /** The Ballistic Skill of its Snap Shots, if its own is as good. */
  snapSkill: 'higher',
  addsShotsIfStationary: 'sum',
  ignoresConcealment: 'flag',
  /** Inches added to the range at it; the second only for those who cannot see in the dark. */
  seemsFurther: 'higher',
  obscured: 'higher',

  // A model's blows.
  addsBlows: 'sum',
  /** In place of the one for charging. */
  chargeBlows: 'higher',
  hammerOfWrath: 'higher',
  shielded: 'flag',
  krakGrenades: 'flag',
  breacherCharge: 'flag',
  addsWeaponSkill: 'sum',
  /** Before a weapon adds to it or doubles it. */
  addsOwnStrength: 'sum',
  addsInitiative: 'sum',
  /** After all else, so it lifts an Unwieldy weapon too. */
  addsStep: 'sum',
  ignoresUnwieldy: 'flag',
  /** When it charges over Difficult floor. */
  keepsInitiative: 'flag',
  /** How many models it counts as. */
  bulk: 'higher',

  // To hit.
  toHit: 'sum',
  /** It never needs more. */
  hitsOn: 'lower',
  rerollsHitOnes: 'flag',
  masterCrafted: 'flag',
  rerollsHits: 'flag',
  getsHot: 'flag',
  /** From this roll up, a hit falls on the leaders. */
  preciseShotsOn: 'lower',
  preciseStrikesOn: 'lower',

  // To wound. Each `…On` is the least roll that does it.
  woundsOn: 'lower',
  /** Added to the die, so it counts towards Rending and the like. */
  toWound: 'sum',
  /** Taken from the roll that Strength and Toughness call for. */
  woundsSooner: 'sum',
  addsStrength: 'sum',
  rerollsWoundOnes: 'flag',
  /** The wound allows no save of any kind. */
  unsavableOn: 'lower',
  haywire: 'flag',
  sniper: 'flag',
  shellShock: 'higher',
  concussive: 'higher',
  /** Its foes in a combat lose 1 Toughness. */
  irradiates: 'flag',
  /** The wound is at AP2. */
  piercesOn: 'lower',
  /** The wound causes Instant Death. */
  killsOn: 'lower',
  rerollsWounds: 'flag',
  rerollsWoundsIfStronger: 'flag',
  /** Some models make it roll its wounds again. */
  venom: 'flag',
  /** Its Strength, if its profile gives none. */
  strength: 'higher',
  /** What one wound becomes, on one model. */
  woundsEach: 'higher',
  deflagrate: 'flag',
  pinning: 'flag',

  // Against an Armour Value.
  armourbane: 'flag',
  toPenetrate: 'sum',
  lance: 'flag',
  /** Adds D3. */
  rendsOn: 'lower',
  rerollsPenetration: 'flag',
  /** In place of a roll to penetrate. */
  glancesOn: 'lower',

  // What the target is denied.
  ignoresCover: 'flag',
  ignoresShrouded: 'flag',

  // A model's saves.
  feelNoPain: 'lower',
  /** The Feel No Pain that it gives to its whole unit. */
  heals: 'lower',
  /** By 1, or to 6+ if it has none. */
  improvesFeelNoPain: 'flag',
  shrouded: 'lower',
  neverShrouded: 'flag',
  cover: 'lower',
  neverInCover: 'flag',
  improvesCover: 'shared',
  heavy: 'shared',

  // What harms a model.
  eternalWarrior: 'flag',
  /** Each wound of Instant Death costs it D3 Wounds, and it explodes when it is slain. */
  deflects: 'flag',
  /** Added to its Toughness, only to tell whether Strength doubles it. */
  hardened: 'higher',
  /** Armourbane re-rolls its wounds, Detonation may strike it, and no medic can help it. */
  machine: 'flag',
  resistsVenom: 'flag',
  slainByForce: 'flag',
  slainByPsychic: 'flag',
  ignoresPsychic: 'flag',
  neverGlanced: 'flag',
  building: 'flag',
  /** Taken from the Strength of attacks on it. */
  blunts: 'higher',
  resistsHeat: 'flag',
  regeneratesOn: 'lower',

  // A unit's moves.
  setsMove: 'higher',
  addsMove: 'sum',
  addsRun: 'sum',
  addsCharge: 'sum',
  addsReaction: 'sum',
  /** Inches added to a charge at it. */
  harderToCharge: 'higher',
  /** Difficult floor does not slow it. */
  sureFooted: 'shared',
  /** It counts as stationary, and neither the floor nor Pinning stops its ordinary move. */
  remorseless: 'shared',
  neverRuns: 'flag',
  neverCharges: 'flag',
  neverReacts: 'flag',
  /** Its army may make one more Reaction in the Assault phase. */
  secondBrace: 'flag',
  /** It cannot be picked as a target until it has attacked. */
  disguised: 'shared',
  chargesAfterFiring: 'flag',
  chargesAfterRunning: 'shared',

  // The end of a combat.
  addsResult: 'sum',
  /** The same, but once for a whole side. */
  inspires: 'higher',
  winsDraws: 'flag',
  neverSweeps: 'flag',
  crusader: 'flag',
  alwaysCaught: 'flag',
  fallsBackShort: 'flag',
  fallsBackFar: 'flag',

  // A model's characteristics and tests.
  /** Added to its Strength and Toughness, unless it is `bound`. */
  might: 'higher',
  bound: 'flag',
  /** No rule lowers its characteristics. */
  unweakened: 'flag',
  neverPinned: 'flag',
  keepsLeadership: 'flag',
  /** The same, but not against Fear. */
  inexorable: 'flag',
  steadyInTheDark: 'flag',
  fearless: 'flag',
  fear: 'higher',
  /** Its Fear rises when every enemy in its combat is destroyed. */
  growsFear: 'flag',
  ignoresFear: 'shared',
  addsLeadership: 'sum',
  setsLeadership: 'higher',
  leastLeadership: 'higher',
  /** It takes a failed Morale check again, and suffers D3 wounds for it. */
  instilsOrder: 'flag',
  alwaysRegroups: 'flag',
  regroupsAtHalfStrength: 'flag',
  /** A charge that reaches it as it falls back destroys it, with no test. */
  lostIfCaught: 'flag',
  /** It takes a Morale check if it is charged while locked in combat. */
  dreadsCharges: 'flag',
  /** It suffers wounds where others would fall back. */
  crumbles: 'shared',
  seesInTheDark: 'flag',
  packs: 'shared',
} as const;

export type Effect = keyof typeof EFFECTS;

export type EffectValues = {
  readonly [E in Effect]?: (typeof EFFECTS)[E] extends 'flag' | 'shared' ? boolean : number;
};

export interface Effects extends EffectValues {
  /** The names of the rules behind each. */
  readonly sources?: Readonly<Partial<Record<Effect, readonly string[]>>>;
}

const SHARED = (Object.keys(EFFECTS) as Effect[]).filter((effect) => EFFECTS[effect] === 'shared');

function improves(effect: Effect, value: number, old: number): boolean {
  return EFFECTS[effect] === 'lower' ? value < old : Math.abs(value) > Math.abs(old);
}

function merged(all: readonly Effects[], adds: boolean): Effects {
  const sources: Partial<Record<Effect, readonly string[]>> = {};
  const best: Partial<Record<Effect, number | boolean>> = {};
  for (const each of all) {
    for (const key in each) {
      const effect = key as Effect;
      const value = each[effect];
      if (!value || key === 'sources') continue;
      const old = best[effect];
      if (old !== undefined && adds && EFFECTS[effect] === 'sum') {
        best[effect] = Number(old) + Number(value);
        sources[effect] = [...(sources[effect] ?? []), ...(each.sources?.[effect] ?? [])];
      } else if (old === undefined || improves(effect, Number(value), Number(old))) {
        best[effect] = value;
        sources[effect] = each.sources?.[effect];
      }
    }
  }
  return Object.assign(best as EffectValues, { sources });
}

/** What several rules do together. */
export function combined(all: readonly Effects[]): Effects {
  return merged(all, true);
}

/** What holds for a whole unit, given what holds for each kind of model in it. */
export function unitEffects(models: readonly Effects[]): Effects {
  const unit = merged(models, false);
  const unshared = SHARED.filter((effect) => unit[effect] && !models.every((model) => model[effect]));
  return Object.assign(unit, Object.fromEntries(unshared.map((effect) => [effect, false])));
}

/** The names of the rules behind those of `some` effects that hold. */
export function rulesBehind(effects: Effects, some: readonly (Effect | false | undefined)[]): string[] {
  return [...new Set(some.flatMap((effect) => (effect && effects[effect] && effects.sources?.[effect]) || []))];
}

/** What kind of weapon it is goes without saying. */
const OF_ITS_KIND: readonly Effect[] = ['melee', 'shots', 'rapidFire', 'blast', 'template', 'covers', 'heavyWeapon'];

/** The names of the rules without which `numbers` would give something else. */
export function rulesThatChange(effects: Effects, numbers: (effects: Effects) => unknown): string[] {
  const whole = JSON.stringify(numbers(effects));
  const changing = (Object.keys(effects.sources ?? {}) as Effect[]).filter(
    (effect) => !OF_ITS_KIND.includes(effect) && JSON.stringify(numbers({ ...effects, [effect]: undefined })) !== whole,
  );
  return rulesBehind(effects, changing);
}

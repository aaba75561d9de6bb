/**
 * All that a rule can do, and how two rules that do the same thing combine: a `flag` holds if either gives it, and of
 * two numbers the `lower` or the `higher` stands. A unit has what any of its models has, but a `shared` flag only if
 * they all have it.
 */
export const EFFECTS = {
  // What kind of weapon it is.
  melee: 'flag',
  rapidFire: 'flag',
  /** For each model. */
  shots: 'higher',
  blast: 'flag',
  template: 'flag',
  ordnance: 'flag',
  detonation: 'flag',
  force: 'flag',
  psychic: 'flag',

  // To hit.
  rerollsHits: 'flag',
  getsHot: 'flag',

  // To wound. Each `…On` is the least roll that does it.
  woundsOn: 'lower',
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
  shrouded: 'lower',
  neverShrouded: 'flag',
  cover: 'lower',
  neverInCover: 'flag',
  improvesCover: 'shared',
  heavy: 'shared',

  // What harms a model.
  eternalWarrior: 'flag',
  /** Each wound of Instant Death costs it D3 Wounds. */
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

  // A model's characteristics and tests.
  /** Added to its Strength and Toughness, unless it is `bound`. */
  might: 'higher',
  bound: 'flag',
  /** No rule lowers its characteristics. */
  unweakened: 'flag',
  neverPinned: 'flag',
  keepsLeadership: 'flag',
  seesInTheDark: 'flag',
  packs: 'shared',
} as const;

export type Effect = keyof typeof EFFECTS;

export type EffectValues = {
  readonly [E in Effect]?: (typeof EFFECTS)[E] extends 'flag' | 'shared' ? boolean : number;
};

export interface Effects extends EffectValues {
  /** The name of the rule behind each. */
  readonly sources?: Readonly<Partial<Record<Effect, string>>>;
}

function improves(effect: Effect, value: number | boolean, old: number | boolean | undefined): boolean {
  return old === undefined || (EFFECTS[effect] === 'lower' ? value < old : value > old);
}

/** The best of each. */
export function combined(all: readonly Effects[]): Effects {
  const best: Partial<Record<Effect, number | boolean>> = {};
  const sources: Partial<Record<Effect, string>> = {};
  for (const { sources: names, ...values } of all) {
    for (const effect of Object.keys(values) as Effect[]) {
      const value = values[effect];
      if (!value || !improves(effect, value, best[effect])) continue;
      best[effect] = value;
      sources[effect] = names?.[effect];
    }
  }
  return { ...(best as EffectValues), sources };
}

/** What holds for a whole unit, given what holds for each kind of model in it. */
export function unitEffects(models: readonly Effects[]): Effects {
  const shared = (Object.keys(EFFECTS) as Effect[]).filter((effect) => EFFECTS[effect] === 'shared');
  const unshared = shared.filter((effect) => !models.every((model) => model[effect]));
  return { ...combined(models), ...Object.fromEntries(unshared.map((effect) => [effect, false])) };
}

/** The names of the rules without which `numbers` would give something else. */
export function rulesThatChange(effects: Effects, numbers: (effects: Effects) => unknown): string[] {
  const whole = JSON.stringify(numbers(effects));
  const names = Object.entries(effects.sources ?? {}).flatMap(([effect, name]) =>
    name && JSON.stringify(numbers({ ...effects, [effect]: undefined })) !== whole ? name : [],
  );
  return [...new Set(names)];
}

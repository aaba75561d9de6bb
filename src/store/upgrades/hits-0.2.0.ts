// 0.2.0 stored the dice of a hidden blip's typed hits, and not what came of them. This is how that release read
// them. It shares nothing with the rules and must never follow them, or it would rewrite old games.

export interface OldHits {
  readonly source: 'quake' | 'wildfire' | 'collapse';
  readonly count: number;
  readonly hull: boolean;
  readonly profile: Readonly<
    Record<'toughness' | 'armour' | 'save' | 'invulnerable' | 'leadership' | 'strength' | 'wounds', number | null> &
      Record<'heavy' | 'packs', boolean>
  >;
}

type Rolled = { readonly face: number }[];
type Roll = (count: number) => Rolled;

interface Save {
  readonly kind: 'armour' | 'invulnerable';
  readonly needs: number;
  readonly reroll: boolean;
}

/** An AP of 7 beats no armour. */
const ATTACKS = {
  quake: { strength: 5, ap: 5, rending: 6 },
  wildfire: { strength: 5, ap: 5, rending: 6 },
  collapse: { strength: 4, ap: 7, rending: 5 },
} as const;

function atLeast(dice: Rolled, needs: number): number {
  return dice.filter(({ face }) => face >= needs).length;
}

function bestSave({ source, profile }: OldHits, ap: number): Save | null {
  const { save, invulnerable, heavy } = profile;
  const failChance = ({ needs, reroll }: Save): number => ((needs - 1) / 6) ** (reroll ? 2 : 1);
  const saves: Save[] = [];
  if (save !== null && save < ap) saves.push({ kind: 'armour', needs: save, reroll: heavy && source === 'wildfire' });
  if (invulnerable !== null) saves.push({ kind: 'invulnerable', needs: invulnerable, reroll: false });
  return saves.sort((a, b) => failChance(a) - failChance(b))[0] ?? null;
}

function forcedTestOf(roll: Roll, { source, count, hull, profile }: OldHits, unsaved: number): object {
  const { leadership, strength, packs, wounds } = profile;
  if (unsaved === 0 || source === 'collapse') return { kind: 'none' };
  if (hull && source === 'wildfire') {
    const survivors = (wounds ?? 1) > 1 ? count : count - unsaved;
    if (survivors <= 0) return { kind: 'none' };
    if (strength === null) return { kind: 'strengthDue', survivors };
    const atMost = Math.min(strength, 5);
    const rolls = roll(survivors);
    const rerolls = packs ? roll(atLeast(rolls, atMost + 1)) : [];
    return { kind: 'strength', atMost, rolls, rerolls, failed: atLeast(packs ? rerolls : rolls, atMost + 1) };
  }
  if (leadership === null) return { kind: 'pinningDue' };
  const rolls = roll(2);
  return { kind: 'pinning', leadership, rolls, pinned: rolls.reduce((sum, { face }) => sum + face, 0) > leadership };
}

function wounding(roll: Roll, hits: OldHits, toughness: number): object {
  const attack = ATTACKS[hits.source];
  const lead = attack.strength - toughness;
  const needs = lead < -3 ? null : Math.min(6, Math.max(2, 4 - lead));
  const rolls = roll(hits.count);
  const wounds = atLeast(rolls, Math.min(needs ?? 7, attack.rending));
  const rending = atLeast(rolls, attack.rending);
  const asked = Array.from({ length: wounds }, (_, index) => bestSave(hits, index < wounds - rending ? attack.ap : 2));
  const savable = asked.filter((save) => save !== null);
  const saves = savable
    .filter((save, index) => savable.findIndex(({ kind }) => kind === save.kind) === index)
    .map((save) => ({ ...save, rolls: roll(savable.filter(({ kind }) => kind === save.kind).length) }))
    .map((pool) => {
      const passed = atLeast(pool.rolls, pool.needs);
      const rerolls = pool.reroll ? roll(pool.rolls.length - passed) : [];
      return { ...pool, rerolls, saved: passed + atLeast(rerolls, pool.needs) };
    });
  const unsaved = saves.reduce((left, { saved }) => left - saved, wounds);
  const forcedTest = forcedTestOf(roll, hits, unsaved);
  const damage = {
    kind: 'wounds',
    needs: {
      on: Math.min(needs ?? 7, attack.rending),
      piercesOn: attack.rending,
      killsOn: null,
      rerollsFailures: false,
      rerollsSuccesses: false,
    },
    volleys: [{ rolls, rerolls: [], wounds, piercing: rending, saves, unsaved }],
  };
  return { damage, unsaved, forcedTest };
}

function penetration(roll: Roll, { source, count, profile }: OldHits, armour: number): object {
  const attack = ATTACKS[source];
  const rolls = roll(count);
  const rending = source === 'collapse' ? [] : roll(atLeast(rolls, attack.rending));
  const totals = [
    ...rolls.filter(({ face }) => face < attack.rending).map(({ face }) => attack.strength + face),
    ...rending.map(({ face }) => attack.strength + 6 + Math.ceil(face / 2)),
  ];
  const glancing = source === 'collapse' ? atLeast(rolls, 4) : totals.filter((total) => total === armour).length;
  const penetrating = source === 'collapse' ? 0 : totals.filter((total) => total > armour).length;
  const saves = profile.invulnerable === null ? [] : roll(glancing + penetrating);
  const unsaved = {
    glancing: glancing - atLeast(saves.slice(0, glancing), profile.invulnerable ?? 7),
    penetrating: penetrating - atLeast(saves.slice(glancing), profile.invulnerable ?? 7),
  };
  const through = unsaved.glancing + unsaved.penetrating;
  const pool = {
    kind: 'invulnerable',
    needs: profile.invulnerable,
    reroll: false,
    rolls: saves,
    rerolls: [],
    saved: saves.length - through,
  };
  const onlyGlances = source === 'collapse';
  const damage = {
    kind: 'armour',
    needs: {
      on: onlyGlances ? 4 : armour - attack.strength,
      onlyGlances,
      dice: 1,
      dropsLowest: false,
      rendsOn: onlyGlances ? null : attack.rending,
      rerollsFailures: false,
    },
    rolls,
    rerolls: [],
    rending,
    scored: { glancing, penetrating },
    saves: saves.length > 0 ? [pool] : [],
    unsaved,
  };
  return { damage, unsaved: through, forcedTest: { kind: 'none' } };
}

export function rollOfOldHits(hits: OldHits, faces: readonly number[]): object {
  const left = [...faces];
  const roll: Roll = (count) => left.splice(0, count).map((face) => ({ face }));
  const { armour, toughness } = hits.profile;
  const struck = armour === null ? wounding(roll, hits, toughness ?? 0) : penetration(roll, hits, armour);
  // Typed hits left it to the table to take models off.
  return { reasons: [], toHit: null, hits: hits.count, harm: { slain: 0, wounds: 0 }, overheating: null, ...struck };
}

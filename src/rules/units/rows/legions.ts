import type { Row, Situation } from '../row.ts';
import { faces } from './core.ts';

// The lists do not say which family a weapon belongs to, so it is told by its name.
const BOLTER = /^(?:.*[-(] ?)?bolter\b(?! pistol)/i;
const BOLT_OR_AUTO = /bolt|auto(?:gun|cannon|pistol|rifle)|(?:assault|rotor|storm) cannon|stubber|shotgun/i;
const SWORD = /sword|sabre|warblade|paragon blade/i;

function legion(name: string, row: Omit<Row, 'name' | 'of'>): Row {
  return { name: `Legiones Astartes (${name})`, of: 'model', ...row };
}

function is({ traits }: Situation, ...any: string[]): boolean {
  return any.some((trait) => traits?.has(trait));
}

function isFalcon(now: Situation): boolean {
  return is(now, 'dreadnought', 'heavy', 'jump pack', 'warhawk jump pack', 'tartaros terminator armour');
}

/** What each Legion, and each army beside them, does to a move, an attack or a test. */
export const LEGION_RULES: readonly Row[] = [
  legion('Alpha Legion', { does: { seemsFurther: 2, harderToCharge: 2 } }),
  legion('Blood Angels', { does: (_, { melee, charged }) => ({ woundsSooner: melee && charged ? 1 : 0 }) }),
  // Its wings are rows of their own.
  legion('Dark Angels', {}),
  legion('Death Guard', {
    does: (_, now) => (is(now, 'cavalry', 'artillery') || now.ran || now.packsLit ? {} : { remorseless: true }),
  }),
  legion('Emperor’s Children', { does: (_, { charged }) => ({ addsStep: charged ? 1 : 0 }) }),
  legion('Imperial Fists', {
    does: (_, { melee, weapon = '' }) => ({ toHit: Number(!melee && BOLT_OR_AUTO.test(weapon)) }),
  }),
  legion('Iron Hands', {
    does: (_, now) => (is(now, 'vehicle') ? { regeneratesOn: 6 } : { blunts: now.melee === false ? 1 : 0 }),
  }),
  legion('Iron Warriors', {
    does: (_, now) => ({ addsStrength: Number(faces(now, 'dreadnought', 'automata', 'vehicle', 'building')) }),
  }),
  legion('Night Lords', {
    spreads: 'ifAllHaveIt',
    does: (_, { foe }) => (foe?.shaken || foe?.outnumbered ? { toWound: 1, toPenetrate: 1 } : {}),
  }),
  legion('Raven Guard', {
    does: (_, now) => {
      if (isFalcon(now)) return { rerollsWoundOnes: now.melee && now.charged };
      return is(now, 'infantry') && (now.range ?? 0) > 8 ? { shrouded: 6 } : {};
    },
  }),
  legion('Salamanders', { does: { resistsHeat: true, regeneratesOn: 6 } }),
  legion('Sons of Horus', {
    spreads: 'ifAllHaveIt',
    does: (_, now) => ({ blunts: now.melee && (now.charged || now.wasCharged) && !is(now, 'vehicle') ? 1 : 0 }),
  }),
  legion('Space Wolves', {
    spreads: 'ifAllHaveIt',
    does: (_, now) => {
      if (is(now, 'infantry') && !is(now, 'heavy')) return { firesAfterRunning: true, chargesAfterRunning: true };
      return { addsWeaponSkill: now.charged ? 1 : 0 };
    },
  }),
  // It makes them Psykers, whose powers are named apart.
  legion('Thousand Sons', {}),
  legion('Ultramarines', { does: (_, { melee, supported }) => ({ toHit: supported && !melee ? 1 : 0 }) }),
  legion('White Scars', { does: { addsMove: 1 } }),
  legion('Word Bearers', { does: { leastLeadership: 6, winsDraws: true } }),
  legion('World Eaters', { does: (_, { charged }) => ({ addsBlows: charged ? 1 : 0 }) }),
  {
    name: 'Legio Custodes',
    of: 'model',
    does: (_, { foe, melee }) => {
      if (!foe?.nemesis) return {};
      const primarch = foe.traits.has('primarch') && foe.models === 1;
      return { addsBlows: 1, addsCharge: 1, hitsOn: melee && !primarch ? 4 : 0 };
    },
  },

  {
    name: 'Deathwing',
    of: 'model',
    does: (_, { melee, weapon = '' }) => ({ toHit: melee && SWORD.test(weapon) ? 1 : 0 }),
  },
  { name: 'Firewing', of: 'model', does: (_, now) => ({ toWound: Number(faces(now, 'independent character')) }) },
  {
    name: 'Ironwing',
    of: 'model',
    does: (_, now) => ({ rerollsHitOnes: faces(now, 'vehicle'), snapSkill: is(now, 'vehicle') ? 2 : 0 }),
  },
  { name: 'Ravenwing', of: 'model', does: { addsRun: 1 }, partly: ['shoot'] },

  {
    name: 'Bloody Murder',
    of: 'model',
    spreads: 'ifAllHaveIt',
    does: (_, { foe, charged }) => (foe?.shaken ? { addsCharge: 1, addsBlows: charged ? 1 : 0 } : {}),
  },
  {
    name: 'Fury of the Legion',
    of: 'model',
    does: (_, { weapon = '' }) => ({
      addsShotsIfStationary: Number(BOLTER.test(weapon) && !/combi-bolter/i.test(weapon)),
    }),
  },
  {
    name: 'Heart of the Legion',
    of: 'model',
    spreads: 'toItsUnit',
    does: (_, { nearObjective }) => ({ improvesFeelNoPain: nearObjective, keepsLeadership: nearObjective }),
  },
  { name: 'Instil Order', of: 'model', does: { instilsOrder: true } },
  {
    name: 'Spite of the Legion',
    of: 'model',
    spreads: 'toItsUnit',
    does: (_, now) => ({
      addsBlows: now.charged && (now.foe?.shaken || !faces(now, 'character', 'chosen warriors')) ? 1 : 0,
    }),
  },

  // Warlord Traits.
  { name: 'Bloody-handed', of: 'model', aura: 12, does: { inspires: 1 } },
  {
    name: 'Flaymaster',
    of: 'model',
    does: (_, { wipeouts = 0 }) => ({ fear: Math.min(3, 1 + wipeouts), growsFear: true, secondBrace: true }),
  },
  { name: 'Golden Exemplar', also: /^goldenexemplarwarlordtrait$/, of: 'model', aura: 12, does: { inspires: 1 } },
];

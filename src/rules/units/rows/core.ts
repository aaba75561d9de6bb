import type { EffectValues } from '../effects.ts';
import { AMOUNT, ROLL, type Row, type Situation } from '../row.ts';

const ONE_OR_MORE = { ...AMOUNT, unprinted: 1 };

/** Whom a card can be told to be. Hatred or Preferred Enemy of anyone else is left to the table. */
const FOES = {
  Automata: 'automata',
  Cavalry: 'cavalry',
  Characters: 'character',
  Corrupted: 'corrupted',
  Daemons: 'daemon',
  Dreadnoughts: 'dreadnought',
  'Independent Characters': 'independent character',
  Infantry: 'infantry',
  Loyalists: 'loyalist',
  Primarchs: 'primarch',
  Psykers: 'psyker',
  Traitors: 'traitor',
  Vehicles: 'vehicle',
};

export function faces({ foe }: Situation, ...traits: string[]): boolean {
  return traits.some((trait) => foe?.traits.has(trait));
}

/** A row for everyone, and one for each kind of foe that may stand in the rule's brackets. */
function againstFoes(rule: string, row: Pick<Row, 'spreads'>, values: (now: Situation) => EffectValues): Row[] {
  const key = rule.toLowerCase().replace(' ', '');
  const everyone = new RegExp(`^${key}every(?:one|thing)$`);
  return [
    { ...row, name: rule, also: everyone, of: 'model', does: (_, now) => values(now) },
    ...Object.entries(FOES).map(
      ([foes, trait]): Row => ({
        ...row,
        name: `${rule} (${foes})`,
        also: new RegExp(`^${key}${trait.replace(' ', '')}$`),
        of: 'model',
        does: (_, now) => (faces(now, trait) ? values(now) : {}),
      }),
    ),
  ];
}

/** The rulebook's special rules that depend on who attacks whom, or that change a move or a test. */
export const CORE_RULES: readonly Row[] = [
  // Weapons' rules.
  { name: 'Concussive', of: 'weapon', wholeUnit: true, value: ONE_OR_MORE, does: (concussive) => ({ concussive }) },
  { name: 'Cumbersome', of: 'weapon', wholeUnit: true, does: { cumbersome: true } },
  { name: 'Master-crafted', of: 'weapon', wielded: 'inMelee', does: { masterCrafted: true } },
  { name: 'One Use', also: /^(?:oneuse)?oneshot$/, of: 'weapon', wholeUnit: true, does: { oneUse: true } },
  {
    name: 'Precision Shots',
    of: 'weapon',
    wholeUnit: true,
    wielded: 'always',
    value: ROLL,
    does: (preciseShotsOn) => ({ preciseShotsOn }),
  },
  {
    name: 'Precision Strikes',
    of: 'weapon',
    wholeUnit: true,
    wielded: 'always',
    value: ROLL,
    does: (preciseStrikesOn) => ({ preciseStrikesOn }),
  },
  { name: 'Reach', of: 'weapon', value: AMOUNT, does: (addsInitiative) => ({ addsInitiative }) },
  {
    name: 'Reaping Blow',
    of: 'weapon',
    wholeUnit: true,
    wielded: 'inMelee',
    value: ONE_OR_MORE,
    does: (blows, { foe }) => ({ addsBlows: foe?.surrounds ? blows : 0 }),
  },
  { name: 'Shell Shock', of: 'weapon', wielded: 'always', value: AMOUNT, does: (shellShock) => ({ shellShock }) },
  { name: 'Sniper', of: 'weapon', wholeUnit: true, wielded: 'always', does: { sniper: true } },
  { name: 'Specialist Weapon', of: 'weapon', does: { specialist: true } },
  {
    name: 'Sudden Strike',
    of: 'weapon',
    wielded: 'inMelee',
    value: AMOUNT,
    does: (steps, { charged }) => ({ addsInitiative: charged ? steps : 0 }),
  },
  { name: 'Two-handed', of: 'weapon', does: { twoHanded: true } },
  { name: 'Unwieldy', of: 'weapon', does: { unwieldy: true } },

  // Models' rules.
  { name: 'Bulky', of: 'model', value: { ...AMOUNT, most: 20 }, does: (bulk) => ({ bulk }) },
  {
    name: 'Counter-Attack',
    of: 'model',
    value: ONE_OR_MORE,
    does: (blows, { wasCharged, wasLocked }) => ({ addsBlows: wasCharged && !wasLocked ? blows : 0 }),
  },
  { name: 'Crusader', of: 'model', does: { crusader: true } },
  { name: 'Fear', of: 'model', value: AMOUNT, does: (fear) => ({ fear }) },
  { name: 'Firing Protocols', of: 'model', value: AMOUNT, does: (firesWeapons) => ({ firesWeapons }) },
  {
    name: 'Fleet',
    of: 'model',
    value: AMOUNT,
    does: (inches) => ({ addsRun: inches, addsCharge: inches, addsReaction: inches }),
  },
  {
    name: 'Furious Charge',
    of: 'model',
    value: AMOUNT,
    does: (strength, { charged }) => ({ addsOwnStrength: charged ? strength : 0 }),
  },
  { name: 'Hammer of Wrath', of: 'model', value: AMOUNT, does: (hammerOfWrath) => ({ hammerOfWrath }) },
  ...againstFoes('Hatred', {}, (now) => ({ rerollsHits: now.melee && (now.charged || now.wasCharged) })),
  { name: 'Inexorable', of: 'model', spreads: 'ifAllHaveIt', does: { inexorable: true } },
  { name: 'It Will Not Die', of: 'model', value: ROLL, does: (regeneratesOn) => ({ regeneratesOn }) },
  {
    name: 'Monster Hunter',
    of: 'model',
    spreads: 'toItsUnit',
    does: (_, now) => ({ rerollsWounds: faces(now, 'dreadnought', 'automata', 'primarch', 'monstrous') }),
  },
  { name: 'Move Through Cover', of: 'model', does: { sureFooted: true } },
  ...againstFoes('Preferred Enemy', { spreads: 'toItsUnit' }, () => ({ rerollsHitOnes: true, rerollsWoundOnes: true })),
  { name: 'Rage', of: 'model', value: AMOUNT, does: (chargeBlows) => ({ chargeBlows }) },
  { name: 'Rampage', of: 'model', value: AMOUNT, does: (blows, now) => ({ addsBlows: now.outnumbered ? blows : 0 }) },
  { name: 'Relentless', of: 'model', does: { firesOnTheMove: true, chargesAfterFiring: true } },
  {
    name: 'Slow and Purposeful',
    of: 'model',
    grants: ['Relentless'],
    does: { neverRuns: true, neverSweeps: true, neverReacts: true },
  },
  { name: 'Split Fire', of: 'model', partly: ['shoot'] },

  // Unit types and sub-types.
  {
    name: 'Artillery',
    of: 'type',
    does: { neverRuns: true, neverCharges: true, neverReacts: true, neverSweeps: true, alwaysCaught: true },
  },
  { name: 'Assassin', of: 'type', does: { sureFooted: true } },
  {
    name: 'Close-order',
    of: 'type',
    does: { neverRuns: true, addsReaction: -1, chargesAfterFiring: true },
    partly: ['shoot'],
  },
  {
    name: 'Cybernetica',
    of: 'type',
    grants: ['Relentless'],
    does: { firesAll: true, keepsInitiative: true },
    partly: ['shoot', 'charge'],
  },
  { name: 'Light', of: 'type', spreads: 'ifAllHaveIt', does: { addsRun: 1, addsReaction: 1, firesAfterRunning: true } },
  {
    name: 'Militia',
    of: 'type',
    does: (_, { traits }) => ({
      regroupsAtHalfStrength: true,
      lostIfCaught: true,
      dreadsCharges: !traits?.has('monstrous') && !traits?.has('mechanised'),
    }),
  },
  { name: 'Vehicle', of: 'type', grants: ['Relentless'], does: { firesAll: true, bulk: 10 } },
];

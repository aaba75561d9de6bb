import { AMOUNT, INCHES, ROLL, type Row, SHOTS } from '../row.ts';

const DAEMONIC = { neverPinned: true, slainByForce: true, ignoresFear: true, alwaysRegroups: true, crumbles: true };

function daemonicMight(turn: number): number {
  if (turn <= 2) return 1;
  if (turn <= 4) return 0;
  return turn <= 6 ? -1 : -2;
}

const ATTACKS = ['shoot', 'fight'] as const;

/** The rules and unit types that one weapon against one unit can apply with no card behind either. */
export const ATTACK_RULES: readonly Row[] = [
  // Kinds of weapon.
  { name: 'Melee', of: 'weapon', does: { melee: true } },
  { name: 'Rapid Fire', of: 'weapon', does: { rapidFire: true } },
  { name: 'Assault', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }) },
  { name: 'Heavy', of: 'weapon', value: SHOTS, does: (shots) => ({ shots, heavyWeapon: true }) },
  { name: 'Pistol', of: 'weapon', value: SHOTS, does: (shots) => ({ shots, pistol: true }) },
  { name: 'Destroyer', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }), partly: ATTACKS },
  { name: 'Bomb', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }), partly: ATTACKS },
  {
    name: 'Ordnance',
    also: /^ordinance$/,
    of: 'weapon',
    value: { ...SHOTS, unprinted: 0, mayVary: true },
    does: (shots) => ({ ordnance: true, shots }),
  },
  {
    name: 'Blast',
    of: 'weapon',
    value: INCHES,
    does: (inches) => ({ blast: true, covers: inches > 5 ? 6 : inches > 3 ? 4 : 2 }),
  },
  { name: 'Large Blast', also: /^blastlarge$/, of: 'weapon', value: INCHES, does: { blast: true, covers: 4 } },
  {
    name: 'Massive Blast',
    also: /^(?:apocalypticblast|blastmassive)$/,
    of: 'weapon',
    value: INCHES,
    does: { blast: true, covers: 6 },
  },
  { name: 'Apocalyptic Mega-blast', of: 'weapon', value: INCHES, grants: ['Massive Blast'], partly: ATTACKS },
  { name: 'Barrage', also: /^apocalypticbarrage$/, of: 'weapon', value: INCHES, grants: ['Blast'], partly: ATTACKS },
  { name: 'Template', of: 'weapon', grants: ['Ignores Cover'], does: { template: true, covers: 4 } },
  { name: 'Hellstorm', of: 'weapon', grants: ['Template'], does: { covers: 6 } },
  { name: 'Torrent', of: 'weapon', value: INCHES, grants: ['Template'], does: (torrent) => ({ torrent }) },

  // Weapons' rules.
  { name: 'Armourbane', of: 'weapon', wielded: 'always', does: { armourbane: true } },
  { name: 'Armourbane (Melee)', of: 'weapon', wielded: 'always', does: (_, { melee }) => ({ armourbane: melee }) },
  { name: 'Armourbane (Melta)', of: 'weapon', wielded: 'always', does: (_, now) => ({ armourbane: now.halfRange }) },
  { name: 'Armourbane (Ranged)', of: 'weapon', wielded: 'always', does: (_, { melee }) => ({ armourbane: !melee }) },
  { name: 'Breaching', of: 'weapon', wielded: 'always', value: ROLL, does: (piercesOn) => ({ piercesOn }) },
  { name: 'Brutal', of: 'weapon', value: AMOUNT, does: (woundsEach) => ({ woundsEach }) },
  { name: 'Deflagrate', of: 'weapon', does: { deflagrate: true } },
  { name: 'Detonation', of: 'weapon', does: { detonation: true } },
  { name: 'Fleshbane', of: 'weapon', wielded: 'inMelee', does: { woundsOn: 2, venom: true } },
  { name: 'Force', of: 'weapon', does: { force: true }, partly: ATTACKS },
  { name: 'Gets Hot', of: 'weapon', does: { getsHot: true } },
  { name: 'Haywire', of: 'weapon', does: { haywire: true, strength: 1 } },
  { name: 'Ignores Cover', also: /^ignorecover$/, of: 'weapon', does: { ignoresCover: true, ignoresShrouded: true } },
  { name: 'Instant Death', of: 'weapon', does: { killsOn: 1 } },
  { name: 'Lance', of: 'weapon', does: { lance: true } },
  { name: 'Murderous Strike', of: 'weapon', value: ROLL, does: (killsOn) => ({ killsOn }) },
  { name: 'Phase Shift', of: 'weapon', does: { woundsOn: 6, unsavableOn: 6 } },
  { name: 'Pinning', of: 'weapon', does: { pinning: true } },
  {
    name: 'Poisoned',
    also: /^poison$/,
    of: 'weapon',
    wielded: 'inMelee',
    value: { ...ROLL, unprinted: 4 },
    does: (woundsOn, { melee }) => ({ woundsOn, venom: true, strength: 1, rerollsWoundsIfStronger: melee }),
  },
  { name: 'Psychic Focus', of: 'weapon', does: { psychic: true }, partly: ATTACKS },
  {
    name: 'Rending',
    of: 'weapon',
    wielded: 'inMelee',
    value: ROLL,
    does: (roll) => ({ woundsOn: roll, piercesOn: roll, rendsOn: roll }),
  },
  { name: 'Shred', of: 'weapon', wielded: 'inMelee', does: { rerollsWounds: true } },
  { name: 'Sunder', of: 'weapon', does: { rerollsPenetration: true } },
  { name: 'Synaptic Disruptor', of: 'weapon', grants: ['Phase Shift'] },
  {
    name: 'Twin-linked',
    of: 'weapon',
    does: (_, { template }) => ({ rerollsHits: true, rerollsWounds: template, rerollsPenetration: template }),
  },

  // Models' rules and wargear.
  { name: 'Atomantic Deflector', of: 'model', does: { deflects: true } },
  { name: 'Battle-Hardened', of: 'model', value: { ...AMOUNT, unprinted: 1 }, does: (hardened) => ({ hardened }) },
  { name: 'Cover', also: /^coversave$/, of: 'model', value: ROLL, does: (cover) => ({ cover }) },
  { name: 'Eternal Warrior', of: 'model', does: { eternalWarrior: true } },
  {
    name: 'Fearless',
    of: 'model',
    does: { fearless: true, neverPinned: true, keepsLeadership: true, neverShrouded: true },
  },
  { name: 'Feel No Pain', of: 'model', value: ROLL, does: (feelNoPain) => ({ feelNoPain }) },
  { name: 'Feel No Pain for its unit', of: 'model', value: ROLL, does: (heals) => ({ heals }) },
  { name: 'Jump Pack', also: /(?:jump|jet)packs?$/, of: 'model', does: { packs: true } },
  { name: 'Night Vision', of: 'model', does: { seesInTheDark: true, ignoresShrouded: true } },
  { name: 'Shrouded', of: 'model', value: { ...ROLL, unprinted: 6 }, does: (shrouded) => ({ shrouded }) },
  { name: 'Stubborn', of: 'model', does: { keepsLeadership: true } },

  // Unit types and sub-types.
  { name: 'Antigrav', of: 'type', does: { neverInCover: true, sureFooted: true } },
  {
    name: 'Automata',
    of: 'type',
    grants: ['Fearless'],
    does: { machine: true, resistsVenom: true, neverReacts: true },
  },
  { name: 'Bound', of: 'type', does: { bound: true }, partly: ATTACKS },
  { name: 'Building', of: 'type', does: { building: true } },
  { name: 'Cavalry', of: 'type', does: { neverPinned: true, sureFooted: true, fallsBackFar: true } },
  {
    name: 'Corrupted',
    of: 'type',
    grants: ['Fear (1)'],
    does: { slainByForce: true, slainByPsychic: true, ignoresFear: true, crumbles: true },
  },
  { name: 'Corrupted Engine', of: 'type', grants: ['Corrupted'], does: { deflects: true, alwaysRegroups: true } },
  {
    name: 'Daemon',
    of: 'type',
    grants: ['Fear (1)'],
    does: (_, { turn }) => ({ ...DAEMONIC, might: turn && daemonicMight(turn) }),
  },
  {
    name: 'Daemon Primarch',
    of: 'type',
    grants: ['Eternal Warrior', 'Fear (2)', 'It Will Not Die (5+)', 'Bulky (6)', 'Relentless'],
    does: { ...DAEMONIC, snapSkill: 10, seesInTheDark: true, unweakened: true },
  },
  {
    name: 'Dreadnought',
    of: 'type',
    grants: ['Fearless', 'Relentless'],
    does: { machine: true, resistsVenom: true, firesAll: true, ignoresUnwieldy: true },
  },
  {
    name: 'Gargantuan',
    of: 'type',
    grants: ['Eternal Warrior', 'Fearless', 'Relentless', 'Bulky (10)'],
    does: { firesAll: true, sureFooted: true, resistsVenom: true, unweakened: true, ignoresPsychic: true },
  },
  { name: 'Heavy', also: /^heavytarget$/, of: 'type', does: { heavy: true, neverRuns: true, addsReaction: -1 } },
  {
    name: 'Mechanised',
    also: /^mechanized$/,
    of: 'type',
    grants: ['Relentless'],
    does: { firesAll: true, machine: true, resistsVenom: true },
  },
  {
    name: 'Monstrous',
    of: 'type',
    grants: ['Relentless'],
    does: { neverPinned: true, firesAll: true, ignoresUnwieldy: true },
  },
  {
    name: 'Paragon',
    of: 'type',
    grants: ['Relentless'],
    does: { unweakened: true, firesAll: true, neverReacts: true },
  },
  {
    name: 'Primarch',
    of: 'type',
    grants: ['Eternal Warrior', 'Fearless', 'It Will Not Die (5+)', 'Bulky (4)', 'Relentless'],
    does: { seesInTheDark: true, unweakened: true, snapSkill: 10 },
  },
  { name: 'Skirmish', of: 'type', does: { improvesCover: true } },
  { name: 'Third-line', of: 'type', does: { neverGlanced: true } },
];

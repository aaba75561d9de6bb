import { AMOUNT, INCHES, ROLL, type Row, SHOTS } from './row.ts';

function daemonicMight(turn: number): number {
  if (turn <= 2) return 1;
  if (turn <= 4) return 0;
  return turn <= 6 ? -1 : -2;
}

/** Every special rule and unit type that the bot applies. `effects.ts` says what each effect means. */
export const RULES: readonly Row[] = [
  // Kinds of weapon.
  { name: 'Melee', of: 'weapon', does: { melee: true } },
  { name: 'Rapid Fire', of: 'weapon', does: { rapidFire: true } },
  { name: 'Assault', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }) },
  { name: 'Heavy', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }) },
  { name: 'Pistol', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }) },
  { name: 'Destroyer', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }), partly: true },
  { name: 'Bomb', of: 'weapon', value: SHOTS, does: (shots) => ({ shots }), partly: true },
  {
    name: 'Ordnance',
    also: /^ordinance$/,
    of: 'weapon',
    value: { ...SHOTS, unprinted: 0, mayVary: true },
    does: (shots) => ({ ordnance: true, shots }),
  },
  {
    name: 'Blast',
    also: /^(?:(?:large|massive|apocalyptic)blast|blast(?:large|massive))$/,
    of: 'weapon',
    value: INCHES,
    does: { blast: true },
  },
  { name: 'Apocalyptic Mega-blast', of: 'weapon', value: INCHES, grants: ['Blast'], partly: true },
  { name: 'Barrage', also: /^apocalypticbarrage$/, of: 'weapon', value: INCHES, grants: ['Blast'], partly: true },
  { name: 'Template', also: /^hellstorm$/, of: 'weapon', grants: ['Ignores Cover'], does: { template: true } },
  { name: 'Torrent', of: 'weapon', value: INCHES, grants: ['Template'] },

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
  { name: 'Force', of: 'weapon', does: { force: true }, partly: true },
  { name: 'Gets Hot', of: 'weapon', does: { getsHot: true } },
  { name: 'Ignores Cover', also: /^ignorecover$/, of: 'weapon', does: { ignoresCover: true, ignoresShrouded: true } },
  { name: 'Instant Death', of: 'weapon', does: { killsOn: 1 } },
  { name: 'Murderous Strike', of: 'weapon', value: ROLL, does: (killsOn) => ({ killsOn }) },
  { name: 'Pinning', of: 'weapon', does: { pinning: true } },
  {
    name: 'Poisoned',
    also: /^poison$/,
    of: 'weapon',
    wielded: 'inMelee',
    value: { ...ROLL, unprinted: 4 },
    does: (woundsOn, { melee }) => ({ woundsOn, venom: true, strength: 1, rerollsWoundsIfStronger: melee }),
  },
  { name: 'Psychic Focus', of: 'weapon', does: { psychic: true }, partly: true },
  {
    name: 'Rending',
    of: 'weapon',
    wielded: 'inMelee',
    value: ROLL,
    does: (roll) => ({ woundsOn: roll, piercesOn: roll, rendsOn: roll }),
  },
  { name: 'Shred', of: 'weapon', wielded: 'inMelee', does: { rerollsWounds: true } },
  { name: 'Sunder', of: 'weapon', does: { rerollsPenetration: true } },
  {
    name: 'Twin-linked',
    of: 'weapon',
    does: (_, { template }) => ({ rerollsHits: true, rerollsWounds: template, rerollsPenetration: template }),
  },

  // Models' rules and wargear.
  { name: 'Atomantic Deflector', of: 'model', does: { deflects: true }, partly: true },
  { name: 'Battle-Hardened', of: 'model', value: { ...AMOUNT, unprinted: 1 }, does: (hardened) => ({ hardened }) },
  { name: 'Cover', also: /^coversave$/, of: 'model', value: ROLL, does: (cover) => ({ cover }) },
  { name: 'Eternal Warrior', of: 'model', does: { eternalWarrior: true } },
  { name: 'Fearless', of: 'model', does: { neverPinned: true, keepsLeadership: true, neverShrouded: true } },
  { name: 'Feel No Pain', of: 'model', value: ROLL, does: (feelNoPain) => ({ feelNoPain }) },
  { name: 'Feel No Pain for its unit', of: 'model', value: ROLL, does: (heals) => ({ heals }) },
  { name: 'Jump Pack', also: /(?:jump|jet)packs?$/, of: 'model', does: { packs: true } },
  { name: 'Night Vision', of: 'model', does: { seesInTheDark: true, ignoresShrouded: true } },
  { name: 'Shrouded', of: 'model', value: { ...ROLL, unprinted: 6 }, does: (shrouded) => ({ shrouded }) },
  { name: 'Stubborn', of: 'model', does: { keepsLeadership: true } },

  // Unit types and sub-types.
  { name: 'Antigrav', of: 'type', does: { neverInCover: true } },
  { name: 'Automata', of: 'type', grants: ['Fearless'], does: { machine: true, resistsVenom: true } },
  { name: 'Bound', of: 'type', does: { bound: true }, partly: true },
  { name: 'Cavalry', of: 'type', does: { neverPinned: true } },
  { name: 'Corrupted', of: 'type', does: { slainByForce: true, slainByPsychic: true } },
  { name: 'Corrupted Engine', of: 'type', grants: ['Corrupted'], does: { deflects: true } },
  {
    name: 'Daemon',
    of: 'type',
    does: (_, { turn }) => ({ neverPinned: true, slainByForce: true, might: turn && daemonicMight(turn) }),
  },
  {
    name: 'Daemon Primarch',
    of: 'type',
    grants: ['Eternal Warrior'],
    does: { neverPinned: true, slainByForce: true, seesInTheDark: true, unweakened: true },
  },
  { name: 'Dreadnought', of: 'type', grants: ['Fearless'], does: { machine: true, resistsVenom: true } },
  {
    name: 'Gargantuan',
    of: 'type',
    grants: ['Eternal Warrior', 'Fearless'],
    does: { resistsVenom: true, unweakened: true, ignoresPsychic: true },
  },
  { name: 'Heavy', also: /^heavytarget$/, of: 'type', does: { heavy: true } },
  { name: 'Mechanised', also: /^mechanized$/, of: 'type', does: { machine: true, resistsVenom: true } },
  { name: 'Monstrous', of: 'type', does: { neverPinned: true } },
  { name: 'Paragon', of: 'type', does: { unweakened: true } },
  {
    name: 'Primarch',
    of: 'type',
    grants: ['Eternal Warrior', 'Fearless'],
    does: { seesInTheDark: true, unweakened: true },
  },
  { name: 'Skirmish', of: 'type', does: { improvesCover: true } },
  { name: 'Third-line', of: 'type', does: { neverGlanced: true } },
];

import { DAMAGE_NAMES, ENDING_NAMES } from '../../rules/campaign/terms.ts';
import { ALL_OR_NOTHING_STAKES, SPECIAL_RULES } from '../mission/compendium.ts';

/** A rule that the bot names, and what it means in a line. */
export interface Rule {
  readonly name: string;
  readonly text: string;
  /** Other names that the bot or a player gives it. */
  readonly aliases: readonly string[];
}

export interface Chapter {
  readonly title: string;
  /** The guide that says more. */
  readonly guide?: string;
  readonly caveat?: string;
  readonly rules: readonly Rule[];
}

const rule = (name: string, text: string, ...aliases: string[]): Rule => ({ name, text, aliases });

const CORE = 'A reminder of the 2nd edition core rules: where your rulebook differs, follow it.';

export const DAMAGE_RESULTS: readonly Rule[] = [
  rule(DAMAGE_NAMES.stable, 'On 4 or less, nothing happens.'),
  rule(DAMAGE_NAMES.surge, 'On 5–6, Night Fighting is inverted for a turn, and each door flips on 5+.'),
  rule(DAMAGE_NAMES.quake, 'On 7–8, terrain is one step worse for a turn, and Dangerous Terrain explodes.'),
  rule(DAMAGE_NAMES.wildfire, 'On 9–10, the roll-off’s winner places 2D6 Large Blasts, which then scatter.'),
  rule(
    DAMAGE_NAMES.depressurization,
    'On 11, the roll-off’s winner vents an area for the rest of the mission.',
    'Depressurisation',
  ),
  rule(DAMAGE_NAMES.collapse, 'On 12+, the roll-off’s winner picks a quadrant to be hit, and vents an area.'),
];

export const GLOSSARY: readonly Chapter[] = [
  {
    title: 'Ship damage',
    guide: 'damage',
    rules: [
      rule('Catastrophic Damage', 'While it is on, each turn opens with 2D6 to see what the ship does to you.'),
      ...DAMAGE_RESULTS,
      rule('Ordnance', 'A type of big gun. If any was fired in a turn, the next damage roll has +1.', 'Ordinance'),
      rule('Roll-off', 'Each side rolls a D6 and the higher wins. A tie is rolled again.'),
      rule(
        'Scatter',
        'A template stays put on a Hit, one time in three. Otherwise it moves the way that I give, as on a clock face.',
      ),
    ],
  },
  {
    title: 'Light and terrain',
    caveat: CORE,
    rules: [
      rule('Night Fighting', 'In the dark, units have −1 Ballistic Skill and −1 Leadership, and cannot see as far.'),
      rule('Difficult Terrain', 'Ground that slows a unit which moves or charges through it.', 'Difficult'),
      rule('Dangerous Terrain', 'Each model that moves through it rolls a D6, and is wounded on a 1.', 'Dangerous'),
      rule(
        'Cold Void',
        'With no air, Strength 6+ gains Shred unless the target is Heavy or has a 2+ armour or cover save, and a Blast gains Pinning.',
      ),
      rule('Zone Mortalis', 'The rules for fighting indoors, among walls and doors, on 12" tiles.'),
    ],
  },
  {
    title: 'Weapon rules',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule('Blast', 'Hits the models under a round template. A Large Blast is 5" across.', 'Large Blast'),
      rule('Pinning', 'A unit that takes an unsaved wound from it tests Leadership, or is Pinned.'),
      rule('Pinned', 'The unit keeps its head down: it cannot move or charge, and shoots poorly.'),
      rule(
        'Rending',
        'A wound roll of the number in brackets or more wounds any Toughness, at AP2. Against an Armour Value it adds D3.',
      ),
      rule('Shred', 'Failed wound rolls are rolled again.'),
      rule(
        'Sniper',
        'The firer chooses which models in range and sight take the wounds. Not with a Blast or a template.',
      ),
      rule('Instant Death', 'One unsaved wound kills the model, however many Wounds it has.'),
      rule('Twin-linked', 'Misses are rolled again. A Template re-rolls failed wound rolls instead.'),
      rule('Template', 'A flame-shaped marker. It hits the models under it with no roll, and ignores cover.'),
      rule('Rapid Fire', 'Two shots a model within half range, and one beyond.'),
      rule('Melee', 'A weapon for close combat. Each model strikes as many blows as its Attacks.', 'Attacks'),
      rule('Breaching', 'A wound rolled on the number in brackets or more is at AP2.'),
      rule('Brutal', 'Each wound becomes that many on one model, saved one by one. None passes to another.'),
      rule(
        'Murderous Strike',
        'A wound rolled on the number in brackets or more causes Instant Death. Those are saved first.',
      ),
      rule(
        'Fleshbane',
        'Wounds on 2+. Against Dreadnoughts, Automata, Mechanised and Gargantuan models, successes are rolled again.',
      ),
      rule(
        'Poisoned',
        'As Fleshbane, but on the number in brackets, or its usual roll if better. In close combat it re-rolls failures if Strength beats Toughness.',
      ),
      rule('Deflagrate', 'Each unsaved wound brings one more hit, and those bring none.'),
      rule(
        'Gets Hot',
        'Each 1 to hit wounds the firer, at the weapon’s AP. A Blast or Template rolls first, and on a 1 is not fired.',
      ),
      rule(
        'Armourbane',
        'One more D6 against an Armour Value, and failed wound rolls on Dreadnoughts, Automata and Mechanised models are rolled again. The Melta form needs half range.',
        'Melta',
      ),
      rule(
        'Detonation',
        'One attack for each model, and only against vehicles, Dreadnoughts, Automata, and Mechanised or immobile models.',
      ),
      rule('Sunder', 'A failed roll against an Armour Value is rolled again.'),
      rule('Ignores Cover', 'No cover save and no Shrouded roll against it.', 'Cover'),
      rule('AP', 'Takes away an armour save of that number or worse. An invulnerable save stands.'),
    ],
  },
  {
    title: 'Unit rules',
    caveat: CORE,
    rules: [
      rule(
        'Counter-attack',
        'Each model has one more attack when its unit is charged, unless it was already in combat.',
      ),
      rule('Fearless', 'The unit passes its Pinning, morale and regroup tests without rolling.'),
      rule('Feel No Pain', 'One more roll to ignore an unsaved wound, except from Instant Death.'),
      rule(
        'Shrouded',
        'A roll to ignore an unsaved wound or a vehicle’s hit, in place of Feel No Pain. Not in close combat, for the Fearless, or against Ignores Cover or Night Vision.',
      ),
      rule('Battle-Hardened', 'Adds its number to Toughness, only to tell whether Strength causes Instant Death.'),
      rule('Eternal Warrior', 'Instant Death costs the model only one Wound.'),
      rule('Atomantic Deflector', 'Instant Death costs the model D3 Wounds. Its explosion is left to the table.'),
      rule('Stubborn', 'The unit keeps its Leadership in the dark.'),
      rule('Dreadnought', 'Like Automata, it is Fearless, and resists Fleshbane and Poisoned.', 'Automata'),
      rule('Mechanised', 'It resists Fleshbane and Poisoned as a Dreadnought does, and is as open to Armourbane.'),
      rule('Gargantuan', 'It is Fearless and an Eternal Warrior, and resists Fleshbane and Poisoned.'),
      rule('Monstrous', 'Its unit cannot be Pinned, and nor can Cavalry.', 'Cavalry'),
      rule('Daemon', 'It cannot be Pinned. Its Strength and Toughness start 1 higher, and fall as the turns pass.'),
      rule('Fleet', 'The unit runs and charges farther.'),
      rule('Heavy', 'A unit of these alone re-rolls failed armour saves against Blasts and templates, and cannot run.'),
      rule('Independent Character', 'A model that can join a unit, sharing its blip, and leave it again.'),
      rule('Line', 'A unit that can hold objectives. In Void Strike it scores by reaching the enemy’s zone.'),
      rule('Night Vision', 'The unit ignores Night Fighting, and its targets have no Shrouded roll.'),
      rule('Split Fire', 'The unit need not all shoot at the same target.'),
      rule('Warlord', 'The character who leads an army.'),
      rule('Infantry', 'The unit type of those who fight on foot.'),
      rule('Troops', 'An army’s core choices. They are scoring units in Wrecking.'),
      rule('Elites', 'An army’s specialist choices. They are scoring units in Wrecking.'),
    ],
  },
  {
    title: 'Profiles',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule('Ballistic Skill', 'How well a model shoots: it hits on 7 minus this.'),
      rule(
        'Strength',
        'How hard an attack hits. A model passes a test of its own on a D6 at or under it, but never on a 6.',
      ),
      rule(
        'Toughness',
        'How hard a model is to wound: 4+ at equal Strength, and a step easier or harder for each point between them.',
        'To Wound',
      ),
      rule(
        'Weapon Skill',
        'In close combat: 4+ to hit an equal, 3+ a lower and 5+ a higher one; 2+ at double, and 6+ at half.',
      ),
      rule('Hull Point', 'A vehicle loses one to each glancing or penetrating hit, and is destroyed with the last.'),
      rule('Armour Value', 'A vehicle’s plating. D6 + Strength glances if equal to it, and penetrates if higher.'),
      rule('Leadership', 'A unit’s nerve. It passes a test on 2D6 at or under this.'),
    ],
  },
  {
    title: 'Mission rules',
    guide: 'missions',
    rules: [
      rule('Enemy Unknown', 'Each unit is a numbered blip until it is seen, shoots or fights.'),
      rule(
        'Reserves',
        'Units that start off the table and come on in a later turn. The rest are the spearhead.',
        'Spearhead',
      ),
      rule('Seize the Initiative', 'The Defender may roll a D6 before Turn 1, and goes first on a 6.', 'Seize'),
      rule('VP', 'What a mission is scored in. The side with more wins it.', 'Victory Points'),
      rule('First Blood', '1 VP for the side that is first to destroy an enemy unit (the value is a ruling).'),
      rule('Slay the Warlord', '1 VP for killing the enemy’s Warlord (the value is a ruling).'),
      rule(
        'Wipe Out',
        'A side with no unit on the table at the end loses, whatever the VP. An Attacker with a unit that escaped is spared (ruling).',
      ),
      ...Object.values(SPECIAL_RULES).map(({ name, text }) => rule(name, text)),
    ],
  },
  {
    title: 'Campaign rules',
    guide: 'campaign',
    rules: [
      rule(
        'Boarding Points',
        'One for each mission won before Salvation. If the Attacker has more by then, the ship is doomed.',
        'Boarding Point',
      ),
      rule(ENDING_NAMES.triumphantEscape, 'The ending in which the ship is doomed and the Attacker wins Salvation.'),
      rule(ENDING_NAMES.pyrrhicVictory, 'The ending in which the ship is doomed but the Defender wins Salvation.'),
      rule(ENDING_NAMES.fightingRetreat, 'The ending in which the ship is saved but the Attacker wins Salvation.'),
      rule(ENDING_NAMES.huntedDown, 'The ending in which the ship is saved and the Defender wins Salvation.'),
      rule('All or Nothing', ALL_OR_NOTHING_STAKES),
      rule(ENDING_NAMES.killingStroke, 'The ending in which the Attacker wins All or Nothing.'),
      rule(ENDING_NAMES.castIntoTheVoid, 'The ending in which the Attacker loses or draws All or Nothing.'),
    ],
  },
  {
    title: 'Infinite Dark rules',
    guide: 'heavenly bodies',
    rules: [
      rule(
        'Gravity well',
        'The space around a body, as many inches deep as its category. Shots at a vessel in it need 2 more, and its manoeuvre tests 1 more.',
      ),
      rule('Armour', 'Added to the range to give the number that a shot at the vessel needs.'),
      rule('Firepower', 'How many D12s a vessel rolls when it fires.'),
      rule('Defence', 'How many D12s a target rolls. Each cancels one of the firer’s with the same face.'),
    ],
  },
];

export function ruleLine({ name, text }: Rule): string {
  return `- **${name}:** ${text}`;
}

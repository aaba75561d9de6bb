import { DAMAGE_NAMES, ENDING_NAMES } from '../../rules/campaign/terms.ts';
import { ALL_OR_NOTHING_STAKES, SPECIAL_RULES } from '../mission/compendium.ts';
import type { GameName } from './topic.ts';

/** A rule that the bot names, and what it means in a line. */
export interface Rule {
  readonly name: string;
  readonly text: string;
  /** Other names that the bot or a player gives it. */
  readonly aliases: readonly string[];
}

export interface Chapter {
  readonly title: string;
  readonly game?: GameName;
  /** The guide that says more. */
  readonly guide?: string;
  readonly caveat?: string;
  readonly rules: readonly Rule[];
}

const rule = (name: string, text: string, ...aliases: string[]): Rule => ({ name, text, aliases });

const CORE = 'This is a reminder of the 2nd edition core rules. Where your rulebook differs, follow it.';

export const DAMAGE_RESULTS: readonly Rule[] = [
  rule(DAMAGE_NAMES.stable, 'On 4 or less, nothing happens.'),
  rule(
    DAMAGE_NAMES.surge,
    'On 5–6, the lights change for a turn, so Night Fighting starts or stops. Each door opens or shuts on 5+.',
  ),
  rule(DAMAGE_NAMES.quake, 'On 7–8, terrain is one step worse for a turn, and Dangerous Terrain explodes.'),
  rule(DAMAGE_NAMES.wildfire, 'On 9–10, the winner of a roll-off places 2D6 Large Blasts, which then scatter.'),
  rule(
    DAMAGE_NAMES.depressurization,
    'On 11, the winner of a roll-off lets the air out of an area for the rest of the mission.',
    'Depressurisation',
    'Pressure',
  ),
  rule(
    DAMAGE_NAMES.collapse,
    'On 12+, the winner of a roll-off picks a quarter of the table to be hit, and lets the air out of an area.',
  ),
];

export const GLOSSARY: readonly Chapter[] = [
  {
    title: 'Ship damage',
    guide: 'damage',
    rules: [
      rule(
        'Catastrophic Damage',
        'The ship breaks up around you. While this rule is on, each turn opens with a roll of 2D6 to see what happens.',
      ),
      ...DAMAGE_RESULTS,
      rule(
        'Ordnance',
        'This is a type of big gun. If any was fired in a turn, add 1 to the next damage roll.',
        'Ordinance',
      ),
      rule('Roll-off', 'Each side rolls a D6 and the higher wins. A tie is rolled again.'),
      rule(
        'Scatter',
        'A blast stays where it was placed one time in three. Otherwise it moves, and I give the direction as an hour on a clock face.',
      ),
    ],
  },
  {
    title: 'Light and terrain',
    caveat: CORE,
    rules: [
      rule('Night Fighting', 'In the dark, units have −1 Ballistic Skill and −1 Leadership, and cannot see as far.'),
      rule('Difficult Terrain', 'This ground slows a unit that moves or charges through it.', 'Difficult'),
      rule('Dangerous Terrain', 'Each model that moves through it rolls a D6, and is wounded on a 1.', 'Dangerous'),
      rule(
        'Cold Void',
        'Where there is no air, a weapon of Strength 6 or more gains Shred, unless the target is Heavy or has a 2+ armour or cover save. A Blast gains Pinning.',
      ),
      rule('Zone Mortalis', 'These are the rules for fighting indoors, among walls and doors, on 12" tiles.'),
    ],
  },
  {
    title: 'Weapon rules',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule('Blast', 'The weapon hits the models under a round marker. A Large Blast is 5" across.', 'Large Blast'),
      rule(
        'Pinning',
        'A unit that takes an unsaved wound from this weapon must pass a Leadership test, or it is Pinned.',
      ),
      rule('Pinned', 'The unit keeps its head down: it cannot move or charge, and shoots poorly.'),
      rule(
        'Rending',
        'A wound roll of at least the number in brackets wounds any Toughness, at AP2. Against an Armour Value it adds D3.',
      ),
      rule('Shred', 'Failed wound rolls are rolled again.'),
      rule(
        'Sniper',
        'The firer chooses which models in range and sight take the wounds, unless the weapon is a Blast or a template.',
      ),
      rule('Instant Death', 'One unsaved wound kills the model, however many Wounds it has.'),
      rule('Twin-linked', 'Misses are rolled again. A Template re-rolls failed wound rolls instead.'),
      rule(
        'Template',
        'The weapon uses a flame-shaped marker. It hits the models under it with no roll, and ignores cover.',
      ),
      rule('Snap Shots', 'These hurried shots hit only on a 6.'),
      rule('Wall of Death', 'A Template that fires at a charging unit rolls for how many hits it scores.'),
      rule('Rapid Fire', 'Each model fires two shots within half range, and one shot beyond that.'),
      rule('Melee', 'The weapon is for close combat. Each model strikes as many blows as its Attacks.', 'Attacks'),
    ],
  },
  {
    title: 'Deadlier wounds',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule('Breaching', 'A wound roll of at least the number in brackets is at AP2.'),
      rule(
        'Brutal',
        'Each wound becomes as many wounds as the number in brackets. One model takes them all, and saves them one by one.',
      ),
      rule(
        'Murderous Strike',
        'A wound roll of at least the number in brackets causes Instant Death. Those wounds are saved first.',
      ),
      rule(
        'Fleshbane',
        'The weapon wounds on 2+. Against Dreadnoughts, Automata, Mechanised and Gargantuan models, successful wound rolls are rolled again.',
      ),
      rule(
        'Poisoned',
        'This works like Fleshbane, but wounds on the number in brackets, or on the usual roll if that is better. In close combat, failures are rolled again if Strength is above Toughness.',
      ),
      rule('Deflagrate', 'Each unsaved wound causes one more hit. Those extra hits cause no more.'),
    ],
  },
  {
    title: 'Heat and armour',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule(
        'Gets Hot',
        'Each roll of 1 to hit wounds the firer, at the weapon’s AP. A Blast or Template rolls a die first, and on a 1 is not fired.',
      ),
      rule(
        'Armourbane',
        'The weapon rolls one more D6 against an Armour Value. Failed wound rolls on Dreadnoughts, Automata and Mechanised models are rolled again. The Melta form works only within half range.',
        'Melta',
      ),
      rule(
        'Detonation',
        'Each model makes one attack, and only against vehicles, Dreadnoughts, Automata, and Mechanised or immobile models.',
      ),
      rule('Sunder', 'A failed roll against an Armour Value is rolled again.'),
      rule('Ignores Cover', 'The target gets no cover save and no Shrouded roll.', 'Cover'),
      rule(
        'AP',
        'A weapon’s armour penetration takes away an armour save of that number or worse. An invulnerable save still counts.',
      ),
    ],
  },
  {
    title: 'Combat and morale',
    caveat: CORE,
    guide: 'attacking',
    rules: [
      rule(
        'Run',
        'A unit that goes past its Move, by up to its Initiative, has Run. It cannot shoot or charge in that turn.',
      ),
      rule('Initiative', 'In close combat, models with a higher Initiative strike first.'),
      rule(
        'Morale',
        'A unit that loses a combat, or a quarter of its models in a phase, rolls 2D6. Over its Leadership, it falls back.',
      ),
      rule(
        'Sweeping Advance',
        'When a unit breaks from combat, each side adds a D6 to its Initiative. A higher winner destroys it.',
      ),
      rule('Consolidate', 'A unit that has no foe left after a combat may move its Initiative in inches.'),
      rule('Fear', 'Enemies within 12" of this unit take its number from their Leadership.'),
      rule('Shell Shock', 'This weapon takes its number from the target’s Leadership in the Pinning test.'),
      rule('It Will Not Die', 'As its own turn ends, a wounded model regains a Wound on that roll.'),
      rule(
        'Reaction',
        'An army may Suppress, Displace or Brace once in each of the enemy’s phases. Set them under **Standing orders**.',
      ),
      rule(
        'Suppress',
        'The unit fires Snap Shots, with Pinning, at an enemy that ends a move within 12" and in sight.',
      ),
      rule('Displace', 'A unit that is picked as a target moves out of sight, and the shots are lost.'),
      rule(
        'Brace',
        'A unit that is charged takes a Morale check. If it passes, it will not break in that combat; if not, it falls back first.',
      ),
    ],
  },
  {
    title: 'Unit rules',
    caveat: CORE,
    rules: [
      rule(
        'Charge',
        'A unit rushes an enemy to fight it in close combat. It rolls 2D6 for the distance, and the charge fails if that falls short.',
        'Assault',
      ),
      rule(
        'Counter-attack',
        'Each model has one more attack when its unit is charged, unless it was already in combat.',
      ),
      rule('Fearless', 'The unit passes its Pinning, morale and regroup tests without rolling.'),
      rule(
        'Feel No Pain',
        'The model gets one more roll to ignore an unsaved wound, unless the wound causes Instant Death.',
      ),
      rule(
        'Shrouded',
        'The model may roll to ignore an unsaved wound, or a hit if it is a vehicle, in place of Feel No Pain. It cannot in close combat, if it is Fearless, or against Ignores Cover or Night Vision.',
      ),
      rule(
        'Battle-Hardened',
        'The model adds the number in brackets to its Toughness, but only to tell whether an attack causes Instant Death.',
      ),
      rule('Eternal Warrior', 'Instant Death costs the model only one Wound.'),
      rule(
        'Atomantic Deflector',
        'Instant Death costs the model D3 Wounds. When it is slain, it explodes at Strength 8.',
      ),
      rule('Stubborn', 'The unit keeps its Leadership in the dark.'),
    ],
  },
  {
    title: 'Unit types',
    caveat: CORE,
    rules: [
      rule('Dreadnought', 'Like Automata, it is Fearless, and resists Fleshbane and Poisoned.', 'Automata'),
      rule('Mechanised', 'It resists Fleshbane and Poisoned as a Dreadnought does, and is as open to Armourbane.'),
      rule('Gargantuan', 'It is Fearless and an Eternal Warrior, and resists Fleshbane and Poisoned.'),
      rule('Monstrous', 'Its unit cannot be Pinned, and nor can Cavalry.', 'Cavalry'),
      rule('Daemon', 'It cannot be Pinned. Its Strength and Toughness start 1 higher, and fall as the turns pass.'),
      rule('Fleet', 'The unit runs and charges farther.'),
      rule(
        'Heavy',
        'If every model has this rule, the unit rolls failed armour saves again against Blasts and templates. It cannot run.',
      ),
    ],
  },
  {
    title: 'Roles in an army',
    caveat: CORE,
    rules: [
      rule(
        'Independent Character',
        'This model can join a unit and leave it again. While it is in the unit, one numbered counter stands for both.',
      ),
      rule('Line', 'The unit can hold objectives. In Void Strike it scores by reaching the enemy’s deployment zone.'),
      rule('Night Vision', 'The unit ignores Night Fighting, and its targets have no Shrouded roll.'),
      rule('Split Fire', 'The unit need not all shoot at the same target.'),
      rule('Warlord', 'This is the character who leads an army.'),
      rule('Infantry', 'These are the units that fight on foot.'),
      rule('Troops', 'These are an army’s core units. They can score in a Wrecking mission.'),
      rule('Elites', 'These are an army’s specialist units. They can score in a Wrecking mission.'),
    ],
  },
  {
    title: 'Profiles',
    guide: 'hits',
    caveat: CORE,
    rules: [
      rule('Ballistic Skill', 'This is how well a model shoots. Take it from 7 to find the roll that hits.'),
      rule(
        'Strength',
        'This is how hard an attack hits. A model passes a Strength test by rolling it or less on a D6, but a 6 always fails.',
      ),
      rule(
        'Toughness',
        'This is how hard a model is to wound. An equal Strength needs 4+, and each point between them makes the roll one easier or harder.',
        'To Wound',
      ),
      rule(
        'Weapon Skill',
        'This is how well a model fights. It hits an equal on 4+, a worse fighter on 3+ and a better one on 5+. With double the enemy’s skill it needs 2+, and with half it needs 6+.',
      ),
      rule(
        'Hull Point',
        'A vehicle loses one for each hit that equals or beats its armour, and is destroyed when it has none left.',
      ),
      rule(
        'Armour Value',
        'This is a vehicle’s plating. Roll a D6 and add Strength: an equal total is a glancing hit, and a higher one penetrates.',
      ),
      rule('Leadership', 'This is a unit’s nerve. It passes a test by rolling this number or less on 2D6.'),
    ],
  },
  {
    title: 'Mission rules',
    guide: 'missions',
    rules: [
      rule(
        'Enemy Unknown',
        'Each unit moves as a numbered counter, called a blip, until it is seen, shoots or fights.',
      ),
      rule(
        'Reserves',
        'These units start off the table, and come on in a later turn. Those that start on it are called the spearhead.',
        'Spearhead',
      ),
      rule('Seize the Initiative', 'The Defender may roll a D6 before Turn 1, and goes first on a 6.', 'Seize'),
      rule('VP', 'A mission is scored in victory points, and the side with more of them wins it.', 'Victory Points'),
      rule(
        'First Blood',
        'The first side to destroy an enemy unit scores 1 VP. The rules give no value, so that is my ruling.',
      ),
      rule(
        'Slay the Warlord',
        'Killing the enemy’s Warlord scores 1 VP. The rules give no value, so that is my ruling.',
      ),
      rule(
        'Wipe Out',
        'A side with no unit on the table at the end loses, whatever the VP. My ruling spares an Attacker who has a unit that escaped.',
      ),
    ],
  },
  {
    title: 'Rules of one mission',
    guide: 'missions',
    rules: Object.values(SPECIAL_RULES).map(({ name, text }) => rule(name, text)),
  },
  {
    title: 'Campaign rules',
    guide: 'campaign',
    rules: [
      rule(
        'Boarding Points',
        'A side earns one for each mission that it wins before the last, which is Salvation. If the Attacker has more by then, the ship is doomed.',
        'Boarding Point',
      ),
      rule(
        ENDING_NAMES.triumphantEscape,
        'The campaign ends this way if the ship is doomed and the Attacker wins Salvation.',
      ),
      rule(
        ENDING_NAMES.pyrrhicVictory,
        'The campaign ends this way if the ship is doomed but the Defender wins Salvation.',
      ),
      rule(
        ENDING_NAMES.fightingRetreat,
        'The campaign ends this way if the ship is saved but the Attacker wins Salvation.',
      ),
      rule(ENDING_NAMES.huntedDown, 'The campaign ends this way if the ship is saved and the Defender wins Salvation.'),
      rule('All or Nothing', ALL_OR_NOTHING_STAKES),
      rule(ENDING_NAMES.killingStroke, 'The campaign ends this way if the Attacker wins All or Nothing.'),
      rule(ENDING_NAMES.castIntoTheVoid, 'The campaign ends this way if the Attacker loses or draws All or Nothing.'),
    ],
  },
  {
    title: 'Infinite Dark rules',
    game: 'gravity',
    guide: 'heavenly bodies',
    rules: [
      rule(
        'Gravity well',
        'This is the space around a planet or an asteroid, as many inches deep as its category. Shots at a vessel in it need 2 more, and its manoeuvre tests need 1 more.',
      ),
      rule('Armour', 'Add a vessel’s Armour to the range to find the number that a shot at it needs.'),
      rule('Firepower', 'A vessel rolls this many D12s when it fires.'),
      rule(
        'Defence',
        'A target rolls this many D12s. Each cancels one of the firer’s dice that shows the same number.',
      ),
    ],
  },
];

export function ruleLine({ name, text }: Rule): string {
  return `- **${name}:** ${text}`;
}

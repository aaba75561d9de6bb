import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import {
  CONTROL_INCHES,
  type CompendiumEntry,
  entryOf,
  type MissionRules,
  rulesOf,
  type ScoringRule,
  type SpecialRule,
} from '../../rules/mission/compendium.ts';
import type { Control } from '../../rules/mission/control.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import { CENTRE_ZONE_INCHES } from '../../rules/skirmish/zones.ts';

export const DEPLOYMENTS: Readonly<Record<NonNullable<MissionRules['deployment']>, string>> = {
  bands:
    'The table has four bands of 12". The Attacker takes band 1 or 4 and may rearrange its tiles. The Defender rolls a D6: on 4+ they pick any other band, and otherwise take the far one. Each side holds about half its units in reserve. The Attacker’s come on by their own edge, and the Defender’s by any other.',
  quarters:
    'The winner of a roll-off picks a table quarter. The other side rolls a D6: on 4+ they pick any other, and otherwise take the one diagonally opposite (ruling). Deploy more than 6" from the centre. Each side holds about half its units in reserve. The Attacker’s come on by their own edge, and the Defender’s by any other.',
  breakout:
    'A roll-off picks a quarter. The Attacker deploys everything within 6" of its two table edges. The Defender deploys about half their units anywhere more than 12" from an Attacker, and the rest come on by any edge.',
  centre: `One objective stands at the table’s centre, and the Attacker deploys everything within ${CENTRE_ZONE_INCHES}" of it. The Defender’s whole army is in reserve, and each unit comes on by a random edge. The Defender may add a fortification and two sentry gun batteries, and each side one flyer: I leave those to you.`,
};

const PLACEMENTS: Readonly<Partial<Record<CompendiumEntry, string>>> = {
  drives:
    'markers, each near the centre of a different tile, clear of impassable terrain and blocking no corridor or way in',
  augurs: 'arched wall sections, all on one tile',
  batteries: 'one ammunition lift, 4" square',
  sustainers: 'markers, more than 6" from any edge and 12" from each other; impassable terrain is allowed',
  bridge: 'one tile as the command deck, with a 2" throne at its centre',
};

/** `rolled` is the number of objectives, once it is known. */
export function placementWords(scenario: Scenario, rolled?: number): string | null {
  const { objectives } = rulesOf(scenario);
  const what = PLACEMENTS[entryOf(scenario)];
  const number = objectives?.die ? `${rolled ?? `D${objectives.die}+${objectives.plus}`} ` : '';
  return what ? `The Defender sets up ${number}${what}.` : null;
}

export const SPECIAL_RULES: Readonly<Record<SpecialRule, { readonly name: string; readonly text: string }>> = {
  superstructureFailure: {
    name: 'Superstructure Failure',
    text: 'The first objective destroyed switches Catastrophic Damage on, and each adds 1 to the rolls.',
  },
  cascadeFailure: {
    name: 'Cascade Failure',
    text: 'A destroyed marker explodes on a 6, like a vehicle. The nearest marker that is left then explodes on a 6, and so on.',
  },
  augurExload: {
    name: 'Augur Ex-load',
    text: 'Infantry touching a section that no enemy touches have Night Vision, Sniper and Split Fire. One section to a unit.',
  },
  explosiveCargo: {
    name: 'Explosive Cargo',
    text: 'Once the lift is destroyed, damage is rolled on three dice, dropping the lowest.',
  },
  containmentFailure: {
    name: 'Containment Failure',
    text: 'A destroyed marker vents a flame template in a random direction, at Strength D6 and AP D6.',
  },
  commandThrone: {
    name: 'Command Throne',
    text: 'While the defending Warlord is on or touching it, he and friendly models on that tile have Fearless and Counter-attack.',
  },
  deathOfABehemoth: {
    name: 'Death of a Behemoth',
    text: 'If the Attacker leads, Catastrophic Damage is on from Turn 1 and the turn’s number is added to each roll.',
  },
  outerHull: {
    name: 'Outer hull',
    text: 'The whole table is Cold Void, with no doors, and terrain on a quarter of it at most. Survivors of a blast take a Strength test instead of Pinning, and are lost if they fail. Lighting a jump or jet pack needs a Dangerous Terrain test.',
  },
  noDamage: { name: 'No Catastrophic Damage', text: 'Nothing is rolled for the ship in this mission.' },
};

export const CONTROL_RULE = `Control needs a Line unit within ${CONTROL_INCHES}" that is not falling back, and no enemy unit there (ruling).`;

export function controlWords(control: Control): string {
  return `${control === 'nobody' ? 'nobody' : `the ${SIDE_NAMES[control]}`} controls the objective`;
}

export const SCORING_RULES: Readonly<Record<ScoringRule, string>> = {
  unitsDestroyed:
    '1 VP for each enemy unit destroyed, falling back or off the table at the end. An Independent Character is a unit of its own.',
  lineUnits: '1 VP for each Line unit wholly in the enemy’s zone and not falling back.',
  markers: 'Attacker: 1 VP for each objective destroyed. Defender: 1 VP for each left standing.',
  ammunitionLift: 'The Attacker wins if the lift is destroyed, and otherwise the Defender. VP do not count.',
  commandDeck:
    'D6 VP to the Attacker if the defending Warlord is slain, and otherwise to the Defender. 1 VP for each Troops or Elites unit wholly on the command deck and not falling back.',
  escape:
    'Attacker: 1 VP for each unit that leaves by the edge opposite their own. Defender: 1 VP for each attacking unit still on the table.',
  control: `Control the objective at the end. ${CONTROL_RULE} If nobody does, it is a draw.`,
  slayTheWarlord: 'Slay the Warlord',
  firstBlood: 'First Blood',
};

export const GAME_LENGTH =
  'The Attacker goes first unless the Defender rolls a 6 to Seize the Initiative. The mission lasts five turns. Then a D6 is rolled, and on 4+ there is a sixth.';

export const ALL_OR_NOTHING_STAKES =
  'One battle on the outer hull replaces the rest of the campaign. If the Attacker wins, the ship dies: **Killing Stroke**. A loss or a draw is **Cast into the Void**.';

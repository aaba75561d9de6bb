import { tableCentre } from '../deck/table.ts';
import { tilesOf } from '../deck/tiles.ts';
import { boxOf, distanceToBox } from '../geometry/box.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { opposite } from '../side.ts';
import { MISSION_RULES } from '../units/mission-rules.ts';
import { isAlive } from '../units/model-groups.ts';
import type { Battle } from './battle.ts';
import type { Board } from './board.ts';
import { type Party, spotOfParty } from './party.ts';
import { objectivesStanding, pointOfObjective, TOUCHING } from './structures.ts';
import { placedOn, tabletopOf } from './tabletop.ts';

// The special rules that a mission gives to a unit, for what it is or for where it stands.

const NEAR_AN_OBJECTIVE = 6 * INCH;

function isInfantry({ groups }: Party): boolean {
  return groups.filter(isAlive).every(({ kind }) => /\binfantry\b/i.test(kind.type));
}

function standingPoints(mission: Board): Spot[] {
  return objectivesStanding(mission).flatMap((number) => pointOfObjective(mission, number) ?? []);
}

export function isNearObjective(mission: Board, spot: Spot): boolean {
  const { deck, deployment, scenario } = mission;
  const throne = scenario.goal === 'bridge' && pointOfObjective(mission, 1);
  const centre = deployment === 'centre' && deck && tableCentre(deck.plan);
  return [...standingPoints(mission), throne, centre].some(
    (point) => point && distanceBetween(point, spot) <= NEAR_AN_OBJECTIVE,
  );
}

/** Whether a spot is on the Bridge's command deck. */
export function isOnCommandDeck({ deck }: Board, spot: Spot): boolean {
  const tile = deck && tilesOf(deck.plan).find(({ name }) => name === deck.markers?.[0]?.tile);
  return deck && tile ? distanceToBox(boxOf(deck.plan, tile), spot) === 0 : false;
}

/** Those that hold wherever it stands. They are the only ones that change how far it moves. */
export function grantedAnywhere({ scenario, lead }: Board, party: Party): readonly string[] {
  return scenario.type === 'salvation' && lead === party.side && isInfantry(party) ? MISSION_RULES.salvation : [];
}

/** A section serves the one unit that is nearest to it, and none while an enemy touches it. */
function hasAugurExload(battle: Battle, party: Party): boolean {
  const table = tabletopOf(battle);
  return standingPoints(battle.mission).some((point) => {
    const gap = ({ spot }: { readonly spot: Spot }): number => distanceBetween(spot, point);
    const [nearest] = placedOn(table, party.side).sort((a, b) => gap(a) - gap(b));
    const isContested = placedOn(table, opposite(party.side)).some((enemy) => gap(enemy) <= TOUCHING);
    return nearest?.number === party.blip.number && gap(nearest) <= TOUCHING && !isContested;
  });
}

function holdsThrone(mission: Board, party: Party): boolean {
  const throne = pointOfObjective(mission, 1);
  const spot = spotOfParty(mission, party);
  const hasWarlord = party.groups.some((group) => group.unit.warlord && isAlive(group));
  return hasWarlord && throne !== null && spot !== null && distanceBetween(throne, spot) <= TOUCHING;
}

/** `friends` are the revealed ones, since a hidden Warlord's throne would tell what his blip holds. */
export function grantedByMission(battle: Battle, party: Party, friends: () => readonly Party[]): readonly string[] {
  const { mission } = battle;
  const spot = spotOfParty(mission, party);
  if (spot && mission.scenario.goal === 'augurs')
    return isInfantry(party) && hasAugurExload(battle, party) ? MISSION_RULES.augurExload : [];
  if (spot && mission.scenario.goal === 'bridge' && party.side === 'defender' && isOnCommandDeck(mission, spot))
    return [party, ...friends()].some((each) => holdsThrone(mission, each)) ? MISSION_RULES.commandThrone : [];
  return grantedAnywhere(mission, party);
}

import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { inVacuum } from '../../rules/damage/templates.ts';
import { areaAt, doorwayAt } from '../../rules/deck/places.ts';
import { INCH, type Spot } from '../../rules/geometry/spot.ts';
import type { Mission } from '../../rules/mission/mission.ts';
import type { PlaceRefusal } from '../../rules/mission/places.ts';
import { clip } from '../../rules/names.ts';
import { type BySide, bySide, SIDES, type Side } from '../../rules/side.ts';
import type { Placing, Template } from '../../rules/skirmish/ground.ts';
import { JOINING_REACH } from '../../rules/skirmish/joining.ts';
import { sightLines } from '../../rules/skirmish/sight.ts';
import { type PlacedCounter, placedOn, type Tabletop } from '../../rules/skirmish/tabletop.ts';
import { MAX_WAYPOINTS, type MoveRefusal, type Walk } from '../../rules/skirmish/walk.ts';
import { planPicture } from '../deck/blocks.ts';
import type { Message } from '../message.ts';
import { message } from '../message.ts';
import { lines, ranges } from '../text.ts';
import { code, echoed, line, type Sentences, strong } from '../wording.ts';

/** Of pairs in one sentence, and of places in one line. */
const MOST_LISTED = 6;

export function inchesOf(tenths: number): string {
  return `${(tenths / INCH).toFixed(1)}"`;
}

export function spotWords({ x, y }: Spot): string {
  return `${x / INCH}, ${y / INCH}`;
}

export function counterWords(side: Side, number: number): string {
  return `${SIDE_NAMES[side]} ${number}`;
}

/** Such as "Attacker 1–3; Defender 5". Empty if there is nobody. */
export function bothSides(numbers: BySide<readonly number[]>): string {
  return SIDES.flatMap((side) =>
    numbers[side].length > 0 ? `${SIDE_NAMES[side]} ${clip(ranges(numbers[side]), 100)}` : [],
  ).join('; ');
}

export function pairWords(pairs: readonly BySide<number>[]): string {
  if (pairs.length > MOST_LISTED) {
    const all = bySide((side) => [...new Set(pairs.map((pair) => pair[side]))].sort((a, b) => a - b));
    return `${bothSides(all).replace('; ', ' and ')} come into sight`;
  }
  // Attackers that see the same Defenders share a clause.
  const attackersOf = new Map<string, number[]>();
  for (const attacker of new Set(pairs.map((pair) => pair.attacker))) {
    const seen = pairs.filter((pair) => pair.attacker === attacker).map((pair) => pair.defender);
    const defenders = ranges(seen.sort((a, b) => a - b));
    attackersOf.set(defenders, [...(attackersOf.get(defenders) ?? []), attacker]);
  }
  return [...attackersOf]
    .map(([defenders, attackers]) => `Attacker ${attackers.join(', ')} and Defender ${defenders} see each other`)
    .join('; ');
}

export function placingWords(side: Side, placings: readonly Placing[], verb: string): string {
  if (placings.length > MOST_LISTED)
    return `${SIDE_NAMES[side]} ${ranges(placings.map(({ blip }) => blip))} ${verb.replace(/ \w+$/, '')}`;
  return placings.map(({ blip, spot }) => `${counterWords(side, blip)} ${verb} ${spotWords(spot)}`).join('; ');
}

export function walkWords({ length, total }: Pick<Walk, 'length' | 'total'>): string {
  return `${inchesOf(length)}${total > length ? ` (${inchesOf(total)} this turn)` : ''}`;
}

export function infringesWords(path: readonly Spot[]): string {
  const bends = path.slice(1, -1);
  return bends.length === 0
    ? ''
    : `By ${bends
        .slice(0, 2 * MOST_LISTED)
        .map(spotWords)
        .join(' > ')}${bends.length > 2 * MOST_LISTED ? ' and more' : ''}.`;
}

export function stopsAtDoor(door: number): string {
  return `**Door ${door} is shut**, so this stops short.`;
}

function areaWords({ deck }: Mission, spot: Spot): string {
  const door = deck && doorwayAt(deck.plan, spot);
  return door ? `Door ${door.number}` : (deck && !deck.plan.hull && areaAt(deck.plan, spot)) || 'On the plan';
}

function whereWords({ number, spot, state, moved }: PlacedCounter): string {
  const notes = [state === 'revealed' && 'revealed', moved > 0 && `moved ${inchesOf(moved)}`].filter(Boolean);
  return `**${number}** at ${spotWords(spot)}${notes.length > 0 ? ` (${notes.join(', ')})` : ''}`;
}

export function vacuumWords(table: Tabletop<Mission>): string | false {
  const airless = table.mission.deck?.state.vented.length ? bothSides(inVacuum(table)) : '';
  return airless !== '' && `In vacuum: ${airless}`;
}

/** The picture's facts, in words, within `room` characters a side. */
export function groundWords(table: Tabletop<Mission>, room: number): string {
  const pairs = sightLines(table).map((line) => bySide((side) => line[side].number));
  return lines(
    ...SIDES.map((side) => {
      const placed = placedOn(table, side).map((counter) => ({
        counter,
        area: areaWords(table.mission, counter.spot),
      }));
      const areas = [...new Set(placed.map(({ area }) => area))].map(
        (area) =>
          `${area}: ${placed.flatMap((each) => (each.area === area ? whereWords(each.counter) : [])).join(' · ')}`,
      );
      return areas.length > 0 && lines(`**${SIDE_NAMES[side]}**`, clip(lines(...areas), room));
    }),
    pairs.length > 0 && `${pairWords(pairs)}.`,
    vacuumWords(table),
  );
}

export function templateWords({ landed, caught }: Template): string {
  return `lands at ${spotWords(landed)}, ${clip(bothSides(caught), 40) || 'near nobody'}`;
}

export function mapMessage(table: Tabletop<Mission>): Message {
  return message(
    'neutral',
    '## The deck',
    planPicture(table),
    groundWords(table, 1500) || 'No counter is on the plan yet.',
  );
}

export const COUNTER_REFUSALS = {
  tooManyWaypoints: `A move can have ${MAX_WAYPOINTS} waypoints at most. Nothing has changed.`,
  edgeNotRolled: line`The Defender’s army starts in reserve. From Turn 2 I roll for each blip and for its edge, and then it can be placed. To place one sooner once play has begun, use ${strong('Bring on from reserve')} in ${strong('My blips')}.`,
  noWay: 'There is no way there: walls close it off, with no door. Nothing has changed.',
  offTheTable: ({ spot, corner }) =>
    `${spotWords(spot)} is off the table, which runs from 0, 0 at the bottom left to ${spotWords(corner)}. Nothing has changed.`,
  inAWall: ({ spot, nearest }) =>
    `${spotWords(spot)} is in a wall, or within 0.5" of one.${nearest ? ` The nearest clear point is ${spotWords(nearest)}.` : ''} Nothing has changed.`,
  alreadyThere: ({ spot }) => `That counter is at ${spotWords(spot)} already. Nothing has changed.`,
  doorInTheWay: ({ door }) =>
    line`There is no way there while door ${door} is shut. Move to ${code(`door ${door}`)} and open it. Nothing has changed.`,
  tooFarToJoin: ({ from, to }) =>
    line`Blips ${from} and ${to} are not within a ${JOINING_REACH / INCH}" walk of each other. Bring them together first: ${code(`/blip move ${from} to:blip ${to}`)}.`,
  notAPlace: ({ typed }) =>
    line`I cannot read ${echoed(typed)} as a place. Type inches from the bottom left, such as ${code('4,9')}; an area; a tile; or ${code('door 4')}. Join waypoints with ${code('>')}.`,
  noSuchPlace: ({ typed }) =>
    line`There is no ${echoed(typed)} on this plan. ${code('/blip map')} shows what there is.`,
} satisfies Sentences<Exclude<MoveRefusal, { reason: 'noPlan' }> | PlaceRefusal>;

import type { DeckRefusal } from '../../rules/deck/deck.ts';
import type { GenerateRefusal } from '../../rules/deck/generate.ts';
import { type ImportRefusal, type Mistake, SIDE_LIMITS } from '../../rules/deck/import.ts';
import type { PlacementRule } from '../../rules/deck/objectives.ts';
import { AREAS } from '../../rules/deck/plan.ts';
import { count, listOf } from '../text.ts';
import { code, echoed, type Line, line, markdownOf, type Sentences, sentences, strong } from '../wording.ts';

const PLACEMENT_RULES: Readonly<Record<PlacementRule, string>> = {
  clearNearCentre: 'a Drive needs clear floor near its tile’s centre, blocking no corridor or door',
  roomForSections: 'all the wall sections must fit on that one tile',
  roomForLift: 'the lift needs a clear 4" square',
  twelveApart: 'Life Sustainers stand more than 6" from an edge and 12" from each other',
  clearCentre: 'the throne needs clear floor at the tile’s centre',
};

export const DECK_REFUSALS: Sentences<DeckRefusal | GenerateRefusal> = {
  noSuchDoor: ({ door }) => line`The plan has no door ${door}. ${code('/deck show')} numbers them.`,
  notADoor: ({ typed }) =>
    line`${echoed(typed)} is not a door on the plan. Type its number, such as ${code('7')}, or several, such as ${code('2 5')}.`,
  doorDestroyed: ({ door }) =>
    line`Door ${door} is destroyed, and cannot move. If that was a slip, use ${code('/hitandrun undo')}.`,
  doorsUnchanged: 'Those doors are that way already. Nothing has changed.',
  noSuchArea: ({ area }) => line`The plan has no area called ${area}. ${code('/deck show')} names them.`,
  notAnArea: ({ typed }) => line`The plan has no area called ${echoed(typed)}. ${code('/deck show')} names them.`,
  alreadyVented: ({ area }) => `${area} is already vented. Pick an area that holds air.`,
  nothingToVent: 'The outer hull has nothing to vent (ruling).',
  noSuchTile: ({ typed }) =>
    line`${echoed(typed)} is not a tile. They are named by letter and number, such as ${code('B3')}.`,
  wrongTileCount: ({ needed, picked }) => `Pick ${count(needed, 'tile')}, not ${picked}.`,
  tilePickedTwice: ({ tile }) => `Tile ${tile} is there twice. Each marker goes on a different one.`,
  placementBroken: ({ tiles, rule }) => `${listOf(tiles)} will not do: ${PLACEMENT_RULES[rule]}. Pick again.`,
  tooFewPieces: ({ least }) =>
    `That is too little terrain for this size and style. It takes at least ${count(least.walls, 'square')} of wall and ${count(least.doors, 'door')}.`,
};

export const mistakeLine = sentences<Mistake>({
  planTextTooLong: ({ most }) =>
    `The text is over ${most.toLocaleString('en-GB')} characters, which is far more than a plan needs`,
  noHeading: line`A plan is plain text that begins with its size, such as ${code('Deck 48 x 48')} or ${code('Hull 48 x 48')}`,
  tableTooLarge: ({ inches }) => `A side of ${inches}" is over the limit of ${SIDE_LIMITS.most}"`,
  tableTooSmall: ({ inches }) =>
    `A side of ${inches}" is under the minimum of ${SIDE_LIMITS.least}". Give the size in inches`,
  notWholeTiles: ({ inches }) => `A side of ${inches}" is not a whole number of 12" tiles`,
  unknownSquare: ({ typed }) =>
    line`${echoed(typed)} is not a square. Use ${code('##')} for wall, ${code('..')} for floor, and ${code('++')} or a number for a door`,
  unknownAreaName: ({ typed }) =>
    line`${echoed(typed)} is not one of my area names, which are ${AREAS.join(', ')}. Put ${code('..')} there and I will name the area`,
  badDoorNumber: ({ typed, most }) => line`${echoed(typed)} is not a door number from 01 to ${most}`,
  wrongRowLength: ({ found, expected }) =>
    `This row has ${count(found, 'character')} and needs ${expected}, two to a square`,
  wrongRowCount: ({ found, expected }) => `There are ${found} rows, and that size needs ${expected}`,
  tooManyAreas: ({ most }) => `A plan can have ${most} areas at most`,
  tooManyDoors: ({ most }) => `A plan can have ${most} doors at most`,
  areaNamedTwice: ({ areas }) =>
    `${listOf(areas)} are one area, with no wall between. Close the gap, or remove one name`,
  areaNameTaken: ({ area }) => `Another area is already called ${area}`,
  doorNumberTaken: ({ door }) => line`Another door already has the number ${door}. Use ${code('++')} for a new one`,
  doorNotInWall: 'A door must stand in a straight wall, with floor on either side',
  doorOnHull: 'The outer hull has no doors',
  noFloor: 'The plan has no floor',
  hullTooCovered: ({ walls, most }) =>
    `Terrain covers ${walls} squares of the hull. The limit is a quarter, which is ${most}`,
});

export function importRefusalLine(refusal: ImportRefusal): Line {
  return line`${strong(`Not imported: line ${refusal.line}, column ${refusal.column}.`)} ${mistakeLine(refusal)}. Any plan that you had stays.`;
}

export function importRefusal(refusal: ImportRefusal): string {
  return markdownOf([importRefusalLine(refusal)]);
}

export const IMPORT_REFUSALS = {
  empty: 'That form was empty. Paste the plan’s text, or upload it. `/deck export` gives one to start from.',
  uploadTooLarge:
    'That file is far too large to be a plan. Send the text that `/deck export` gives. Any plan that you had stays.',
  notText:
    'I cannot read that file’s encoding. Save the plan as plain text in UTF-8, and send it again. Any plan that you had stays.',
  downloadFailed: 'I could not download that file from Discord. Send it again. Any plan that you had stays.',
} as const;

import type { GenerateRefusal } from '../../rules/deck/generate.ts';
import { type ImportRefusal, SIDE_LIMITS } from '../../rules/deck/import.ts';
import type { PlacementRule } from '../../rules/deck/objectives.ts';
import { AREAS } from '../../rules/deck/plan.ts';
import type { DeckRefusal } from '../../rules/refusal.ts';
import { count, listOf, quoted } from '../text.ts';

const PLACEMENT_RULES: Readonly<Record<PlacementRule, string>> = {
  clearNearCentre: 'a Drive needs clear floor near its tile’s centre, blocking no corridor or door',
  roomForSections: 'all the wall sections must fit on that one tile',
  roomForLift: 'the lift needs a clear 4" square',
  twelveApart: 'Life Sustainers stand more than 6" from an edge and 12" from each other',
  clearCentre: 'the throne needs clear floor at the tile’s centre',
};

export function deckRefusalWords(refusal: DeckRefusal): string {
  switch (refusal.reason) {
    case 'noSuchDoor':
      return `The plan has no door ${refusal.door}. \`/deck show\` numbers them.`;
    case 'notADoor':
      return `${quoted(refusal.typed)} is not a door on the plan. Type its number, such as \`7\`, or several, such as \`2 5\`.`;
    case 'doorDestroyed':
      return `Door ${refusal.door} is destroyed, and cannot move. If that was a slip, use \`/hitandrun undo\`.`;
    case 'doorsUnchanged':
      return 'Those doors are that way already. Nothing has changed.';
    case 'noSuchArea':
      return `The plan has no area called ${refusal.area}. \`/deck show\` names them.`;
    case 'notAnArea':
      return `The plan has no area called ${quoted(refusal.typed)}. \`/deck show\` names them.`;
    case 'alreadyVented':
      return `${refusal.area} is already vented. Pick an area that holds air.`;
    case 'nothingToVent':
      return 'The outer hull has nothing to vent (ruling).';
    case 'noSuchTile':
      return `${quoted(refusal.typed)} is not a tile. They are named by letter and number, such as \`B3\`.`;
    case 'wrongTileCount':
      return `Pick ${count(refusal.needed, 'tile')}, not ${refusal.picked}.`;
    case 'tilePickedTwice':
      return `Tile ${refusal.tile} is there twice. Each marker goes on a different one.`;
    case 'placementBroken':
      return `${listOf(refusal.tiles)} will not do: ${PLACEMENT_RULES[refusal.rule]}. Pick again.`;
  }
}

export function generateRefusal({ least }: GenerateRefusal): string {
  return `That is too little terrain for this size and style. It takes at least ${count(least.walls, 'square')} of wall and ${count(least.doors, 'door')}.`;
}

function mistake(refusal: ImportRefusal): string {
  switch (refusal.reason) {
    case 'planTextTooLong':
      return `The text is over ${refusal.most.toLocaleString('en-GB')} characters, which is far more than a plan needs`;
    case 'noHeading':
      return 'A plan is plain UTF-8 text that begins with its size, such as `Deck 48 x 48` or `Hull 48 x 48`';
    case 'tableTooLarge':
      return `A side of ${refusal.inches}" is over the limit of ${SIDE_LIMITS.most}"`;
    case 'tableTooSmall':
      return `A side of ${refusal.inches}" is under the least, ${SIDE_LIMITS.least}". Give the size in inches`;
    case 'notWholeTiles':
      return `A side of ${refusal.inches}" is not a whole number of 12" tiles`;
    case 'unknownSquare':
      return `${quoted(refusal.typed)} is not a square. Use \`##\` for wall, \`..\` for floor, and \`++\` or a number for a door`;
    case 'unknownAreaName':
      return `${quoted(refusal.typed)} is not one of my area names, which are ${AREAS.join(', ')}. Put \`..\` there and I will name the area`;
    case 'badDoorNumber':
      return `${quoted(refusal.typed)} is not a door number from 01 to ${refusal.most}`;
    case 'wrongRowLength':
      return `This row has ${count(refusal.found, 'character')} and needs ${refusal.expected}, two to a square`;
    case 'wrongRowCount':
      return `There are ${refusal.found} rows, and that size needs ${refusal.expected}`;
    case 'tooManyAreas':
      return `A plan can have ${refusal.most} areas at most`;
    case 'tooManyDoors':
      return `A plan can have ${refusal.most} doors at most`;
    case 'areaNamedTwice':
      return `${listOf(refusal.areas)} are one area, with no wall between. Close the gap, or remove one name`;
    case 'areaNameTaken':
      return `Another area is already called ${refusal.area}`;
    case 'doorNumberTaken':
      return `Another door already has the number ${refusal.door}. Use \`++\` for a new one`;
    case 'doorNotInWall':
      return 'A door must stand in a straight wall, with floor on either side';
    case 'doorOnHull':
      return 'The outer hull has no doors';
    case 'noFloor':
      return 'The plan has no floor';
    case 'hullTooCovered':
      return `Terrain covers ${refusal.walls} squares of the hull, and a quarter is ${refusal.most}`;
  }
}

export function importRefusal(refusal: ImportRefusal): string {
  return `**Not imported: line ${refusal.line}, column ${refusal.column}.** ${mistake(refusal)}. Any plan that you had stays.`;
}

export const IMPORT_REFUSALS = {
  empty: 'That form was empty. Paste the plan’s text, or upload it. `/deck export` gives one to start from.',
  uploadTooLarge:
    'That file is far too large to be a plan. Send the text that `/deck export` gives. Any plan that you had stays.',
  downloadFailed: 'I could not download that file from Discord. Send it again. Any plan that you had stays.',
} as const;

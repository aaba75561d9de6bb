import type { HeldAction, Outline } from '../../rules/campaign/held-actions.ts';
import { clip } from '../../rules/names.ts';
import { structureWords } from '../attacks/orders.ts';
import { inchesOf, spotWords } from '../counters/words.ts';
import { listOf, ranges } from '../text.ts';

type Words = string | ((outline: Outline) => string);

function blipsWords({ blips = [] }: Outline): string {
  return `${blips.length === 1 ? 'blip' : 'blips'} ${clip(ranges(blips), 100)}`;
}

function against(verb: string): Words {
  return (outline) => `${verb} enemy blip ${outline.target} with ${blipsWords(outline)}`;
}

const WORDS: Readonly<Record<string, Words>> = {
  moveCounter(outline) {
    const { length = 0, to = { x: 0, y: 0 } } = outline;
    return length > 0
      ? `move ${inchesOf(length)}, ${blipsWords(outline)} to ${spotWords(to)}`
      : `place ${blipsWords(outline)} at ${spotWords(to)}`;
  },
  deployCounters: 'put counters on the plan',
  moveDoors: ({ doors = [] }) =>
    `work ${doors.length === 1 ? 'door' : 'doors'} ${clip(listOf(doors.map(({ door }) => door)), 200)}`,
  attack: against('attack'),
  shootAt: against('shoot'),
  charge: against('charge'),
  fight: against('fight'),
  react: against('react to'),
  wreck: (outline) =>
    `attack ${outline.structure ? structureWords(outline.structure) : 'a structure'} with ${blipsWords(outline)}`,
  hide: (outline) => `hide ${blipsWords(outline)}`,
  escape: (outline) => `have ${blipsWords(outline)} escape`,
  hitAgain: (outline) => `roll ${blipsWords(outline)}’s hits again`,
  hitBlip: (outline) => `roll ${blipsWords(outline)}’s hits by hand`,
  sufferHazard: (outline) => `roll ${blipsWords(outline)}’s hits by hand`,
  joinUnit: 'have a character join a unit',
  leaveUnit: 'have a character leave its unit',
  giveTally: 'change the score',
  holdInReserve: 'change which blips are in reserve',
  bringOn: (outline) => `bring on ${blipsWords(outline)}`,
  setConditions: 'change the conditions',
  importPlan: 'lay another plan',
  generatePlan: 'lay another plan',
  clearPlan: 'drop the plan, and every counter’s place',
  placeObjectives: 'place the objectives',
  destroyObjective: ({ objective }) => `destroy objective ${objective}`,
  nextTurn: 'start the next turn',
  rollDamage: 'roll for damage',
  endPlayerTurn: 'end their turn',
  rollSetup: 'make a roll of the set-up',
  chooseZone: 'pick a deployment zone',
  nameEdge: 'name the Attacker’s edge',
  declineToSeize: 'give up seizing the initiative',
  scatterTemplates: 'scatter the templates',
  placeTemplates: 'place the templates',
  chooseQuadrant: 'pick the quadrant',
  nameVent: 'name the vented area',
  ventArea: 'vent an area',
} satisfies Partial<Record<HeldAction['type'], Words>>;

/** What follows "asks to", or "Waiting to". */
export function outlineWords(outline: Outline): string {
  const words = WORDS[outline.type] ?? 'do something that the rules do not allow';
  return typeof words === 'string' ? words : words(outline);
}

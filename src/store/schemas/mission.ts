import { z } from 'zod';
import { ground } from './counters.ts';
import { deckChange, laidDeck, surge } from './deck.ts';
import { phase, reaction } from './orders.ts';
import { bool, dice, die, event, int, ints, perSide, side } from './parts.ts';

const quadrant = z.enum(['nw', 'ne', 'sw', 'se']);
const zone = z.union([z.literal([1, 2, 3, 4]), quadrant]);
const edge = z.enum(['north', 'east', 'south', 'west']);
const rollOff = z.object({ rounds: z.array(perSide(die)), winner: side });
const scatters = z.array(z.object({ clock: int, distance: dice }).nullable());

const damageRoll = z.object({
  dice,
  terms: z.object({
    modifiers: z.array(z.object({ source: z.enum(['ordnance', 'superstructure', 'behemoth']), value: int })),
    cargo: bool,
    seven: z.enum(['quake', 'surge']),
  }),
  total: int,
  effect: z.discriminatedUnion('result', [
    z.object({ result: z.enum(['stable', 'quake']) }),
    z.object({ result: z.literal('surge'), doors: dice.nullable(), onPlan: surge.optional() }),
    z.object({ result: z.literal('wildfire'), rollOff, templates: dice, scatters: scatters.nullable() }),
    z.object({ result: z.literal('depressurization'), rollOff: rollOff.nullable() }),
    z.object({ result: z.literal('collapse'), rollOff, quadrant: quadrant.nullable(), vents: bool }),
  ]),
});

const blast = z.discriminatedUnion('rule', [
  z.object({ rule: z.literal('cascadeFailure'), dice, markers: int }),
  z.object({ rule: z.literal('containmentFailure'), clock: int, strength: die, ap: die }),
  z.object({ rule: z.literal('explosiveCargo') }),
]);

const countKey = z.union([
  z.templateLiteral([side, '-', z.enum(['lost', 'line', 'bridge'])]),
  z.enum(['standing', 'escaped', 'remaining']),
]);
const factKey = z.templateLiteral([side, '-', z.enum(['warlordSlain', 'firstBlood', 'wipedOut'])]);
const tally = z.object({
  counts: z.partialRecord(countKey, int),
  facts: z.array(factKey),
  control: z.enum(['attacker', 'defender', 'nobody']).optional(),
});

export const goal = z.enum(['drives', 'augurs', 'batteries', 'sustainers', 'bridge']);
export const scenario = z.discriminatedUnion('type', [
  z.object({ type: z.literal('wrecking'), goal }),
  z.object({ type: z.enum(['voidstrike', 'salvation', 'allornothing', 'free']), goal: z.null() }),
]);
const conditions = z.object({ damage: bool, night: bool, coldVoid: bool, hull: bool, doors: int.nullable() });
const opening = z.object({
  id: int,
  number: int,
  scenario,
  goalDie: die.nullable(),
  lead: side.nullable(),
  leadRollOff: rollOff.nullable(),
});

const arrivals = z.object({ rolls: z.array(z.object({ blip: int, die })), arrived: ints });
const entry = z.object({ blip: int, edge });

export const MISSION_SCHEMAS = [
  event('edgesRolled', { side, entries: z.array(entry) }),
  event('reservesRolled', { side, ...arrivals.shape }),
  event('reservesBroughtOn', { side, blips: ints }),
  event('playerTurnEnded', { side, turn: int }),
  event('missionOpened', { opening, conditions }),
  event('conditionsSet', { conditions: conditions.partial() }),
  event('objectivesCounted', { die, count: int }),
  event('reservesHeld', { side, blips: ints }),
  event('deploymentRolledOff', { rollOff }),
  event('zoneRolled', { side, die }),
  event('zoneTaken', { side, zone }),
  event('edgeNamed', { edge }),
  event('firstTurnSettled', { die: die.nullable(), first: side }),
  event('turnStarted', { turn: int }),
  event('ordnanceMarked', { fired: bool }),
  event('ordnanceNoted', { mission: int, turn: int, fired: bool }),
  event('damageRolled', { turn: int, roll: damageRoll }),
  event('doorsRolled', { doors: dice }),
  event('templatesScattered', { scatters }),
  event('quadrantChosen', { quadrant }),
  event('ventNamed', { turn: int, name: int }),
  event('lengthRolled', { die, granted: bool }),
  event('objectiveDestroyed', { number: int, blast: blast.nullable() }),
  event('cascadeTraced', { number: int }),
  event('tallied', { tally }),
  event('bridgeRolled', { die }),
] as const;

export const missionState = opening.extend({
  conditions,
  setup: z.object({
    objectives: z.object({ die, count: int }).nullable(),
    reserves: perSide(ints.nullable()),
    rollOff: rollOff.nullable(),
    zones: perSide(zone.nullable()),
    zoneDie: die.nullable(),
    edge: edge.nullable(),
    seize: z.object({ die: die.nullable(), first: side }).nullable(),
  }),
  deck: laidDeck.nullable(),
  ground,
  turn: int,
  playerTurnsEnded: int,
  passesTurns: bool,
  phase,
  doorsWorked: ints,
  reactions: perSide(z.array(reaction)),
  lastMoved: int.nullable(),
  hullPointsLost: z.record(z.number(), int),
  hazardRolled: perSide(int),
  deployment: z.enum(['bands', 'quarters', 'breakout', 'centre']).nullable(),
  escapes: bool,
  arrived: perSide(ints),
  arrivals: perSide(arrivals.nullable()),
  entries: perSide(z.array(entry.extend({ turn: int }))),
  sixthTurn: z.object({ die, granted: bool }).nullable(),
  ordnance: bool,
  damage: damageRoll.nullable(),
  vents: z.array(
    z.object({
      turn: int,
      winner: side.nullable(),
      quadrant: quadrant.nullable(),
      name: int.nullable(),
      onPlan: deckChange.nullable(),
    }),
  ),
  earlierVents: int,
  wrecked: ints,
  cascade: z.object({ markers: int }),
  blast: z.object({ from: int, blast }).nullable(),
  tally: tally.nullable(),
  talliedOn: int.nullable(),
  bridgeDie: die.nullable(),
});

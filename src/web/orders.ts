import { z } from 'zod';
import { CHANGES } from '../rules/attacks/order.ts';
import { AREAS } from '../rules/deck/plan.ts';
import { DOOR_STATES } from '../rules/deck/state.ts';
import { BANDS, EDGES, QUADRANTS } from '../rules/geometry/compass.ts';
import { QUANTITIES, type Quantity } from '../rules/gravity/measures.ts';
import { SETUP_ROLLS } from '../rules/mission/setup.ts';
import { SIDES } from '../rules/side.ts';
import { MAX_BLIP } from '../rules/skirmish/blip.ts';
import { REACTIONS } from '../rules/skirmish/standing-orders.ts';
import { MAX_WAYPOINTS } from '../rules/skirmish/walk.ts';

const id = z.int().min(0);
const spot = z.strictObject({ x: id.max(9999), y: id.max(9999) });
const order = <const T extends string, S extends z.ZodRawShape>(type: T, shape: S) =>
  z.strictObject({ type: z.literal(type), ...shape });

const weapon = z.string().max(40);
const weapons = z.array(weapon).max(100).readonly();
const dice = z.string().max(4000).optional();
const side = z.enum(SIDES);
const changes = z.partialRecord(z.enum(CHANGES), z.int());
const aim = { blip: id, target: id, changes };
const move = order('moveCounter', { blip: id, to: spot, via: z.array(spot).max(MAX_WAYPOINTS) });
const door = order('moveDoors', { moves: z.array(z.strictObject({ door: id, to: z.enum(DOOR_STATES) })).length(1) });

/** An order is always taken as the sender's own, whichever `side` it names. */
const pair = { side, blip: id, target: id };
const reaction = order('react', { ...pair, reaction: z.enum(REACTIONS) });
const ATTACKS = [
  order('shoot', {
    ...pair,
    weapons: weapons.optional(),
    beforeCharge: z.boolean().optional(),
    changes: changes.optional(),
  }),
  order('charge', { ...pair, distance: id.optional() }),
  order('fight', { ...pair, weapons: weapons.optional() }),
  order('wreck', {
    ...pair,
    target: z.strictObject({ kind: z.enum(['objective', 'door']), number: id }),
    manner: z.enum(['shoot', 'fight']).optional(),
    weapons: weapons.optional(),
  }),
] as const;

/** What a page may ask about a boarding game. Asking changes nothing. */
export const QUERY = z.discriminatedUnion('type', [
  order('sights', { ...aim, weapon: weapon.nullable() }),
  order('cards', { side, blip: id }),
  order('weapons', { blip: id }),
  order('preview', { order: z.discriminatedUnion('type', ATTACKS) }),
  order('check', { action: z.discriminatedUnion('type', [move, door]) }),
  order('dice', { step: id }),
  order('hits', {}),
]);
export type Query = z.infer<typeof QUERY>;

/** Each is the referee's own action, but that a plan comes as its text, and `give` holds an order of the core's. */
const DECK_ACTION = z.discriminatedUnion('type', [
  move,
  order('deployCounters', {}),
  order('attack', { ...aim, weapon, dice }),
  order('placeTemplates', { spots: z.array(spot).max(36) }),
  door,
  order('give', { order: z.discriminatedUnion('type', [...ATTACKS, reaction]), dice }),
  order('setStandingOrders', {
    blip: id.nullable(),
    reactions: z.array(z.enum(REACTIONS)).max(REACTIONS.length).nullable(),
  }),
  order('chooseWeapons', { blip: id, weapons }),
  order('sufferHazards', {}),
  order('rollSetup', { roll: z.enum(SETUP_ROLLS) }),
  order('chooseZone', { side, zone: z.literal([...BANDS, ...QUADRANTS]) }),
  order('nameEdge', { edge: z.enum(EDGES) }),
  order('declineToSeize', {}),
  order('holdInReserve', { blips: z.array(id).max(MAX_BLIP) }),
  order('ventArea', { area: z.enum(AREAS), turn: id.nullable() }),
  order('chooseQuadrant', { quadrant: z.enum(QUADRANTS) }),
  order('placeObjectives', { tiles: z.array(z.string().max(3)).max(64).nullable() }),
  order('importPlan', { text: z.string() }),
  order('endPlayerTurn', {}),
  order('nextTurn', {}),
  order('undo', {}),
  order('answerQuestion', { question: id, accept: z.boolean(), always: z.boolean().optional() }),
  order('alwaysAccept', { scope: z.null() }),
]);

/** All that a page may send in a boarding game. To `askAnyway` is to ask for an Accept that tells of a hidden blip. */
export const DECK_ORDER = z.discriminatedUnion('type', [
  ...DECK_ACTION.options,
  order('askAnyway', { action: DECK_ACTION }),
]);
export type DeckOrder = z.infer<typeof DECK_ORDER>;

function measure(quantity: Quantity): z.ZodNumber {
  const { unit, min, max } = QUANTITIES[quantity];
  return (unit === 'count' ? z.int() : z.number()).min(min).max(max);
}

const point = z.strictObject({ x: measure('distance'), y: measure('distance') });
const course = { heading: measure('heading'), speed: measure('speed') };
const helm = z.strictObject({ manoeuvred: z.boolean(), ...course });
const profile = { armour: measure('armour'), firepower: measure('firepower'), defence: measure('defence') };
const name = z.string().max(200);

export const CHART_ORDER = z.discriminatedUnion('type', [
  order('addBody', {
    name: name.nullable(),
    order: z.strictObject({
      at: point,
      category: measure('category'),
      diameter: measure('diameter'),
      force: z.boolean(),
    }),
  }),
  order('removeBody', { body: id }),
  order('generateField', { ifEmpty: z.literal(true) }),
  order('placeVessel', { name, particulars: z.strictObject({ at: point, ...course, ...profile }) }),
  order('removeVessel', { vessel: id }),
  order('moveVessel', { vessel: id, helm }),
  order('fire', { vessel: id, target: id, pools: z.strictObject({}) }),
  order('flyAndFire', { vessel: id, target: id, helm }),
  order('startBattle', {}),
  order('startRound', { round: id }),
  order('undoChange', {}),
  order('answerUndoChange', { asker: id, accept: z.boolean() }),
]);
export type ChartOrder = z.infer<typeof CHART_ORDER>;

import { z } from 'zod';
import { attackRoll, changes, losses, weaponUses } from './attacks.ts';
import { bool, dice, die, event, int, ints, perSide, side } from './parts.ts';

const names = z.array(z.string());
export const phase = z.enum(['movement', 'shooting', 'assault']);
export const structure = z.object({ kind: z.enum(['objective', 'door']), number: int });
export const reaction = z.enum(['suppress', 'displace', 'brace']);

const attacked = z.object({ target: z.union([int, structure]), used: weaponUses, whole: bool }).nullable();
export const status = z.object({
  moved: bool,
  shot: attacked,
  firedHeavy: bool,
  fought: attacked,
  charge: z.enum(['reached', 'failed']).nullable(),
  wasCharged: z.enum(['free', 'locked']).nullable(),
  braced: bool,
  regrouped: bool,
  joined: bool,
  consolidate: int,
  slainInPhase: int,
  woundsInRound: int,
  lockedWith: ints,
  fallingBack: bool,
  pinned: bool,
  concussed: int,
  lingering: z.array(z.enum(['pinned', 'concussed'])),
  spent: names,
  mayBeHurt: bool,
  hasAttacked: bool,
  wipeouts: int,
});

export const standingOrders = z.object({
  army: z.array(reaction),
  units: z.record(z.number(), z.array(reaction)),
  weapons: z.record(z.number(), names),
});

const tested = {
  kind: z.enum(['morale', 'pinning', 'regroup', 'concussion']),
  chance: z.number(),
  rolls: dice,
  passed: bool,
};
const test = z.discriminatedUnion('by', [
  z.object({
    ...tested,
    by: z.literal('dice'),
    leadership: int,
    lowered: z.object({ dark: int, fear: int, penalty: int }),
    changedBy: names,
  }),
  z.object({ ...tested, by: z.literal('rule'), changedBy: names }),
  z.object({ ...tested, by: z.literal('table') }),
]);
const concussion = z.object({ test, lost: int }).nullable();
const fallBack = z.object({ rolls: dice, inches: int, staysOnTable: bool, changedBy: names }).nullable();

const anyReason = attackRoll.shape.reasons.element.options;
const FIRE_REASONS = ['snapShots', 'wallOfDeath', 'halfRange', 'rangeUnknown'] as const;
const BLOW_REASONS = ['charged', 'twoWeapons', 'difficultGround', 'concussed'] as const;

const weaponRoll = z.object({
  unit: int,
  revision: int,
  weapon: z.union([int, z.enum(['bareHands', 'hammerOfWrath', 'krakGrenades', 'breacherCharge'])]),
  copies: int,
  changedBy: names,
  resistedBy: names,
  hitsDice: dice.optional(),
  roll: attackRoll,
});
const shots = weaponRoll.extend({ reasons: z.array(z.enum([...anyReason, ...FIRE_REASONS])) });
const blows = weaponRoll.extend({ reasons: z.array(z.enum([...anyReason, ...BLOW_REASONS])) });
const shotsOrBlows = weaponRoll.extend({ reasons: z.array(z.enum([...anyReason, ...FIRE_REASONS, ...BLOW_REASONS])) });

const volley = z.object({
  unsaved: int,
  slain: int,
  wipedOut: bool,
  losses,
  ownLosses: losses,
  pinning: test.nullable(),
  adrift: z.object({ rolls: dice, rerolls: dice, failed: int, atMost: int }).nullable(),
  concussion,
  allowsCharge: bool,
  ordnance: bool,
  spent: names,
});

const charge = z.object({
  distance: int,
  modifier: int,
  forMove: int,
  slowed: bool,
  needs: int,
  chance: z.number(),
  changedBy: names,
  resistedBy: names,
  rolls: dice,
  reached: bool,
  surge: int,
});

const fate = z.object({
  end: z.enum(['locked', 'free', 'fallsBack', 'swept', 'slain']),
  losses,
  slain: int,
  concussion,
  morale: z.object({ test, breaks: bool, crumbling: z.object({ die, losses }).nullable() }).nullable(),
  sweep: z.object({ rolls: dice, total: int, changedBy: names }).nullable(),
  fallBack,
  consolidate: int,
});
const combat = z.object({
  wounds: z.tuple([int, int]),
  scores: z.tuple([int, int]),
  winner: z.union([z.literal(0), z.literal(1)]).nullable(),
  margin: int,
  strikes: z.array(blows.extend({ step: int, by: int, at: int })),
  changedBy: names,
  fates: z.array(fate),
});

const rolled = { side, blip: int, step: int };
const maybePrivate = { ...rolled, inSight: bool };

export const ORDER_SCHEMAS = [
  event('unitShot', {
    ...rolled,
    army: int,
    target: int,
    range: int.nullable(),
    suppress: bool,
    changes,
    roll: volley.extend({ weapons: z.array(shots) }),
  }),
  event('structureAttacked', {
    ...rolled,
    army: int,
    target: structure,
    manner: z.enum(['shoot', 'fight']),
    roll: volley.extend({ weapons: z.array(shotsOrBlows) }),
    lost: int,
    left: int,
  }),
  event('chargeRolled', { ...rolled, target: int, roll: charge }),
  event('combatFought', {
    ...rolled,
    fighters: z.array(z.object({ side, army: int, blip: int, foes: ints, growsFear: bool.optional() })),
    roll: combat,
  }),
  event('testTaken', {
    ...maybePrivate,
    cause: z.enum(['morale', 'regroup', 'brace']),
    test,
    crumbling: die.nullable(),
    fallBack,
    sweeps: z.array(z.object({ side, blip: int, rolls: dice, total: int })).optional(),
    begins: phase.optional(),
  }),
  event('woundsRegained', { ...maybePrivate, rolls: z.array(z.object({ die, needs: int })) }),
  event('blastSuffered', { ...maybePrivate, roll: attackRoll }),
  event('reactionMade', { side, blip: int, target: int, reaction }),
  event('unitRouted', { side, blip: int, how: z.enum(['edge', 'trapped', 'caught']) }),
  event('hazardSuffered', { side, source: z.enum(['quake', 'wildfire', 'collapse']), blips: ints }),
  event('objectiveExploded', { number: int, reach: die.nullable(), caught: perSide(ints) }),
  event('modelExploded', { side, blip: int, reach: die, caught: perSide(ints) }),
  event('standingOrdersSet', { side, deal: int, orders: standingOrders }),
] as const;

import { z } from 'zod';
import { bool, dice, event, int, ints, side } from './parts.ts';

const amount = int.nullable();
const thrown = { rolls: dice, rerolls: dice };
const saves = z.array(
  z.object({
    kind: z.enum(['armour', 'invulnerable', 'cover', 'feelNoPain', 'shrouded']),
    needs: int,
    reroll: bool,
    ...thrown,
    saved: int,
  }),
);
const armourHits = z.object({ glancing: int, penetrating: int });
const damage = z.discriminatedUnion('kind', [
  z.object({
    kind: z.literal('wounds'),
    needs: z.object({
      on: amount,
      piercesOn: amount,
      killsOn: amount,
      rerollsFailures: bool,
      rerollsSuccesses: bool,
      rerollsOnes: bool.optional(),
      unsavableOn: int.optional(),
    }),
    volleys: z.array(
      z.object({ ...thrown, wounds: int, piercing: int, saves, unsaved: int, deflections: dice.optional() }),
    ),
  }),
  z.object({
    kind: z.literal('armour'),
    needs: z.object({
      on: int,
      onlyGlances: bool,
      neverGlances: bool.optional(),
      penetratesOn: int.optional(),
      dice: int,
      dropsLowest: bool,
      rendsOn: amount,
      rerollsFailures: bool,
    }),
    ...thrown,
    rending: dice,
    scored: armourHits,
    saves,
    unsaved: armourHits,
  }),
]);
const forcedTest = z.discriminatedUnion('kind', [
  z.object({ kind: z.enum(['none', 'pinningDue']) }),
  z.object({ kind: z.literal('pinning'), leadership: int, rolls: dice, pinned: bool }),
  z.object({ kind: z.literal('strengthDue'), survivors: int }),
  z.object({ kind: z.literal('strength'), atMost: int, ...thrown, failed: int }),
]);

export const attackRoll = z.object({
  reasons: z.array(
    z.enum(['nightFighting', 'nightVision', 'voidShred', 'voidPinning', 'voidSpares', 'mixedSaves', 'deflected']),
  ),
  toHit: z
    .object({
      needs: z.object({ on: int, again: amount, onlyOnes: bool.optional(), oneEach: bool.optional() }),
      ...thrown,
    })
    .nullable(),
  hits: int,
  damage,
  unsaved: int,
  harm: z.object({ slain: int, wounds: int }),
  forcedTest,
  overheating: z
    .object({
      rolls: dice,
      rerolls: dice.optional(),
      unfired: int.optional(),
      vehicle: dice.optional(),
      wounds: int,
      saves,
      unsaved: amount,
      byFirer: ints.optional(),
    })
    .nullable(),
});

export const change = z.enum([
  ...(['models', 'hits', 'dice', 'extra', 'skill', 'strength', 'ap', 'halfRange', 'vacuum', 'weaponSkill'] as const),
  ...([
    'toughness',
    'armour',
    'save',
    'invulnerable',
    'cover',
    'feelNoPain',
    'shrouded',
    'wounds',
    'leadership',
  ] as const),
]);
export const changes = z.partialRecord(change, int);
const remark = z.enum([
  ...(['outOfRange', 'outOfSight', 'notInContact', 'outOfTurn', 'halfRange', 'rangeUnknown'] as const),
  ...([
    'unitsWeapon',
    'saveInDoubt',
    'frontArmour',
    'notAMachine',
    'fewerModels',
    'changedByTurn',
    'uncounted',
  ] as const),
]);

export const losses = z.array(z.object({ unit: int, kind: int, slain: int, wounds: int }));
export const strengths = z.array(z.object({ left: int, wounds: int }));

export const weaponUses = z.array(z.object({ unit: int, kind: int, weapon: amount, models: int }));

const lost = { side, deal: int, blip: int, losses };
const ofCard = { side, blip: int, army: int, unit: int, revision: int };

export const ATTACK_SCHEMAS = [
  event('attackMade', {
    ...ofCard,
    step: int,
    manner: z.enum(['shoot', 'fight']),
    target: int,
    weapon: amount,
    used: weaponUses,
    changes,
    barsCharge: bool.optional(),
    spent: z.array(z.string()).optional(),
    range: amount,
    remarks: z.array(remark),
    ordnance: bool,
    roll: attackRoll,
  }),
  event('attackTyped', { side, melee: bool, ordnance: bool, roll: attackRoll }),
  event('diceRolled', { side, label: amount, roll: z.object({ sides: int, needs: amount, rolls: dice }) }),
  event('modelsLost', lost),
  event('lossesRecorded', lost),
  event('lossesNoted', lost),
  event('cardCorrected', ofCard),
  event('cardAmended', ofCard),
  event('seenInTheDark', { side, blips: ints }),
] as const;

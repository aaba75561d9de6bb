import { z } from 'zod';
import type { HeldAction } from '../../rules/campaign/held-actions.ts';
import { change, strengths } from './attacks.ts';
import { doorMoves, plan } from './deck.ts';
import { phase, structure } from './orders.ts';
import { bool, int, ints, perSide, side } from './parts.ts';

const anyAction = z.looseObject({ type: z.string() });
/** Only its type is checked, so that a new action can be held with no schema of its own. It is judged again if accepted. */
const heldAction = z.custom<HeldAction>((value) => anyAction.safeParse(value).success);

// biome-ignore format: a table
const breach = z.discriminatedUnion('rule', [
  z.object({ rule: z.enum([
    'reactionSpent', 'objectiveNotPlaced', 'enteredDice', 'blankFilled', 'byHand', 'hitsByHand', 'hitsTooSoon',
    'planChanged', 'conditionsChanged', 'reservesChanged', 'destroyedByHand', 'theirPick', 'skipsTurn',
    'startsOutOfZone', 'startsTooNear', 'inSight', 'hitAgain',
  ]) }),
  z.object({ blip: int, rule: z.enum([
    'locked', 'pinned', 'fallingBack', 'regrouped', 'hasRun', 'notOnTable', 'modelsUsed', 'noSnapShots', 'alreadyShot',
    'alreadyCharged', 'alreadyFought', 'cannotCharge', 'firedTooHeavy', 'shotAnother', 'cannotReact', 'strikesEarly',
    'outOfZone', 'awayFromEdge', 'notArrived', 'alreadyPlaced', 'justJoined',
  ]) }),
  z.object({ blip: int, target: int, rule: z.enum([
    'outOfSight', 'targetLocked', 'targetDisguised', 'notInCombat', 'combatIsOver', 'noTrigger', 'notDeclared', 'secondTarget',
  ]) }),
  z.object({ door: int, rule: z.enum(['doorOutOfReach', 'doorAlreadyWorked', 'doorBetweenLocked', 'doorDestroyedByHand']) }),
  z.object({ rule: z.enum(['structureOutOfSight', 'structureOutOfReach']), blip: int, structure }),
  z.object({ rule: z.literal('outOfTurn'), toPlay: side.nullable() }),
  z.object({ rule: z.literal('phaseOver'), phase, now: phase }),
  z.object({ rule: z.literal('tooFar'), blip: int, total: z.number(), most: z.number() }),
  z.object({ rule: z.literal('nearEnemy'), blip: int, enemy: int }),
  z.object({ rule: z.literal('outOfRange'), blip: int, target: int, range: z.number(), most: z.number() }),
  z.object({ rule: z.literal('tooFarToCharge'), blip: int, target: int, distance: z.number() }),
  z.object({ rule: z.literal('changedNumbers'), changes: z.array(change) }),
  z.object({ rule: z.literal('scoreChanged'), totals: perSide(int), winner: z.enum(['attacker', 'defender', 'draw']) }),
]);

const outline = z.object({
  type: z.string(),
  blips: ints.optional(),
  target: int.optional(),
  objective: int.optional(),
  structure: structure.optional(),
  to: z.object({ x: z.number(), y: z.number() }).optional(),
  length: int.optional(),
  doors: doorMoves.optional(),
  plan: plan.optional(),
});

export const infringement = z.object({
  kind: z.literal('infringement'),
  breaches: z.array(breach),
  outline,
  faces: ints,
  heldAction: heldAction.nullable(),
});

export const CORRECTIONS = [
  z.object({ kind: z.literal('losses'), blip: int, strengths, fewer: int }),
  z.object({ kind: z.literal('card'), blip: int, unit: int, forAttack: bool }),
] as const;

export const heldCorrection = { asker: int, side, proposal: z.discriminatedUnion('kind', CORRECTIONS) };

export const acceptScope = z.enum(['play', 'everything']);

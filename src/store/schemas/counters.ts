import { z } from 'zod';
import { attackRoll } from './attacks.ts';
import { bool, event, int, ints, perSide, side } from './parts.ts';

const spot = z.object({ x: int, y: int });
const spots = z.array(spot);
const template = z.object({ placed: spot, landed: spot, caught: perSide(ints) });
const placings = z.array(z.object({ blip: int, spot }));

const amount = int.nullable();
export const hiddenHits = z.object({
  turn: int,
  hits: z.object({
    source: z.enum(['quake', 'wildfire', 'collapse']),
    count: int,
    hull: bool,
    dark: bool.optional(),
    profile: z.object({
      toughness: amount,
      armour: amount,
      save: amount,
      invulnerable: amount,
      heavy: bool,
      leadership: amount,
      strength: amount,
      packs: bool,
      wounds: amount,
    }),
  }),
  faces: ints,
  unsaved: int,
  roll: attackRoll,
  byCard: bool,
  inSight: bool.optional(),
  together: bool.optional(),
});

export const COUNTER_SCHEMAS = [
  event('countersPlaced', { side, placings, exposed: bool.optional() }),
  event('countersDisplaced', { side, placings }),
  event('counterMoved', {
    side,
    blip: int,
    path: spots,
    length: int,
    total: int,
    cause: z.enum(['charge', 'surge', 'fallBack', 'displace', 'consolidate']).optional(),
    exposed: bool.optional(),
  }),
  event('sightJudged', { seen: perSide(ints), pairs: z.array(perSide(int)) }),
  event('templatesLanded', { templates: z.array(template) }),
  event('countersCaught', { caught: perSide(ints) }),
  event('blipHit', { side, blip: int, hit: hiddenHits }),
  event('blipHitAgain', { side, blip: int }),
] as const;

export const ground = z.object({
  positions: perSide(z.record(z.number(), z.object({ spot, moved: int, path: spots }))),
  contacts: perSide(z.record(z.number(), z.enum(['revealed', 'seen']))),
  templates: z.array(template),
  caught: perSide(ints).nullable(),
});

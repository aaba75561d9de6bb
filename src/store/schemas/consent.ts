import { z } from 'zod';
import type { Breach, HeldAction } from '../../rules/campaign/held-actions.ts';
import { strengths } from './attacks.ts';
import { doorMoves, plan } from './deck.ts';
import { structure } from './orders.ts';
import { bool, int, ints, side } from './parts.ts';

/** Only its tag is checked, so that a new action or violation can be held with no schema of its own. */
function tagged<T>(tag: string): z.ZodType<T> {
  const shape = z.looseObject({ [tag]: z.string() });
  return z.custom<T>((value) => shape.safeParse(value).success);
}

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
  breaches: z.array(tagged<Breach>('rule')),
  outline,
  faces: ints,
  heldAction: tagged<HeldAction>('type').nullable(),
});

export const CORRECTIONS = [
  z.object({ kind: z.literal('losses'), blip: int, strengths, fewer: int }),
  z.object({ kind: z.literal('card'), blip: int, unit: int, forAttack: bool }),
] as const;

export const heldCorrection = { asker: int, side, proposal: z.discriminatedUnion('kind', CORRECTIONS) };

export const acceptScope = z.enum(['play', 'everything']);

import { z } from 'zod';
import type { Card } from '../../rules/units/card.ts';
import { storedFormat } from './format.ts';
import { int } from './parts.ts';

const text = z.string();
const names = z.array(text);
const stat = z.enum([
  'M',
  'WS',
  'BS',
  'S',
  'T',
  'W',
  'I',
  'A',
  'Ld',
  'Sv',
  'Inv',
  'InvShooting',
  'InvMelee',
  'Front',
  'Side',
  'Rear',
  'HP',
]);
const foreign = text.optional();
const doubt = z.discriminatedUnion('about', [
  z.object({ about: z.literal('count'), name: text }),
  z.object({ about: z.enum(['save', 'feelNoPain']), name: text, roll: int.nullable(), forUnit: z.boolean() }),
]);

export const card = z.object({
  kinds: z.array(
    z.object({
      name: text,
      count: int.nullable(),
      type: text,
      stats: z.partialRecord(stat, text),
      rules: names,
      foreign,
    }),
  ),
  weapons: z.array(
    z.object({
      name: text,
      count: int,
      bearer: int.nullable(),
      range: text,
      strength: text,
      ap: text,
      type: text,
      foreign,
      profileOf: text.optional(),
    }),
  ),
  rules: names,
  wargear: names.optional(),
  doubts: z.array(doubt).optional(),
});

export const CARD = storedFormat<typeof card, Card>(card);

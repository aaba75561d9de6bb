import { z } from 'zod';
import type { ArmyList, Recruits } from '../../rosters/list.ts';
import { card } from './cards.ts';
import { storedFormat } from './format.ts';
import { listQuestion } from './list-questions.ts';
import { bool, int } from './parts.ts';

const amount = z.number().nullable();
const unit = z.object({
  name: z.string(),
  role: z.enum(['unit', 'character', 'attachment']),
  retinueOf: int.nullable(),
  warlord: bool,
  models: amount,
  points: amount,
  card: card.optional(),
  asks: z.object({ question: listQuestion(z.string()), units: int }).optional(),
});
const warning = z.discriminatedUnion('reason', [
  z.object({ reason: z.literal('otherEdition'), system: z.string() }),
  z.object({ reason: z.literal('pointsDiffer'), stated: z.number(), counted: z.number() }),
  z.object({ reason: z.literal('textExport') }),
  z.object({
    reason: z.enum([
      'skippedLines',
      'doubtfulLines',
      'guessedCharacters',
      'manyCopies',
      'sizeNotCopies',
      'retinueAlone',
      'sharedPoints',
      'secondWarlord',
    ]),
    names: z.array(z.string()),
  }),
]);
const list: z.ZodType<ArmyList> = z.object({
  units: z.array(unit),
  points: amount,
  warnings: z.array(warning),
});
const recruits = z.union([int, list]);

export const HELD_LIST = storedFormat<typeof recruits, Recruits>(recruits);

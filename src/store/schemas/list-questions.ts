import { z } from 'zod';
import type { ListQuestion } from '../../rules/units/open-lines.ts';

/** A question, and the two at most that can follow it. */
export function listQuestion<Word>(word: z.ZodType<Word>, following = 2): z.ZodType<ListQuestion<Word>> {
  const reading = z.object({
    name: word,
    role: z.enum(['unit', 'character', 'attachment']),
    models: z.number().nullable(),
    points: z.number().nullable(),
  });
  const next = following === 0 ? z.null() : listQuestion(word, following - 1).nullable();
  return z.object({
    doubt: z.enum(['counts', 'copies', 'transports']),
    quote: word,
    becomes: reading,
    adds: z.array(reading),
    afterYes: next,
    afterNo: next,
  });
}

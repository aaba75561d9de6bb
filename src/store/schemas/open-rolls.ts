import { z } from 'zod';
import { attackRoll } from './attacks.ts';
import { hiddenHits } from './counters.ts';
import { dice, event, int, side } from './parts.ts';

const tests = z.object({ rolls: dice, rerolls: dice, failed: int });

export const OPEN_ROLL_SCHEMAS = [
  event('hitsRolled', { side, hits: hiddenHits.shape.hits, roll: attackRoll }),
  event('blastTested', { side, tests: tests.extend({ atMost: int }) }),
  event('jumpTested', { side, tests }),
] as const;

import { z } from 'zod';
import type { Subject } from '../post-subjects.ts';
import { storedFormat } from './format.ts';
import { bool, int, ints, side } from './parts.ts';

const cue = z.object({ mission: int, turn: int, next: z.enum(['setup', 'turn', 'lengthRoll', 'score']) });
const wait = z.object({
  side,
  for: z.enum(['zoneRoll', 'zone', 'edge', 'seize', 'templates', 'quadrant', 'vent', 'playerTurn', 'nextStep']),
});

const subject = z.discriminatedUnion('kind', [
  z.object({ kind: z.literal('turn'), since: int, panel: bool, calls: side.optional() }),
  z.object({ kind: z.literal('pastTurn'), since: int, until: int.nullable() }),
  z.object({ kind: z.literal('computerTurn'), side, turn: int, since: int, until: int }),
  z.object({ kind: z.literal('call'), step: int, wait }),
  z.object({ kind: z.literal('result'), step: int, by: side.nullable() }),
  z.object({ kind: z.literal('question'), step: int }),
  z.object({ kind: z.literal('nudge'), step: int, sent: int }),
  z.object({ kind: z.literal('notice'), step: int, cue }),
  z.object({ kind: z.literal('sighting'), step: int, side, blips: ints, cue }),
  z.object({ kind: z.literal('board'), cue }),
  z.object({ kind: z.literal('card'), side, blip: int, step: int }),
  z.object({ kind: z.literal('key'), deal: int, page: int }),
  z.object({ kind: z.literal('lookup'), deal: int, blip: int }),

  z.object({ kind: z.literal('chart'), round: int }),
  z.object({ kind: z.literal('pastChart'), until: int }),
  z.object({ kind: z.literal('lastChart') }),
  z.object({ kind: z.literal('fieldNotice'), revision: int, dice: bool, calls: bool, fromMap: bool }),
  z.object({ kind: z.literal('undoQuestion'), revision: int, asker: int }),

  z.object({ kind: z.literal('eventPost'), round: int }),
  z.object({ kind: z.literal('eventReport') }),
  z.object({ kind: z.literal('eventNotice'), move: int }),
  z.object({ kind: z.literal('closeRequest'), id: int }),
  z.object({ kind: z.literal('sittingOut'), round: int }),
  z.object({ kind: z.literal('noThreads'), round: int, tables: ints }),
  z.object({ kind: z.literal('tableOpened'), moved: bool }),
  z.object({ kind: z.literal('seatToShare'), player: int }),
  z.object({ kind: z.literal('tableNote'), table: int, note: z.enum(['countedDrawn', 'roundClosed', 'hostEntered']) }),
]);

export const POST_SUBJECT = storedFormat<typeof subject, Subject>(subject);

const marks = z.array(z.string());
export const POST_NAMES = storedFormat<typeof marks, readonly string[]>(marks);

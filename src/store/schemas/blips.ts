import { z } from 'zod';
import { losses } from './attacks.ts';
import { hiddenHits } from './counters.ts';
import { listQuestion } from './list-questions.ts';
import { standingOrders, status } from './orders.ts';
import { bool, event, int, ints, side } from './parts.ts';

const units = z.array(
  z.object({
    id: int,
    name: int,
    role: z.enum(['unit', 'character', 'attachment', 'retinue']),
    warlord: bool,
    inside: int.nullable(),
    models: z.number().nullable(),
    points: z.number().nullable(),
  }),
);
const toll = z.object({ units: int, unseen: int, warlord: bool });
const blip = z.object({
  number: int,
  state: z.enum(['hidden', 'revealed', 'destroyed', 'escaped', 'merged']),
  seen: z.literal(true).optional(),
  units: ints,
  hit: hiddenHits.nullable().optional(),
  status: status.optional(),
  sighting: z.object({ step: int, units: ints }).nullable(),
});

const openLine = z.object({ question: listQuestion(int), units: ints, names: ints });

const unreadLine = z.object({ reason: z.enum(['skippedLines', 'doubtfulLines']), quote: int });

export const army = z.object({
  units,
  nextId: int,
  open: z.array(openLine).optional(),
  unread: z.array(unreadLine).optional(),
});
export const deal = z.object({
  id: int,
  army: int,
  seal: z.string(),
  units,
  blips: z.array(blip),
  toll,
  losses: losses.optional(),
  attackedAt: int.optional(),
  standing: standingOrders.optional(),
});

export const BLIP_SCHEMAS = [
  event('armyMustered', { id: int, army }),
  event('blipsLocked', { side, step: int, army: int, units, blips: z.array(ints), seal: z.string(), replaces: bool }),
  event('blipsRevealed', { side, blips: ints, step: int }),
  event('blipsHidden', { side, blips: ints, remembered: bool }),
  event('blipsDestroyed', { side, casualties: z.array(z.object({ blip: int, units: ints, survives: bool })), toll }),
  event('blipsEscaped', { side, blips: ints }),
  event('characterSlain', { side, unit: int, blip: int, toll }),
  event('characterJoined', { side, unit: int, from: int, to: int, emptied: bool }),
  event('characterLeft', { side, unit: int, from: int, to: int }),
] as const;

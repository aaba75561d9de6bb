import { z } from 'zod';
import { bool, die, event, int, ints } from './parts.ts';

const areas = z.array(
  z.enum([
    ...(['Annex', 'Brig', 'Crypt', 'Dock', 'Engine', 'Forge', 'Galley', 'Hold', 'Intake', 'Jetty', 'Keel'] as const),
    ...(['Larder', 'Mess', 'Nave', 'Orlop', 'Pumps', 'Relay', 'Shrine', 'Tanks', 'Uplink', 'Vault', 'Ward'] as const),
    ...(['Yard', 'Zenith'] as const),
  ]),
);
const doorState = z.enum(['open', 'shut', 'destroyed']);
const door = z.object({ number: int, x: int, y: int, width: int, height: int, joins: areas });
export const plan = z.object({ hull: bool, rows: z.array(z.string()), doors: z.array(door) });
const state = z.object({ doors: z.record(z.number(), doorState), vented: areas });
const markers = z.array(z.object({ number: int, tile: z.string(), x: z.number(), y: z.number() }));
const planOrder = z.object({
  seed: int,
  style: z.enum(['companionways', 'cargo', 'hull']),
  size: z.enum(['48x48', '36x36', '48x72']),
  walls: int.optional(),
  doors: int.optional(),
});

export const doorMoves = z.array(z.object({ door: int, to: doorState }));
export const deckChange = z.object({
  moved: doorMoves,
  vented: areas,
  slammed: ints,
});
export const surge = deckChange.extend({ rolls: z.array(z.object({ door: int, die })) });
export const laidDeck = z.object({ id: int, plan, state, markers: markers.nullable() });

export const DECK_SCHEMAS = [
  event('planLaid', { id: int, plan, state }),
  event('planGenerated', { order: planOrder }),
  event('planCleared', {}),
  event('objectivesPlaced', { markers }),
  event('doorsMoved', { change: deckChange }),
  event('areaVented', { turn: int.nullable(), change: deckChange }),
] as const;

import type { Dice, Die } from '../dice.ts';
import { distanceBetween, INCH, type Spot } from '../geometry/spot.ts';
import { findEvent, ok } from '../result.ts';
import type { Skirmish } from '../skirmish/battle.ts';
import { caughtInBlast, EXPLOSION, type Hit, rollBlast } from '../skirmish/blasts.ts';
import type { SkirmishEvent } from '../skirmish/events.ts';
import { evolveSkirmish } from '../skirmish/evolve.ts';
import { Resolution } from '../skirmish/resolution.ts';
import { pointOfObjective } from '../skirmish/structures.ts';
import type { PlayEvent } from './events.ts';
import type { Mission } from './mission.ts';
import { destroyObjective, explodes } from './objectives.ts';
import type { MissionDecision } from './refusal.ts';

// What follows when a Wreck destroys an objective: the mission's own rule, and its hits on the counters nearby.

const FLAME_LENGTH = 8 * INCH;
/** How far to either side of a flame's line a unit's models may stand from its marker. */
const FLAME_SPREAD = 2 * INCH;

/** On the plan, 12 o'clock is north. */
function isInFlame(from: Spot, clock: number, { x, y }: Spot): boolean {
  const angle = (clock * Math.PI) / 6;
  const along = Math.round((x - from.x) * Math.sin(angle) + (y - from.y) * Math.cos(angle));
  const across = Math.round((x - from.x) * Math.cos(angle) - (y - from.y) * Math.sin(angle));
  return along >= 0 && along <= FLAME_LENGTH && Math.abs(across) <= FLAME_SPREAD;
}

interface Burst {
  readonly number: number;
  readonly hit: Hit;
  readonly reach: Die | null;
  covers(from: Spot, spot: Spot): boolean;
}

function strike(play: Resolution, { number, hit, reach, covers }: Burst): void {
  const from = pointOfObjective(play.state.mission, number);
  if (!from) return;
  const caught = caughtInBlast(play.state, from, (spot) => covers(from, spot));
  play.add({ type: 'objectiveExploded', number, reach, caught });
  rollBlast(play, caught, hit);
}

function burstsOf(events: readonly PlayEvent[], dice: Dice): Burst[] {
  const { number = 0, blast } = findEvent(events, 'objectiveDestroyed') ?? {};
  if (blast?.rule === 'containmentFailure') {
    const hit = { strength: blast.strength.face, ap: blast.ap.face };
    return [{ number, hit, reach: null, covers: (from, spot) => isInFlame(from, blast.clock, spot) }];
  }
  if (blast?.rule !== 'cascadeFailure' || !blast.dice.some(explodes)) return [];
  const others = events.flatMap((event) => (event.type === 'cascadeTraced' ? event.number : []));
  return [number, ...others].map((each) => {
    const reach = dice.roll(6);
    return {
      number: each,
      hit: EXPLOSION,
      reach,
      covers: (from, spot) => distanceBetween(from, spot) <= reach.face * INCH,
    };
  });
}

/** An order's events, and those of the mission if it destroyed an objective. It works on an observation too. */
export function withExplosions(
  before: Skirmish<Mission>,
  events: readonly SkirmishEvent[],
  dice: Dice,
): MissionDecision {
  const wrecking = findEvent(events, 'structureAttacked');
  if (wrecking?.target.kind !== 'objective' || wrecking.left > 0) return ok(events);
  const play = new Resolution(events.reduce(evolveSkirmish, before), dice);
  const destroyed = destroyObjective(before.mission, wrecking.target.number, play.botsDice, true);
  if (!destroyed.ok) return destroyed;
  for (const burst of burstsOf(destroyed.value, play.botsDice)) strike(play, burst);
  return ok([...events, ...destroyed.value, ...play.events]);
}

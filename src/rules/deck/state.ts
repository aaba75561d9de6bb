import type { Dice, Die } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import { at, squaresOf } from '../geometry/grid.ts';
import { ok, type Result, refuse } from '../result.ts';
import { AREAS, type Area, areasOf, type Door, initialOf, type Plan } from './plan.ts';
import { quadrantOf } from './tiles.ts';

export const DOOR_STATES = ['open', 'shut', 'destroyed'] as const;
export type DoorState = (typeof DOOR_STATES)[number];

export interface DeckState {
  /** By door number. A door that is not listed is shut. */
  readonly doors: Readonly<Record<number, DoorState>>;
  readonly vented: readonly Area[];
}

/** Every door shut and air everywhere. */
export const SEALED: DeckState = { doors: {}, vented: [] };

export interface DoorMove {
  readonly door: number;
  readonly to: DoorState;
}

/** What happened, in order. A door can be moved open and then slam. */
export interface DeckChange {
  readonly moved: readonly DoorMove[];
  readonly vented: readonly Area[];
  readonly slammed: readonly number[];
}

export interface Surge extends DeckChange {
  readonly rolls: readonly { readonly door: number; readonly die: Die }[];
}

export type DoorRefusal =
  { readonly reason: 'noSuchDoor' | 'doorDestroyed'; readonly door: number } | { readonly reason: 'doorsUnchanged' };

export type VentRefusal =
  { readonly reason: 'noSuchArea' | 'alreadyVented'; readonly area: Area } | { readonly reason: 'nothingToVent' };

export const SURGE_FLIPS_ON = 5;

export function doorState(state: DeckState, door: number): DoorState {
  return state.doors[door] ?? 'shut';
}

export function applyChange(state: DeckState, { moved, vented, slammed }: DeckChange): DeckState {
  const moves = [...moved.map(({ door, to }) => [door, to]), ...slammed.map((door) => [door, 'shut'])];
  return {
    doors: { ...state.doors, ...Object.fromEntries(moves) },
    vented: AREAS.filter((area) => state.vented.includes(area) || vented.includes(area)),
  };
}

/** The doors move at once, as in a Power Surge. If one is listed twice, its last move counts. */
export function setDoors(plan: Plan, state: DeckState, moves: readonly DoorMove[]): Result<DeckChange, DoorRefusal> {
  for (const { door, to } of moves) {
    if (plan.doors.every(({ number }) => number !== door)) return refuse({ reason: 'noSuchDoor', door });
    if (doorState(state, door) === 'destroyed' && to !== 'destroyed') return refuse({ reason: 'doorDestroyed', door });
  }
  const moved = plan.doors
    .flatMap(({ number }) => moves.findLast(({ door }) => door === number) ?? [])
    .filter(({ door, to }) => doorState(state, door) !== to);
  return moved.length > 0 ? ok(moveDoors(plan, state, moved)) : refuse({ reason: 'doorsUnchanged' });
}

/** A D6 for each working door, in order of number. */
export function powerSurge(plan: Plan, state: DeckState, dice: Dice): Surge {
  const rolls = plan.doors
    .filter(({ number }) => doorState(state, number) !== 'destroyed')
    .map(({ number }) => ({ door: number, die: dice.roll(6) }));
  const moved = rolls
    .filter(({ die }) => die.face >= SURGE_FLIPS_ON)
    .map(({ door }): DoorMove => ({ door, to: doorState(state, door) === 'open' ? 'shut' : 'open' }));
  return { rolls, ...moveDoors(plan, state, moved) };
}

export function ventArea(plan: Plan, state: DeckState, area: Area): Result<DeckChange, VentRefusal> {
  if (plan.hull) return refuse({ reason: 'nothingToVent' });
  if (!areasOf(plan).includes(area)) return refuse({ reason: 'noSuchArea', area });
  if (state.vented.includes(area)) return refuse({ reason: 'alreadyVented', area });
  return ok({ moved: [], ...depressurize(plan, state, [area], []) });
}

/** The areas that still hold air; given a quadrant, those with some floor in it. */
export function ventableAreas(plan: Plan, state: DeckState, quadrant?: Quadrant): Area[] {
  const sealed = plan.hull ? [] : areasOf(plan).filter((area) => !state.vented.includes(area));
  if (quadrant === undefined) return sealed;
  const marks = new Set(squaresOf(quadrantOf(plan, quadrant)).map((square) => at(plan.rows, square)));
  return sealed.filter((area) => marks.has(initialOf(area)));
}

/** These doors and vented areas at rest: vacuum passes a destroyed door, and slams an open one that leads to air. */
export function withVacuum(plan: Plan, doors: DeckState['doors'], vented: readonly Area[]): DeckState {
  const inVacuum = plan.doors.filter(({ joins }) => joins.every((area) => vented.includes(area)));
  const state = { doors, vented: [] };
  return applyChange(state, { moved: [], ...depressurize(plan, state, vented, inVacuum) });
}

function moveDoors(plan: Plan, before: DeckState, moved: readonly DoorMove[]): DeckChange {
  const state = applyChange(before, { moved, vented: [], slammed: [] });
  const breaches = plan.doors.filter(
    ({ number, joins }) => doorState(state, number) !== 'shut' && joins.some((area) => state.vented.includes(area)),
  );
  const exposed = breaches.flatMap(({ joins }) => joins).filter((area) => !state.vented.includes(area));
  return { moved, ...depressurize(plan, state, exposed, breaches) };
}

/** Vents these areas and all that destroyed doors join to them. Their open doors shut, except the breaches. */
function depressurize(
  plan: Plan,
  state: DeckState,
  exposed: readonly Area[],
  breaches: readonly Door[],
): Omit<DeckChange, 'moved'> {
  const vented = new Set(exposed);
  const wrecks = plan.doors.filter(({ number }) => doorState(state, number) === 'destroyed');
  for (const area of vented) {
    const beyond = wrecks.flatMap(({ joins }) => (joins.includes(area) ? joins : []));
    for (const next of beyond) if (!state.vented.includes(next)) vented.add(next);
  }
  const slammed = plan.doors.filter(
    (door) =>
      doorState(state, door.number) === 'open' &&
      !breaches.includes(door) &&
      door.joins.some((area) => vented.has(area)),
  );
  return { vented: AREAS.filter((area) => vented.has(area)), slammed: slammed.map(({ number }) => number) };
}

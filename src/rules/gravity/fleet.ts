import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { hitsOn } from './battle.ts';
import { type Field, type FieldChange, MAX_VESSELS, type Vessel, type VesselProfile } from './field.ts';
import { type Flight, fly, staysOnChart } from './flight.ts';
import { compass } from './geometry.ts';
import type { Course } from './path.ts';
import type { Register } from './register.ts';
import { type Aim, aim, type Pools, rollShot } from './shot.ts';
import { checkPoint, type PointRefusal } from './terrain.ts';

export type FleetRefusal =
  | PointRefusal
  | { readonly reason: 'tooManyVessels' }
  | { readonly reason: 'notYours'; readonly vessel: Vessel; readonly owner: string }
  | { readonly reason: 'firesAtItself' | 'nothingToEdit' | 'unarmed' | 'lostInFlight'; readonly vessel: Vessel };

type Decided<T extends FieldChange['type']> = Result<FieldChange & { type: T }, FleetRefusal>;

export type Particulars = Partial<Course & VesselProfile>;

/** What a player may set before a move; the rest carries over from the last. */
export interface Helm {
  readonly manoeuvred: boolean;
  readonly heading?: number;
  readonly speed?: number;
}

/** A vessel obeys whoever placed it or, once they have asked to be forgotten, anyone. */
export function command(vessel: Vessel, userId: string, { users }: Register): Result<Vessel, FleetRefusal> {
  const owner = users.get(vessel.pilot) ?? userId;
  return owner === userId ? ok(vessel) : refuse({ reason: 'notYours', vessel, owner });
}

function amended(vessel: Vessel, particulars: Particulars): Vessel {
  const { at = vessel.at, heading = vessel.heading, speed = vessel.speed } = particulars;
  const { armour = vessel.armour, firepower = vessel.firepower, defence = vessel.defence } = particulars;
  return { ...vessel, at, heading: compass(heading), speed, armour, firepower, defence };
}

export function placeVessel(
  field: Field,
  pilot: number,
  particulars: Particulars & Pick<Course, 'at'>,
): Decided<'vesselPlaced'> {
  const marks = Array.from({ length: MAX_VESSELS }, (_, index) => String(index + 1));
  const mark = marks.find((each) => !field.vessels.some((vessel) => vessel.mark === each));
  if (!mark) return refuse({ reason: 'tooManyVessels' });
  const at = checkPoint(field, particulars.at);
  if (!at.ok) return at;
  const bare = { at: at.value, heading: 0, speed: 0, armour: 0, firepower: 0, defence: 0 };
  return ok({ type: 'vesselPlaced', vessel: amended({ id: field.lastId + 1, mark, pilot, ...bare }, particulars) });
}

export function editVessel(
  field: Field,
  vessel: Vessel,
  particulars: Particulars,
  hits = hitsOn(field, vessel),
): Decided<'vesselEdited' | 'hitsCorrected'> {
  const edited = amended(vessel, particulars);
  const corrected = hits !== hitsOn(field, vessel);
  if (!corrected && JSON.stringify(edited) === JSON.stringify(vessel))
    return refuse({ reason: 'nothingToEdit', vessel });
  const at = checkPoint(field, edited.at);
  if (!at.ok) return at;
  return ok(corrected ? { type: 'hitsCorrected', vessel: edited, hits } : { type: 'vesselEdited', vessel: edited });
}

export function plot(field: Pick<Field, 'bodies' | 'table'>, vessel: Vessel, helm: Helm): Flight {
  const { at, heading, speed } = amended(vessel, helm);
  return fly({ at, heading, speed }, helm.manoeuvred, field.bodies, field.table);
}

export interface Shot {
  readonly vessel: Vessel;
  readonly target: Vessel;
  readonly aim: Aim;
  readonly pools: Pools;
}

/** `pools` stand in for the vessels' own Firepower and Defence, for this shot only. */
export function lineUp(
  field: Field,
  vessel: Vessel,
  target: Vessel,
  pools: Partial<Pools>,
): Result<Shot, FleetRefusal> {
  if (vessel.id === target.id) return refuse({ reason: 'firesAtItself', vessel });
  const { firepower = vessel.firepower, defence = target.defence } = pools;
  const measured = aim(vessel.at, target.at, target.armour, field.bodies);
  return ok({ vessel, target, aim: measured, pools: { firepower, defence } });
}

export function openFire({ pools, ...shot }: Shot, dice: Dice): Decided<'vesselFired'> {
  if (pools.firepower === 0) return refuse({ reason: 'unarmed', vessel: shot.vessel });
  return ok({ type: 'vesselFired', ...shot, roll: rollShot(shot.aim.needs, pools, dice) });
}

/** A move, and a shot from where it ends. If the shot cannot be fired, neither happens. */
export function flyAndFire(
  field: Field,
  vessel: Vessel,
  helm: Helm,
  target: Vessel,
  dice: Dice,
): Result<FieldChange[], FleetRefusal> {
  const flight = plot(field, vessel, helm);
  if (!staysOnChart(flight)) return refuse({ reason: 'lostInFlight', vessel });
  const shot = lineUp(field, { ...vessel, ...flight.end }, target, {});
  const fired = shot.ok ? openFire(shot.value, dice) : shot;
  return fired.ok ? ok([{ type: 'vesselMoved', vessel, flight }, fired.value]) : fired;
}

import { tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { liveBattle } from './battle.ts';
import { evolveField } from './evolve.ts';
import type { Field, FieldChange, Vessel } from './field.ts';
import { type FleetRefusal, placeVessel } from './fleet.ts';
import { type NameRefusal, parseNewName, type Register } from './register.ts';
import { parseVesselLine, type VesselLineRefusal } from './vessel-line.ts';

export type LineRefusal = VesselLineRefusal | NameRefusal | FleetRefusal | { readonly reason: 'listedTwice' };

export type ListRefusal =
  | { readonly reason: 'emptyFleet' }
  | { readonly reason: 'badLine'; readonly line: number; readonly typed: string; readonly cause: LineRefusal };

function linesOf(list: string): { line: number; typed: string }[] {
  return list
    .split('\n')
    .map((typed, index) => ({ line: index + 1, typed: tidyName(typed) }))
    .filter(({ typed }) => typed !== '');
}

export function namesListed(list: string): string[] {
  return linesOf(list)
    .map(({ typed }) => parseVesselLine(typed))
    .flatMap((listed) => (listed.ok ? listed.value.name : []));
}

/** A list adds to a fleet that is in a battle. At any other time it takes the fleet's place. */
export function reinforces(field: Field, pilot: number | null): boolean {
  return liveBattle(field) !== null && field.vessels.some((vessel) => vessel.pilot === pilot);
}

/** One bad line refuses them all, so that the mended list can be sent whole. */
export function deployFleet(
  field: Field,
  pilot: number,
  list: string,
  register: Register,
): Result<FieldChange, ListRefusal> {
  const replaced = reinforces(field, pilot) ? [] : field.vessels.filter((vessel) => vessel.pilot === pilot);
  const vessels: Vessel[] = [];
  const names = new Map(register.names);
  let filling = evolveField(field, { type: 'vesselsRemoved', vessels: replaced });
  for (const { line, typed } of linesOf(list)) {
    const bad = (cause: LineRefusal): Result<never, ListRefusal> => refuse({ reason: 'badLine', line, typed, cause });
    const listed = parseVesselLine(typed);
    if (!listed.ok) return bad(listed.refusal);
    const name = parseNewName(listed.value.name, filling, { ...register, names });
    if (!name.ok) {
      const twice = name.refusal.reason === 'nameTaken' && name.refusal.piece.id > field.lastId;
      return bad(twice ? { reason: 'listedTwice' } : name.refusal);
    }
    const placed = placeVessel(filling, pilot, listed.value.particulars);
    if (!placed.ok) return bad(placed.refusal);
    vessels.push(placed.value.vessel);
    names.set(placed.value.vessel.id, name.value);
    filling = evolveField(filling, placed.value);
  }
  return vessels.length > 0 ? ok({ type: 'fleetDeployed', vessels, replaced }) : refuse({ reason: 'emptyFleet' });
}

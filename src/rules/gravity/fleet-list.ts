import { parsePoint } from '../geometry/measures.ts';
import { tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import { liveBattle } from './battle.ts';
import { evolveField, type Field, type FieldChange, type Vessel } from './field.ts';
import { type FleetRefusal, type Particulars, placeVessel } from './fleet.ts';
import { type MeasureRefusal, parseQuantity } from './measures.ts';
import type { Course } from './path.ts';
import { type NameRefusal, parseNewName, type Register } from './register.ts';

/** In the order that they are read when they carry no letters. */
const FIGURES = ['heading', 'speed', 'armour', 'firepower', 'defence'] as const;

/** In `Hawk 2, 4,4` the point is the last two numbers. */
const POINT = /(?<=^|[\s,;:@(])-?\d+(?:\.\d+)?,(?:-?\d[\d.]*|\s+\d[\d.]*(?![\d.]|,\d))/;
const LETTERED = /(?<![a-z])(h|heading|s|speed|a|armou?r|f|firepower|d|defen[cs]e)\s*[:=]?\s*(-?[\d.]+)/g;

export type LineRefusal =
  MeasureRefusal | NameRefusal | FleetRefusal | { readonly reason: 'notAVessel' | 'listedTwice' };

export type ListRefusal =
  | { readonly reason: 'emptyFleet' }
  | { readonly reason: 'badLine'; readonly line: number; readonly typed: string; readonly cause: LineRefusal };

interface Listed {
  readonly name: string;
  readonly particulars: Particulars & Pick<Course, 'at'>;
}

/** `Hawk 4,4 H45 S6 A3 F4 D2`, lettered in any order, or bare: heading and speed, or all five. */
export function parseVesselLine(typed: string): Result<Listed, LineRefusal> {
  const point = POINT.exec(typed);
  if (!point) return refuse({ reason: 'notAVessel' });
  const at = parsePoint(point[0]);
  if (!at.ok) return at;
  const tail = typed.slice(point.index + point[0].length).toLowerCase();
  const lettered = [...tail.matchAll(LETTERED)];
  const bare = tail.replace(LETTERED, ' ').match(/[^\s,;/)°"”]+/g) ?? [];
  if (![0, 2, FIGURES.length].includes(bare.length)) return refuse({ reason: 'notAVessel' });

  const figures: Partial<Record<(typeof FIGURES)[number], number>> = {};
  for (const [index, figure] of FIGURES.entries()) {
    const given = lettered.filter(([, word]) => word?.[0] === figure[0]).map(([, , number]) => number);
    const [text, twice] = [...given, bare[index]];
    if (twice !== undefined) return refuse({ reason: 'notAVessel' });
    const number = text === undefined ? null : parseQuantity(figure, text);
    if (number && !number.ok) return number;
    if (number) figures[figure] = number.value;
  }
  const name = tidyName(typed.slice(0, point.index).replace(/(?:\sat)?[\s,;:@(]*$/i, ''));
  return ok({ name, particulars: { ...figures, at: at.value } });
}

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
  const [vessels, names] = [[] as Vessel[], new Map(register.names)];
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

import { tidyName } from '../names.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { OpenLine } from './open-lines.ts';
import type { UnitRefusal } from './refusal.ts';

export const MAX_UNITS = 200;
export const MAX_NAME = 60;
/** A unit and all who have joined it. */
export const MAX_IN_BLIP = 10;

/** A character is an Independent Character; an attachment, such as an apothecary, cannot stand alone. */
export type Role = 'unit' | 'character' | 'attachment' | 'retinue';

export interface Unit {
  readonly id: number;
  /** Names are stored apart, so that they can be erased. */
  readonly name: number;
  readonly role: Role;
  readonly warlord: boolean;
  /** The unit whose blip it shares, which is itself inside nothing. A retinue is inside its leader. */
  readonly inside: number | null;
  readonly models: number | null;
  readonly points: number | null;
}

export interface Army {
  readonly units: readonly Unit[];
  /** Unit and name ids are never reused, so an old menu cannot act on the wrong unit. */
  readonly nextId: number;
  readonly open?: readonly OpenLine[] | undefined;
  readonly unread?: readonly UnreadLine<number>[] | undefined;
}

/** A line of a list that was skipped or read with doubt. Its `quote` is text, and the id of a name once it is in an army. */
export interface UnreadLine<Word> {
  readonly reason: 'skippedLines' | 'doubtfulLines';
  readonly quote: Word;
}

export const NO_ARMY: Army = { units: [], nextId: 1 };

export interface Recruit extends Pick<Unit, 'warlord' | 'models' | 'points'> {
  readonly role: Exclude<Role, 'retinue'>;
  /** Its leader's place among the recruits. */
  readonly retinueOf: number | null;
}

export type Edit = Result<Army, UnitRefusal>;

/** Those who make a blip a unit, and not just characters standing together. */
export function isBody({ role }: Pick<Unit, 'role'>): boolean {
  return role === 'unit' || role === 'retinue';
}

export function leadsRetinue(units: readonly Unit[], leader: Unit): boolean {
  return units.some(({ role, inside }) => role === 'retinue' && inside === leader.id);
}

/** Each unit that stands alone, followed by those inside it. */
export function groups(units: readonly Unit[]): Unit[][] {
  return units
    .filter(({ inside }) => inside === null)
    .map((host) => [host, ...units.filter(({ inside }) => inside === host.id)]);
}

/** The recruits take ids in order from `army.nextId`, each with a name of the same id. */
export function enlist(army: Army, recruits: readonly Recruit[]): Edit {
  if (army.units.length + recruits.length > MAX_UNITS) return refuse({ reason: 'armyTooLarge' });
  const warlord = army.units.some((unit) => unit.warlord) ? -1 : recruits.findIndex((recruit) => recruit.warlord);
  const units = recruits.map(({ role, retinueOf, models, points }, index): Unit => {
    const id = army.nextId + index;
    const led = retinueOf !== null && recruits[retinueOf]?.retinueOf === null;
    const place = led ? ({ role: 'retinue', inside: army.nextId + retinueOf } as const) : { role, inside: null };
    return { id, name: id, ...place, warlord: index === warlord, models, points };
  });
  if (groups(units).some((group) => group.length > MAX_IN_BLIP)) return refuse({ reason: 'blipFull' });
  return ok({ units: [...army.units, ...units], nextId: army.nextId + units.length });
}

/** Another game's army in place of this one. Unit `n` of the copy takes the id `army.nextId + n`. */
export function copyArmy(army: Army, units: readonly Unit[]): Army {
  const newId = (old: number): number => army.nextId + units.findIndex(({ id }) => id === old);
  return {
    nextId: army.nextId + units.length,
    units: units.map(({ id, role, warlord, inside, models, points }) => {
      const place = inside === null ? null : newId(inside);
      return { id: newId(id), name: newId(id), role, warlord, inside: place, models, points };
    }),
  };
}

function amend(army: Army, change: (unit: Unit) => Partial<Unit> | false): Army {
  return { ...army, units: army.units.map((unit) => ({ ...unit, ...change(unit) })) };
}

/** Turns loose those inside `host` whom `stays` rejects. */
function release(army: Army, host: Unit, stays: (unit: Unit) => boolean = () => false): Army {
  return amend(
    army,
    (unit) =>
      unit.inside === host.id && !stays(unit) && { inside: null, role: unit.role === 'retinue' ? 'unit' : unit.role },
  );
}

/** An attachment whose unit has gone needs another. */
function regroup(army: Army): Army {
  const bodiless = groups(army.units).filter((group) => !group.some(isBody));
  return amend(army, (unit) => unit.role === 'attachment' && bodiless.flat().includes(unit) && { inside: null });
}

export function dismiss(army: Army, unit: Unit): Army {
  const { units } = release(army, unit);
  return regroup({ ...army, units: units.filter(({ id }) => id !== unit.id) });
}

/** The new name takes the id `army.nextId`; the old one stays, for the keys of earlier missions. */
export function rename(army: Army, unit: Unit): Army {
  return { ...amend(army, ({ id }) => id === unit.id && { name: army.nextId }), nextId: army.nextId + 1 };
}

export function setRole(army: Army, unit: Unit, role: Exclude<Role, 'retinue'>): Army {
  const released = release(
    army,
    unit,
    (member) => role === 'character' || (role === 'unit' && member.role !== 'retinue'),
  );
  const inside = role === 'unit' ? null : unit.inside;
  return regroup(amend(released, ({ id }) => id === unit.id && { role, inside }));
}

export function setWarlord(army: Army, unit: Unit, warlord: boolean): Army {
  return amend(army, ({ id }) => (id === unit.id ? { warlord } : warlord && { warlord: false }));
}

/** Whether `joiner` may enter a blip that holds `members`, before the lock or after it. */
export function checkJoin(joiner: Unit, members: readonly Unit[]): UnitRefusal | null {
  if (members.some(({ id }) => id === joiner.id)) return { reason: 'alreadyTogether' };
  if (members.length >= MAX_IN_BLIP) return { reason: 'blipFull' };
  const host = joiner.role === 'attachment' ? isBody : ({ role }: Unit): boolean => role !== 'attachment';
  return members.some(host) ? null : { reason: 'notAUnit' };
}

/** Characters who had joined the one that goes stay together. */
function handOver(army: Army, host: Unit): Army {
  const heir = army.units.find(({ inside, role }) => inside === host.id && role === 'character');
  const regrouped = amend(army, (unit) => unit.inside === host.id && unit !== heir && { inside: heir?.id ?? null });
  return release(regrouped, host);
}

export function attach(army: Army, joiner: Unit, target: Unit): Edit {
  if (isBody(joiner)) return refuse({ reason: 'notACharacter' });
  if (leadsRetinue(army.units, joiner)) return refuse({ reason: 'boundToRetinue' });
  const hostId = target.inside ?? target.id;
  const refusal = checkJoin(
    joiner,
    army.units.filter(({ id, inside }) => id === hostId || inside === hostId),
  );
  return refusal
    ? refuse(refusal)
    : ok(amend(handOver(army, joiner), ({ id }) => id === joiner.id && { inside: hostId }));
}

export function detach(army: Army, leaver: Unit): Edit {
  if (isBody(leaver)) return refuse({ reason: 'notACharacter' });
  if (leadsRetinue(army.units, leaver)) return refuse({ reason: 'boundToRetinue' });
  if (leaver.inside !== null) return ok(amend(army, ({ id }) => id === leaver.id && { inside: null }));
  const leads = army.units.some(({ inside }) => inside === leaver.id);
  return leads ? ok(handOver(army, leaver)) : refuse({ reason: 'alreadyAlone' });
}

/** Makes a unit the retinue of a character, as a list file would have. Those who had joined it come along. */
export function makeRetinue(army: Army, retinue: Unit, leader: Unit): Edit {
  if (retinue.role !== 'unit' || leader.role !== 'character') return refuse({ reason: 'outdated' });
  const joined = amend(army, ({ id, inside }) => {
    if (id === leader.id) return { inside: null };
    if (inside === retinue.id) return { inside: leader.id };
    return id === retinue.id && { role: 'retinue', inside: leader.id };
  });
  return groups(joined.units).some((group) => group.length > MAX_IN_BLIP) ? refuse({ reason: 'blipFull' }) : ok(joined);
}

export type UnitEdit = Readonly<
  | { kind: 'detach' | 'dismiss' }
  | { kind: 'role'; role: Exclude<Role, 'retinue'> }
  | { kind: 'warlord'; warlord: boolean }
  | { kind: 'rename'; name: string }
  | { kind: 'attach' | 'retinue'; to: number }
>;

export function editUnit(army: Army, id: number, edit: UnitEdit): Edit {
  const unit = army.units.find((each) => each.id === id);
  const other = 'to' in edit ? army.units.find((each) => each.id === edit.to) : unit;
  if (!unit || !other) return refuse({ reason: 'outdated' });
  switch (edit.kind) {
    case 'detach':
      return detach(army, unit);
    case 'dismiss':
      return ok(dismiss(army, unit));
    case 'role':
      return ok(setRole(army, unit, edit.role));
    case 'warlord':
      return ok(setWarlord(army, unit, edit.warlord));
    case 'rename':
      return tidyName(edit.name) ? ok(rename(army, unit)) : refuse({ reason: 'blankName' });
    case 'attach':
      return attach(army, unit, other);
    case 'retinue':
      return makeRetinue(army, unit, other);
  }
}

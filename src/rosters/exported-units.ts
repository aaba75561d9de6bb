import { sumKnown } from './list.ts';
import { costOf } from './nesting.ts';
import { NO_PROFILES } from './profiles.ts';
import { type Selection, traitsWhere, wordsOf } from './selection.ts';
import {
  ASSIGNED_DETACHMENT,
  ATTACHMENT,
  RETINUE,
  SURE_UNIT,
  TALON,
  TERCIO,
  TRANSPORT_NAME,
  UNIT_WORD,
  WARGEAR,
} from './vocabulary.ts';

/** A line of a text export, `2x Name [90 pts]: option, option`, with the lines bulleted under it. */
export interface Row {
  readonly name: string;
  readonly count: number | null;
  readonly points: number | null;
  readonly options: readonly string[];
  readonly depth: number;
  readonly rows: Row[];
}

const SQUAD = /\b(?:squad(?:ron)?|section|cohort|maniple|cadre|cabal|coven)$/i;
/** A menu of the builder's, with the unit that was picked under it. */
const UNIT_MENU = /^(?:retinue|dedicated transport)s?$/i;
/** Fewer could be a pair of weapons. */
const LEAST_SQUAD = 3;
const SERGEANT = /\b(?:sergeant|sgt)$/i;

/** A Laspistol is wargear, and a Rifle Section is not. */
function isWargear(name: string): boolean {
  return !SQUAD.test(name) && (WARGEAR.test(name) || /(?:pistol|gun|rifle|cannon|carbine|sword|kit)s?$/i.test(name));
}

export function selectionOf(
  row: Row,
  type: Selection['type'],
  children: readonly Selection[],
  leads = false,
): Selection {
  const traits = traitsWhere({
    body: type === 'unit' && !TERCIO.test(row.name),
    commander: leads,
    warlord: [row.name, ...row.options].includes('Warlord'),
    transport: type === 'unit' && TRANSPORT_NAME.test(row.name),
    tercio: TERCIO.test(row.name),
    talon: TALON.test(row.name),
    assigned: ASSIGNED_DETACHMENT.test(row.name),
  });
  // A line's points include those of the lines under it.
  const points = row.points === null ? 0 : row.points - sumKnown(children.map(costOf));
  return {
    name: row.name,
    customName: '',
    type,
    number: row.count || 1,
    points,
    traits,
    profiles: NO_PROFILES,
    children,
  };
}

export function unitOf(row: Row, inLeaderSlot = false): Selection {
  const isSingle = !SURE_UNIT.test(row.name) && !/assassin|detachment|cadre|tercio/i.test(row.name);
  const leads = inLeaderSlot && isSingle;
  const rows = [...withoutMenus(row.rows), ...inlineRows(row, leads)];
  const children = rows.map((child) =>
    isNestedUnit(child, row, leads) ? unitOf(child) : memberOf(child, !leads, leads),
  );
  return selectionOf(row, 'unit', children, leads);
}

function withoutMenus(rows: readonly Row[]): Row[] {
  return rows.flatMap((row) => {
    if (!UNIT_MENU.test(row.name)) return [row];
    const picked = row.rows.length > 0 ? row.rows : optionRows(row);
    return picked.some(({ name }) => UNIT_WORD.test(name) || SQUAD.test(name)) ? picked : [row];
  });
}

function sharesWord(one: Row, other: Row): boolean {
  return wordsOf(one).some((word) => wordsOf(other).includes(word));
}

/** Whether its models or units each stand alone. */
export function comesApart({ name }: Row): boolean {
  return [ASSIGNED_DETACHMENT, TALON, TERCIO].some((wrapper) => wrapper.test(name));
}

function optionRows({ options, depth }: Row): Row[] {
  return options.map((option): Row => {
    const [, count, name = ''] = /^(?:(\d{1,3}) ?[x×] )?(.*?)(?: \(.*\))?$/.exec(option) ?? [];
    return { name, count: count ? Number(count) : null, points: null, options: [], depth, rows: [] };
  });
}

/** The models and units that are listed after a line's colon, among its wargear. */
function inlineRows(row: Row, leads: boolean): Row[] {
  const options = optionRows(row);
  const units = options.filter(
    ({ name }) => TRANSPORT_NAME.test(name) || (leads && (SQUAD.test(name) || RETINUE.test(name))),
  );
  const others = options.filter((option) => !units.includes(option));
  if (comesApart(row)) return [...units, ...inlineMembers(row, others)];
  const listsModels = row.rows.some((child) => !isNestedUnit(child, row, leads));
  if (listsModels || leads) return units;
  const troops = troopsAmong(others, row);
  return [...units, ...troops, ...others.filter(({ name }) => troops.length > 0 && SERGEANT.test(name))];
}

/** Models are named after their unit. Failing that, they are whatever a squad has most of. */
function troopsAmong(options: readonly Row[], unit: Row): Row[] {
  const counted = options.filter(({ name, count }) => count !== null && !isWargear(name));
  const named = counted.filter((option) => sharesWord(option, unit));
  if (!SQUAD.test(unit.name)) return named.filter(({ count }) => (count ?? 0) >= LEAST_SQUAD);
  return named.length > 0 ? named : counted.toSorted((a, b) => (b.count ?? 0) - (a.count ?? 0)).slice(0, 1);
}

/** They share whatever the lines under their own leave of its price. */
function inlineMembers(row: Row, options: readonly Row[]): Row[] {
  const bodies = options.filter(({ name }) => !isWargear(name));
  const named = bodies.filter(({ name }) => ATTACHMENT.test(name) || UNIT_WORD.test(name));
  const members = named.length > 0 || row.rows.length > 0 ? named : bodies.filter(({ count }) => count !== null);
  if (row.points === null || row.rows.some(({ points }) => points === null)) return members;
  const left = row.points - sumKnown(row.rows.map(({ points }) => points));
  const each = left / sumKnown(members.map(({ count }) => count ?? 1));
  return members.map((member) => ({ ...member, points: each * (member.count ?? 1) }));
}

/** Wargear has no options of its own, so several lines that have are a squad's models. */
function listsSquad(row: Row): boolean {
  const models = row.rows.filter(
    ({ name, options, count }) => (options.length > 0 || (count ?? 1) >= LEAST_SQUAD) && !isWargear(name),
  );
  const repeats = new Set(models.map(({ name }) => name)).size < models.length;
  const namesakes = models.filter((model) => sharesWord(model, row));
  const inline = troopsAmong(optionRows(row), row);
  return (
    repeats || namesakes.length > 1 || inline.length > 0 || models.some(({ count }) => count !== null && count > 1)
  );
}

function isNestedUnit(row: Row, parent: Row, underLeader: boolean): boolean {
  if (TERCIO.test(parent.name)) return true;
  if (TRANSPORT_NAME.test(row.name) && !TRANSPORT_NAME.test(parent.name)) return true;
  if (RETINUE.test(row.name) && !RETINUE.test(parent.name)) return true;
  if (SQUAD.test(row.name)) return !SURE_UNIT.test(parent.name) && !SQUAD.test(parent.name) && !comesApart(parent);
  return underLeader && listsSquad(row) && !row.rows.some(({ name }) => SQUAD.test(name));
}

/** Text does not say which lines are models, so the counts are a guide only. */
function memberOf(row: Row, isModel: boolean, underLeader: boolean): Selection {
  const children = withoutMenus(row.rows).map((child) =>
    isNestedUnit(child, row, underLeader)
      ? unitOf(child)
      : memberOf(child, isModel && row.count === null && child.count !== null, underLeader),
  );
  return selectionOf(row, isModel && row.name !== 'Warlord' ? 'model' : 'upgrade', children);
}

/** In the tournament styles the count in front is the unit's size, and its bullets mix models with wargear. */
export function sizedUnit(row: Row): Selection {
  const models = selectionOf({ ...row, points: null }, 'model', []);
  const options = [...row.options, ...row.rows.map((child) => child.name)];
  return selectionOf({ ...row, count: 1, options }, 'unit', [models]);
}

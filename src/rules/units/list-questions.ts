import { ok, refuse } from '../result.ts';
import {
  type Army,
  attach,
  copyArmy,
  dismiss,
  type Edit,
  enlist,
  MAX_UNITS,
  makeRetinue,
  type Recruit,
  setWarlord,
  type Unit,
  type UnreadLine,
} from './army.ts';
import { DOUBTS, type Doubt, type LineReading, type ListQuestion, type OpenLine } from './open-lines.ts';

export interface ListedRecruit extends Recruit {
  /** On the first of the `units` recruits that one line gave. */
  readonly asks?: { readonly question: ListQuestion<string>; readonly units: number };
}

/** It is for the lines that were in the draft when it was asked, whose ids all lie `below` a later list's. */
export interface ListAnswer {
  readonly doubt: Doubt;
  /** The first line that it quoted. A draft that lacks this one is another draft, even if its ids are lower. */
  readonly first: number;
  readonly below: number;
  readonly yes: boolean;
}

function wordsIn<Word>(question: ListQuestion<Word> | null): Word[] {
  if (question === null) return [];
  const { quote, becomes, adds, afterYes, afterNo } = question;
  return [quote, becomes.name, ...adds.map(({ name }) => name), ...wordsIn(afterYes), ...wordsIn(afterNo)];
}

/** The words of a list's questions. They take name ids in this order, after those of its units. */
export function wordsAsked(recruits: readonly ListedRecruit[]): string[] {
  return [...new Set(recruits.flatMap(({ asks }) => wordsIn(asks?.question ?? null)))];
}

/** The same for an army that is to be copied. */
export function wordsOpen(army: Army): number[] {
  return [...new Set(openLines(army).flatMap(({ question }) => wordsIn(question)))];
}

function numbered<Word>(question: ListQuestion<Word>, words: readonly Word[], first: number): ListQuestion<number> {
  const idOf = (word: Word): number => first + words.indexOf(word);
  const named = (reading: LineReading<Word>): LineReading<number> => ({ ...reading, name: idOf(reading.name) });
  return {
    doubt: question.doubt,
    quote: idOf(question.quote),
    becomes: named(question.becomes),
    adds: question.adds.map(named),
    afterYes: question.afterYes && numbered(question.afterYes, words, first),
    afterNo: question.afterNo && numbered(question.afterNo, words, first),
  };
}

function unitsOf(army: Army, line: OpenLine): Unit[] {
  return army.units.filter(({ id }) => line.units.includes(id));
}

/** A question goes only when it is answered, or when all the units that it is about have been removed. */
function openLines(army: Army): OpenLine[] {
  return (army.open ?? []).filter((line) => unitsOf(army, line).length > 0);
}

function withOpen({ open: _, ...army }: Army, open: readonly OpenLine[]): Army {
  return open.length > 0 ? { ...army, open } : army;
}

/** The questions to ask now, which are all of one kind. */
export function nextQuestions(army: Army): ListQuestion<number>[] {
  const questions = openLines(army).map(({ question }) => question);
  const first = DOUBTS.find((doubt) => questions.some((question) => question.doubt === doubt));
  return questions.filter(({ doubt }) => doubt === first);
}

/** The `unread` lines take name ids after the words of the questions. */
export function enlistListed(
  army: Army,
  recruits: readonly ListedRecruit[],
  unread: readonly UnreadLine<string>[] = [],
): Edit {
  const enlisted = enlist(army, recruits);
  if (!enlisted.ok) return enlisted;
  const { units, nextId } = enlisted.value;
  const words = wordsAsked(recruits);
  const lines = recruits.flatMap(({ asks }, index): OpenLine[] => {
    if (!asks) return [];
    const ids = Array.from({ length: asks.units }, (_, copy) => army.nextId + index + copy);
    return [{ question: numbered(asks.question, words, nextId), units: ids, names: ids }];
  });
  const quoted = unread.map(({ reason }, index) => ({ reason, quote: nextId + words.length + index }));
  const grown = {
    ...army,
    units,
    nextId: nextId + words.length + unread.length,
    ...(unread.length > 0 && { unread: [...quoted, ...(army.unread ?? [])].slice(0, MAX_UNITS) }),
  };
  return ok(withOpen(grown, [...openLines(army), ...lines]));
}

/** Another game's army in place of this one, with the questions that were left open there. */
export function copyListed(army: Army, earlier: Army): Army {
  const { units, nextId } = copyArmy(army, earlier.units);
  const words = wordsOpen(earlier);
  const newId = (unit: Unit): number => army.nextId + earlier.units.indexOf(unit);
  const lines = openLines(earlier).map((line): OpenLine => {
    const members = unitsOf(earlier, line);
    return {
      question: numbered(line.question, words, nextId),
      units: members.map(newId),
      names: members.filter(({ name }) => line.names.includes(name)).map(newId),
    };
  });
  return withOpen({ units, nextId: nextId + words.length }, lines);
}

function withUnit(army: Army, unit: Unit): Army {
  return { ...army, units: army.units.map((each) => (each.id === unit.id ? unit : each)) };
}

/** Leaves one of a line's units, with whatever was done to the others: a name, the Warlord's mark, and who joined. */
function merge(army: Army, line: OpenLine): Edit {
  const members = unitsOf(army, line);
  const kept = members.find(({ role, inside }) => inside !== null || role !== line.question.becomes.role) ?? members[0];
  if (!kept) return ok(army);
  const others = members.filter((unit) => unit !== kept);
  const { name } = [kept, ...others].find((unit) => !line.names.includes(unit.name)) ?? kept;
  let merged = others.reduce(dismiss, withUnit(army, { ...kept, name }));
  if (others.some(({ warlord }) => warlord)) merged = setWarlord(merged, kept, true);
  const joiners = army.units.filter((unit) => !members.includes(unit) && others.some(({ id }) => id === unit.inside));
  for (const joiner of joiners) {
    const current = (unit: Unit): Unit => merged.units.find(({ id }) => id === unit.id) ?? unit;
    const joined = (joiner.role === 'retinue' ? makeRetinue : attach)(merged, current(joiner), current(kept));
    if (!joined.ok) return joined;
    merged = joined.value;
  }
  return ok(merged);
}

/** Changes the line's own units in place, so that nothing else in the draft is touched. */
function reread(army: Army, line: OpenLine): { army: Army; rest: OpenLine[] } {
  const { becomes, adds, afterYes } = line.question;
  let { nextId } = army;
  const units = army.units.flatMap((unit): Unit[] => {
    if (!line.units.includes(unit.id)) return [unit];
    const name = line.names.includes(unit.name) ? becomes.name : unit.name;
    const added = adds.map((reading): Unit => ({ id: nextId++, ...reading, warlord: false, inside: null }));
    return [{ ...unit, name, models: becomes.models, points: becomes.points }, ...added];
  });
  const ids = units.map(({ id }) => id).filter((id) => id >= army.nextId || line.units.includes(id));
  return {
    army: { ...army, units, nextId },
    rest: afterYes ? [{ question: afterYes, units: ids, names: [becomes.name] }] : [],
  };
}

export function answerList(before: Army, { doubt, first, below, yes }: ListAnswer): Edit {
  const isAsked = ({ question }: OpenLine): boolean => question.doubt === doubt && question.quote < below;
  const lines = openLines(before);
  if (!lines.some((line) => isAsked(line) && line.question.quote === first)) return refuse({ reason: 'outdated' });
  const open: OpenLine[] = [];
  let army = before;
  for (const line of lines) {
    const { afterNo } = line.question;
    if (!isAsked(line)) open.push(line);
    else if (yes) {
      const merged = doubt === 'counts' ? merge(army, line) : ok(army);
      if (!merged.ok) return merged;
      const read = reread(merged.value, line);
      army = read.army;
      open.push(...read.rest);
    } else if (afterNo) open.push({ ...line, question: afterNo });
  }
  return army.units.length > MAX_UNITS ? refuse({ reason: 'armyTooLarge' }) : ok(withOpen(army, open));
}

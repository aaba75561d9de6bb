import { clip, tidyName } from '../rules/names.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { MAX_NAME, MAX_UNITS, type UnreadLine } from '../rules/units/army.ts';
import type { Card } from '../rules/units/card.ts';
import type { ListedRecruit } from '../rules/units/list-questions.ts';

/** Before or after unzipping. */
export const MAX_BYTES = 5 * 1024 * 1024;
export const MAX_DEPTH = 64;
/** Fifty for each of the most units. Real rosters have about fifteen. */
export const MAX_SELECTIONS = 10_000;
/** Characters in a typed list or text export. A list of 2,000 points takes about 2,500. */
export const MAX_LIST_TEXT = 100_000;

export interface ListedUnit extends Pick<ListedRecruit, 'asks'> {
  readonly name: string;
  /** A character is an Independent Character. An attachment, such as an apothecary, must be put in a unit. */
  readonly role: 'unit' | 'character' | 'attachment';
  /** The index of its leader in `units`. */
  readonly retinueOf: number | null;
  readonly warlord: boolean;
  readonly models: number | null;
  readonly points: number | null;
  readonly card?: Card;
}

export interface ArmyList {
  readonly units: readonly ListedUnit[];
  readonly points: number | null;
  readonly warnings: readonly RosterWarning[];
}

/** A list that was read, or the id of the game whose army is to be used. */
export type Recruits = ArmyList | number;

export type RosterWarning =
  | { readonly reason: 'otherEdition'; readonly system: string }
  | { readonly reason: 'pointsDiffer'; readonly stated: number; readonly counted: number }
  | { readonly reason: 'textExport' }
  | { readonly reason: NamingWarning; readonly names: readonly string[] };

/** The warnings that quote lines or units back to the player. */
type NamingWarning =
  | 'skippedLines'
  | 'doubtfulLines'
  | 'guessedCharacters'
  | 'retinueAlone'
  | 'manyCopies'
  | 'sizeNotCopies'
  | 'sharedPoints'
  | 'secondWarlord';

export interface RosterRefusal {
  readonly reason:
    | 'listTooLarge'
    | 'textTooLong'
    | 'nestedTooDeep'
    | 'tooManyUnits'
    | 'tooManySelections'
    | 'emptyList'
    | 'pdfExport'
    | 'htmlExport'
    | 'shareLink'
    | 'catalogue'
    | 'brokenZip'
    | 'zipWithoutList'
    | 'severalLists'
    | 'brokenRoster'
    | 'notARoster'
    | 'notText'
    | 'pastedRoster'
    | 'linesLost';
}

export type ListReading = Result<ArmyList, RosterRefusal>;

/** Every reader ends here, so that all formats keep the same promises about names, numbers and the Warlord. */
export function armyList(
  found: readonly ListedUnit[],
  points: number | null,
  warnings: readonly RosterWarning[],
): ListReading {
  if (found.length === 0) return refuse({ reason: 'emptyList' });
  if (found.length > MAX_UNITS) return refuse({ reason: 'tooManyUnits' });
  const warlord = found.findIndex((unit) => unit.warlord);
  const units = found.map((unit, index) => ({
    ...unit,
    name: clip(shortLine(unit.name), MAX_NAME) || 'Unnamed unit',
    warlord: index === warlord,
  }));
  const uncrowned = units.filter(({ name }, index) => found[index]?.warlord && name !== units[warlord]?.name);
  const names = uncrowned.map(({ name }) => name);
  return ok({ units, points, warnings: [...warnings, ...naming('secondWarlord', names)] });
}

/** Cut before it is tidied, so that no later pattern ever runs over a long text. */
export function shortLine(text: string): string {
  return tidyName(text.trim().slice(0, 300));
}

export function naming(reason: NamingWarning, names: readonly string[]): RosterWarning[] {
  return names.length === 0 ? [] : [{ reason, names }];
}

/** The lines that a draft goes on quoting, since a unit may be missing or wrong because of them. */
export function unreadLines({ warnings }: ArmyList): UnreadLine<string>[] {
  const lines = warnings.flatMap((warning) => {
    if (warning.reason !== 'skippedLines' && warning.reason !== 'doubtfulLines') return [];
    const { reason, names } = warning;
    return [...new Set(names)].map((quote) => ({ reason, quote }));
  });
  return lines.slice(0, MAX_UNITS);
}

export function checkPoints(stated: number | null, counted: number): RosterWarning[] {
  return stated === null || Math.abs(stated - counted) < 0.5 ? [] : [{ reason: 'pointsDiffer', stated, counted }];
}

export function sumKnown(numbers: readonly (number | null)[]): number {
  return numbers.reduce<number>((total, number) => total + (number ?? 0), 0);
}

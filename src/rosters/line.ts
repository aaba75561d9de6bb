import { type ListedUnit, shortLine } from './list.ts';
import { ASSIGNED_DETACHMENT, ATTACHMENT, SLOT_PREFIX, TALON, TRANSPORT_NAME, WARGEAR } from './vocabulary.ts';

/** One line of a typed list, taken apart. */
export interface Line {
  /** As typed, less its bullet. */
  readonly text: string;
  readonly name: string;
  /** Grows with indentation, and with a bullet. */
  readonly depth: number;
  readonly bulleted: boolean;
  readonly copies: number;
  readonly models: number | null;
  /** For the whole line, however many copies it has. */
  readonly points: number | null;
  readonly marks: readonly Mark[];
  /** Some of it could not be placed, so it is quoted back to the player. */
  readonly doubtful?: boolean;
}

const MARKS = ['character', 'warlord', 'retinue'] as const;
type Mark = (typeof MARKS)[number];

const MARK_WORDS: Record<Mark, RegExp> = {
  character: /^(?:ic|i\.c\.?|(?:independent )?character)$/i,
  warlord: /^warlord$/i,
  retinue: /^retinue$/i,
};

const BULLET =
  /^(?:[•◦▪‣·●○■] ?|[-–—*+>.] |[-–](?=\p{L})|\*(?=\p{L}[^*]*$)|\(?\d{1,3}(?:\)|\.(?!\d)|:| [-–](?= )) ?)+/u;
const NUMBERED = /^\(?\d/;
const COPIES = /^([1-9]\d*) ?(?:x |× ?|x(?=\p{Lu}))|^x([1-9]\d*) /u;
const BRACKETS = / ?[([]([^()[\]]*)[)\]]/g;
const SIZE = /(?: [x×] ?(\d{1,3})\b|\((\d{1,3}) (?:models?|men)\)|\([x×] ?(\d{1,3})\)| (\d{1,3})[x×]$)/i;
const EACH = /(?<=\d|pts|points)\.? (?:each|ea\.?|apiece)(?=[)\]]?$)/i;
/** "Apothecarion Detachment: 3x Apothecary", or the same in brackets. */
const WRAPPED = /^([^:(]+?)(?:: | - | \()(\d{1,2} ?[x×] [^,()]+)\)?$/;

const NUMBER = String.raw`(?<!\d)(\d{1,3}(?:[,.]\d{3})+|\d{1,2} \d00(?!\d)|\d{1,6})(?:[.,]0)?`;
const COST = String.raw`${NUMBER} ?(?:point\(s\)|(?:points?|pts?)\b\.?)`;
export const POINTS = new RegExp(COST, 'i');
/** The "/1000" of "325/1000". */
const OF_LIMIT = /(?<=\d{2}|pts|points) ?(?:\/|(?:out )?of) ?\d[\d,]{2,5}(?<=0)(?!\d)/i;
const POINTS_FORMS = [
  new RegExp(String.raw` ?[([]\+?${COST}[)\]]`, 'i'),
  new RegExp(String.raw`(?:[ ,:=@|–—-]{1,3}|^)\+?${COST}`, 'i'),
  new RegExp(String.raw`(?: [-–—=] |: | ?@ ?|(?<! \d),|, |;)${NUMBER}$`),
  // A smaller number in round brackets is more likely the size of the squad.
  new RegExp(String.raw` ?(?:\[|\((?=[\d,]{3}|[3-9]\d))${NUMBER}[)\]]$`),
];

export function readLine(typed: string): Line {
  // A spreadsheet's row arrives with a tab before its points.
  const whole = shortLine(typed.slice(0, 400).replace(/(?<=\S)\t(?=\d+\s*$)/, ' - ')).replace(OF_LIMIT, '');
  const text = whole.replace(BULLET, '');
  const bulleted = text !== whole;
  const marks: Mark[] = [];
  const { rest, points } = takePoints(withoutMarks(text.replace(EACH, ''), marks));
  const slot = SLOT_PREFIX.exec(rest);
  marks.push(...marksIn(slot?.[1] ?? ''));
  const bare = withoutOptions(unwrapped(rest.slice(slot?.[0].length)), marks);
  const unmarked = withoutMarks(bare.replace(/ (?:- )?IC$/, ' (IC)'), marks);
  const copies = COPIES.exec(unmarked.trim().replace(/^(\d+ ?)X /, '$1x '));
  const name = unmarked
    .trim()
    .slice(copies?.[0].length)
    .replace(/^\*\*(.+)\*\*$/, '$1')
    .replace(/^[-–—:] | ?[,:–—-]$/g, '');
  const size = SIZE.exec(name)?.slice(1).find(Boolean);
  const models = size === undefined ? null : Number(size);
  const count = Number(copies?.[1] ?? copies?.[2] ?? 1);
  const timesPaid = EACH.test(text) ? (copies ? count : (models ?? 1)) : 1;
  return {
    text,
    name,
    // Numbers are often aligned on the right, so their indent says nothing.
    depth: bulleted && NUMBERED.test(whole) ? 1 : 2 * indentOf(typed) + Number(bulleted),
    bulleted,
    copies: count,
    models,
    points: points && points * timesPaid,
    marks,
  };
}

export function roleOf({ name, marks }: Line): ListedUnit['role'] {
  if (marks.includes('character')) return 'character';
  // "Breachers with Apothecary" is a squad.
  const [subject = ''] = name.split(/ (?:with|w\/|and|inc\w*\.?|[+&(])/i, 1);
  return ATTACHMENT.test(subject) && !/\bsquad\b/i.test(subject) ? 'attachment' : 'unit';
}

/** One copy's part of a price, in whole points that add up to it. */
export function shareOf(points: number | null, copies: number, copy: number): number | null {
  return points && Math.floor(points / copies) + Number(copy < points % copies);
}

/** Takes "(IC)" and its like out of the text, and adds them to `marks`. */
function withoutMarks(text: string, marks: Mark[]): string {
  return text.replace(BRACKETS, (brackets: string, inside: string): string => {
    const found = marksIn(inside);
    marks.push(...found);
    return found.length > 0 ? '' : brackets;
  });
}

/** A Talon or a detachment of attachments is no unit itself. The models that it counts are. */
function unwrapped(text: string): string {
  const [, wrapper = '', members = ''] = WRAPPED.exec(text) ?? [];
  return (TALON.test(wrapper) || ASSIGNED_DETACHMENT.test(wrapper)) && !WARGEAR.test(members) ? members : text;
}

/** "Archmagos: servo-arm, warlord" is a name and its options, of which only a mark matters. "Centurion: Librarian" is a name. */
function withoutOptions(text: string, marks: Mark[]): string {
  const [, name, options = ''] = /^([^:([]+(?:[([][^:]*[)\]])?) ?: (.+)$/.exec(text) ?? [];
  const found = options.split(/, ?/).flatMap(marksIn);
  if (!name || !(found.length > 0 || options.includes(',') || WARGEAR.test(options)) || TRANSPORT_NAME.test(options))
    return text;
  marks.push(...found);
  return name;
}

/** Two spaces or a tab to a level. One stray space is no indent. */
function indentOf(typed: string): number {
  return Math.floor(typed.slice(0, 40).replaceAll('\t', '  ').search(/\S|$/) / 2);
}

export function pointsIn(text: string): number | null {
  const digits = POINTS.exec(text)?.[1];
  return digits === undefined ? null : wholeNumber(digits);
}

function takePoints(text: string): { rest: string; points: number | null } {
  const form = POINTS_FORMS.find((pattern) => pattern.test(text));
  const digits = form?.exec(text)?.[1];
  if (form === undefined || digits === undefined) return { rest: text, points: null };
  return { rest: text.replace(form, '').trim(), points: wholeNumber(digits) };
}

function wholeNumber(digits: string): number {
  return Number(digits.replace(/\D/g, ''));
}

/** The marks in "IC, Warlord", or none if anything else stands among them. */
export function marksIn(words: string): Mark[] {
  const marks = words.split(/[,/&+]| and /).map((word) => MARKS.find((mark) => MARK_WORDS[mark].test(word.trim())));
  return marks.every((mark) => mark !== undefined) ? marks : [];
}

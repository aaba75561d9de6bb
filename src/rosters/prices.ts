import { type Line, readLine } from './line.ts';

/** No unit costs less, and below it a bare number is more likely a squad's size. */
export const LEAST_PRICE = 25;
/** No squad is larger. */
const LARGEST_SQUAD = 50;

/** Marks such as "(IC)" may follow it. */
const BEHIND =
  /^(?<name>.*?(?:[\p{L})\]*]|[x×] ?\d{1,2}))(?<! [x×])(?:[ .…_]+|(?<=[)\]]))(?<points>\d{2,4}|\d,\d{3})[p.]?(?<marks>(?: \([\p{L} ,.]+\))*)$/iu;
const IN_FRONT = /^(?<points>\d{2,4}) +(?!p(?:oin)?ts?\b|[x×] )(?<name>\p{L}.*)$/iu;
/** The place for "pts" in "2x Rhino 35 each". */
const BARE_EACH = /(?<=[ ([@]\d{2,4})(?= (?:each|ea\.?|apiece)[)\]]?$)/i;
/** After a size or a mark, a number is no part of the name. */
const NAME_HAS_ENDED = /(?:[)\]]|[x×] ?\d+| IC)$|^\s*\d+ ?[x×] /i;

interface BareNumber {
  readonly name: string;
  readonly points: number;
  readonly marks: string;
}

function bareNumber(text: string, form: RegExp): BareNumber | null {
  const { name, points, marks = '' } = (text.length <= 200 && form.exec(text)?.groups) || {};
  return name === undefined ? null : { name, points: Number(points?.replace(',', '')), marks };
}

function pricedAt(text: string, { name, points, marks }: BareNumber): Line {
  const line = readLine(`${name}${marks} ${points} pts`);
  return { ...line, text: readLine(text).text };
}

/**
 * Reads lines whose prices may lack the word "pts". Such a number is a price if other lines have one, if the name has
 * plainly ended, or if it can be nothing else. One that stays in doubt is left in the name, and the line is quoted.
 */
export function readWithBarePrices(texts: readonly string[]): Line[] {
  const lines = texts.map((text) => ({ text, line: readLine(text.replace(BARE_EACH, ' pts')) }));
  const numbersAt = (form: RegExp): (BareNumber | null)[] =>
    lines.map(({ text, line }) => (line.points === null ? bareNumber(text, form) : null));
  const inFront = numbersAt(IN_FRONT);
  const leading = inFront.filter((number) => number !== null);
  const isColumn = leading.length > 1 && leading.every(({ points }) => points >= LEAST_PRICE);
  const numbers = isColumn ? inFront : numbersAt(BEHIND);

  // "Squad 30" beside "Squad 31" is numbering.
  const typed = new Set(numbers.map((number) => `${number?.name.trim()} ${number?.points}`));
  const prices = numbers.map((number) => {
    if (number === null || number.points < LEAST_PRICE) return null;
    return [-1, 1].some((step) => typed.has(`${number.name.trim()} ${number.points + step}`)) ? null : number;
  });
  const hasPrices = lines.filter(({ line }, index) => line.points !== null || prices[index]).length > 1;
  return lines.map(({ text, line }, index): Line => {
    const price = prices[index];
    if (!price) return hasPrices && /^\d+$/.test(text) ? readLine(`${text} pts`) : line;
    const isOnlyAPrice = price.points > LARGEST_SQUAD && price.points % 5 === 0;
    const isPrice = hasPrices || isOnlyAPrice || NAME_HAS_ENDED.test(price.name);
    return isPrice ? pricedAt(text, price) : { ...line, doubtful: true };
  });
}

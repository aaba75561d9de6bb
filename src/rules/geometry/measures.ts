import { ok, type Result, refuse } from '../result.ts';

// Reads the numbers and points that players type, however their phones spell them.

/** Folds what phone keyboards produce into ASCII. The space keeps `7½` from becoming `71/2`. */
export function foldToAscii(typed: string): string {
  return typed
    .replace(/[¼-¾⅐-⅞]/g, ' $&')
    .normalize('NFKC')
    .replace(/\p{Cf}/gu, '')
    .replace(/⁄/g, '/')
    .replace(/[−–—]/g, '-')
    .toLowerCase()
    .trim();
}

/** `7`, `7.5`, `7,5` or `7 1/2`, to a millionth. */
export function readNumber(text: string): number | null {
  const [, sign, digits = ''] = /^([-+]?)\s*(.*)$/.exec(text) ?? [];
  const [, whole = 0, above, below] = /^(?:(\d+)[\s-]+)?(\d+)\/(\d+)$/.exec(digits) ?? [];
  const decimal = /^(?:\d+[.,]?\d*|[.,]\d+)$/.test(digits) ? Number(digits.replace(',', '.')) : null;
  const size = Number(above) < Number(below) ? Number(whole) + Number(above) / Number(below) : decimal;
  if (size === null) return null;
  return Number(size.toFixed(6)) * (sign === '-' && size > 0 ? -1 : 1);
}

export type TypedPointRefusal = Readonly<{ reason: 'notAPoint' | 'negativePoint'; typed: string }>;

/** `12,30` or `12 30`. A comma is a decimal mark only if something else parts the two numbers, as in `12,5 30`. */
export function parsePoint(typed: string): Result<Readonly<{ x: number; y: number }>, TypedPointRefusal> {
  const text = foldToAscii(typed)
    .replace(/^[([]|[)\]]$|^x\s*[=:]?|y\s*[=:]?|["“”]|['‘’′]{2}|in(?:ch|ches)?/g, ' ')
    .replace(/(\d)\s+(?=\d+\/\d)/g, '$1-')
    .trim();
  const parted = text.split(/\s*[;x×]\s*|\s*,\s+|\s+,?/);
  const numbers = (parted.length > 1 ? parted : text.split(',')).map(readNumber);
  const [x, y] = numbers;
  if (numbers.length !== 2 || typeof x !== 'number' || typeof y !== 'number') {
    return refuse({ reason: 'notAPoint', typed });
  }
  return x < 0 || y < 0 ? refuse({ reason: 'negativePoint', typed }) : ok({ x, y });
}

import { foldToAscii, readNumber, type TypedPointRefusal } from '../geometry/measures.ts';
import { ok, type Result, refuse } from '../result.ts';
import { BUDGET } from './bodies.ts';
import type { VesselProfile } from './field.ts';

const INCH = /\s*(?:["“”]|['‘’′]{2}|in(?:ch|ches|s)?\.?)$/;
const FOOT = /\s*(?:['‘’′]|ft\.?|foot|feet)$/;
const UNITS = { inches: INCH, degrees: /\s*(?:°|o|deg|degrees?)$/, count: /$/ } as const;

/** Every number that a player can give, by the name of its option. */
export const QUANTITIES = {
  base: { unit: 'count', min: 1, max: 999 },
  category: { unit: 'count', min: 1, max: 99 },
  total: { unit: 'count', min: 1, max: BUDGET },
  seed: { unit: 'count', min: 0, max: 2 ** 32 - 1 },
  armour: { unit: 'count', min: 0, max: 99 },
  firepower: { unit: 'count', min: 0, max: 16 },
  defence: { unit: 'count', min: 0, max: 16 },
  hits: { unit: 'count', min: 0, max: 999 },
  distance: { unit: 'inches', min: 0, max: 9999 },
  speed: { unit: 'inches', min: 0, max: 9999 },
  diameter: { unit: 'inches', min: 0.1, max: 99 },
  width: { unit: 'inches', min: 12, max: 144 },
  height: { unit: 'inches', min: 12, max: 144 },
  heading: { unit: 'degrees', min: 0, max: 360 },
  angle: { unit: 'degrees', min: 0, max: 360 },
} as const;
export type Quantity = keyof typeof QUANTITIES;

export type MeasureRefusal =
  | { readonly reason: 'notANumber' | 'negative' | 'outOfRange'; readonly quantity: Quantity; readonly typed: string }
  | TypedPointRefusal
  | { readonly reason: 'notAProfile'; readonly typed: string };

export function parseQuantity(quantity: Quantity, typed: string): Result<number, MeasureRefusal> {
  const { unit, min, max } = QUANTITIES[quantity];
  const text = foldToAscii(typed);
  // Tables are sold in feet. Anywhere else a lone ' is more likely a slip for ".
  const inFeet = (quantity === 'width' || quantity === 'height') && FOOT.test(text) && !INCH.test(text);
  const number = readNumber(text.replace(inFeet ? FOOT : UNITS[unit], ''));
  if (number !== null && number < 0) return refuse({ reason: 'negative', quantity, typed });
  if (number === null || (unit === 'count' && !Number.isInteger(number))) {
    return refuse({ reason: 'notANumber', quantity, typed });
  }
  const value = inFeet ? number * 12 : number;
  return value < min || value > max ? refuse({ reason: 'outOfRange', quantity, typed }) : ok(value);
}

/** `3 4 2` for Armour, Firepower and Defence, or lettered in any order, as in `F4 A3 D2`. */
export function parseProfile(typed: string): Result<VesselProfile, MeasureRefusal> {
  const words = foldToAscii(typed)
    .replace(/([afd])[a-z]*[\s:=]*/g, ' $1')
    .split(/[\s,;/]+/)
    .filter(Boolean);
  if (words.length !== 3) return refuse({ reason: 'notAProfile', typed });
  const lettered = words.some((word) => /^[afd]/.test(word));
  const profile = { armour: 0, firepower: 0, defence: 0 };
  for (const [index, quantity] of (['armour', 'firepower', 'defence'] as const).entries()) {
    const word = lettered ? words.find((each) => each[0] === quantity[0])?.slice(1) : words[index];
    if (!word) return refuse({ reason: 'notAProfile', typed });
    const number = parseQuantity(quantity, word);
    if (!number.ok) return number;
    profile[quantity] = number.value;
  }
  return ok(profile);
}

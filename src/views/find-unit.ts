import type { Refusal } from '../rules/campaign/refusal.ts';
import { nameKey } from '../rules/names.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { inPlay } from '../rules/skirmish/blip.ts';
import type { OwnUnit, SideView } from './side.ts';

export interface Placed {
  readonly unit: OwnUnit;
  /** Null before the lock. */
  readonly blip: number | null;
}

export function unitsInPlay({ draft, key }: SideView): Placed[] {
  if (!key) return draft.flat().map((unit) => ({ unit, blip: null }));
  return key.blips.filter(inPlay).flatMap(({ number, units }) => units.map((unit) => ({ unit, blip: number })));
}

/** As the key prints them after a name. */
const MARKS = /\((?:ic|retinue|warlord)(?:, ?warlord)?\)/gi;

function bare(name: string): string {
  return nameKey(name).replace(/[()]/g, '');
}

/** The closest kind of match wins: the whole name, a blip's number, then part of a name. */
export function findUnit(
  all: readonly Placed[],
  typed: string,
  likely: (placed: Placed) => boolean,
): Result<Placed, Refusal> {
  // A phone can send a suggestion's words in place of its value.
  const wanted = bare(typed.replace(/ · blip \d+$/, '').replace(MARKS, ''));
  const inBlip = all.filter((placed) => String(placed.blip) === wanted.replace(/^(blip ?|#)/, '') && likely(placed));
  const partly = all.filter(({ unit }) => wanted !== '' && bare(unit.label).includes(wanted));
  const kinds = [
    all.filter(({ unit }) => nameKey(unit.label) === nameKey(typed)),
    all.filter(({ unit }) => bare(unit.label) === wanted),
    // Any unit of a blip stands for it, but a character must be the only one there.
    inBlip.some(({ unit }) => !unit.roams) ? inBlip.slice(0, 1) : inBlip,
    partly.filter(likely),
    partly,
  ];
  const [match, ...others] = kinds.find((matches) => matches.length > 0) ?? [];
  if (!match) return refuse({ reason: 'noSuchUnit', typed });
  if (others.length === 0) return ok(match);
  return refuse({ reason: 'ambiguousUnit', typed, matches: [match, ...others].map(({ unit }) => unit.label) });
}

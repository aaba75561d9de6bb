import { type CardDoubt, isNone, type Kind, numberIn } from '../rules/units/card.ts';
import type { Saves, Scope } from './grants.ts';

const NO_SAVE = 7;

interface Protected {
  readonly stats: Kind['stats'];
  readonly doubts: readonly CardDoubt[];
}

function bestOf(all: readonly Saves[], scope: Scope): number {
  const grants = all.flatMap(({ invulnerable }) => invulnerable).filter((grant) => grant.scope === scope);
  return grants.reduce((best, { roll }) => Math.min(best, roll ?? NO_SAVE), NO_SAVE);
}

/** Saves do not stack, so the best counts. Wargear that adds 1 adds it to the best of the others. */
function invulnerableFrom(all: readonly Saves[], printed: number, scope: Scope): number {
  const best = (some: readonly Saves[]): number => Math.min(printed, bestOf(some, 'always'), bestOf(some, scope));
  const improver = all.find(({ improvesTo }) => improvesTo !== null);
  const others = best(all.filter(({ improvesTo }) => improvesTo === null));
  const improved = improver?.improvesTo && others < NO_SAVE ? Math.max(improver.improvesTo, others - 1) : NO_SAVE;
  return Math.min(best(all), improved);
}

/** A model's characteristics with the saves that its wargear and rules grant, and those that the card must ask about. */
export function withSaves(profile: Kind['stats'], all: readonly Saves[]): Protected {
  const stats = { ...profile };
  const armour = all.reduce((best, each) => Math.min(best, each.armour ?? NO_SAVE), NO_SAVE);
  if (armour < (isNone(profile.Sv) ? NO_SAVE : (numberIn(profile.Sv) ?? 0))) stats.Sv = `${armour}+`;

  const printed = numberIn(profile.Inv) ?? NO_SAVE;
  const always = invulnerableFrom(all, printed, 'always');
  const shooting = invulnerableFrom(all, printed, 'shoot');
  const melee = invulnerableFrom(all, printed, 'fight');
  const least = Math.max(shooting, melee);
  if (least < NO_SAVE) stats.Inv = `${least}+`;
  if (shooting < least) stats.InvShooting = `${shooting}+`;
  if (melee < least) stats.InvMelee = `${melee}+`;

  const doubts = all.flatMap(({ name, invulnerable }) =>
    invulnerable
      .filter(({ scope, roll }) => scope === 'unit' || (scope === 'sometimes' && (roll ?? 0) !== always))
      .filter(({ scope, roll }) => scope === 'unit' || (roll ?? 0) < always || invulnerable.length > 1)
      .slice(0, 1)
      .map(({ roll, scope }): CardDoubt => ({ about: 'save', name, roll, forUnit: scope === 'unit' })),
  );
  const mitigations = all.flatMap(({ name, feelNoPain }): CardDoubt[] =>
    feelNoPain ? [{ about: 'feelNoPain', name, roll: feelNoPain.roll, forUnit: feelNoPain.scope === 'unit' }] : [],
  );
  return { stats, doubts: [...doubts, ...mitigations] };
}

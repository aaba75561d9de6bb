import { nameKey } from '../rules/names.ts';
import type { Profiles } from './profiles.ts';

/** Anything picked in a list builder: a unit, a model, wargear, or a choice for the whole army. */
export interface Selection {
  readonly name: string;
  readonly customName: string;
  /** As the catalogue's author typed it, which is often not what it is on the table. */
  readonly type: 'unit' | 'model' | 'upgrade';
  readonly number: number;
  /** For all `number` of it, without its children. */
  readonly points: number;
  readonly traits: readonly Trait[];
  readonly profiles: Profiles;
  /** Those that its detachment gives to its units. Only a top-level selection has them. */
  readonly armyRules?: readonly string[];
  readonly children: readonly Selection[];
}

/** What a selection's profiles, categories and rules say about it. */
export type Trait =
  /** Has a model's profile, as opposed to a weapon's. */
  | 'body'
  | 'vehicle'
  | 'dreadnought'
  /** The Character sub-type, which sergeants have too. */
  | 'character'
  | 'independent'
  /** Could lead a detachment, and so is probably independent even where the catalogue forgets to say so. */
  | 'commander'
  | 'consul'
  | 'warlord'
  | 'retinue'
  | 'transport'
  /** Its children are units. */
  | 'tercio'
  /** Its models are units. */
  | 'talon'
  /** Its models must each be put in another unit. */
  | 'assigned';

export function has(selection: Selection, trait: Trait): boolean {
  return selection.traits.includes(trait);
}

/** A selection and all that is under it. */
export function subtree(selection: Selection, found: Selection[] = []): Selection[] {
  found.push(selection);
  for (const child of selection.children) subtree(child, found);
  return found;
}

export function isModel(selection: Selection): boolean {
  return selection.type === 'model' || has(selection, 'body');
}

/** False for wargear, an Allegiance or a Rite of War. */
export function holdsModels(selection: Selection): boolean {
  return selection.type === 'unit' || isModel(selection) || selection.children.some(holdsModels);
}

/** The traits for which the test holds. */
export function traitsWhere(tests: { readonly [T in Trait]?: boolean }): Trait[] {
  return (Object.keys(tests) as Trait[]).filter((trait) => tests[trait]);
}

export function wordsOf({ name }: { readonly name: string }): string[] {
  return nameKey(name).match(/\p{L}+/gu) ?? [];
}

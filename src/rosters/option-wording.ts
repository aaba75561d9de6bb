import { nameKey } from '../rules/names.ts';

/** What the wording of an option, such as "One Rating may exchange their rifle for:", says of what is picked under it. */
export interface Wording {
  readonly takers: 'all' | 'some' | null;
  /** The words that say who may take it. They may name the unit's leader. */
  readonly subject: readonly string[];
  /** What is given up for it, each as `singular` gives it. */
  readonly replaces: readonly string[];
  /** Only one of those is given up, and the wording does not say which. */
  readonly either: boolean;
}

const FOR_ALL = /\b(?:(?:all|every) models?|(?:entire|whole) (?:unit|squad))\b|\(all\)/;
const FOR_SOME = /\b(?:one|any|up to \w+)\b.{0,60}\bmay\b|\bfor every\b|\b1 in \d/;
const EXCHANGE = /\b(?:exchange|replace|swap)s? (.{1,80}?) (?:for|with)\b/;
const OWNING = /^(?:(?:both|either|all|of|their|its|his|her|the|an?) )+/;
const MORE_THAN_ONE = /\b(?:and|or|all|each|except|other)\b/;

/** The same for "Bolt Pistols" and "bolt pistol". */
export function singular(name: string): string {
  return nameKey(name)
    .replace(/[^\p{L}\d]/gu, '')
    .replace(/s$/, '');
}

function takersIn(words: string): Wording['takers'] {
  if (FOR_SOME.test(words)) return 'some';
  return FOR_ALL.test(words) ? 'all' : null;
}

function subjectOf(heading: string): string[] {
  const [subject = ''] = heading.split(/\bmay\b/);
  return MORE_THAN_ONE.test(subject) ? [] : (subject.match(/\p{L}+/gu) ?? []);
}

/** `headings` are all that stand over the thing called `name`, the nearest first. */
export function readWording(name: string, headings: readonly string[]): Wording {
  // New Recruit joins a heading to those over it with two colons.
  const over = headings.flatMap((heading) => (heading ? nameKey(heading).split('::').reverse() : []));
  const all = [name.toLowerCase(), ...over];
  const given = all.map((words) => EXCHANGE.exec(words)?.[1]).find(Boolean);
  return {
    takers: all.map(takersIn).find(Boolean) ?? null,
    subject: over.flatMap(subjectOf),
    replaces: given?.split(/,? (?:and\/or|and|or|&) |, |\//).map((each) => singular(each.replace(OWNING, ''))) ?? [],
    either: /\bor\b|\//.test(given ?? ''),
  };
}

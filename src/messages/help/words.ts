// Turns what is typed, and what the pages say, into words that can be compared.

import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { nameKey } from '../../rules/names.ts';

/** They make a question of a subject, and say nothing about which page is wanted. */
const FILLER = new Set(
  `a about am an and any are at be by can could did do does explain for from get happen happens has have how i if im in is
  it its made make me mean means my of on or our please should tell that the there this to use want was we what whats when where
  which who why will with work works would you your`.split(/\s+/),
);

/** British spellings and their American forms. Both the pages and the query are changed, so either finds the other. */
const SPELLINGS: readonly (readonly [RegExp, string])[] = [
  [/oeuvre?/, 'euver'],
  [/(?<=\w{3})our/, 'or'],
  [/(?<=\w{3})is(?=e|ing|ation)/, 'iz'],
  [/(?<=fen)c(?=e)/, 's'],
  [/(?<=\w{2}t)re(?=s?$)/, 'er'],
];

/** A shorter word is too like too many others to be corrected by more than one letter. */
const LONG_WORD = 6;

export function wordsIn(text: string): string[] {
  const words =
    nameKey(text.replaceAll('\n', ' '))
      .replaceAll("'", '')
      .match(/[\p{L}\p{N}]+/gu) ?? [];
  return words.map((word) => SPELLINGS.reduce((spelt, [british, american]) => spelt.replace(british, american), word));
}

/** Leaves out the filler, unless there is nothing else. */
export function keyWords(words: readonly string[]): readonly string[] {
  const kept = words.filter((word) => !FILLER.has(word));
  return kept.length > 0 ? kept : words;
}

/** The same for "charge", "Charging" and "how do I charge?". */
export function subjectOf(words: readonly string[]): string {
  return keyWords(words).map(stemmer).join('');
}

const lettersOf = (word: string): string => [...word].sort().join('');

/** Gives a function that mends a slip, and leaves alone a known word or the start of one. Words in `names` are preferred. */
export function spellerFor(names: readonly string[], others: readonly string[]): (word: string) => string {
  const preferred = new Set(names);
  const known = [...new Set([...names, ...others, ...FILLER])];
  const stems = new Set(known.map(stemmer));
  const dictionary = new MiniSearch({ fields: ['id'] });
  dictionary.addAll(known.map((id) => ({ id })));
  const near = (word: string, fuzzy: number): string[] =>
    dictionary.search(word, { fuzzy, boostDocument: (id) => (preferred.has(id) ? 2 : 1) }).map(({ id }) => id);

  return (word) => {
    if (stems.has(stemmer(word)) || known.some((each) => each.startsWith(word))) return word;
    // Two letters that have changed places count as two edits, though they are the commonest slip.
    const swapped = near(word, 2).find((each) => lettersOf(each) === lettersOf(word));
    return swapped ?? near(word, word.length < LONG_WORD ? 1 : 2)[0] ?? word;
  };
}

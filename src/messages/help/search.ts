import MiniSearch from 'minisearch';
import { stemmer } from 'stemmer';
import { nameKey } from '../../rules/names.ts';
import { type GameName, gameOf, type Topic } from './topic.ts';
import { keyWords, spellerFor, subjectOf, wordsIn } from './words.ts';

/** Gives the topics that fit, best first, or all of them if nothing is typed. `here` is the game in the channel. */
export type Search = (typed: string, here?: GameName | null) => Topic[];

/** Longer than any question, and it keeps a pasted page from taking long. */
const MOST_WORDS = 12;
const FIELD_WEIGHTS = { title: 3, aliases: 4, text: 1 };
const OTHER_GAME_WEIGHT = 0.5;
/** A guide explains more than the list of a command's options does. */
const COMMAND_WEIGHT = 0.7;

const isCommand = ({ name }: Topic): boolean => name.startsWith('/');
const namesOf = ({ name, title, aliases = [] }: Topic): string[] => [name, title, ...aliases];
const isOfOtherGame = (topic: Topic, here: GameName | null): boolean =>
  here !== null && ![here, 'both'].includes(gameOf(topic));

/** A name is also found with its spaces left out. */
function termsOfName(name: string): string {
  const words = wordsIn(name);
  return [...new Set([...words, words.join('')])].join(' ');
}

function indexOf(topics: readonly Topic[]): MiniSearch {
  const index = new MiniSearch({
    fields: Object.keys(FIELD_WEIGHTS),
    processTerm: (word) => [...new Set([word, stemmer(word)])],
  });
  index.addAll(
    topics.map(({ name, title, aliases = [], text }, id) => ({
      id,
      title: [name, title].map(termsOfName).join(' '),
      aliases: aliases.map(termsOfName).join(' '),
      text: keyWords(wordsIn(text)).join(' '),
    })),
  );
  return index;
}

/** Every word of a topic is indexed, so a new one needs only to be listed. Those named by the query come first. */
export function searchIn(topics: readonly Topic[]): Search {
  const index = indexOf(topics);
  const spell = spellerFor(
    topics.flatMap(namesOf).flatMap((name) => termsOfName(name).split(' ')),
    topics.flatMap(({ text }) => wordsIn(text)),
  );
  const entries = topics.map((topic) => ({ topic, subjects: namesOf(topic).map((name) => subjectOf(wordsIn(name))) }));

  function named(typed: string, words: readonly string[], here: GameName | null): Topic[] {
    const subject = subjectOf(words);
    const fitting = entries.filter(({ subjects }) => subjects.includes(subject)).map(({ topic }) => topic);
    const isCalled = (name: string): boolean => wordsIn(name).join('') === words.join('');
    const merits: readonly ((topic: Topic) => boolean)[] = [
      (topic) => isCommand(topic) && topic.name === nameKey(typed),
      (topic) => !isOfOtherGame(topic, here),
      (topic) => !isCommand(topic),
      (topic) => isCalled(topic.name) || isCalled(topic.title),
      (topic) => namesOf(topic).some(isCalled),
    ];
    return fitting.sort((a, b) => merits.reduce((order, has) => order || Number(has(b)) - Number(has(a)), 0));
  }

  function mentioning(words: readonly string[], here: GameName | null): Topic[] {
    const weights = topics.map(
      (topic) => (isOfOtherGame(topic, here) ? OTHER_GAME_WEIGHT : 1) * (isCommand(topic) ? COMMAND_WEIGHT : 1),
    );
    const wanted = [...new Set(keyWords(words))];
    const results = index.search(wanted.join(' '), {
      processTerm: stemmer,
      prefix: (term, at, terms) => term.length > 1 || at === terms.length - 1,
      // A page that shares one word with a long query is no answer to it.
      filter: ({ queryTerms }) => 2 * queryTerms.length >= wanted.length,
      boost: FIELD_WEIGHTS,
      boostDocument: (id) => weights[id] ?? 1,
    });
    return results.flatMap(({ id }) => topics[id] ?? []);
  }

  return (typed, here = null) => {
    const words = wordsIn(typed).slice(0, MOST_WORDS).map(spell);
    if (words.length > 0) return [...new Set([...named(typed, words, here), ...mentioning(words, here)])];
    return topics.toSorted((a, b) => Number(isOfOtherGame(a, here)) - Number(isOfOtherGame(b, here)));
  };
}

/** The page that gives the other game's meaning of the word by which the first of `found` was found. */
export function otherMeaning(typed: string, [first, ...rest]: readonly Topic[]): Topic | undefined {
  if (!first || isCommand(first)) return undefined;
  const subject = subjectOf(wordsIn(typed));
  const isNamed = (topic: Topic): boolean => namesOf(topic).some((name) => subjectOf(wordsIn(name)) === subject);
  return rest.find((topic) => ![gameOf(first), 'both'].includes(gameOf(topic)) && !isCommand(topic) && isNamed(topic));
}

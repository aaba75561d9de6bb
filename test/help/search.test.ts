import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { otherMeaning, searchIn } from '../../src/messages/help/search.ts';
import { TOPICS } from '../../src/messages/help/topics.ts';
import { commandTopics } from '../../src/messages/help/usage.ts';
import { QUERIES } from './queries.ts';

const find = searchIn([...TOPICS, ...commandTopics(COMMANDS.map(({ definition }) => definition))]);

test('either spelling, a slip and a plain question open the page that answers them', () => {
  const answers = Object.entries(QUERIES).map(([typed, wanted]) => ({ typed, wanted, got: find(typed)[0]?.name }));
  expect(answers.filter(({ wanted, got }) => !wanted.includes(got))).toEqual([]);
  expect(find('solo')[0].text).toMatch(/solo|computer/i);
});

test.each([
  ['fleet', 'fleet', 'your fleet'],
  ['undo', 'undo', 'undoing a change'],
  ['how do i play', 'steps', 'heavenly bodies'],
  ['dice', 'dice', 'shooting'],
])('"%s" means what it does in the channel’s game, and offers the other meaning', (typed, boarding, gravity) => {
  const meanings = (here) => [find(typed, here)[0].name, otherMeaning(typed, find(typed, here))?.name];
  expect(meanings('boarding')).toEqual([boarding, gravity]);
  expect(meanings('gravity')).toEqual([gravity, boarding]);
});

test('a new topic is found by its title or its text, even with a slip', () => {
  const added = { name: 'gellar', title: 'The Gellar shield', text: 'It keeps the nightmares outside.' };
  const search = searchIn([...TOPICS, added]);
  for (const typed of ['gelar', 'what is the gellar shield?', 'nightmare']) expect(search(typed)[0]).toBe(added);
});

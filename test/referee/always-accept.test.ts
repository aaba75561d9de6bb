import { expect, test } from 'vitest';
import { move, openDeck } from '../support/counters.ts';
import { happened, join, LEAVE, roll, UNDO } from './acts.ts';

const TOO_FAR = move(1, [20, 9]);

test('a side that accepts everything lets dice be undone, and one that accepts play does not', async () => {
  const { ann, bob } = await openDeck([[4, 9]], [[20, 20]]);
  await bob.does({ type: 'alwaysAccept', scope: 'play' });
  expect(happened(await ann.does(roll()))).toContain('damageRolled');
  expect(happened(await ann.does(UNDO))).toEqual(['consentAsked']);
  await bob.does({ type: 'alwaysAccept', scope: 'everything' });
  expect(happened(await ann.does(UNDO))).toEqual(['undone', 'consentGiven']);
});

test('it speaks only for the side that gave it, and ends with the seat', async () => {
  const { ann, bob, cat } = await openDeck([[4, 9]], [[20, 20]]);
  await ann.does({ type: 'alwaysAccept', scope: 'everything' });
  expect(happened(await ann.does(TOO_FAR))).toEqual(['consentAsked']);
  await bob.does({ type: 'alwaysAccept', scope: 'play' });
  await bob.does(LEAVE);
  await cat.does(join());
  expect(happened(await ann.does(TOO_FAR))).toEqual(['consentAsked']);
});

test('an action that was accepted with Always accept can be undone, and Always accept stands', async () => {
  const { ann, bob, at } = await openDeck([[4, 9]], [[20, 20]]);
  const { id } = (await ann.does(TOO_FAR)).events[0].question;
  await bob.does({ type: 'answerQuestion', question: id, accept: true, always: true });
  await bob.answers(await ann.does(UNDO));
  expect(at('attacker', 1)).toEqual([4, 9]);
  expect(happened(await ann.does(TOO_FAR))).toContain('counterMoved');
});

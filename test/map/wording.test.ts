import { expect, test } from 'vitest';
import { refusalLine, refusalWords } from '../../src/messages/refusals.ts';
import { textOf } from '../../src/messages/wording.ts';

test('what a user typed stays text in a refusal, on the map and in Discord', () => {
  const cause = { reason: 'notADoor', typed: '**<@1>\\`' };
  expect(textOf(refusalLine(cause))).toMatch(/^“\*\*<@1>\\`” is not a door[^`]* 7,/);
  expect(refusalWords(cause)).toContain('“\\*\\*\\<\\@1\\>\\\\\\`” is not a door');
  expect(refusalWords(cause)).toContain('`7`');
});

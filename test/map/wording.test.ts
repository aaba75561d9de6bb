import { expect, test } from 'vitest';
import { pairWords } from '../../src/messages/counters/words.ts';
import { refusalLine, refusalWords } from '../../src/messages/refusals.ts';
import { textOf } from '../../src/messages/wording.ts';

test('what a user typed stays text in a refusal, on the map and in Discord', () => {
  const cause = { reason: 'notADoor', typed: '**<@1>\\`' };
  expect(textOf(refusalLine(cause))).toMatch(/^“\*\*<@1>\\`” is not a door[^`]* 7,/);
  expect(refusalWords(cause)).toContain('“\\*\\*\\<\\@1\\>\\\\\\`” is not a door');
  expect(refusalWords(cause)).toContain('`7`');
});

test('counters that see the same enemies are told of together', () => {
  const seen = { 2: [2, 5, 6], 3: [2], 6: [2] };
  const pairs = Object.entries(seen).flatMap(([attacker, defenders]) =>
    defenders.map((defender) => ({ attacker: Number(attacker), defender })),
  );
  expect(pairWords(pairs)).toBe(
    'Attacker 2 and Defender 2, 5, 6 see each other; Attacker 3, 6 and Defender 2 see each other',
  );
});

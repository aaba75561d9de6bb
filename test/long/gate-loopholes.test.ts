// The property in gate.test.ts proves something only if it can fail. Here the gate is given loopholes.
import { afterEach, expect, test, vi } from 'vitest';
import { findingsOf } from '../../src/rules/campaign/breaches.ts';
import { askToCorrectCard, counted } from '../../src/rules/campaign/corrections.ts';
import { meaningOf, takesFromEnemy } from '../../src/rules/campaign/meanings.ts';
import { ok } from '../../src/rules/result.ts';
import { tryEverything } from '../support/cheat.ts';

vi.mock('../../src/rules/campaign/breaches.ts', { spy: true });
vi.mock('../../src/rules/campaign/corrections.ts', { spy: true });
vi.mock('../../src/rules/campaign/meanings.ts', { spy: true });

afterEach(() => vi.resetAllMocks());

const whole = await vi.importActual('../../src/rules/campaign/breaches.ts');

test.each([
  [
    'entered dice count as clean',
    () =>
      findingsOf.mockImplementation((game, side, action, _, cards) => whole.findingsOf(game, side, action, [], cards)),
    /Something was taken.*"dice"/,
  ],
  [
    'ground is not taken',
    () =>
      takesFromEnemy.mockImplementation(
        (event) => meaningOf(event).takes !== 'ground' && meaningOf(event).takes !== 'never',
      ),
    /Something was taken/,
  ],
  [
    'a correction counts at once',
    () =>
      askToCorrectCard.mockImplementation((game, me, { unit }, { cards }) => ok(counted(game, me.side, unit, cards))),
    /A card changed/,
  ],
])('the property catches it if %s', async (_, plant, complaint) => {
  plant();
  const tryMany = async () => {
    for (const seed of Array(20).keys()) await tryEverything(seed, 2);
  };
  await expect(tryMany()).rejects.toThrow(complaint);
});

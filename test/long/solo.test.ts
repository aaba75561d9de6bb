import { expect, test } from 'vitest';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { FRIGATE, openSolo } from '../support/solo.ts';

test('a frigate campaign runs to an ending, and the computer breaks no rule in it', async () => {
  const { ann, view, setUp, endTurn, played, warnings, driver } = await openSolo({ start: FRIGATE, side: 'defender' });
  while (!view().finish) {
    const { mission } = view();
    const effect = mission.damage?.effect;
    if (mission.turn === 0) await setUp();
    else if (sideToPlay(mission) === 'defender') await endTurn();
    else {
      // It waits for a pick that the player has won.
      const [area] = view().vents.at(-1)?.choices ?? [];
      if (effect.result === 'wildfire') await ann.does({ type: 'scatterTemplates' });
      else if (effect.quadrant === null) await ann.does({ type: 'chooseQuadrant', quadrant: 'nw' });
      else await ann.does({ type: 'ventArea', area, turn: mission.turn });
      await driver.idle();
    }
  }
  expect(view().fought.map(({ scenario }) => scenario.type)).toEqual(['voidstrike', 'wrecking', 'salvation']);
  expect(view().finish.ending).not.toBeNull();
  expect(played().filter(({ type }) => type === 'consentAsked' || type === 'consentGiven')).toEqual([]);
  expect(warnings).toEqual([]);
});

test.each(['attacker', 'defender'])('the %s can call for All or Nothing, and play it out', async (side) => {
  const { ann, view, setUp, endTurn, warnings } = await openSolo({ start: FRIGATE, side });
  await ann.does({ type: 'proposeAllOrNothing' });
  await ann.does({ type: 'answerAllOrNothing', accept: true });
  await setUp();
  while (!view().finish) await endTurn();
  expect(['killingStroke', 'castIntoTheVoid']).toContain(view().finish.ending);
  expect(warnings).toEqual([]);
});

test('an undo reopens a mission that the computer has scored', async () => {
  const { ann, view, setUp, endTurn, driver } = await openSolo();
  await setUp();
  while (!view().finish) await endTurn();
  await ann.does({ type: 'undo' });
  await driver.idle();
  expect([view().finish, sideToPlay(view().mission)]).toEqual([null, 'attacker']);
});

import { expect, test } from 'vitest';
import { fixtureOf } from '../../bench/computer/fixtures.ts';
import { SelfPlay } from '../../bench/computer/self-play.ts';
import { choose } from '../../src/computer/choose.ts';

function played(kind, names, change = (fixture) => fixture) {
  const forces = { attacker: 'crew', defender: 'elites' };
  const play = new SelfPlay(change(fixtureOf({ seed: 3, kind, names, forces, counted: 'attacker' })));
  const score = play.play();
  return { play, score, actions: play.played.map(({ action }) => action.type) };
}

test('the veteran and the recruit fight out a mission, with no order refused or in violation', () => {
  const { play, actions } = played('drives', { attacker: 'veteran', defender: 'recruit' });
  expect(play.faults).toEqual([]);
  expect(actions).toEqual(expect.arrayContaining(['moveDoors', 'shootAt', 'charge', 'fight', 'wreck']));
  expect(play.game.mission.setup.reserves.attacker).toHaveLength(3);
  expect(play.game.mission.setup.reserves.defender).toHaveLength(2);
});

test('with nobody to stop it, the recruit runs for the boats in Salvation', () => {
  const { play, score } = played('salvation', { attacker: 'recruit', defender: 'idle' });
  expect(play.faults).toEqual([]);
  expect(score.winner).toBe('attacker');
  expect(score.lines.find(({ source }) => source === 'escaped').points).toBeGreaterThanOrEqual(5);
});

test('with no budget it still brings on its army, and takes the objective in All or Nothing', () => {
  const plain = (situation) => choose({ ...situation, budget: 0 });
  const { play, score } = played('allornothing', { attacker: 'idle', defender: 'veteran' }, (fixture) => ({
    ...fixture,
    players: { ...fixture.players, defender: { ...fixture.players.defender, choose: plain } },
  }));
  expect(play.faults).toEqual([]);
  expect(score.winner).toBe('defender');
});

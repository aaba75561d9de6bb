import { describe, expect, test } from 'vitest';
import { evolvePlay } from '../../src/rules/mission/evolve.ts';
import { withExplosions } from '../../src/rules/mission/explosions.ts';
import { score } from '../../src/rules/mission/score.ts';
import { battlefieldOf } from '../../src/rules/mission/standing.ts';
import { findEvent } from '../../src/rules/result.ts';
import { withStatus } from '../../src/rules/skirmish/amend.ts';
import { cardsIn } from '../../src/rules/skirmish/battle.ts';
import { apply, check, played } from '../../src/rules/skirmish/core.ts';
import { spot } from '../support/counters.ts';
import { loaded, OPEN, passed, skirmish, squad } from '../support/skirmish.ts';

const inTheOpen = (attackers, defenders, more = {}) => skirmish(attackers, defenders, { plan: OPEN, ...more });
const order = (type, more = {}) => ({ type, side: 'attacker', blip: 1, target: 1, ...more });
const react = (reaction) => order('react', { side: 'defender', reaction });
const broken = (state, given) => check(state, given).value.map(({ rule }) => rule);
const after = (state, given, faces = [], rest = 1) => played(state, apply(state, given, loaded(faces, rest)).value);
const placeOf = (state, side) => state.mission.ground.positions[side][1].spot;

function wrecking(goal, attackers, defenders, markers = [{ number: 1, tile: 'B2', x: 24, y: 24 }]) {
  const counted = { type: 'objectivesCounted', die: { face: 1 }, count: 3 };
  const first = [counted, ...(markers ? [{ type: 'objectivesPlaced', markers }] : [])];
  return inTheOpen(attackers, defenders, { scenario: { type: 'wrecking', goal }, first });
}

describe('one weapon’s blows', () => {
  const blade = (side) => order('attack', { side, weapon: 'f1.2', changes: {} });
  const locked = (I) => after(inTheOpen([[10, 10, squad({ I })]], [[15, 10]]), order('charge'), [6, 6]);

  test.each([
    ['5', [], ['strikesEarly']],
    ['4', ['strikesEarly'], ['strikesEarly']],
    ['3', ['strikesEarly'], []],
  ])('at Initiative %s against 4 wait for whoever is as quick', (initiative, attackers, defenders) => {
    expect(broken(locked(initiative), blade('attacker'))).toEqual(attackers);
    expect(broken(locked(initiative), blade('defender'))).toEqual(defenders);
  });

  test('are clean once the quicker side has struck', () => {
    expect(broken(after(locked('5'), blade('attacker')), blade('defender'))).toEqual([]);
  });
});

test('the Shooting phase stays over when its Morale checks leave a charge out of reach', () => {
  const state = inTheOpen(
    [
      [24, 30, squad({ rifle: 'Assault 1' })],
      [28, 30],
    ],
    [[24, 18]],
    { first: [{ type: 'edgeNamed', edge: 'north' }] },
  );
  // Two of five are slain. They then fail their check, and fall back 10".
  const bloodied = after(state, order('shoot'), [6, 6, 1, 1, 1, 6, 6, 1, 1]);
  const fled = after(bloodied, order('charge'), [6, 6, 5, 5]);
  expect(fled.deals.attacker.blips[0].status.charge).toBe(null);
  expect(broken(fled, order('shoot', { blip: 2 }))).toEqual(['phaseOver']);
});

describe('a Reaction by hand', () => {
  test('to Displace needs the firers’ word, moves out of their sight, and loses them their shots', () => {
    const state = skirmish([[20, 5]], [[4, 5]]);
    expect(broken(state, react('displace'))).toEqual(['notDeclared']);
    const gone = after(state, react('displace'));
    expect(broken(gone, order('shoot'))).toEqual(['outOfSight', 'alreadyShot']);
    expect(broken(gone, react('displace'))).toContain('reactionSpent');
  });

  test.each(['suppress', 'displace', 'brace'])('to %s rolls nothing on a second tap', (reaction) => {
    const made = after(skirmish([[20, 5]], [[4, 5]]), react(reaction));
    expect(apply(made, react(reaction), loaded()).refusal).toEqual({ reason: 'outdated' });
  });

  test('to Brace needs the chargers’ word, and falls back one die if it fails', () => {
    const state = inTheOpen([[24, 20]], [[24, 10]], { first: [{ type: 'edgeNamed', edge: 'north' }] });
    expect(broken(state, react('brace'))).toEqual(['notDeclared']);
    expect(after(state, react('brace'), [3, 4]).deals.defender.blips[0].status.braced).toBe(true);
    const fled = after(state, react('brace'), [4, 4, 3]);
    expect(placeOf(fled, 'defender')).toEqual(spot([24, 7]));
    expect(broken(fled, order('shoot'))).toEqual(['phaseOver']);
  });

  test('to Suppress, with no counters, cannot come after the Movement phase', () => {
    const revealed = ['attacker', 'defender'].map((side) => ({ type: 'blipsRevealed', side, blips: [1], step: 1 }));
    const state = passed(passed(skirmish([[null, 0]], [[null, 0]], { plan: null, first: revealed })));
    expect(broken(state, react('suppress'))).toEqual([]);
    expect(broken(after(state, order('shoot')), react('suppress'))).toEqual(['noTrigger']);
  });
});

describe('an objective', () => {
  const WRECK = order('wreck', { target: { kind: 'objective', number: 1 } });
  const STRONG = squad({ S: '8' });

  test('that has no place on the plan cannot be attacked cleanly', () => {
    expect(broken(wrecking('drives', [[1, 1, STRONG]], [[40, 40]], null), WRECK)).toEqual(['objectiveNotPlaced']);
  });

  test('that is a Life Sustainer burns those within 2" of a line 8" long', () => {
    const defenders = [
      [26, 32],
      [26.1, 30],
      [24, 32.1],
      [24, 20],
    ];
    const state = wrecking('sustainers', [[22.5, 23, STRONG]], defenders);
    const wrecked = apply(state, WRECK, loaded([3, 3, 3])).value;
    // Strength 6 and AP 2, at 12 o'clock. Each of the four hits then wounds, and allows no save.
    const faces = [6, 2, 12, 2, 2, 2, 2];
    const events = withExplosions(state, wrecked, loaded(faces)).value;
    expect(findEvent(events, 'objectiveExploded').caught).toEqual({ attacker: [], defender: [1] });
    expect(events.reduce(evolvePlay, state).deals.defender.losses).toMatchObject([{ unit: 1, slain: 4 }]);
  });
});

describe('a unit that is falling back', () => {
  const fleeing = (state) => withStatus(state, 'attacker', [1], () => ({ fallingBack: true }));
  const scoreOf = (state) => score(battlefieldOf(state, cardsIn(state)));

  test('scores nothing on the Bridge’s command deck', () => {
    const state = wrecking('bridge', [[20, 30]], [[1, 1]]);
    const onDeck = (each) =>
      scoreOf(each).lines.find(({ source, side }) => source === 'commandDeck' && side === 'attacker').points;
    expect([onDeck(state), onDeck(fleeing(state))]).toEqual([1, 0]);
  });

  test('does not hold the objective of All or Nothing', () => {
    const scenario = { type: 'allornothing', goal: null };
    const state = inTheOpen([[24, 24, squad({ type: 'Infantry (Line)' })]], [[1, 1]], { scenario });
    expect([scoreOf(state).winner, scoreOf(fleeing(state)).winner]).toEqual(['attacker', 'draw']);
  });
});

test('of several wounded models of a kind, each has the Wounds that it has left', () => {
  const state = inTheOpen([[10, 10, squad({ rifle: 'Assault 1' })]], [[30, 10, squad({ W: '2' })]]);
  const losses = [{ unit: 1, kind: 0, slain: 0, wounds: 3 }];
  const burnt = evolvePlay(state, { type: 'modelsLost', side: 'defender', deal: 1, blip: 1, losses });
  // Two unsaved wounds slay two of the three that were wounded.
  const shot = after(burnt, order('shoot'), [6, 6, 1, 1, 1, 6, 6, 1, 1]);
  expect(shot.deals.defender.losses).toMatchObject([{ slain: 2, wounds: 1 }]);
});

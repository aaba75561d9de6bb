import { describe, expect, test } from 'vitest';
import { editArmy } from '../../src/rules/campaign/muster.ts';
import { giveTally, score } from '../../src/rules/mission/score.ts';
import { destroy, escapeBlips, reveal, slay } from '../../src/rules/skirmish/blip-actions.ts';
import { editUnit } from '../../src/rules/units/army.ts';
import { ATTACKER, DEFENDER, lockBlips, muster, objective, oneOff, setup } from '../support/sitting.ts';

function tally(counts = {}, facts = []) {
  return ({ mission }, _me, dice) => giveTally(mission, { counts, facts }, dice);
}

function outcome({ view }) {
  const { totals, winner, decidedBy } = score(view);
  return [totals.attacker, totals.defender, winner, decidedBy];
}

const questions = ({ view }) => Object.values(score(view).questions).flat();
const lose = (blips) => (game, me) => destroy(game, me, blips, []);
const show = (blips) => (game, me) => reveal(game, me, blips);
const getAway = (blips) => (game, me) => escapeBlips(game, me, blips);

/** Blip 1 is the Warlord, alone; 2 to 4 are squads. */
function withBlips(name, players = [ATTACKER, DEFENDER]) {
  const sitting = oneOff(name);
  const army = muster({ role: 'character', warlord: true }, {}, {}, {});
  for (const player of players) sitting.by(player, army).by(player, lockBlips);
  return sitting;
}

describe('Void Strike', () => {
  test.each([
    [{}, [], 0, 0, 'draw'],
    [{ 'defender-lost': 3, 'attacker-lost': 2 }, [], 3, 2, 'attacker'],
    [{ 'defender-lost': 3, 'attacker-lost': 2, 'defender-line': 2 }, [], 3, 4, 'defender'],
    [{ 'attacker-line': 1, 'attacker-lost': 1 }, [], 1, 1, 'draw'],
    [{}, ['defender-warlordSlain'], 1, 0, 'attacker'],
    [{}, ['attacker-warlordSlain', 'defender-firstBlood'], 0, 2, 'defender'],
    [{}, ['attacker-warlordSlain', 'defender-warlordSlain', 'attacker-firstBlood'], 2, 1, 'attacker'],
  ])('%j and %j score %i to %i', (counts, facts, ...expected) => {
    expect(outcome(oneOff('voidstrike').play(tally(counts, facts)))).toEqual([...expected, 'points']);
  });

  test('counts destroyed blips, First Blood and a Warlord seen to die without asking', () => {
    const sitting = withBlips('voidstrike').play(lose([2]));
    sitting.by(DEFENDER, show([1, 3])).by(DEFENDER, lose([1, 3]));
    expect(questions(sitting).filter((key) => /firstBlood|warlord/.test(key))).toEqual(['attacker-warlordSlain']);
    expect(outcome(sitting.play(tally({ 'attacker-lost': 2 })))).toEqual([3, 4, 'defender', 'points']);
  });

  test('an apothecary who dies alone leaves First Blood to be drawn', () => {
    const sitting = withBlips('voidstrike', [DEFENDER]);
    const attach = (game, me) => editArmy(game, me, (army) => editUnit(army, 2, { kind: 'attach', to: 1 }));
    sitting
      .by(ATTACKER, muster({}, { role: 'attachment' }))
      .by(ATTACKER, attach)
      .by(ATTACKER, lockBlips);
    sitting.by(ATTACKER, show([1])).by(ATTACKER, (game, me) => slay(game, me, 2));
    expect(sitting.by(DEFENDER, lose([2])).game.firstBlood).toBe('attacker');
  });

  test('scores a hidden Warlord exactly like a hidden squad', () => {
    const [warlord, squad] = [1, 2].map((blip) => score(withBlips('voidstrike').play(lose([blip])).view));
    expect(warlord).toEqual(squad);
  });

  test('asks about First Blood when one side plays without blips', () => {
    expect(questions(withBlips('voidstrike', [ATTACKER]).play(lose([2])))).toContain('defender-firstBlood');
  });

  test('only one side draws First Blood', () => {
    const both = tally({}, ['attacker-firstBlood', 'defender-firstBlood']);
    expect(oneOff('voidstrike').refusal(both)).toBe('twoFirstBloods');
  });
});

describe.each([
  ['drives', 3, [1]],
  ['augurs', 3, []],
  ['sustainers', 2, [1, 1]],
])('%s with four markers', (goal, face, blast) => {
  function wrecked(count, sitting = oneOff(goal).play(setup('objectives'), [face])) {
    for (let number = 1; number <= count; number++) sitting.play(objective(number), blast);
    return sitting;
  }

  test.each([
    [0, [], 0, 4, 'defender'],
    [2, [], 2, 2, 'draw'],
    [3, [], 3, 1, 'attacker'],
    [2, ['attacker-firstBlood'], 3, 2, 'attacker'],
    [3, ['defender-firstBlood', 'attacker-warlordSlain'], 3, 3, 'draw'],
  ])('%i destroyed and %j score %i to %i', (count, facts, ...expected) => {
    expect(outcome(wrecked(count).play(tally({}, facts)))).toEqual([...expected, 'points']);
  });

  test('asks how many stand only if they were never counted', () => {
    expect(questions(wrecked(1))).not.toContain('standing');
    const skipped = wrecked(1, oneOff(goal));
    expect(questions(skipped)).toContain('standing');
    expect(outcome(skipped.play(tally({ standing: 3 })))).toEqual([1, 3, 'defender', 'points']);
  });
});

test('a marker taken by a cascade scores before it is named', () => {
  const sitting = oneOff('drives').play(setup('objectives'), [5]).play(objective(1), [6, 6, 6, 1]);
  expect(outcome(sitting.play(tally()))).toEqual([3, 2, 'attacker', 'points']);
});

test.each([
  [true, [], 'attacker', 'ammunitionLift'],
  [false, [], 'defender', 'ammunitionLift'],
  [true, ['defender-firstBlood', 'attacker-warlordSlain'], 'attacker', 'ammunitionLift'],
  [true, ['attacker-wipedOut'], 'defender', 'wipeOut'],
  [false, ['defender-wipedOut'], 'attacker', 'wipeOut'],
])('Weapon Batteries: lift destroyed %s and %j go to the %s', (destroyed, facts, ...expected) => {
  const sitting = destroyed ? oneOff('batteries').play(objective(1)) : oneOff('batteries');
  expect(outcome(sitting.play(tally({}, facts))).slice(2)).toEqual(expected);
});

describe("Ship's Bridge", () => {
  test.each([
    [4, {}, [], 0, 4, 'defender'],
    [4, {}, ['defender-warlordSlain'], 4, 0, 'attacker'],
    [2, {}, ['attacker-warlordSlain'], 0, 2, 'defender'],
    [1, { 'attacker-bridge': 3, 'defender-bridge': 1 }, [], 3, 2, 'attacker'],
    [2, { 'defender-bridge': 2 }, ['defender-warlordSlain', 'defender-firstBlood'], 2, 3, 'defender'],
  ])('a D6 of %i with %j and %j scores %i to %i', (face, counts, facts, ...expected) => {
    expect(outcome(oneOff('bridge').play(tally(counts, facts), [face]))).toEqual([...expected, 'points']);
  });

  test('keeps its D6 when the answers change', () => {
    const sitting = oneOff('bridge').play(tally(), [5]);
    expect(outcome(sitting.play(tally({}, ['defender-warlordSlain'])))).toEqual([5, 0, 'attacker', 'points']);
  });
});

describe('Salvation', () => {
  test.each([
    [{ escaped: 3, remaining: 2 }, [], 3, 2, 'attacker', 'points'],
    [{ escaped: 2, remaining: 2 }, [], 2, 2, 'draw', 'points'],
    [{ escaped: 0, remaining: 1 }, [], 0, 1, 'defender', 'points'],
    [{ escaped: 4, remaining: 0 }, [], 4, 0, 'attacker', 'points'],
    [{ escaped: 1, remaining: 0 }, ['attacker-warlordSlain', 'defender-firstBlood'], 1, 2, 'defender', 'points'],
    [{ escaped: 0, remaining: 0 }, ['defender-warlordSlain', 'attacker-firstBlood'], 2, 0, 'defender', 'wipeOut'],
    [{ escaped: 0, remaining: 3 }, ['defender-wipedOut'], 0, 3, 'attacker', 'wipeOut'],
  ])('%j and %j score %i to %i: %s by %s', (counts, facts, ...expected) => {
    expect(outcome(oneOff('salvation').play(tally(counts, facts)))).toEqual(expected);
  });

  test('counts escaped and remaining blips without asking', () => {
    const sitting = withBlips('salvation')
      .play(getAway([1, 2]))
      .play(lose([3]));
    expect(score(sitting.view).questions.counts).toEqual([]);
    expect(outcome(sitting.play(tally()))).toEqual([2, 2, 'draw', 'points']);
  });

  test('an Attacker whose blips all escaped is not wiped out; one whose blips all died is', () => {
    expect(outcome(withBlips('salvation').play(getAway([1, 2, 3, 4])))).toEqual([4, 0, 'attacker', 'points']);
    expect(outcome(withBlips('salvation').play(lose([1, 2, 3, 4]))).slice(2)).toEqual(['defender', 'wipeOut']);
  });
});

describe('Wipe Out', () => {
  test.each([
    [{ 'defender-lost': 9 }, ['attacker-wipedOut'], 'defender'],
    [{ 'attacker-lost': 9 }, ['defender-wipedOut'], 'attacker'],
    [{ 'attacker-lost': 9 }, ['attacker-wipedOut', 'defender-wipedOut'], 'draw'],
  ])('overrules %j: %j gives %s', (counts, facts, winner) => {
    expect(outcome(oneOff('voidstrike').play(tally(counts, facts))).slice(2)).toEqual([winner, 'wipeOut']);
  });

  test('is known once every blip is destroyed, and asked while one may be in reserve', () => {
    const sitting = withBlips('bridge').by(DEFENDER, lose([1, 2, 3]));
    expect(questions(sitting)).toContain('defender-wipedOut');
    expect(questions(sitting.by(DEFENDER, lose([4])))).not.toContain('defender-wipedOut');
    expect(outcome(sitting.play(tally(), [6])).slice(2)).toEqual(['attacker', 'wipeOut']);
  });
});

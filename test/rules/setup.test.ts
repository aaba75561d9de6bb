import { describe, expect, test } from 'vitest';
import { objectiveCount } from '../../src/rules/mission/mission.ts';
import { holdInReserve } from '../../src/rules/mission/reserves.ts';
import { chooseZone, declineToSeize, nameEdge, nextSetupStep } from '../../src/rules/mission/setup.ts';
import { ATTACKER, DEFENDER, freeTable, lockBlips, muster, oneOff, result, setup } from '../support/sitting.ts';

const D6 = [1, 2, 3, 4, 5, 6];
const QUARTERS = {
  nw: { diagonal: 'se', edges: ['north', 'west'] },
  ne: { diagonal: 'sw', edges: ['east', 'north'] },
  sw: { diagonal: 'ne', edges: ['south', 'west'] },
  se: { diagonal: 'nw', edges: ['east', 'south'] },
};
const ALL_QUARTERS = Object.keys(QUARTERS);
const ROLL_OFFS = [
  ['attacker', 'defender', [5, 2]],
  ['defender', 'attacker', [3, 3, 1, 2]],
];

const due = ({ mission }) => nextSetupStep(mission);
const zone = (side, which) => (game) => chooseZone(game.mission, side, which);
const edge = (which) => (game) => nameEdge(game.mission, which);

test.each([
  ['drives', [3, 3, 4, 4, 5, 5]],
  ['augurs', [3, 3, 4, 4, 5, 5]],
  ['sustainers', [3, 4, 5, 6, 7, 8]],
])('%s has %j objectives for the six faces, rolled once', (goal, counts) => {
  const sittings = D6.map((face) => oneOff(goal).play(setup('objectives'), [face]));
  expect(sittings.map(({ mission }) => objectiveCount(mission))).toEqual(counts);
  expect(sittings[0].refusal(setup('objectives'))).toBe('outdated');
});

test.each([
  ['batteries', 1, 'rollOff'],
  ['bridge', 0, 'rollOff'],
  ['voidstrike', 0, 'zone'],
  ['salvation', 0, 'rollOff'],
  ['allornothing', 0, 'seize'],
])('%s has %i objectives with no roll, and begins at %s', (name, count, step) => {
  const sitting = oneOff(name);
  expect([objectiveCount(sitting.mission), due(sitting).step]).toEqual([count, step]);
});

test('a free table has no set-up', () => {
  expect(due(freeTable())).toBeNull();
});

describe('Void Strike', () => {
  test.each([2, 3, 'nw'])('the Attacker cannot take %s', (which) => {
    expect(oneOff('voidstrike').refusal(zone('attacker', which))).toBe('outdated');
  });

  describe.each([
    [1, 4, [2, 3, 4]],
    [4, 1, [1, 2, 3]],
  ])('with the Attacker in band %i', (band, far, others) => {
    const rolled = (face) => oneOff('voidstrike').play(zone('attacker', band)).play(setup('zoneRoll'), [face]);

    test.each([1, 2, 3])('a %i puts the Defender on the far edge', (face) => {
      expect(rolled(face).mission.setup.zones).toEqual({ attacker: band, defender: far });
      expect(due(rolled(face))).toEqual({ step: 'seize' });
    });

    test.each([4, 5, 6])('a %i lets the Defender take any other', (face) => {
      expect(due(rolled(face))).toMatchObject({ chooser: 'defender', zones: others });
      expect(rolled(face).refusal(zone('defender', band))).toBe('outdated');
      for (const other of others) expect(due(rolled(face).play(zone('defender', other)))).toEqual({ step: 'seize' });
    });
  });
});

describe.each(ROLL_OFFS)('when the %s wins the roll-off', (winner, loser, rollOff) => {
  function finishes(sitting, quarter) {
    expect(due(sitting).edges.toSorted()).toEqual(QUARTERS[quarter].edges);
    expect(sitting.refusal(edge(QUARTERS[QUARTERS[quarter].diagonal].edges[0]))).toBe('outdated');
    expect(due(sitting.play(edge(QUARTERS[quarter].edges[0])))).toEqual({ step: 'seize' });
  }

  test.each(ALL_QUARTERS)('in Wrecking and takes %s, the other side needs 4+ to choose', (quarter) => {
    const others = ALL_QUARTERS.filter((each) => each !== quarter);
    for (const face of D6) {
      for (const second of face >= 4 ? others : [QUARTERS[quarter].diagonal]) {
        const sitting = oneOff('bridge').play(setup('rollOff'), rollOff);
        expect(due(sitting)).toMatchObject({ chooser: winner, zones: ALL_QUARTERS });
        sitting.play(zone(winner, quarter)).play(setup('zoneRoll'), [face]);
        if (face >= 4) {
          expect(due(sitting)).toMatchObject({ chooser: loser, zones: others });
          sitting.play(zone(loser, second));
        }
        expect(sitting.mission.setup.zones).toEqual({ [winner]: quarter, [loser]: second });
        finishes(sitting, winner === 'attacker' ? quarter : second);
      }
    }
  });

  test.each(ALL_QUARTERS)('in Salvation and picks %s, the Attacker deploys there', (quarter) => {
    const sitting = oneOff('salvation').play(setup('rollOff'), rollOff);
    expect(due(sitting)).toMatchObject({ chooser: winner, side: 'attacker' });
    expect(sitting.play(zone('attacker', quarter)).mission.setup.zones).toEqual({ attacker: quarter, defender: null });
    finishes(sitting, quarter);
  });
});

describe('Seize the Initiative', () => {
  test('needs a 6, and is tried once', () => {
    const sittings = D6.map((face) => oneOff('allornothing').play(setup('seize'), [face]));
    const first = sittings.map(({ mission }) => mission.setup.seize.first);
    expect(first).toEqual(['attacker', 'attacker', 'attacker', 'attacker', 'attacker', 'defender']);
    expect(sittings[0].refusal(setup('seize'))).toBe('outdated');
  });

  test('need not be tried', () => {
    const sitting = oneOff('allornothing').play(({ mission }) => declineToSeize(mission));
    expect([sitting.mission.setup.seize.first, due(sitting)]).toEqual(['attacker', null]);
  });

  test('is too late once a turn has begun', () => {
    expect(oneOff('allornothing').turns(1).refusal(setup('seize'))).toBe('outdated');
  });
});

describe('spearhead and reserve', () => {
  const reserve = (blips) => (game, me) => holdInReserve(game, me, blips);
  function locked(name) {
    const sitting = oneOff(name);
    for (const player of [ATTACKER, DEFENDER]) sitting.by(player, muster({}, {})).by(player, lockBlips);
    return sitting;
  }

  test.each([
    ['voidstrike', null, null],
    ['drives', null, null],
    ['salvation', 'noReserves', null],
    ['allornothing', 'noReserves', 'noReserves'],
  ])('in %s the Attacker’s refusal is %s and the Defender’s %s', (name, ...refusals) => {
    expect([ATTACKER, DEFENDER].map((player) => locked(name).refusal(reserve([1]), player))).toEqual(refusals);
  });

  test('leave a spearhead, and name only blips that exist', () => {
    expect(locked('drives').refusal(reserve([1, 2]))).toBe('noSpearhead');
    expect(locked('drives').refusal(reserve([3]))).toBe('noSuchBlip');
  });
});

test('a skipped set-up blocks neither a turn nor the result', () => {
  expect(oneOff('drives').turns(2).play(result('draw')).game.finish.winner).toBe('draw');
});

import { describe, expect, test } from 'vitest';
import { endPlayerTurn } from '../../src/rules/mission/player-turns.ts';
import { bringOn, holdInReserve } from '../../src/rules/mission/reserves.ts';
import { chooseZone } from '../../src/rules/mission/setup.ts';
import { waitsOf } from '../../src/rules/mission/waits.ts';
import { reveal } from '../../src/rules/skirmish/blip-actions.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import {
  ATTACKER,
  DEFENDER,
  damage,
  exactly,
  freeTable,
  lockBlips,
  muster,
  oneOff,
  setup,
  turn,
} from '../support/sitting.ts';

const done = (game, me, dice) => endPlayerTurn(game, me, dice);
const zone = (side, band) => (game) => chooseZone(game.mission, side, band);
/** Reserves take the bot's own dice, which here show these faces. */
const showing =
  (rule, ...faces) =>
  (game, me) =>
    rule(
      game,
      me,
      exactly([], () => faces.shift() - 1),
    );

describe('player turns', () => {
  test.each([
    [5, ATTACKER, 'attacker', DEFENDER, 'defender'],
    [6, DEFENDER, 'defender', ATTACKER, 'attacker'],
  ])('go in the order that a %i to seize gave', (seize, first, firstSide, second, secondSide) => {
    const sitting = oneOff('voidstrike')
      .play(zone('attacker', 1))
      .play(setup('zoneRoll'), [1])
      .play(setup('seize'), [seize]);
    expect(sitting.refusal(done, first)).toBe('turnNotBegun');
    for (const _ of [1, 2]) {
      expect([sideToPlay(sitting.play(turn).mission), sitting.refusal(done, second)]).toEqual([
        firstSide,
        'notYourTurn',
      ]);
      expect([sideToPlay(sitting.by(first, done).mission), sitting.refusal(done, first)]).toEqual([
        secondSide,
        'notYourTurn',
      ]);
      expect([sideToPlay(sitting.by(second, done).mission), sitting.refusal(done, first)]).toEqual([
        null,
        'turnIsOver',
      ]);
    }
  });

  test.each([
    ['templates', [4, 5, 1, 6, 1, 1]],
    ['vent', [5, 6, 1, 6]],
    ['quadrant', [6, 6, 1, 6]],
  ])('wait on the roll-off’s winner for the %s', (what, faces) => {
    expect(waitsOf(freeTable().play(damage(), faces).mission)).toEqual([
      { side: 'defender', for: what },
      { side: 'attacker', for: 'playerTurn' },
    ]);
  });
});

describe('reserves', () => {
  /** Each side holds blips 3, 4 and 5 back. */
  function split() {
    const sitting = oneOff('voidstrike');
    for (const player of [ATTACKER, DEFENDER]) {
      sitting.by(player, muster({}, {}, {}, {}, {})).by(player, lockBlips);
      sitting.by(player, (game, me) => holdInReserve(game, me, [3, 4, 5]));
    }
    const waiting = (side) =>
      sitting.view.counters[side].filter(({ inReserve }) => inReserve).map(({ number }) => number);
    return { sitting, waiting: () => [waiting('attacker'), waiting('defender')] };
  }

  test('arrive on 3+ from Turn 2, at the start of their own player turn, and in Turn 4 with no roll', () => {
    const { sitting, waiting } = split();
    sitting.play(turn).by(ATTACKER, done).by(DEFENDER, done);
    expect(waiting()).toEqual([
      [3, 4, 5],
      [3, 4, 5],
    ]);
    sitting.play(showing(turn, 2, 3, 1));
    expect(waiting()).toEqual([
      [3, 5],
      [3, 4, 5],
    ]);
    sitting.by(ATTACKER, showing(done, 6, 2, 2)).by(DEFENDER, done);
    expect(waiting()).toEqual([
      [3, 5],
      [4, 5],
    ]);
    sitting
      .play(showing(turn, 1, 2))
      .by(ATTACKER, showing(done, 1, 1))
      .by(DEFENDER, done)
      .play(turn);
    expect([waiting(), sitting.mission.arrivals.attacker]).toEqual([[[], [4, 5]], { rolls: [], arrived: [3, 5] }]);
    sitting.by(ATTACKER, done);
    expect(waiting()).toEqual([[], []]);
  });

  test('of a table that only starts turns are rolled together, and once a turn', () => {
    const { sitting, waiting } = split();
    sitting
      .play(turn)
      .play(showing(turn, 3, 1, 1, 1, 1, 6))
      .by(ATTACKER, done);
    expect(waiting()).toEqual([
      [4, 5],
      [3, 4],
    ]);
  });

  test('come on by hand, or by being revealed, and are then not rolled for', () => {
    const { sitting, waiting } = split();
    sitting
      .play(turn)
      .play((game, me) => bringOn(game, me, [3]))
      .play((game, me) => reveal(game, me, [4]));
    expect([waiting()[0], sitting.refusal((game, me) => bringOn(game, me, [5, 1]))]).toEqual([[5], 'notInReserve']);
    expect(sitting.play(showing(turn, 1, 1, 1, 1)).mission.arrivals.attacker.rolls).toEqual([
      { blip: 5, die: { face: 1 } },
    ]);
  });
});

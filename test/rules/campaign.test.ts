import { describe, expect, test } from 'vitest';
import {
  answerAllOrNothing,
  proposeAllOrNothing,
  reportResult,
  startCampaign,
  startMission,
} from '../../src/rules/campaign/campaign.ts';
import { evolve } from '../../src/rules/campaign/game.ts';
import { DEFAULT_RULINGS } from '../../src/rules/campaign/rulings.ts';
import { isColdVoid } from '../../src/rules/skirmish/board.ts';
import {
  campaign,
  conditions,
  DEFENDER,
  damage,
  exactly,
  freeTable,
  oneOff,
  result,
  Sitting,
  sit,
} from '../support/sitting.ts';

const WINNERS = ['attacker', 'defender', 'draw'];
const FRIGATE_GOALS = ['drives', 'drives', 'augurs', 'batteries', 'sustainers', 'bridge'];
const CRUISER_GOALS = ['augurs', 'augurs', 'batteries', 'batteries', 'sustainers', 'sustainers'];
/** With a 5 wherever the goal is rolled. */
const MISSIONS = {
  frigate: ['voidstrike', 'sustainers', 'salvation'],
  cruiser: ['voidstrike', 'drives', 'sustainers', 'bridge', 'salvation'],
  battleship: ['voidstrike', 'drives', 'augurs', 'batteries', 'sustainers', 'bridge', 'salvation'],
};
/** By who leads going into Salvation, then by its result. */
const ENDINGS = {
  attacker: { attacker: 'triumphantEscape', defender: 'pyrrhicVictory', draw: 'triumphantEscape' },
  defender: { attacker: 'fightingRetreat', defender: 'huntedDown', draw: 'huntedDown' },
  level: { attacker: 'fightingRetreat', defender: 'huntedDown', draw: 'huntedDown' },
};
const VICTORS = {
  triumphantEscape: 'attacker',
  pyrrhicVictory: 'defender',
  fightingRetreat: 'attacker',
  huntedDown: 'defender',
};

const nameOf = ({ scenario }) => scenario.goal ?? scenario.type;
const sequences = (length) =>
  length === 0 ? [[]] : sequences(length - 1).flatMap((head) => WINNERS.map((winner) => [...head, winner]));
const answer = (accept) => (game, me) => answerAllOrNothing(game, me, accept);

describe.each([
  ['frigate', 27],
  ['cruiser', 243],
  ['battleship', 2187],
])('a %s', (ship, count) => {
  test.each([
    ['survives', 'level', []],
    ['rolloff', 'attacker', [2, 2, 4, 3]],
    ['rolloff', 'defender', [1, 6]],
  ])(`reaches the right ending in all ${count} sequences: tie %s, %s when level`, (tie, whenLevel, rollOff) => {
    const missions = MISSIONS[ship];
    const all = sequences(missions.length);
    expect(all).toHaveLength(count);
    const start = campaign(ship, { tie }).game;

    for (const results of all) {
      const wins = (side) => results.slice(0, -1).filter((winner) => winner === side).length;
      const margin = wins('attacker') - wins('defender');
      const lead = margin === 0 ? whenLevel : margin > 0 ? 'attacker' : 'defender';
      const ending = ENDINGS[lead][results.at(-1)];

      const played = [];
      const game = results.reduce((before, winner, index) => {
        played.push(before.finish ? 'over' : nameOf(before.mission));
        const dice = exactly(missions[index + 1] === 'salvation' ? rollOff : [5]);
        return reportResult(before, winner, dice).value.reduce(evolve, before);
      }, start);

      expect([results, played, game.mission.lead ?? 'level', game.finish]).toEqual([
        results,
        missions,
        lead,
        { ending, winner: VICTORS[ending] },
      ]);
    }
  });
});

test('Void Strike and Wrecking give a Boarding Point each, a draw and Salvation none', () => {
  const sitting = campaign('cruiser').play(result('attacker')).play(result('draw'), [1]).play(result('defender'));
  expect(sitting.view.points).toEqual({ attacker: 1, defender: 1 });
  expect(sitting.play(result('defender')).play(result('attacker')).view.points).toEqual({ attacker: 1, defender: 2 });
});

describe.each([1, 2, 3, 4, 5, 6])('a goal roll of %i', (face) => {
  test('is made for the frigate on reaching its second mission', () => {
    expect(nameOf(campaign('frigate').play(result('draw'), [face]).mission)).toBe(FRIGATE_GOALS[face - 1]);
  });

  test('is made for the cruiser on reaching its third, and not before', () => {
    const { mission } = campaign('cruiser').play(result('draw')).play(result('draw'), [face]);
    expect(nameOf(mission)).toBe(CRUISER_GOALS[face - 1]);
  });

  test('is read on the frigate’s table in a one-off', () => {
    const start = startMission({ type: 'wrecking', goal: null, lead: null }, DEFAULT_RULINGS, exactly([face]));
    expect(nameOf(new Sitting(start).mission)).toBe(FRIGATE_GOALS[face - 1]);
  });
});

test('each mission starts from its own rules again', () => {
  const sitting = campaign('battleship').play(conditions({ night: true, coldVoid: true, doors: 4 }));
  expect(sitting.play(damage(), [5, 6, 2, 1]).play(result('attacker')).mission).toMatchObject({
    conditions: { damage: false, night: false, coldVoid: false, hull: false, doors: null },
    turn: 0,
    damage: null,
    vents: [],
  });
});

test.each(WINNERS)('a one-off ends on %s, with no ending', (winner) => {
  expect(oneOff('salvation').play(result(winner)).game.finish).toEqual({ winner, ending: null });
});

test('a free table has no result to report', () => {
  expect(freeTable().refusal(result('attacker'))).toBe('noMission');
});

describe('All or Nothing', () => {
  const proposed = () => campaign('battleship').play(proposeAllOrNothing);

  describe.each([0, 1, 2, 3, 4, 5, 6])('after %i missions', (fought) => {
    test.each([
      ['attacker', 'killingStroke', 'attacker'],
      ['defender', 'castIntoTheVoid', 'defender'],
      ['draw', 'castIntoTheVoid', 'defender'],
    ])('ends the campaign on %s as %s', (reported, ending, winner) => {
      const sitting = campaign('battleship');
      for (let played = 0; played < fought; played++) sitting.play(result('attacker'));
      const { mission } = sitting.play(proposeAllOrNothing).by(DEFENDER, answer(true));
      expect(mission).toMatchObject({ lead: null, conditions: { hull: true, damage: false } });
      expect(isColdVoid(mission)).toBe(true);
      expect(sitting.play(result(reported)).game.finish).toEqual({ ending, winner });
    });
  });

  test('is the Attacker’s to propose, in a campaign, before the first turn, once', () => {
    expect(campaign('frigate').refusal(proposeAllOrNothing, DEFENDER)).toBe('attackerProposes');
    expect(oneOff('voidstrike').refusal(proposeAllOrNothing)).toBe('noCampaign');
    expect(campaign('frigate').turns(1).refusal(proposeAllOrNothing)).toBe('missionUnderWay');
    expect(proposed().by(DEFENDER, answer(true)).refusal(proposeAllOrNothing)).toBe('alreadyAllOrNothing');
  });

  test('is the Defender’s to accept, unless nobody has played there', () => {
    expect(proposed().refusal(answer(true))).toBe('notYourAnswer');
    const sitting = new Sitting(startCampaign('frigate', DEFAULT_RULINGS)).play(sit('attacker'));
    sitting.play(proposeAllOrNothing).play(answer(true));
    expect(nameOf(sitting.mission)).toBe('allornothing');
  });

  test.each([
    ['declined', (sitting) => sitting.by(DEFENDER, answer(false))],
    ['withdrawn', (sitting) => sitting.play(answer(false))],
    ['overtaken by the first turn', (sitting) => sitting.turns(1)],
    ['overtaken by a result', (sitting) => sitting.play(result('draw'))],
  ])('cannot be accepted once %s', (_name, then) => {
    expect(then(proposed()).refusal(answer(true), DEFENDER)).toBe('outdated');
  });
});

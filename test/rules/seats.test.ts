import { describe, expect, test } from 'vitest';
import { startCampaign } from '../../src/rules/campaign/campaign.ts';
import { armyOf } from '../../src/rules/campaign/muster.ts';
import { DEFAULT_RULINGS } from '../../src/rules/campaign/rulings.ts';
import { answerSeatRequest, leave, MAX_TEAM, reseat } from '../../src/rules/campaign/seating.ts';
import { seated } from '../../src/rules/campaign/seats.ts';
import { dealOf } from '../../src/rules/skirmish/battle.ts';
import { ATTACKER, around, campaign, DEFENDER, lockBlips, muster, result, Sitting, sit } from '../support/sitting.ts';

const [NEWCOMER, ORGANISER] = [2, 99];
const stand = (_game, me) => leave(me);
const put = (player, side) => (game, me, dice, moves) => reseat(game, player, side, around(me, dice, moves));
const empty = () => new Sitting(startCampaign('battleship', DEFAULT_RULINGS));
const locked = () =>
  campaign('battleship')
    .play(muster({}, {}, {}))
    .play(lockBlips);

function answer(kind, accept, player = NEWCOMER) {
  return (game, me) => answerSeatRequest(game, me.id, { kind, player, side: 'attacker' }, accept);
}

function holds({ game }, id) {
  const player = seated(game.seats, id);
  return player && { side: player.side, units: armyOf(game, player).units.length, key: dealOf(game, player) !== null };
}

const THE_ARMY = { side: 'attacker', units: 3, key: true };
const NOTHING = { side: 'attacker', units: 0, key: false };

describe('a seat', () => {
  test('with no side named is whichever is free', () => {
    expect(empty().by(0, sit('defender')).by(1, sit(null)).sideOf(1)).toBe('attacker');
    expect(empty().by(0, sit('attacker')).by(1, sit(null)).sideOf(1)).toBe('defender');
    expect(campaign('frigate').refusal(sit(null), NEWCOMER)).toBe('bothSeatsTaken');
  });

  test.each(['attacker', 'defender', null])('is one to a player, who cannot also ask for %s', (side) => {
    expect(empty().play(sit('attacker')).refusal(sit(side))).toBe('alreadySeated');
  });

  test('given up and taken again brings back the army and the key', () => {
    const sitting = locked().play(stand);
    expect(holds(sitting, ATTACKER)).toBeNull();
    expect(holds(sitting.play(sit('attacker')), ATTACKER)).toEqual(THE_ARMY);
  });

  test('on the other side is open to one who has seen no key', () => {
    const sitting = campaign('frigate').play(muster({})).play(stand).by(DEFENDER, stand).play(sit('defender'));
    expect(holds(sitting, ATTACKER)).toEqual({ side: 'defender', units: 0, key: false });
  });

  test('on the other side is closed to one who has seen a key, until the next mission', () => {
    const sitting = locked().play(stand);
    expect(sitting.refusal(sit('defender'))).toBe('hasSeenKey');
    expect(sitting.refusal(put(ATTACKER, 'defender'), ORGANISER)).toBe('hasSeenKey');
    sitting.by(DEFENDER, result('draw')).by(DEFENDER, stand);
    expect(sitting.play(sit('defender')).sideOf(ATTACKER)).toBe('defender');
  });
});

describe('a team-mate', () => {
  const asked = () => locked().by(NEWCOMER, sit('attacker'));

  test('waits for a player of that side, then shares its secrets', () => {
    const sitting = asked();
    expect(holds(sitting, NEWCOMER)).toBeNull();
    for (const other of [DEFENDER, NEWCOMER, ORGANISER]) {
      expect(sitting.refusal(answer('team', true), other)).toBe('notYourAnswer');
    }
    expect(holds(sitting.play(answer('team', true)), NEWCOMER)).toEqual(THE_ARMY);
  });

  test.each([
    ['declined', ATTACKER],
    ['withdrawn', NEWCOMER],
  ])('cannot be accepted once %s', (_name, player) => {
    expect(asked().by(player, answer('team', false)).refusal(answer('team', true))).toBe('outdated');
  });

  test('cannot be accepted after sitting down opposite', () => {
    const sitting = asked().by(DEFENDER, stand).by(NEWCOMER, sit('defender'));
    expect(sitting.refusal(answer('team', true))).toBe('outdated');
  });

  test('has seen the key, and cannot cross over', () => {
    const sitting = asked().play(answer('team', true)).by(NEWCOMER, stand);
    expect(sitting.refusal(sit('defender'), NEWCOMER)).toBe('hasSeenKey');
  });

  test('keeps the army when the first player leaves', () => {
    expect(holds(asked().play(answer('team', true)).play(stand), NEWCOMER)).toEqual(THE_ARMY);
  });

  test('is refused by a full team', () => {
    const sitting = campaign('frigate');
    for (let id = 2; id <= MAX_TEAM; id++) sitting.by(id, sit('attacker')).play(answer('team', true, id));
    expect(sitting.refusal(sit('attacker'), 50)).toBe('teamFull');
  });
});

describe.each([
  ['vacated', () => locked().play(stand).by(NEWCOMER, sit('attacker'))],
  ['given by an organiser', () => locked().by(ORGANISER, put(NEWCOMER, 'attacker'))],
])('a seat %s', (_name, taken) => {
  test('comes with no army and no key', () => {
    expect([holds(taken(), NEWCOMER), holds(taken(), ATTACKER)]).toEqual([NOTHING, null]);
  });

  test('gets both from the outgoing player, and from nobody else', () => {
    for (const other of [DEFENDER, NEWCOMER, ORGANISER]) {
      expect(taken().refusal(answer('handover', true), other)).toBe('notYourArmy');
    }
    expect(holds(taken().play(answer('handover', true)), NEWCOMER)).toEqual(THE_ARMY);
  });

  test('musters again if they decline', () => {
    const sitting = taken().play(answer('handover', false));
    expect(sitting.refusal(answer('handover', true))).toBe('outdated');
    sitting.by(NEWCOMER, muster({})).by(NEWCOMER, lockBlips);
    expect(holds(sitting, NEWCOMER)).toEqual({ side: 'attacker', units: 1, key: true });
  });

  test('keeps an army that its new player has locked, whatever the answer', () => {
    const sitting = taken().by(NEWCOMER, muster({})).by(NEWCOMER, lockBlips).play(answer('handover', true));
    expect(holds(sitting, NEWCOMER)).toEqual({ side: 'attacker', units: 1, key: true });
  });
});

test('an organiser’s choice replaces a whole team', () => {
  const sitting = locked().by(NEWCOMER, sit('attacker')).play(answer('team', true)).by(ORGANISER, put(3, 'attacker'));
  expect(sitting.view.seats).toEqual({ attacker: ['3'], defender: [String(DEFENDER)] });
});

import { describe, expect, test } from 'vitest';
import { answerAllOrNothing, proposeAllOrNothing, startCampaign } from '../../src/rules/campaign/campaign.ts';
import { DEFAULT_RULINGS } from '../../src/rules/campaign/rulings.ts';
import { leave } from '../../src/rules/campaign/seating.ts';
import { askToUndo } from '../../src/rules/campaign/undo.ts';
import { chooseQuadrant, scatterTemplates } from '../../src/rules/damage/follow-ups.ts';
import { chooseZone } from '../../src/rules/mission/setup.ts';
import { noteOrdnance } from '../../src/rules/mission/turns.ts';
import { ok } from '../../src/rules/result.ts';
import { destroy, hide, reveal } from '../../src/rules/skirmish/blip-actions.ts';
import {
  ATTACKER,
  around,
  askUndo,
  campaign,
  conditions,
  DEFENDER,
  damage,
  exactly,
  freeTable,
  lockBlips,
  muster,
  objective,
  oneOff,
  result,
  Sitting,
  setup,
  sit,
  turn,
  undoAnswer,
} from '../support/sitting.ts';

function needs({ game, moves }, player = ATTACKER) {
  const [{ question }] = askToUndo(game, around({ id: player }, exactly([]), moves)).value;
  return question ? (question.deciders.includes(player) ? 'confirmation' : 'consent') : 'nothing';
}

const inPlay = ({ game: { mission, fought, finish, deals, rulings, firstBlood, cargoBlownIn } }) => {
  return { mission, fought, finish, deals, rulings, firstBlood, cargoBlownIn };
};
const battleship = () => campaign('battleship');
const mustered = () => battleship().play(muster({}, {}));
const locked = () => mustered().play(lockBlips);
const show = (game, me) => reveal(game, me, [1]);
const rolled = (faces) => () => freeTable().play(damage(), faces);
const agreed = (sitting) => sitting.play(askUndo).by(DEFENDER, undoAnswer(true));

describe.each([
  ['a turn with no roll', 'nothing', battleship, turn, []],
  ['a result with no roll', 'nothing', battleship, result('attacker'), []],
  ['conditions', 'nothing', battleship, conditions({ night: true }), []],
  ['a ruling', 'nothing', battleship, () => ok([{ type: 'rulingsChanged', rulings: { seven: 'surge' } }]), []],
  ['a zone', 'nothing', battleship, ({ mission }) => chooseZone(mission, 'attacker', 1), []],
  ['the lift', 'nothing', () => oneOff('batteries'), objective(1), []],
  ['a quadrant', 'nothing', rolled([6, 6, 2, 1]), (game) => chooseQuadrant(game, 'nw'), []],
  ['hiding a blip', 'nothing', () => locked().play(show), (game, me) => hide(game, me, [1]), []],
  ['losing a blip', 'nothing', locked, (game, me) => destroy(game, me, [1], []), []],
  ['a damage roll', 'consent', battleship, damage(), [5, 6, 2, 1]],
  ['a rolled goal', 'consent', () => campaign('frigate'), result('attacker'), [3]],
  ['the number of objectives', 'consent', () => oneOff('drives'), setup('objectives'), [3]],
  ['a roll-off', 'consent', () => oneOff('bridge'), setup('rollOff'), [3, 4]],
  ['game length', 'consent', () => battleship().turns(5), turn, [2]],
  ['a cascade', 'consent', () => oneOff('drives'), objective(1), [6, 6, 1]],
  ['a scatter of Hits', 'consent', rolled([4, 5, 2, 1, 1, 1]), scatterTemplates, [6, 6]],
  ['a lock', 'consent', mustered, lockBlips, []],
  ['a reveal', 'consent', locked, show, []],
])('undoing %s', (_name, own, given, rule, faces) => {
  test(`needs ${own} from its own side, and consent from the other`, () => {
    const sitting = given().play(rule, faces);
    expect([needs(sitting), needs(sitting, DEFENDER)]).toEqual([own, 'consent']);
  });

  test('puts the game back as it was', () => {
    const sitting = given();
    const before = inPlay(sitting);
    sitting.play(rule, faces).by(DEFENDER, askUndo);
    expect(inPlay(sitting)).not.toEqual(before);
    expect(inPlay(sitting.play(undoAnswer(true)))).toEqual(before);
  });
});

describe('consent', () => {
  const asked = () => battleship().play(damage(), [1, 1]).play(askUndo);

  test('cannot be given by the asker, by answering or by asking again', () => {
    expect(asked().refusal(undoAnswer(true))).toBe('notYourAnswer');
    expect(asked().play(askUndo).mission.turn).toBe(1);
  });

  test('is given when both sides ask', () => {
    expect(asked().by(DEFENDER, askUndo).mission.turn).toBe(0);
  });

  test('declined leaves the roll, and cannot then be given', () => {
    const sitting = asked().by(DEFENDER, undoAnswer(false));
    expect([sitting.mission.turn, sitting.refusal(undoAnswer(true), DEFENDER)]).toEqual([1, 'outdated']);
  });

  test('lapses when play goes on', () => {
    const sitting = asked().play(turn, [1, 1]);
    expect(sitting.refusal(undoAnswer(true), DEFENDER)).toBe('outdated');
    expect(sitting.view.questions).toEqual([]);
  });

  test('is a confirmation only until an opponent has been here', () => {
    const sitting = new Sitting(startCampaign('frigate', DEFAULT_RULINGS)).play(sit('attacker')).play(damage(), [1, 1]);
    expect(needs(sitting)).toBe('confirmation');
    sitting.record(ATTACKER, [{ type: 'seatTaken', player: DEFENDER, side: 'defender', army: 1 }]);
    expect(needs(sitting)).toBe('confirmation');
    expect(sitting.play(askUndo).play(undoAnswer(true)).mission.turn).toBe(0);
    expect(needs(sitting.by(DEFENDER, damage(), [1, 1]))).toBe('consent');
    expect(needs(sitting.by(DEFENDER, (_game, me) => leave(me)))).toBe('consent');
  });

  test('is needed to take back an acceptance of All or Nothing', () => {
    const sitting = battleship().play(proposeAllOrNothing);
    sitting.by(DEFENDER, (game, me) => answerAllOrNothing(game, me, true));
    expect([needs(sitting), needs(sitting, DEFENDER)]).toEqual(['consent', 'consent']);
    expect(agreed(sitting).view).toMatchObject({
      mission: { scenario: { type: 'voidstrike' } },
      allOrNothingProposed: false,
    });
  });
});

test('undo repeats, back into an earlier mission with its keys, until nothing is left', () => {
  const sitting = locked().turns(2);
  const { deals } = sitting.game;
  sitting.play(result('attacker')).turns(1).play(askUndo).play(askUndo);
  expect(sitting.game).toMatchObject({ fought: [], deals, mission: { number: 1, turn: 2 } });
  expect(agreed(sitting.play(askUndo).play(askUndo)).refusal(askUndo)).toBe('nothingToUndo');
  expect([sitting.sideOf(ATTACKER), sitting.sideOf(DEFENDER)]).toEqual(['attacker', 'defender']);
});

test('undo passes over a private muster and keeps it', () => {
  const sitting = battleship().turns(1).play(muster({}, {})).play(askUndo);
  expect([sitting.mission.turn, sitting.refusal(lockBlips)]).toEqual([0, null]);
});

test('an undone roll gives back the Ordnance that it spent, and a tap of Ordnance is undone by itself', () => {
  const fired = (game) => noteOrdnance(game, true);
  const spent = freeTable().play(damage(), [1, 1]).play(fired).play(turn, [1, 1]);
  expect(agreed(spent).mission).toMatchObject({ turn: 1, ordnance: true });
  const later = freeTable().play(damage(), [1, 1]).play(turn, [1, 1]).play(fired);
  expect(later.play(askUndo).mission).toMatchObject({ turn: 2, ordnance: false });
});

test('nothing is undone once a note is published', () => {
  const sitting = oneOff('bridge').play(result('draw'));
  sitting.record(ATTACKER, [{ type: 'notesPublished', side: 'attacker' }]);
  expect(sitting.refusal(askUndo)).toBe('notesPublished');
});

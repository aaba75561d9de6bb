import fc from 'fast-check';
import { expect, test } from 'vitest';
import { abandon, answerAllOrNothing, proposeAllOrNothing } from '../../src/rules/campaign/campaign.ts';
import { decidersOf } from '../../src/rules/campaign/consent.ts';
import { moveBy } from '../../src/rules/campaign/game.ts';
import { dealsSeenBy } from '../../src/rules/campaign/notes.ts';
import { replay } from '../../src/rules/campaign/replay.ts';
import { RULING_OPTIONS, RULINGS } from '../../src/rules/campaign/rulings.ts';
import { answerSeatRequest, leave, removableBy, reseat } from '../../src/rules/campaign/seating.ts';
import { askToUndo } from '../../src/rules/campaign/undo.ts';
import { chooseQuadrant, nameVent, scatterTemplates } from '../../src/rules/damage/follow-ups.ts';
import { vent } from '../../src/rules/damage/vents.ts';
import { generatePlan } from '../../src/rules/deck/generate.ts';
import { areasOf } from '../../src/rules/deck/plan.ts';
import { DOOR_STATES } from '../../src/rules/deck/state.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { mostObjectives, wreckedCount } from '../../src/rules/mission/mission.ts';
import { traceCascade } from '../../src/rules/mission/objectives.ts';
import { clearPlan, layPlan, placeObjectives } from '../../src/rules/mission/plans.ts';
import { endPlayerTurn } from '../../src/rules/mission/player-turns.ts';
import { holdInReserve } from '../../src/rules/mission/reserves.ts';
import { giveTally } from '../../src/rules/mission/score.ts';
import { chooseZone, declineToSeize, nameEdge, nextSetupStep } from '../../src/rules/mission/setup.ts';
import { noteOrdnance, rollDoors } from '../../src/rules/mission/turns.ts';
import { ok } from '../../src/rules/result.ts';
import { skirmishOf } from '../../src/rules/skirmish/battle.ts';
import * as blips from '../../src/rules/skirmish/blip-actions.ts';
import { apply } from '../../src/rules/skirmish/core.ts';
import { openDatabase } from '../../src/store/database.ts';
import { createGame, gameById } from '../../src/store/games.ts';
import * as kit from '../support/sitting.ts';
import { THOROUGH } from '../support/thorough.ts';

const workDoors = (game, moves) =>
  apply(
    skirmishOf(game, () => null),
    { type: 'door', side: 'attacker', moves },
    tray(() => 0),
  );
const SIDES = ['attacker', 'defender'];
const PLAN = generatePlan({ seed: 1, style: 'companionways', size: '48x48' }).value;
const STARTS = [
  ...['frigate', 'cruiser', 'battleship'].map((ship) => () => kit.campaign(ship)),
  ...['voidstrike', 'drives', 'sustainers', 'batteries', 'bridge'].map((name) => () => kit.oneOff(name)),
  () => kit.oneOff('salvation', 'attacker'),
  () => kit.freeTable(),
];

function seatMoves(one) {
  const answer = (game, me) => answerSeatRequest(game, me.id, one(game.seats.requests) ?? {}, one([true, true, false]));
  return [
    kit.sit(one([...SIDES, null])),
    answer,
    answer,
    (game, me, dice, moves) => reseat(game, me.id, one(SIDES), kit.around({ id: 9 }, dice, moves)),
  ];
}

function nextSetup(one) {
  return (game, me, dice) => {
    const { mission } = game;
    const due = nextSetupStep(mission);
    if (due?.step === 'zone') return chooseZone(mission, due.side, one(due.zones));
    if (due?.step === 'edge') return nameEdge(mission, one(due.edges));
    if (due?.step === 'seize' && one([true, false])) return declineToSeize(mission);
    return kit.setup(due?.step ?? 'seize')(game, me, dice);
  };
}

/** Commoner moves stand in the list more than once. */
function playerMoves(one) {
  const [yes, number, ruling] = [one([true, false]), one([1, 2, 3, 4, 5]), one(RULINGS)];
  const unit = (game, me) => one(game.deals[me.side]?.units ?? [])?.id;
  const done = (game, me, dice) => endPlayerTurn(game, me, dice);
  const often = [done, kit.turn, nextSetup(one), nextSetup(one), kit.objective(number), kit.askUndo, kit.lockBlips];
  return [
    ...often,
    ...often,
    kit.result(one([...SIDES, 'draw'])),
    kit.damage(one([true, false, null])),
    kit.conditions(one([{ damage: yes }, { night: yes }, { coldVoid: yes }, { hull: yes }, { doors: number }])),
    kit.muster({ role: 'character', warlord: true }, { role: 'character' }, {}, {}),
    (game) => noteOrdnance(game, !game.mission.ordnance),
    (game, _me, dice) => rollDoors(game, number, dice),
    scatterTemplates,
    (game) => chooseQuadrant(game, 'nw'),
    (game) => nameVent(game, game.mission.turn, game.step + 1),
    (game, _me, dice) => giveTally(game.mission, { counts: { standing: number }, facts: [] }, dice),
    () => ok([{ type: 'rulingsChanged', rulings: { [ruling]: one(RULING_OPTIONS[ruling]) } }]),
    proposeAllOrNothing,
    one([(game) => layPlan(game, PLAN), clearPlan]),
    (game) => workDoors(game, [{ door: number, to: one(DOOR_STATES) }]),
    (game) => vent(game, one(areasOf(PLAN)), null),
    (game) => placeObjectives(game, null),
    one([(_game, me) => leave(me), (game, me) => abandon(game, me.id, false), ...seatMoves(one)]),
    ...[blips.reveal, blips.hide, blips.escapeBlips, holdInReserve].map(
      (move) => (game, me) => move(game, me, [number]),
    ),
    (game, me) => blips.destroy(game, me, [number], yes ? [unit(game, me)] : []),
    (game, me) => blips.slay(game, me, unit(game, me)),
    (game, me) => blips.joinUnit(game, me, unit(game, me), unit(game, me)),
    (game, me) => blips.leaveUnit(game, me, unit(game, me)),
  ];
}

/** Left to chance alone, most questions would lapse unanswered. */
function answers({ proposed, questions, mission }, one) {
  const yes = one([true, false]);
  return [
    proposed !== null && ((game, me) => answerAllOrNothing(game, me, yes)),
    questions.length > 0 && kit.undoAnswer(yes),
    mission.cascade.markers > 0 && (() => traceCascade(mission, one([1, 2, 3, 4, 5]))),
  ].filter(Boolean);
}

/** Three people try 300 moves at random. `watch` sees the game before and after each one that is allowed. */
function randomGame(seed, watch = (_before, _sitting) => {}) {
  const chance = seeded(seed);
  const one = (choices) => choices[chance(choices.length)];
  const sixHeavy = (count) => Math.min(count - 1, chance(count + 2));
  const sitting = one(STARTS)();
  for (let tried = 0; tried < 300; tried++) {
    const player = one([0, 0, 0, 1, 1, 1, 2]);
    const due = one([true, false]) ? answers(sitting.game, one) : [];
    const seatedMoves = sitting.game.finish ? [kit.askUndo] : due.length > 0 ? due : playerMoves(one);
    const decision = sitting.decide(player, one(sitting.sideOf(player) ? seatedMoves : seatMoves(one)), tray(sixHeavy));
    if (!decision.ok) continue;
    const before = sitting.game;
    sitting.record(player, decision.value);
    watch(before, sitting);
  }
  return sitting;
}

const numRuns = THOROUGH ? 60 : 10;
const forRandomGames = (check) => fc.assert(fc.property(fc.noShrink(fc.integer()), check), { seed: 30, numRuns });
const throughJson = (value) => JSON.parse(JSON.stringify(value));

test.runIf(THOROUGH)('the random games make every kind of move', () => {
  const seen = new Set();
  forRandomGames((seed) => {
    for (const { type } of randomGame(seed).moves.flatMap(({ events }) => events)) seen.add(type);
  });
  const kinds = `gameStarted missionOpened resultReported gameFinished rulingsChanged allOrNothingProposed
    allOrNothingDeclined allOrNothingAccepted consentAsked consentGiven consentRefused undone seatTaken seatLeft seatRequested
    seatRequestDeclined handoverAccepted conditionsSet objectivesCounted reservesHeld deploymentRolledOff zoneRolled
    zoneTaken edgeNamed firstTurnSettled turnStarted ordnanceMarked damageRolled doorsRolled templatesScattered
    quadrantChosen ventNamed lengthRolled objectiveDestroyed cascadeTraced tallied bridgeRolled armyMustered blipsLocked
    blipsRevealed blipsHidden blipsDestroyed blipsEscaped characterSlain characterJoined characterLeft planLaid
    playerTurnEnded planCleared objectivesPlaced doorsMoved areaVented`;
  expect(kinds.split(/\s+/).filter((kind) => !seen.has(kind))).toEqual([]);
});

test('replaying the moves gives the state, also through JSON', () => {
  forRandomGames((seed) => {
    const { moves, game } = randomGame(seed);
    expect(replay(moves)).toStrictEqual(game);
    expect(replay(throughJson(moves))).toStrictEqual(game);
    expect(throughJson(game)).toStrictEqual(game);
  });
});

test('an undo gives the mission, results and rulings that stood before the move', () => {
  const inPlay = ({ mission, fought, finish, rulings, deals, firstBlood, cargoBlownIn }) => {
    return { mission: { ...mission, ordnance: null }, fought, finish, rulings, deals, firstBlood, cargoBlownIn };
  };
  forRandomGames((seed) => {
    const stood = new Map();
    randomGame(seed, (before, { game, moves }) => {
      const { step, events } = moves.at(-1);
      stood.set(step, before);
      if (events[0].type === 'undone') expect(inPlay(game)).toEqual(inPlay(stood.get(events[0].step)));
    });
  });
});

test('no move overruns the turns or the objectives, or counts an objective twice', () => {
  forRandomGames((seed) => {
    randomGame(seed, (_before, { mission }) => {
      const lastTurn = mission.scenario.type === 'free' ? Number.POSITIVE_INFINITY : mission.sixthTurn?.granted ? 6 : 5;
      expect(mission.turn).toBeLessThanOrEqual(lastTurn);
      expect(wreckedCount(mission)).toBeLessThanOrEqual(mostObjectives(mission));
      expect(new Set(mission.wrecked).size).toBe(mission.wrecked.length);
    });
  });
});

test('the store rebuilds the same state when its cache is deleted, or is of another version', () => {
  const db = openDatabase(':memory:');
  forRandomGames((seed) => {
    const { moves, game } = randomGame(seed);
    const journal = createGame(db, { guildId: '1', channelId: '2', channelName: null });
    const { id } = journal;
    for (const move of moves) journal.append({ ...move, requestId: '3', at: 0 });
    expect(gameById(db, id).state).toStrictEqual(game);
    db.run("UPDATE states SET version = 0, state = '{}' WHERE game_id = ?", id);
    expect(gameById(db, id).state).toStrictEqual(game);
    db.run('DELETE FROM states WHERE game_id = ?', id);
    expect(gameById(db, id).state).toStrictEqual(game);
  });
  db.close();
});

/** What fair play says to each person, from that much of the past. */
function fairPlay(game, past) {
  const moves = past.abridgedMoves();
  return [0, 1, 2, 9].map((id) => {
    const me = game.seats.players.find((player) => player.id === id && player.side);
    return [
      askToUndo(game, { ...past, player: id, organiser: id === 9, now: 0, enrol: () => id }),
      dealsSeenBy(game.seats, moves, id),
      me && removableBy(game.seats, moves, me),
      me && ['deal', 'rulings'].map((kind) => decidersOf(game, moves, me, { kind })),
    ];
  });
}

test('snapshots and abridged moves give what the whole of a long game gives', () => {
  const db = openDatabase(':memory:');
  // Private moves that change nothing, so that snapshots fall all through the game.
  const padding = Array(15).fill({ player: null, events: [{ type: 'playerPresent', player: 0 }] });
  let abridged = 0;
  for (let seed = 1; seed <= (THOROUGH ? 8 : 2); seed++) {
    const journal = createGame(db, { guildId: '1', channelId: '2', channelName: null });
    const whole = [];
    for (const [index, move] of randomGame(seed).moves.entries()) {
      for (const { player, events } of [move, ...padding]) {
        whole.push(moveBy(journal.state, player, events, 0));
        journal.append({ player, events, requestId: '3', at: 0 });
      }
      if (index % 4 > 0) continue;
      const stored = { abridgedMoves: () => journal.abridgedMoves(), afterUndo: (step) => journal.afterUndo(step) };
      expect(fairPlay(journal.state, stored)).toEqual(fairPlay(journal.state, kit.around({ id: 0 }, null, whole)));
      if (journal.abridgedMoves().length < whole.length / 2) abridged++;
    }
    expect(journal.state).toEqual(replay(whole));
  }
  expect(abridged).toBeGreaterThan(10);
  db.close();
});

/**
 * A game played on the pure rules, with no store and no Discord.
 *
 *     const sitting = oneOff('drives');                              // given
 *     sitting.play(objective(1), [6, 2]);                            // when: exactly these faces, no more or fewer
 *     expect(sitting.refusal(objective(1))).toBe('objectiveGone');   // then
 */

import { answerQuestion } from '../../src/rules/campaign/answers.ts';
import { reportResult, startCampaign, startFreeTable, startMission } from '../../src/rules/campaign/campaign.ts';
import type { Decision, GameEvent, Move } from '../../src/rules/campaign/events.ts';
import { applyMove, type Game, moveBy, NEW_GAME } from '../../src/rules/campaign/game.ts';
import { editArmy, lock } from '../../src/rules/campaign/muster.ts';
import { afterUndo, replay } from '../../src/rules/campaign/replay.ts';
import { DEFAULT_RULINGS, type Rulings } from '../../src/rules/campaign/rulings.ts';
import { join } from '../../src/rules/campaign/seating.ts';
import { commanderOf, type Seated, seated } from '../../src/rules/campaign/seats.ts';
import type { Ship } from '../../src/rules/campaign/ships.ts';
import { askToUndo } from '../../src/rules/campaign/undo.ts';
import { GOALS, type Goal } from '../../src/rules/deck/goals.ts';
import type { Dice } from '../../src/rules/dice.ts';
import { destroyObjective } from '../../src/rules/mission/objectives.ts';
import type { MissionType } from '../../src/rules/mission/scenario.ts';
import { rollSetup, type SetupRoll } from '../../src/rules/mission/setup.ts';
import { nextTurn, rollDamage, setConditions } from '../../src/rules/mission/turns.ts';
import type { Side, Winner } from '../../src/rules/side.ts';
import type { Conditions } from '../../src/rules/skirmish/board.ts';
import { enlist, NO_ARMY, type Recruit } from '../../src/rules/units/army.ts';
import { publicView } from '../../src/views/public.ts';

export const ATTACKER = 0;
export const DEFENDER = 1;

export type Rule = (game: Game, me: Seated, dice: Dice, moves: readonly Move[]) => Decision;

/** Gives these faces and no others. Every pick is the first, so blips are dealt in list order. */
export function exactly(faces: readonly number[], pick: Dice['pick'] = () => 0) {
  const left = [...faces];
  function roll() {
    const face = left.shift();
    if (face === undefined) throw new Error(`The rule wanted more dice than [${faces}]`);
    return { face };
  }
  return { left, roll, pick, leftOver: () => [] };
}

export class Sitting {
  readonly moves: Move[] = [];
  game = NEW_GAME;

  constructor(start: Decision) {
    if (!start.ok) throw new Error(`Refused: ${start.refusal.reason}`);
    this.record(null, start.value);
  }

  get mission() {
    return this.game.mission;
  }

  get view() {
    const directory = { userId: String, name: (_army, id) => `name ${id}`, card: () => null };
    return publicView({ id: 1, channelId: '1', channelName: null, game: this.game, directory });
  }

  sideOf(player: number | null) {
    return seated(this.game.seats, player)?.side ?? null;
  }

  record(player: number | null, events: readonly GameEvent[]): void {
    const move = moveBy(this.game, player, events, 0);
    this.moves.push(move);
    this.game = events.some(({ type }) => type === 'undone') ? replay(this.moves) : applyMove(this.game, move);
  }

  /** A player with no seat is handed to the rule as a bare id. */
  decide(player: number, rule: Rule, dice: Dice): Decision {
    const me = seated(this.game.seats, player);
    return rule(this.game, me ? commanderOf(this.game.seats, me) : ({ id: player } as Seated), dice, this.moves);
  }

  by(player: number, rule: Rule, faces: readonly number[] = []): this {
    const dice = exactly(faces);
    const decision = this.decide(player, rule, dice);
    if (!decision.ok) throw new Error(`Refused: ${decision.refusal.reason}`);
    if (dice.left.length > 0) throw new Error(`The rule had no use for [${dice.left}]`);
    this.record(player, decision.value);
    return this;
  }

  play(rule: Rule, faces: readonly number[] = []): this {
    return this.by(ATTACKER, rule, faces);
  }

  /** Plays turns that call for no dice. */
  turns(count: number): this {
    for (let played = 0; played < count; played++) this.play(turn);
    return this;
  }

  /** Why the rule is refused, or null if it is not. A refusal may roll no dice. */
  refusal(rule: Rule, player = ATTACKER) {
    const decision = this.decide(player, rule, exactly([]));
    return decision.ok ? null : decision.refusal.reason;
  }
}

function withPlayers(start: Decision): Sitting {
  return new Sitting(start).by(ATTACKER, sit('attacker')).by(DEFENDER, sit('defender'));
}

export function campaign(ship: Ship, rulings: Partial<Rulings> = {}): Sitting {
  return withPlayers(startCampaign(ship, { ...DEFAULT_RULINGS, ...rulings }));
}

export function freeTable(rulings: Partial<Rulings> = {}): Sitting {
  return withPlayers(startFreeTable({ ...DEFAULT_RULINGS, ...rulings }));
}

export function oneOff(name: Goal | MissionType, lead: Side | null = null, rulings: Partial<Rulings> = {}): Sitting {
  const goal = GOALS.find((each) => each === name) ?? null;
  const type = goal ? 'wrecking' : (name as MissionType);
  return withPlayers(startMission({ type, goal, lead }, { ...DEFAULT_RULINGS, ...rulings }, exactly([])));
}

export function sit(side: Side | null): Rule {
  return (game, me) => join(game, me.id, side);
}

export function result(winner: Winner): Rule {
  return (game, _me, dice) => reportResult(game, winner, dice);
}

export const turn: Rule = (game, _me, dice) => nextTurn(game, dice);

export function damage(ordnance: boolean | null = null): Rule {
  return (game, _me, dice) => rollDamage(game, ordnance, dice);
}

export function conditions(changes: Partial<Conditions>): Rule {
  return (game) => setConditions(game, changes);
}

export function setup(roll: SetupRoll): Rule {
  return ({ mission }, _me, dice) => rollSetup(mission, roll, dice);
}

export function objective(number: number): Rule {
  return ({ mission }, _me, dice) => destroyObjective(mission, number, dice);
}

export function muster(...units: Partial<Recruit>[]): Rule {
  const plain = { role: 'unit', warlord: false, models: null, points: null, retinueOf: null } as const;
  const recruits = units.map((unit) => ({ ...plain, ...unit }));
  return (game, me) => editArmy(game, me, ({ nextId }) => enlist({ ...NO_ARMY, nextId }, recruits));
}

/** What a rule may ask of its surroundings, when `me` is no organiser. */
export function around(me: Pick<Seated, 'id'>, dice: Dice, moves: readonly Move[]) {
  return {
    player: me.id,
    organiser: false,
    now: 0,
    dice,
    abridgedMoves: () => moves,
    afterUndo: (step) => afterUndo(moves, step),
    seal: () => 'seal',
    enrol: () => me.id,
  };
}

export const lockBlips: Rule = (game, me, dice, moves) => lock(game, me, around(me, dice, moves));

export const askUndo: Rule = (game, me, dice, moves) => askToUndo(game, around(me, dice, moves));

export function undoAnswer(accept: boolean): Rule {
  return (game, me, dice, moves) => {
    const question = game.questions.find(({ proposal }) => proposal.kind === 'undo')?.id ?? 0;
    return answerQuestion(game, { question }, accept, around(me, dice, moves));
  };
}

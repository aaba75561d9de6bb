import type { Choice, Choose, Shown, Situation } from '../../src/computer/situation.ts';
import type { BoardingAction, PlayerAction } from '../../src/rules/campaign/actions.ts';
import { startMission } from '../../src/rules/campaign/campaign.ts';
import { decide } from '../../src/rules/campaign/decide.ts';
import type { GameEvent, Move } from '../../src/rules/campaign/events.ts';
import type { OneOff } from '../../src/rules/campaign/format.ts';
import { applyMove, type Game, moveBy, NEW_GAME } from '../../src/rules/campaign/game.ts';
import type { Level } from '../../src/rules/campaign/levels.ts';
import { DEFAULT_RULINGS } from '../../src/rules/campaign/rulings.ts';
import { blipsOwedHits } from '../../src/rules/damage/hits.ts';
import { type Dice, seeded, tray } from '../../src/rules/dice.ts';
import { rulesOf } from '../../src/rules/mission/compendium.ts';
import { afterThisTurn } from '../../src/rules/mission/mission.ts';
import { markersToPlace } from '../../src/rules/mission/plans.ts';
import { type Score, score } from '../../src/rules/mission/score.ts';
import { nextSetupStep } from '../../src/rules/mission/setup.ts';
import { battlefieldOf } from '../../src/rules/mission/standing.ts';
import { waitsOf } from '../../src/rules/mission/waits.ts';
import { findEvent } from '../../src/rules/result.ts';
import { type BySide, opposite, SIDES, type Side } from '../../src/rules/side.ts';
import { isOrderAction, orderOf } from '../../src/rules/skirmish/actions.ts';
import { skirmishOf } from '../../src/rules/skirmish/battle.ts';
import { inPlay, lossesOf } from '../../src/rules/skirmish/blip.ts';
import { check } from '../../src/rules/skirmish/core.ts';
import { observe } from '../../src/rules/skirmish/observe.ts';
import { isNotDue } from '../../src/rules/skirmish/reserves.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { statusOf } from '../../src/rules/skirmish/status.ts';
import type { Cards, StoredCard } from '../../src/rules/units/card.ts';
import { SHOWING, shownTo } from '../../src/views/shown.ts';

// A whole mission between two players that are functions. Every action goes through `decide`, and so through the gate.

export type Recruits = Extract<PlayerAction, { type: 'muster' }>['units'];

export interface Player {
  readonly choose: Choose;
  readonly level: Level;
  readonly army: Recruits;
}

export interface Fixture {
  readonly mission: OneOff;
  readonly seed: number;
  readonly players: BySide<Player>;
  /** For a test: actions to send once both sides have deployed. */
  readonly beforeTurn1?: (play: SelfPlay) => void;
}

/** One action that was carried out. */
export interface Played {
  readonly side: Side;
  readonly action: BoardingAction;
  readonly events: readonly GameEvent[];
  /** Null for an action that needed no choice. */
  readonly choice: Choice | null;
}

/** More than any lawful turn needs, so a player that goes past it is stuck. */
const MOST_CHOICES_IN_A_ROW = 300;

export class SelfPlay {
  game: Game = NEW_GAME;
  readonly played: Played[] = [];
  /** Each action that was refused or broke a rule, and each time that the game was stuck. */
  readonly faults: string[] = [];
  /** The time that each of a side's player turns took it to think, in milliseconds. */
  readonly thinking: BySide<number[]> = { attacker: [], defender: [] };

  private readonly fixture: Fixture;
  private readonly dice: Dice;
  private readonly moves: Move[] = [];
  private readonly showing: Move[] = [];
  private readonly shown = new Map<Side, Shown>();
  private readonly stored = new Map<number, readonly (StoredCard | null)[]>();

  readonly cards: Cards = (army, unit) => this.stored.get(army)?.[unit - 1] ?? null;

  constructor(fixture: Fixture) {
    this.fixture = fixture;
    this.dice = tray(seeded(fixture.seed));
  }

  /** Plays the mission from the muster to the score. `isEnough` is asked between player turns. */
  play(isEnough: () => boolean = () => false): Score {
    this.setUp();
    while (!this.isOver() && !isEnough()) {
      const { length } = this.played;
      this.goOn();
      if (this.played.length === length) throw new Error(`Seed ${this.fixture.seed} is stuck`);
    }
    return score(battlefieldOf(this.game, this.cards));
  }

  /** False if it was refused, or had to wait for an Accept. */
  send(side: Side, action: BoardingAction, choice: Choice | null = null): boolean {
    const player = SIDES.indexOf(side) + 1;
    const decision = decide(this.game, action, {
      player,
      organiser: false,
      now: 0,
      dice: this.dice,
      cards: this.cards,
      musterMoves: () => [],
      abridgedMoves: () => this.moves,
      afterUndo: () => this.game,
      enrol: () => player,
      seal: () => '',
      armyIn: () => null,
    });
    if (!decision.ok || findEvent(decision.value, 'consentAsked')) {
      this.fault(side, action, decision.ok ? 'waits for an Accept' : decision.refusal.reason);
      return false;
    }
    this.record(player, decision.value);
    this.played.push({ side, action, choice, events: decision.value });
    return true;
  }

  private fault(side: Side, action: { readonly type: string }, what: string): void {
    const { mission, seed } = this.fixture;
    const where = `${mission.goal ?? mission.type}, seed ${seed}, turn ${this.game.mission.turn}`;
    this.faults.push(`${where}: the ${side}'s ${JSON.stringify(action)}: ${what}`);
  }

  private record(player: number, events: readonly GameEvent[]): void {
    const move = moveBy(this.game, player, events, 0);
    this.moves.push(move);
    this.game = applyMove(this.game, move);
    if (!events.some(({ type }) => SHOWING.includes(type))) return;
    this.showing.push(move);
    for (const side of SIDES) {
      const isNews = events.some((event) => 'side' in event && event.side !== side && SHOWING.includes(event.type));
      if (isNews) this.shown.delete(side);
    }
  }

  private situationOf(side: Side, choice: Choice): Situation {
    const { players, seed } = this.fixture;
    const shown = this.shown.get(side) ?? shownTo(side, this.showing, this.cards);
    this.shown.set(side, shown);
    const seen = observe(skirmishOf(this.game, this.cards), side);
    return { choice, seen, shown, seed, level: players[side].level, budget: 1 };
  }

  /** The gate lets a violation through if it takes nothing from the enemy, so each order is checked here as well. */
  private noteViolations(side: Side, action: PlayerAction): void {
    const order = isOrderAction(action) ? orderOf(action, this.game, side) : null;
    const checked = order?.ok ? check(skirmishOf(this.game, this.cards), order.value) : null;
    for (const { rule } of checked?.ok ? checked.value : []) this.fault(side, action, rule);
  }

  /** False if the player had nothing to send, or sent what could not be done. */
  private ask(side: Side, choice: Choice): boolean {
    const situation = this.situationOf(side, choice);
    const start = performance.now();
    const action = this.fixture.players[side].choose(situation);
    if (choice === 'order') this.thinking[side].push((this.thinking[side].pop() ?? 0) + performance.now() - start);
    if (action) this.noteViolations(side, action);
    return action !== null && this.send(side, action, choice);
  }

  private askWhile(side: Side, choice: Choice, isDue: () => boolean): void {
    for (let asked = 0; isDue() && this.ask(side, choice); asked++) {
      if (asked > MOST_CHOICES_IN_A_ROW) throw new Error(`Seed ${this.fixture.seed} is stuck at ${choice}`);
    }
  }

  private insist(side: Side, choice: Choice): void {
    if (!this.ask(side, choice)) throw new Error(`Seed ${this.fixture.seed} is stuck at ${choice}`);
  }

  private setUp(): void {
    const { mission, players } = this.fixture;
    const started = startMission(mission, DEFAULT_RULINGS, this.dice);
    if (!started.ok) throw new Error(started.refusal.reason);
    this.record(1, started.value);
    for (const side of SIDES) this.send(side, { type: 'join', side });
    for (const side of SIDES) {
      const units = players[side].army;
      this.send(side, { type: 'muster', units });
      const cards = units.map(({ card }) => (card ? { revision: 0, card } : null));
      this.stored.set(this.game.seats.armySides.indexOf(side), cards);
      this.send(side, { type: 'lock' });
    }
    this.send('defender', { type: 'generatePlan', order: {} });
    this.takePlaces();
    const first =
      (this.game.mission.deployment === 'quarters' && this.game.mission.setup.rollOff?.winner) || 'attacker';
    for (const side of [first, opposite(first)]) this.deploy(side);
    this.insist('defender', 'seize');
    this.fixture.beforeTurn1?.(this);
  }

  private takePlaces(): void {
    for (let due = nextSetupStep(this.game.mission); due; due = nextSetupStep(this.game.mission)) {
      if (due.step === 'zone') this.insist(due.chooser, 'zone');
      else if (due.step === 'edge') this.insist('attacker', 'edge');
      else if (due.step === 'seize') break;
      else this.send(due.step === 'zoneRoll' ? due.side : 'defender', { type: 'rollSetup', roll: due.step });
      if (markersToPlace(this.game.mission) !== null) this.send('defender', { type: 'placeObjectives', tiles: null });
    }
  }

  private deploy(side: Side): void {
    if (rulesOf(this.game.mission.scenario).splits.includes(side)) this.ask(side, 'reserves');
    const isWaiting = ({ number }: { readonly number: number }): boolean =>
      !this.game.mission.ground.positions[side][number] && !isNotDue(this.game.mission, side, number);
    this.askWhile(side, 'deployment', () => this.game.deals[side]?.blips.some(isWaiting) ?? false);
    this.askWhile(side, 'standingOrders', () => true);
  }

  private isOver(): boolean {
    const { mission, deals } = this.game;
    const isWipedOut = Object.values(deals).some((deal) => deal && lossesOf(deal).onTable === 0);
    return isWipedOut || (sideToPlay(mission) === null && afterThisTurn(mission) === 'score');
  }

  private consolidate(side: Side): void {
    const mayDoSo = (): boolean =>
      this.game.deals[side]?.blips.some((blip) => inPlay(blip) && statusOf(blip).consolidate > 0) ?? false;
    this.askWhile(side, 'consolidation', mayDoSo);
  }

  private playTurn(side: Side): void {
    this.thinking[side].push(0);
    const isPlaying = (): boolean => {
      if (this.played.at(-1)?.action.type === 'fight') this.consolidate(opposite(side));
      return sideToPlay(this.game.mission) === side && !this.isOver();
    };
    this.askWhile(side, 'order', isPlaying);
    if (sideToPlay(this.game.mission) === side && !this.isOver()) this.send(side, { type: 'endPlayerTurn' });
  }

  private goOn(): void {
    const { mission } = this.game;
    const [wait] = waitsOf(mission);
    const hit = SIDES.find((side) => blipsOwedHits(this.game, side).length > 0);
    const toPlay = sideToPlay(mission);
    if (wait?.for === 'templates' || wait?.for === 'quadrant' || wait?.for === 'vent') this.insist(wait.side, wait.for);
    else if (hit) this.send(hit, { type: 'sufferHazards' });
    else if (toPlay) this.playTurn(toPlay);
    else this.send('attacker', { type: 'nextTurn' });
  }
}

import { randomUUID } from 'node:crypto';
import { choose } from '../computer/choose.ts';
import type { Choice, Shown, Situation } from '../computer/situation.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import type { Referee } from '../referee/referee.ts';
import type { Actor } from '../referee/request.ts';
import type { BoardingAction, PlayerAction } from '../rules/campaign/actions.ts';
import { COMPUTER } from '../rules/campaign/levels.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Chance } from '../rules/dice.ts';
import { findEvent } from '../rules/result.ts';
import { SIDES } from '../rules/side.ts';
import { FORCES, type Force } from '../rules/units/forces.ts';
import { type Due, dueForComputer, dueForPlayer, mayConsolidate } from './due.ts';
import { lastResort } from './last-resort.ts';

export const COMPUTER_ACTOR: Actor = { userId: COMPUTER, organiser: false };

/** Every request that the computer sends has an id that begins with this. */
export const REQUEST_PREFIX = 'computer ';

/** Far more than the largest army needs. Past it the computer is going round in circles, and is asked no more. */
const MOST_CHOICES = 1000;

export interface TurnParts {
  readonly referee: Referee;
  readonly chance: Chance;
  /** `userId` is the player in whose game it thinks. */
  readonly think: (situation: Situation, userId: string) => Promise<PlayerAction | null>;
  readonly warn: (error: unknown) => void;
}

/** The referee turned down what the computer had to do, and there was nothing plainer to try. */
export class Stuck extends Error {
  readonly code: string;
  readonly refusal: Refusal;

  constructor(refusal: Refusal) {
    super('The computer cannot go on');
    this.code = refusal.reason;
    this.refusal = refusal;
  }
}

interface Seat {
  readonly actor: Actor;
  readonly views: BoardingViews;
}

/**
 * The computer's work in one game, from when something falls due until it is the player's move again. It keeps nothing
 * that matters: each action is worked out from the game as it stands, so a new turn can take up where one was cut off.
 */
export class ComputerTurn {
  /** A player for whom the mission is being set up as well. */
  settingUpFor: Actor | null = null;
  readonly #parts: TurnParts;
  readonly #game: number;
  #hasLostWorker = false;
  #choices = 0;
  #hasConsolidated = false;
  #shown: { readonly key: string; readonly shown: Shown } | null = null;

  constructor(parts: TurnParts, game: number) {
    this.#parts = parts;
    this.#game = game;
  }

  /** Does the next thing that is due. Null if nothing is. */
  next(): Promise<void> | null {
    const computer = this.#seatOf(COMPUTER_ACTOR);
    if (!computer) return null;
    if (!this.#hasConsolidated && mayConsolidate(computer.views)) return this.#consolidate(computer);
    const pickForce = (): Force => FORCES[this.#parts.chance(FORCES.length)] ?? FORCES[0];
    const due = dueForComputer(computer.views, pickForce);
    if (due) return this.#perform(computer, due);
    const player = this.settingUpFor && this.#seatOf(this.settingUpFor);
    const dueForThem = player && dueForPlayer(player.views, pickForce);
    return player && dueForThem ? this.#perform(player, dueForThem) : null;
  }

  get isSettingUp(): boolean {
    return this.settingUpFor !== null && this.#seatOf(this.settingUpFor)?.views.view.mission.turn === 0;
  }

  #seatOf(actor: Actor): Seat | null {
    const found = this.#parts.referee.look(actor, { place: null, game: this.#game });
    return found.ok ? { actor, views: found.value } : null;
  }

  async #perform(seat: Seat, due: Due): Promise<void> {
    const refusal = typeof due === 'string' ? await this.#answer(seat, due) : await this.#send(seat, due);
    if (refusal) throw new Stuck(refusal);
  }

  async #consolidate(seat: Seat): Promise<void> {
    const move = await this.#think(seat, 'consolidation');
    this.#hasConsolidated = !move || (await this.#send(seat, move)) !== null;
  }

  /** Tries its own choice, then its plain one, and then the last resort. */
  async #answer(seat: Seat, choice: Choice): Promise<Refusal | null> {
    for (const attempt of [() => this.#think(seat, choice), () => this.#thinkPlainly(seat, choice)]) {
      const action = await attempt();
      if (!action || action.type === 'endPlayerTurn') break;
      const refusal = await this.#send(seat, action);
      if (!refusal) return null;
      this.#parts.warn(new Stuck(refusal));
    }
    if (choice === 'order') await this.#giveStandingOrders();
    const action = lastResort(choice, seat.views.view);
    return action ? this.#send(seat, action) : { reason: 'computerNeedsTable' };
  }

  /** They are for the enemy's turn, so they are the last thing in its own. */
  async #giveStandingOrders(): Promise<void> {
    for (let seat = this.#seatOf(COMPUTER_ACTOR); seat; seat = this.#seatOf(COMPUTER_ACTOR)) {
      const action = await this.#think(seat, 'standingOrders');
      if (!action || (await this.#send(seat, action))) return;
    }
  }

  async #think(seat: Seat, choice: Choice): Promise<PlayerAction | null> {
    this.#choices += 1;
    if (this.#hasLostWorker) return this.#thinkPlainly(seat, choice);
    const situation = this.#situation(seat, choice, 1);
    const userId = SIDES.flatMap((side) => seat.views.view.seats[side]).find((each) => each !== COMPUTER) ?? COMPUTER;
    try {
      return situation && (await this.#parts.think(situation, userId));
    } catch (error) {
      this.#parts.warn(error);
      this.#hasLostWorker = true;
      return this.#thinkPlainly(seat, choice);
    }
  }

  /** It takes so little work that the main thread can do it. */
  #thinkPlainly(seat: Seat, choice: Choice): PlayerAction | null {
    const situation = this.#situation(seat, choice, 0);
    try {
      return situation && choose(situation);
    } catch (error) {
      this.#parts.warn(error);
      return null;
    }
  }

  #situation({ views }: Seat, choice: Choice, budget: number): Situation | null {
    const seen = views.armoury()?.observation();
    const level = views.view.computer?.level;
    if (!seen || !level || this.#choices > MOST_CHOICES) return null;
    // Whoever is seen in a player turn stays in sight until it ends, so what was shown is read once for each.
    const { id, turn, playerTurnsEnded } = seen.mission;
    const key = [seen.side, id, turn, playerTurnsEnded].join();
    if (this.#shown?.key !== key) this.#shown = { key, shown: views.shown() };
    return { choice, seen, shown: this.#shown.shown, level, seed: this.#game, budget };
  }

  /** If the game has moved on since the seat looked, nothing is done and nothing is wrong: the next look starts afresh. */
  async #send({ actor, views }: Seat, action: BoardingAction): Promise<Refusal | null> {
    const { referee } = this.#parts;
    const at = { place: null, game: this.#game, lastStep: views.view.step };
    const id = `${REQUEST_PREFIX}${randomUUID()}`;
    const verdict = await referee.act(actor, at, { ...action, anyway: true }, id);
    if (!verdict.ok) return this.#seatOf(actor)?.views.view.step === at.lastStep ? verdict.refusal.cause : null;
    await referee.answered(actor, at, id, true);
    const question = findEvent(verdict.value.events, 'consentAsked')?.question;
    if (!question) return null;
    // It never asks the player to let it break a rule.
    await this.#send(
      { actor, views: verdict.value.views },
      { type: 'answerQuestion', question: question.id, accept: false },
    );
    return { reason: 'notYourConsent' };
  }
}

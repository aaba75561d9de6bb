import { setImmediate } from 'node:timers/promises';
import pLimit from 'p-limit';
import type { Situation } from '../computer/situation.ts';
import type { Actor } from '../referee/request.ts';
import type { PlayerAction } from '../rules/campaign/actions.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import { ComputerTurn, REQUEST_PREFIX, Stuck, type TurnParts } from './computer-turn.ts';
import { FairShare } from './fair-share.ts';

export type Think = (situation: Situation) => Promise<PlayerAction | null>;

interface DriverParts extends Omit<TurnParts, 'think'> {
  readonly think: Think;
}

interface Running {
  readonly turn: ComputerTurn;
  readonly done: Promise<void>;
  /** Those who wait for the set-up to be done. */
  readonly waiting: ((refusal: Refusal | null) => void)[];
}

/** Plays the computer's seat in every game that has one. Like any other surface, it only sends actions to the referee. */
export class ComputerDriver {
  readonly #parts: TurnParts;
  readonly #running = new Map<number, Running>();
  /** The games whose last turn failed, as on a full disk. */
  readonly #interrupted = new Set<number>();
  readonly #listeners = new Set<(game: number) => void>();
  readonly #oneAtATime = pLimit(1);
  #isStopping = false;

  constructor({ think, ...parts }: DriverParts) {
    const share = new FairShare();
    this.#parts = { ...parts, think: (situation, userId) => share.run(userId, () => think(situation)) };
    parts.referee.subscribe(({ game, hasComputer }) => {
      if (game !== null && hasComputer) this.#wake(game);
    });
  }

  /** Takes up whatever was cut off when the bot last stopped. */
  start(): void {
    for (const game of this.#parts.referee.gamesAgainstComputer()) this.#wake(game);
  }

  /** To be called every so often. */
  retry(): void {
    for (const game of [...this.#interrupted]) this.#wake(game);
  }

  /** Does both sides' set-up, and resolves once Turn 1 has begun. Gives what stopped it, if anything did. */
  setUp(player: Actor, game: number): Promise<Refusal | null> {
    const { turn, waiting } = this.#wake(game);
    turn.settingUpFor = player;
    return new Promise((resolve) => waiting.push(resolve));
  }

  hasSent(requestId: string): boolean {
    return requestId.startsWith(REQUEST_PREFIX);
  }

  /** Tells when it has done all that was due in a game. */
  onPause(listener: (game: number) => void): void {
    this.#listeners.add(listener);
  }

  get isBusy(): boolean {
    return this.#running.size > 0;
  }

  async idle(): Promise<void> {
    while (this.isBusy) await Promise.all([...this.#running.values()].map(({ done }) => done));
  }

  /** Each game stops after the action in hand, and goes on at the next start. */
  stop(): Promise<void> {
    this.#isStopping = true;
    return this.idle();
  }

  #wake(game: number): Running {
    const known = this.#running.get(game);
    if (known) return known;
    const turn = new ComputerTurn(this.#parts, game);
    const waiting: Running['waiting'] = [];
    const done = this.#giveWay().then(() => this.#play(game, turn, waiting));
    const running = { turn, waiting, done };
    this.#running.set(game, running);
    return running;
  }

  /** Only one game takes a step in each turn of the event loop, so that players' commands are answered in between. */
  #giveWay(): Promise<void> {
    return this.#oneAtATime(() => setImmediate());
  }

  async #play(game: number, turn: ComputerTurn, waiting: Running['waiting']): Promise<void> {
    const endSetUp = (refusal: Refusal | null): void => {
      turn.settingUpFor = null;
      for (const tell of waiting.splice(0)) tell(refusal);
    };
    this.#interrupted.delete(game);
    try {
      while (!this.#isStopping) {
        const work = turn.next();
        if (!work) break;
        await work;
        if (!turn.isSettingUp) endSetUp(null);
        await this.#giveWay();
      }
      endSetUp(turn.isSettingUp ? { reason: 'setUpCutShort' } : null);
    } catch (error) {
      const refusal = error instanceof Stuck ? error.refusal : null;
      if (!refusal || waiting.length === 0) this.#parts.warn(error);
      if (!refusal) this.#interrupted.add(game);
      endSetUp(refusal ?? { reason: 'setUpCutShort' });
    }
    this.#running.delete(game);
    for (const tell of this.#listeners) tell(game);
  }
}

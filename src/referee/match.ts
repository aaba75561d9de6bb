import { type Dice, type FacesRefusal, parseFaces, withFaces } from '../rules/dice.ts';
import type { Intent } from '../rules/intent.ts';
import { ok, type Result } from '../rules/result.ts';
import type { Journal } from '../store/journal.ts';
import type { Earlier } from './repeats.ts';
import type { Outcome, Rejection, Submission } from './request.ts';
import { reject } from './request.ts';

/** What sets one game apart from the other. */
interface Kind {
  readonly state: unknown;
  readonly action: Intent;
  readonly event: unknown;
  /** An event as the table may know it. */
  readonly shown: unknown;
  readonly cause: unknown;
  readonly views: unknown;
}

export type Verdict<K extends Kind> = Result<
  Outcome<K['views'], K['shown']>,
  Rejection<K['cause'] | FacesRefusal, K['views']>
>;

/** One game as one request finds it. Every action of either game goes through `play`. */
export abstract class Match<K extends Kind> {
  protected abstract readonly journal: Journal<K['state'], K['event']>;
  /** Of the game's dice. */
  protected abstract readonly sides: number;
  protected readonly request: Submission;
  #player: number | null = null;

  constructor(request: Submission) {
    this.request = request;
  }

  abstract views(): K['views'];
  /** Why the actor may not send this, if they may not. */
  protected abstract admit(action: K['action']): K['cause'] | null;
  /** The action that this one repeats, if it does. */
  protected abstract earlier(action: K['action']): Earlier<K['shown']> | null;
  protected abstract decide(action: K['action'], dice: Dice): Result<readonly K['event'][], K['cause']>;
  /** Writes the events, with the names that they stand for, the posts that they make owed, and a receipt. */
  protected abstract keep(action: K['action'], events: readonly K['event'][]): void;
  protected abstract show(events: readonly K['event'][]): readonly K['shown'][];

  /** The actor's number in this game, whether or not they are playing now. */
  get player(): number | null {
    this.#player ??= this.journal.playerOf(this.request.actor.userId);
    return this.#player;
  }

  enrol(userId = this.request.actor.userId): number {
    return this.journal.enrol(userId);
  }

  play(action: K['action']): Verdict<K> {
    const barred = this.admit(action);
    if (barred) return reject(barred, this.views());
    const before = this.views();
    const first = action.anyway ? null : this.earlier(action);
    if (first) {
      // What was typed is still checked, since the player may go ahead with it.
      const faces = parseFaces(action.dice ?? '', this.sides);
      return faces.ok ? ok({ views: before, before, ...first }) : reject(faces.refusal, before);
    }
    const decision = withFaces(this.request.chance, action.dice ?? null, this.sides, (dice) =>
      this.decide(action, dice),
    );
    if (!decision.ok) return reject(decision.refusal, before);
    this.keep(action, decision.value);
    return ok({ views: this.views(), before, events: this.show(decision.value), repeat: null });
  }

  protected append(events: readonly K['event'][]): void {
    const { requestId, at } = this.request;
    this.journal.append({ player: this.player, events, requestId, at });
  }
}

import type { Answers } from '../answers.ts';
import type { Query } from '../orders.ts';
import type { MapView, Order, PageMessage, Reply, ServerMessage } from '../protocol.ts';
import { BEAT_MS, CLOSED } from '../protocol.ts';
import { admit, forgetPass } from './passes.ts';

const RETRY_MS = { first: 400, slowest: 8000 };
const TROUBLES: Readonly<Record<number, string>> = {
  [CLOSED.tooMany]: 'You have too many maps open. Close one.',
  [CLOSED.tooFast]: 'That was too fast. The map will be back within a minute.',
};

export type Pointed = ServerMessage & { readonly type: 'point' };

export interface LineState {
  readonly status: 'connecting' | 'live' | 'offline' | 'spent' | 'ended';
  readonly trouble: string | null;
  readonly view: MapView | null;
  /** An order is on its way. */
  readonly busy: boolean;
  readonly reply: (Reply & { readonly id: string }) | null;
  readonly pointed: (Pointed & { readonly count: number }) | null;
}

const SPENT = { id: 'spent', done: false, words: 'That link is spent, so this is the map that you had open.' };

/** The page's one connection to the referee. */
export class Line {
  state: LineState = { status: 'connecting', trouble: null, view: null, busy: false, reply: null, pointed: null };
  readonly #changed: () => void;
  #socket: WebSocket | null = null;
  #pending: { readonly message: PageMessage & { type: 'order' }; readonly settle: (done: boolean) => void } | null =
    null;
  #asked: { readonly id: number; readonly settle: (answer: never) => void } | null = null;
  #wait = RETRY_MS.first;
  #timer = 0;

  constructor(changed: () => void) {
    this.#changed = changed;
  }

  async open(): Promise<void> {
    const admission = await admit();
    if (admission.kind === 'unreachable') return this.#retry(null);
    if (admission.kind === 'refused') return this.#end('spent', admission.why);
    if (admission.wasSpent) this.#set({ reply: SPENT });
    const { pass } = admission;
    const socket = new WebSocket(new URL('live', location.href).href.replace(/^http/, 'ws'));
    this.#socket = socket;
    this.#expectWord();
    socket.onopen = (): void => {
      this.#send({ type: 'hello', pass });
      // It goes again under the same id, so it counts once whether or not it arrived before.
      if (this.#pending) this.#send(this.#pending.message);
    };
    socket.onmessage = ({ data }): void => this.#hear(JSON.parse(data));
    socket.onclose = ({ code }): void =>
      code === CLOSED.ended ? this.#end('ended') : this.#retry(TROUBLES[code] ?? null);
  }

  /** A phone that wakes or finds a network need not sit out the wait. */
  wake(): void {
    if (this.state.status !== 'offline' || this.#socket) return;
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.open());
  }

  /** One at a time, so a double tap sends one. Resolves with whether it was done. */
  order(order: Order): Promise<boolean> {
    const { view } = this.state;
    if (this.#pending || !view) return Promise.resolve(false);
    // Not `randomUUID`, which a page on plain HTTP does not have.
    const id = crypto.getRandomValues(new Uint32Array(3)).join('-');
    const message = { type: 'order', id, seen: view.kind === 'deck' ? view.step : view.revision, order } as const;
    return new Promise((settle) => {
      this.#pending = { message, settle };
      this.#set({ busy: true, reply: null });
      this.#send(message);
    });
  }

  /** Only the latest is answered, and not if the line drops: the view that follows is the cue to ask again. */
  ask<Q extends Query>(query: Q, settle: (answer: Answers[Q['type']]) => void): void {
    this.#asked = { id: (this.#asked?.id ?? 0) + 1, settle };
    this.#send({ type: 'query', id: this.#asked.id, query });
  }

  dismissReply(): void {
    this.#set({ reply: null });
  }

  point(at: Pointed['at']): void {
    this.#send({ type: 'point', at });
  }

  #hear(message: ServerMessage): void {
    this.#expectWord();
    if (message.type === 'view') {
      this.#wait = RETRY_MS.first;
      this.#set({ status: 'live', trouble: null, view: message.view });
    } else if (message.type === 'point') {
      this.#set({ pointed: { ...message, count: (this.state.pointed?.count ?? 0) + 1 } });
    } else if (message.type === 'answer' && message.id === this.#asked?.id) {
      this.#asked.settle(message.answer as never);
    } else if (message.type === 'reply' && message.id === this.#pending?.message.id) {
      this.#pending.settle(message.done);
      this.#pending = null;
      this.#set({ busy: false, reply: message });
    }
  }

  #send(message: PageMessage): void {
    if (this.#socket?.readyState === WebSocket.OPEN) this.#socket.send(JSON.stringify(message));
  }

  /** A line that has lost its network can stay open for minutes. */
  #expectWord(): void {
    clearTimeout(this.#timer);
    this.#timer = window.setTimeout(() => this.#retry(null), 2.5 * BEAT_MS);
  }

  #hangUp(): void {
    clearTimeout(this.#timer);
    if (this.#socket) Object.assign(this.#socket, { onopen: null, onmessage: null, onclose: null }).close();
    this.#socket = null;
  }

  #retry(trouble: string | null): void {
    this.#hangUp();
    this.#set({ status: 'offline', trouble });
    this.#timer = window.setTimeout(() => this.open(), this.#wait * (1 + Math.random() / 2));
    this.#wait = Math.min(2 * this.#wait, RETRY_MS.slowest);
  }

  #end(status: 'spent' | 'ended', trouble: string | null = null): void {
    this.#hangUp();
    if (status === 'ended') forgetPass();
    this.#set({ status, trouble, view: null, reply: null });
  }

  #set(change: Partial<LineState>): void {
    this.state = { ...this.state, ...change };
    this.#changed();
  }
}

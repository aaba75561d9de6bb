import { randomUUID } from 'node:crypto';
import { once } from 'node:events';
import { WebSocket } from 'ws';
import type { MapView, Reply, ServerMessage } from '../../src/web/protocol.ts';

/** Trades a link for a pass, as its page would. */
export function redeem(link: string, origin = new URL(link).origin): Promise<Response> {
  return fetch(new URL('pass', link), { method: 'POST', body: new URL(link).hash.slice(1), headers: { origin } });
}

export function dial(link: string, origin = new URL(link).origin): WebSocket {
  return new WebSocket(new URL('live', link).href.replace(/^http/, 'ws'), { origin });
}

/** A map page with no browser. It keeps every byte that it is sent. */
export class Tab {
  readonly stream: string[] = [];
  readonly socket: WebSocket;
  readonly closed: Promise<number>;
  readonly link: string;
  readonly pass: string;
  view: MapView | undefined;

  private constructor(link: string, pass: string) {
    [this.link, this.pass, this.socket] = [link, pass, dial(link)];
    this.closed = new Promise((resolve) => this.socket.on('close', resolve).on('error', () => {}));
    this.socket.on('message', (data) => {
      const message: ServerMessage = JSON.parse(String(data));
      this.stream.push(String(data));
      if (message.type === 'view') this.view = message.view;
      this.socket.emit(message.type, message);
    });
  }

  static async open(link: string, pass?: string): Promise<Tab> {
    const tab = new Tab(link, pass ?? (await (await redeem(link)).text()));
    await once(tab.socket, 'open');
    tab.send({ type: 'hello', pass: tab.pass });
    await tab.caughtUp();
    return tab;
  }

  send(message: object): void {
    this.socket.send(JSON.stringify(message));
  }

  /** Resolves once all that the server has sent so far has arrived, or the line has closed. */
  async caughtUp(): Promise<this> {
    if (this.socket.readyState === WebSocket.OPEN) this.socket.ping();
    await Promise.race([once(this.socket, 'pong'), this.closed]);
    return this;
  }

  async ask(query: object) {
    this.send({ type: 'query', id: 1, query });
    const [{ answer }] = await once(this.socket, 'answer');
    return answer;
  }

  async order(order: object, sent: { id?: string; seen?: number } = {}): Promise<Reply> {
    const { view } = await this.caughtUp();
    const seen = view?.kind === 'deck' ? view.step : view?.revision;
    this.send({ type: 'order', id: randomUUID(), seen, order, ...sent });
    const [{ done, words, rolledAt }] = await once(this.socket, 'reply');
    return { done, words, rolledAt };
  }
}

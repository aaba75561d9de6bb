import { once } from 'node:events';
import { createServer, type IncomingMessage, type ServerResponse } from 'node:http';
import type { AddressInfo } from 'node:net';
import { WebSocketServer } from 'ws';
import { createDiscord, type Discord } from './discord.ts';
import { Faults } from './faults.ts';
import { isLocal, respond } from './http.ts';
import { type Rest, serveRest } from './rest.ts';

export interface StandIn extends Rest {
  readonly origin: string;
  /** For discord.js's `rest.api`. */
  readonly apiUrl: string;
  close(): Promise<void>;
}

export type Site = (discord: Discord, url: URL, request: IncomingMessage, response: ServerResponse) => Promise<void>;

interface Options {
  readonly port?: number;
  readonly now?: () => number;
  /** Serves whatever is not Discord's API or an attachment. */
  readonly site?: Site;
}

/** Discord's gateway, REST API and attachment CDN, on one loopback port. */
export async function startStandIn({ port = 0, now = Date.now, site }: Options = {}): Promise<StandIn> {
  // Idle connections stay open, so that closing one never races a request.
  const server = createServer({ keepAliveTimeout: 0 }).listen(port, '127.0.0.1');
  await once(server, 'listening');
  const origin = `http://127.0.0.1:${(server.address() as AddressInfo).port}`;
  const rest: Rest = { ...createDiscord(origin, now), faults: new Faults(), requests: [] };

  async function serve(request: IncomingMessage, response: ServerResponse): Promise<void> {
    response.setHeader('x-content-type-options', 'nosniff');
    if (!isLocal(request)) return respond(response, 403, { message: `This only answers to ${origin}.` });
    const url = new URL(`${origin}${request.url}`);
    if (site && !/^\/(api|attachments)\//.test(url.pathname)) return site(rest, url, request, response);
    return serveRest(rest, url, request, response);
  }

  server.on('request', (request, response) => {
    serve(request, response).catch((error: unknown) => {
      if (response.headersSent) response.destroy();
      else void respond(response, 500, { message: `${error}` });
    });
  });
  const sockets = new WebSocketServer({ server, verifyClient: ({ req }: { req: IncomingMessage }) => isLocal(req) });
  sockets.on('connection', (socket) => rest.gateway.accept(socket));

  return {
    ...rest,
    origin,
    apiUrl: `${origin}/api`,
    async close(): Promise<void> {
      for (const socket of sockets.clients) socket.terminate();
      const closed = new Promise((resolve) => server.close(resolve));
      server.closeAllConnections();
      await closed;
    },
  };
}

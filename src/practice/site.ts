import type { IncomingMessage, ServerResponse } from 'node:http';
import { extname } from 'node:path';
import { filesOfPage } from '../bundle.ts';
import { makeMove } from './moves.ts';
import type { Discord } from './stand-in/discord.ts';
import { ApiError } from './stand-in/errors.ts';
import { readBody, respond } from './stand-in/http.ts';
import type { Site } from './stand-in/stand-in.ts';
import { Blocked } from './user/blocked.ts';

const POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";
/** How soon the page tries again when the table has stopped. */
const RETRY_MS = 500;
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Tells the page each time that there is something new to look at. */
function streamChanges({ messages }: Discord, response: ServerResponse): void {
  const tell = (): boolean => response.write(`retry: ${RETRY_MS}\ndata: changed\n\n`);
  response.writeHead(200, { 'content-type': 'text/event-stream' }).on('close', () => messages.off('change', tell));
  messages.on('change', tell);
  tell();
}

async function serveMove(discord: Discord, request: IncomingMessage, response: ServerResponse): Promise<void> {
  try {
    await respond(response, 200, await makeMove(discord, await readBody(request)));
  } catch (error) {
    if (!(error instanceof Blocked || error instanceof ApiError)) throw error;
    await respond(response, 200, { problem: error.message });
  }
}

/** The page's files, and the two addresses that it talks to. */
export async function site(): Promise<Site> {
  const files = await filesOfPage('practice');
  return async (discord, { pathname }, request, response): Promise<void> => {
    if (pathname === '/move' && request.method === 'POST') return serveMove(discord, request, response);
    if (pathname === '/changes') return streamChanges(discord, response);
    const name = pathname.slice(1) || 'index.html';
    const body = files.get(name);
    const type = TYPES[extname(name)];
    if (!body) return respond(response, 404, { message: 'There is no such page.' });
    response.writeHead(200, { 'content-type': `${type}; charset=utf-8`, 'content-security-policy': POLICY }).end(body);
  };
}

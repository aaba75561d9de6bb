import { readdirSync } from 'node:fs';
import { readFile } from 'node:fs/promises';
import type { IncomingMessage, ServerResponse } from 'node:http';
import { createRequire } from 'node:module';
import { extname, join } from 'node:path';
import { ROOT } from '../root.ts';
import { makeMove } from './moves.ts';
import type { Discord } from './stand-in/discord.ts';
import { ApiError } from './stand-in/errors.ts';
import { readBody, respond } from './stand-in/http.ts';
import type { Site } from './stand-in/stand-in.ts';
import { Blocked } from './user/blocked.ts';

const PAGE = join(ROOT, 'src/practice/page');
const POLICY = "default-src 'self'; base-uri 'none'; frame-ancestors 'none'";
const TYPES: Readonly<Record<string, string>> = {
  '.html': 'text/html',
  '.css': 'text/css',
  '.js': 'text/javascript',
  '.svg': 'image/svg+xml',
};

/** Tells the page each time that there is something new to look at. */
function streamChanges({ messages }: Discord, response: ServerResponse): void {
  const tell = (): boolean => response.write('data: changed\n\n');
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
export function site(): Site {
  const files = new Map([
    ...readdirSync(PAGE).map((name) => [`/${name}`, join(PAGE, name)] as const),
    ['/', join(PAGE, 'index.html')],
    ['/markdown-it.js', createRequire(import.meta.url).resolve('markdown-it/browser')],
  ]);
  return async (discord, { pathname }, request, response): Promise<void> => {
    if (pathname === '/move' && request.method === 'POST') return serveMove(discord, request, response);
    if (pathname === '/changes') return streamChanges(discord, response);
    const file = files.get(pathname);
    if (!file) return respond(response, 404, { message: 'There is no such page.' });
    const headers = { 'content-type': `${TYPES[extname(file)]}; charset=utf-8`, 'content-security-policy': POLICY };
    response.writeHead(200, headers).end(await readFile(file));
  };
}

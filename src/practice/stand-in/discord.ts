import { randomUUID } from 'node:crypto';
import { clock } from './clock.ts';
import { Files } from './files.ts';
import { Gateway } from './gateway.ts';
import { Interactions } from './interactions.ts';
import { Messages } from './messages.ts';
import { userPayload } from './payloads.ts';
import { BOT } from './places.ts';
import { Posting } from './posting.ts';
import { Registry } from './registry.ts';
import { Threads } from './threads.ts';
import { World } from './world.ts';

/** All that Discord would hold. */
export interface Discord {
  readonly token: string;
  readonly gatewayUrl: string;
  readonly gateway: Gateway;
  readonly world: World;
  readonly registry: Registry;
  readonly files: Files;
  readonly messages: Messages;
  readonly posting: Posting;
  readonly threads: Threads;
  readonly interactions: Interactions;
}

export function createDiscord(origin: string, now: () => number): Discord {
  const token = randomUUID();
  const gatewayUrl = origin.replace('http', 'ws');
  const time = clock(now);
  const gateway = new Gateway(token);
  const world = new World(time, gateway);
  const files = new Files(time, origin);
  const messages = new Messages(time, files);

  gateway.on('identified', (sessionId) => {
    const joined = world.servers.filter(({ bot }) => bot !== 'removed');
    gateway.dispatch('READY', {
      user: userPayload(BOT),
      application: { id: BOT.id, flags: 0 },
      guilds: joined.map(({ id }) => ({ id, unavailable: true })),
      session_id: sessionId,
      resume_gateway_url: gatewayUrl,
    });
    for (const server of joined) if (server.bot === 'present') world.announce(server);
  });

  return {
    token,
    gatewayUrl,
    gateway,
    world,
    files,
    messages,
    registry: new Registry(time),
    posting: new Posting(time, world, messages),
    threads: new Threads(time, world),
    interactions: new Interactions(time, gateway, messages),
  };
}

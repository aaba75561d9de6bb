import { ChannelType } from 'discord.js';
import { z } from 'zod';
import type { IdClock } from './clock.ts';
import { ApiError, demand } from './errors.ts';
import { boundedText, checked } from './limits/check.ts';
import { BOT, type Channel, may, type Server } from './places.ts';
import type { World } from './world.ts';

// Discord says only that these limits exist. Their sizes are those that other bots have met.
const MOST_ACTIVE = 1000;
const MOST_IN_WINDOW = 50;
const WINDOW_MS = 5 * 60_000;

const threadBody = z.strictObject({
  name: boundedText(100),
  auto_archive_duration: z.literal([60, 1440, 4320, 10080]).default(4320),
  type: z
    .literal([ChannelType.AnnouncementThread, ChannelType.PublicThread, ChannelType.PrivateThread])
    .default(ChannelType.PrivateThread),
});

/** Threads that the bot starts. The request takes no nonce, so the same one sent twice makes two. */
export class Threads {
  readonly #started = new Map<Server, number[]>();
  readonly #clock: IdClock;
  readonly #world: World;

  constructor(clock: IdClock, world: World) {
    this.#clock = clock;
    this.#world = world;
  }

  start(channelId: string, body: unknown): Channel {
    const { name, type, auto_archive_duration } = checked(threadBody, body);
    const parent = this.#world.channels.get(channelId);
    if (!parent) throw new ApiError('unknownChannel');
    const { server } = parent;
    if (!server || parent.parent || parent.kind === 'voice') throw new ApiError('wrongChannelType');
    this.#reach(server);
    if (!may(BOT, 'ViewChannel', parent)) throw new ApiError('missingAccess');
    demand(
      (parent.kind === 'announcements') === (type === ChannelType.AnnouncementThread),
      'this channel cannot have that type of thread',
    );
    // The bot is never granted Create Private Threads.
    if (type === ChannelType.PrivateThread || !may(BOT, 'CreatePublicThreads', parent)) {
      throw new ApiError('missingPermissions');
    }
    if (this.#activeIn(server).length >= MOST_ACTIVE) throw new ApiError('tooManyThreads');
    const now = this.#clock.now();
    const recent = (this.#started.get(server) ?? []).filter((at) => now - at < WINDOW_MS);
    if (recent.length >= MOST_IN_WINDOW) throw new ApiError('rateLimited');
    this.#started.set(server, [...recent, now]);
    return this.#world.addThread(name, parent, BOT, auto_archive_duration);
  }

  /** Those that the bot can see. */
  active(serverId: string): Channel[] {
    const server = this.#world.servers.find(({ id }) => id === serverId);
    if (!server) throw new ApiError('missingAccess');
    this.#reach(server);
    return this.#activeIn(server).filter((each) => each.privacy !== 'withoutBot' && may(BOT, 'ViewChannel', each));
  }

  #activeIn(server: Server): Channel[] {
    this.#world.archiveIdleThreads();
    return [...this.#world.channels.values()].filter(
      (channel) => channel.server === server && channel.parent && channel.state === 'open',
    );
  }

  #reach({ bot }: Server): void {
    if (bot !== 'present') throw new ApiError(bot === 'outage' ? 'serverError' : 'missingAccess');
  }
}

import { randomInt } from 'node:crypto';
import type { Logger } from 'pino';
import { COMMANDS } from '../commands/index.ts';
import type { Clock } from './clock.ts';
import { WALL_CLOCK } from './clock.ts';
import type { Draw } from './discord/attachments.ts';
import { DISCORD_PAGING } from './discord/authors/boarding.ts';
import { type Bot, connect } from './discord/bot.ts';
import { describeFailure } from './discord/failure.ts';
import { Referee } from './referee/referee.ts';
import type { Chance } from './rules/dice.ts';
import { ComputerDriver, type Think } from './solo/driver.ts';
import { type Claim, claimDatabase } from './store/file.ts';
import { MapLinks } from './web/links.ts';
import { type MapSite, serveMap } from './web/server.ts';
import { inWorker } from './workers/in-worker.ts';

export interface BotOptions {
  readonly token: string;
  readonly apiUrl?: string | undefined;
  readonly databasePath: string;
  readonly log: Logger;
  readonly contact?: string | undefined;
  /** Without it there is no live map. */
  readonly map?: MapSite | undefined;
  readonly chance?: Chance;
  readonly clock?: Clock;
  readonly draw?: Draw;
  readonly think?: Think;
}

/** The database could not be opened, and `cause` says why. Any other failure to start is Discord's. */
export class DatabaseUnusable extends Error {}

function claim(path: string): Claim {
  try {
    return claimDatabase(path);
  } catch (cause) {
    throw new DatabaseUnusable(`Could not open ${path}`, { cause });
  }
}

export async function startBot(options: BotOptions): Promise<Bot & { readonly referee: Referee }> {
  const { token, apiUrl, databasePath, log, contact, chance = randomInt, clock = WALL_CLOCK } = options;
  const draw: Draw = options.draw ?? ((svg) => inWorker('drawPicture', svg));
  const { db, release } = claim(databasePath);
  const warn = (error: unknown): void => log.warn(describeFailure(error), 'Work after a commit was not done');
  const referee = new Referee({ db, chance, now: clock.now, paging: DISCORD_PAGING, warn });
  const think: Think = options.think ?? ((situation) => inWorker('think', situation));
  const computer = new ComputerDriver({
    referee,
    chance,
    think,
    warn: (error) => log.warn(describeFailure(error), 'The computer could not play as it meant to'),
  });
  const links = options.map && new MapLinks(db, options.map.url, clock.now);
  const mapLink = links ? links.issue.bind(links) : null;
  const report = (error: unknown): void => log.error(describeFailure(error), 'The live map failed');
  // It subscribes first, so that no page waits while the courier words a post.
  const map = options.map && links && serveMap(options.map, clock, { referee, links, report });
  try {
    const bot = await connect(token, {
      commands: COMMANDS,
      referee,
      computer,
      db,
      log,
      clock,
      draw,
      apiUrl,
      contact,
      mapLink,
    });
    return {
      ...bot,
      referee,
      async idle(): Promise<void> {
        await map?.idle();
        await bot.idle();
      },
      async stop(): Promise<void> {
        await map?.stop();
        await bot.stop().finally(release);
      },
    };
  } catch (error) {
    await computer.stop();
    await map?.stop();
    release();
    throw error;
  }
}

import { once } from 'node:events';
import { setTimeout } from 'node:timers/promises';
import { pixelOf } from '../src/pictures/deck/counters.ts';
import { frameOf } from '../src/pictures/deck/frame.ts';
import type { Presence } from '../src/practice/user/presence.ts';
import { floorOf } from '../src/rules/deck/floor.ts';
import { isClear } from '../src/rules/geometry/clearance.ts';
import type { Spot } from '../src/rules/geometry/spot.ts';
import type { DeckMap } from '../src/web/deck-map.ts';
import { pageFiles } from '../src/web/files.ts';
import { freePort } from '../test/hosting/program.ts';
import { launchChromium, onScreen, PHONE, swipe } from '../test/support/chromium.ts';
import { Tab } from '../test/support/map-tab.ts';
import { Contender, using } from './contender.ts';
import { percentile, type Row, under } from './row.ts';

const GAMES = 50;
/** Between one table's moves. Far brisker than any table plays. */
const THINKING_MS = 3000;

interface Table {
  readonly attacker: Presence;
  readonly mover: Tab;
  readonly other: Tab;
}

async function linksFor(bot: Contender, at: Presence): Promise<string[]> {
  return (await bot.run(at, '/blip map')).controls.flatMap((control) => ('url' in control && control.url) || []);
}

function deckOn({ view }: Tab): DeckMap {
  if (view?.kind !== 'deck') throw new Error('That page shows no deck');
  return view;
}

/** Turn 1 on a 48" plan with 15 counters a side, and four pages open: the players' and two watchers'. */
async function openTable(bot: Contender): Promise<Table> {
  const attacker = bot.seat();
  const pages: Tab[] = [];
  await bot.run(attacker, '/deck generate seed:7');
  for (const at of [attacker, { ...attacker, user: bot.seat().user }]) {
    for (const line of ['/blip muster list:15x Squad', '/blip lock']) await bot.run(at, line);
    for (const link of await linksFor(bot, at)) pages.push(await Tab.open(link));
  }
  const [mover, , other] = pages;
  if (!mover || !other) throw new Error('No link came');
  for (const tab of [mover, other]) await tab.order({ type: 'deployCounters' });
  await mover.order({ type: 'nextTurn' });
  return { attacker, mover, other };
}

/** From sending a move until the other side's page has it. */
async function timeMove({ mover, other }: Table, count: number): Promise<number> {
  const [{ mission }, blip] = [deckOn(mover), (count % 15) + 1];
  const { x = 0, y = 0 } = mission.ground.positions.attacker[blip]?.spot ?? {};
  const floor = mission.deck && floorOf(mission.deck.plan, mission.deck.state);
  const to = [2, -2].map((step): Spot => ({ x: x + step, y })).find((spot) => floor && isClear(floor, spot));
  await other.caughtUp();
  const start = performance.now();
  const shown = once(other.socket, 'view').then(() => performance.now() - start);
  const { done, words } = await mover.order({ type: 'moveCounter', blip, to, via: [] });
  if (!done) throw new Error(words);
  return shown;
}

async function timeMoves(table: Table, moves: number, pauseMs: number): Promise<number[]> {
  const times: number[] = [];
  while (times.length < moves) {
    await setTimeout(2 * pauseMs * Math.random());
    times.push(await timeMove(table, times.length));
  }
  return times;
}

async function framesASecond(bot: Contender, { attacker, mover }: Table): Promise<number> {
  const { deck, ground } = deckOn(mover).mission;
  const [[link = ''], from] = [await linksFor(bot, attacker), ground.positions.attacker[8]?.spot];
  if (!deck || !from) throw new Error('There is no counter to drag');
  const browser = await launchChromium();
  try {
    const page = await (await browser.newContext(PHONE)).newPage();
    await page.goto(link);
    await page.getByText('On the deck').waitFor();
    await (await page.context().newCDPSession(page)).send('Emulation.setCPUThrottlingRate', { rate: 4 });
    const at = (spot: Spot): Promise<Spot> => onScreen(page, pixelOf(frameOf(deck.plan), spot));
    const ends = [await at(from), await at({ x: 400, y: 100 })] as const;
    await page.evaluate(`
      window.drawn = [];
      addEventListener('pointerdown', function frame() { drawn.push(performance.now()); requestAnimationFrame(frame); });
      addEventListener('pointerup', () => { window.rate = (1000 * (drawn.length - 1)) / (drawn.at(-1) - drawn[0]); });`);
    await swipe(page, [ends], 240);
    await page.getByRole('button', { name: 'Go on from here' }).waitFor();
    return await page.evaluate('rate');
  } finally {
    await browser.close();
  }
}

export async function benchMap(built: string): Promise<Row[]> {
  const port = await freePort();
  const bot = await Contender.start(built, 'bot', 'map.db', {
    PORT: String(port),
    MAP_URL: `http://127.0.0.1:${port}`,
  });
  return using([bot], async () => {
    const first = await openTable(bot);
    const alone = await timeMoves(first, 100, 300);
    const rate = await framesASecond(bot, first);
    const tables = [first];
    while (tables.length < GAMES) tables.push(await openTable(bot));
    const busy = await Promise.all(tables.map((table) => timeMoves(table, 8, THINKING_MS)));
    const files = [...(await pageFiles())].filter(([name]) => !name.endsWith('.ttf'));
    const kB = files.reduce((sum, [, { gzipped }]) => sum + gzipped.length, 0) / 1000;
    return [
      under('From a confirmed move to the other page, 95th percentile', percentile(alone, 0.95), 50),
      under(
        `The same with ${4 * GAMES} pages on ${GAMES} games, each moving every 3 s`,
        percentile(busy.flat(), 0.95),
        150,
      ),
      {
        measure: 'The map page, gzipped, fonts aside',
        value: `${kB.toFixed(0)} kB`,
        target: 'under 150 kB',
        met: kB < 150,
      },
      {
        measure: 'A drag with the CPU slowed four times',
        value: `${rate.toFixed(0)} frames a second`,
        target: 'at least 50',
        met: rate >= 50,
      },
    ];
  });
}

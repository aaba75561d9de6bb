import { PermissionsBitField } from 'discord.js';
import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/app.ts';
import { WALL_CLOCK } from '../../src/clock.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { seeded } from '../../src/rules/dice.ts';
import { visit } from './visit.ts';

const NAMES = ['Ann', 'Bob', 'Cal', 'Dee', 'Eli', 'Fay'];
const RESULTS = [
  ['Attacker wins', 'Attacker wins', 'Defender wins'],
  ['Attacker wins', 'Defender wins', 'A draw'],
  ['Defender wins', 'Defender wins', 'Attacker wins'],
];

async function sitDown() {
  const table = await openPracticeTable({ port: 0 });
  // The bot's clock runs fast, so that the test does not wait five seconds for each edit of the event's post.
  const began = Date.now();
  const clock = { now: () => began + (Date.now() - began) * 5, every: (_ms, work) => WALL_CLOCK.every(200, work) };
  const options = { token: table.token, apiUrl: table.apiUrl, databasePath: ':memory:', chance: seeded(1), clock };
  const bot = await startBot({ ...options, log: pino({ level: 'error' }) });
  onTestFinished(async () => {
    await bot.stop();
    await table.close();
  });
  return { bot, ...(await visit(table.url)) };
}

test('a host runs a frigate for six players, as the manual says', async () => {
  const { bot, page, messages, run, untilReply, switchTo, scrollsSideways } = await sitDown();
  const asked = new PermissionsBitField(BigInt(new URL(bot.inviteUrl).searchParams.get('permissions')));
  expect(asked.toArray()).toContain('CreatePublicThreads');
  const button = (name) => messages.getByRole('button', { name, exact: true }).last();
  const settled = () => page.locator('main[aria-busy=false]').waitFor();
  async function become(name) {
    await page.getByRole('combobox', { name: 'More players' }).selectOption(name);
    await settled();
  }

  await run('/event start frigate name:Pale Verdict');
  for (const name of NAMES) {
    await become(name);
    await untilReply(() => button('Either team').click());
  }
  await messages.getByText('Defenders (3)').waitFor();

  for (const [round, results] of RESULTS.entries()) {
    await switchTo('Attacker');
    await run('/event round');
    await button('Call the round').click();
    const post = messages.filter({ hasText: `Round ${round + 1} of 3 ·` });
    for (const [index, result] of results.entries()) {
      await post.getByRole('link', { name: `Table ${index + 1}` }).click();
      const opening = messages.filter({ hasText: `Round ${round + 1}, table ${index + 1} ·` }).first();
      await become(/Attacker: @(\w+)/.exec(await opening.innerText())[1]);
      await untilReply(() => button(result).click());
      await switchTo('# table');
    }
    await post.getByText('with /event round').waitFor();
    expect(await scrollsSideways()).toBe(false);
  }

  await switchTo('Attacker');
  await run('/event round');
  await button('End the event').click();
  const report = messages.filter({ hasText: 'Event report' });
  expect(await report.innerText()).toMatch(/Pyrrhic Victory.*The boarders of table 3 got away.*event-standings\.csv/s);
});

test('the event’s post fits a phone at eight tables', async () => {
  const { bot, messages, run } = await sitDown();
  await run('/event start battleship name:Pale Verdict');
  const place = { guildId: '900000000000000010', channelId: '900000000000000011', channelName: null };
  for (let player = 1; player <= 16; player++) {
    const action = { type: 'signUp', side: null, name: `Player ${player}` };
    await bot.referee.act({ userId: String(player), organiser: false }, { place }, action, `sign-up ${player}`);
  }
  await (await run('/event round')).getByRole('button', { name: 'Call the round' }).click();
  const post = messages.filter({ hasText: 'Round 1 of 7' });
  await post.getByRole('link', { name: 'Table 8' }).waitFor();
  await post.locator('.gallery img').evaluate((picture) => picture.decode());
  expect((await post.boundingBox()).height).toBeLessThan(700);
});

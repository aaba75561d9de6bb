import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/app.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { seeded } from '../../src/rules/dice.ts';
import { armyOf } from '../support/turns.ts';
import { visit } from './visit.ts';

async function sitDown() {
  const table = await openPracticeTable({ port: 0 });
  const { token, apiUrl } = table;
  const log = pino({ level: 'error' });
  const bot = await startBot({ token, apiUrl, databasePath: ':memory:', log, chance: seeded(1) });
  onTestFinished(async () => {
    await bot.stop();
    await table.close();
  });
  return visit(table.url);
}

test('Play now leads to the first order, and the computer answers', async () => {
  const { page, messages } = await sitDown();
  await page.getByRole('button', { name: 'Play now' }).click();
  await messages.getByRole('button', { name: 'End my turn' }).click();
  expect(await messages.filter({ hasText: 'The computer’s Turn 1' }).innerText()).toMatch(/Defender \d moves/);
});

test('a newcomer starts a campaign, plays a turn and keeps their blips secret', async () => {
  const { page, messages, run, type, untilReply, switchTo, scrollsSideways } = await sitDown();
  const press = (name: RegExp) => untilReply(() => messages.getByRole('button', { name }).last().click());

  const start = await untilReply(() => page.getByRole('button', { name: '/hitandrun start battleship' }).click());
  expect(await start.innerText()).toMatch(/@Attacker[\s\S]*@Defender/);
  expect(await (await run('/damage roll')).innerText()).toContain('Turn 1');
  expect(await (await press(/Turn 2/i)).innerText()).toContain('Turn 2');

  await type('/blip muster');
  await page.getByRole('dialog').getByRole('textbox').first().fill('Captain Orlo (IC)\n2x Breacher Squad');
  const draft = await untilReply(() => page.getByRole('button', { name: 'Submit' }).click());
  expect(await draft.innerText()).toMatch(/Breacher Squad[\s\S]*Only you can see this/);
  await run('/blip lock');
  expect(await scrollsSideways()).toBe(false);

  await switchTo('DMs');
  await messages.filter({ hasText: 'Captain Orlo' }).waitFor();

  for (const person of ['Defender', 'Spectator']) {
    await switchTo(person);
    expect(await messages.count()).toBe(0);
    await switchTo('# table');
    expect(await page.content()).toContain('Turn 2');
    expect(await page.content()).not.toMatch(/Orlo|Breacher Squad/);
    await switchTo('DMs');
  }
});

test.each(['@everyone **[x](http://a.b)', '<img src=x onerror=alert(1)>'])('the name %s stays text', async (name) => {
  const { run } = await sitDown();
  const panel = (await run(`/hitandrun start frigate name:${name}`)).locator('.container');
  expect(await panel.innerText()).toContain(name);
  expect(await panel.locator('.markdown :is(a, img)').count()).toBe(0);
});

test('a quiet turn’s post is under 700 px at phone width, picture aside, and the console’s menus need no scroll', async () => {
  const { page, messages, run, untilReply, switchTo } = await sitDown();
  await run('/hitandrun start cruiser side:attacker opponent:@Defender');
  for (const [side, word] of [
    ['Defender', 'Crew'],
    ['Attacker', 'Boarding'],
  ]) {
    await switchTo(side);
    for (const line of [`/blip muster list:${armyOf(word)}`, '/blip lock', '/blip reveal 1-3']) await run(line);
  }
  for (const line of ['/deck generate', '/mission conditions night:true']) await run(line);
  const post = await run('/damage roll dice:1 1');
  await post.getByText('Crew Squad').first().waitFor();
  const [whole, picture] = [await post.boundingBox(), await post.locator('.gallery').boundingBox()];
  expect(whole.height - picture.height).toBeLessThan(700);

  const own = await untilReply(() => messages.getByRole('button', { name: 'My blips' }).last().click());
  const screen = await page.locator('main').boundingBox();
  for (const control of ['Reveal…', 'Hide…', 'Open or shut a door…', 'End my turn']) {
    const { y, height } = await own.getByText(control).boundingBox();
    expect(y > screen.y && y + height < screen.y + screen.height, control).toBe(true);
  }
});

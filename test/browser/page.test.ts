import { text } from 'node:stream/consumers';
import { expect, onTestFinished, test } from 'vitest';
import { plain } from '../../src/messages/text.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { button, display, field, input, panel, row, select } from '../practice/bare-client.ts';
import { openPage, visit } from './visit.ts';

test('Markdown is drawn as Discord draws it, and HTML is not', async () => {
  const hostile = '@everyone **[x](http://a.b) <@1> `a` &amp;';
  const html = '<img src=x onerror=alert(1)> [x](javascript:alert(1))';
  const { run, page } = await openPage((interaction) => {
    const lines = [
      '## Hull breach',
      `- **Vented** by ${interaction.user}`,
      `-# <t:${Math.round(Date.now() / 1000) - 7200}:R> in <#${interaction.channelId}>`,
      plain(hostile),
      html,
      `[The reveal](https://discord.com/channels/1/2/3)`,
    ];
    return interaction.reply(panel(display(lines.join('\n'))));
  });
  const reply = await run('/go');
  expect(await reply.getByRole('heading').innerText()).toBe('Hull breach');
  expect(await reply.locator('.item').innerText()).toBe('Vented by @Attacker');
  expect(await reply.locator('.subtext').innerText()).toBe('2 hours ago in #table');
  expect((await reply.innerText()).split('\n')).toEqual(expect.arrayContaining([hostile, html]));
  await reply.getByRole('link', { name: 'The reveal' }).click();
  expect(page.url()).toMatch(/#message-3$/);
});

test('a command is completed by keyboard, and a mistake keeps what was typed', async () => {
  const { page, line, type, untilReply } = await openPage((it) => it.reply(it.options.getString('ship')));
  await type('/fleet start raft');
  await page.getByText('ship is one of: cruiser').waitFor();
  expect(await line.inputValue()).toBe('/fleet start raft');

  await line.fill('/sta');
  await page.getByRole('listbox').getByRole('option', { name: '/fleet start' }).waitFor();
  await line.press('Tab');
  await page.getByRole('listbox').getByRole('option', { name: 'Light cruiser' }).waitFor();
  await line.press('ArrowDown');
  await line.press('Enter');
  const reply = await untilReply(() => line.press('Enter'));
  expect(await reply.innerText()).toContain('Attacker used /fleet start ship:cruiser');
});

test('a file goes up with a command and comes down again', async () => {
  const { page, line, untilReply } = await openPage((interaction) => {
    const files = [{ name: 'copy.txt', attachment: interaction.options.getAttachment('file').url }];
    return interaction.reply({ ...panel({ type: 13, file: { url: 'attachment://copy.txt' } }), files });
  });
  await line.fill('/fleet muster ');
  await page.getByLabel('Attach a file').waitFor();
  await page.getByLabel('Attach a file').setInputFiles({ name: 'a.txt', mimeType: '', buffer: Buffer.from('Nobz') });
  const reply = await untilReply(() => line.press('Enter'));
  const [download] = await Promise.all([page.waitForEvent('download'), reply.getByRole('link').click()]);
  expect(await text(await download.createReadStream())).toBe('Nobz');
});

test('a menu of several opens a form, whose answers reach the bot', async () => {
  const { page, run, untilReply } = await openPage((interaction) => {
    if (interaction.isModalSubmit()) {
      const { fields } = interaction;
      const picked = fields.getStringSelectValues('menu');
      const [file] = fields.getUploadedFiles('file').values();
      return interaction.reply(
        JSON.stringify([
          fields.getTextInputValue('list'),
          picked,
          file.name,
          fields.getRadioGroup('side'),
          fields.getCheckboxGroup('facts'),
        ]),
      );
    }
    if (!interaction.isStringSelectMenu()) {
      return interaction.reply(panel(row(select(['a', 'b', 'c'], { placeholder: 'Units', max_values: 3 }))));
    }
    const components = [
      field('List', input('list', { style: 2, value: interaction.values.join('\n') })),
      field('Kind', select(['foot', 'tank'])),
      field('File', { type: 19, custom_id: 'file' }),
      field('Side', select(['port', 'starboard'], { type: 21, custom_id: 'side' })),
      field('Facts', select(['fire', 'flood'], { type: 22, custom_id: 'facts' })),
    ];
    return interaction.showModal({ custom_id: 'form', title: 'Muster', components });
  });
  const reply = await run('/go');
  await reply.getByText('Units').click();
  for (const name of ['A', 'C']) await reply.getByRole('checkbox', { name }).check();
  await reply.getByRole('button', { name: 'Done' }).click();
  await page.getByLabel('Kind').selectOption('TANK');
  await page
    .getByLabel('File', { exact: true })
    .setInputFiles({ name: 'a.txt', mimeType: '', buffer: Buffer.from('a') });
  for (const name of ['FIRE', 'FLOOD']) await page.getByRole('checkbox', { name }).check();
  await page.getByRole('button', { name: 'Submit' }).click();
  await page.getByText('“Side” needs an answer.').waitFor();
  for (const name of ['PORT', 'STARBOARD']) await page.getByRole('radio', { name }).check();
  const sent = await untilReply(() => page.getByRole('button', { name: 'Submit' }).click());
  expect(await sent.innerText()).toContain('["a\\nc",["tank"],"a.txt","starboard",["fire","flood"]]');
});

test('the keyboard keeps its place when a reply redraws its message, and no person wears a side’s colour', async () => {
  let presses = 0;
  const { page, run, switchTo } = await openPage((interaction) => {
    if (!interaction.isButton()) return interaction.reply(panel(row(button('Again'))));
    presses += 1;
    return interaction.update(panel(display(`Pressed ${presses}`), row(button(presses < 2 ? 'Again' : 'Next'))));
  });
  const reply = await run('/go');
  await reply.getByRole('button', { name: 'Again' }).focus();
  for (const shown of ['Pressed 1', 'Pressed 2']) {
    await page.keyboard.press('Enter');
    await page.getByText(shown).waitFor();
  }
  await page.keyboard.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Next');

  // The Attacker may fly the blue fleet, or sit as the Defender.
  const colours = new Set();
  for (const name of ['Attacker', 'Defender', 'Spectator']) {
    await switchTo(name);
    colours.add(await page.locator('.person:has(:checked)').evaluate((tab) => getComputedStyle(tab).backgroundColor));
  }
  expect(colours.size).toBe(1);
});

test('the spectator can become an organiser, and close their DMs', async () => {
  const { page, run, switchTo } = await openPage(async (interaction) => {
    const dm = await interaction.user.send('Key').then(
      () => 'sent',
      ({ code }) => code,
    );
    await interaction.reply(`${interaction.memberPermissions.has('ManageGuild')} ${dm}`);
  });
  await switchTo('Spectator');
  expect(await (await run('/go')).innerText()).toContain('false sent');
  await page.getByLabel('Act as an organiser').check();
  await switchTo('DMs');
  await page.getByLabel('Allow DMs').uncheck();
  await switchTo('# table');
  expect(await (await run('/go')).innerText()).toContain('true 50007');
});

test('each tab keeps who it is, and where, through a reload', async () => {
  const first = await openPage((interaction) => interaction.reply('Done'));
  await first.switchTo('Defender');
  const second = await first.anotherTab();
  await second.switchTo('Spectator');
  await second.switchTo('DMs');
  for (const { page } of [first, second]) await page.reload();
  expect(await (await first.run('/go')).innerText()).toContain('Defender used /go');
  expect(await (await second.run('/go')).innerText()).toContain('Spectator used /go');
  expect(await second.page.getByRole('radio', { name: 'DMs' }).isChecked()).toBe(true);
});

test.each([
  ['/fleet start ', 'Light cruiser'],
  ['/fleet start cruiser night:', 'true'],
  ['/fleet start cruiser name:Ash', 'name'],
])('Tab leaves the line %j as it is, and moves on', async (typed, suggestion) => {
  const { page, line } = await openPage(() => {});
  await line.fill(typed);
  await page.getByRole('listbox').getByRole('option', { name: suggestion }).waitFor();
  await line.press('Tab');
  expect(await page.locator(':focus').innerText()).toBe('Send');
  expect([await line.inputValue(), await page.getByRole('listbox').getByRole('option').count()]).toEqual([typed, 0]);
});

test('“not running” shows while the table is stopped, and no longer', async () => {
  let table = await openPracticeTable({ port: 0 });
  onTestFinished(() => table.close());
  const { page } = await visit(table.url, /net::ERR_/);
  await page.locator('main[aria-busy=false]').waitFor();
  await table.close();
  await page.getByText('not running').waitFor();
  table = await openPracticeTable({ port: Number(new URL(table.url).port) });
  await page.getByText('not running').waitFor({ state: 'detached' });
  expect(await page.locator('#problem').innerText()).toBe('');
});

test('the badge counts the DMs that a person has yet to look at, in every tab', async () => {
  const { page, run, switchTo, anotherTab } = await openPage(async (interaction) => {
    await interaction.user.send('Key');
    await interaction.reply('Sent');
  });
  const badge = page.locator('#dm-count');
  await run('/go');
  await run('/go');
  expect(await badge.innerText()).toBe('2');
  await (await anotherTab()).switchTo('DMs');
  await badge.waitFor({ state: 'hidden' });
  await run('/go');
  await badge.waitFor({ state: 'hidden' });
  await switchTo('Defender');
  await run('/go');
  expect(await badge.innerText()).toBe('1');
  await switchTo('DMs');
  await switchTo('# table');
  expect(await badge.innerText()).toBe('');
});

test('everything to be tapped is at least 44 px each way', async () => {
  const { page, line, run, switchTo } = await openPage((interaction) => {
    const several = select(['a', 'b'], { custom_id: 'several', max_values: 2 });
    if (interaction.isButton()) {
      const fields = [input('line'), select(['a']), several, { type: 19, custom_id: 'file' }];
      return interaction.showModal({ custom_id: 'form', title: 'Form', components: fields.map((f) => field('F', f)) });
    }
    const file = { type: 13, file: { url: 'attachment://a.txt' } };
    const files = [{ name: 'a.txt', attachment: Buffer.from('a') }];
    return interaction.reply({ ...panel(row(button('one', '1')), row(select(['a'])), row(several), file), files });
  });
  const expectRoomy = async () => {
    const targets = 'button, input:not([type=checkbox]), select, textarea, summary, label, a.file, [role=option]';
    const sizes = await page
      .locator(targets)
      .filter({ visible: true })
      .evaluateAll((all) => all.map((each) => [each.outerHTML, Math.min(each.offsetWidth, each.offsetHeight)]));
    expect(sizes.length).toBeGreaterThan(10);
    expect(sizes.filter(([, size]) => size < 44)).toEqual([]);
  };
  await switchTo('Spectator');
  await expectRoomy();
  const reply = await run('/go');
  for (const summary of await reply.locator('summary').all()) {
    await summary.click();
    await expectRoomy();
  }
  for (const typed of ['/fleet muster ', '/fleet start ']) {
    await line.fill(typed);
    await page
      .getByRole('listbox')
      .getByRole('option', { name: typed.includes('muster') ? 'list' : 'cruiser' })
      .waitFor();
    await expectRoomy();
  }
  await line.press('Escape');
  await reply.getByRole('button', { name: '1' }).click();
  await page.getByRole('dialog').waitFor();
  await expectRoomy();
});

import { text } from 'node:stream/consumers';
import { Events } from 'discord.js';
import { expect, test } from 'vitest';
import { plain } from '../../src/messages/text.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { display, field, input, logIn, panel, row, select } from '../practice/bare-client.ts';
import { visit } from './visit.ts';

/** The page in front of a bare client, for what the real bot would never say. */
async function openPage(answer: (interaction) => unknown) {
  const table = await openPracticeTable({ port: 0 });
  const client = await logIn(table);
  client.on(Events.InteractionCreate, answer);
  return visit(table.url);
}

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
  await reply.getByRole('link').click();
  expect(page.url()).toMatch(/#message-3$/);
});

test('a command is completed by keyboard, and a mistake keeps what was typed', async () => {
  const { page, line, type, untilReply } = await openPage((it) => it.reply(it.options.getString('ship')));
  await type('/fleet start raft');
  await page.getByText('ship is one of: cruiser').waitFor();
  expect(await line.inputValue()).toBe('/fleet start raft');

  await line.fill('/sta');
  await page.getByRole('option', { name: '/fleet start' }).waitFor();
  await line.press('Tab');
  await page.getByRole('option', { name: 'Light cruiser' }).waitFor();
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
      return interaction.reply(JSON.stringify([fields.getTextInputValue('list'), picked, file.name]));
    }
    if (!interaction.isStringSelectMenu()) {
      return interaction.reply(panel(row(select(['a', 'b', 'c'], { placeholder: 'Units', max_values: 3 }))));
    }
    const components = [
      field('List', input('list', { style: 2, value: interaction.values.join('\n') })),
      field('Kind', select(['foot', 'tank'])),
      field('File', { type: 19, custom_id: 'file' }),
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
  const sent = await untilReply(() => page.getByRole('button', { name: 'Submit' }).click());
  expect(await sent.innerText()).toContain('["a\\nc",["tank"],"a.txt"]');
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

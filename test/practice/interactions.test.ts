import { describe, expect, test } from 'vitest';
import { button, display, EPHEMERAL, field, input, openBareClient, panel, row, select, V2 } from './bare-client.ts';

const texts = (person) => person.sees().map(({ text }) => text);
const form = (...components: object[]) => ({ custom_id: 'form', title: 'Muster', components });

describe('acknowledging', () => {
  test('a first answer after three seconds is unknown, and shows nothing', async () => {
    const { ann, answer, wait } = await openBareClient();
    answer((interaction) => {
      wait(3001);
      return interaction.reply('Late');
    });
    await expect(ann.run('/go')).rejects.toMatchObject({ code: 10062, status: 404 });
    expect(ann.sees()).toEqual([]);
  });

  test('of a reply and a defer that race, one is refused', async () => {
    const { ann, answer } = await openBareClient();
    answer((interaction) => Promise.all([interaction.reply('Once'), interaction.deferReply()]));
    await expect(ann.run('/go')).rejects.toMatchObject({ code: 40060 });
    expect(ann.sees()).toHaveLength(1);
  });

  test('the token lasts fifteen minutes', async () => {
    const { ann, answer, wait } = await openBareClient();
    answer(async (interaction) => {
      await interaction.reply('First');
      wait(14 * 60_000);
      await interaction.editReply('Second');
      wait(61_000);
      await interaction.editReply('Third');
    });
    await expect(ann.run('/go')).rejects.toMatchObject({ code: 50027 });
    expect(texts(ann)).toEqual(['Second']);
  });

  test('a command cannot be answered with an update, nor a form with a form', async () => {
    const { ann, answer, client } = await openBareClient();
    const callback = (body) => (it) => client.rest.post(`/interactions/${it.id}/${it.token}/callback`, { body });
    answer(callback({ type: 7, data: { content: 'Changed' } }));
    await expect(ann.run('/go')).rejects.toMatchObject({ code: 50035 });
    answer(callback({ type: 9, data: form(field('List', input('list'))) }));
    await ann.run('/go');
    await expect(ann.submit({ list: 'Boyz' })).rejects.toMatchObject({ code: 50035 });
  });

  test('a reply with a response names a message that the bot can edit by id', async () => {
    const { ann, answer, edit } = await openBareClient();
    answer(async (interaction) => {
      const { resource } = await interaction.reply({ ...panel(display('Before')), withResponse: true });
      await edit(resource.message.id, panel(display('After')));
    });
    expect(await ann.run('/go')).toMatchObject({ text: 'After', edited: true });
  });
});

describe('who sees what', () => {
  test('a private reply is seen, and its buttons pressed, by the asker alone', async () => {
    const { ann, bob, answer, edit } = await openBareClient();
    answer((it) => it.reply({ ...panel(display('Secret'), row(button('Go'))), flags: V2 | EPHEMERAL }));
    const reply = await ann.run('/go');
    expect([texts(ann), texts(bob)]).toEqual([['Secret'], []]);
    await expect(bob.press('Go', reply)).rejects.toThrow('Bob cannot see that message');
    await expect(edit(reply.id, panel(display('Edited')))).rejects.toMatchObject({ code: 10008 });
  });

  test('a private follow-up to a public defer publishes the secret, and the next one does not', async () => {
    const { ann, bob, answer } = await openBareClient();
    answer(async (interaction) => {
      await interaction.deferReply();
      await interaction.followUp({ content: 'Leaked', flags: EPHEMERAL });
      await interaction.followUp({ content: 'Kept', flags: EPHEMERAL });
    });
    await ann.run('/go');
    expect([texts(ann), texts(bob)]).toEqual([['Leaked', 'Kept'], ['Leaked']]);
  });

  test('a private defer stays private whatever the edit asks', async () => {
    const { ann, bob, answer } = await openBareClient();
    answer(async (interaction) => {
      await interaction.deferReply({ flags: EPHEMERAL });
      await interaction.editReply(panel(display('Secret')));
    });
    expect(await ann.run('/go')).toMatchObject({ text: 'Secret', private: true, deferred: true });
    expect(bob.sees()).toEqual([]);
  });

  test('updates change the pressed message for its whole audience', async () => {
    const { ann, bob, answer, send } = await openBareClient();
    await send(panel(row(button('Go'))));
    answer((it) => it.update({ ...panel(display('One'), row(button('Go'))), flags: V2 | EPHEMERAL }));
    await ann.press('Go');
    expect(texts(bob)).toEqual(['One']);
    answer(async (interaction) => {
      await interaction.deferUpdate();
      await interaction.followUp({ content: 'Aside', flags: EPHEMERAL });
      await interaction.editReply(panel(display('Two')));
    });
    await ann.press('Go');
    expect([texts(ann), texts(bob)]).toEqual([['Two', 'Aside'], ['Two']]);
  });

  test('a public reply shows everyone the options that were typed', async () => {
    const { ann, bob } = await openBareClient();
    await ann.run('/fleet muster Hidden Boyz');
    expect(bob.sees()[0].command).toBe('/fleet muster list:Hidden Boyz');
  });

  test('a hidden channel is hidden from the user, and discord.js can tell', async () => {
    const { ann, bob, answer, world, server } = await openBareClient();
    const hidden = world.addChannel('hidden', server);
    const thread = world.addThread('aside', hidden);
    world.deny(hidden, bob, 'ViewChannel');
    await ann.in(thread).run('/go');
    expect(bob.in(thread).sees()).toEqual([]);
    await expect(bob.in(hidden).run('/go')).rejects.toThrow('cannot see #hidden');

    answer((it) => {
      const sees = it.guild.channels.cache.get(thread.id).permissionsFor(it.member).has('ViewChannel');
      return it.reply(`${sees} ${it.memberPermissions.has('ManageGuild')}`);
    });
    expect([(await ann.run('/go')).text, (await bob.run('/go')).text]).toEqual(['true true', 'false false']);
  });

  test('a server command is not offered in a DM', async () => {
    const { ann, answer } = await openBareClient();
    answer((interaction) => interaction.reply(`${interaction.guildId}`));
    await expect(ann.inDm().run('/fleet muster')).rejects.toThrow('no command /fleet here');
    await ann.inDm().run('/go');
    expect(ann.dms()).toMatchObject([{ text: 'null' }]);
  });
});

describe('controls', () => {
  test('a menu sends the values picked, within its bounds', async () => {
    const { ann, answer, send } = await openBareClient();
    await send(panel(row(select(['a', 'b', 'c'], { placeholder: 'Pick', max_values: 2 }))));
    answer((interaction) => interaction.reply(interaction.values.join()));
    expect((await ann.pick('Pick', ['A', 'C'])).text).toBe('a,c');
    await expect(ann.pick('Pick', ['A', 'B', 'C'])).rejects.toThrow('Pick from 1 to 2');
  });

  test('a form carries text, picks and files, and can update the message that opened it', async () => {
    const { ann, answer, send } = await openBareClient();
    await send(panel(row(button('Open'))));
    const fields = [
      field('Name', input('name', { value: 'Boyz' })),
      field('Kind', select(['foot', 'tank'])),
      field('File', { type: 19, custom_id: 'file' }),
    ];
    answer((interaction) => interaction.showModal(form(...fields)));
    await ann.press('Open');
    await expect(ann.submit({ Kind: 'TANK' })).rejects.toThrow('“File” needs an answer');

    answer(async (interaction) => {
      const { fields } = interaction;
      const list = await (await fetch(fields.getUploadedFiles('file').first().url)).text();
      const summary = [fields.getTextInputValue('name'), fields.getStringSelectValues('menu'), list].join();
      await interaction.update(panel(display(summary)));
    });
    const reply = await ann.submit({ Kind: 'TANK', file: { name: 'my list.txt', text: 'Nobz' } });
    expect(reply).toMatchObject({ kind: 'update', text: 'Boyz,tank,Nobz' });
  });

  test('files and pictures arrive whole, and an edit keeps only those that it lists', async () => {
    const { ann, answer, edit } = await openBareClient();
    const gallery = { type: 12, items: [{ media: { url: 'attachment://map.png' }, description: 'A map' }] };
    const body = panel(gallery, { type: 13, file: { url: 'attachment://key.txt' } });
    const png = Buffer.from([137, 80, 0, 255]);
    const files = [
      { name: 'map.png', attachment: png },
      { name: 'key.txt', attachment: Buffer.from('1 Boyz') },
    ];
    answer((interaction) => interaction.reply({ ...body, files }));
    const reply = await ann.run('/go');
    expect(reply).toMatchObject({ pictures: [{ alt: 'A map', bytes: png }], files: [{ text: '1 Boyz' }] });
    await expect(edit(reply.id, { ...body, attachments: [] })).rejects.toThrow('must name one attachment');
  });
});

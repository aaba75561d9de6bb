import { expect, test } from 'vitest';
import { BOT } from '../../src/practice/stand-in/places.ts';
import { openBareClient } from './bare-client.ts';

async function open() {
  const bare = await openBareClient();
  const start = (body = {}, parent = bare.channel) =>
    bare.client.rest.post(`/channels/${parent.id}/threads`, { body: { name: 'Table', type: 11, ...body } });
  return { ...bare, start };
}

test('a thread needs a name of 1 to 100 characters, a known duration, a type and permission', async () => {
  const { start, world, channel } = await open();
  expect(await start({ name: 'x'.repeat(100) })).toMatchObject({ type: 11, parent_id: channel.id, owner_id: BOT.id });
  for (const bad of [{ name: 'x'.repeat(101) }, { name: ' ' }, { auto_archive_duration: 61 }, { type: 10 }]) {
    await expect(start(bad)).rejects.toMatchObject({ code: 50035 });
  }
  // With no type it would be private.
  await expect(start({ type: undefined })).rejects.toMatchObject({ code: 50013 });
  world.deny(channel, BOT, 'CreatePublicThreads');
  await expect(start()).rejects.toMatchObject({ code: 50013 });
});

test('a thread or a voice channel can have none, and an announcement channel has its own type', async () => {
  const { start, world, server, channel } = await open();
  for (const parent of [world.addThread('aside', channel), world.addSpecialChannel('bar', server, 'voice')]) {
    await expect(start({}, parent)).rejects.toMatchObject({ code: 50024 });
  }
  const news = world.addSpecialChannel('news', server, 'announcements');
  await expect(start({}, news)).rejects.toMatchObject({ code: 50035 });
  expect(await start({ type: 10 }, news)).toMatchObject({ type: 10 });
});

test('a server limits how fast threads are started, and how many are active', async () => {
  const { standIn, world, channel, wait } = await open();
  const start = () => standIn.threads.start(channel.id, { name: 'Table', type: 11 });
  for (let made = 0; made < 50; made++) start();
  expect(start).toThrow('rate limited');
  wait(5 * 60_000);
  for (let made = 50; made < 999; made++) world.addThread('aside', channel);
  const last = start();
  expect(start).toThrow('Maximum number of active threads');
  world.setThread(last, 'archived');
  expect(start().name).toBe('Table');
});

test('an archived thread is not listed but its messages can be deleted, and a deleted thread is unknown', async () => {
  const { client, world, server, channel, send } = await open();
  const [kept, archived] = ['kept', 'archived'].map((name) => world.addThread(name, channel));
  const { id } = await send({ content: 'Hello' }, archived);
  world.setThread(archived, 'archived');
  await client.rest.delete(`/channels/${archived.id}/messages/${id}`);
  expect(await client.rest.get(`/guilds/${server.id}/threads/active`)).toMatchObject({ threads: [{ id: kept.id }] });
  world.deleteChannel(kept);
  await expect(send({ content: 'Hello' }, kept)).rejects.toMatchObject({ code: 10003 });
});

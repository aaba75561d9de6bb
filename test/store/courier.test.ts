import { copyFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { pino } from 'pino';
import { describe, expect, onTestFinished, test } from 'vitest';
import { authorsFor } from '../../src/discord/authors/index.ts';
import { Courier } from '../../src/discord/courier.ts';
import { message } from '../../src/messages/message.ts';
import { owe } from '../../src/store/outbox.ts';
import { addPost, postsOf } from '../../src/store/posts.ts';
import { scratchFolder } from '../hosting/program.ts';
import { openRefereed } from '../support/refereed.ts';

/** A courier whose requests to Discord are only listed. */
function openCourier(db, authors, now = () => 0) {
  const requests = [];
  const note = (verb, channelId, messageId, content) => {
    requests.push({ verb, channelId, messageId, text: content?.blocks[0] });
    return { sent: { id: String(requests.length) }, whole: true };
  };
  const edit = async ({ channelId, messageId }, content) => note('edit', channelId, messageId, content);
  const postbox = {
    send: async (channelId, content) => note('send', channelId, null, content),
    remove: async ({ channelId, messageId }) => note('delete', channelId, messageId),
    edit,
    editWords: edit,
  };
  const never = () => false;
  const log = pino({ enabled: false });
  return { requests, courier: new Courier({ db, authors, postbox, log, now, isAnswering: never, isInUse: never }) };
}

describe('the posts of 0.2.0', () => {
  const OWNER = 'gravity table-10';

  /** `earlier` is done to the file as that release left it. The battle at table-10 is in its first round. */
  function openReleased(earlier = '') {
    const folder = scratchFolder();
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const path = join(folder, 'club.db');
    copyFileSync('test/fixtures/releases/0.2.0-every-event.db', path);
    const released = new Sqlite(path).exec(earlier);
    const posts = released.prepare(`SELECT id, 'boarding ' || game_id AS owner, user_id, subject FROM posts`).all();
    const owed = released.prepare(`SELECT 'boarding ' || game_id AS owner, due_at FROM outbox ORDER BY 1`).all();
    released.close();
    const { db } = openRefereed({ path });
    return { db, posts, owed, ...openCourier(db, authorsFor(db)) };
  }

  test('are all kept, and what a field was owed becomes posts', () => {
    const { db, posts, owed } = openReleased();
    const ofBoarding = `WHERE owner LIKE 'boarding %'`;
    expect(db.all(`SELECT id, owner, user_id, subject FROM posts ${ofBoarding} ORDER BY id`)).toEqual(posts);
    expect(db.all(`SELECT owner, due_at FROM outbox ${ofBoarding} ORDER BY 1`)).toEqual(owed);
    expect(postsOf(db, OWNER).map(({ subject }) => subject)).toEqual([
      ...[85, 88, 100].map((revision) => ({ kind: 'fieldNotice', revision, dice: false, calls: true, fromMap: false })),
      { kind: 'chart', round: 1 },
    ]);
    expect(db.all('SELECT revision, asker FROM field_questions ORDER BY revision')).toEqual([
      { revision: 33, asker: 4 },
      { revision: 119, asker: 6 },
    ]);
  });

  const sent = (set) => `DELETE FROM field_notices; UPDATE field_charts SET message_id = '77', ${set}`;
  test.each([
    ['that was never sent is sent', '', ['send']],
    ['that was up to date is left alone', sent('round = 1, owed = 0'), []],
    ['that was behind is edited', sent('round = 1'), ['edit 77']],
    ['that was asked for again is moved', sent('round = 1, buried = 1'), ['delete 77', 'send']],
    ['of the round before stays, and a new one follows', sent('round = 0'), ['send']],
  ])('a chart %s', async (_, earlier, expected) => {
    const { db, courier, requests } = openReleased(earlier);
    await courier.deliver(OWNER);
    // This postbox gives no message back, so the courier edits each new one to be sure of its words.
    const made = requests.filter(({ messageId }) => messageId === null || messageId === '77');
    expect(made.map(({ verb, messageId }) => [verb, messageId].join(' ').trim()).sort()).toEqual(expected);
    expect(postsOf(db, OWNER).map(({ subject }) => subject)).toEqual([{ kind: 'chart', round: 1 }]);
    expect(db.all('SELECT 1 FROM outbox WHERE owner = ?', OWNER)).toEqual([]);
  });

  test('dice and a question that the table had yet to hear are posted', async () => {
    const { courier, requests } = openReleased(`
      UPDATE field_notices SET dice = 1 WHERE revision = 88;
      UPDATE field_questions SET revision = 124, asker = 5, untold = 1 WHERE channel_id = 'table-10'`);
    await courier.deliver(OWNER);
    expect(requests.filter(({ verb }) => verb === 'send').map(({ text }) => text)).toEqual([
      expect.stringContaining('Needs'),
      expect.stringContaining('## Undo the change to the activation mark'),
      expect.stringContaining('## Round 1'),
    ]);
  });
});

test('a post with a gap between edits is edited at most once in that time, and ends up to date', async () => {
  const { db, ann } = openRefereed();
  await ann.does({ type: 'resizeTable', size: { width: 60, height: 60 } });
  const owner = 'gravity table';
  let time = 0;
  let score = 0;
  const author = { open: () => () => ({ message: message('neutral', `${score}`), lasting: true, editGapMs: 5000 }) };
  const { courier, requests } = openCourier(db, { gravity: author }, () => time);
  addPost(db, owner, { interactionId: 'first', userId: null, subject: { kind: 'lastChart' } });
  for (; time <= 20_000; time += 1000) {
    if (time <= 12_000) {
      score = time / 1000;
      owe(db, owner, `change ${score}`, time);
    }
    await courier.deliverDue(time);
  }
  expect(requests.map(({ verb, text }) => `${verb} ${text}`)).toEqual(['send 0', 'edit 5', 'edit 10', 'edit 12']);
  expect(db.all('SELECT 1 FROM outbox')).toEqual([]);
});

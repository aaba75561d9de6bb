import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { expect, onTestFinished, test } from 'vitest';
import { MOVE_SCHEMA } from '../../src/store/schemas/boarding.ts';
import { CLUB_MOVE_SCHEMA } from '../../src/store/schemas/club.ts';
import { FIELD_EVENT_SCHEMA } from '../../src/store/schemas/gravity.ts';
import { scratchFolder } from '../hosting/program.ts';
import { lastingEvent, lastingField, lastingGame } from '../support/lasting.ts';
import { openRefereed } from '../support/refereed.ts';

// Written by the code of 0.3.0, as was the JSON. Never change either: a release with new events adds its own.
const RELEASED = 'test/fixtures/releases/0.3.0-every-event';
const recorded = JSON.parse(readFileSync(`${RELEASED}.json`, 'utf8'));

/** No rule makes these any more, so they are in the databases of earlier releases. */
const NO_LONGER_WRITTEN = ['ordnanceNoted'];

function copyOfRelease(change = '') {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  const path = join(folder, 'club.db');
  copyFileSync(`${RELEASED}.db`, path);
  new Sqlite(path).exec(change).close();
  return path;
}

function column(path, sql) {
  const db = new Sqlite(path);
  const values = db.prepare(sql).pluck().all();
  db.close();
  return values;
}

test.each([
  ['boarding', MOVE_SCHEMA.element, `SELECT value ->> 'type' FROM moves, json_each(events)`],
  ['gravity', FIELD_EVENT_SCHEMA, `SELECT event ->> 'type' FROM field_events`],
  ['club', CLUB_MOVE_SCHEMA.element, `SELECT value ->> 'type' FROM club_moves, json_each(changes)`],
])('the newest release’s database holds every type of %s event', (_, schema, sql) => {
  const held = new Set([...column(copyOfRelease(), sql), ...NO_LONGER_WRITTEN]);
  const types = schema.options.flatMap(({ shape }) => [...shape.type.values]);
  expect(types.length).toBeGreaterThan(10);
  expect(types.filter((type) => !held.has(type))).toEqual([]);
});

test('it has rows in every table', () => {
  const path = copyOfRelease();
  const tables = column(path, `SELECT name FROM sqlite_schema WHERE type = 'table'`);
  expect(tables.filter((table) => column(path, `SELECT 1 FROM ${table} LIMIT 1`).length === 0)).toEqual([]);
});

test.each([
  ['as it was stored', ''],
  [
    'from its moves alone',
    `DELETE FROM states; DELETE FROM snapshots; DELETE FROM field_snapshots; UPDATE fields SET state = '{}'`,
  ],
])('it reads back its games, fields and club events %s', (_, change) => {
  const table = openRefereed({ path: copyOfRelease(change) });
  const referee = table.referee();
  expect({
    games: recorded.games.map(({ place }) => lastingGame(referee, table.db, place)),
    fields: recorded.fields.map(({ place }) => lastingField(referee, place)),
    events: recorded.events.map(({ place }) => lastingEvent(referee, place)),
  }).toMatchObject(recorded);
});

test('its waiting attack can be accepted, and its draft’s question answered', async () => {
  const referee = openRefereed({ path: copyOfRelease() }).referee();
  const actor = (userId) => ({ userId, organiser: false });
  const at = (channelId) => ({ place: { guildId: 'club', channelId } });

  const { id } = referee
    .look(actor('bob'), at('waiting'))
    .value.log()
    .flatMap(({ entries }) => entries)
    .findLast(({ type }) => type === 'consentAsked').question;
  const accept = { type: 'answerQuestion', question: id, accept: true };
  const accepted = await referee.act(actor('bob'), at('waiting'), accept, 'accept');
  expect(accepted.value.events.map(({ type }) => type)).toContain('unitShot');

  const { question, nextId } = referee.look(actor('ann'), at('draft')).value.own();
  const answer = { type: 'answerList', doubt: question.doubt, first: question.first, below: nextId, yes: true };
  expect((await referee.act(actor('ann'), at('draft'), answer, 'answer')).ok).toBe(true);
});

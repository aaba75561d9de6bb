import { copyFileSync, readFileSync, rmSync } from 'node:fs';
import { join } from 'node:path';
import Sqlite from 'better-sqlite3';
import { describe, expect, onTestFinished, test } from 'vitest';
import { z } from 'zod';
import { movesOf } from '../../src/store/history.ts';
import { MOVE_SCHEMA } from '../../src/store/schemas/boarding.ts';
import { storedFormat } from '../../src/store/schemas/format.ts';
import { FIELD_EVENT_SCHEMA } from '../../src/store/schemas/gravity.ts';
import { withNewNames } from '../../src/store/upgrades/moves-0.2.0.ts';
import { reportView } from '../../src/views/report.ts';
import { scratchFolder } from '../hosting/program.ts';
import { drawnField, drawnGame } from '../support/drawn.ts';
import { openRefereed } from '../support/refereed.ts';

// Written by the code of 0.1.0, as was the JSON: the views that it drew of those games. Never change either.
const RELEASED = 'test/fixtures/releases/0.1.0-every-event';
const { games, field } = JSON.parse(readFileSync(`${RELEASED}.json`, 'utf8'));

/** `earlier` is done to the file as its release left it, and `change` once it has been upgraded. */
function openReleased(change = '', earlier = '', release = RELEASED) {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  copyFileSync(`${release}.db`, join(folder, 'club.db'));
  new Sqlite(join(folder, 'club.db')).exec(earlier).close();
  const table = openRefereed({ path: join(folder, 'club.db') });
  if (change) table.db.run(change);
  const look = ({ guildId, view }, userId = 'watcher') =>
    table.referee().look({ userId, organiser: false }, { place: { guildId, channelId: view.channelId } }).value;
  const lookAtField = () => table.referee().lookAtField(table.cat.actor, { place: field }).value;
  return { ...table, look, lookAtField };
}

/** Three entries of 0.1.0's log now go by the names that later releases gave to the same things. */
function withTodaysEntries(move) {
  const entries = move.entries.map((entry) => {
    const { type, side, step } = entry;
    if (type === 'undoRequested') return { type: 'consentAsked', question: { side, proposal: { kind: 'undo', step } } };
    if (type === 'undoDeclined')
      return { type: 'consentRefused', proposal: { kind: 'undo', step: 32 }, withdrawn: false };
    return type === 'armyHandedOver' ? { type: 'handoverAccepted', side } : entry;
  });
  return { ...move, entries };
}

const seatedAt = (log, user) =>
  log.findLast(({ entries }) => entries.some(({ type, userId }) => type === 'seatTaken' && userId === user))?.step;

test.each([
  ['0.1.0', 51, 11],
  ['0.2.0', 80, 19],
])(
  'the database of %s holds all %i boarding and %i gravity event types, and their schemas describe every field',
  (release, ...counts) => {
    const { db } = openReleased('', '', `test/fixtures/releases/${release}-every-event`);
    const rows = (sql) => db.all(sql).map(({ json }) => JSON.parse(json));
    const stored = rows('SELECT events AS json FROM moves');
    const moves = db.all('SELECT id FROM games').flatMap(({ id }) => movesOf(db, id).map(({ events }) => events));
    const changes = rows('SELECT event AS json FROM field_events');
    expect([stored.flat(), changes].map((events) => new Set(events.map(({ type }) => type)).size)).toEqual(counts);
    expect(moves.map((move) => MOVE_SCHEMA.parse(move))).toEqual(moves);
    expect(changes.map((change) => FIELD_EVENT_SCHEMA.parse(change))).toEqual(changes);
  },
);

// It is that of 0.1.0, upgraded and played on. Never change it or its JSON.
test.each(['', `DELETE FROM states; UPDATE fields SET state = '{}'`])(
  'the database of 0.2.0 reads back its tables, logs, reports, keys, cards and fields %s',
  (earlier) => {
    const release = 'test/fixtures/releases/0.2.0-every-event';
    // Which of a card's rules are applied is not stored, and grows with each release.
    const stored = (key, value) => (key === 'notApplied' ? undefined : value);
    // The table is now shown only the outline of an action that waits for an Accept.
    const shown = (key, value) => (key === 'heldAction' ? null : value === 'bend' ? 'infringement' : value);
    const upgraded = withNewNames(JSON.parse(readFileSync(`${release}.json`, 'utf8'), stored));
    const drawn = JSON.parse(JSON.stringify(upgraded), shown);
    const referee = openReleased('', earlier, release).referee();
    expect({
      games: drawn.games.map(({ place }) => drawnGame(referee, place)),
      fields: drawn.fields.map(({ place }) => drawnField(referee, place)),
    }).toMatchObject(drawn);
  },
);

describe('the database of 0.1.0', () => {
  test.each([0, 1, 2])('reads back game %i: the table, the log, the report, keys and notes', (index) => {
    const { look } = openReleased();
    const { view, log, report, players } = games[index];
    const views = look(games[index]);
    // Two fields of the view have gone since, and neither held anything that a player saw.
    const { undoRequest: _, mission, ...rest } = view;
    expect(views.view).toMatchObject({
      ...rest,
      mission: { ...mission, cascade: { markers: mission.cascade.markers } },
    });
    expect(views.log()).toMatchObject(log.map(withTodaysEntries));
    expect(reportView(views.view, views.log(), views.chronicle())).toMatchObject(report);
    for (const { userId, key, notes } of players) {
      const own = look(games[index], userId);
      // 0.1.0 also gave whoever took over an army the notes of deals that they had never held.
      const held = notes.filter(({ step }) => step > (seatedAt(log, userId) ?? 0));
      expect({ key: own.own().key, notes: own.notes() }).toMatchObject({ key, notes: held });
    }
  });

  test.each(['', `UPDATE fields SET state = '{}'`])('reads back the gravity field %s', (change) => {
    const { view } = openReleased(change).lookAtField();
    expect({
      ...view,
      channelId: field.channelId,
      bodies: view.bodies.map((body) => ({ ...body, name: view.nameOf(body) })),
      vessels: view.vessels.map((vessel) => ({ ...vessel, name: view.nameOf(vessel), owner: view.ownerOf(vessel) })),
    }).toMatchObject(field);
  });

  test('still shows a roll and a shot whose replies it had lost', async () => {
    const { referee, db } = openReleased('', 'UPDATE interactions SET answered = 0');
    const [{ guildId, view }, [hawk, wren]] = [games[1], field.vessels];
    const act = (userId, action) =>
      referee().act(
        { userId, organiser: false },
        { place: { guildId, channelId: view.channelId } },
        action,
        action.type,
      );
    const roll = await act(view.seats.attacker[0], { type: 'nextTurn' });
    const shot = await act(hawk.owner, { type: 'fire', vessel: hawk.id, target: wren.id, pools: {} });
    expect([roll, shot].map(({ value }) => value.repeat?.lost)).toEqual([true, true]);
    expect(db.value('SELECT max(revision) FROM field_events')).toBe(field.revision);
  });

  test('remembers that a player was forgotten, about whose time no organiser is impartial', async () => {
    const { referee, organiser } = openReleased('', 'UPDATE players SET user_id = NULL WHERE game_id = 2');
    const { guildId, view } = games[1];
    const verdict = await referee().act(
      organiser.actor,
      { place: { guildId, channelId: view.channelId } },
      { type: 'undo' },
      'undo',
    );
    expect(verdict.refusal.cause.reason).toBe('notImpartial');
  });

  test('still has an undo that it had asked for waiting for its answer', async () => {
    const { guildId, view } = games[1];
    const asked = JSON.stringify([{ type: 'undoRequested', step: view.step, side: 'attacker' }]);
    const { referee } = openReleased(
      '',
      `INSERT INTO moves VALUES (2, 99, ${view.step + 1}, 1, 'attacker', 'asked', 0, 1, '${asked}')`,
    );
    const accept = (side) =>
      referee().act(
        { userId: view.seats[side][0], organiser: false },
        { place: { guildId, channelId: view.channelId } },
        { type: 'answerQuestion', question: view.step + 1, accept: true },
        side,
      );
    expect((await accept('attacker')).ok).toBe(false);
    expect((await accept('defender')).value.views.view.mission.turn).toBe(0);
  });

  test.each([
    ['unknownVersion', 'UPDATE moves SET version = 99 WHERE seq = 3'],
    ['badShape', `UPDATE moves SET events = replace(events, '"face":', '"pips":')`],
    ['badShape', `UPDATE moves SET events = replace(events, 'turnStarted', 'turnBegan')`],
  ])('is refused as %s after %s', (code, change) => {
    expect(() => openReleased(change).look(games[0])).toThrow(code);
  });
});

describe('a format with upgrades', () => {
  const format = storedFormat(z.object({ faces: z.array(z.int()), by: z.string() }), [
    ({ face }) => ({ faces: [face] }),
    (roll) => ({ ...roll, by: 'nobody' }),
  ]);

  test('reads a row of each version as the latest', () => {
    const rows = ['{"face":4}', '{"faces":[4]}', '{"faces":[4],"by":"nobody"}'];
    expect(format.version).toBe(3);
    expect(rows.map((row, index) => format.read(index + 1, row))).toEqual(rows.map(() => JSON.parse(rows[2])));
  });

  test('checks what an upgrade gives, and what is written', () => {
    expect(() => format.read(1, '{"face":"four"}')).toThrow('badShape');
    expect(() => format.write({ faces: [Number.NaN], by: 'ann' })).toThrow('badShape');
    for (const version of [0, 4]) expect(() => format.read(version, '{}')).toThrow('unknownVersion');
  });
});

import fc from 'fast-check';
import { describe, expect, onTestFinished, test } from 'vitest';
import { GravityViews } from '../../src/referee/gravity.ts';
import { type Chance, seeded, tray } from '../../src/rules/dice.ts';
import type { Field, FieldChange, FieldEvent } from '../../src/rules/gravity/field.ts';
import { editVessel, lineUp, openFire, placeVessel, plot } from '../../src/rules/gravity/fleet.ts';
import { replayField, standing } from '../../src/rules/gravity/history.ts';
import { addBody, generateField, resizeTable } from '../../src/rules/gravity/terrain.ts';
import { openDatabase } from '../../src/store/database.ts';
import { deleteField, deleteFieldsOfServer, FieldJournal, forgetPilot } from '../../src/store/fields.ts';
import { SEEDED, vessel } from '../gravity/pieces.ts';

const TABLES = ['fields', 'field_pilots', 'field_names', 'field_events'];
const NOBODY = { names: new Map(), users: new Map() };

function open() {
  const db = openDatabase(':memory:');
  onTestFinished(() => db.close());
  const journal = (channelId = 'one', guildId = 'club') =>
    new FieldJournal(db, { channelId, guildId, channelName: null });
  const record = (userId: string, event: FieldEvent, field = journal()) => {
    field.append({ player: field.enrol(userId), events: [event], requestId: '1', at: 0 }, null);
    return field;
  };
  const place = (userId: string, name: string, field = journal()) => {
    const [id, pilot] = [field.state.lastId + 1, field.enrol(userId)];
    field.saveName(id, pilot, name);
    return record(userId, { type: 'vesselPlaced', vessel: vessel(id, id, 5, { pilot }) }, field);
  };
  const dump = () => JSON.stringify(TABLES.map((table) => db.all(`SELECT * FROM ${table}`)));
  return { db, journal, record, place, dump };
}

function anyChange(field: Field, chance: Chance): FieldChange | undefined {
  const at = { x: chance(480) / 10, y: chance(480) / 10 };
  const [one, other] = [0, 1].map(() => field.vessels[chance(field.vessels.length)]);
  const helm = { manoeuvred: chance(2) === 0, heading: chance(360), speed: chance(15) };
  const shot = one && lineUp(field, one, other, {});
  const changes = [
    () => addBody(field, { category: 1 + chance(6), at, force: false }, NOBODY, chance).value,
    () => generateField(field, 1 + chance(16), chance(99)).value,
    () => resizeTable(field, { width: 40 + chance(20), height: 48 }).value,
    () => ({ type: 'bodiesRemoved', bodies: field.bodies.slice(0, 1) }),
    () => placeVessel(field, 1, { at, firepower: 3 }).value,
    () => placeVessel(field, 1, { at, firepower: 5, defence: 2 }).value,
    () => one && editVessel(field, one, { at }).value,
    () => one && { type: 'vesselsRemoved', vessels: [one] },
    () => one && { type: 'vesselMoved', vessel: one, flight: plot(field, one, helm) },
    () => shot?.ok && openFire(shot.value, tray(chance)).value,
  ];
  return changes[chance(changes.length)]() || undefined;
}

test('the cache is what the events rebuild, and an undo restores the field exactly but for its ids', () => {
  const { db, journal, record } = open();
  const property = fc.property(fc.nat(), (seed) => {
    deleteField(db, 'one');
    const chance = seeded(seed);
    const earlier: Field[] = [];
    for (let step = 0; step < 40; step++) {
      const field = journal().state;
      const last = standing(journal().moves()).at(-1);
      const change = anyChange(field, chance);
      if (last && chance(4) === 0) {
        const after = record('ann', { type: 'changeUndone', revision: last.revision });
        expect(after.state).toEqual({ ...earlier.pop(), lastId: field.lastId });
      } else if (change) {
        earlier.push(field);
        record('ann', change);
      }
    }
    expect(replayField(journal().moves())).toEqual(journal().state);
  });
  fc.assert(property, { ...SEEDED, numRuns: 40 });
});

test('an undo across a snapshot, and play after it, give what the whole record does', () => {
  const { db, journal, record, place } = open();
  const field = place('ann', 'Hawk');
  const resize = (width) => record('ann', { type: 'tableResized', table: { width, height: 48 } }, field);
  const undo = () => record('ann', { type: 'changeUndone', revision: field.past.latestChange().revision }, field);
  const snapshots = () => db.value('SELECT count(*) FROM field_snapshots');
  for (let made = 2; made <= 257; made++) resize(20 + (made % 100));
  expect(snapshots()).toBe(1);
  expect([undo().state.table.width, undo().state.table.width, snapshots()]).toEqual([76, 75, 0]);
  for (const width of [30, 31]) resize(width);
  expect([undo().state.table.width, snapshots()]).toEqual([30, 1]);
  expect(journal().state).toEqual(replayField(journal().moves()));
});

test('an event of an unknown version is never guessed at', () => {
  const { db, journal, place } = open();
  place('ann', 'Hawk');
  db.run('UPDATE field_events SET version = 2');
  expect(() => journal().moves()).toThrow('unknownVersion');
});

describe('erasing', () => {
  test('a pilot removes their id and their names from every field, and keeps the vessels', () => {
    const { db, journal, place, dump } = open();
    place('ann', 'Hawk');
    place('bob', 'Wren');
    place('ann', 'Kite', journal('two'));
    forgetPilot(db, 'ann');
    expect(dump()).not.toMatch(/"ann"|Hawk|Kite/);
    const { view } = new GravityViews(journal(), 'bob');
    expect(view.vessels.map((each) => [view.nameOf(each), view.ownerOf(each)])).toEqual([
      ['Vessel 1', null],
      ['Wren', 'bob'],
    ]);
  });

  test("a field or a server's fields leaves nothing of them, and all of the rest", () => {
    const { db, journal, place, dump } = open();
    place('ann', 'Hawk', journal('one'));
    place('ann', 'Kite', journal('two'));
    place('bob', 'Wren', journal('far', 'elsewhere'));
    deleteField(db, 'one');
    expect(dump()).not.toMatch(/"one"|Hawk/);
    expect(dump()).toContain('Kite');
    deleteFieldsOfServer(db, 'club');
    expect(TABLES.map((table) => db.all(`SELECT channel_id FROM ${table}`))).toEqual(
      TABLES.map(() => [{ channel_id: 'far' }]),
    );
  });

  test('a field outdates its buttons for good', () => {
    const { db, journal, place } = open();
    const revision = place('ann', 'Hawk').revision();
    expect(journal().eventsAfter(revision)).toEqual([]);
    deleteField(db, 'one');
    place('ann', 'Hawk');
    expect(journal().eventsAfter(revision)).toBeNull();
  });
});

import { evolveField } from '../rules/gravity/evolve.ts';
import { EMPTY_FIELD, type Field, type FieldEvent } from '../rules/gravity/field.ts';
import { type FieldMove, isChange } from '../rules/gravity/history.ts';
import type { Change, FieldPast } from '../rules/gravity/past.ts';
import type { Db } from './database.ts';
import type { Stamp } from './journal.ts';
import { readCache } from './schemas/format.ts';
import { FIELD_EVENTS, FIELD_STATE } from './schemas/gravity.ts';

/** The most changes that an undo replays. */
const SNAPSHOT_EVERY = 256;
const NOW = Number.MAX_SAFE_INTEGER;
const STANDS = 'stands_until IS NULL';

interface MoveRow extends Stamp {
  readonly revision: number;
  readonly pilot: number;
  readonly version: number;
  readonly event: string;
}

interface Snapshot {
  readonly revision: number;
  readonly field: Field;
}

/** `clauses` is SQL that follows the test of the channel, and `values` fill its places. */
export function selectMoves(
  db: Db,
  channelId: string,
  clauses: string,
  ...values: (string | number)[]
): (FieldMove & Stamp)[] {
  const sql = `
    SELECT revision, pilot, version, event, interaction_id AS requestId, at FROM field_events
    WHERE channel_id = ? AND ${clauses}`;
  return db
    .all<MoveRow>(sql, channelId, ...values)
    .map(({ version, event, ...row }) => ({ ...row, event: FIELD_EVENTS.read(version, event) }));
}

/** Answers from indexes and snapshots, so a long record costs no more than a short one. */
export class StoredFieldPast implements FieldPast {
  readonly #db: Db;
  readonly #channelId: string;

  constructor(db: Db, channelId: string) {
    this.#db = db;
    this.#channelId = channelId;
  }

  latestChange(): Change | undefined {
    return this.#changes(`${STANDS} ORDER BY revision DESC LIMIT 1`)[0];
  }

  /** The latest change that stood at that revision, even if it has been undone since. */
  changeAt(revision: number): Change | undefined {
    const stood = `revision <= ? AND (${STANDS} OR stands_until > ?) ORDER BY revision DESC LIMIT 1`;
    return this.#changes(stood, revision, revision)[0];
  }

  changeByAnotherBefore({ revision, pilot }: Change): Change | undefined {
    return this.#changes(
      `${STANDS} AND revision < ? AND pilot != ? ORDER BY revision DESC LIMIT 1`,
      revision,
      pilot,
    )[0];
  }

  changesFrom(revision: number): Change[] {
    return this.#changesBetween(revision - 1, NOW);
  }

  fieldBefore(revision = NOW): Field {
    const snapshot = this.#snapshotBefore(revision);
    const changes = this.#changesBetween(snapshot.revision, revision);
    return changes.reduce((field, { event }) => evolveField(field, event), snapshot.field);
  }

  movesOfType(type: FieldEvent['type'], from: number): FieldMove[] {
    return selectMoves(this.#db, this.#channelId, 'type = ? AND revision >= ? ORDER BY revision', type, from);
  }

  lastEnding(upTo: number): number | null {
    const sql = `SELECT max(revision) FROM field_events WHERE channel_id = ? AND type = 'battleEnded' AND revision <= ?`;
    return this.#db.value(sql, this.#channelId, upTo);
  }

  pilotsBefore(revision: number): number[] {
    const sql = `
      SELECT id, (SELECT max(revision) FROM field_events WHERE pilot = field_pilots.id AND revision < ?) AS latest
      FROM field_pilots WHERE channel_id = ? AND latest IS NOT NULL ORDER BY latest DESC`;
    return this.#db.all<{ id: number }>(sql, Math.min(revision, NOW), this.#channelId).map(({ id }) => id);
  }

  placers(): number[] {
    const sql = `
      SELECT DISTINCT pilot FROM field_events INDEXED BY field_events_by_type
      WHERE channel_id = ? AND type IN ('vesselPlaced', 'fleetDeployed') ORDER BY pilot`;
    return this.#db.all<{ pilot: number }>(sql, this.#channelId).map(({ pilot }) => pilot);
  }

  /** To be called for each move, once it is stored. */
  note(revision: number, event: FieldEvent): void {
    const retire = 'UPDATE field_events SET stands_until = ? WHERE revision = ?';
    if (event.type === 'changeUndone' || event.type === 'undoAnswered') this.#db.run(retire, revision, revision);
    if (event.type === 'changeUndone') {
      this.#db.run(retire, revision, event.revision);
      this.#db.run('DELETE FROM field_snapshots WHERE revision = ?', event.revision);
    }
    this.#keepSnapshots();
  }

  /** A field that an earlier release stored has none, and gets them all at its next move. */
  #keepSnapshots(): void {
    const sql = `
      SELECT count(*) FROM field_events WHERE channel_id = ? AND ${STANDS}
        AND revision > (SELECT coalesce(max(revision), 0) FROM field_snapshots WHERE channel_id = ?)`;
    if ((this.#db.value<number>(sql, this.#channelId, this.#channelId) ?? 0) < SNAPSHOT_EVERY) return;
    const snapshot = this.#snapshotBefore(NOW);
    let { field } = snapshot;
    for (const [index, { revision, event }] of this.#changesBetween(snapshot.revision, NOW).entries()) {
      field = evolveField(field, event);
      if ((index + 1) % SNAPSHOT_EVERY === 0) {
        this.#db.run('REPLACE INTO field_snapshots VALUES (?, ?, ?)', revision, this.#channelId, JSON.stringify(field));
      }
    }
  }

  #snapshotBefore(revision: number): Snapshot {
    const sql = `
      SELECT revision, state FROM field_snapshots WHERE channel_id = ? AND revision < ? ORDER BY revision DESC LIMIT 1`;
    const row = this.#db.get<{ revision: number; state: string }>(sql, this.#channelId, revision);
    const field = row && readCache(FIELD_STATE, row.state);
    return row && field ? { revision: row.revision, field } : { revision: 0, field: EMPTY_FIELD };
  }

  #changesBetween(after: number, before: number): Change[] {
    return this.#changes(`${STANDS} AND revision > ? AND revision < ? ORDER BY revision`, after, before);
  }

  #changes(clauses: string, ...values: number[]): Change[] {
    const moves: FieldMove[] = selectMoves(this.#db, this.#channelId, clauses, ...values);
    return moves.filter(isChange);
  }
}

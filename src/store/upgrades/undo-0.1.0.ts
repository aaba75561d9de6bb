import type { Db } from '../database.ts';

// 0.1.0 had events of its own for asking and declining an undo. They left out what the row around them said, so they
// are upgraded a row at a time, before the upgrade that every old event goes through.

interface OldRow {
  readonly seq: number;
  readonly step: number | null;
  readonly player: number | null;
  readonly side: string | null;
  readonly events: string;
}

const REQUESTED = '[{"type":"undoRequested"';
const DECLINED = '[{"type":"undoDeclined"';

function questionIn({ step: id, player, events }: OldRow): Record<'id' | 'asker' | 'side' | 'proposal', unknown> {
  const [{ step, side }] = JSON.parse(events) as [{ step: number; side: string }];
  return { id, asker: player ?? 0, side, proposal: { kind: 'undo', step } };
}

/** The row's events as JSON, with an undo's request or refusal as any other question's. */
export function withUndoAsQuestion(db: Db, gameId: number, row: OldRow): string {
  if (row.events.startsWith(REQUESTED)) {
    return JSON.stringify([{ type: 'consentAsked', question: { ...questionIn(row), deciders: [] } }]);
  }
  const sql = `
    SELECT seq, step, player, side, events FROM moves WHERE game_id = ? AND seq < ? AND instr(events, ?) = 1
    ORDER BY seq DESC LIMIT 1`;
  const request = row.events.startsWith(DECLINED) && db.get<OldRow>(sql, gameId, row.seq, REQUESTED);
  if (!request) return row.events;
  const { asker, side, proposal } = questionIn(request);
  return JSON.stringify([{ type: 'consentRefused', asker, proposal, withdrawn: row.side === side }]);
}

import type { CardRef } from '../rules/skirmish/attack-events.ts';
import type { Card, Cards } from '../rules/units/card.ts';
import type { Db } from './database.ts';
import { CARD } from './schemas/cards.ts';

export function cardsOf(db: Db, gameId: number): Cards {
  const sql = `
    SELECT revision, card FROM cards WHERE game_id = ? AND army = ? AND unit = ? AND revision <= ?
    ORDER BY revision DESC LIMIT 1`;
  return (army, unit, revision = Number.MAX_SAFE_INTEGER) => {
    const row = db.get<{ revision: number; card: string }>(sql, gameId, army, unit, revision);
    return row ? { revision: row.revision, card: CARD.read(1, row.card) } : null;
  };
}

export function saveCard(db: Db, gameId: number, { army, unit, revision }: CardRef, card: Card): void {
  const sql = 'INSERT INTO cards (game_id, army, unit, revision, card) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, gameId, army, unit, revision, CARD.write(card));
}

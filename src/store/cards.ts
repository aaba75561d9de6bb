import QuickLRU from 'quick-lru';
import type { CardRef } from '../rules/skirmish/attack-events.ts';
import type { Card, Cards } from '../rules/units/card.ts';
import type { Db } from './database.ts';
import { CARD } from './schemas/cards.ts';

/** The rules cache what they work out from a card by its identity, so the same row must give the same object. */
const recentCards = new QuickLRU<string, Card>({ maxSize: 1000 });

function readCard(json: string): Card {
  const card = recentCards.get(json) ?? CARD.read(1, json);
  recentCards.set(json, card);
  return card;
}

export function cardsOf(db: Db, gameId: number): Cards {
  const sql = `
    SELECT revision, card FROM cards WHERE game_id = ? AND army = ? AND unit = ? AND revision <= ?
    ORDER BY revision DESC LIMIT 1`;
  return (army, unit, revision = Number.MAX_SAFE_INTEGER) => {
    const row = db.get<{ revision: number; card: string }>(sql, gameId, army, unit, revision);
    return row ? { revision: row.revision, card: readCard(row.card) } : null;
  };
}

export function saveCard(db: Db, gameId: number, { army, unit, revision }: CardRef, card: Card): void {
  const sql = 'INSERT INTO cards (game_id, army, unit, revision, card) VALUES (?, ?, ?, ?, ?)';
  db.run(sql, gameId, army, unit, revision, CARD.write(card));
}

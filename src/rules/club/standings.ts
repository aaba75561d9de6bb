// Each player's record in an event, and their rank.

import { opposite, SIDES } from '../side.ts';
import type { Round } from './event.ts';
import { resultOf } from './results.ts';

export interface PlayerRecord {
  wins: number;
  draws: number;
  losses: number;
  pointsFor: number;
  pointsAgainst: number;
  satOut: number;
  /** Everyone that they have been paired against, once for each time. */
  readonly faced: number[];
}

export interface Standing extends Readonly<PlayerRecord> {
  readonly player: number;
  /** Players who are level share a rank. */
  readonly rank: number;
}

export function emptyRecord(): PlayerRecord {
  return { wins: 0, draws: 0, losses: 0, pointsFor: 0, pointsAgainst: 0, satOut: 0, faced: [] };
}

/** By player, for everyone who was in any of the rounds. */
export function recordsIn(rounds: readonly Round[]): ReadonlyMap<number, Readonly<PlayerRecord>> {
  const records = new Map<number, PlayerRecord>();
  function recordOf(player: number): PlayerRecord {
    const record = records.get(player) ?? emptyRecord();
    records.set(player, record);
    return record;
  }
  for (const round of rounds) {
    for (const player of round.sittingOut) recordOf(player).satOut++;
    for (const table of round.tables) {
      const result = resultOf(round, table);
      for (const side of SIDES) {
        for (const record of table.players[side].map(recordOf)) {
          record.faced.push(...table.players[opposite(side)]);
          if (!result) continue;
          record[result.winner === 'draw' ? 'draws' : result.winner === side ? 'wins' : 'losses']++;
          record.pointsFor += result.victoryPoints?.[side] ?? 0;
          record.pointsAgainst += result.victoryPoints?.[opposite(side)] ?? 0;
        }
      }
    }
  }
  return records;
}

export function pointsDifference({
  pointsFor,
  pointsAgainst,
}: Pick<PlayerRecord, 'pointsFor' | 'pointsAgainst'>): number {
  return pointsFor - pointsAgainst;
}

function bestFirst(one: Readonly<PlayerRecord>, other: Readonly<PlayerRecord>): number {
  return other.wins - one.wins || other.draws - one.draws || pointsDifference(other) - pointsDifference(one);
}

/** By wins, then draws, then the difference in Victory Points. */
export function standingsIn(rounds: readonly Round[]): Standing[] {
  const records = [...recordsIn(rounds)].map(([player, record]) => ({ ...record, player }));
  const ranked = records.toSorted((one, other) => bestFirst(one, other) || one.player - other.player);
  return ranked.map((record) => ({ ...record, rank: ranked.findIndex((each) => bestFirst(each, record) === 0) + 1 }));
}

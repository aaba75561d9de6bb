// What the tables' results add up to: each round's winner, the Boarding Points and the ending.

import { finale } from '../campaign/campaign.ts';
import type { Finish } from '../campaign/format.ts';
import type { Fought } from '../campaign/ships.ts';
import { ahead, type Winner } from '../side.ts';
import type { ClubEvent, Round, Table, TableResult } from './event.ts';

const COUNTED_DRAWN: TableResult = { winner: 'draw', victoryPoints: null };

export function isUnfinished({ entered, reported }: Table): boolean {
  return !entered && !reported;
}

/** Null while the table is still playing. */
export function resultOf({ closed }: Pick<Round, 'closed'>, { entered, reported }: Table): TableResult | null {
  return entered ?? reported ?? (closed ? COUNTED_DRAWN : null);
}

export function tablesWon(round: Round): Record<Winner, number> {
  const won = { attacker: 0, defender: 0, draw: 0 };
  for (const table of round.tables) {
    const result = resultOf(round, table);
    if (result) won[result.winner]++;
  }
  return won;
}

/** The team that won more tables, once every table has a result. */
export function winnerOf(round: Round): Winner | null {
  if (!round.closed && round.tables.some(isUnfinished)) return null;
  return ahead(tablesWon(round)) ?? 'draw';
}

/** The rounds that are decided, as the missions of one campaign. */
export function foughtIn(rounds: readonly Round[]): Fought[] {
  return rounds.flatMap((round) => {
    const winner = winnerOf(round);
    return winner ? [{ scenario: round.mission.scenario, winner }] : [];
  });
}

/** The rounds as they would stand if the one in play were closed now. */
export function asIfClosed({ rounds }: ClubEvent): Round[] {
  return rounds.map((round) => ({ ...round, closed: true }));
}

/** It follows from the lead that Salvation was begun with, whatever has been corrected since. */
export function finishOf({ rounds, end }: ClubEvent): Finish | null {
  const salvation = rounds.at(-1);
  const winner = salvation && winnerOf(salvation);
  return end === 'played' && salvation && winner ? finale(salvation.mission, winner) : null;
}

/** Null unless it is a table of Salvation, with a result. */
export function boardersGotAway(round: Round, table: Table): boolean | null {
  const result = resultOf(round, table);
  if (!result || round.mission.scenario.type !== 'salvation') return null;
  return finale(round.mission, result.winner).winner === 'attacker';
}

/** There is one ship, so its cargo has gone up for everyone once it has at any table. */
export function isCargoBlown(rounds: readonly Round[]): boolean {
  return rounds.some(({ tables }) => tables.some(({ cargoBlown }) => cargoBlown));
}

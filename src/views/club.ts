// What anyone may know of a club event. It is drawn from the event's own record and opens no table's game.

import { boardingPoints, type Reached } from '../rules/campaign/campaign.ts';
import type { Finish } from '../rules/campaign/format.ts';
import type { Fought, Ship } from '../rules/campaign/ships.ts';
import {
  type ClubEvent,
  type Correction,
  entrantWith,
  hasRoundsLeft,
  type Lineup,
  type Round,
  STARTER,
  type TableResult,
  team,
} from '../rules/club/event.ts';
import { boardersGotAway, finishOf, foughtIn, resultOf, tablesWon, winnerOf } from '../rules/club/results.ts';
import { type Standing, standingsIn } from '../rules/club/standings.ts';
import { type BySide, bySide, type Side, type Winner } from '../rules/side.ts';

/** Both are null for someone who has been forgotten. A host who does not play has no name. */
export interface Person {
  readonly id: number;
  readonly userId: string | null;
  readonly name: string | null;
}

export interface TableProgress {
  readonly round: number;
  readonly number: number;
  /** Null while it has nowhere to be played. */
  readonly channelId: string | null;
  readonly wantsThread: boolean;
  readonly turn: number;
  readonly outcome: Winner | 'abandoned' | null;
}

export interface EventRecord {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly name: string | null;
  readonly event: ClubEvent;
  /** In the order of their numbers. */
  readonly people: readonly Person[];
  readonly tables: readonly TableProgress[];
}

export interface TableView extends Pick<TableProgress, 'number' | 'channelId' | 'wantsThread' | 'turn'> {
  readonly players: BySide<readonly Person[]>;
  readonly abandoned: boolean;
  readonly result: TableResult | null;
  /** Whose word the result is. It is nobody's if the table was counted drawn, or is still playing. */
  readonly source: 'table' | 'host' | null;
  /** What the table's own game says, whatever a host has entered. */
  readonly reported: TableResult | null;
  readonly correction: Correction | null;
  readonly boardersGotAway: boolean | null;
}

export interface RoundView {
  readonly number: number;
  readonly mission: Reached;
  readonly closed: boolean;
  readonly tables: readonly TableView[];
  readonly sittingOut: readonly Person[];
  readonly won: Readonly<Record<Winner, number>>;
  readonly winner: Winner | null;
}

export interface StandingView extends Omit<Standing, 'player' | 'faced'> {
  readonly person: Person;
  readonly side: Side;
}

export interface EventView extends Pick<EventRecord, 'id' | 'guildId' | 'channelId' | 'name'> {
  readonly ship: Ship;
  readonly starter: Person;
  /** Those who are signed up for the next round. */
  readonly teams: BySide<readonly Person[]>;
  readonly rounds: readonly RoundView[];
  readonly hasRoundsLeft: boolean;
  readonly fought: readonly Fought[];
  readonly points: BySide<number>;
  readonly standings: readonly StandingView[];
  readonly end: ClubEvent['end'];
  readonly finish: Finish | null;
}

/** What a host is shown before they close a round. */
export interface ClosingView {
  /** Null after Salvation. */
  readonly lineup: Readonly<{ pairings: readonly PairingView[]; sittingOut: readonly Person[] }> | null;
  readonly unfinished: readonly number[];
  /** Differs whenever the rest does. */
  readonly digest: string;
}

export interface PairingView {
  readonly players: BySide<readonly Person[]>;
  readonly rematch: boolean;
}

export function personIn({ people }: Pick<EventRecord, 'people'>, id: number): Person {
  return people[id] ?? { id, userId: null, name: null };
}

function roundView(record: EventRecord, round: Round): RoundView {
  const person = (id: number): Person => personIn(record, id);
  const progress = record.tables.filter((each) => each.round === round.number);
  const tables = round.tables.map((table): TableView => {
    const { channelId = null, wantsThread = false, turn = 0, outcome } = progress[table.number - 1] ?? {};
    return {
      number: table.number,
      players: bySide((side) => table.players[side].map(person)),
      channelId,
      wantsThread,
      turn,
      abandoned: outcome === 'abandoned',
      result: resultOf(round, table),
      source: table.entered ? 'host' : table.reported ? 'table' : null,
      reported: table.reported,
      correction: table.correction,
      boardersGotAway: boardersGotAway(round, table),
    };
  });
  const { number, mission, closed, sittingOut } = round;
  return {
    number,
    mission,
    closed,
    tables,
    sittingOut: sittingOut.map(person),
    won: tablesWon(round),
    winner: winnerOf(round),
  };
}

export function eventView(record: EventRecord): EventView {
  const { id, guildId, channelId, name, event } = record;
  const fought = foughtIn(event.rounds);
  return {
    id,
    guildId,
    channelId,
    name,
    ship: event.ship,
    starter: personIn(record, STARTER),
    teams: bySide((side) => team(event, side).map((player) => personIn(record, player))),
    rounds: event.rounds.map((round) => roundView(record, round)),
    hasRoundsLeft: hasRoundsLeft(event),
    fought,
    points: boardingPoints(fought),
    standings: standingsIn(event.rounds).map(({ player, faced: _, ...standing }) => ({
      ...standing,
      person: personIn(record, player),
      side: entrantWith(event, player)?.side ?? 'attacker',
    })),
    end: event.end,
    finish: finishOf(event),
  };
}

export function lineupView(record: EventRecord, { pairings, sittingOut }: Lineup): NonNullable<ClosingView['lineup']> {
  const person = (id: number): Person => personIn(record, id);
  const standings = standingsIn(record.event.rounds);
  return {
    pairings: pairings.map((pairing) => ({
      players: bySide((side) => pairing[side].map(person)),
      rematch: standings.some(
        ({ player, faced }) =>
          pairing.attacker.includes(player) && faced.some((each) => pairing.defender.includes(each)),
      ),
    })),
    sittingOut: sittingOut.map(person),
  };
}

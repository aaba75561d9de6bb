// The next round's pairings, as an assignment of least cost, and the changes that a host can make to them.

import { munkres } from 'munkres';
import { seeded, shuffle } from '../dice.ts';
import { bySide, type Side, withSide } from '../side.ts';
import { type ClubEvent, type Lineup, type Pairing, playersAt, team } from './event.ts';
import { asIfClosed } from './results.ts';
import { emptyRecord, type PlayerRecord, recordsIn } from './standings.ts';

// Each cost is more than all of those below it can add up to, with 64 players and 7 rounds.
const SITTING_OUT_AGAIN = 1e12;
const REMATCH = 1e8;
const GAP_IN_RECORDS = 1e3;
/** For each round missed, so that a latecomer is the last of equals to sit out. */
const SITTING_OUT_AFTER_ABSENCE = 1;

type Contender = Readonly<PlayerRecord> & { readonly id: number };

/** Two draws are as good as a win. */
function strength({ wins, draws }: Contender): number {
  return 2 * wins + draws;
}

/** The gap is squared, so that two small mismatches are preferred to one large one. */
function costOfPair(attacker: Contender, defender: Contender): number {
  const meetings = attacker.faced.filter((id) => id === defender.id).length;
  return meetings * REMATCH + (strength(attacker) - strength(defender)) ** 2 * GAP_IN_RECORDS;
}

function costOfSittingOut({ satOut, wins, draws, losses }: Contender, rounds: number): number {
  return satOut * SITTING_OUT_AGAIN + (rounds - wins - draws - losses - satOut) * SITTING_OUT_AFTER_ABSENCE;
}

/** Unfinished tables count as drawn, as they will once the round is called. The best records meet at table 1. */
export function pair(event: ClubEvent): Lineup {
  const played = event.rounds.length;
  const records = recordsIn(asIfClosed(event));
  const chance = seeded(event.seed + played);
  const { attacker: attackers, defender: defenders } = bySide((side) =>
    shuffle(team(event, side), chance).map((id): Contender => ({ ...(records.get(id) ?? emptyRecord()), id })),
  );
  // The smaller team is padded with empty places, and whoever is matched with one sits out.
  const places = Array.from({ length: Math.max(attackers.length, defenders.length) }, (_, index) => index);
  function cost(attacker: Contender | undefined, defender: Contender | undefined): number {
    if (attacker && defender) return costOfPair(attacker, defender);
    const alone = attacker ?? defender;
    return alone ? costOfSittingOut(alone, played) : 0;
  }
  const matched = munkres(places.map((row) => places.map((column) => cost(attackers[row], defenders[column]))));
  const pairings = matched
    .flatMap(([row, column]) => {
      const attacker = attackers[row];
      const defender = defenders[column];
      return attacker && defender ? [{ attacker, defender, strength: strength(attacker) + strength(defender) }] : [];
    })
    .sort((one, other) => other.strength - one.strength || one.attacker.id - other.attacker.id)
    .map((table): Pairing => bySide((side) => [table[side].id]));
  const seated = pairings.flatMap(playersAt);
  const sittingOut = [...attackers, ...defenders].map(({ id }) => id).filter((id) => !seated.includes(id));
  return { pairings, sittingOut: sittingOut.sort((one, other) => one - other) };
}

export function nextLineup(event: ClubEvent): Lineup {
  return event.arranged ?? pair(event);
}

/** Each takes the other's place, at a table or sitting out. */
export function swapped({ pairings, sittingOut }: Lineup, one: number, other: number): Lineup {
  const replace = (player: number): number => (player === one ? other : player === other ? one : player);
  return {
    pairings: pairings.map((pairing) => bySide((side) => pairing[side].map(replace))),
    sittingOut: sittingOut.map(replace),
  };
}

/** A player with no seat of their own shares the one at that table or, at no table, sits out. */
export function sharing(lineup: Lineup, player: number, side: Side, table: number | null): Lineup {
  const others = (players: readonly number[]): number[] => players.filter((each) => each !== player);
  return {
    pairings: lineup.pairings.map((pairing, index) =>
      withSide(pairing, side, [...others(pairing[side]), ...(index + 1 === table ? [player] : [])]),
    ),
    sittingOut: [...others(lineup.sittingOut), ...(table === null ? [player] : [])],
  };
}

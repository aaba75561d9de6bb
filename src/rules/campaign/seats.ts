import { opposite, SIDES, type Side } from '../side.ts';
import type { Battle, Commander } from '../skirmish/battle.ts';

/** Anyone who has sat. Which user that is, is stored apart. */
export interface Player {
  readonly id: number;
  readonly side: Side | null;
  /** The army held now, or last. */
  readonly army: number;
  /** The armies that are theirs to come back to. */
  readonly commanded: readonly number[];
  /** The deals whose keys they have held. */
  readonly keys: readonly number[];
  /** The players whose data was erased before this one first sat down. This may be any of them, under a new number. */
  readonly mayBe: readonly number[];
  /** Has taken part. One who was only named as opponent has not, nor one who has only said no. */
  readonly acted: boolean;
}

export interface Seated extends Player {
  readonly side: Side;
}

/** A question about a seat that waits for an Accept. */
export type SeatRequest = Readonly<
  | { kind: 'team'; player: number; side: Side }
  | { kind: 'handover'; player: number; side: Side; outgoing: number; army: number }
>;

export type SeatEvent = Readonly<
  | { type: 'seatTaken'; player: number; side: Side; army: number }
  | { type: 'seatLeft' | 'teamMateRemoved'; player: number; side: Side }
  | { type: 'seatRequested'; request: SeatRequest }
  | { type: 'seatRequestDeclined'; player: number }
  | { type: 'playerPresent' | 'playerForgotten'; player: number }
  /** A newcomer who has mustered keeps that army, and is given only the `key`, if there is one. */
  | { type: 'handoverAccepted'; player: number; side: Side; army: number; gives: 'army' | 'key' | 'nothing' }
>;

export interface Seats {
  readonly players: readonly Player[];
  /** The side that each army fights for, by army id. */
  readonly armySides: readonly Side[];
  /** By army id: whoever gave it its list, or was handed it. */
  readonly owners: Readonly<Record<number, number>>;
  /** Who last gave up a seat on each side. */
  readonly vacatedBy: Readonly<Partial<Record<Side, number>>>;
  readonly requests: readonly SeatRequest[];
  /** Players who have used any command or button here, and whoever has rolled beside an open seat. */
  readonly present: readonly number[];
  readonly forgotten: readonly number[];
}

export const NO_SEATS: Seats = {
  players: [],
  armySides: [],
  owners: {},
  vacatedBy: {},
  requests: [],
  present: [],
  forgotten: [],
};

export function seatedOn({ players }: Seats, side: Side): Seated[] {
  return players.filter((player): player is Seated => player.side === side);
}

export function playerWith({ players }: Seats, id: number | null | undefined): Player | undefined {
  return players.find((player) => player.id === id);
}

export function seated({ players }: Seats, id: number | null): Seated | null {
  return players.find((player): player is Seated => player.id === id && player.side !== null) ?? null;
}

export function hasSat(seats: Seats, id: number | null | undefined): boolean {
  return playerWith(seats, id) !== undefined;
}

/** Someone on that side has used a command here, so the other side can no longer act for it. */
function isPlayed(seats: Seats, side: Side): boolean {
  return seatedOn(seats, side).some(({ id }) => seats.present.includes(id));
}

export function commanderOf(seats: Seats, me: Seated): Seated & Commander {
  return { ...me, playsBoth: !isPlayed(seats, opposite(me.side)) };
}

export function freeSides(seats: Seats): Side[] {
  return SIDES.filter((side) => seatedOn(seats, side).length === 0);
}

export function commandedBy(seats: Seats, id: number | null): readonly number[] {
  return playerWith(seats, id)?.commanded ?? [];
}

export function isClaimed({ players }: Seats, army: number): boolean {
  return players.some(({ commanded }) => commanded.includes(army));
}

/** They have held the key that they would face from that side, or may be someone who did and was then forgotten. */
export function mayKnowEnemyKey(
  { seats, deals }: Pick<Battle, 'deals'> & { readonly seats: Seats },
  id: number,
  side: Side,
): 'held' | 'perhaps' | null {
  const enemy = deals[opposite(side)];
  const held = (each: number): boolean => Boolean(enemy && playerWith(seats, each)?.keys.includes(enemy.id));
  if (held(id)) return 'held';
  const suspects = playerWith(seats, id)?.mayBe ?? seats.forgotten;
  return enemy && suspects.some(held) && isClaimed(seats, enemy.army) ? 'perhaps' : null;
}

/** The armies that go when a player is forgotten: theirs, unless another now holds or owns them. */
export function armiesOnlyOf(seats: Seats, id: number): number[] {
  const keeps = (other: Player, army: number): boolean =>
    other.id !== id && other.commanded.includes(army) && (other.side !== null || seats.owners[army] === other.id);
  return commandedBy(seats, id).filter((army) => !seats.players.some((other) => keeps(other, army)));
}

function amend(seats: Seats, change: (player: Player) => Partial<Player> | false): Seats {
  return { ...seats, players: seats.players.map((player) => ({ ...player, ...change(player) })) };
}

function disclaim(seats: Seats, lapses: (army: number, claimant: Player) => boolean): Seats {
  return amend(seats, (player) => ({ commanded: player.commanded.filter((army) => !lapses(army, player)) }));
}

/** While anyone holds an army, none who has left it has a claim to it but its owner. */
function withoutLapsedClaims(seats: Seats): Seats {
  return disclaim(
    seats,
    (army, { id, side }) =>
      seats.owners[army] !== id &&
      seats.players.some(
        (other) => other.side === seats.armySides[army] && other.commanded.includes(army) && other.side !== side,
      ),
  );
}

function command(seats: Seats, id: number, side: Side, army: number): Seats {
  const newcomer = { id, side, army, commanded: [], keys: [], mayBe: seats.forgotten, acted: false };
  const players = hasSat(seats, id) ? seats.players : [...seats.players, newcomer];
  const armySides = army < seats.armySides.length ? seats.armySides : [...seats.armySides, side];
  const commanded = [...commandedBy(seats, id).filter((each) => each !== army), army];
  return withoutLapsedClaims(
    amend({ ...seats, players, armySides }, (player) => player.id === id && { side, army, commanded }),
  );
}

function vacate(seats: Seats, id: number, side: Side): Seats {
  const vacatedBy = { ...seats.vacatedBy, [side]: id };
  // A claim also lapses if the army has changed owner since its claimant left, and must go before the last holder does.
  return withoutLapsedClaims(
    amend({ ...withoutLapsedClaims(seats), vacatedBy }, (player) => player.id === id && { side: null }),
  );
}

function handOver(seats: Seats, { player, side, army }: { player: number; side: Side; army: number }): Seats {
  return command({ ...seats, owners: { ...seats.owners, [army]: player } }, player, side, army);
}

function withPresent(seats: Seats, id: number): Seats {
  return seats.present.includes(id) ? seats : { ...seats, present: [...seats.present, id] };
}

export function withMoveBy(seats: Seats, id: number | null, acted: boolean): Seats {
  if (id === null || playerWith(seats, id)?.acted !== false || seats.forgotten.includes(id)) return seats;
  return amend(withPresent(seats, id), (player) => player.id === id && { acted });
}

export function evolveSeats(before: Seats, event: SeatEvent): Seats {
  if (event.type === 'playerPresent') return withPresent(before, event.player);
  // Whatever happens to a player settles the question that they had open.
  const id = event.type === 'seatRequested' ? event.request.player : event.player;
  const seats = { ...before, requests: before.requests.filter(({ player }) => player !== id) };
  switch (event.type) {
    case 'seatTaken':
      return command(seats, id, event.side, event.army);
    case 'handoverAccepted': {
      const own = playerWith(seats, id)?.army ?? event.army;
      if (event.gives === 'nothing') return seats;
      return command(handOver(seats, event), id, event.side, event.gives === 'key' ? own : event.army);
    }
    case 'seatLeft':
    case 'teamMateRemoved':
      return vacate(seats, id, event.side);
    case 'playerForgotten': {
      const erased = armiesOnlyOf(seats, id);
      const requests = seats.requests.filter((each) => each.kind === 'team' || each.outgoing !== id);
      const rest = { ...seats, requests, forgotten: [...seats.forgotten, id] };
      return disclaim(rest, (army, claimant) => claimant.id === id || erased.includes(army));
    }
    case 'seatRequested':
      return { ...seats, requests: [...seats.requests, event.request] };
    case 'seatRequestDeclined':
      return seats;
  }
}

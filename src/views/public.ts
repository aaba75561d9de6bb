import { knownName } from '../channel-name.ts';
import { boardingPoints } from '../rules/campaign/campaign.ts';
import { computerIn } from '../rules/campaign/computer.ts';
import type { Finish, Format } from '../rules/campaign/format.ts';
import type { Game } from '../rules/campaign/game.ts';
import type { Level } from '../rules/campaign/levels.ts';
import type { Proposal } from '../rules/campaign/question.ts';
import { onlyRolls } from '../rules/campaign/rolling-table.ts';
import type { Rulings } from '../rules/campaign/rulings.ts';
import { type SeatRequest, seatedOn } from '../rules/campaign/seats.ts';
import type { Fought } from '../rules/campaign/ships.ts';
import { blipsOwedHits } from '../rules/damage/hits.ts';
import type { Vent } from '../rules/damage/ship-state.ts';
import type { DamageTerms } from '../rules/damage/table.ts';
import { areasFor } from '../rules/damage/vents.ts';
import type { Area } from '../rules/deck/plan.ts';
import type { DeckChange } from '../rules/deck/state.ts';
import { DISPUTE_MS } from '../rules/fair-play/policy.ts';
import type { Mission } from '../rules/mission/mission.ts';
import type { Battlefield } from '../rules/mission/score.ts';
import { battlefieldOf } from '../rules/mission/standing.ts';
import { damageTerms } from '../rules/mission/turns.ts';
import { awaitsArea } from '../rules/mission/waits.ts';
import { type BySide, bySide, SIDES, type Side } from '../rules/side.ts';
import type { Blip, BlipState } from '../rules/skirmish/blip.ts';
import { isInReserve } from '../rules/skirmish/reserves.ts';
import { statesInSight, type UnitState } from '../rules/skirmish/troops.ts';
import { CAMPAIGN_NAME, type Directory, PUBLIC_NAMES } from './directory.ts';
import type { GameRecord } from './record.ts';

export interface Counter {
  readonly number: number;
  readonly state: BlipState;
  readonly inReserve: boolean;
}

export interface PublicVent {
  readonly turn: number;
  readonly name: string | null;
  readonly onPlan: DeckChange | null;
  /** The areas of the plan that it may go to. */
  readonly choices: readonly Area[];
  /** The table has yet to say where it is. */
  readonly awaited: boolean;
}

/** What anyone may know. It names no unit, so a message made from it never needs taking down. */
export interface PublicView extends Battlefield {
  readonly id: number;
  readonly channelId: string;
  readonly channelName: string | null;
  readonly name: string | null;
  /** Public moves so far. */
  readonly step: number;
  readonly format: Format;
  readonly rulings: Rulings;
  /** User ids. */
  readonly seats: BySide<readonly string[]>;
  readonly computer: Readonly<{ side: Side; level: Level }> | null;
  readonly fought: readonly Fought[];
  readonly points: BySide<number>;
  readonly mission: Mission;
  readonly vents: readonly PublicVent[];
  /** For the next damage roll. */
  readonly terms: DamageTerms;
  readonly counters: BySide<readonly Counter[] | null>;
  /** By blip, for those that are revealed. */
  readonly states: BySide<Readonly<Record<number, readonly UnitState[]>>>;
  /** Blips have been dealt in this game, so a side that has none now may have an army to deal again. */
  readonly hasDealt: boolean;
  readonly hasTurnPosts: boolean;
  /** A free table that is used only for its dice, where seats mean nothing. */
  readonly onlyRolls: boolean;
  /** The counters that this turn's damage result caught, and whose hits have yet to be rolled. Null if the bot cannot tell. */
  readonly awaitingHits: BySide<readonly number[]> | null;
  readonly reminderHours: number;
  readonly finish: Finish | null;
  readonly allOrNothingProposed: boolean;
  /** Those that wait for an Accept. */
  readonly questions: readonly Readonly<{ side: Side; kind: Proposal['kind'] }>[];
  /** When its ending can no longer be disputed. */
  readonly disputableUntil: number | null;
  readonly seatRequests: readonly Pick<SeatRequest, 'kind' | 'side'>[];
}

/** A free table that only rolls for damage has none: each reply says all that there is. */
export function hasTurnPosts({ format, deals, mission }: Game): boolean {
  return format.kind !== 'free' || mission.deck !== null || mission.passesTurns || SIDES.some((side) => deals[side]);
}

export function counterOf({ mission }: Game, side: Side, blip: Blip): Counter {
  return { number: blip.number, state: blip.state, inReserve: isInReserve(mission, side, blip) };
}

function publicVent(mission: Mission, vent: Vent, directory: Directory): PublicVent {
  const { turn, onPlan } = vent;
  const name = vent.name === null ? null : (directory.name(PUBLIC_NAMES, vent.name) ?? 'an area');
  return { turn, name, onPlan, choices: areasFor(mission, vent), awaited: awaitsArea(mission, vent) };
}

export function publicView({ id, channelId, channelName, game, directory }: GameRecord): PublicView {
  const { mission, deals } = game;
  const computer = computerIn(game);
  return {
    id,
    channelId,
    channelName: knownName(channelName),
    name: game.format.kind === 'campaign' ? directory.name(PUBLIC_NAMES, CAMPAIGN_NAME) : null,
    step: game.step,
    format: game.format,
    rulings: game.rulings,
    seats: bySide((side) => seatedOn(game.seats, side).flatMap((player) => directory.userId(player.id) ?? [])),
    computer: computer && { side: computer.side, level: computer.level },
    fought: game.fought,
    points: boardingPoints(game.fought),
    ...battlefieldOf(game, directory.card),
    vents: mission.vents.map((vent) => publicVent(mission, vent, directory)),
    terms: damageTerms(game, null),
    counters: bySide((side) => deals[side]?.blips.map((blip) => counterOf(game, side, blip)) ?? null),
    states: bySide((side) => statesInSight(game, side, directory.card)),
    hasDealt: game.seats.players.some(({ keys }) => keys.length > 0),
    hasTurnPosts: hasTurnPosts(game),
    onlyRolls: onlyRolls(game),
    awaitingHits: mission.ground.caught && bySide((side) => blipsOwedHits(game, side)),
    reminderHours: game.reminderHours,
    finish: game.finish,
    allOrNothingProposed: game.proposed === mission.id && mission.turn === 0,
    questions: game.questions.map(({ side, proposal }) => ({ side, kind: proposal.kind })),
    disputableUntil: game.endedAt === null || game.published ? null : game.endedAt + DISPUTE_MS,
    seatRequests: game.seats.requests.map(({ kind, side }) => ({ kind, side })),
  };
}

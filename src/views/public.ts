import { type BlipState, type Deal, lossesOf } from '../rules/blip.ts';
import { boardingPoints, type Finish, type Format } from '../rules/campaign.ts';
import type { DamageTerms } from '../rules/damage-table.ts';
import type { Mission } from '../rules/mission.ts';
import type { Rulings } from '../rules/rulings.ts';
import type { Battlefield } from '../rules/score.ts';
import { seatedOn } from '../rules/seats.ts';
import type { Fought } from '../rules/ships.ts';
import { type BySide, bySide, type Side } from '../rules/side.ts';
import { damageTerms } from '../rules/turns.ts';
import { CAMPAIGN_NAME, PUBLIC_NAMES } from './directory.ts';
import type { Source } from './source.ts';

export interface Counter {
  readonly number: number;
  readonly state: BlipState;
}

/** What anyone may know. It names no unit, so a message made from it never needs taking down. */
export interface PublicView extends Battlefield {
  readonly id: number;
  readonly channelId: string;
  readonly channelName: string | null;
  readonly name: string | null;
  readonly format: Format;
  readonly rulings: Rulings;
  /** User ids. */
  readonly seats: BySide<readonly string[]>;
  readonly fought: readonly Fought[];
  readonly points: BySide<number>;
  readonly mission: Mission;
  readonly vents: readonly { readonly turn: number; readonly name: string | null }[];
  /** For the next damage roll. */
  readonly terms: DamageTerms;
  readonly counters: BySide<readonly Counter[] | null>;
  readonly finish: Finish | null;
  readonly allOrNothingProposed: boolean;
  readonly undoAskedBy: Side | null;
}

function countersOf(deal: Deal | null): Counter[] | null {
  return deal?.blips.map(({ number, state }) => ({ number, state })) ?? null;
}

export function publicView({ id, channelId, channelName, game, directory }: Source): PublicView {
  const { mission, deals } = game;
  return {
    id,
    channelId,
    channelName,
    name: directory.name(PUBLIC_NAMES, CAMPAIGN_NAME),
    format: game.format,
    rulings: game.rulings,
    seats: bySide((side) => seatedOn(game.seats, side).flatMap((player) => directory.userId(player.id) ?? [])),
    fought: game.fought,
    points: boardingPoints(game.fought),
    mission,
    vents: mission.vents.map(({ turn, name }) => ({
      turn,
      name: name === null ? null : (directory.name(PUBLIC_NAMES, name) ?? 'an area'),
    })),
    terms: damageTerms(game, null),
    counters: bySide((side) => countersOf(deals[side])),
    losses: bySide((side) => deals[side] && lossesOf(deals[side])),
    firstBlood: game.firstBlood === 'unclear' ? null : game.firstBlood,
    finish: game.finish,
    allOrNothingProposed: game.proposed === mission.id && mission.turn === 0,
    undoAskedBy: game.undoRequest?.side ?? null,
  };
}

import { type Hazard, hazardAttack, NO_PROFILE } from '../attacks/hazards.ts';
import { rollAttack } from '../attacks/roll.ts';
import { targetOf } from '../attacks/target.ts';
import { MOST_MODELS } from '../attacks/void.ts';
import { sum } from '../dice.ts';
import { ok, refuse } from '../result.ts';
import { conditionsAt } from '../skirmish/aim.ts';
import type { InPlay, KeyHolder } from '../skirmish/battle.ts';
import { hasUnseen } from '../skirmish/blip.ts';
import { suffered } from '../skirmish/losses.ts';
import { ownParty } from '../skirmish/party.ts';
import { isAlive, lossesFrom } from '../units/model-groups.ts';
import { botsOwnDice, hazardOf } from './hidden-hits.ts';
import type { DamageDecision } from './refusal.ts';
import type { DamagedBattle, ShipState } from './ship-state.ts';

export interface HazardOrder {
  readonly source: Hazard;
  readonly blip: number;
  /** How many models were hit; null for all of them. */
  readonly count: number | null;
}

/** At most: each of Wildfire's templates may cover it, and any other result hits it once. */
function hitsOnOneModel({ damage }: ShipState): number {
  return damage?.effect.result === 'wildfire' ? sum(damage.effect.templates) : 1;
}

/** A damage result's hits on one's own blip, from its cards. The dice are the bot's, once for each counter and result. */
export function sufferHazard(
  game: DamagedBattle,
  me: KeyHolder,
  { source, ...order }: HazardOrder,
  { dice, cards }: Pick<InPlay, 'dice' | 'cards'>,
): DamageDecision {
  const own = ownParty(game, me, order.blip, cards);
  if (!own.ok) return own;
  const { blip, groups } = own.value;
  const { mission } = game;
  const number = order.blip;
  if (hazardOf(mission) !== source) return refuse({ reason: 'outdated' });
  if (blip.hit?.turn === mission.turn) return refuse({ reason: 'alreadyHit', number });
  if (!groups.some(isAlive)) return refuse({ reason: 'noModelsLeft' });
  const struck = targetOf(groups, {}, false, mission.turn);
  if (!struck.ok || !struck.value.groups) return refuse({ reason: 'hazardLacks', number });
  const models = struck.value.target.models.length;
  const count = order.count ?? models;
  const most = Math.min(MOST_MODELS, models * hitsOnOneModel(mission));
  if (order.count !== null && !(Number.isInteger(count) && count >= 1 && count <= most)) {
    return refuse({ reason: 'outOfRange', typed: String(count), least: 1, most });
  }
  const { faces, noted } = botsOwnDice(dice);
  const conditions = conditionsAt(mission, own.value);
  const roll = rollAttack(noted, hazardAttack(source, count, struck.value.target, conditions));
  const hits = { source, count, hull: conditions.hull, profile: NO_PROFILE };
  return ok([
    {
      type: 'blipHit',
      side: me.side,
      blip: number,
      hit: { turn: mission.turn, hits, faces, unsaved: roll.unsaved, roll, byCard: true, inSight: !hasUnseen(blip) },
    },
    ...suffered(own.value, lossesFrom(struck.value.groups, roll.harm)),
  ]);
}

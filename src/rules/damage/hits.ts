import { type Hazard, hazardAttack, NO_PROFILE } from '../attacks/hazards.ts';
import { rollAttack } from '../attacks/roll.ts';
import { targetOf } from '../attacks/target.ts';
import { MOST_MODELS } from '../attacks/void.ts';
import { type Dice, sum } from '../dice.ts';
import { findEvent, refuse } from '../result.ts';
import type { Side } from '../side.ts';
import { conditionsAt } from '../skirmish/aim.ts';
import { dealOf, type InPlay, type KeyHolder, skirmishOf } from '../skirmish/battle.ts';
import { explodeDeflectors, LARGE_BLAST, removeIfEmpty } from '../skirmish/blasts.ts';
import { hasUnseen, inPlay } from '../skirmish/blip.ts';
import type { SkirmishEvent } from '../skirmish/events.ts';
import { suffered } from '../skirmish/losses.ts';
import { resolved } from '../skirmish/orders/rule.ts';
import { ownParty, type Party } from '../skirmish/party.ts';
import type { Resolution } from '../skirmish/resolution.ts';
import { isAlive, lossesFrom } from '../units/model-groups.ts';
import { modelsIn } from '../units/troop.ts';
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

/** With the bot's dice. Null if the cards lack a number that the hits need. */
function rollHits(
  mission: ShipState,
  party: Party,
  source: Hazard,
  count: number,
  dice: Dice,
  together = false,
): SkirmishEvent[] | null {
  const { side, blip, groups } = party;
  const struck = targetOf(groups, {}, false, mission.turn);
  if (!struck.ok || !struck.value.groups) return null;
  const { faces, noted } = botsOwnDice(dice);
  const conditions = conditionsAt(mission, party);
  const roll = rollAttack(noted, hazardAttack(source, count, struck.value.target, conditions));
  const hits = { source, count, hull: conditions.hull, profile: NO_PROFILE };
  const hit = { turn: mission.turn, hits, faces, unsaved: roll.unsaved, roll, byCard: true, inSight: !hasUnseen(blip) };
  return [
    { type: 'blipHit', side, blip: blip.number, hit: together ? { ...hit, together } : hit },
    ...suffered(party, lossesFrom(struck.value.groups, roll.harm)),
  ];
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
  const models = modelsIn(own.value);
  const count = order.count ?? models;
  const most = Math.min(MOST_MODELS, models * hitsOnOneModel(mission));
  const isPossible = order.count === null || (Number.isInteger(count) && count >= 1 && count <= most);
  if (!isPossible && models > 0) return refuse({ reason: 'outOfRange', typed: String(count), least: 1, most });
  const events = rollHits(mission, own.value, source, count, dice);
  if (!events) return refuse({ reason: 'hazardLacks', number });
  return resolved(skirmishOf(game, cards), dice, (play) => addHits(play, own.value, events));
}

/** A side's blips that this turn's result caught, and whose hits have not been rolled. */
export function blipsOwedHits({ mission, deals }: DamagedBattle, side: Side): number[] {
  if (hazardOf(mission) === null || mission.hazardRolled[side] === mission.turn) return [];
  return (mission.ground.caught?.[side] ?? []).filter((number) => {
    const blip = deals[side]?.blips[number - 1];
    return blip !== undefined && inPlay(blip) && blip.hit?.turn !== mission.turn;
  });
}

/** A Structural Collapse hits every model, and each of Wildfire's templates is a Large Blast. */
function hitsOn({ ground }: ShipState, party: Party, source: Hazard): number {
  const models = modelsIn(party);
  const templates = ground.templates.filter(({ caught }) => caught[party.side].includes(party.blip.number));
  return source === 'wildfire' ? templates.length * Math.min(LARGE_BLAST, models) : models;
}

/** The hits that a counter is owed by where it stood: 0 unless it was caught. Null if its cards lack the numbers for them. */
export function hitsOwedByCard(mission: ShipState, party: Party): number | null {
  const struck = targetOf(party.groups, {}, false, mission.turn);
  if (!struck.ok || !struck.value.groups) return null;
  const source = hazardOf(mission);
  const isCaught = mission.ground.caught?.[party.side].includes(party.blip.number);
  return source && isCaught ? hitsOn(mission, party, source) : 0;
}

function addHits(play: Resolution, party: Party, events: readonly SkirmishEvent[]): void {
  play.add(...events);
  explodeDeflectors(play, party, findEvent(events, 'modelsLost')?.losses ?? []);
}

/** The table hears the same words whatever each blip holds. One whose cards lack numbers is left to its owner. */
export function rollOwedHits(play: Resolution, game: DamagedBattle, side: Side): void {
  const { mission } = game;
  const source = hazardOf(mission);
  const blips = blipsOwedHits(game, side);
  if (!source || blips.length === 0) return;
  play.add({ type: 'hazardSuffered', side, source, blips });
  for (const number of blips) {
    const party = play.party(side, number);
    const events = party && rollHits(mission, party, source, hitsOn(mission, party, source), play.botsDice, true);
    if (!party || !events) continue;
    addHits(play, party, events);
    removeIfEmpty(play, side, number);
  }
}

export function sufferHazards({ game, me, dice, cards }: InPlay<DamagedBattle>): DamageDecision {
  if (!dealOf(game, me)) return refuse({ reason: 'notLocked' });
  if (blipsOwedHits(game, me.side).length === 0) return refuse({ reason: 'noHitsOwed' });
  return resolved(skirmishOf(game, cards), dice, (play) => rollOwedHits(play, game, me.side));
}

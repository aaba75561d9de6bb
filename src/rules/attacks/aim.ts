import { type Blip, type Deal, membersOf } from '../blips/blip.ts';
import { pickBlips } from '../blips/moves.ts';
import type { Seated } from '../campaign/seats.ts';
import { type Cards, numberIn } from '../cards/card.ts';
import { hasSaveInDoubt, isInDoubt } from '../cards/doubts.ts';
import { isAlive, type Rank, ranksOf, savingAgainst, seenIn, seesInTheDark } from '../cards/squad.ts';
import { isInVacuum } from '../counters/hazards.ts';
import { sightRange } from '../counters/sight.ts';
import type { Game } from '../game.ts';
import { floorOf } from '../geometry/floor.ts';
import { sees } from '../geometry/sight.ts';
import { INCH } from '../geometry/spot.ts';
import type { Mission } from '../mission/mission.ts';
import { sideToPlay } from '../mission/player-turns.ts';
import type { Refusal } from '../refusal.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import { type Arm, findArm, typeLineOf } from './arms.ts';
import { type Attack, type AttackConditions, checkDice } from './attack.ts';
import { firingOf, leavesBlank } from './firing.ts';
import { type AttackOrder, checkChanges } from './order.ts';
import { rangeBetween } from './range.ts';
import { targetOf, victimOf } from './target.ts';
import { conditionsOf } from './typed.ts';

/** What the table should know of an attack, none of which stops it. */
export type Remark =
  | 'outOfRange'
  | 'outOfSight'
  | 'notInContact'
  | 'outOfTurn'
  | 'halfRange'
  | 'rangeUnknown'
  | 'unitsWeapon'
  | 'saveInDoubt'
  | 'frontArmour'
  | 'notAMachine'
  | 'uncounted';

/** A marker stands for models that spread around it. */
const IN_CONTACT = 6 * INCH;

export interface Party {
  readonly side: Side;
  readonly deal: Deal;
  readonly blip: Blip;
  readonly ranks: readonly Rank[];
}

/** Secret: an order with the cards behind it. */
export interface Aim {
  readonly firers: Party;
  readonly enemy: Party;
  readonly arm: Arm;
  readonly attack: Attack;
  /** The target's models in the order that they fall, if the cards can count them. */
  readonly falling: readonly Rank[] | null;
  /** In tenths, if both stand on the plan. */
  readonly range: number | null;
  readonly remarks: readonly Remark[];
}

export function ownParty(game: Game, me: Seated, number: number, cards: Cards): Result<Party, Refusal> {
  const picked = pickBlips(game, me, [number]);
  if (!picked.ok) return picked;
  const { deal, blips } = picked.value;
  const [blip] = blips;
  if (!blip) return refuse({ reason: 'notInPlay' });
  return ok({ side: me.side, deal, blip, ranks: ranksOf(cards, deal, membersOf(deal, blip)) });
}

/** No card is opened until the blip is known to be in sight, so no refusal can depend on a hidden one. */
export function enemyParty({ deals }: Game, side: Side, number: number, cards: Cards): Result<Party, Refusal> {
  const deal = deals[side];
  if (!deal) return refuse({ reason: 'noBlips', side });
  const blip = deal.blips[number - 1];
  if (!blip) return refuse({ reason: 'noSuchBlip', number, most: deal.blips.length });
  if (blip.state !== 'hidden' && blip.state !== 'revealed')
    return refuse({ reason: 'blipIs', number, state: blip.state });
  const seen = seenIn(deal, blip);
  if (seen.length === 0) return refuse({ reason: 'targetUnseen', number });
  const ranks = ranksOf(cards, deal, seen);
  return ranks.some(isAlive) ? ok({ side, deal, blip, ranks }) : refuse({ reason: 'noModelsLeft' });
}

function isOutOfSight(mission: Mission, firers: Party, enemy: Party): boolean {
  const [from, to] = [firers, enemy].map(({ side, blip }) => mission.ground.positions[side][blip.number]?.spot);
  if (!mission.deck || !from || !to) return false;
  const range = seesInTheDark(firers.ranks) ? Infinity : sightRange(mission);
  return !sees(floorOf(mission.deck.plan, mission.deck.state), from, to, range);
}

export function conditionsAt(mission: Mission, { side, blip }: Party): AttackConditions {
  const [conditions, position] = [conditionsOf(mission), mission.ground.positions[side][blip.number]];
  return position && isInVacuum(mission, position.spot) ? { ...conditions, coldVoid: true } : conditions;
}

function aimAt(mission: Mission, firers: Party, enemy: Party, order: AttackOrder): Result<Aim, Refusal> {
  const [arm, { changes }] = [findArm(firers.ranks, order.weapon), order];
  if (!arm) return refuse({ reason: 'noSuchWeapon' });
  const [line, melee, { rank }] = [typeLineOf(arm.weapon).rules, arm.manner === 'fight', arm.bearers[0]];
  if (leavesBlank(arm, line)) return refuse({ reason: 'cardLacks' });

  const [range, inches] = [rangeBetween(mission, firers.side, order.blip, order.target), numberIn(arm.weapon.range)];
  const share = range === null || !inches ? null : range / (inches * INCH);
  const halfRange = changes.halfRange === undefined ? share !== null && share <= 0.5 : changes.halfRange === 1;
  const rules = { ...line, melee: melee || undefined, nightVision: seesInTheDark(firers.ranks) || line.nightVision };
  const firing = firingOf(arm, rules, halfRange, changes);
  const struck = targetOf(savingAgainst(enemy.ranks, arm.manner), changes, melee);
  if (!firing.ok || !struck.ok) {
    return refuse({
      reason: 'attackLacks',
      changes: [firing, struck].flatMap((each) => (each.ok ? [] : each.refusal)),
    });
  }
  const around = conditionsAt(mission, enemy);
  const attack: Attack = {
    ...firing.value,
    ...{ rules, halfRange, target: struck.value.target },
    firer: rank.kind.stats.Sv ? victimOf(rank, firers.ranks.filter(isAlive)) : null,
    conditions: changes.vacuum === undefined ? around : { ...around, coldVoid: changes.vacuum === 1 },
  };
  const excess = checkDice(attack);
  if (excess) return refuse(excess);

  const rangeMatters = rules.rapidFire || rules.armourbane === 'melta';
  const holds: Record<Remark, boolean | undefined> = {
    outOfRange: !melee && share !== null && share > 1,
    outOfSight: isOutOfSight(mission, firers, enemy),
    notInContact: melee && range !== null && range > IN_CONTACT,
    outOfTurn: !melee && mission.passesTurns && sideToPlay(mission) !== firers.side,
    halfRange: rangeMatters && halfRange,
    rangeUnknown: rangeMatters && share === null && changes.halfRange === undefined,
    unitsWeapon: arm.index !== null && isInDoubt(rank.card, arm.weapon) && changes.models === undefined,
    saveInDoubt: changes.invulnerable === undefined && enemy.ranks.some(hasSaveInDoubt),
    frontArmour: attack.target.armour !== null && changes.armour === undefined,
    notAMachine: rules.detonation && attack.target.armour === null && !attack.target.machine,
    uncounted: struck.value.ranks === null,
  };
  const remarks = (Object.keys(holds) as Remark[]).filter((remark) => holds[remark]);
  return ok({ firers, enemy, arm, attack, falling: struck.value.ranks, range, remarks });
}

export function aim(game: Game, me: Seated, order: AttackOrder, cards: Cards): Result<Aim, Refusal> {
  const firers = ownParty(game, me, order.blip, cards);
  if (!firers.ok) return firers;
  const enemy = enemyParty(game, opposite(me.side), order.target, cards);
  if (!enemy.ok) return enemy;
  const refusal = checkChanges(order.changes);
  return refusal ? refuse(refusal) : aimAt(game.mission, firers.value, enemy.value, order);
}

import { type Dice, type Die, rollMany, sum } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { numberIn } from './card.ts';
import { type Effect, type Effects, rulesBehind } from './effects.ts';
import { chanceOfAtMost } from './morale.ts';
import { type Battlefield, livingIn, type NumbersLacking, type Troop, valuesOf } from './troop.ts';
import { effectsOfModel, effectsOfTroop, effectsOfTroopIn, foeOf } from './troop-rules.ts';

export const LONGEST_CHARGE = 12;
/** What Difficult floor takes from a move or a charge. */
const DIFFICULT = 2;

/** In inches. Each is null if the cards do not give it. */
export interface Pace {
  /** 0 while it is Pinned or falling back, and its Initiative once it has regrouped. */
  readonly move: number | null;
  /** How much further it may Run; 0 if it cannot. */
  readonly run: number | null;
  /** How far it may Displace. */
  readonly reaction: number | null;
  readonly consolidate: number | null;
  readonly mayReact: boolean;
  /** A Hull Quake has shortened its move. */
  readonly slowed: boolean;
  readonly changedBy: readonly string[];
}

/** A unit has the least that any of its models has. */
function leastOf(models: readonly Effects[], effect: Effect & `adds${string}`): number {
  return Math.min(...models.map((model) => Number(model[effect] ?? 0)));
}

function lowestMove(troop: Troop): number | null {
  const moves = livingIn(troop).map((group) => {
    const { setsMove, addsMove = 0 } = effectsOfModel(troop, group);
    const move = setsMove ?? (group.kind.stats.M === '-' ? 0 : numberIn(group.kind.stats.M));
    return move && move + addsMove;
  });
  return moves.length > 0 && moves.every((move) => move !== null) ? Math.min(...moves) : null;
}

export function paceOf(troop: Troop, field: Battlefield): Pace {
  const rules = effectsOfTroop(troop);
  const models = livingIn(troop).map((group) => effectsOfModel(troop, group));
  const initiatives = valuesOf(troop, 'I');
  const slowest = initiatives.length > 0 ? Math.min(...initiatives) : null;
  const slowed = field.quake && !rules.sureFooted && !rules.remorseless;
  const halted = troop.fallingBack || (troop.pinned && !rules.remorseless);
  const full = troop.regrouped ? slowest : lowestMove(troop);
  const runs = !(rules.neverRuns || troop.pinned || troop.fallingBack || troop.regrouped);
  // Remorseless ignores the floor only for as long as the unit does not Run.
  const runBonus = leastOf(models, 'addsRun') - (field.quake && !slowed && !rules.sureFooted ? DIFFICULT : 0);
  const changed: (Effect | false | undefined)[] = [
    ...(['setsMove', 'addsMove', 'addsRun'] as const).filter((effect) => models.every((model) => model[effect])),
    'neverRuns',
    field.quake && 'sureFooted',
    (field.quake || troop.pinned) && 'remorseless',
  ];
  return {
    move: halted ? 0 : full && Math.max(0, full - (slowed ? DIFFICULT : 0)),
    run: runs ? slowest && Math.max(0, slowest + runBonus) : 0,
    reaction: slowest && Math.max(0, Math.max(...initiatives) + leastOf(models, 'addsReaction')),
    consolidate: slowest,
    mayReact: !(rules.neverReacts || troop.pinned || troop.fallingBack),
    slowed,
    changedBy: rulesBehind(rules, changed),
  };
}

/** Why its own state forbids a unit to charge. What it has fired is in its `Volley`. */
export function chargeBarOf(troop: Troop): 'pinned' | 'fallingBack' | 'regrouped' | 'ran' | 'neverCharges' | null {
  const { neverCharges, chargesAfterRunning } = effectsOfTroop(troop);
  const state = (['pinned', 'fallingBack', 'regrouped'] as const).find((each) => troop[each]);
  if (state) return state;
  if (troop.ran && !chargesAfterRunning) return 'ran';
  return neverCharges || troop.groups.every(({ kind }) => kind.stats.Front) ? 'neverCharges' : null;
}

export interface Charge {
  /** The inches to cover. */
  readonly distance: number;
  /** All that is added to the dice. */
  readonly modifier: number;
  /** The part of it that comes from the unit's Move. */
  readonly forMove: number;
  readonly slowed: boolean;
  /** On 2D6. Over 12, it cannot succeed. */
  readonly needs: number;
  readonly chance: number;
  /** The chargers' rules that changed a number, and then the target's. */
  readonly changedBy: readonly string[];
  readonly resistedBy: readonly string[];
}

function modifierForMove(move: number): number {
  return [4, 7, 10, 12].filter((most) => move > most).length - 1;
}

/** The inches that a charge must cover between markers that are a walk of so many inches apart. */
export function chargeDistance(walk: number): number {
  return Math.max(0, Math.ceil(walk - 2));
}

export function planCharge(
  troop: Troop,
  enemy: Troop,
  field: Battlefield,
  inches: number,
): Result<Charge, NumbersLacking> {
  const move = lowestMove(troop);
  if (move === null) {
    const group = livingIn(troop).find(({ kind }) => numberIn(kind.stats.M) === null);
    return refuse({
      reason: 'numbersLacking',
      troop: 0,
      unit: group?.unit.id ?? 0,
      kind: group?.index ?? 0,
      stats: ['M'],
    });
  }
  const now = { foe: foeOf(troop, enemy) };
  const rules = effectsOfTroopIn(troop, now);
  const models = livingIn(troop).map((group) => effectsOfModel(troop, group, now));
  const defences = effectsOfTroop(enemy);
  const bonus = leastOf(models, 'addsCharge');
  const slowed = field.quake && !rules.sureFooted;
  const forMove = modifierForMove(move);
  const modifier = forMove + bonus - (slowed ? DIFFICULT : 0);
  const distance = inches + (defences.harderToCharge ?? 0);
  const needs = distance > LONGEST_CHARGE ? 13 : Math.max(2, distance - modifier);
  const faster = forMove !== modifierForMove(Math.min(...valuesOf(troop, 'M')));
  return ok({
    distance,
    modifier,
    forMove,
    slowed,
    needs,
    chance: 1 - chanceOfAtMost(needs - 1),
    changedBy: rulesBehind(rules, [
      bonus !== 0 && 'addsCharge',
      faster && 'addsMove',
      faster && 'setsMove',
      field.quake && 'sureFooted',
    ]),
    resistedBy: rulesBehind(defences, ['harderToCharge']),
  });
}

export interface ChargeRoll extends Charge {
  readonly rolls: readonly Die[];
  readonly reached: boolean;
  /** How far a failed charge moves. */
  readonly surge: number;
}

export function rollCharge(dice: Dice, charge: Charge): ChargeRoll {
  const rolls = rollMany(dice, 2);
  const reached = sum(rolls) >= charge.needs;
  return { ...charge, rolls, reached, surge: reached ? 0 : Math.max(0, Math.ceil((sum(rolls) + charge.modifier) / 2)) };
}

import { allowsCharge, estimateVolley } from '../rules/attacks/volley.ts';
import { check, type Order, type UnitOptions } from '../rules/skirmish/core.ts';
import { pairOf } from '../rules/skirmish/orders/attack-checks.ts';
import { aimCharge } from '../rules/skirmish/orders/charge.ts';
import { isClean } from '../rules/skirmish/orders/rule.ts';
import { aimWrecking, type OrderToWreck } from '../rules/skirmish/orders/wreck.ts';
import { worthOfVolley } from '../rules/skirmish/volleys.ts';
import { assignmentsOn } from './assignments.ts';
import { bestOf } from './best.ts';
import { worthOfWrecking, wreckingsOn } from './evaluation.ts';
import type { Counter, Table } from './table.ts';
import { chanceOfDestroying, worthOfCharge, worthOfHarm } from './unit-worth.ts';

// The Shooting and Assault phases. A unit's shots and its charge are chosen together, since the one limits the other.

/** The first order of one way to spend a unit's attacks, and what all of them are worth. */
interface Attack {
  readonly order: Order;
  readonly isShooting: boolean;
  readonly worth: number;
}

/** A charge that is worth less than this is a long shot, and would only draw the unit out of its place. */
const LEAST_CHARGE = 0.04;
/** Any shot is better than none. */
const LEAST_SHOT = 0.001;

function enemyNumbered({ enemies }: Table, number: number): Counter | undefined {
  return enemies.find(({ blip }) => blip === number);
}

/** A charge moves a unit, so late in the mission it may give up the place that the unit is there to hold. */
function costOfLeaving(table: Table, unit: Counter, target: Counter): number {
  const assignment = assignmentsOn(table).get(unit);
  if (assignment?.goal?.kind !== 'hold' || !unit.spot || !target.spot) return 0;
  const leaves = assignment.destination.holds(unit.spot) && !assignment.destination.holds(target.spot);
  return leaves ? (0.7 * assignment.points) / (1 + table.turnsLeft[unit.side]) ** 2 : 0;
}

function charges(table: Table, unit: Counter, orders: readonly Order[]): (Attack & { target: number })[] {
  return orders.flatMap((order) => {
    if (order.type !== 'charge') return [];
    const target = enemyNumbered(table, order.target);
    const aimed = aimCharge(table.seen, order);
    if (!target || !aimed.ok) return [];
    const worth = aimed.value.charge.chance * worthOfCharge(table, unit, target) - costOfLeaving(table, unit, target);
    return worth > LEAST_CHARGE ? { order, worth, isShooting: false, target: order.target } : [];
  });
}

function volleys(table: Table, orders: readonly Order[], thenCharges: ReturnType<typeof charges>): Attack[] {
  return orders.flatMap((order) => {
    if (order.type !== 'shoot') return [];
    const target = enemyNumbered(table, order.target);
    const pair = pairOf(table.seen, order);
    const choice = order.beforeCharge ? { beforeCharge: true } : {};
    const volley = pair.ok && worthOfVolley(table.seen, pair.value.party, pair.value.enemy, choice);
    if (!target || !volley || volley.harm === 0) return [];
    const charge = volley.allowsCharge ? thenCharges.find((each) => each.target === order.target) : undefined;
    const afterwards = (charge?.worth ?? 0) * (1 - chanceOfDestroying(volley.harm / target.wounds));
    const worth = Math.max(worthOfHarm(table, target, volley.harm) + afterwards, charge?.worth ?? 0) + LEAST_SHOT;
    return { order, worth, isShooting: true };
  });
}

/** A unit that can strike an objective shoots it first, if it may then still strike. */
function wreckings(table: Table, order: OrderToWreck): Attack[] {
  const { seen } = table;
  const goal = wreckingsOn(table).find(({ objective }) => objective.number === order.target.number);
  const aimed = order.target.kind === 'objective' ? aimWrecking(seen, order) : null;
  if (!goal || !aimed?.ok) return [];
  const harm = estimateVolley(aimed.value.volley);
  const alone = { order, isShooting: aimed.value.manner === 'shoot', worth: worthOfWrecking(table, goal, harm) };
  const shots: OrderToWreck = { ...order, manner: 'shoot' };
  const first = !alone.isShooting && isClean(check(seen, shots)) ? aimWrecking(seen, shots) : null;
  if (!first?.ok || estimateVolley(first.value.volley) === 0) return [alone];
  const both = estimateVolley(first.value.volley) + (allowsCharge(first.value.volley) ? harm : 0);
  return [{ order: shots, isShooting: true, worth: worthOfWrecking(table, goal, both) }, alone];
}

function bestAttackOf(table: Table, { blip, orders }: UnitOptions): Attack | undefined {
  const unit = table.friends.find((each) => each.blip === blip);
  if (!unit) return undefined;
  const charging = charges(table, unit, orders);
  const wrecking = orders.flatMap((order) => (order.type === 'wreck' ? wreckings(table, order) : []));
  return bestOf([...wrecking, ...volleys(table, orders, charging), ...charging], ({ worth }) => worth);
}

/** Every shot comes before any charge, and every charge before any fight. Null once there is none left to make. */
export function nextAttack(table: Table, offered: readonly UnitOptions[]): Order | null {
  const attacks = offered.flatMap((unit) => bestAttackOf(table, unit) ?? []);
  const shooting = attacks.filter(({ isShooting }) => isShooting);
  const best = bestOf(shooting.length > 0 ? shooting : attacks, ({ worth }) => worth);
  return best?.order ?? offered.flatMap(({ orders }) => orders).find(({ type }) => type === 'fight') ?? null;
}

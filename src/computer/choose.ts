import type { PlayerAction } from '../rules/campaign/actions.ts';
import { actionOf } from '../rules/skirmish/actions.ts';
import { type Order, options, type UnitOptions } from '../rules/skirmish/core.ts';
import { nextAttack } from './attacks.ts';
import { chooseQuadrant, chooseVent, placeTemplates } from './damage-picks.ts';
import { nextMovement, orderToMove } from './movement.ts';
import { chooseEdge, chooseReserves, chooseStandingOrders, chooseToSeize, chooseZone, deployNext } from './setup.ts';
import type { Choice, Choose } from './situation.ts';
import { type Table, tableOf } from './table.ts';

function consolidation(table: Table, offered: readonly UnitOptions[]): Order | null {
  for (const { blip, reach, yetTo } of offered) {
    const unit = table.friends.find((each) => each.blip === blip);
    const order = unit && reach && yetTo.includes('consolidate') && orderToMove(table, unit, reach, false);
    if (order) return order;
  }
  return null;
}

function nextOrder(table: Table): PlayerAction {
  const { seen, mission } = table;
  const movement = mission.phase === 'movement' && nextMovement(table);
  if (movement) return actionOf(movement);
  const offered = options(seen, seen.side);
  const order = nextAttack(table, offered) ?? consolidation(table, offered);
  return order ? actionOf(order) : { type: 'endPlayerTurn' };
}

const ANSWERS: Readonly<Record<Choice, (table: Table) => PlayerAction | null>> = {
  reserves: chooseReserves,
  zone: chooseZone,
  edge: chooseEdge,
  seize: chooseToSeize,
  deployment: deployNext,
  standingOrders: chooseStandingOrders,
  order: nextOrder,
  consolidation(table) {
    const order = consolidation(table, options(table.seen, table.seen.side));
    return order && actionOf(order);
  },
  templates: placeTemplates,
  quadrant: chooseQuadrant,
  vent: chooseVent,
};

/** It plays only on a plan, and has no answer without one. */
export const choose: Choose = (situation) => {
  const table = tableOf(situation);
  return table && ANSWERS[situation.choice](table);
};

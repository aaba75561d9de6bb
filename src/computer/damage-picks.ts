import type { PlayerAction } from '../rules/campaign/actions.ts';
import { TEMPLATE_REACH } from '../rules/damage/templates.ts';
import { areasFor } from '../rules/damage/vents.ts';
import { areaAt } from '../rules/deck/places.ts';
import { ventArea } from '../rules/deck/state.ts';
import { isInQuadrant } from '../rules/deck/table.ts';
import { QUADRANTS } from '../rules/geometry/compass.ts';
import { distanceBetween, INCH, type Spot } from '../rules/geometry/spot.ts';
import { bestOf, sumOf } from './best.ts';
import type { Table } from './table.ts';
import { wholeWorthOf } from './unit-worth.ts';

// The picks that the winner of a damage roll's roll-off makes. Each goes where it costs the enemy most, and itself least.

/** A template stays put one time in three. Otherwise it drifts, and could land on anything this near. */
const STAYS = 1 / 3;
const DRIFTS_WITHIN = 18 * INCH;
const DRIFTS_ONTO = 0.04;

function gainFrom(table: Table, chanceAt: (spot: Spot) => number): number {
  const lossTo = (side: Table['friends']): number =>
    sumOf(side, (each) => chanceAt(each.spot) * wholeWorthOf(table, each));
  return lossTo(table.enemies) - lossTo(table.friends);
}

export function placeTemplates(table: Table): PlayerAction | null {
  const chanceOver = (gap: number): number => (gap <= TEMPLATE_REACH ? STAYS : gap <= DRIFTS_WITHIN ? DRIFTS_ONTO : 0);
  const spots = [...table.enemies, ...table.grid.squares].map(({ spot }) => spot);
  const best = bestOf(spots, (centre) => gainFrom(table, (spot) => chanceOver(distanceBetween(centre, spot))));
  return best ? { type: 'placeTemplates', spots: [best] } : null;
}

export function chooseQuadrant(table: Table): PlayerAction | null {
  const quadrant = bestOf(QUADRANTS, (each) =>
    gainFrom(table, (spot) => Number(isInQuadrant(table.deck.plan, each, spot))),
  );
  return quadrant ? { type: 'chooseQuadrant', quadrant } : null;
}

export function chooseVent(table: Table): PlayerAction | null {
  const { mission } = table;
  const { plan, state } = table.deck;
  const vent = mission.vents.find(({ turn }) => turn === mission.turn);
  const area = bestOf(vent ? areasFor(mission, vent) : [], (each) => {
    const change = ventArea(plan, state, each);
    const vented = change.ok ? change.value.vented : [];
    return gainFrom(table, (spot) => Number(vented.some((one) => one === areaAt(plan, spot))));
  });
  return vent && area ? { type: 'ventArea', area, turn: vent.turn } : null;
}

import { cornerOf, isInQuadrant } from '../deck/table.ts';
import { type Dice, sum } from '../dice.ts';
import type { Quadrant } from '../geometry/compass.ts';
import { distanceBetween, INCH, roundedSpot, type Spot } from '../geometry/spot.ts';
import { ok, refuse } from '../result.ts';
import { type BySide, bySide, type Side } from '../side.ts';
import { type Battle, type Commander, speaksFor } from '../skirmish/battle.ts';
import { isInVacuum } from '../skirmish/board.ts';
import type { Template } from '../skirmish/ground.ts';
import { placedOn, type Tabletop, tabletopOf } from '../skirmish/tabletop.ts';
import type { DamageEvent } from './events.ts';
import type { DamageDecision } from './refusal.ts';
import { rollScatter, type Scatter } from './roll.ts';
import type { DamagedBattle } from './ship-state.ts';

/** From a 5" template's centre to the marker of a unit that may have models under it. */
export const TEMPLATE_REACH = 4.5 * INCH;

function numbersWhere(table: Tabletop, holds: (spot: Spot) => boolean): BySide<number[]> {
  return bySide((side) => placedOn(table, side).flatMap(({ number, spot }) => (holds(spot) ? number : [])));
}

export function inVacuum(table: Tabletop): BySide<number[]> {
  return numbersWhere(table, (spot) => isInVacuum(table.mission, spot));
}

/** Whom the damage result struck, fixed as it strikes, since they may walk away before their hits are rolled. */
export function caughtBy(
  game: Battle,
  chosen: Readonly<{ quadrant: Quadrant }> | undefined,
  landed: Readonly<{ templates: readonly Template[] }> | undefined,
): DamageEvent[] {
  const { deck } = game.mission;
  if (deck && chosen) {
    return [
      {
        type: 'countersCaught',
        caught: numbersWhere(tabletopOf(game), (spot) => isInQuadrant(deck.plan, chosen.quadrant, spot)),
      },
    ];
  }
  const burnt = (side: Side): number[] =>
    [...new Set(landed?.templates.flatMap(({ caught }) => caught[side]))].sort((a, b) => a - b);
  return landed ? [{ type: 'countersCaught', caught: bySide(burnt) }] : [];
}

/** On the plan, 12 o'clock is north. */
function drift({ x, y }: Spot, scatter: Scatter): Spot {
  const [angle, distance] = scatter ? [(scatter.clock * Math.PI) / 6, sum(scatter.distance) * INCH] : [0, 0];
  return roundedSpot(x + distance * Math.sin(angle), y + distance * Math.cos(angle));
}

/** All are placed before any scatters. Given fewer spots than templates, it goes round them again. */
export function placeTemplates(game: DamagedBattle, me: Commander, spots: readonly Spot[], dice: Dice): DamageDecision {
  const { deck, damage } = game.mission;
  const effect = damage?.effect;
  if (effect?.result !== 'wildfire' || effect.scatters !== null) return refuse({ reason: 'outdated' });
  if (!deck) return refuse({ reason: 'noPlan' });
  const { winner } = effect.rollOff;
  const most = sum(effect.templates);
  const corner = cornerOf(deck.plan);
  if (!speaksFor(me, winner)) return refuse({ reason: 'notYourAnswer', side: winner });
  if (spots.length === 0 || spots.length > most) return refuse({ reason: 'templateCount', most });
  const spot = spots.find(({ x, y }) => !(x >= 0 && y >= 0 && x <= corner.x && y <= corner.y));
  if (spot) return refuse({ reason: 'offTheTable', spot, corner });

  const scatters = Array.from({ length: most }, () => rollScatter(dice));
  const templates = scatters.map((scatter, index): Template => {
    const { x, y } = spots[index % spots.length] ?? corner;
    const placed = roundedSpot(x, y);
    const landed = drift({ x, y }, scatter);
    return {
      placed,
      landed,
      caught: numbersWhere(tabletopOf(game), (each) => distanceBetween(each, landed) <= TEMPLATE_REACH),
    };
  });
  return ok([
    { type: 'templatesScattered', scatters },
    { type: 'templatesLanded', templates },
  ]);
}

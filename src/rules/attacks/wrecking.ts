import { ok, type Result, refuse } from '../result.ts';
import type { Card } from '../units/card.ts';
import type { Battlefield, Troop } from '../units/troop.ts';
import type { Blow } from './blows.ts';
import { type BlowReason, lackInMelee, planBlows } from './blows.ts';
import { checkOrderDice } from './pools.ts';
import type { ShootingRefusal } from './shooting.ts';
import { struckIn } from './troop-target.ts';
import type { Shot, Volley } from './volley.ts';
import type { VolleyRoll } from './volley-roll.ts';
import type { Option, WeaponChoice } from './weapon-use.ts';

export const STRUCTURES = {
  objective: { armour: 11, hullPoints: 3 },
  door: { armour: 13, hullPoints: 1 },
} as const;
export type Structure = keyof typeof STRUCTURES;

/** An objective or a door that has lost so many Hull Points, as the enemy for `planShooting` or `planWrecking`. */
export function structureOf(
  structure: Structure,
  lost = 0,
  hullPoints: number = STRUCTURES[structure].hullPoints,
): Troop {
  const { armour } = STRUCTURES[structure];
  const stats = { M: '-', Front: String(armour), HP: String(hullPoints) };
  const kind = { name: structure, count: 1, type: 'Building', stats, rules: [] };
  const card: Card = { kinds: [kind], weapons: [], rules: [] };
  const unit = { id: 0, name: 0, role: 'unit', warlord: false, inside: null, models: 1, points: null } as const;
  const left = Number(lost < hullPoints);
  return {
    groups: [{ unit, card, kind, left, revision: 0, index: 0, lost: { slain: 0, wounds: lost }, wounds: hullPoints }],
  };
}

/** Blows at a structure. They need no roll to hit, and gain nothing for charging. */
export function planWrecking(
  attackers: Troop,
  enemy: Troop,
  field: Battlefield,
  choice: WeaponChoice = {},
): Result<Volley<BlowReason>, ShootingRefusal> {
  const troop = { ...attackers, charged: false };
  const lack = lackInMelee(troop, 0);
  if (lack) return refuse(lack);
  if (!enemy.groups[0]?.left) return refuse({ reason: 'noModelsLeft' });
  const striking = { melee: true, turn: field.turn };
  const struck = struckIn(enemy, 1, striking);
  if (!struck.ok) return struck;
  const blows = planBlows({ troop, enemy, field, target: struck.value.target }, choice);
  if (blows.chosen.length === 0) return refuse({ reason: 'nothingToFire', because: choice.used ? 'used' : 'noWeapon' });
  const excess = checkOrderDice(blows.chosen.map(({ use }) => use));
  if (excess) return refuse(excess);
  const asShot = ({ use, harm }: Option<Blow>): Option<Shot<BlowReason>> => ({
    use: { ...use, hitsDie: null, picksTargets: false, barsCharge: true },
    harm,
  });
  const weapons = { chosen: blows.chosen.map(asShot), offered: blows.offered.map(asShot), unread: blows.unread };
  return ok({ manner: 'fight', troop, enemy, field, striking, struck: struck.value, ...weapons });
}

/** All that a structure has lost, once a volley has struck it. */
export function hullPointsLost(structure: Structure, before: number, { unsaved }: VolleyRoll<string>): number {
  return Math.min(STRUCTURES[structure].hullPoints, before + unsaved);
}

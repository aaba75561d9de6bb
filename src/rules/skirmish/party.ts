import { distanceBetween, type Spot } from '../geometry/spot.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import type { Unit } from '../units/army.ts';
import type { Cards } from '../units/card.ts';
import { isAlive, type ModelGroup, modelGroupsOf } from '../units/model-groups.ts';
import { type Battle, dealOf, type KeyHolder } from './battle.ts';
import { type Blip, type Deal, inPlay, membersOf, seenIn } from './blip.ts';
import type { Board } from './board.ts';
import { blipsIn } from './picking.ts';
import type { SkirmishRefusal } from './refusal.ts';
import { statusOf } from './status.ts';

export interface Party {
  readonly side: Side;
  readonly deal: Deal;
  readonly blip: Blip;
  readonly groups: readonly ModelGroup[];
}

/** No card is opened until the blip is known to be in sight, so no refusal can depend on a hidden one. */
export function enemyParty(
  { deals }: Battle,
  side: Side,
  number: number,
  cards: Cards,
): Result<Party, SkirmishRefusal> {
  const deal = deals[side];
  if (!deal) return refuse({ reason: 'noBlips', side });
  const blip = deal.blips[number - 1];
  if (!blip) return refuse({ reason: 'noSuchBlip', number, most: deal.blips.length });
  if (blip.state !== 'hidden' && blip.state !== 'revealed')
    return refuse({ reason: 'blipIs', number, state: blip.state });
  const seen = seenIn(deal, blip);
  if (seen.length === 0) return refuse({ reason: 'targetUnseen', number });
  const groups = steadyGroups(modelGroupsOf(cards, deal, seen));
  return groups.some(isAlive) ? ok({ side, deal, blip, groups }) : refuse({ reason: 'noModelsLeft' });
}

/** In tenths, between the markers. Null unless both stand on the plan. */
export function rangeBetween({ ground, deck }: Board, side: Side, blip: number, target: number): number | null {
  const from = ground.positions[side][blip];
  const to = ground.positions[opposite(side)][target];
  return deck && from && to ? Math.round(distanceBetween(from.spot, to.spot)) : null;
}

const lastGroups = new WeakMap<Unit, readonly ModelGroup[]>();

/** The same array for as long as a blip's models are the same, since much that is worked out from them is cached by it. */
function steadyGroups(groups: readonly ModelGroup[]): readonly ModelGroup[] {
  const key = groups[0]?.unit;
  if (!key) return groups;
  const last = lastGroups.get(key);
  const isAsBefore = ({ unit, card, lost }: ModelGroup, index: number): boolean => {
    const old = last?.[index];
    return old?.unit === unit && old.card === card && old.lost.slain === lost.slain && old.lost.wounds === lost.wounds;
  };
  if (last?.length === groups.length && groups.every(isAsBefore)) return last;
  lastGroups.set(key, groups);
  return groups;
}

/** For a rule that has already checked who may see this side's cards. */
export function partyOf({ deals }: Battle, side: Side, number: number, cards: Cards): Result<Party, SkirmishRefusal> {
  const picked = blipsIn(deals[side], [number]);
  if (!picked.ok) return picked;
  const { deal, blips } = picked.value;
  const [blip] = blips;
  if (!blip) return refuse({ reason: 'notInPlay' });
  return ok({ side, deal, blip, groups: steadyGroups(modelGroupsOf(cards, deal, membersOf(deal, blip))) });
}

export function ownParty(game: Battle, me: KeyHolder, number: number, cards: Cards): Result<Party, SkirmishRefusal> {
  return dealOf(game, me) ? partyOf(game, me.side, number, cards) : refuse({ reason: 'notLocked' });
}

/** Null for one that is not on the plan. */
export function spotOfParty({ ground, deck }: Board, { side, blip }: Pick<Party, 'side' | 'blip'>): Spot | null {
  return (deck && ground.positions[side][blip.number]?.spot) ?? null;
}

/** The enemy blips that it is in combat with, and that are still in play. */
export function foesOf({ deals }: Battle, side: Side, blip: Blip): number[] {
  const enemies = deals[opposite(side)]?.blips ?? [];
  return statusOf(blip).lockedWith.filter((number) => enemies.slice(number - 1, number).some(inPlay));
}

import { ok, type Refused, type Result, refuse } from '../result.ts';
import { isBody } from '../units/army.ts';
import type { Card, Cards } from '../units/card.ts';
import { type Correction, corrected } from '../units/correction.ts';
import type { Loss } from '../units/harm.ts';
import type { ModelGroup } from '../units/model-groups.ts';
import type { Strength } from '../units/strengths.ts';
import type { Battle, KeyHolder } from './battle.ts';
import { hasUnseen, seenIn } from './blip.ts';
import { deathsOf } from './blip-actions.ts';
import type { SkirmishEvent } from './events.ts';
import { ownParty, type Party } from './party.ts';
import type { SkirmishRefusal } from './refusal.ts';

/** The bot removes a unit only if it is in sight, since removing a hidden one would tell how few models it had left. */
function deaths({ side, deal, blip, groups }: Party, losses: readonly Loss[]): SkirmishEvent[] {
  const isGone = ({ unit, index, left }: ModelGroup): boolean =>
    left !== null && left <= (losses.find((loss) => loss.unit === unit.id && loss.kind === index)?.slain ?? 0);
  const seen = seenIn(deal, blip);
  if (!groups.every(({ unit }) => seen.includes(unit))) return [];
  const fallen = seen.filter(({ id }) => groups.filter(({ unit }) => unit.id === id).every(isGone));
  // An attachment is one of its unit's models, so the unit lasts as long as it does.
  const lasts = seen.some((unit) => unit.role === 'attachment' && !fallen.includes(unit));
  const dead = fallen.filter((unit) => !(lasts && isBody(unit)));
  return deathsOf(side, blip, dead);
}

/** Losses to dice, and the deaths that they come to. */
export function suffered(party: Party, losses: readonly Loss[]): SkirmishEvent[] {
  const { side, deal, blip } = party;
  if (losses.length === 0) return [];
  return [{ type: 'modelsLost', side, deal: deal.id, blip: blip.number, losses }, ...deaths(party, losses)];
}

/** `strengths` has one for each kind of model in the blip, in the order of its cards. */
export interface LossesOrder {
  readonly blip: number;
  readonly strengths: readonly Strength[];
}

function lossesTo(groups: readonly ModelGroup[], strengths: readonly Strength[]): Refused<SkirmishRefusal> | Loss[] {
  if (strengths.length !== groups.length) return refuse({ reason: 'outdated' });
  const losses: Loss[] = [];
  for (const [place, { unit, index, kind, lost, wounds: whole }] of groups.entries()) {
    const { left = 0, wounds = 0 } = strengths[place] ?? {};
    if (kind.count === null) continue;
    const onOneModel = (whole ?? 1) - 1;
    // Gets Hot may have left several models wounded, and those wounds can stay.
    const mostWounds = Math.min(Math.max(onOneModel, lost.wounds), left * onOneModel);
    const limits = [
      [left, kind.count],
      [wounds, mostWounds],
    ] as const;
    const [value, most] = limits.find(([each, limit]) => !Number.isInteger(each) || each < 0 || each > limit) ?? [];
    if (most !== undefined) return refuse({ reason: 'outOfRange', typed: String(value), least: 0, most });
    losses.push({ unit: unit.id, kind: index, slain: kind.count - left - lost.slain, wounds: wounds - lost.wounds });
  }
  return losses.filter(({ slain, wounds }) => slain !== 0 || wounds !== 0);
}

function woundsIn(groups: readonly ModelGroup[], losses: readonly Loss[]): number {
  const whole = (loss: Loss): number =>
    groups.find(({ unit, index }) => unit.id === loss.unit && index === loss.kind)?.wounds ?? 1;
  return losses.reduce((total, loss) => total + loss.slain * whole(loss) + loss.wounds, 0);
}

export interface ChangeOfLosses {
  readonly events: readonly SkirmishEvent[];
  /** How many Wounds it would give back. Before Turn 1, only those of a blip that has been seen or hit count. */
  readonly fewer: number;
}

/** The table hears of it only if it is about models in sight, or gives back what the table saw lost. */
export function changeOfLosses(
  game: Battle,
  me: KeyHolder,
  { blip: number, strengths }: LossesOrder,
  cards: Cards,
): Result<ChangeOfLosses, SkirmishRefusal> {
  const own = ownParty(game, me, number, cards);
  if (!own.ok) return own;
  const { side, deal, blip, groups } = own.value;
  const losses = lossesTo(groups, strengths);
  if (!Array.isArray(losses)) return losses;
  if (losses.length === 0) return ok({ events: [], fewer: 0 });
  const change = { side, deal: deal.id, blip: number, losses };
  const isKnown = Boolean(blip.seen || blip.hit);
  // In play any blip counts, since a hurt character can leave for one that nobody has seen.
  const fewer = isKnown || game.mission.turn > 0 ? Math.max(0, -woundsIn(groups, losses)) : 0;
  const seen = seenIn(deal, blip).map(({ id }) => id);
  const isPublic = (isKnown && fewer > 0) || !hasUnseen(blip) || losses.some(({ unit }) => seen.includes(unit));
  if (!isPublic) return ok({ events: [{ type: 'lossesNoted', ...change }], fewer });
  return ok({ events: [{ type: 'lossesRecorded', ...change }, ...deaths(own.value, losses)], fewer });
}

export interface CardOrder {
  readonly blip: number;
  readonly unit: number;
  readonly corrections: readonly Correction[];
}

/** Losses stay with their kind, so models that are parted from it must be among its living. */
function checkParting(groups: readonly ModelGroup[], after: Card): SkirmishRefusal | null {
  for (const { index, kind, left, card } of groups) {
    const parted = (kind.count ?? 0) - (after.kinds[index]?.count ?? 0);
    if (after.kinds.length > card.kinds.length && left !== null && parted > left) {
      return { reason: 'outOfRange', typed: String(parted), least: 0, most: left };
    }
  }
  return null;
}

/** The unit's card as it would be after these corrections. */
export function correctCard(
  game: Battle,
  me: KeyHolder,
  order: CardOrder,
  cards: Cards,
): Result<Card, SkirmishRefusal> {
  const own = ownParty(game, me, order.blip, cards);
  if (!own.ok) return own;
  const { groups } = own.value;
  const group = groups.find(({ unit }) => unit.id === order.unit);
  if (!group) return refuse({ reason: 'outdated' });
  const card = corrected(group.card, order.corrections);
  if (!card.ok) return card;
  const ofUnit = groups.filter(({ unit }) => unit === group.unit);
  const refusal = checkParting(ofUnit, card.value);
  return refusal ? refuse(refusal) : card;
}

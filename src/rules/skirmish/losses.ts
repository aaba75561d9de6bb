import type { Circumstances } from '../campaign/actions.ts';
import { withConsent } from '../campaign/consent.ts';
import type { Decision, GameEvent } from '../campaign/events.ts';
import type { Game } from '../campaign/game.ts';
import type { Refusal } from '../campaign/refusal.ts';
import type { Seated } from '../campaign/seats.ts';
import { ok, refuse } from '../result.ts';
import { isBody } from '../units/army.ts';
import type { Card, Cards } from '../units/card.ts';
import { type Correction, corrected } from '../units/correction.ts';
import type { Loss } from '../units/harm.ts';
import type { ModelGroup } from '../units/model-groups.ts';
import type { Strength } from '../units/strengths.ts';
import { ownParty, type Party } from './aim.ts';
import { seenIn } from './blip.ts';
import { deathsOf, hasUnseen } from './blip-actions.ts';

/** Only those in sight fall by themselves. Or the table would learn from the bot what a hidden card had left. */
function deaths({ side, deal, blip, groups }: Party, losses: readonly Loss[]): GameEvent[] {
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
export function suffered(party: Party, losses: readonly Loss[]): GameEvent[] {
  const { side, deal, blip } = party;
  if (losses.length === 0) return [];
  return [{ type: 'modelsLost', side, deal: deal.id, blip: blip.number, losses }, ...deaths(party, losses)];
}

/** `strengths` has one for each kind of model in the blip, in the order of its cards. */
export interface LossesOrder {
  readonly blip: number;
  readonly strengths: readonly Strength[];
}

function lossesTo(groups: readonly ModelGroup[], strengths: readonly Strength[]): Decision | Loss[] {
  if (strengths.length !== groups.length) return refuse({ reason: 'outdated' });
  const losses: Loss[] = [];
  for (const [place, { unit, index, kind, lost, wounds: whole }] of groups.entries()) {
    const { left = 0, wounds = 0 } = strengths[place] ?? {};
    if (kind.count === null) continue;
    const limits = [
      [left, kind.count],
      [wounds, left === 0 ? 0 : (whole ?? 1) - 1],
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

/** The owner may lose more, or other models. To have lost fewer Wounds takes an Accept, unless it is `agreed`. */
export function recordLosses(
  game: Game,
  me: Seated,
  { blip: number, strengths }: LossesOrder,
  { cards, abridgedMoves }: Pick<Circumstances, 'cards' | 'abridgedMoves'>,
  agreed = false,
): Decision {
  const own = ownParty(game, me, number, cards);
  if (!own.ok) return own;
  const { side, deal, blip, groups } = own.value;
  const losses = lossesTo(groups, strengths);
  if (!Array.isArray(losses)) return losses;
  if (losses.length === 0) return ok([]);
  const change = { side, deal: deal.id, blip: number, losses };
  const recorded: Decision = ok([{ type: 'lossesRecorded', ...change }, ...deaths(own.value, losses)]);
  const fewer = -woundsIn(groups, losses);
  if (agreed) return recorded;
  if (fewer > 0 && (blip.seen || blip.hit)) {
    return withConsent(game, abridgedMoves(), me, { kind: 'losses', blip: number, strengths, fewer }, () => recorded);
  }
  const seen = seenIn(deal, blip).map(({ id }) => id);
  const inSight = !hasUnseen(blip) || losses.some(({ unit }) => seen.includes(unit));
  return inSight ? recorded : ok([{ type: 'lossesNoted', ...change }]);
}

export interface CardOrder {
  readonly blip: number;
  readonly unit: number;
  readonly corrections: readonly Correction[];
}

/** Losses stay with their kind, so models that are parted from it must be among its living. */
function checkParting(groups: readonly ModelGroup[], after: Card): Refusal | null {
  for (const { index, kind, left, card } of groups) {
    const parted = (kind.count ?? 0) - (after.kinds[index]?.count ?? 0);
    if (after.kinds.length > card.kinds.length && left !== null && parted > left) {
      return { reason: 'outOfRange', typed: String(parted), least: 0, most: left };
    }
  }
  return null;
}

/** The table hears that a card has changed only if its unit is in sight. */
export function correctCard(game: Game, me: Seated, order: CardOrder, cards: Cards): Decision {
  const own = ownParty(game, me, order.blip, cards);
  if (!own.ok) return own;
  const { side, deal, blip, groups } = own.value;
  const group = groups.find(({ unit }) => unit.id === order.unit);
  if (!group) return refuse({ reason: 'outdated' });
  const card = corrected(group.card, order.corrections);
  if (!card.ok) return card;
  const ofUnit = groups.filter(({ unit }) => unit === group.unit);
  const refusal = checkParting(ofUnit, card.value);
  if (refusal) return refuse(refusal);
  const type = seenIn(deal, blip).includes(group.unit) ? 'cardCorrected' : 'cardAmended';
  return ok([{ type, side, blip: blip.number, army: deal.army, unit: order.unit, revision: group.revision + 1 }]);
}

import { nameBehind } from '../attacks/weapon-use.ts';
import { ok, refuse } from '../result.ts';
import type { InPlay } from './battle.ts';
import { ownParty } from './party.ts';
import { pickBlips } from './picking.ts';
import type { SkirmishDecision } from './refusal.ts';
import { REACTIONS, type Reaction, standingOf } from './standing-orders.ts';

/** The same record with one blip's entry replaced or, given null, taken out. */
function withEntry<T>(record: Readonly<Record<number, T>>, blip: number, value: T | null): Record<number, T> {
  const { [blip]: _, ...others } = record;
  return value === null ? others : { ...others, [blip]: value };
}

/** With no `blip` they are the army's. A unit that is given null follows the army again. */
export function setStandingOrders(
  { game, me }: InPlay,
  blip: number | null,
  wanted: readonly Reaction[] | null,
): SkirmishDecision {
  const picked = pickBlips(game, me, blip === null ? [] : [blip]);
  if (!picked.ok) return picked;
  const { deal } = picked.value;
  const before = standingOf(deal);
  const reactions = wanted && REACTIONS.filter((reaction) => wanted.includes(reaction));
  const change = blip === null ? { army: reactions ?? [] } : { units: withEntry(before.units, blip, reactions) };
  return ok([{ type: 'standingOrdersSet', side: me.side, deal: deal.id, orders: { ...before, ...change } }]);
}

export function chooseWeapons({ game, me, cards }: InPlay, blip: number, keys: readonly string[]): SkirmishDecision {
  const party = ownParty(game, me, blip, cards);
  if (!party.ok) return party;
  const { deal, groups } = party.value;
  if (keys.some((key) => nameBehind({ groups }, key) === null)) return refuse({ reason: 'noSuchWeapon' });
  const before = standingOf(deal);
  const weapons = withEntry(before.weapons, blip, keys.length > 0 ? [...new Set(keys)] : null);
  return ok([{ type: 'standingOrdersSet', side: me.side, deal: deal.id, orders: { ...before, weapons } }]);
}

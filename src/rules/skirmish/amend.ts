import { type Side, withSide } from '../side.ts';
import type { Battle } from './battle.ts';
import { amendBlips, type Deal } from './blip.ts';
import type { Board } from './board.ts';
import { type Contact, withContact } from './ground.ts';
import { type Status, statusOf } from './status.ts';

// Each gives a copy of a battle with one part changed.

export function withBoard<G extends Battle>(battle: G, change: Partial<G['mission']> | Partial<Board>): G {
  return { ...battle, mission: { ...battle.mission, ...change } };
}

export function withDeal<G extends Battle>(battle: G, side: Side, change: (deal: Deal) => Deal): G {
  const deal = battle.deals[side];
  return deal ? { ...battle, deals: withSide(battle.deals, side, change(deal)) } : battle;
}

export function withStatus<G extends Battle>(
  battle: G,
  side: Side,
  blips: readonly number[],
  change: (status: Status) => Partial<Status>,
): G {
  return withDeal(battle, side, (deal) =>
    amendBlips(deal, blips, (blip) => ({ status: { ...statusOf(blip), ...change(statusOf(blip)) } })),
  );
}

export function withContacts<G extends Battle>(battle: G, side: Side, blips: readonly number[], contact: Contact): G {
  return withBoard(battle, { ground: withContact(battle.mission.ground, side, blips, contact) });
}

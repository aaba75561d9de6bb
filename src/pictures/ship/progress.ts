import { type Ending, type Fought, type Ship, WRECKING } from '../../rules/campaign/ships.ts';
import { GOALS, type Goal } from '../../rules/deck/goals.ts';
import type { Scenario } from '../../rules/mission/scenario.ts';
import type { BySide, Winner } from '../../rules/side.ts';

export interface ShipView {
  readonly ship: Ship;
  readonly name: string | null;
  readonly fought: readonly Fought[];
  readonly current: Scenario | null;
  readonly points: BySide<number>;
  readonly ending: Ending | null;
}

/** The places on a ship that are fought over. */
export const SITES = ['voidstrike', ...GOALS] as const;
export type ShipSite = (typeof SITES)[number];

export type Status =
  | { readonly kind: Winner | 'now' | 'offRoute' | 'bypassed' }
  | { readonly kind: 'ahead'; readonly mission: number }
  | { readonly kind: 'candidate'; readonly faces: readonly number[] };

function met({ fought, current }: ShipView, matches: (scenario: Scenario) => boolean): Status | null {
  const past = fought.find(({ scenario }) => matches(scenario));
  if (past) return { kind: past.winner };
  return current && matches(current) ? { kind: 'now' } : null;
}

function allOrNothing(view: ShipView): Status | null {
  return met(view, ({ type }) => type === 'allornothing');
}

function planned(view: ShipView, goal: Goal): Status {
  const route = WRECKING[view.ship];
  if (route.includes(goal)) return { kind: 'ahead', mission: route.indexOf(goal) + 2 };
  const table = route.find((stop) => typeof stop !== 'string') ?? [];
  const rolled = met(view, (scenario) => table.some((candidate) => candidate === scenario.goal));
  const faces = table.flatMap((candidate, index) => (candidate === goal ? [index + 1] : []));
  return rolled || faces.length === 0 ? { kind: 'offRoute' } : { kind: 'candidate', faces };
}

export function siteStatus(view: ShipView, site: ShipSite): Status {
  const reached = met(view, (scenario) => (scenario.goal ?? scenario.type) === site);
  if (reached) return reached;
  const status: Status = site === 'voidstrike' ? { kind: 'ahead', mission: 1 } : planned(view, site);
  return status.kind !== 'offRoute' && allOrNothing(view) ? { kind: 'bypassed' } : status;
}

export interface Finale {
  readonly type: 'salvation' | 'allornothing';
  readonly status: Status;
}

export function finale(view: ShipView): Finale {
  const gamble = allOrNothing(view);
  if (gamble) return { type: 'allornothing', status: gamble };
  const ahead: Status = { kind: 'ahead', mission: WRECKING[view.ship].length + 2 };
  return { type: 'salvation', status: met(view, ({ type }) => type === 'salvation') ?? ahead };
}

export function isDestroyed({ ending }: ShipView): boolean {
  return ending === 'triumphantEscape' || ending === 'pyrrhicVictory' || ending === 'killingStroke';
}

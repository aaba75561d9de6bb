import QuickLRU from 'quick-lru';
import { choose } from '../computer/choose.ts';
import type { Situation } from '../computer/situation.ts';
import type { PlayerAction } from '../rules/campaign/actions.ts';
import type { Plan } from '../rules/deck/plan.ts';

/** Geometry is cached by the identity of a plan, and each job brings a new copy of it. */
const plans = new QuickLRU<string, Plan>({ maxSize: 32 });

function withKnownPlan(situation: Situation): Situation {
  const { seen } = situation;
  const { deck } = seen.mission;
  if (!deck) return situation;
  const key = JSON.stringify(deck.plan);
  const plan = plans.get(key) ?? deck.plan;
  plans.set(key, plan);
  return { ...situation, seen: { ...seen, mission: { ...seen.mission, deck: { ...deck, plan } } } };
}

export function chooseInWorker(situation: Situation): PlayerAction | null {
  return choose(withKnownPlan(situation));
}

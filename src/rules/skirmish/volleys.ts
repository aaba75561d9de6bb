import type { Changes } from '../attacks/order.ts';
import { planShooting, type Shooting } from '../attacks/shooting.ts';
import { allowsCharge, estimateVolley, type Volley } from '../attacks/volley.ts';
import { rollVolley } from '../attacks/volley-roll.ts';
import type { Dice } from '../dice.ts';
import { distanceBetween, INCH } from '../geometry/spot.ts';
import { ok, type Result, refuse } from '../result.ts';
import type { Skirmish } from './battle.ts';
import { explodeDeflectors } from './blasts.ts';
import { fieldOf } from './board.ts';
import { estimates, latestPlan } from './estimates.ts';
import { suffered } from './losses.ts';
import { type Party, rangeBetween, spotOfParty } from './party.ts';
import { type SkirmishRefusal, withBlips } from './refusal.ts';
import type { Resolution } from './resolution.ts';
import { statusOf } from './status.ts';
import { revealedParties, troopOf, usedIn } from './troops.ts';

// A whole unit's shots at another, whether as its own Shoot or as Suppress.

/** How near a friend must be for its shots at the same target to help. */
const SUPPORT_REACH = 6 * INCH;

export type FireChoice = Pick<Shooting, 'weapons' | 'beforeCharge' | 'suppress' | 'changes'>;

function isSupported(state: Skirmish, party: Party, target: number): boolean {
  const from = spotOfParty(state.mission, party);
  return revealedParties(state, party.side).some((friend) => {
    if (statusOf(friend.blip).shot?.target !== target || friend.blip.number === party.blip.number) return false;
    const spot = spotOfParty(state.mission, friend);
    return from !== null && spot !== null && distanceBetween(from, spot) <= SUPPORT_REACH;
  });
}

/** Every range that matters is a whole number of half inches, so this changes no result and lets estimates be shared. */
export function inHalfInches(tenths: number | null): number | null {
  return tenths && Math.ceil((2 * tenths) / INCH) / 2;
}

function shootingOf(state: Skirmish, party: Party, enemy: Party, choice: FireChoice): Shooting {
  const { weapons, beforeCharge, suppress, changes } = choice;
  const { shot, spent } = statusOf(party.blip);
  const range = rangeBetween(state.mission, party.side, party.blip.number, enemy.blip.number);
  return {
    range: inHalfInches(range),
    supported: isSupported(state, party, enemy.blip.number),
    used: suppress ? undefined : usedIn(shot, 'shoot'),
    spent,
    weapons,
    beforeCharge,
    suppress,
    changes,
  };
}

const volleyPlanned = latestPlan<ReturnType<typeof planShooting>>();

export function planVolley(
  state: Skirmish,
  party: Party,
  enemy: Party,
  choice: FireChoice,
): Result<Volley, SkirmishRefusal> {
  const shooting = shootingOf(state, party, enemy, choice);
  const firers = troopOf(state, party);
  const target = troopOf(state, enemy);
  const field = fieldOf(state.mission);
  const volley = volleyPlanned([firers, target], [field, shooting], () =>
    planShooting(firers, target, field, shooting),
  );
  return volley.ok ? ok(volley.value) : refuse(withBlips(volley.refusal, [party, enemy]));
}

/** What a volley is worth, roughly. */
export interface Worth {
  readonly harm: number;
  readonly allowsCharge: boolean;
}

const worths = estimates<Worth | null>();

/** Null if it has nothing to fire. */
export function worthOfVolley(state: Skirmish, party: Party, enemy: Party, choice: FireChoice): Worth | null {
  const terms = [fieldOf(state.mission), shootingOf(state, party, enemy, choice)];
  return worths([troopOf(state, party), troopOf(state, enemy)], terms, () => {
    const volley = planVolley(state, party, enemy, choice);
    return volley.ok ? { harm: estimateVolley(volley.value), allowsCharge: allowsCharge(volley.value) } : null;
  });
}

export interface Firing {
  readonly party: Party;
  readonly enemy: Party;
  readonly volley: Volley;
}

export function fire(
  play: Resolution,
  { party, enemy, volley }: Firing,
  dice: Dice,
  { suppress = false, changes = {} }: { readonly suppress?: boolean; readonly changes?: Changes },
): void {
  const { side } = party;
  const blip = party.blip.number;
  const target = enemy.blip.number;
  const range = rangeBetween(play.state.mission, side, blip, target);
  const roll = rollVolley(dice, volley);
  play.reveal(side, blip);
  play.add({
    type: 'unitShot',
    side,
    blip,
    step: play.step,
    army: party.deal.army,
    target,
    range,
    suppress,
    changes,
    roll,
  });
  play.add(...suffered(enemy, roll.losses));
  play.lose(side, blip, roll.ownLosses);
  explodeDeflectors(play, enemy, roll.losses);
  explodeDeflectors(play, party, roll.ownLosses);
}

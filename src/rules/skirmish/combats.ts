import { type Combat, type Combatant, estimateCombat, planCombat } from '../attacks/combat.ts';
import { rollCombat } from '../attacks/combat-roll.ts';
import type { Dice } from '../dice.ts';
import { ok, type Result, refuse } from '../result.ts';
import { opposite, type Side } from '../side.ts';
import type { Troop } from '../units/troop.ts';
import { effectsOfTroop } from '../units/troop-rules.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { explodeDeflectors } from './blasts.ts';
import { inPlay } from './blip.ts';
import { fieldOf } from './board.ts';
import { estimates, latestPlan } from './estimates.ts';
import { fallBack, rout } from './morale.ts';
import type { InCombat } from './order-events.ts';
import { enemyParty, foesOf, type Party, partyOf } from './party.ts';
import { type SkirmishRefusal, withBlips } from './refusal.ts';
import type { Resolution } from './resolution.ts';
import { standingOf } from './standing-orders.ts';
import { statusOf } from './status.ts';
import { troopOf, usedIn } from './troops.ts';

// A combat is all the units that are linked by locks. One round of it is resolved for both sides at once.

/** The unit that a round is ordered for. With a `target`, it is locked with that enemy first, and strikes it. */
export interface Engagement {
  readonly side: Side;
  readonly blip: number;
  readonly target?: number;
  readonly weapons?: readonly string[];
}

/** The unit itself comes first. */
export function fightersOf(state: Skirmish, { side, blip, target }: Engagement): InCombat[] {
  const fighters: InCombat[] = [];
  const enter = (each: Side, number: number): void => {
    const deal = state.deals[each];
    const counter = deal?.blips[number - 1];
    if (!deal || !counter || fighters.some((known) => known.side === each && known.blip === number)) return;
    const own = each === side ? blip : target;
    const other = each === side ? target : blip;
    const named = number === own && other !== undefined ? [other] : [];
    const foes = [...new Set([...foesOf(state, each, counter), ...named])];
    fighters.push({ side: each, army: deal.army, blip: number, foes });
    for (const foe of foes) enter(opposite(each), foe);
  };
  enter(side, blip);
  return fighters;
}

export function hasFought({ deals }: Skirmish, { side, blip }: Pick<InCombat, 'side' | 'blip'>): boolean {
  return statusOf(deals[side]?.blips[blip - 1] ?? {}).fought?.whole === true;
}

export interface Round {
  readonly fighters: readonly InCombat[];
  readonly combat: Combat;
}

interface Lineup {
  readonly fighters: readonly InCombat[];
  readonly parties: readonly Party[];
  /** What each brings to this round, beside its troop. */
  readonly roles: readonly Omit<Combatant, keyof Troop>[];
}

function lineupOf(state: Skirmish, order: Engagement, withSecrets: boolean): Result<Lineup, SkirmishRefusal> {
  const fighters = fightersOf(state, order);
  const placeOf = (side: Side, blip?: number): number =>
    fighters.findIndex((each) => each.side === side && each.blip === blip);
  const roles: Omit<Combatant, keyof Troop>[] = [];
  const parties: Party[] = [];
  for (const { side, blip, foes } of fighters) {
    const isOwn = side === order.side;
    const party = (isOwn ? partyOf : enemyParty)(state, side, blip, cardsIn(state));
    if (!party.ok) return party;
    const { fought, braced, woundsInRound } = statusOf(party.value.blip);
    const isOrdered = isOwn && blip === order.blip;
    const standing = isOwn || withSecrets ? standingOf(party.value.deal).weapons[blip] : undefined;
    const begun = fought && !fought.whole && typeof fought.target === 'number' ? fought.target : undefined;
    parties.push(party.value);
    roles.push({
      side: isOwn ? 0 : 1,
      lockedWith: foes.map((foe) => placeOf(opposite(side), foe)),
      strikes: placeOf(opposite(side), begun ?? (isOrdered ? order.target : undefined)),
      weapons: (isOrdered && order.weapons) || standing,
      used: usedIn(fought, 'fight'),
      braced,
      lostAlready: woundsInRound,
    });
  }
  return ok({ fighters, parties, roles });
}

const combatPlanned = latestPlan<ReturnType<typeof planCombat>>();

function roundOf(state: Skirmish, { fighters, parties, roles }: Lineup): Result<Round, SkirmishRefusal> {
  const troops = parties.map((party) => troopOf(state, party));
  const field = fieldOf(state.mission);
  const combatants = troops.flatMap((troop, place) => {
    const role = roles[place];
    return role ? { ...troop, ...role } : [];
  });
  const combat = combatPlanned(troops, [field, roles], () => planCombat(combatants, field));
  return combat.ok ? ok({ fighters, combat: combat.value }) : refuse(withBlips(combat.refusal, parties));
}

/** The enemy's own choice of weapons is secret, so it counts only `withSecrets`. */
export function planRound(state: Skirmish, order: Engagement, withSecrets = false): Result<Round, SkirmishRefusal> {
  const lineup = lineupOf(state, order, withSecrets);
  return lineup.ok ? roundOf(state, lineup.value) : lineup;
}

const worths = estimates<number | null>();

/** The Wounds that the unit's target can expect to lose, roughly. Null if the round would be refused. */
export function worthOfRound(state: Skirmish, order: Engagement): number | null {
  const lineup = lineupOf(state, order, false);
  const [own, ...others] = lineup.ok ? lineup.value.parties.map((party) => troopOf(state, party)) : [];
  if (!lineup.ok || !own) return null;
  return worths([own, ...others], [fieldOf(state.mission), lineup.value.roles], () => {
    const round = roundOf(state, lineup.value);
    if (!round.ok) return null;
    const { combat } = round.value;
    return estimateCombat(combat)[combat.fighters[0]?.strikes ?? 0] ?? 0;
  });
}

/** `known` is the round as the side that orders it could plan it. It stands in if a secret would have it refused. */
export function fightRound(play: Resolution, order: Engagement, known: Round, dice: Dice): void {
  for (const { side, blip } of known.fighters) play.reveal(side, blip);
  const whole = planRound(play.state, order, true);
  const { fighters, combat } = whole.ok ? whole.value : known;
  const roll = rollCombat(dice, combat);
  const fates = roll.fates.flatMap((fate, place) =>
    fighters.slice(place, place + 1).map((each) => ({ ...each, fate, party: play.party(each.side, each.blip) })),
  );
  const noted = fighters.map((each, place) => {
    const troop = combat.fighters[place]?.troop;
    return troop && effectsOfTroop(troop).growsFear ? { ...each, growsFear: true } : each;
  });
  play.add({ type: 'combatFought', side: order.side, blip: order.blip, step: play.step, fighters: noted, roll });
  for (const { side, blip, fate } of fates) play.lose(side, blip, fate.losses);
  for (const { party, fate } of fates) if (party) explodeDeflectors(play, party, fate.losses);
  for (const { side, blip, fate } of fates) if (fate.end === 'swept') rout(play, side, blip, 'caught');
  for (const { side, blip, fate } of fates) if (fate.fallBack) fallBack(play, side, blip, fate.fallBack);
}

/** Each combat that has not been fought in this player turn. One whose cards lack numbers is left to the table. */
export function fightRemaining(play: Resolution, side: Side): void {
  for (const { number } of play.state.deals[side]?.blips ?? []) {
    const { state } = play;
    const blip = state.deals[side]?.blips[number - 1];
    if (!blip || !inPlay(blip) || foesOf(state, side, blip).length === 0) continue;
    const order = { side, blip: number };
    if (fightersOf(state, order).some((each) => hasFought(state, each))) continue;
    const round = planRound(state, order);
    if (round.ok) fightRound(play, order, round.value, play.botsDice);
  }
}

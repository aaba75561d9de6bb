import { nameBehind } from '../../attacks/weapon-use.ts';
import { ok, type Result, refuse } from '../../result.ts';
import type { Skirmish } from '../battle.ts';
import { fightersOf, fightRound, hasFought, planRound, type Round, worthOfRound } from '../combats.ts';
import type { Party } from '../party.ts';
import type { SkirmishRefusal } from '../refusal.ts';
import { knowsWhoseTurn } from '../sequence.ts';
import type { Violation } from '../violation.ts';
import { brokenBy, checkLocked, checkMayAct, type Pair, pairOf, type Targeted, targeting } from './attack-checks.ts';
import { bestFirst, type OrderRule, resolved } from './rule.ts';

/** A whole round of the combat that the unit is in, for both sides. The unit strikes at its `target`. */
export interface OrderToFight extends Targeted {
  readonly type: 'fight';
  /** Keys of weapons. Whoever carries one of them strikes with it. */
  readonly weapons?: readonly string[];
}

export function aimRound(state: Skirmish, order: OrderToFight): Result<Pair & Round, SkirmishRefusal> {
  const pair = pairOf(state, order);
  if (!pair.ok) return pair;
  if (order.weapons?.some((key) => nameBehind(pair.value.party, key) === null))
    return refuse({ reason: 'noSuchWeapon' });
  const round = planRound(state, order);
  return round.ok ? ok({ ...pair.value, ...round.value }) : round;
}

/** A combat is fought once in each player turn, which cannot be counted unless the bot knows when those end. */
function checkOnce(state: Skirmish, party: Party, fighters: Round['fighters']): Violation[] {
  const alreadyFought = knowsWhoseTurn(state.mission) && fighters.some((each) => hasFought(state, each));
  return brokenBy(party, { alreadyFought });
}

export const FIGHT: OrderRule<OrderToFight> = {
  offers(state, { party, targets }) {
    const isDone = knowsWhoseTurn(state.mission) && hasFought(state, { side: party.side, blip: party.blip.number });
    if (isDone || checkMayAct(state.mission, party, 'assault').length > 0) return [];
    const rated = targets.flatMap((enemy) => {
      if (checkLocked(state, party, enemy).length > 0) return [];
      const order: OrderToFight = { type: 'fight', ...targeting(party, enemy) };
      const worth = checkOnce(state, party, fightersOf(state, order)).length === 0 ? worthOfRound(state, order) : null;
      return worth === null ? [] : { order, worth };
    });
    return bestFirst(rated);
  },

  check(state, order) {
    const aimed = aimRound(state, order);
    if (!aimed.ok) return aimed;
    const { party, enemy } = aimed.value;
    return ok([
      ...checkMayAct(state.mission, party, 'assault'),
      ...checkLocked(state, party, enemy),
      ...checkOnce(state, party, aimed.value.fighters),
    ]);
  },

  phase: () => 'assault',

  apply(state, order, dice) {
    const aimed = aimRound(state, order);
    return aimed.ok ? resolved(state, dice, (play) => fightRound(play, order, aimed.value, dice)) : aimed;
  },
};

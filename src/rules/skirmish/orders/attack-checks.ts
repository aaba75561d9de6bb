import { ok, type Result } from '../../result.ts';
import { opposite, type Side } from '../../side.ts';
import { chargeBarOf } from '../../units/movement.ts';
import { type Battle, cardsIn, type Skirmish } from '../battle.ts';
import { hasUnseen } from '../blip.ts';
import { type Board, isDark, type Phase } from '../board.ts';
import { enemyParty, foesOf, type Party, partyOf, spotOfParty } from '../party.ts';
import { hasRun } from '../reach.ts';
import type { SkirmishRefusal } from '../refusal.ts';
import { isInReserve } from '../reserves.ts';
import { checkSequence, knowsWhoseTurn } from '../sequence.ts';
import { isOutOfSight } from '../sight.ts';
import { type Attacked, isSameTarget, statusOf } from '../status.ts';
import { hasPlaced } from '../tabletop.ts';
import { isDisguised, troopOf } from '../troops.ts';
import { type UnitRule, type Violation, violationOf } from '../violation.ts';

// The rules that several kinds of attack share.

/** An order for one of a side's units, against one of the enemy's. */
export interface Targeted {
  readonly side: Side;
  readonly blip: number;
  readonly target: number;
}

export interface Pair {
  readonly party: Party;
  readonly enemy: Party;
}

export function pairOf(state: Skirmish, { side, blip, target }: Targeted): Result<Pair, SkirmishRefusal> {
  const party = partyOf(state, side, blip, cardsIn(state));
  if (!party.ok) return party;
  const enemy = enemyParty(state, opposite(side), target, cardsIn(state));
  return enemy.ok ? ok({ party: party.value, enemy: enemy.value }) : enemy;
}

export function targeting({ side, blip }: Party, enemy: Party): Targeted {
  return { side, blip: blip.number, target: enemy.blip.number };
}

/** A violation for each of these rules that the unit breaks. */
export function brokenBy({ blip }: Party, rules: Partial<Record<UnitRule, unknown>>): Violation[] {
  return (Object.keys(rules) as UnitRule[])
    .filter((rule) => rules[rule])
    .map((rule) => violationOf(blip, { rule, blip: blip.number }));
}

/** A unit cannot attack from reserve, nor from off the plan once its side has counters there. */
export function checkOnTable(mission: Board, party: Party): Violation[] {
  const { side, blip } = party;
  const isAbsent =
    mission.deck && hasPlaced(mission, side) ? !spotOfParty(mission, party) : isInReserve(mission, side, blip);
  return isAbsent ? [{ rule: 'notOnTable', blip: blip.number, secret: false }] : [];
}

export function checkMayAct(mission: Board, party: Party, phase: Phase): Violation[] {
  return [
    ...(knowsWhoseTurn(mission) ? checkSequence(mission, party.side, phase) : []),
    ...checkOnTable(mission, party),
  ];
}

export function checkFirers(battle: Battle, party: Party): Violation[] {
  const { mission } = battle;
  return [
    ...checkMayAct(mission, party, 'shooting'),
    ...brokenBy(party, { locked: foesOf(battle, party.side, party.blip).length > 0 }),
  ];
}

export function checkNotRun(mission: Board, party: Party): Violation[] {
  return brokenBy(party, { hasRun: hasRun(mission, party) });
}

export function checkSight(mission: Board, party: Party, enemy: Party): Violation[] {
  if (!isOutOfSight(mission, party, enemy)) return [];
  // In the dark, not seeing a target can tell that a hidden blip has no Night Vision.
  const secret = isDark(mission) && hasUnseen(party.blip);
  return [{ rule: 'outOfSight', blip: party.blip.number, target: enemy.blip.number, secret }];
}

export function checkNotDisguised(party: Party, enemy: Party): Violation[] {
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  return isDisguised(enemy) ? [{ rule: 'targetDisguised', ...pair, secret: false }] : [];
}

export function checkShootable(battle: Battle, party: Party, enemy: Party): Violation[] {
  const pair = { blip: party.blip.number, target: enemy.blip.number };
  const isLocked = foesOf(battle, enemy.side, enemy.blip).length > 0;
  const locked: Violation[] = isLocked ? [{ rule: 'targetLocked', ...pair, secret: false }] : [];
  return [...checkSight(battle.mission, party, enemy), ...locked, ...checkNotDisguised(party, enemy)];
}

/** A whole unit may still fire whatever its single-weapon orders at the same target have left. */
export function checkFirstShoot(party: Party, target: Attacked['target']): Violation[] {
  const { shot } = statusOf(party.blip);
  return brokenBy(party, { alreadyShot: shot && (shot.whole || !isSameTarget(shot.target, target)) });
}

/** What its own state has against a charge, or against blows at a structure, whatever the target. */
export function checkChargers(state: Skirmish, party: Party): Violation[] {
  const { mission } = state;
  const { charge, fought, firedHeavy } = statusOf(party.blip);
  const bar = chargeBarOf(troopOf(state, party));
  const hasTurns = mission.turn > 0;
  return [
    ...checkMayAct(mission, party, 'assault'),
    ...brokenBy(party, {
      locked: foesOf(state, party.side, party.blip).length > 0,
      pinned: bar === 'pinned',
      fallingBack: bar === 'fallingBack',
      regrouped: bar === 'regrouped',
      hasRun: bar === 'ran',
      cannotCharge: bar === 'neverCharges',
      firedTooHeavy: firedHeavy,
      alreadyCharged: hasTurns && charge,
      // With no turns to go by, it may have fought in the enemy's.
      alreadyFought: !charge && fought && (knowsWhoseTurn(mission) || typeof fought.target !== 'number'),
    }),
  ];
}

/** A unit that has shot may charge only what it shot at. */
export function checkSameTarget(party: Party, target: Attacked['target']): Violation[] {
  const { shot } = statusOf(party.blip);
  return brokenBy(party, { shotAnother: shot && !isSameTarget(shot.target, target) });
}

/** With counters, blows are struck only between units that are locked. */
export function checkLocked(battle: Battle, party: Party, enemy: Party): Violation[] {
  const { mission } = battle;
  const isKnown = spotOfParty(mission, party) && spotOfParty(mission, enemy);
  const isApart = isKnown && !foesOf(battle, party.side, party.blip).includes(enemy.blip.number);
  return isApart ? [{ rule: 'notInCombat', blip: party.blip.number, target: enemy.blip.number, secret: false }] : [];
}

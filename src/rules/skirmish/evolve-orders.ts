import { INCH } from '../geometry/spot.ts';
import { opposite, SIDES, type Side, withSide } from '../side.ts';
import type { Loss } from '../units/harm.ts';
import { withBoard, withContacts, withDeal, withStatus } from './amend.ts';
import type { AttackMade } from './attack-events.ts';
import type { Battle } from './battle.ts';
import type { Phase } from './board.ts';
import type { ChargeRolled, CombatFought, OrderEvent, StructureAttacked, TestTaken, UnitShot } from './order-events.ts';
import { foesOf } from './party.ts';
import { knowsWhoseTurn, phaseAfter, sideToPlay } from './sequence.ts';
import { type Attacked, type Status, together } from './status.ts';
import { hullPointsOf } from './structures.ts';

// What attacks, tests and Reactions do to the state of the units in them.

type Change = (status: Status) => Partial<Status>;

/** Before Turn 1 there is no end of a turn that would clear it, so no state is kept. */
function inTurn<G extends Battle>(battle: G, side: Side, blip: number, change: Change): G {
  return battle.mission.turn > 0 ? withStatus(battle, side, [blip], change) : battle;
}

function inPhase<G extends Battle>(battle: G, side: Side, wanted: Phase): G {
  const phase = phaseAfter(battle.mission, side, wanted);
  if (phase === battle.mission.phase) return battle;
  const bloodied = (each: Side): number[] =>
    (battle.deals[each]?.blips ?? []).flatMap(({ number, status }) => (status?.slainInPhase ? number : []));
  return SIDES.reduce(
    (next, each) => withStatus(next, each, bloodied(each), () => ({ slainInPhase: 0 })),
    withBoard(battle, { phase }),
  );
}

/** Attacking reveals a unit for this player turn, and keeps its target revealed. */
function attacking<G extends Battle>(battle: G, side: Side, blip: number, targets: readonly number[], step: number): G {
  const seen = withContacts(withContacts(battle, side, [blip], 'revealed'), opposite(side), targets, 'seen');
  const noted = withStatus(seen, side, [blip], () => ({ hasAttacked: true }));
  return withDeal(noted, side, (deal) => ({ ...deal, attackedAt: step }));
}

function withOrdnance<G extends Battle>(battle: G, fired: boolean): G {
  return fired && battle.mission.turn > 0 ? withBoard(battle, { ordnance: true }) : battle;
}

function withLocks<G extends Battle>(battle: G, side: Side, blip: number, foe: number): G {
  const lock = (next: G, each: Side, own: number, other: number): G =>
    withStatus(next, each, [own], ({ lockedWith }) => ({
      lockedWith: [...new Set([...lockedWith, other])],
      consolidate: 0,
    }));
  return lock(lock(battle, side, blip, foe), opposite(side), foe, blip);
}

function withoutLocks<G extends Battle>(battle: G, side: Side, blip: number): G {
  const foes = battle.deals[side]?.blips[blip - 1]?.status?.lockedWith ?? [];
  const freed = withStatus(battle, opposite(side), foes, ({ lockedWith }) => ({
    lockedWith: lockedWith.filter((foe) => foe !== blip),
  }));
  return withStatus(freed, side, [blip], () => ({ lockedWith: [] }));
}

function wholly(target: Attacked['target']): Attacked {
  return { target, used: [], whole: true };
}

function slainAmong(losses: readonly Loss[]): number {
  return losses.reduce((total, { slain }) => total + slain, 0);
}

function afterFiring({ roll }: UnitShot | StructureAttacked): Change {
  return ({ spent, slainInPhase }) => ({
    spent: [...spent, ...roll.spent],
    slainInPhase: slainInPhase + slainAmong(roll.ownLosses),
  });
}

/** With no counters, a single weapon leaves Morale and the result of a combat to the table. */
export function afterAttack<G extends Battle>(before: G, made: AttackMade): G {
  const { side, blip, target, manner, used, roll } = made;
  const { mission } = before;
  const enemy = opposite(side);
  const isOnPlan = made.range !== null;
  const begun = inPhase(
    attacking(before, side, blip, [target], made.step),
    side,
    manner === 'shoot' ? 'shooting' : 'assault',
  );
  const key = manner === 'shoot' ? 'shot' : 'fought';
  const battle = inTurn(withOrdnance(begun, made.ordnance), side, blip, (status) => ({
    [key]: together(status[key], { target, used, whole: false }),
    firedHeavy: status.firedHeavy || made.barsCharge === true,
    spent: [...status.spent, ...(made.spent ?? [])],
  }));
  if (manner === 'shoot') {
    return inTurn(battle, enemy, target, ({ pinned, slainInPhase }) => ({
      pinned: pinned || (roll.forcedTest.kind === 'pinning' && roll.forcedTest.pinned),
      slainInPhase: slainInPhase + (isOnPlan ? roll.harm.slain : 0),
    }));
  }
  const struck = inTurn(battle, enemy, target, (status) => ({ woundsInRound: status.woundsInRound + roll.unsaved }));
  return isOnPlan && sideToPlay(mission) === side ? withLocks(struck, side, blip, target) : struck;
}

function afterShot<G extends Battle>(before: G, event: UnitShot): G {
  const { side, blip, target, suppress, roll } = event;
  const seen = withOrdnance(attacking(before, side, blip, [target], event.step), roll.ordnance);
  const shot = (status: Status): Partial<Status> => ({
    shot: together(status.shot, wholly(target)),
    firedHeavy: status.firedHeavy || !roll.allowsCharge,
  });
  const ordered = suppress ? seen : inTurn(inPhase(seen, side, 'shooting'), side, blip, shot);
  const isPinned = roll.pinning?.passed === false;
  return inTurn(inTurn(ordered, side, blip, afterFiring(event)), opposite(side), target, (status) => ({
    pinned: status.pinned || isPinned,
    // Suppress comes in its target's own turn, and Pinning lasts until the next one ends.
    lingering: suppress && isPinned ? [...status.lingering, 'pinned'] : status.lingering,
    concussed: Math.max(status.concussed, roll.concussion?.lost ?? 0),
    slainInPhase: status.slainInPhase + roll.slain,
  }));
}

function afterWrecking<G extends Battle>(before: G, event: StructureAttacked): G {
  const { side, blip, target, manner, roll } = event;
  const seen = withOrdnance(attacking(before, side, blip, [], event.step), roll.ordnance);
  const begun = inPhase(seen, side, manner === 'shoot' ? 'shooting' : 'assault');
  const battle = inTurn(inTurn(begun, side, blip, afterFiring(event)), side, blip, () =>
    manner === 'shoot' ? { shot: wholly(target), firedHeavy: !roll.allowsCharge } : { fought: wholly(target) },
  );
  if (target.kind === 'door') return battle;
  const lost = hullPointsOf(battle.mission, 'objective') - event.left;
  return withBoard(battle, { hullPointsLost: { ...battle.mission.hullPointsLost, [target.number]: lost } });
}

function afterCharge<G extends Battle>(before: G, { side, blip, target, step, roll }: ChargeRolled): G {
  const enemy = opposite(side);
  const begun = inPhase(attacking(before, side, blip, [target], step), side, 'assault');
  if (!roll.reached) return inTurn(begun, side, blip, () => ({ charge: 'failed' }));
  const counter = before.deals[enemy]?.blips[target - 1];
  const stood = counter && foesOf(before, enemy, counter).length > 0 ? 'locked' : 'free';
  const charging = withStatus(begun, side, [blip], () => ({ charge: 'reached', fought: null }));
  const charged = withStatus(charging, enemy, [target], ({ wasCharged }) => ({ wasCharged: wasCharged ?? stood }));
  return withLocks(charged, side, blip, target);
}

function afterCombat<G extends Battle>(before: G, { side, blip, step, fighters, roll }: CombatFought): G {
  const isLocked = (each: Side, number: number): boolean =>
    roll.fates[fighters.findIndex((one) => one.side === each && one.blip === number)]?.end === 'locked';
  const isWipedOut = (each: Side): boolean =>
    roll.fates.every(({ end }, place) => fighters[place]?.side !== each || end === 'slain' || end === 'swept');
  const hasTurns = before.mission.turn > 0;
  return fighters.reduce(
    (battle, one, place) => {
      const fate = roll.fates[place];
      const concussed = hasTurns ? (fate?.concussion?.lost ?? 0) : 0;
      const foes = fate?.end === 'locked' ? one.foes.filter((foe) => isLocked(opposite(one.side), foe)) : [];
      return withStatus(withContacts(battle, one.side, [one.blip], 'revealed'), one.side, [one.blip], (status) => ({
        fought: wholly(one.foes[0] ?? 0),
        lockedWith: foes,
        fallingBack: hasTurns && fate?.end === 'fallsBack',
        pinned: status.pinned && fate?.end !== 'fallsBack',
        consolidate: (fate?.consolidate ?? 0) * INCH,
        braced: false,
        wipeouts: status.wipeouts + Number(one.growsFear === true && isWipedOut(opposite(one.side))),
        woundsInRound: 0,
        concussed,
        lingering: concussed > 0 ? [...status.lingering, 'concussed'] : status.lingering,
      }));
    },
    inPhase(attacking(before, side, blip, [], step), side, 'assault'),
  );
}

function afterTest<G extends Battle>(before: G, { side, blip, cause, test, fallBack, begins }: TestTaken): G {
  const toPlay = sideToPlay(before.mission);
  const begun = begins && toPlay ? inPhase(before, toPlay, begins) : before;
  const battle = cause === 'morale' && fallBack ? withoutLocks(begun, side, blip) : begun;
  return inTurn(battle, side, blip, ({ pinned }) => {
    if (cause === 'regroup') return { fallingBack: !test.passed, regrouped: test.passed };
    // A unit that fails to Brace regroups as soon as it has fallen back.
    if (cause === 'brace') return { braced: test.passed };
    return { slainInPhase: 0, fallingBack: fallBack !== null, pinned: pinned && fallBack === null };
  });
}

function afterReaction<G extends Battle>(before: G, event: OrderEvent & { type: 'reactionMade' }): G {
  const { side, blip, target, reaction } = event;
  const { reactions } = before.mission;
  const made = { reactions: withSide(reactions, side, [...reactions[side], reaction]), lastMoved: null };
  const battle = withBoard(before, made);
  if (reaction === 'suppress') return battle;
  // The shot or charge was declared, so its phase has begun even if the Reaction leaves nothing to roll.
  const enemy = opposite(side);
  const phase = reaction === 'brace' ? 'assault' : 'shooting';
  const begun = knowsWhoseTurn(battle.mission) ? inPhase(battle, enemy, phase) : battle;
  if (reaction === 'brace') return begun;
  // The lost shots count as an attack, so a second tap on their Roll button cannot fire them after all.
  const lost = withDeal(begun, enemy, (deal) => ({ ...deal, attackedAt: begun.step }));
  return inTurn(lost, enemy, target, ({ shot }) => ({ shot: together(shot, wholly(blip)) }));
}

export function markedAsHit<G extends Battle>(battle: G, side: Side, blips: readonly number[]): G {
  return withStatus(battle, side, blips, () => ({ mayBeHurt: true }));
}

export function evolveOrder<G extends Battle>(battle: G, event: OrderEvent): G {
  switch (event.type) {
    case 'unitShot':
      return afterShot(battle, event);
    case 'structureAttacked':
      return afterWrecking(battle, event);
    case 'chargeRolled':
      return afterCharge(battle, event);
    case 'combatFought':
      return afterCombat(battle, event);
    case 'testTaken':
      return afterTest(battle, event);
    case 'reactionMade':
      return afterReaction(battle, event);
    case 'hazardSuffered': {
      const { hazardRolled, turn } = battle.mission;
      const marked = markedAsHit(battle, event.side, event.blips);
      return withBoard(marked, { hazardRolled: withSide(hazardRolled, event.side, turn) });
    }
    case 'objectiveExploded':
    case 'modelExploded':
      return SIDES.reduce((next, side) => markedAsHit(next, side, event.caught[side]), battle);
    case 'standingOrdersSet':
      // They outlive an undo, but not the deal that they were for.
      return withDeal(battle, event.side, (deal) =>
        deal.id === event.deal ? { ...deal, standing: event.orders } : deal,
      );
    case 'woundsRegained':
    case 'blastSuffered':
    case 'unitRouted':
      return battle;
  }
}

import { changedDeck } from '../deck/deck.ts';
import { bySide, opposite, type Side, withSide } from '../side.ts';
import { withBoard, withContacts, withDeal, withStatus } from './amend.ts';
import type { Battle } from './battle.ts';
import { type Blip, type BlipEvent, evolveDeal, type LockEvent, withLosses } from './blip.ts';
import type { SkirmishEvent } from './events.ts';
import { afterAttack, evolveOrder, markedAsHit } from './evolve-orders.ts';
import { afterPlayerTurn, type CounterEvent, evolveGround, withNothingMoved, withPositions } from './ground.ts';
import { withLeaver } from './reserves.ts';
import { sideToPlay } from './sequence.ts';
import { restedStatus } from './status.ts';

// What each of the skirmish's events does to a battle.

/** Once the player turns of these sides are over. With none, it only clears what was done between two turns. */
export function afterPlayerTurns<G extends Battle>(battle: G, ended: readonly Side[]): G {
  const { ground } = battle.mission;
  const rested = ended.length > 0 ? afterPlayerTurn(ground) : withNothingMoved(ground);
  const deals = bySide((side) => {
    const deal = battle.deals[side];
    const rest = (blip: Blip): Blip =>
      blip.status ? { ...blip, status: restedStatus(blip.status, ended.includes(side)) } : blip;
    return deal?.blips.some(({ status }) => status) ? { ...deal, blips: deal.blips.map(rest) } : deal;
  });
  return withBoard(
    { ...battle, deals },
    { ground: rested, phase: 'movement', doorsWorked: [], reactions: bySide(() => []), lastMoved: null },
  );
}

function afterLock<G extends Battle>(battle: G, { side, step, army, seal, units, ...event }: LockEvent): G {
  const blips = event.blips.map(
    (ids, index): Blip => ({ number: index + 1, state: 'hidden', units: ids, sighting: null }),
  );
  // Losses stand, even when a newcomer musters again. Places and reserves were those of the blips before.
  const toll = battle.deals[side]?.toll ?? { units: 0, unseen: 0, warlord: false };
  const deals = withSide(battle.deals, side, { id: step, army, seal, units, blips, toll });
  const { setup, ground } = battle.mission;
  return withBoard(
    { ...battle, deals },
    {
      setup: { ...setup, reserves: withSide(setup.reserves, side, null) },
      ground: {
        ...ground,
        positions: withSide(ground.positions, side, {}),
        contacts: withSide(ground.contacts, side, {}),
      },
    },
  );
}

function firstBloodAfter({ firstBlood, deals }: Battle, event: BlipEvent): Battle['firstBlood'] {
  if (firstBlood !== null || !('toll' in event)) return firstBlood;
  // An attachment that is seen to die is no unit, so First Blood is still to be drawn.
  if (event.toll.units + event.toll.unseen === 0) return null;
  const enemy = opposite(event.side);
  // An enemy without blips may have lost a unit that the bot never heard of.
  return event.toll.units > 0 && deals[enemy] !== null ? enemy : 'unclear';
}

function afterBlipEvent<G extends Battle>(battle: G, event: BlipEvent): G {
  return {
    ...withDeal(battle, event.side, (deal) => evolveDeal(deal, event)),
    firstBlood: firstBloodAfter(battle, event),
  };
}

/** The unit takes on the inches that its joiner has moved, or a character could shed them by joining and leaving. */
function afterJoining<G extends Battle>(battle: G, event: BlipEvent & { type: 'characterJoined' }): G {
  const { ground } = battle.mission;
  const { [event.from]: joiner, [event.to]: unit } = ground.positions[event.side];
  const joined = afterBlipEvent(battle, event);
  if (!joiner || !unit || joiner.moved <= unit.moved) return joined;
  return withBoard(joined, {
    ground: withPositions(ground, event.side, { [event.to]: { ...unit, moved: joiner.moved } }),
  });
}

function afterLeaving<G extends Battle>(battle: G, event: BlipEvent & { type: 'characterLeft' }): G {
  const { side, from, to } = event;
  const { ground } = battle.mission;
  const unit = ground.positions[side][from];
  return withBoard(afterBlipEvent(battle, event), {
    ...withLeaver(battle, side, from, to),
    ground: unit ? withPositions(ground, side, { [to]: { ...unit, path: [] } }) : ground,
  });
}

function afterMoving<G extends Battle>(battle: G, event: CounterEvent, side: Side, blips: readonly number[]): G {
  const moved = withBoard(battle, { ground: evolveGround(battle.mission.ground, event) });
  return battle.mission.turn > 0 ? withStatus(moved, side, blips, () => ({ moved: true })) : moved;
}

function afterWalk<G extends Battle>(before: G, event: CounterEvent & { type: 'counterMoved' }): G {
  const { side, blip, cause } = event;
  const { mission } = before;
  if (!cause) {
    const moved = afterMoving(before, event, side, [blip]);
    return withBoard(moved, { lastMoved: sideToPlay(mission) === side ? blip : null });
  }
  const battle = withBoard(before, { ground: evolveGround(mission.ground, event) });
  if (cause !== 'consolidate') return battle;
  // It is one move, so that the unit is not waited for over the inches that it left unused.
  return withStatus(battle, side, [blip], () => ({ consolidate: 0 }));
}

function afterHit<G extends Battle>(before: G, event: BlipEvent & { type: 'blipHit' }): G {
  const { forcedTest } = event.hit.roll;
  const isPinned = forcedTest.kind === 'pinning' && forcedTest.pinned;
  return withStatus(afterBlipEvent(before, event), event.side, [event.blip], ({ pinned, fallingBack }) => ({
    pinned: pinned || (isPinned && !fallingBack),
    mayBeHurt: true,
  }));
}

function afterLosses<G extends Battle>(battle: G, event: Extract<SkirmishEvent, { losses: unknown }>): G {
  const { side, blip } = event;
  // A private note outlives an undo, but not the deal that it was about.
  if (battle.deals[side]?.id !== event.deal) return battle;
  const hurt = withDeal(battle, side, (deal) => withLosses(deal, event.losses));
  if (event.type === 'lossesNoted') return hurt;
  // A model that is given back no longer counts towards a Morale check.
  const restored = -event.losses.reduce((total, { slain }) => total + slain, 0);
  const marked = markedAsHit(hurt, side, [blip]);
  if (restored <= 0) return marked;
  return withStatus(marked, side, [blip], ({ slainInPhase }) => ({
    slainInPhase: Math.max(0, slainInPhase - restored),
  }));
}

export function evolveSkirmish<G extends Battle>(battle: G, event: SkirmishEvent): G {
  const { mission } = battle;
  switch (event.type) {
    case 'playerTurnEnded':
      return withBoard(afterPlayerTurns(battle, [event.side]), {
        playerTurnsEnded: mission.playerTurnsEnded + 1,
        passesTurns: true,
      });
    case 'doorsMoved': {
      const doorsWorked = [...new Set([...mission.doorsWorked, ...event.change.moved.map(({ door }) => door)])];
      return withBoard(battle, { deck: changedDeck(mission.deck, event.change), doorsWorked, lastMoved: null });
    }
    case 'countersPlaced':
      return afterMoving(
        battle,
        event,
        event.side,
        event.placings.map(({ blip }) => blip),
      );
    case 'counterMoved':
      return afterWalk(battle, event);
    case 'countersDisplaced':
    case 'sightJudged':
      return withBoard(battle, { ground: evolveGround(mission.ground, event) });
    case 'seenInTheDark':
      return withContacts(battle, event.side, event.blips, 'seen');

    case 'blipsLocked':
      return afterLock(battle, event);
    case 'blipsRevealed':
      return withContacts(afterBlipEvent(battle, event), event.side, event.blips, 'revealed');
    case 'blipHit':
      return afterHit(battle, event);
    case 'characterJoined':
      return afterJoining(battle, event);
    case 'characterLeft':
      return afterLeaving(battle, event);
    case 'blipsHidden':
    case 'blipsDestroyed':
    case 'blipsEscaped':
    case 'blipHitAgain':
    case 'characterSlain':
      return afterBlipEvent(battle, event);

    case 'attackMade':
      return afterAttack(battle, event);
    case 'attackTyped':
      return event.ordnance ? withBoard(battle, { ordnance: true }) : battle;
    case 'modelsLost':
    case 'lossesRecorded':
    case 'lossesNoted':
      return afterLosses(battle, event);
    case 'diceRolled':
    case 'cardCorrected':
    case 'cardAmended':
      return battle;
    default:
      return evolveOrder(battle, event);
  }
}

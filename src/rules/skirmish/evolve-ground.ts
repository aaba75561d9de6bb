import type { GameEvent } from '../campaign/events.ts';
import type { Mission } from '../mission/mission.ts';
import { endsPlayerTurn } from '../mission/player-turns.ts';
import { withSide } from '../side.ts';
import type { Ground } from './ground.ts';
import { afterPlayerTurn, BARE_GROUND, evolveGround, withContact, withNothingMoved, withPositions } from './ground.ts';

/** What any event does to the counters' ground. `before` is the mission as the event found it. */
export function groundAfter(before: Mission, ground: Ground, event: GameEvent): Ground {
  switch (event.type) {
    case 'playerTurnEnded':
    case 'lengthRolled':
    case 'turnStarted': {
      if (ground === BARE_GROUND) return ground;
      // Between turns there is no player turn to end, but what was moved then must not count against the next.
      const rested = endsPlayerTurn(before, event) ? afterPlayerTurn(ground) : withNothingMoved(ground);

      return event.type === 'turnStarted' && (rested.caught || rested.templates.length > 0)
        ? { ...rested, templates: [], caught: null }
        : rested;
    }
    case 'blipsLocked':
      return {
        ...ground,
        positions: withSide(ground.positions, event.side, {}),
        contacts: withSide(ground.contacts, event.side, {}),
      };
    case 'reservesHeld': {
      // Those held back after deploying leave the plan again.
      const kept = Object.entries(ground.positions[event.side]).filter(
        ([blip]) => before.turn > 0 || !event.blips.includes(Number(blip)),
      );
      return { ...ground, positions: withSide(ground.positions, event.side, Object.fromEntries(kept)) };
    }
    case 'blipsRevealed':
      return withContact(ground, event.side, event.blips, 'revealed');
    case 'characterJoined': {
      // Or a character could shed the inches that it has moved by joining a unit and leaving it.
      const { [event.from]: joiner, [event.to]: unit } = ground.positions[event.side];
      return joiner && unit && joiner.moved > unit.moved
        ? withPositions(ground, event.side, { [event.to]: { ...unit, moved: joiner.moved } })
        : ground;
    }
    case 'characterLeft': {
      const unit = ground.positions[event.side][event.from];
      return unit ? withPositions(ground, event.side, { [event.to]: { ...unit, path: [] } }) : ground;
    }
    case 'countersPlaced':
    case 'countersDisplaced':
    case 'counterMoved':
    case 'sightJudged':
    case 'templatesLanded':
    case 'countersCaught':
      return evolveGround(ground, event);
    default:
      return ground;
  }
}

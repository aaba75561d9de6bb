import { findEvent } from '../result.ts';
import type { GameEvent } from './events.ts';
import type { Question } from './question.ts';

const CHANGE_MODELS: readonly GameEvent['type'][] = [
  'modelsLost',
  'lossesRecorded',
  'characterJoined',
  'characterLeft',
  'characterSlain',
  'blipsDestroyed',
  'blipsLocked',
];

/**
 * Whether these events make a question pointless. Any play ends a request to undo. An action that waits for an Accept
 * is dropped when the player turn, the plan, its counter or that counter’s way changes.
 */
export function lapsesWith({ proposal, side }: Question, events: readonly GameEvent[]): boolean {
  if (proposal.kind === 'losses')
    return events.some((event) => CHANGE_MODELS.includes(event.type) && 'side' in event && event.side === side);
  if (proposal.kind !== 'infringement') return proposal.kind === 'undo';
  const moved = findEvent(events, 'counterMoved');
  const rerouted = events.some(({ type }) => type === 'doorsMoved' || type === 'areaVented');
  if (
    proposal.heldAction.type === 'moveCounter' &&
    (rerouted || (moved?.side === side && moved.blip === proposal.heldAction.blip))
  )
    return true;

  const replaced = proposal.infringement === 'outOfZone' && findEvent(events, 'countersPlaced');
  return (
    Boolean(replaced) ||
    events.some(
      ({ type }) =>
        type === 'playerTurnEnded' ||
        type === 'turnStarted' ||
        type === 'planLaid' ||
        type === 'planCleared' ||
        type === 'blipsLocked',
    )
  );
}

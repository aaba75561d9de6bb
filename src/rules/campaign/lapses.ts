// When a question, or a correction that is held, is no longer worth an answer.

import { findEvent } from '../result.ts';
import type { GameEvent } from './events.ts';
import { type HeldCorrection, isSameRequest, type Question } from './question.ts';

const CHANGE_MODELS: readonly GameEvent['type'][] = [
  'modelsLost',
  'lossesRecorded',
  'characterJoined',
  'characterLeft',
  'characterSlain',
  'blipsDestroyed',
  'blipsLocked',
];

const CHANGE_THE_TABLE: readonly GameEvent['type'][] = [
  'playerTurnEnded',
  'turnStarted',
  'planLaid',
  'planCleared',
  'blipsLocked',
];

/** Losses are given as how many are left, which means something else once the blip's models have changed. */
function outdatesLosses({ proposal, side }: Pick<Question, 'proposal' | 'side'>, event: GameEvent): boolean {
  if (proposal.kind !== 'losses' || !CHANGE_MODELS.includes(event.type)) return false;
  return 'side' in event && event.side === side && (!('blip' in event) || event.blip === proposal.blip);
}

/**
 * Whether these events make a question pointless. Any play ends a request to undo. An action that waits for an Accept
 * is dropped when the player turn, the plan, its counter or that counter’s way changes. A card's numbers are shown only
 * while its unit is in sight.
 */
export function lapsesWith(question: Question, events: readonly GameEvent[]): boolean {
  const { proposal, side } = question;
  if (proposal.kind === 'losses') return events.some((event) => outdatesLosses(question, event));
  if (proposal.kind === 'card') {
    return events.some(
      (event) => event.type === 'blipsHidden' && event.side === side && event.blips.includes(proposal.blip),
    );
  }
  if (proposal.kind !== 'infringement') return proposal.kind === 'undo';

  const { blips, to } = proposal.outline;
  const hasMoved = events.some(
    (event) => event.type === 'counterMoved' && event.side === side && blips?.includes(event.blip),
  );
  const isRerouted = to !== undefined && events.some(({ type }) => type === 'doorsMoved' || type === 'areaVented');
  const isAboutPlaces = proposal.breaches.some(({ rule }) => rule === 'startsOutOfZone' || rule === 'startsTooNear');
  const isRedeployed = isAboutPlaces && findEvent(events, 'countersPlaced') !== undefined;
  return hasMoved || isRerouted || isRedeployed || events.some(({ type }) => CHANGE_THE_TABLE.includes(type));
}

/** Whether an event has settled a held correction, replaced it, or made it pointless. */
export function endsCorrection(held: HeldCorrection, event: GameEvent): boolean {
  const { side, proposal } = held;
  const isCardOf = (owner: string, unit: number): boolean =>
    owner === side && proposal.kind === 'card' && proposal.unit === unit;
  switch (event.type) {
    case 'missionOpened':
      return true;
    case 'blipsLocked':
      return event.side === side;
    case 'seatLeft':
    case 'teamMateRemoved':
    case 'playerForgotten':
      return event.player === held.asker;
    case 'cardCorrected':
    case 'cardAmended':
      return isCardOf(event.side, event.unit);
    case 'correctionHeld':
      return (
        isSameRequest(held, event) || (event.proposal.kind === 'card' && isCardOf(event.side, event.proposal.unit))
      );
    case 'consentGiven':
      return isSameRequest(held, event);
    case 'consentRefused': {
      const refused = event.proposal;
      const wasForAttack = refused.kind === 'infringement' && proposal.kind === 'card' && proposal.forAttack;
      return wasForAttack
        ? event.asker === held.asker && refused.breaches.some(({ rule }) => rule === 'blankFilled')
        : isSameRequest(held, event);
    }
    default:
      return outdatesLosses(held, event);
  }
}

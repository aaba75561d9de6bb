import { WINNERS } from '../../rules/side.ts';
import { control } from '../control.ts';

const event = { event: 'number' } as const;
const table = { ...event, round: 'number', table: 'number' } as const;
const player = { ...event, player: 'number' } as const;

export const EVENT_CONTROLS = {
  join: control('event-join', { ...event, side: ['attacker', 'defender', 'either'] }),
  leave: control('event-leave', event),
  myTable: control('event-table', event),
  bringTable: control('event-bring', event),
  friendly: control('event-friendly', event),
  standings: control('event-standings', { ...event, page: 'number' }),
  report: control('event-report', event),
  corrections: control('event-corrections', event),
  pickCorrection: control('event-pick-correction', event),
  agree: control('event-agree', { ...table, winner: WINNERS }),

  /** `round` is the one whose results are offered, or 0 for the latest. */
  tools: control('event-tools', { ...event, round: 'number' }),
  pickRound: control('event-pick-round', event),
  pickTable: control('event-pick-table', { ...event, round: 'number', part: 'number' }),
  enter: control('event-enter', { ...table, winner: [...WINNERS, 'table'] }),
  askPoints: control('event-ask-points', table),
  points: control('event-points', table),
  askCallOff: control('event-ask-call-off', event),
  callOff: control('event-call-off', event),

  pairings: control('event-pairings', event),
  pickPlayer: control('event-pick-player', { ...event, part: 'number' }),
  swap: control('event-swap', { ...player, part: 'number' }),
  share: control('event-share', { ...player, part: 'number' }),
  sitOut: control('event-sit-out', player),
  drop: control('event-drop', player),
  /** `round` is the one in play. The host is asked about unfinished tables unless they are `sure`. */
  close: control('event-close', { ...event, round: 'number', seen: 'word', sure: ['yes', 'no'] }),
  answer: control('event-answer', { ...event, id: 'number', answer: ['yes', 'no'] }),
};

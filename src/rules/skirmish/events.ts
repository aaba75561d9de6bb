import type { DeckChange } from '../deck/state.ts';
import type { Side } from '../side.ts';
import type { AttackEvent } from './attack-events.ts';
import type { BlipEvent, LockEvent } from './blip.ts';
import type { CounterEvent } from './ground.ts';
import type { OrderEvent } from './order-events.ts';

export type TurnEvent = Readonly<{ type: 'playerTurnEnded'; side: Side; turn: number }>;

export type DoorEvent = Readonly<{ type: 'doorsMoved'; change: DeckChange }>;

export type SkirmishEvent = AttackEvent | OrderEvent | BlipEvent | CounterEvent | DoorEvent | LockEvent | TurnEvent;

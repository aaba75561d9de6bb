import type { PlayEvent } from '../mission/events.ts';
import type { Opening } from '../mission/mission.ts';
import type { Scenario } from '../mission/scenario.ts';
import type { Result } from '../result.ts';
import type { Side, Winner } from '../side.ts';
import type { Conditions } from '../skirmish/board.ts';
import type { Army } from '../units/army.ts';
import type { Finish, Format } from './format.ts';
import type { Level } from './levels.ts';
import type { ConsentEvent, StandingConsentEvent } from './question.ts';
import type { Refusal } from './refusal.ts';
import type { Rulings } from './rulings.ts';
import type { SeatEvent } from './seats.ts';

export type CampaignEvent = Readonly<
  | { type: 'gameStarted'; format: Format; rulings: Rulings }
  | { type: 'missionOpened'; opening: Opening; conditions: Conditions }
  | { type: 'resultReported'; number: number; scenario: Scenario; winner: Winner }
  | { type: 'gameFinished'; finish: Finish }
  | { type: 'rulingsChanged'; rulings: Partial<Rulings> }
  | { type: 'remindersSet'; hours: number }
  /** It is written again when the level changes. */
  | { type: 'computerSeated'; player: number; level: Level }
  | { type: 'allOrNothingProposed'; mission: number }
  | { type: 'allOrNothingDeclined' }
  | { type: 'allOrNothingAccepted' }
  | { type: 'undone'; step: number }
  | { type: 'notesPublished'; side: Side }
  | { type: 'armyMustered'; id: number; army: Army }
>;

export type GameEvent = CampaignEvent | ConsentEvent | StandingConsentEvent | SeatEvent | PlayEvent;

export type Decision = Result<readonly GameEvent[], Refusal>;

/** The events of one command or button. */
export interface Move {
  /** Counts public moves only, so that no number tells the enemy how often an army was edited. */
  readonly step: number | null;
  readonly player: number | null;
  /** Null for an organiser, or anyone else without a seat. */
  readonly side: Side | null;
  readonly at: number;
  readonly events: readonly GameEvent[];
}

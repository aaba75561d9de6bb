import type { DamageRefusal } from '../damage/refusal.ts';
import type { GenerateRefusal } from '../deck/generate.ts';
import type { Result } from '../result.ts';
import type { Side } from '../side.ts';
import type { SkirmishRefusal } from '../skirmish/refusal.ts';
import type { PlayEvent } from './events.ts';

type Playing = 'lengthRollDue' | 'lastTurnPlayed' | 'damageIsOff' | 'missionHasNoDamage';
type Reserves = 'noReserves' | 'noSpearhead' | 'reservesFixed';
type Passing = 'turnNotBegun' | 'turnIsOver';
type Scoring = 'nothingToDestroy' | 'nothingFiredYet' | 'twoFirstBloods';
type OnHull = 'hullIsColdVoid' | 'hullHasNoDoors' | 'missionIsOnHull';
type OnDeck = 'doorCount' | 'planDecides' | 'noRoomForObjectives';

export type MissionRefusal =
  | GenerateRefusal
  | Readonly<
      | { reason: Playing | Reserves | Passing | Scoring | OnHull | OnDeck }
      | { reason: 'notYourTurn'; side: Side }
      | { reason: 'noSuchObjective'; number: number; most: number }
      | { reason: 'objectiveGone' | 'whichMarker' | 'notInReserve'; number: number }
      | { reason: 'doorsUncounted'; faces: readonly number[] }
    >;

export type MissionDecision = Result<readonly PlayEvent[], MissionRefusal | DamageRefusal | SkirmishRefusal>;

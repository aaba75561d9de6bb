import type { HitsRefusal } from '../attacks/hazards.ts';
import type { AttackRefusal } from '../attacks/order.ts';
import type { PlainRefusal } from '../attacks/plain-dice.ts';
import type { TypedRefusal } from '../attacks/typed.ts';
import type { DeckRefusal } from '../deck/deck.ts';
import type { GenerateRefusal } from '../deck/generate.ts';
import type { FacesRefusal } from '../dice.ts';
import type { DeclinedRefusal } from '../fair-play/policy.ts';
import type { LimitRefusal } from '../limits.ts';
import type { PlaceRefusal } from '../mission/places.ts';
import type { Side } from '../side.ts';
import type { BlipState } from '../skirmish/blip.ts';
import type { MoveRefusal } from '../skirmish/walk.ts';
import type { UnitRefusal } from '../units/refusal.ts';

type Finding = 'noGame' | 'noSeatAnywhere' | 'whichGame' | 'noCampaign' | 'noMission' | 'outdated';
type Repeating = 'alreadyDone' | 'notHeld';
type Starting = 'gameOver' | 'gameInProgress' | 'freeTableInUse' | 'goalNeedsWrecking' | 'leadNeedsSalvation';
type Seating = 'notSeated' | 'notOrganiser' | 'notAnOpponent' | 'bothSeatsTaken' | 'teamFull' | 'notYourArmy';
type Naming = 'organiserNamesPlayer' | 'bothSeatsForOne';
type Proposing = 'attackerProposes' | 'alreadyAllOrNothing' | 'missionUnderWay';
type Undoing = 'nothingToUndo' | 'undoCrossesSides' | 'notesPublished' | 'cannotReopen' | 'stillDisputable';
type Consent =
  'notImpartial' | 'declineStands' | 'notYourConsent' | 'nobodyToAsk' | 'beforeYourTime' | 'notYoursToRemove';
type Playing =
  | 'lengthRollDue'
  | 'lastTurnPlayed'
  | 'damageIsOff'
  | 'missionHasNoDamage'
  | 'setupDiceByButton'
  | 'noReserves'
  | 'noSpearhead';
type Passing = 'turnNotBegun' | 'turnIsOver';
type Scoring = 'nothingToDestroy' | 'nothingFiredYet' | 'twoFirstBloods' | 'noEscape';
type OnHull = 'hullIsColdVoid' | 'hullHasNoDoors' | 'missionIsOnHull';
type OnDeck = 'doorCount' | 'noPlan' | 'planDecides' | 'ventedElsewhere' | 'noRoomForObjectives';
type Mustering = 'blankName' | 'noArmy' | 'armyIsOwned' | 'armyTooLarge' | 'alreadyLocked' | 'noNotes' | 'gameNotOver';
type OnBlips = 'notLocked' | 'whoseBlip' | 'blipFull' | 'notInPlay' | 'whoSurvives' | 'outOfNumbers';
type Joining = 'notAUnit' | 'notACharacter' | 'boundToRetinue' | 'attachmentStays' | 'alreadyTogether' | 'alreadyAlone';

/** Why a move was turned down. It goes to the asker alone, and holds nothing of the enemy's. */
export type Refusal =
  | FacesRefusal
  | UnitRefusal
  | DeckRefusal
  | GenerateRefusal
  | HitsRefusal
  | AttackRefusal
  | TypedRefusal
  | PlainRefusal
  | LimitRefusal
  | DeclinedRefusal
  | MoveRefusal
  | PlaceRefusal
  | Readonly<
      { reason: 'nothingToDeploy' | 'noRoomToDeploy' | 'pathChanged' } | { reason: 'templateCount'; most: number }
    >
  | Readonly<
      | { reason: Finding | Starting | Seating | Naming | Proposing | Undoing | Consent | Playing | Passing | Scoring }
      | { reason: Repeating | OnHull | OnDeck | Mustering | OnBlips | Joining }
      | {
          reason: 'alreadySeated' | 'hasSeenKey' | 'mayHaveSeenKey' | 'notYourAnswer' | 'notYourTurn' | 'noBlips';
          side: Side;
        }
      | { reason: 'noSuchObjective' | 'noSuchBlip'; number: number; most: number }
      | { reason: 'objectiveGone' | 'whichMarker' | 'notInReserve' | 'alreadyHit'; number: number }
      | { reason: 'notYourNotes' }
      /** Asks first. `agreement` is to be sent back with the action; the others are games, by id. */
      | { reason: 'changesGame'; agreement: string; returning: number | null; setAside: number | null }
      | { reason: 'blipIs'; number: number; state: BlipState }
      | { reason: 'doorsUncounted'; faces: readonly number[] }
      | { reason: 'looseAttachments'; count: number }
      | { reason: 'notBlipNumbers' | 'notACount' | 'noSuchUnit'; typed: string }
      | { reason: 'outOfRange'; typed: string; least: number; most: number }
      | { reason: 'ambiguousUnit'; typed: string; matches: readonly string[] }
    >;

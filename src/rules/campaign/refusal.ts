import type { DamageRefusal } from '../damage/refusal.ts';
import type { FacesRefusal } from '../dice.ts';
import type { DeclinedRefusal } from '../fair-play/policy.ts';
import type { LimitRefusal } from '../limits.ts';
import type { PlaceRefusal } from '../mission/places.ts';
import type { MissionRefusal } from '../mission/refusal.ts';
import type { Side } from '../side.ts';
import type { SkirmishRefusal } from '../skirmish/refusal.ts';
import type { Breach } from './held-actions.ts';

type Finding = 'noGame' | 'noSeatAnywhere' | 'whichGame' | 'noCampaign' | 'noMission';
type Repeating = 'alreadyDone' | 'notHeld';
type Starting = 'gameOver' | 'gameInProgress' | 'freeTableInUse' | 'goalNeedsWrecking' | 'leadNeedsSalvation';
type Seating = 'notSeated' | 'notOrganiser' | 'notAnOpponent' | 'bothSeatsTaken' | 'teamFull' | 'notYourArmy';
type Naming = 'organiserNamesPlayer' | 'bothSeatsForOne';
type Proposing = 'attackerProposes' | 'alreadyAllOrNothing' | 'missionUnderWay';
type Undoing = 'nothingToUndo' | 'undoCrossesSides' | 'notesPublished' | 'cannotReopen' | 'stillDisputable';
type Consent =
  'notImpartial' | 'declineStands' | 'notYourConsent' | 'nobodyToAsk' | 'beforeYourTime' | 'notYoursToRemove';

type Mustering = 'noArmy' | 'armyIsOwned' | 'alreadyLocked' | 'noNotes' | 'gameNotOver';

/** What a player typed, and a handler could not use. */
type Typing = 'setupDiceByButton' | 'whoseBlip';

type CampaignRefusal = Readonly<
  | { reason: Finding | Repeating | Starting | Seating | Naming | Proposing | Undoing | Consent | Mustering | Typing }
  | { reason: 'alreadySeated' | 'hasSeenKey' | 'mayHaveSeenKey'; side: Side }
  | { reason: 'notYourNotes' }
  /** It needs an Accept, and is asked for only if it is sent again with `disclose`. */
  | { reason: 'wouldTellOfBlip'; breaches: readonly Breach[] }
  /** Asks first. `agreement` is to be sent back with the action; the others are games, by id. */
  | { reason: 'changesGame'; agreement: string; returning: number | null; setAside: number | null }
  | { reason: 'looseAttachments'; count: number }
  | { reason: 'notACount' | 'noSuchUnit'; typed: string }
  | { reason: 'ambiguousUnit'; typed: string; matches: readonly string[] }
>;

export type ComputerRefusal = Readonly<
  | { reason: 'noComputer' | 'setUpCutShort' | 'computerNeedsTable' | 'noWayThrough' }
  | { reason: 'computerNeedsCards'; count: number }
>;

/** Why a move was turned down. It goes to the asker alone, and holds nothing of the enemy's. */
export type Refusal =
  | SkirmishRefusal
  | DamageRefusal
  | MissionRefusal
  | PlaceRefusal
  | CampaignRefusal
  | ComputerRefusal
  | DeclinedRefusal
  | FacesRefusal
  | LimitRefusal;

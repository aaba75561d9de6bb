type Finding = 'noEvent' | 'eventInProgress' | 'eventOver' | 'outdated' | 'tooManyEventMoves' | 'tooManyGames';
type SigningUp = 'eventFull' | 'notSignedUp' | 'lastRoundCalled';
type Hosting = 'notHost' | 'ownTable' | 'severalOwnTables' | 'playerForgottenAtTable' | 'notYourAnswer';
type Pairing = 'teamEmpty' | 'notTeamMates' | 'seatShared' | 'lineupChanged' | 'roundAlreadyCalled' | 'alreadyAsked';
type Correcting = 'answerAwaited' | 'notYourTable' | 'hostEntered' | 'resultStands' | 'alreadyProposed';
type Opening = 'noRoundYet' | 'noTable' | 'sittingOut' | 'channelInUse' | 'threadOnItsWay' | 'gameDeleted';

/** Why something was not done in a club event. */
export interface ClubRefusal {
  readonly reason: Finding | SigningUp | Hosting | Pairing | Correcting | Opening;
}

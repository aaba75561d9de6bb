import { MAX_PLAYERS } from '../../rules/club/event.ts';
import type { ClubRefusal } from '../../rules/club/refusal.ts';
import { ANSWER_MINUTES } from '../../rules/club/rounds.ts';
import type { FacesRefusal } from '../../rules/dice.ts';
import { refusalWords } from '../refusals.ts';
import { worded } from '../text.ts';

export const clubRefusalWords = worded<ClubRefusal | FacesRefusal>({
  impossibleFace: refusalWords,
  leftOverFaces: refusalWords,
  noEvent: 'There is no event in this channel. Go to its channel, or open one here with `/event start`.',
  eventInProgress:
    'This channel already has an event. `/event status` shows it, and a host can call it off from there.',
  eventOver: 'That event is over. `/event status` in its channel shows the report.',
  outdated: 'The event has moved on since that message, so I changed nothing. `/event status` shows how it stands.',
  tooManyEventMoves:
    'This event has had too many changes to take another sign-up or correction from a player. Those who are in it can play it out.',
  tooManyGames: () => refusalWords({ reason: 'tooManyGames' }),

  eventFull: `The event is full: it has ${MAX_PLAYERS} players. You can sign up once someone leaves.`,
  notSignedUp: 'You are not signed up for this event. `/event join` signs you up.',
  lastRoundCalled: 'Salvation has been called, so there is no later round to sign up for.',

  notHost: 'Only a host can do that: whoever started the event, or an organiser with Manage Server.',
  ownTable:
    'At your own table you are only a player. Report or undo the result there or, once the round is closed, tap **Standings** and then **Correct my result**.',
  playerForgottenAtTable:
    'A player at that table has been forgotten, so I cannot tell that you are someone else. Only whoever started the event can enter its result.',
  notYourAnswer: 'Only the host’s opponent at that table can answer this.',

  teamEmpty: 'A round needs a player on each team.',
  notTeamMates: 'Only two players of one team can swap. A player changes team with `/event join`.',
  seatShared: 'That seat is shared already. Pick another table.',
  lineupChanged: 'A result or a team has changed since those pairings, so I did nothing.',
  roundAlreadyCalled: 'That round has been called already, so I did nothing more.',
  alreadyAsked: 'Waiting for your opponent, whom I have asked already. Another host can also call the round.',

  answerAwaited: `Waiting for your opponent to accept your table’s result. If they have not answered ${ANSWER_MINUTES} minutes after I asked, call the round again and I will go ahead.`,
  severalOwnTables:
    'You have had a seat at more than one table whose result is still open or rests on your side’s word. Ask another host to call the round, or have your opponents report the results.',
  notYourTable: 'Only the players of that table can do this.',
  hostEntered: 'A host has entered that result, so only a host can change it.',
  resultStands: 'That is the result already.',
  alreadyProposed: 'Your side has put that result forward. It is for your opponent to accept.',

  noRoundYet: 'No round has been called yet. I will ping you at your table when one is.',
  noTable: 'You have no table in this round. `/event join` signs you up for the next.',
  sittingOut: 'You sit out this round, as the teams are uneven.',
  channelInUse: 'Another game is on in this channel. Use a free channel or thread, or finish that game first.',
  threadOnItsWay: 'I am opening your table’s thread, and will ping you there.',
  gameDeleted: 'An organiser has deleted your table’s game. Its result stands, and a host can correct it.',
});

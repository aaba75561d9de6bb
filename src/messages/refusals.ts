import type { Refusal } from '../rules/campaign/refusal.ts';
import { MAX_TEAM } from '../rules/campaign/seating.ts';
import { SIDE_NAMES } from '../rules/campaign/terms.ts';
import { MAX_MOVES } from '../rules/limits.ts';
import { MAX_COUNTED_DOORS } from '../rules/mission/mission.ts';
import { clip } from '../rules/names.ts';
import { type BlipState, MAX_BLIP } from '../rules/skirmish/blip.ts';
import { MAX_IN_BLIP, MAX_UNITS } from '../rules/units/army.ts';
import type { PublicView } from '../views/public.ts';
import { ATTACK_REFUSALS } from './attacks/refusals.ts';
import { FORCE_CHOICES } from './blips/forces.ts';
import { panel } from './campaign/panel.ts';
import { wouldTellWords } from './campaign/questions.ts';
import { BLIP_CONTROLS, now } from './controls.ts';
import { COUNTER_REFUSALS } from './counters/words.ts';
import { whichMarkerRow } from './damage/follow-ups.ts';
import { HITS_REFUSALS } from './damage/hits.ts';
import { DECK_REFUSALS } from './deck/refusals.ts';
import { declinedAlready } from './declined.ts';
import type { Message } from './message.ts';
import { button, menu, message, prefaced, row } from './message.ts';
import { blipsButton, dealAgainButton, joinRow, turnButtons } from './next-moves.ts';
import { SOLO_CONTROLS } from './solo/controls.ts';
import { setUpButton } from './solo/guide.ts';
import { COMPUTER_REFUSALS } from './solo/refusals.ts';
import { count, FACES_REFUSALS, listOf, quoted, worded } from './text.ts';
import { ALREADY_DONE, TOO_MANY_GAMES } from './trouble.ts';

const STATES: Readonly<Record<BlipState, string>> = {
  hidden: 'is already hidden',
  revealed: 'is already revealed',
  destroyed: 'has been destroyed',
  escaped: 'has escaped',
  merged: 'has merged into another',
};

export const refusalWords = worded<Refusal>({
  ...FACES_REFUSALS,
  ...HITS_REFUSALS,
  ...ATTACK_REFUSALS,
  ...DECK_REFUSALS,
  ...COUNTER_REFUSALS,
  ...COMPUTER_REFUSALS,
  nothingToDeploy: 'You have no more counters to place for now. To move one, use **Move a counter** in **My blips**.',
  noRoomToDeploy: 'There is no free floor where your side deploys. Place each counter with `/blip move`.',
  pathChanged: 'The way there has changed since that preview, so nothing has moved. Pick the place again.',
  templateCount: ({ most }) => `Give from 1 to ${most} places, one for each template. Nothing has been rolled.`,
  alreadyHit: ({ number }) => `Blip ${number}’s hits have been rolled already, and that result stands.`,
  noGame: 'There is no game in this channel. Start one with `/hitandrun start`, or just use `/damage roll`.',
  noSeatAnywhere:
    'You have no seat in a game. Join one in its channel first, or use `/blip muster` there to play without a mission.',
  whichGame: 'You have a seat in more than one game. Send that again in the channel of the one that you mean.',
  alreadyDone: ALREADY_DONE,
  tooManyMoves: `This game has had ${MAX_MOVES.toLocaleString('en-GB')} moves, the most that one can hold. Finish it with \`/hitandrun end\`, and start another.`,
  tooManyGames: TOO_MANY_GAMES,
  noNotes: 'You have no sealed notes here. One is written each time that you use `/blip lock`.',
  notYourNotes: 'You no longer command that army, so its notes are not yours to publish.',
  gameNotOver: 'Notes can be published once the game is over. This one is still being played.',
  whoSurvives: 'A character may have outlived that unit. Say who survives.',
  noCampaign: 'That belongs to a Hit & Run campaign. Start one with `/hitandrun start`.',
  noMission:
    'No mission is being played here. Start one with `/hitandrun start` or `/mission start`, or read its rules with `/help missions`.',
  gameOver: 'That game is over. `/hitandrun start` begins another, and `/hitandrun undo` reopens it.',
  gameInProgress:
    'A game is in progress in this channel. Finish it, abandon it with `/hitandrun end`, or play in another channel or thread.',
  freeTableInUse:
    'Others are using the free table in this channel, and only they can replace it. Ask them or an organiser to use `/hitandrun end`, or play in another channel or thread.',
  outdated: 'That is out of date: the game has moved on since it was posted. Nothing has changed.',
  notSeated: 'You are watching this game: only seated players act. `/hitandrun join` asks for a seat.',
  notOrganiser: 'That is for organisers, the members with **Manage Server**.',
  notAnOpponent: 'Name another person for that seat: not yourself as your own opponent, and no bot but me.',
  organiserNamesPlayer:
    'Only an organiser, a member with **Manage Server**, can start a game for others. To play yourself, leave `player` out and name your `opponent`.',
  bothSeatsForOne: 'One person cannot take both seats. Name two people as `player` and `opponent`.',
  bothSeatsTaken: 'Both seats are taken. To ask to join a team, name its side: `/hitandrun join side`.',
  teamFull: `That side already has ${MAX_TEAM} players, the most that a team can have.`,
  notYourArmy: 'Only the player who gave up the seat can hand their army over.',
  goalNeedsWrecking: 'Only a Wrecking mission has a goal. Leave `goal` out, or choose Wrecking.',
  leadNeedsSalvation: 'Only Salvation has a side in the lead. Leave `lead` out, or choose Salvation.',
  attackerProposes: 'Only the Attacker can propose All or Nothing.',
  alreadyAllOrNothing: 'You are already playing All or Nothing. `/mission brief` says how to win it.',
  missionUnderWay:
    'This mission’s first turn has begun. All or Nothing can only be proposed before a mission starts (ruling).',
  nothingToUndo:
    'There is nothing to undo. To give up your seat, use `/hitandrun leave`. To abandon the game, use `/hitandrun end`.',
  undoCrossesSides:
    'A player has changed sides or joined since that mission, and may know the other side’s blips in it. They must use `/hitandrun leave` before it can be reopened.',
  notImpartial:
    'That takes an organiser with no stake in this game. You have played in it, or a player has erased their data and I cannot tell who that was. The players can settle it between them.',
  declineStands:
    'A player has declined that undo, and an organiser cannot overturn a Decline. They can still ask each other.',
  declinedAlready,
  wouldTellOfBlip: ({ breaches }) => wouldTellWords(breaches),
  notYourConsent: 'That is for whoever sat opposite at the time, and only they can answer. Nothing has changed.',
  nobodyToAsk:
    'That needs the other side’s Accept, and whoever played that side has gone. If the game is still in play and a new opponent joins, you can ask them.',
  beforeYourTime: 'That happened before you joined. Only whoever played your side then can ask to undo it.',
  notYoursToRemove: 'You cannot remove that player. **My team** shows whom you can.',
  cannotReopen: 'That game cannot be reopened now: seven days have passed, or both sides have begun another game here.',
  changesGame:
    'That would change which game this channel is playing, so I did nothing. In Discord, `/hitandrun status` offers the way back to an earlier one.',
  stillDisputable: 'The other side has gone without accepting, so you can publish seven days after the ending.',
  notHeld:
    'That button is for whoever sent the action. It works once, and only until you are given a newer one. Nothing has changed.',
  mayHaveSeenKey: ({ side }) =>
    `Someone who held the ${SIDE_NAMES[side]}’s key has erased their data, so I cannot tell who knows those blips. Nobody new can join the other side until the next mission.`,
  notesPublished: 'Sealed notes of this game have been published, so it cannot be undone.',
  lengthRollDue: '**Turn 5 is over: roll for a sixth first.** On 4+ there is one more turn. No dice were used.',
  lastTurnPlayed: '**That was the last turn.** Score the mission, or report it with `/hitandrun result`.',
  turnNotBegun: 'Turn 1 has not begun, so there is no player turn to end.',
  turnIsOver: 'Both sides have ended this turn. Nothing has changed.',
  notYourTurn: ({ side }) => `It is the ${SIDE_NAMES[side]}’s turn, and only they can end it. Nothing has changed.`,
  notInReserve: ({ number }) => `Blip ${number} is not in reserve. Nothing has changed.`,
  missionHasNoDamage:
    'All or Nothing has no Catastrophic Damage, so nothing was rolled. `/mission turn` starts the next turn. To play with it anyway, use `/mission conditions damage:True`.',
  damageIsOff:
    'Catastrophic Damage is off, so this turn takes no dice. Leave `dice` out, or give them to `/damage roll` to switch it on.',
  hullIsColdVoid: 'The outer hull is always Cold Void. Set `hull` to False as well to switch it off.',
  hullHasNoDoors: 'The outer hull has no doors. Set `hull` to False as well, or leave `doors` out.',
  doorCount: `Give the number of working doors, from 0 to ${MAX_COUNTED_DOORS}.`,
  doorsUncounted: ({ faces }) =>
    `**That is a Power Surge, and I need the number of doors before I can use their dice.** Give it with \`/mission conditions doors:\`, then send \`${clip(faces.join(' '), 200)}\` again. Nothing has been rolled.`,
  nothingToDestroy: 'This mission has no objectives that can be destroyed. `/mission brief` says how it is won.',
  twoFirstBloods: 'Only one side can draw First Blood. Pick one, or neither.',
  blankName: 'That name is blank. Type at least one letter.',
  noArmy: 'You have no army in this game yet. Give me your list with `/blip muster`.',
  armyIsOwned:
    'Your team-mate’s list is in the draft, and only they can replace it. To bring yours too, use `/blip list` and **Add units**.',
  armyTooLarge: `An army can have ${MAX_UNITS} units at most. Your draft is as it was.`,
  alreadyLocked:
    'Your blips are locked for this mission, so the army cannot change until the next. `/blip list` shows the key. If locking was the last move, `/hitandrun undo` takes it back.',
  notLocked: 'You have no blips in this mission yet. Use `/blip muster`, then `/blip lock`.',
  whoseBlip: 'You have no seat here, so say whose blip you mean with `side`.',
  blipFull: `One blip can hold ${MAX_IN_BLIP} units and characters at most.`,
  notAUnit: 'That is not a unit that can be joined. Pick a squad or another whole unit.',
  notACharacter: 'That is a whole unit, not a character. Before the lock, you can mark it as one in your draft.',
  notInPlay: 'That unit is no longer in play. `/blip list` shows who is.',
  boundToRetinue: 'A character stays with their retinue for as long as it lives. Others can join them instead.',
  attachmentStays: 'An apothecary or the like stays with its unit once your blips are locked.',
  alreadyTogether: 'They already share a blip.',
  alreadyAlone: 'That character is not in a unit.',
  outOfNumbers: `Every blip number up to ${MAX_BLIP} has been used in this mission.`,
  noEscape: 'Only the Attacker’s units escape, and only in Salvation.',
  noReserves: 'Your side does not choose units to hold in reserve in this mission.',
  noPlan: 'There is no deck plan here. `/deck generate` draws one, and `/deck import` takes your own.',
  planDecides:
    'The deck plan decides how many doors there are, and whether this is the outer hull. Change the plan, or drop it with `/deck clear`.',
  missionIsOnHull:
    'All or Nothing is fought on the outer hull, so its conditions and any deck plan must be the hull’s.',
  ventedElsewhere:
    'The area that this collapse vented does not touch that quadrant. Pick a quadrant that it touches, or take the area back with `/hitandrun undo`.',
  nothingFiredYet: 'Turn 1 has not begun, so no Ordnance can have been fired. Nothing has changed.',
  whichMarker: ({ number }) =>
    `**Is ${number} the marker that the Cascade Failure took?** If so, it is already counted. If you destroyed it separately, it counts as well and has its own roll. Nothing is recorded yet.`,
  setupDiceByButton:
    'Those dice are left over: this mission has no objectives to roll for. Leave `dice` out, and tap **Enter dice** at the roll that they are for.',
  noRoomForObjectives:
    'I found no legal place for the objectives on this plan. Place them by eye, or try another plan.',
  reservesFixed:
    'Reserves are chosen before Turn 1, and this mission has begun. To bring one on early, use **My blips**.',
  noSpearhead: 'That would hold every blip back. About half must start on the table, as your spearhead.',
  alreadySeated: ({ side }) =>
    `Already seated as the ${SIDE_NAMES[side]}. To change sides, a player must \`/hitandrun leave\` first.`,
  hasSeenKey: ({ side }) =>
    `Whoever has held the ${SIDE_NAMES[side]}’s key cannot change sides during this mission, since they know its blips. Wait for the next one.`,
  notYourAnswer: ({ side }) => `That is for the ${SIDE_NAMES[side]} to answer.`,
  noBlips: ({ side }) => `The ${SIDE_NAMES[side]} has locked no blips in this mission.`,
  noSuchObjective: ({ number, most }) =>
    `There is no objective ${number}: ${most === 1 ? 'this mission has only number 1' : `they run from 1 to ${most}`}.`,
  noSuchBlip: ({ number, most }) => `There is no blip ${number}: they run from 1 to ${most}. Nothing has changed.`,
  objectiveGone: ({ number }) => `Objective ${number} is already destroyed. \`/hitandrun log\` shows what it set off.`,
  blipIs: ({ number, state }) => `Blip ${number} ${STATES[state]}. Nothing has changed.`,
  looseAttachments: (refusal) =>
    `**Not locked: ${count(refusal.count, 'model')} must first be put in a unit.** Use the menu below, or \`/blip join\`.`,
  notBlipNumbers: ({ typed }) => `I cannot read ${quoted(typed)} as blip numbers. Type \`3\`, \`1 4 6\` or \`2-5\`.`,
  notACount: ({ typed }) => `I cannot read ${quoted(typed)} as a count. Type a whole number, such as \`3\`.`,
  outOfRange: ({ typed, least, most }) => `${quoted(typed)} cannot be right: that runs from ${least} to ${most} here.`,
  noSuchUnit: ({ typed }) =>
    `Nothing of yours in play is called ${quoted(typed)}. Pick from the suggestions, or see \`/blip list\`.`,
  ambiguousUnit: ({ typed, matches }) =>
    `${quoted(typed)} fits ${listOf(matches.slice(0, 6).map(quoted))}. Pick one from the suggestions.`,
});

/** The cause, and the button that is most likely to help. */
export function refusalMessage(
  cause: Refusal,
  view: PublicView | null,
  asker: { seated: boolean; hasArmy: boolean; inDm: boolean },
): Message {
  const words = refusalWords(cause);
  if (!view) return message('warning', words);
  if (cause.reason === 'notLocked' && asker.hasArmy && !view.finish) {
    const lock = view.hasDealt
      ? dealAgainButton(view)
      : button(BLIP_CONTROLS.lock.id(now(view)), 'Lock and deal', 'success');
    return message(
      'warning',
      'You have no blips in this mission yet. Your army is as you left it.',
      row(lock, blipsButton(view.id)),
    );
  }
  if (cause.reason === 'computerNeedsCards') {
    return message(
      'warning',
      words,
      menu(SOLO_CONTROLS.ownForce.id({ game: view.id }), 'Take a ready-made force…', FORCE_CHOICES),
    );
  }
  if (asker.inDm) return message('warning', words, cause.reason === 'outdated' && row(blipsButton(view.id)));
  switch (cause.reason) {
    case 'outdated':
      return prefaced(words, panel(view));
    case 'notSeated':
    case 'gameInProgress':
    case 'freeTableInUse':
      return message('warning', words, !asker.seated && joinRow(view));
    case 'computerNeedsTable':
    case 'setUpCutShort':
      return message('warning', words, row(setUpButton(view)));
    case 'whichMarker':
      return message('warning', words, whichMarkerRow(view, cause.number));
    case 'lengthRollDue':
    case 'lastTurnPlayed':
    case 'turnNotBegun':
    case 'turnIsOver':
      return message('warning', words, row(...turnButtons(view)));
    default:
      return message('warning', words);
  }
}

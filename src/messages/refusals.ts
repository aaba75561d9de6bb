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
import { wouldTellLine } from './campaign/questions.ts';
import { BLIP_CONTROLS, now } from './controls.ts';
import { COUNTER_REFUSALS } from './counters/words.ts';
import { whichMarkerRow } from './damage/follow-ups.ts';
import { HITS_REFUSALS } from './damage/hits.ts';
import { DECK_REFUSALS } from './deck/refusals.ts';
import { declinedAlready } from './declined.ts';
import { FACES_REFUSALS } from './faces-refusals.ts';
import type { Message } from './message.ts';
import { button, menu, message, prefaced, row } from './message.ts';
import { blipsButton, dealAgainButton, joinRow, turnButtons } from './next-moves.ts';
import { SOLO_CONTROLS } from './solo/controls.ts';
import { setUpButton } from './solo/guide.ts';
import { COMPUTER_REFUSALS } from './solo/refusals.ts';
import { count } from './text.ts';
import { ALREADY_DONE, TOO_MANY_GAMES } from './trouble.ts';
import { code, echoed, line, listed, markdownOf, sentences, strong } from './wording.ts';

const STATES: Readonly<Record<BlipState, string>> = {
  hidden: 'is already hidden',
  revealed: 'is already revealed',
  destroyed: 'has been destroyed',
  escaped: 'has escaped',
  merged: 'has merged into another',
};

export const refusalLine = sentences<Refusal>({
  ...FACES_REFUSALS,
  ...HITS_REFUSALS,
  ...ATTACK_REFUSALS,
  ...DECK_REFUSALS,
  ...COUNTER_REFUSALS,
  ...COMPUTER_REFUSALS,
  nothingToDeploy: line`You have no more counters to place for now. To move one, use ${strong('Move a counter')} in ${strong('My blips')}.`,
  noRoomToDeploy: line`There is no free floor where your side deploys. Place each counter with ${code('/blip move')}.`,
  pathChanged: 'The way there has changed since that preview, so nothing has moved. Pick the place again.',
  templateCount: ({ most }) => `Give from 1 to ${most} places, one for each template. Nothing has been rolled.`,
  alreadyHit: ({ number }) => `Blip ${number}’s hits have been rolled already, and that result stands.`,
  noGame: line`There is no game in this channel. Start one with ${code('/hitandrun start')}, or just use ${code('/damage roll')}.`,
  noSeatAnywhere: line`You have no seat in a game. Join one in its channel first, or use ${code('/blip muster')} there to play without a mission.`,
  whichGame: 'You have a seat in more than one game. Send that again in the channel of the one that you mean.',
  alreadyDone: ALREADY_DONE,
  tooManyMoves: line`This game has had ${MAX_MOVES.toLocaleString('en-GB')} moves, the most that one can hold. Finish it with ${code('/hitandrun end')}, and start another.`,
  tooManyGames: TOO_MANY_GAMES,
  noNotes: line`You have no sealed notes here. One is written each time that you use ${code('/blip lock')}.`,
  notYourNotes: 'You no longer command that army, so its notes are not yours to publish.',
  gameNotOver: 'Notes can be published once the game is over. This one is still being played.',
  whoSurvives: 'A character may have outlived that unit. Say who survives.',
  noCampaign: line`That belongs to a Hit & Run campaign. Start one with ${code('/hitandrun start')}.`,
  noMission: line`No mission is being played here. Start one with ${code('/hitandrun start')} or ${code('/mission start')}, or read its rules with ${code('/help missions')}.`,
  gameOver: line`That game is over. ${code('/hitandrun start')} begins another, and ${code('/hitandrun undo')} reopens it.`,
  gameInProgress: line`A game is in progress in this channel. Finish it, abandon it with ${code('/hitandrun end')}, or play in another channel or thread.`,
  freeTableInUse: line`Others are using the free table in this channel, and only they can replace it. Ask them or an organiser to use ${code('/hitandrun end')}, or play in another channel or thread.`,
  outdated: 'That is out of date: the game has moved on since it was posted. Nothing has changed.',
  notSeated: line`You are watching this game: only seated players act. ${code('/hitandrun join')} asks for a seat.`,
  notOrganiser: line`That is for organisers, the members with ${strong('Manage Server')}.`,
  notAnOpponent: 'Name another person for that seat: not yourself as your own opponent, and no bot but me.',
  organiserNamesPlayer: line`Only an organiser, a member with ${strong('Manage Server')}, can start a game for others. To play yourself, leave ${code('player')} out and name your ${code('opponent')}.`,
  bothSeatsForOne: line`One person cannot take both seats. Name two people as ${code('player')} and ${code('opponent')}.`,
  bothSeatsTaken: line`Both seats are taken. To ask to join a team, name its side: ${code('/hitandrun join side')}.`,
  teamFull: `That side already has ${MAX_TEAM} players, the most that a team can have.`,
  notYourArmy: 'Only the player who gave up the seat can hand their army over.',
  goalNeedsWrecking: line`Only a Wrecking mission has a goal. Leave ${code('goal')} out, or choose Wrecking.`,
  leadNeedsSalvation: line`Only Salvation has a side in the lead. Leave ${code('lead')} out, or choose Salvation.`,
  attackerProposes: 'Only the Attacker can propose All or Nothing.',
  alreadyAllOrNothing: line`You are already playing All or Nothing. ${code('/mission brief')} says how to win it.`,
  missionUnderWay:
    'This mission’s first turn has begun. All or Nothing can only be proposed before a mission starts (ruling).',
  nothingToUndo: line`There is nothing to undo. To give up your seat, use ${code('/hitandrun leave')}. To abandon the game, use ${code('/hitandrun end')}.`,
  undoCrossesSides: line`A player has changed sides or joined since that mission, and may know the other side’s blips in it. They must use ${code('/hitandrun leave')} before it can be reopened.`,
  notImpartial:
    'That takes an organiser with no stake in this game. You have played in it, or a player has erased their data and I cannot tell who that was. The players can settle it between them.',
  declineStands:
    'A player has declined that undo, and an organiser cannot overturn a Decline. They can still ask each other.',
  declinedAlready,
  wouldTellOfBlip: ({ breaches }) => wouldTellLine(breaches),
  notYourConsent: 'That is for whoever sat opposite at the time, and only they can answer. Nothing has changed.',
  nobodyToAsk:
    'That needs the other side’s Accept, and whoever played that side has gone. If the game is still in play and a new opponent joins, you can ask them.',
  beforeYourTime: 'That happened before you joined. Only whoever played your side then can ask to undo it.',
  notYoursToRemove: line`You cannot remove that player. ${strong('My team')} shows whom you can.`,
  cannotReopen: 'That game cannot be reopened now: seven days have passed, or both sides have begun another game here.',
  changesGame: line`That would change which game this channel is playing, so I did nothing. In Discord, ${code('/hitandrun status')} offers the way back to an earlier one.`,
  stillDisputable: 'The other side has gone without accepting, so you can publish seven days after the ending.',
  notHeld:
    'That button is for whoever sent the action. It works once, and only until you are given a newer one. Nothing has changed.',
  mayHaveSeenKey: ({ side }) =>
    `Someone who held the ${SIDE_NAMES[side]}’s key has erased their data, so I cannot tell who knows those blips. Nobody new can join the other side until the next mission.`,
  notesPublished: 'Sealed notes of this game have been published, so it cannot be undone.',
  lengthRollDue: line`${strong('Turn 5 is over: roll for a sixth first.')} On 4+ there is one more turn. No dice were used.`,
  lastTurnPlayed: line`${strong('That was the last turn.')} Score the mission, or report it with ${code('/hitandrun result')}.`,
  turnNotBegun: 'Turn 1 has not begun, so there is no player turn to end.',
  turnIsOver: 'Both sides have ended this turn. Nothing has changed.',
  notYourTurn: ({ side }) => `It is the ${SIDE_NAMES[side]}’s turn, and only they can end it. Nothing has changed.`,
  notInReserve: ({ number }) => `Blip ${number} is not in reserve. Nothing has changed.`,
  missionHasNoDamage: line`All or Nothing has no Catastrophic Damage, so nothing was rolled. ${code('/mission turn')} starts the next turn. To play with it anyway, use ${code('/mission conditions damage:True')}.`,
  damageIsOff: line`Catastrophic Damage is off, so this turn takes no dice. Leave ${code('dice')} out, or give them to ${code('/damage roll')} to switch it on.`,
  hullIsColdVoid: line`The outer hull is always Cold Void. Set ${code('hull')} to False as well to switch it off.`,
  hullHasNoDoors: line`The outer hull has no doors. Set ${code('hull')} to False as well, or leave ${code('doors')} out.`,
  doorCount: `Give the number of working doors, from 0 to ${MAX_COUNTED_DOORS}.`,
  doorsUncounted: ({ faces }) =>
    line`${strong('That is a Power Surge, and I need the number of doors before I can use their dice.')} Give it with ${code('/mission conditions doors:')}, then send ${code(clip(faces.join(' '), 200))} again. Nothing has been rolled.`,
  nothingToDestroy: line`This mission has no objectives that can be destroyed. ${code('/mission brief')} says how it is won.`,
  twoFirstBloods: 'Only one side can draw First Blood. Pick one, or neither.',
  blankName: 'That name is blank. Type at least one letter.',
  noArmy: line`You have no army in this game yet. Give me your list with ${code('/blip muster')}.`,
  armyIsOwned: line`Your team-mate’s list is in the draft, and only they can replace it. To bring yours too, use ${code('/blip list')} and ${strong('Add units')}.`,
  armyTooLarge: `An army can have ${MAX_UNITS} units at most. Your draft is as it was.`,
  alreadyLocked: line`Your blips are locked for this mission, so the army cannot change until the next. ${code('/blip list')} shows the key. If locking was the last move, ${code('/hitandrun undo')} takes it back.`,
  notLocked: line`You have no blips in this mission yet. Use ${code('/blip muster')}, then ${code('/blip lock')}.`,
  whoseBlip: line`You have no seat here, so say whose blip you mean with ${code('side')}.`,
  blipFull: `One blip can hold ${MAX_IN_BLIP} units and characters at most.`,
  notAUnit: 'That is not a unit that can be joined. Pick a squad or another whole unit.',
  notACharacter: 'That is a whole unit, not a character. Before the lock, you can mark it as one in your draft.',
  notInPlay: line`That unit is no longer in play. ${code('/blip list')} shows who is.`,
  boundToRetinue: 'A character stays with their retinue for as long as it lives. Others can join them instead.',
  attachmentStays: 'An apothecary or the like stays with its unit once your blips are locked.',
  alreadyTogether: 'They already share a blip.',
  alreadyAlone: 'That character is not in a unit.',
  outOfNumbers: `Every blip number up to ${MAX_BLIP} has been used in this mission.`,
  noEscape: 'Only the Attacker’s units escape, and only in Salvation.',
  noReserves: 'Your side does not choose units to hold in reserve in this mission.',
  noPlan: line`There is no deck plan here. ${code('/deck generate')} draws one, and ${code('/deck import')} takes your own.`,
  planDecides: line`The deck plan decides how many doors there are, and whether this is the outer hull. Change the plan, or drop it with ${code('/deck clear')}.`,
  missionIsOnHull:
    'All or Nothing is fought on the outer hull, so its conditions and any deck plan must be the hull’s.',
  ventedElsewhere: line`The area that this collapse vented does not touch that quadrant. Pick a quadrant that it touches, or take the area back with ${code('/hitandrun undo')}.`,
  nothingFiredYet: 'Turn 1 has not begun, so no Ordnance can have been fired. Nothing has changed.',
  whichMarker: ({ number }) =>
    line`${strong(`Is ${number} the marker that the Cascade Failure took?`)} If so, it is already counted. If you destroyed it separately, it counts as well and has its own roll. Nothing is recorded yet.`,
  setupDiceByButton: line`Those dice are left over: this mission has no objectives to roll for. Leave ${code('dice')} out, and tap ${strong('Enter dice')} at the roll that they are for.`,
  noRoomForObjectives:
    'I found no legal place for the objectives on this plan. Place them by eye, or try another plan.',
  reservesFixed: line`Reserves are chosen before Turn 1, and this mission has begun. To bring one on early, use ${strong('My blips')}.`,
  noSpearhead: 'That would hold every blip back. About half must start on the table, as your spearhead.',
  alreadySeated: ({ side }) =>
    line`Already seated as the ${SIDE_NAMES[side]}. To change sides, a player must ${code('/hitandrun leave')} first.`,
  hasSeenKey: ({ side }) =>
    `Whoever has held the ${SIDE_NAMES[side]}’s key cannot change sides during this mission, since they know its blips. Wait for the next one.`,
  notYourAnswer: ({ side }) => `That is for the ${SIDE_NAMES[side]} to answer.`,
  noBlips: ({ side }) => `The ${SIDE_NAMES[side]} has locked no blips in this mission.`,
  noSuchObjective: ({ number, most }) =>
    `There is no objective ${number}: ${most === 1 ? 'this mission has only number 1' : `they run from 1 to ${most}`}.`,
  noSuchBlip: ({ number, most }) => `There is no blip ${number}: they run from 1 to ${most}. Nothing has changed.`,
  objectiveGone: ({ number }) =>
    line`Objective ${number} is already destroyed. ${code('/hitandrun log')} shows what it set off.`,
  blipIs: ({ number, state }) => `Blip ${number} ${STATES[state]}. Nothing has changed.`,
  looseAttachments: (refusal) =>
    line`${strong(`Not locked: ${count(refusal.count, 'model')} must first be put in a unit.`)} Use the menu below, or ${code('/blip join')}.`,
  notBlipNumbers: ({ typed }) =>
    line`I cannot read ${echoed(typed)} as blip numbers. Type ${code('3')}, ${code('1 4 6')} or ${code('2-5')}.`,
  notACount: ({ typed }) => line`I cannot read ${echoed(typed)} as a count. Type a whole number, such as ${code('3')}.`,
  outOfRange: ({ typed, least, most }) =>
    line`${echoed(typed)} cannot be right: that runs from ${least} to ${most} here.`,
  noSuchUnit: ({ typed }) =>
    line`Nothing of yours in play is called ${echoed(typed)}. Pick from the suggestions, or see ${code('/blip list')}.`,
  ambiguousUnit: ({ typed, matches }) =>
    line`${echoed(typed)} fits ${listed(matches.slice(0, 6).map(echoed))}. Pick one from the suggestions.`,
});

export function refusalWords(cause: Refusal): string {
  return markdownOf([refusalLine(cause)]);
}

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

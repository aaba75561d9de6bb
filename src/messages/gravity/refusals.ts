import { liveBattle } from '../../rules/gravity/battle.ts';
import { BUDGET, MARGIN } from '../../rules/gravity/bodies.ts';
import { BODY_MARKS, MAX_VESSELS } from '../../rules/gravity/field.ts';
import { type MeasureRefusal, QUANTITIES } from '../../rules/gravity/measures.ts';
import type { GravityRefusal } from '../../rules/gravity/refusal.ts';
import { MAX_PIECE_NAME } from '../../rules/gravity/register.ts';
import { MAX_MOVES } from '../../rules/limits.ts';
import { clip } from '../../rules/names.ts';
import type { FieldView } from '../../views/gravity.ts';
import { declinedAlready } from '../declined.ts';
import { FACES_REFUSALS } from '../faces-refusals.ts';
import type { Message } from '../message.ts';
import { button, message, row } from '../message.ts';
import { count } from '../text.ts';
import { ALREADY_DONE, TOO_MANY_GAMES } from '../trouble.ts';
import { code, echoed, joined, type Line, line, markdownOf, sentences, strong } from '../wording.ts';
import { bridgeButton, chartButton, enterFleetButton, FIELD_CONTROLS, undoButton } from './controls.ts';
import { clearVesselsRow } from './field.ts';
import { FLEET_EXAMPLE } from './forms.ts';
import { type Calling, changeSentence } from './log.ts';
import { anyOf } from './undo.ts';
import { allNamed, bodyFacts, givenInches, named, player, point, size } from './words.ts';

const EXAMPLES = {
  inches: line`inches, such as ${code('7')}, ${code('7.5')} or ${code('7 1/2')}`,
  degrees: line`degrees, such as ${code('90')}`,
  count: 'a whole number',
} as const;

function measureLine(refusal: MeasureRefusal): Line {
  const given = echoed(refusal.typed);
  if (!('quantity' in refusal)) {
    const fault = refusal.reason === 'notAPoint' ? 'is not a point' : 'is off the table, since it is negative';
    return line`${code('at')} ${given} ${fault}. Give inches across, then up, from the bottom left corner, such as ${code('12,30')} or ${code('12.5 30')}.`;
  }
  const { quantity } = refusal;
  const { unit, min, max } = QUANTITIES[quantity];
  if (refusal.reason === 'notANumber') return line`I cannot read ${code(quantity)} ${given}. Give ${EXAMPLES[unit]}.`;
  const fault = refusal.reason === 'negative' ? 'is negative' : 'is out of range';
  return line`${code(quantity)} ${given} ${fault}. Give ${unit === 'count' ? 'a number' : unit} from ${min} to ${max}.`;
}

function roster(view: FieldView, kind: 'body' | 'vessel'): Line {
  if (kind === 'body' && view.bodies.length === 0)
    return line`The field has no bodies. Add a planet or an asteroid with ${code('/gravity add')}.`;
  if (kind === 'vessel' && view.vessels.length === 0)
    return line`The chart has no vessels. Place one with ${code('/vessel place')}.`;
  return line`Choose from ${allNamed(view, kind === 'body' ? view.bodies : view.vessels)}.`;
}

export const gravityRefusalLine: (refusal: GravityRefusal, view: FieldView, called: Calling) => Line = sentences<
  GravityRefusal,
  [view: FieldView, called: Calling]
>({
  ...FACES_REFUSALS,
  notANumber: measureLine,
  negative: measureLine,
  outOfRange: measureLine,
  notAPoint: measureLine,
  negativePoint: measureLine,
  missing: ({ option }) => line`${code(option)} is blank. Fill it in and send it again.`,
  notAProfile: ({ typed }) =>
    line`${echoed(typed)} is not a profile. Give Armour, Firepower and Defence in that order, such as ${code('3 4 2')}.`,
  blankName: line`${code('name')} has nothing in it that shows. Use some letters or digits.`,
  longName: line`${code('name')} is too long. Keep it to ${MAX_PIECE_NAME} characters.`,
  nameTaken: ({ piece }, view) =>
    line`${named(view, piece)} is already on the chart, at ${point(piece.at)}. Choose another name.`,
  unknownName: ({ kind, typed }, view) => line`There is no ${kind} called ${echoed(typed)}. ${roster(view, kind)}`,
  goneName: ({ kind, typed }, view) =>
    line`There is no ${kind} called ${echoed(typed)} on the chart now. ${roster(view, kind)}`,
  ambiguousName: ({ typed, pieces }, view) =>
    line`${echoed(typed)} fits ${allNamed(view, pieces)}. Give the whole name.`,
  offTable: ({ at }, view) =>
    line`The point ${clip(`${at.x}, ${at.y}`, 40)} is off the table, which is ${size(view.table)}. Choose a point on it, or resize it with ${code('/gravity table')}.`,
  insideBody: ({ at, body }, view) =>
    line`The point ${point(at)} is inside ${named(view, body)} (${bodyFacts(body)}). Choose a point clear of it.`,
  overlapsBody: ({ at, body }, view) =>
    line`At ${point(at)} it would overlap ${named(view, body)} (${bodyFacts(body)}). Move it, or give a smaller ${code('diameter')}.`,
  coversVessel: ({ at, vessel }, view) =>
    line`At ${point(at)} it would cover ${named(view, vessel)}, at ${point(vessel.at)}. Move it, or give a smaller ${code('diameter')}.`,
  overBudget: ({ category, used }) =>
    line`Category ${category} would bring the total to ${used + category}. The budget is ${BUDGET}, with ${Math.max(0, BUDGET - used)} left. Remove a body, or use ${code('/gravity add')} with ${code('force')} to go over.`,
  tooManyBodies: `A field holds ${BODY_MARKS.length} bodies at most. Remove one first.`,
  tooManyVessels: `The chart holds ${MAX_VESSELS} vessels at most. Remove one first.`,
  noRoom: ({ diameter }) =>
    line`There is no room for a body ${givenInches(diameter)} across, ${2 * MARGIN}" from other bodies and ${MARGIN}" from vessels and the table's edge. Give ${code('at')}, or a smaller ${code('diameter')}.`,
  noRoomForField: ({ total }, view) =>
    line`I could not fit categories that total ${total} on this ${size(view.table)} table. Give a lower ${code('total')}, or enlarge it with ${code('/gravity table')}.`,
  strandsPiece: ({ piece }, view) =>
    line`That size would leave ${named(view, piece)}, at ${point(piece.at)}, off the table. Remove it first, or give a larger size.`,
  noBodies: 'The field has no bodies to clear.',
  noVessels: 'You have no vessels on the chart.',
  notYours: ({ vessel, owner }, view) =>
    line`${named(view, vessel)} obeys ${{ user: owner }}, who placed it. Ask them, or place your own with ${code('/vessel place')}.`,
  firesAtItself: ({ vessel }, view) =>
    line`${named(view, vessel)} cannot fire at itself. Choose another ${code('target')}.`,
  nothingToEdit: ({ vessel }, view) =>
    line`That changes nothing about ${named(view, vessel)}. Give a new place, heading, speed or characteristic.`,
  unarmed: ({ vessel }, view) =>
    line`${named(view, vessel)} has no dice to roll. Give a ${code('firepower')} of 1 or more.`,
  lostInFlight: ({ vessel }, view) =>
    line`${named(view, vessel)} would be lost on that move, so it could not fire after it.`,
  emptyFleet: line`The fleet is blank. Type one vessel on each line, such as ${code(FLEET_EXAMPLE)}.`,
  badLine: ({ line: number, typed, cause }, view, called): Line =>
    line`${strong(`Line ${number}`)}, ${echoed(typed)}: ${gravityRefusalLine(cause, view, called)}\nNo vessel was placed.`,
  notAVessel: line`I need a name, then a point, then any of Heading, Speed, Armour, Firepower and Defence once each, as in ${code(FLEET_EXAMPLE)}. If you leave out the letters, give all five numbers in that order.`,
  unclearPoint: line`I cannot tell which of those numbers are the point. Write it as ${code('7.5,14')}, and put a letter before each of the other numbers, as in ${code('H45 S6')}.`,
  listedTwice: 'An earlier line has that name. Give each vessel a name of its own.',
  noBattle: 'No battle is on here. Open the chart to start one.',
  noEnemy: 'A battle needs two players with vessels on the chart. Each of you must enter a fleet first.',
  notInBattle: 'Only the players of this battle can do that.',
  roundOutdated: (_, view) =>
    `${liveBattle(view) ? `Round ${view.battle?.round} has begun` : 'The battle has ended or been taken back'} since that was posted, so I did nothing.`,
  notEnded: 'That ending has been taken back already. Open the chart to see how things stand.',
  ownEnding: line`You reported that ending, so another player must agree to take it back. Tap ${strong('Undo')} to ask them.`,
  disputeTooLate: line`That battle ended over seven days ago, so another player must agree to reopen it. Tap ${strong('Undo')} to ask them.`,
  battleSince: 'Both sides have fought in another battle here since, so that one cannot be reopened.',
  setsAside: ({ changes }, view) =>
    `Reopening that battle would put the chart back as it stood, and set aside ${liveBattle(view) ? 'the battle that is on now' : `the ${count(changes, 'change')} made since`}. An undo, with another player’s Accept, would bring that back. Nothing has changed yet.`,
  diceNotRolled: line`To use ${code('dice')}, give a ${code('firepower')} of 1 or more, so that I know whose they are, and leave out ${code('preview')}.`,
  whichBody: (_, view) =>
    line`Which body did you measure to? Give its ${code('category')}${view.bodies.length > 0 ? line`, or ${code('body')} as one of ${allNamed(view, view.bodies)}` : ''}.`,
  otherCategory: ({ body, category }, view) =>
    line`${named(view, body)} is category ${body.category}, not ${category}. Give ${code('body')} or ${code('category')} alone.`,
  nothingToUndo: 'There is nothing to undo on this field.',
  notAsked: ({ deciders }) => line`Only ${anyOf(deciders)} can answer this.`,
  declinedAlready,
  nobodyToAsk: 'That needs another player’s Accept, and whoever was playing has gone, so it cannot be undone.',
  fieldInPlay:
    'This field is in play, so only the players who were on it first can take its bodies away. Ask them, or use another channel or thread.',
  battleInPlay:
    'A battle is on here, so only its players can add vessels or change the field. Wait for it to end, or use another channel or thread.',
  tooManyMoves: `This field has had ${MAX_MOVES.toLocaleString('en-GB')} changes, the most that one can hold. Play on in another channel or thread.`,
  tooManyGames: TOO_MANY_GAMES,
  fieldDeleted: 'That belongs to a field that has been deleted. Open the chart to see the field that is here now.',
  fieldChanged: 'The field has changed since that was posted, so I did nothing. Open the chart to see it now.',
  undoOutdated:
    'The field has changed since that was posted, or the request has been withdrawn, so I undid nothing. This button takes back the latest change.',
  previewOutdated: 'The chart has changed since that preview, so I did nothing. Here it is as things stand.',
  previewUsed: ({ changes }, view, called) =>
    line`That is done, and it counts once. ${joined(
      ' ',
      changes.map((change) => line`${changeSentence(change, view, called)}.`),
    )}`,
  alreadyDone: ALREADY_DONE,
  pieceGone: 'That is no longer on the chart. Open the chart to see what is.',
});

export function gravityRefusalWords(refusal: GravityRefusal, view: FieldView): string {
  return markdownOf([gravityRefusalLine(refusal, view, player)]);
}

export function gravityRefusalMessage(view: FieldView, refusal: GravityRefusal): Message {
  const { reason } = refusal;
  const undoes = ['undoOutdated', 'ownEnding', 'disputeTooLate'].includes(reason);
  const outdated = ['fieldDeleted', 'fieldChanged', 'pieceGone', 'noBattle', 'roundOutdated', 'notEnded'].includes(
    reason,
  );
  return message(
    'warning',
    gravityRefusalWords(refusal, view),
    (outdated || undoes) && row(chartButton, undoes && undoButton(view), liveBattle(view) && bridgeButton),
    reason === 'setsAside' &&
      row(
        button(
          FIELD_CONTROLS.confirmDispute.id({ seen: view.revision, asOf: refusal.asOf }),
          'Reopen the earlier battle',
          'danger',
        ),
      ),
    reason === 'noEnemy' && row(enterFleetButton),
    reason === 'noBodies' && clearVesselsRow(view),
  );
}

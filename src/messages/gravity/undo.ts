import type { ChangeRequest, ChangeView, FieldView } from '../../views/gravity.ts';
import { button, type Message, message, row } from '../message.ts';
import { lines, mention, small } from '../text.ts';
import { joined, type Line, line, listed, markdownOf } from '../wording.ts';
import { chartButton, FIELD_CONTROLS, nextSteps } from './controls.ts';
import { chartBlocks } from './field.ts';
import { allNamed, budget, course, name, named, size } from './words.ts';

export function anyOf(userIds: readonly string[]): Line {
  return listed(
    userIds.map((user) => ({ user })),
    'or',
  );
}

export function changePhrase(view: FieldView, { type, pieces }: ChangeView): Line {
  const who = allNamed(view, pieces);
  const descriptions: Record<ChangeView['type'], Line | string> = {
    bodyAdded: line`adding ${who}`,
    bodiesRemoved: line`removing ${who}`,
    fieldGenerated: 'generating the field',
    tableResized: 'resizing the table',
    vesselPlaced: line`placing ${who}`,
    vesselEdited: line`the edit to ${who}`,
    vesselsRemoved: line`removing ${who}`,
    vesselMoved: line`the move of ${who}`,
    vesselFired: line`the shot by ${joined(
      ' at ',
      pieces.map((piece) => named(view, piece)),
    )}`,
    shotRolled: 'the last shot rolled from a tape measure',
    fleetDeployed: line`deploying ${who}`,
    hitsCorrected: line`the change to the hits on ${who}`,
    vesselMarked: line`the change to the activation mark of ${who}`,
    battleStarted: 'starting the battle',
    roundStarted: 'starting the round',
    battleEnded: 'ending the battle',
    battleReopened: 'reopening the battle',
  };
  return line`${descriptions[type]}`;
}

export function changeWords(view: FieldView, change: ChangeView): string {
  return markdownOf([changePhrase(view, change)]);
}

export function changeQuestion(view: FieldView, request: ChangeRequest): Message {
  const { change, asker, deciders, showedDice, own } = request;
  const why = own ? 'The other side may be relying on it' : "It was another player's";
  const alone = deciders.includes(asker.userId);
  const id = (answer: 'accept' | 'decline'): string =>
    FIELD_CONTROLS.answerUndo.id({ seen: view.revision, asker: asker.pilot, answer });
  const asked = message(
    'warning',
    lines(
      `## Undo ${changeWords(view, change)}?`,
      `${mention(asker.userId)} asks. ${showedDice ? 'It showed dice' : why}, so it needs consent before I undo it.`,
      alone
        ? 'Nobody else is here to give it, so confirm it yourself.'
        : markdownOf([line`${anyOf(deciders)}: do you accept?`]),
    ),
    row(button(id('accept'), 'Accept', 'success'), button(id('decline'), 'Decline')),
  );
  return { ...asked, pings: alone ? [] : deciders };
}

export function changeQuestionClosed(view: FieldView, change: ChangeView): Message {
  return message('neutral', small(`The request to undo ${changeWords(view, change)} no longer waits for an answer.`));
}

export function changeKept(view: FieldView, change: ChangeView, userId: string): Message {
  const words = lines('## Nothing is undone', `${mention(userId)} chose not to undo ${changeWords(view, change)}.`);
  return message('neutral', words, row(chartButton));
}

export function changeUndone(view: FieldView, change: ChangeView, userId: string): Message {
  const restored = view.vessels.filter(({ id }) => change.pieces.some((piece) => piece.id === id));
  const ofBodies = ['bodyAdded', 'bodiesRemoved', 'fieldGenerated'].includes(change.type);
  const [vessel] = restored;
  return message(
    'neutral',
    lines(
      `## Undone: ${changeWords(view, change)}`,
      restored.length === 1 && vessel && `${name(view, vessel)} is at ${course(vessel)}.`,
      ofBodies && budget(view),
      change.type === 'tableResized' && `The table is ${size(view.table)}.`,
      small(`${mention(userId)} undid it.`),
    ),
    ...(change.type === 'shotRolled' ? [] : chartBlocks(view)),
    ...nextSteps(view),
  );
}

import { CONTROLS } from '../controls.ts';
import { type Block, button, type Message, menu, message, row } from '../message.ts';
import { lines, plain, quoted, small } from '../text.ts';
import { gameHere, type Here, whatYouCanDo } from './here.ts';
import { waysToStart } from './start.ts';
import { type GameName, gameOf, type Link, type Topic } from './topic.ts';
import { GUIDES } from './topics.ts';

/** As many labels as a phone shows side by side. */
const LINKS_IN_ROW = 2;

const FIRST_GUIDES: Readonly<Record<GameName, Link>> = {
  boarding: { name: 'steps', title: 'How to play' },
  gravity: { name: 'heavenly bodies', title: 'How to play' },
};

interface Setting {
  readonly inDm: boolean;
  readonly contact: string | undefined;
  /** The page for the same word in the other game. */
  readonly other?: Topic;
}

function guideMenu(): Block | null {
  return menu(
    CONTROLS.help.id({}),
    'More help…',
    GUIDES.map(({ name, title }) => ({ value: name, label: title })),
  );
}

function linkRows(links: readonly Link[]): (Block | null)[] {
  const buttons = links.map(({ name, title }) => button(CONTROLS.helpPage.id({ topic: name }), title));
  return buttons.map((_, at) => (at % LINKS_IN_ROW === 0 ? row(...buttons.slice(at, at + LINKS_IN_ROW)) : null));
}

function otherMeaningBlocks(other: Topic): (Block | null)[] {
  const game = gameOf(other) === 'gravity' ? 'Infinite Dark' : 'a boarding game';
  return [small(`For what this means in ${game}, tap below.`), ...linkRows([other])];
}

export function hereMessage(here: Here): Message {
  const guides = [FIRST_GUIDES[gameHere(here) ?? 'boarding'], { name: 'start', title: 'Start something else' }];
  return message('neutral', '## In this channel', ...whatYouCanDo(here), ...linkRows(guides), guideMenu());
}

export function helpMessage({ name, title, text, links = [] }: Topic, { inDm, contact, other }: Setting): Message {
  const host = contact
    ? `**To reach my host about your data:** ${plain(contact)}`
    : 'My host has set no contact. Ask this server’s organisers who that is.';
  return message(
    'neutral',
    lines(`## ${title}`, text, name === 'privacy' && host),
    ...(name === 'start' ? waysToStart(inDm) : []),
    ...linkRows(links.filter((link) => link.name !== other?.name)),
    ...(other ? otherMeaningBlocks(other) : []),
    guideMenu(),
  );
}

export function unknownTopic(typed: string): Message {
  return message(
    'warning',
    `I have no help on ${quoted(typed)}. Pick a topic below, or try a command’s name.`,
    guideMenu(),
  );
}

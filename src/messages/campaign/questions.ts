import type { GameOrder } from '../../rules/campaign/format.ts';
import type { Proposal } from '../../rules/campaign/question.ts';
import { RULINGS } from '../../rules/campaign/rulings.ts';
import { MISSION_NAMES, SHIP_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { PublicQuestion } from '../../views/log.ts';
import { CONTROLS } from '../controls.ts';
import { heldActionWords, INFRINGEMENT_WORDS } from '../counters/words.ts';
import { type Block, button, type Message, message, row } from '../message.ts';
import { count, lines, mention, small } from '../text.ts';
import { rulingWords } from './rulings.ts';

/** What follows "asks to". */
export const PROPOSAL_WORDS: Readonly<Record<Proposal['kind'], string>> = {
  undo: 'undo',
  rulings: 'change a ruling in mid-mission',
  deal: 'deal their blips again',
  losses: 'take back losses',
  publish: 'publish their sealed notes',
  replace: 'replace this table',
  infringement: 'bend a rule',
};

export function proposalWords(proposal: Proposal): string {
  return proposal.kind === 'infringement' ? heldActionWords(proposal) : PROPOSAL_WORDS[proposal.kind];
}

export function answerRow(id: (answer: 'yes' | 'no') => string, consent: boolean): Block | null {
  return row(
    button(id('yes'), consent ? 'Accept' : 'Confirm', 'success'),
    button(id('no'), consent ? 'Decline' : 'Cancel'),
  );
}

function orderWords(order: GameOrder): string {
  return order.kind === 'campaign' ? `A campaign (${SHIP_NAMES[order.ship]})` : MISSION_NAMES[order.type];
}

function stakes(proposal: Proposal): string | null {
  switch (proposal.kind) {
    case 'undo':
      return null;
    case 'rulings':
      return lines(
        ...RULINGS.flatMap((ruling) => rulingWords(proposal.rulings, ruling) ?? []).map((words) => `> ${words}`),
      );
    case 'deal':
      return 'That side has had its deal in this mission. Another gives it new numbers and brings back its losses, and the first seal may never be checked.';
    case 'infringement':
      return `${INFRINGEMENT_WORDS[proposal.infringement]}${proposal.infringement === 'inSight' || proposal.infringement === 'hitAgain' ? '' : ' It would uncover an enemy counter.'}`;
    case 'losses':
      return `Their blip ${proposal.blip} would have lost ${count(proposal.fewer, 'Wound')} fewer than it has.`;
    case 'publish':
      return 'That closes the game for good: its ending can no longer be disputed. Seven days after it, they can publish without asking.';
    case 'replace':
      return `${orderWords(proposal.order)} would take its place, and the blips and keys here would go.`;
  }
}

/** `undone` is what an undo would take back, in words. */
export function questionMessage(
  game: number,
  { id, side, proposal, deciders, alone }: PublicQuestion,
  undone = '',
): Message {
  const content = message(
    'warning',
    lines(
      `## ${SIDE_NAMES[side]} asks to ${proposalWords(proposal)}`,
      stakes(proposal) ?? `> ${undone}`,
      alone
        ? 'Nobody is playing the other side yet, so confirm it yourself.'
        : `${deciders.map(mention).join(', ')}, do you accept?`,
    ),
    answerRow((answer) => CONTROLS.answer.id({ game, question: id, answer }), !alone),
  );
  return { ...content, pings: alone ? [] : deciders };
}

/** What is left of a question that was answered somewhere else, or has lapsed. `asked` is its line in the log. */
export function questionClosed(asked: string): Message {
  return message('neutral', lines(`${asked}.`, small('This no longer waits for an answer.')));
}

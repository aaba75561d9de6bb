import type { GameOrder } from '../../rules/campaign/format.ts';
import type { Breach } from '../../rules/campaign/held-actions.ts';
import { isPlay, type Proposal } from '../../rules/campaign/question.ts';
import { RULINGS } from '../../rules/campaign/rulings.ts';
import { MISSION_NAMES, SHIP_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Mission } from '../../rules/mission/mission.ts';
import { opposite, type Side } from '../../rules/side.ts';
import type { Tabletop } from '../../rules/skirmish/tabletop.ts';
import type { PublicQuestion } from '../../views/log.ts';
import { CONTROLS } from '../controls.ts';
import { planPicture } from '../deck/blocks.ts';
import { type Block, type Button, button, type Message, message, row } from '../message.ts';
import { count, lines, mention, small } from '../text.ts';
import { aside, joined, type Line, line, markdownOf, quotation, strong } from '../wording.ts';
import { breachesWords } from './breaches.ts';
import { outlineWords } from './held-actions.ts';
import { rulingWords } from './rulings.ts';

/** What follows "asks to". */
export const PROPOSAL_WORDS: Readonly<Record<Proposal['kind'], string>> = {
  undo: 'undo',
  rulings: 'change a ruling in mid-mission',
  deal: 'deal their blips again',
  card: 'correct a card',
  losses: 'take back losses',
  publish: 'publish their sealed notes',
  replace: 'replace this table',
  infringement: 'bend a rule',
};

export function proposalWords(proposal: Proposal): string {
  return proposal.kind === 'infringement' ? outlineWords(proposal.outline) : PROPOSAL_WORDS[proposal.kind];
}

export function answerRow(
  id: (answer: 'yes' | 'no') => string,
  consent: boolean,
  always?: Button | false,
): Block | null {
  return row(
    button(id('yes'), consent ? 'Accept' : 'Confirm', 'success'),
    always,
    button(id('no'), consent ? 'Decline' : 'Cancel'),
  );
}

function orderWords(order: GameOrder): string {
  return order.kind === 'campaign' ? `A campaign (${SHIP_NAMES[order.ship]})` : MISSION_NAMES[order.type];
}

export function stakes(proposal: Proposal): Line[] {
  switch (proposal.kind) {
    case 'undo':
      return [];
    case 'rulings':
      return RULINGS.flatMap((ruling) => rulingWords(proposal.rulings, ruling) ?? []).map(quotation);
    case 'deal':
      return [
        line`That side has already locked its blips in this mission. Locking again gives it new numbers and brings back its losses, and you may never be able to check its first army.`,
      ];
    case 'infringement':
      return [line`${breachesWords(proposal.breaches)}`];
    case 'card':
      return [line`Cards are fixed when Turn 1 begins, and this changes the card of their blip ${proposal.blip}.`];
    case 'losses':
      return [line`Their blip ${proposal.blip} would have lost ${count(proposal.fewer, 'Wound')} fewer than it has.`];
    case 'publish':
      return [
        line`That closes the game for good: its ending can no longer be disputed. Seven days after it, they can publish without asking.`,
      ];
    case 'replace':
      return [line`${orderWords(proposal.order)} would take its place, and the blips and keys here would go.`];
  }
}

/** What a question shows beside its reasons. */
export interface Shown {
  /** What an undo would take back, or the numbers that an Accept would allow. */
  readonly details?: readonly Line[];
  /** The deck as an Accept would leave it. */
  readonly table?: Tabletop<Mission> | null;
  /** It is the reply to whoever asked. */
  readonly isReply?: boolean;
}

export function questionMessage(
  game: number,
  { id, side, proposal, deciders, alone }: PublicQuestion,
  { details = [], table, isReply }: Shown = {},
): Message {
  const always =
    !alone && isPlay(proposal) && button(CONTROLS.acceptAlways.id({ game, question: id }), 'Always accept');
  const content = message(
    'warning',
    lines(
      `## ${isReply && !alone ? 'Waiting: ' : ''}${SIDE_NAMES[side]} asks to ${proposalWords(proposal)}`,
      markdownOf([...stakes(proposal), ...details]),
      alone
        ? 'Nobody is playing the other side yet, so confirm it yourself.'
        : `${deciders.map(mention).join(', ')}, do you accept?`,
    ),
    table && planPicture(table),
    answerRow((answer) => CONTROLS.answer.id({ game, question: id, answer }), !alone, always),
  );
  return { ...content, pings: alone ? [] : deciders };
}

/** What is left of a question that was answered somewhere else, or has lapsed. `asked` is its line in the log. */
export function questionClosed(asked: string): Message {
  return message('neutral', lines(`${asked}.`, small('This no longer waits for an answer.')));
}

/** For whoever asked. */
export function waitingLines({ proposal, side }: Pick<PublicQuestion, 'proposal' | 'side'>): Line[] {
  const needs = `It needs the ${SIDE_NAMES[opposite(side)]}’s Accept, and nothing has changed yet.`;
  return [line`Waiting to ${proposalWords(proposal)}.`, ...stakes(proposal), aside(needs)];
}

export function waitingWords(question: Pick<PublicQuestion, 'proposal' | 'side'>): string {
  return markdownOf(waitingLines(question));
}

export const CORRECTION_HELD =
  'Waiting until this blip is revealed, when the other side will be asked to accept the change. Until then the old numbers hold.';

/** For the owner alone, before anyone is asked. */
export function wouldTellLine(breaches: readonly Breach[]): Line {
  return joined('\n', [
    line`${strong('That needs the other side’s Accept.')} ${breachesWords(breaches)}`,
    'Asking them would give that away about a hidden blip, so they have been told nothing, and nothing has changed.',
  ]);
}

export function wouldTellWords(breaches: readonly Breach[]): string {
  return markdownOf([wouldTellLine(breaches)]);
}

/** For as long as any side always accepts. */
export function alwaysAcceptBlocks(game: number, sides: readonly Side[]): Block[] {
  const stop = row(button(CONTROLS.stopAccepting.id({ game }), 'Stop always accepting'));
  const who = sides.map((side) => `The ${SIDE_NAMES[side]} always accepts.`).join(' ');
  const words = small(`${who} That does not cover undoing dice. \`/hitandrun rulings\` has this button too.`);
  return stop && sides.length > 0 ? [words, stop] : [];
}

import type { Side } from '../side.ts';
import type { Strength } from '../units/strengths.ts';
import type { GameOrder } from './format.ts';
import type { HeldAction, Infringement } from './held-actions.ts';
import type { Rulings } from './rulings.ts';

/** What one side cannot do without the other's Accept. */
export type Proposal = Readonly<
  | { kind: 'undo'; step: number }
  | { kind: 'rulings'; rulings: Partial<Rulings> }
  | { kind: 'deal' | 'publish' }
  /** To have lost `fewer` Wounds. */
  | { kind: 'losses'; blip: number; strengths: readonly Strength[]; fewer: number }
  /** With any faces that were typed for it and, for a move, its length in tenths. */
  | {
      kind: 'infringement';
      infringement: Infringement;
      heldAction: HeldAction;
      faces: readonly number[];
      length: number;
    }
  /** `side` is the asker's, or null for a random one. */
  | { kind: 'replace'; order: GameOrder; side: Side | null; opponent: number | null }
>;

export interface Question {
  /** The step that asked it. */
  readonly id: number;
  readonly asker: number;
  readonly side: Side;
  readonly proposal: Proposal;
  /** Who could answer when it was asked: the asker themselves, if they were alone. */
  readonly deciders: readonly number[];
}

export type ConsentEvent = Readonly<
  | { type: 'consentAsked'; question: Question }
  /** In the same move as the thing agreed to. */
  | { type: 'consentGiven'; asker: number; proposal: Proposal; alone: boolean }
  | { type: 'consentRefused'; asker: number; proposal: Proposal; withdrawn: boolean }
>;

/** A player has one question of each kind open at most, and a game one undo. */
export function evolveQuestions(questions: readonly Question[], event: ConsentEvent): Question[] {
  const { asker, proposal } = event.type === 'consentAsked' ? event.question : event;
  const others = questions.filter(
    (each) => each.proposal.kind !== proposal.kind || (each.asker !== asker && proposal.kind !== 'undo'),
  );
  return event.type === 'consentAsked' ? [...others, event.question] : others;
}

/** It comes of an action whose reply is private, so it goes to the table in a post of its own. */
export function isAskedInPrivate(proposal: Proposal | undefined): boolean {
  return proposal?.kind === 'deal' || proposal?.kind === 'infringement' || proposal?.kind === 'losses';
}

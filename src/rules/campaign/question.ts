import type { Side } from '../side.ts';
import type { Strength } from '../units/strengths.ts';
import type { GameOrder } from './format.ts';
import type { Infringement } from './held-actions.ts';
import type { Rulings } from './rulings.ts';

/** With `forAttack` it fills a blank, and is asked about together with the attack that needs it. */
export type CardProposal = Readonly<{ kind: 'card'; blip: number; unit: number; forAttack: boolean }>;

export type CorrectionProposal =
  | CardProposal
  /** To have lost `fewer` Wounds. */
  | Readonly<{ kind: 'losses'; blip: number; strengths: readonly Strength[]; fewer: number }>;

/** What one side cannot do without the other's Accept. */
export type Proposal =
  | CorrectionProposal
  | Infringement
  | Readonly<
      | { kind: 'undo'; step: number }
      | { kind: 'rulings'; rulings: Partial<Rulings> }
      | { kind: 'deal' | 'publish' }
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

/** Secret: a correction that does not count yet. */
export interface HeldCorrection extends Pick<Question, 'asker' | 'side'> {
  readonly proposal: CorrectionProposal;
}

/** What a side accepts without being asked: unclean `play` and corrections, or `everything`, undoing dice included. */
export type AcceptScope = 'play' | 'everything';

export interface AlwaysAccept {
  readonly player: number;
  readonly scope: AcceptScope;
}

export type ConsentEvent = Readonly<
  | { type: 'consentAsked'; question: Question }
  /** In the same move as the thing agreed to. `always` is the side whose Always accept stood in for an answer. */
  | { type: 'consentGiven'; asker: number; proposal: Proposal; alone: boolean; always?: Side }
  | { type: 'consentRefused'; asker: number; proposal: Proposal; withdrawn: boolean }
>;

export type StandingConsentEvent = Readonly<
  | ({ type: 'correctionHeld' } & HeldCorrection)
  /** With no `scope`, it is withdrawn. */
  | { type: 'alwaysAcceptSet'; side: Side; player: number; scope: AcceptScope | null }
>;

type Request = Pick<Question, 'asker' | 'proposal'>;

function subjectOf(proposal: Proposal): number | null {
  return proposal.kind === 'card' ? proposal.unit : proposal.kind === 'losses' ? proposal.blip : null;
}

/** A game has one undo open at most. A player has one correction for each unit, and one question of any other kind. */
export function isSameRequest(one: Request, other: Request): boolean {
  if (one.proposal.kind !== other.proposal.kind) return false;
  return (
    one.proposal.kind === 'undo' || (one.asker === other.asker && subjectOf(one.proposal) === subjectOf(other.proposal))
  );
}

export function evolveQuestions(questions: readonly Question[], event: ConsentEvent): Question[] {
  const request = event.type === 'consentAsked' ? event.question : event;
  const others = questions.filter((each) => !isSameRequest(each, request));
  return event.type === 'consentAsked' ? [...others, event.question] : others;
}

/** Whether Always accept is offered for it. A second roll of a blip's hits is an undoing of dice, which it never covers. */
export function isPlay(proposal: Proposal): boolean {
  if (proposal.kind === 'infringement') return proposal.breaches.every(({ rule }) => rule !== 'hitAgain');
  return proposal.kind === 'card' || proposal.kind === 'losses';
}

/** It comes of an action whose reply is private, so it goes to the table in a post of its own. */
export function isAskedInPrivate(proposal: Proposal | undefined): boolean {
  return proposal !== undefined && ['deal', 'infringement', 'losses', 'card'].includes(proposal.kind);
}

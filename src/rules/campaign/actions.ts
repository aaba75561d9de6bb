import type { DamageAction } from '../damage/actions.ts';
import type { Intent } from '../intent.ts';
import type { MissionAction } from '../mission/actions.ts';
import type { Side, Winner } from '../side.ts';
import type { OrderAction, SkirmishAction } from '../skirmish/actions.ts';
import type { CardOrder, LossesOrder } from '../skirmish/losses.ts';
import type { UnitEdit, UnreadLine } from '../units/army.ts';
import type { Card } from '../units/card.ts';
import type { ListAnswer, ListedRecruit } from '../units/list-questions.ts';
import type { Level } from './levels.ts';
import type { Rulings } from './rulings.ts';
import type { SeatRequest } from './seats.ts';

type NamedRecruit = ListedRecruit & { readonly name: string; readonly card?: Card };

/** Open to someone with no seat, or after the game is over: each rule says who may. */
type TableAction =
  | { type: 'join'; side: Side | null; ifFree?: boolean }
  | { type: 'leave' }
  | { type: 'abandon' }
  | { type: 'publishNotes' }
  | { type: 'reseat'; side: Side; userId: string }
  | { type: 'answerSeatRequest'; request: Pick<SeatRequest, 'kind' | 'player' | 'side'>; accept: boolean }
  /** With `since`, only if nothing has been played after that step. */
  | { type: 'undo'; since?: number }
  /** With `always`, their side accepts the like from now on without being asked. */
  | { type: 'answerQuestion'; question: number; accept: boolean; always?: boolean }
  /** With no `scope`, it withdraws Always accept. */
  | { type: 'alwaysAccept'; scope: 'play' | 'everything' | null };

type CampaignAction =
  /** Does nothing but take a free seat at a free table. It comes before a question that only a player may answer. */
  | { type: 'sitIn' }
  /** Takes up a game that was set aside, and does nothing in it. */
  | { type: 'resume' }
  | { type: 'removeTeamMate'; player: number }
  | { type: 'reportResult'; winner: Winner }
  | { type: 'changeRulings'; rulings: Partial<Rulings> }
  | { type: 'proposeAllOrNothing' | 'lock' }
  /** To `fillBlank` is a correction that an attack needs, and is asked about together with that attack. */
  | ({ type: 'correctCard' | 'fillBlank' } & CardOrder)
  | ({ type: 'recordLosses' } & LossesOrder)
  | { type: 'setReminders'; hours: number }
  | { type: 'setLevel'; level: Level }
  | { type: 'answerAllOrNothing'; accept: boolean }
  | { type: 'muster'; units: readonly NamedRecruit[]; unread?: readonly UnreadLine<string>[] }
  | { type: 'addUnits'; units: readonly NamedRecruit[]; unread?: readonly UnreadLine<string>[] }
  | ({ type: 'answerList' } & ListAnswer)
  | { type: 'restoreDraft'; nextId: number }
  | { type: 'reuseArmy'; game: number }
  | { type: 'editUnit'; unit: number; edit: UnitEdit };

export type PlayerAction = Readonly<CampaignAction> | MissionAction | DamageAction | SkirmishAction | OrderAction;

export type BoardingAction = (Readonly<TableAction> | PlayerAction) & Intent;

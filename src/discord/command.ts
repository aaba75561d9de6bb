import type { RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Control } from '../messages/control.ts';
import type { Block, Choice, Form, Message, Secret } from '../messages/message.ts';
import { message } from '../messages/message.ts';
import type { Referee } from '../referee/referee.ts';
import type { Actor, GameRef, Moment } from '../referee/request.ts';
import type { Result } from '../rules/result.ts';
import type { ComputerDriver } from '../solo/driver.ts';
import type { FieldQuestion } from '../store/field-questions.ts';
import type { Pass } from '../store/passes.ts';
import { eventOwner, fieldOwner, gameOwner, type Owner } from '../store/post-owners.ts';
import type { BoardingSubject, EventSubject, Subject } from '../store/post-subjects.ts';
import type { DownloadRefusal } from './download.ts';
import type { Options, Sent, Upload } from './input.ts';

/** Who is asking, and of which game. */
export interface Call {
  readonly id: string;
  readonly actor: Actor;
  /** What the server calls the asker. */
  readonly userName: string;
  readonly sent: Sent | null;
  /** The message whose control was used; null for a command, and for a form that a command opened. */
  readonly source: 'public' | 'private' | 'turnPost' | null;
  /** The user has been shown that this is a repeat, and goes ahead with it. */
  readonly anyway: boolean;
  /** The user has been told that asking for an Accept would tell something of a hidden blip, and asks anyway. */
  readonly disclose?: boolean;
  /** The channel, or no place in a DM. A control adds the moment that its id names. */
  readonly at: GameRef;
  readonly referee: Referee;
  readonly computer: Pick<ComputerDriver, 'setUp'>;
  /** The bot's own user id, by which it is named as an opponent. */
  readonly botId: string;
  /** How to reach whoever hosts the bot, if they have said. */
  readonly contact: string | undefined;
  /** Makes a link to the live map; null if the host serves none. */
  readonly mapLink: ((pass: Pass) => string) | null;
  /** The bot has Attach Files here. */
  readonly canAttach: boolean;
  /** Whether the asker may read another channel of this server. */
  canSee(channelId: string): boolean;
  download(upload: Upload, maxBytes: number): Promise<Result<Uint8Array, DownloadRefusal>>;
  /** The step at which the game's turn post began, if it has one. */
  turnPostSince(game: number): number | null;
  /** The address of the post that names a blip which that step revealed. */
  linkToReveal(game: number, step: number, blip: number): string | null;
  /** Hands a call to the handler of what it holds. */
  dispatch(call: Call): Answer;
}

export interface CommandCall extends Call {
  readonly options: Options;
}

/** A button pressed, a menu used or a form sent. */
export interface ControlCall extends Call {
  /** What was picked in a menu. */
  readonly values: readonly string[];
  /** A form's answers by field: typed text, or the values picked. */
  readonly fields: Readonly<Record<string, readonly string[]>>;
  readonly uploads: readonly Upload[];
}

/** Its `options` are those filled in so far. */
export interface CompletionCall extends CommandCall {
  readonly subcommand: string;
  readonly option: string;
  readonly typed: string;
}

/** `update` and `privateUpdate` replace the message whose control was used. Only the latter knows that one to be private. */
export type Reply =
  | {
      readonly kind: 'public' | 'update';
      readonly message: Message;
      readonly post?: Adopted;
    }
  | {
      readonly kind: 'private' | 'privateUpdate';
      readonly message: Message | Secret;
      /** Work that the reply can do without, so that its failure is only logged. */
      readonly beside?: () => Promise<unknown>;
      /** A refusal that other input might get past. If it answers a form, the router offers that again. */
      readonly mendable?: boolean;
    }
  | { readonly kind: 'form'; readonly form: Form }
  /** For a tap on the turn's post, which the courier redraws. */
  | { readonly kind: 'silent' };

/** A reply that the courier is to fill in and keep up to date. `content` is its message before any note was added. */
export interface Adopted {
  readonly owner: Owner;
  readonly subject: Subject;
  readonly content: Message;
}

/**
 * Slow work, such as a download. The wait is private unless the work can hold no secret. With `update`, the
 * message whose control was used stays as it is meanwhile.
 */
export interface Later {
  readonly kind: 'later';
  readonly work: () => Promise<Reply>;
  readonly audience: 'private' | 'public' | 'update';
}

export type Answer = Reply | Later | Promise<Reply | Later>;

export const publicly = (content: Message): Reply => ({ kind: 'public', message: content });
export const privately = (content: Message | Secret): Reply => ({ kind: 'private', message: content });
export const inPlace = (content: Message): Reply => ({ kind: 'update', message: content });
export const ask = (form: Form): Reply => ({ kind: 'form', form });
export const later = (work: Later['work'], audience: Later['audience'] = 'private'): Later => ({
  kind: 'later',
  work,
  audience,
});

export function adopted(game: number, subject: BoardingSubject, content: Message): Reply {
  return { kind: 'public', message: content, post: { owner: gameOwner(game), subject, content } };
}

export function adoptedByEvent(event: number, subject: EventSubject, content: Message): Reply {
  return { kind: 'public', message: content, post: { owner: eventOwner(event), subject, content } };
}

/** Hands a public question to the courier, which takes its buttons away once it has been answered or has lapsed. */
function watched(reply: Reply, owner: Owner, subject: Subject): Reply {
  if (reply.kind !== 'public' && reply.kind !== 'update') return reply;
  return { ...reply, post: reply.post ?? { owner, subject, content: reply.message } };
}

/** For the question that was asked at that step of a boarding game. */
export function asQuestion(reply: Reply, game: number, step: number): Reply {
  return watched(reply, gameOwner(game), { kind: 'question', step });
}

export function asFieldQuestion(reply: Reply, { at }: Call, question: FieldQuestion): Reply {
  return at.place ? watched(reply, fieldOwner(at.place.channelId), { kind: 'undoQuestion', ...question }) : reply;
}

export function refusing(content: Message, mendable: boolean): Reply {
  return { kind: 'private', message: content, mendable };
}

export function refusal(...blocks: readonly (Block | null | false)[]): Reply {
  return refusing(message('warning', ...blocks), true);
}

/** What the table must see redraws a public message, and is posted anew from a private one. */
export function redraw({ source }: Call, content: Message): Reply {
  if (source === 'turnPost') return { kind: 'silent' };
  return source === 'public' ? inPlace(content) : publicly(content);
}

/** Secrets redraw a private message only: from anything else they come as a new one. */
export function redrawPrivately({ source }: Call, content: Secret): Reply {
  return { kind: source === 'private' ? 'privateUpdate' : 'private', message: content };
}

export type Handler = (call: CommandCall) => Answer;

/** By subcommand. */
export type Handlers = Readonly<Record<string, Handler>>;

export interface ControlHandler {
  readonly name: string;
  /** Null when the id does not fit the control. */
  run(call: ControlCall, id: string): Answer | null;
}

/** The same call, about another moment of its game. */
export function about<C extends Call>(call: C, moment: Moment): C {
  return { ...call, at: { ...call.at, ...moment } };
}

/** A control's slots that name a moment (`game`, `mission`, `turn` and so on) go to the referee with its action. */
export function on<A extends object>(control: Control<A>, run: (call: ControlCall, args: A) => Answer): ControlHandler {
  return {
    name: control.name,
    run(call: ControlCall, id: string): Answer | null {
      const args = control.parse(id);
      return args && run(about(call, args), args);
    },
  };
}

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  readonly run: Handler | Handlers;
  readonly controls?: readonly ControlHandler[];
  /** The router keeps the first 25. */
  readonly complete?: (call: CompletionCall) => readonly Choice[];
}

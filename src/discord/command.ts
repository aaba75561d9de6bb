import type { ChatInputCommandInteraction, RESTPostAPIChatInputApplicationCommandsJSONBody } from 'discord.js';
import type { Control } from '../messages/control.ts';
import { type Block, type Choice, type Form, type Message, message } from '../messages/message.ts';
import type { Chance } from '../rules/dice.ts';
import type { Result } from '../rules/result.ts';
import type { Db } from '../store/database.ts';
import type { DownloadRefusal, Upload } from './download.ts';

/** Who is asking, where and when. A handler runs inside one transaction, which a refusal rolls back. */
export interface Call {
  readonly id: string;
  readonly userId: string;
  readonly channelId: string;
  /** Null in a DM. */
  readonly guildId: string | null;
  readonly channelName: string | null;
  /** Has Manage Server. */
  readonly organiser: boolean;
  /** The bot has Attach Files here. */
  readonly canAttach: boolean;
  readonly now: number;
  readonly db: Db;
  readonly chance: Chance;
  /** Whether the asker may read another channel of this server. */
  canSee(channelId: string): boolean;
  /** Whether the reply to an earlier interaction failed to reach Discord. */
  replyWasLost(interactionId: string): boolean;
  download(upload: Upload, maxBytes: number): Promise<Result<Uint8Array, DownloadRefusal>>;
}

export interface CommandCall extends Call {
  readonly options: ChatInputCommandInteraction['options'];
}

/** A button pressed, a menu used or a form sent. */
export interface ControlCall extends Call {
  /** What was picked in a menu. */
  readonly values: readonly string[];
  /** A form's answers by field: typed text, or the values picked. */
  readonly fields: Readonly<Record<string, readonly string[]>>;
  readonly uploads: readonly Upload[];
  /** Who can see the message that it came from; null for a form that a command opened. */
  readonly source: 'public' | 'private' | null;
}

export interface CompletionCall extends Call {
  readonly option: string;
  readonly typed: string;
}

export type Reply =
  | {
      /** `update` replaces the message whose control was used, and so keeps that message's audience. */
      readonly kind: 'public' | 'private' | 'update' | 'refusal';
      readonly message: Message;
      /** Runs between the commit and the reply. It is work that the reply can do without, so a failure is only logged. */
      readonly afterCommit?: () => void;
      /** Runs in a transaction of its own once Discord has the reply. */
      readonly onPosted?: (messageId: string) => void;
    }
  | { readonly kind: 'form'; readonly form: Form };

/** Slow work, such as a download. The wait is private, and what it yields runs in a transaction of its own. */
export interface Later {
  readonly kind: 'later';
  readonly work: () => Promise<() => Reply>;
}

export const publicly = (content: Message): Reply => ({ kind: 'public', message: content });
export const privately = (content: Message): Reply => ({ kind: 'private', message: content });
export const inPlace = (content: Message): Reply => ({ kind: 'update', message: content });
export const ask = (form: Form): Reply => ({ kind: 'form', form });
export const later = (work: Later['work']): Later => ({ kind: 'later', work });

/** A private answer that also takes back whatever the handler wrote. */
export function refusal(...blocks: readonly (Block | null | false)[]): Reply {
  return { kind: 'refusal', message: message('warning', ...blocks) };
}

export type Handler = (call: CommandCall) => Reply | Later;

export interface ControlHandler {
  readonly name: string;
  /** Null when the id does not fit the control. */
  run(call: ControlCall, id: string): Reply | Later | null;
}

export function on<A>(control: Control<A>, run: (call: ControlCall, args: A) => Reply | Later): ControlHandler {
  return {
    name: control.name,
    run(call: ControlCall, id: string): Reply | Later | null {
      const args = control.parse(id);
      return args && run(call, args);
    },
  };
}

export interface Command {
  readonly definition: RESTPostAPIChatInputApplicationCommandsJSONBody;
  /** By subcommand, or one handler for a command that has none. */
  readonly run: Handler | Readonly<Record<string, Handler>>;
  readonly controls?: readonly ControlHandler[];
  /** The router keeps the first 25. */
  readonly complete?: (call: CompletionCall) => readonly Choice[];
}

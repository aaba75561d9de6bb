// What the courier needs from a kind of game: the words of each post, and how that post is to be treated.

import { type Audience, type Message, message } from '../../messages/message.ts';
import type { GameKind } from '../../store/post-owners.ts';
import type { Subject } from '../../store/post-subjects.ts';
import type { Post } from '../../store/posts.ts';
import type { Address } from '../postbox.ts';

/** A post as it should read now. */
export interface Composed<A extends Audience = Audience> {
  readonly message: Message<A>;
  /** Digests of the units' names that it shows to the table. */
  readonly names?: readonly string[];
  /** The same message without those names, which is sent first. */
  readonly veiled?: Message;
  /** The courier keeps it up to date. Otherwise this is its final text. */
  readonly lasting: boolean;
  /** It is not worth sending, if it has not been sent yet. */
  readonly moot?: boolean;
  /** Its message is to be deleted. */
  readonly withdrawn?: boolean;
  /** Its message is left as it stands, unless a name must be taken down. */
  readonly asItStands?: boolean;
  /** It asks someone to act. It stays as it was sent while it is `lasting`, and is then rewritten once. */
  readonly prompt?: boolean;
  /** The table cannot play without it, so it is posted anew if it is deleted or can no longer be edited. */
  readonly essential?: boolean;
  /** It is posted anew whenever Discord puts off an edit, however young it is. */
  readonly movesIfThrottled?: boolean;
  /** If its recipient takes no DMs, that is remembered, so that they are told and it is not tried again. */
  readonly reportsClosedDms?: boolean;
  /** Its edits wait until the reply to the action has gone, as a picture would slow that reply down. */
  readonly afterReply?: boolean;
  /** The least time between two edits. Taking a name down never waits. */
  readonly editGapMs?: number;
  /** Runs in the transaction in which the courier stops looking after a message. */
  readonly onRelease?: (address: Address) => void;
}

/** A post that is not to be sent, and is deleted if it has been. */
export const WITHDRAWN: Composed<'public'> = {
  message: message('neutral'),
  lasting: false,
  moot: true,
  withdrawn: true,
};

export type Compose = (post: Post) => Composed;

/** Words the posts of one kind of game. */
export interface Author {
  /** For the game with that id, as it stands now. Null if it has been deleted. */
  open(id: string): Compose | null;
  /** What is left of a message that told of those moves, once one of them is undone. Null if the game has been deleted. */
  retracted?(id: string, marks: readonly number[]): Message | null;
  /** Retires any post that a reply on that subject takes over from, and gives the subject to store for the reply. */
  makeWayFor?(id: string, subject: Subject): Subject;
}

export type Authors = Readonly<Record<GameKind, Author>>;

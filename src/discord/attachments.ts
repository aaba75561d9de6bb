import { type RawFile, RESTJSONErrorCodes } from 'discord.js';
import type { Audience, Block, Message } from '../messages/message.ts';
import { followedBy } from '../messages/message.ts';
import { CANNOT_ATTACH, NOT_ATTACHED } from '../messages/trouble.ts';
import { errorCode, isUnsendable } from './failure.ts';

/** From SVG to PNG. */
export type Draw = (svg: string) => Promise<Uint8Array>;

export type Report = (error: unknown, words: string) => void;

export interface Drawing {
  readonly draw: Draw;
  readonly report: Report;
}

interface Uploads {
  readonly files: RawFile[];
  readonly attachments: readonly { readonly id: string; readonly filename: string }[];
}

export interface Parcel<T> {
  readonly sent: T;
  /** Its picture or file went with it. */
  readonly whole: boolean;
}

const NO_UPLOADS: Uploads = { files: [], attachments: [] };

export function isAttached(block: Block): boolean {
  return typeof block !== 'string' && ('picture' in block || 'file' in block);
}

export function inWordsAlone<M extends Message<Audience>>(content: M, note?: string): M {
  return followedBy({ ...content, blocks: content.blocks.filter((block) => !isAttached(block)) }, note);
}

export function withoutPermission<M extends Message<Audience>>(content: M): M {
  const hasFile = content.blocks.some((block) => typeof block !== 'string' && 'file' in block);
  return inWordsAlone(content, hasFile ? CANNOT_ATTACH.file : CANNOT_ATTACH.picture);
}

async function uploadsOf({ blocks }: Message<Audience>, draw: Draw): Promise<Uploads> {
  const files: RawFile[] = [];
  for (const block of blocks) {
    if (typeof block === 'string') continue;
    if ('picture' in block) files.push({ name: block.picture.name, data: await draw(block.picture.svg) });
    if ('file' in block) files.push({ name: block.file.name, data: Buffer.from(block.file.text) });
  }
  return { files, attachments: files.map(({ name }, id) => ({ id: String(id), filename: name })) };
}

/** Sends a message with its pictures and files or, if they cannot be drawn or are turned away, without. */
export async function withAttachments<T>(
  content: Message<Audience>,
  { draw, report }: Drawing,
  send: (content: Message<Audience>, uploads: Uploads) => Promise<T>,
): Promise<Parcel<T>> {
  if (!content.blocks.some(isAttached)) return { sent: await send(content, NO_UPLOADS), whole: true };
  const uploads = await uploadsOf(content, draw).catch((error: unknown) =>
    report(error, 'A picture could not be drawn'),
  );
  try {
    if (uploads) return { sent: await send(content, uploads), whole: true };
  } catch (error) {
    if (errorCode(error) === RESTJSONErrorCodes.MissingPermissions) {
      return { sent: await send(withoutPermission(content), NO_UPLOADS), whole: false };
    }
    if (!isUnsendable(error)) throw error;
    report(error, 'Discord rejected a message with attachments');
  }
  return { sent: await send(inWordsAlone(content, NOT_ATTACHED), NO_UPLOADS), whole: false };
}

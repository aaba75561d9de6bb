import type { Discord } from '../stand-in/discord.ts';
import { MAX_FILE_BYTES, type StoredFile, type UploadedFile } from '../stand-in/files.ts';
import type { Act, Interaction } from '../stand-in/interactions.ts';
import { type Channel, may, type User } from '../stand-in/places.ts';
import { blockUnless } from './blocked.ts';

/** A user with a channel open. */
export interface Presence {
  readonly discord: Discord;
  readonly user: User;
  readonly channel: Channel;
}

export function interact({ discord, user, channel }: Presence, act: Omit<Act, 'user' | 'channel'>): Interaction {
  blockUnless(may(user, 'ViewChannel', channel), `${user.name} cannot see #${channel.name}.`);
  discord.world.archiveIdleThreads();
  blockUnless(channel.state === 'open', 'This thread is archived.');
  blockUnless((channel.server?.bot ?? 'present') === 'present', 'The bot cannot be reached from this server.');
  return discord.interactions.begin({ ...act, user, channel });
}

export function upload({ discord }: Presence, file: UploadedFile): StoredFile {
  blockUnless(file.bytes.length <= MAX_FILE_BYTES, `Files can be ${MAX_FILE_BYTES / 2 ** 20} MB at most.`);
  return discord.files.add(file);
}

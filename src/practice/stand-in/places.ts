import { ChannelType, PermissionFlagsBits, PermissionsBitField } from 'discord.js';

export interface User {
  readonly id: string;
  readonly name: string;
  /** Has Manage Server, in every server. */
  organiser: boolean;
  dmsOpen: boolean;
}

export interface Server {
  readonly id: string;
  readonly name: string;
  readonly organiserRoleId: string;
  bot: 'present' | 'removed' | 'outage';
}

export interface Channel {
  readonly id: string;
  readonly name: string;
  /** Null for a DM. */
  readonly server: Server | null;
  /** Set for a thread. */
  readonly parent?: Channel;
  /** Set for a thread that the bot started. */
  readonly owner?: User;
  /** Set for a server's channel that is not an ordinary text one. A voice channel's chat can have no threads. */
  readonly kind?: 'announcements' | 'voice';
  /** Set for a DM. */
  readonly recipient?: User;
  /** Permission overwrites, by user id. */
  readonly denied: Map<string, bigint>;
  /** Set for a thread that archives itself, after this many minutes with no message. */
  readonly archiveMinutes?: number;
  /** When it was made or reopened, or last had a message that everyone can see. */
  activeAt: number;
  state: 'open' | 'archived' | 'locked';
  /** Set for a private thread. Commands from it arrive even before the bot is added. */
  privacy?: 'withoutBot' | 'withBot';
}

export type Permission = keyof typeof PermissionFlagsBits;

/** Also the application's id. */
export const BOT: User = { id: '900000000000000001', name: 'Voidwarden', organiser: false, dmsOpen: false };

export const EVERYONE_MAY = PermissionsBitField.resolve([
  'ViewChannel',
  'SendMessages',
  'SendMessagesInThreads',
  'CreatePublicThreads',
  'EmbedLinks',
  'AttachFiles',
  'ReadMessageHistory',
  'MentionEveryone',
  'UseApplicationCommands',
]);

export function permissionsIn(channel: Channel, user: User): bigint {
  if (channel.recipient) return user === BOT || user === channel.recipient ? EVERYONE_MAY : 0n;
  const granted = user.organiser ? EVERYONE_MAY | PermissionFlagsBits.ManageGuild : EVERYONE_MAY;
  return granted & ~((channel.parent ?? channel).denied.get(user.id) ?? 0n);
}

export function may(user: User, permission: Permission, channel: Channel): boolean {
  return (permissionsIn(channel, user) & PermissionFlagsBits[permission]) !== 0n;
}

export function channelType(channel: Channel): ChannelType {
  if (channel.recipient) return ChannelType.DM;
  if (channel.privacy) return ChannelType.PrivateThread;
  if (channel.parent) return channel.parent.kind ? ChannelType.AnnouncementThread : ChannelType.PublicThread;
  if (channel.kind) return channel.kind === 'voice' ? ChannelType.GuildVoice : ChannelType.GuildAnnouncement;
  return ChannelType.GuildText;
}

import { PermissionFlagsBits } from 'discord.js';
import type { StoredFile } from './files.ts';
import type { PostedMessage } from './messages.ts';
import { BOT, type Channel, channelType, EVERYONE_MAY, type Server, type User } from './places.ts';

const LONG_AGO = '2024-01-01T00:00:00.000Z';
const OWNER_ID = '900000000000000002';

export function userPayload(user: User): object {
  const { id, name } = user;
  return { id, username: name.toLowerCase(), global_name: name, discriminator: '0', avatar: null, bot: user === BOT };
}

export function memberPayload(user: User, server: Server): object {
  const roles = user.organiser ? [server.organiserRoleId] : [];
  return { user: userPayload(user), roles, nick: null, joined_at: LONG_AGO, deaf: false, mute: false, flags: 0 };
}

export function channelPayload(channel: Channel): object {
  const { id, name, server, parent, recipient, state } = channel;
  const type = channelType(channel);
  if (recipient) return { id, type, recipients: [userPayload(recipient)] };
  const common = { id, type, name, guild_id: server?.id, parent_id: parent?.id ?? null };
  if (parent) {
    const timing = { auto_archive_duration: channel.archiveMinutes ?? 1440, archive_timestamp: LONG_AGO };
    const metadata = { archived: state !== 'open', locked: state === 'locked', ...timing };
    return { ...common, owner_id: channel.owner?.id ?? OWNER_ID, thread_metadata: metadata };
  }
  const overwrites = [...channel.denied].map(([userId, deny]) => ({
    id: userId,
    type: 1,
    allow: '0',
    deny: `${deny}`,
  }));
  return { ...common, position: 0, permission_overwrites: overwrites };
}

function rolePayload(id: string, name: string, permissions: bigint, position: number): object {
  return { id, name, permissions: `${permissions}`, position, flags: 0 };
}

export function serverPayload(server: Server, channels: readonly Channel[]): object {
  const awake = channels.filter(
    (channel) => channel.server === server && channel.state === 'open' && channel.privacy !== 'withoutBot',
  );
  return {
    id: server.id,
    name: server.name,
    unavailable: false,
    owner_id: OWNER_ID,
    joined_at: LONG_AGO,
    roles: [
      rolePayload(server.id, '@everyone', EVERYONE_MAY, 0),
      rolePayload(server.organiserRoleId, 'Organisers', PermissionFlagsBits.ManageGuild, 1),
    ],
    members: [memberPayload(BOT, server)],
    channels: awake.filter((channel) => !channel.parent).map(channelPayload),
    threads: awake.filter((channel) => channel.parent).map(channelPayload),
  };
}

export function attachmentPayload(file: StoredFile): object {
  const { id, name, description, url, type, bytes } = file;
  return { id, filename: name, description, url, proxy_url: url, content_type: type, size: bytes.length };
}

export function messagePayload(message: PostedMessage): object {
  const { id, channel, content, embeds, components, flags, editedAt } = message;
  return {
    id,
    channel_id: channel.id,
    type: 0,
    author: userPayload(BOT),
    content,
    embeds,
    components,
    flags,
    attachments: message.files.map(attachmentPayload),
    timestamp: new Date(message.sentAt).toISOString(),
    edited_timestamp: editedAt === null ? null : new Date(editedAt).toISOString(),
  };
}

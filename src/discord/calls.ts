import { ChannelType, type Interaction, MessageFlags, PermissionFlagsBits } from 'discord.js';
import type { Call } from './command.ts';
import type { Sent } from './input.ts';
import { sentCommand, sentControl } from './input.ts';

/** What a call holds that does not come from the interaction. */
export type Services = Pick<
  Call,
  'referee' | 'computer' | 'contact' | 'mapLink' | 'download' | 'turnPostSince' | 'linkToReveal' | 'dispatch'
> & {
  isTurnPost(messageId: string): boolean;
};

import { knownName } from '../channel-name.ts';

function canSee(interaction: Interaction, channelId: string): boolean {
  if (channelId === interaction.channelId) return true;
  if (!interaction.inCachedGuild()) return false;
  const channel = interaction.guild.channels.cache.get(channelId);
  const permissions = channel?.permissionsFor(interaction.member);
  if (!channel || !permissions?.has(PermissionFlagsBits.ViewChannel)) return false;
  // Who is in a private thread is not sent with the Guilds intent alone.
  const privateThread = channel.type === ChannelType.PrivateThread;
  return !privateThread || permissions.has(PermissionFlagsBits.ManageThreads);
}

function sourceOf(interaction: Interaction, { isTurnPost }: Services): Call['source'] {
  const message = 'message' in interaction ? interaction.message : null;
  return (
    message && (message.flags.has(MessageFlags.Ephemeral) ? 'private' : isTurnPost(message.id) ? 'turnPost' : 'public')
  );
}

function sentBy(interaction: Interaction): Sent | null {
  if (interaction.isChatInputCommand()) return sentCommand(interaction);
  return interaction.isMessageComponent() || interaction.isModalSubmit() ? sentControl(interaction) : null;
}

function nameOf({ member, user }: Interaction): string {
  const nickname = member && ('nickname' in member ? member.nickname : member.nick);
  return nickname ?? user.displayName;
}

export function toCall(interaction: Interaction, services: Services): Call {
  const { channel, channelId, guildId } = interaction;
  const channelName = channel && 'name' in channel ? knownName(channel.name) : null;
  const organiser = interaction.memberPermissions?.has(PermissionFlagsBits.ManageGuild) ?? false;
  return {
    ...services,
    id: interaction.id,
    userName: nameOf(interaction),
    botId: interaction.client.user.id,
    sent: sentBy(interaction),
    source: sourceOf(interaction, services),
    anyway: false,
    actor: { userId: interaction.user.id, organiser },
    at: { place: guildId && channelId ? { guildId, channelId, channelName } : null },
    canAttach: interaction.appPermissions.has(PermissionFlagsBits.AttachFiles),
    canSee: (channelId: string): boolean => canSee(interaction, channelId),
  };
}

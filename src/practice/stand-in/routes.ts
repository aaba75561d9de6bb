import { MessageFlags } from 'discord.js';
import { z } from 'zod';
import type { Discord } from './discord.ts';
import { ApiError } from './errors.ts';
import type { UploadedFile } from './files.ts';
import { callbackBody } from './limits/callback.ts';
import { checked } from './limits/check.ts';
import { type AllowedMentions, messageBody } from './limits/message.ts';
import type { Draft } from './messages.ts';
import { channelPayload, messagePayload, userPayload } from './payloads.ts';
import { BOT } from './places.ts';

interface Call {
  readonly query: Readonly<Record<string, string>>;
  readonly body: unknown;
  readonly uploads: ReadonlyMap<string, UploadedFile>;
}

interface Route {
  /** The method and the path, with `*` for each parameter. */
  readonly at: string;
  /** Null is a 204, and bytes are a download. */
  run(discord: Discord, call: Call, ...parameters: string[]): object | null;
}

const IN_REPLIES: AllowedMentions = { parse: ['users'] };
const IN_CHANNELS: AllowedMentions = { parse: ['users', 'roles', 'everyone'] };

function draft({ body, uploads }: Call, mentions: AllowedMentions): Draft {
  return { body: checked(messageBody, body), uploads, mentions };
}

function callback({ interactions, messages }: Discord, call: Call, id: string, token: string): object | null {
  const answer = checked(callbackBody, call.body);
  const { type, originalId } = interactions.answer(id, token, answer, { uploads: call.uploads, mentions: IN_REPLIES });
  if (call.query.with_response !== 'true') return null;
  const message = messages.find(originalId);
  const about = message && {
    response_message_id: message.id,
    response_message_loading: Boolean(message.flags & MessageFlags.Loading),
    response_message_ephemeral: Boolean(message.flags & MessageFlags.Ephemeral),
  };
  return {
    interaction: { id, type, ...about },
    resource: { type: answer.type, message: message && messagePayload(message) },
  };
}

function openDm({ world, posting }: Discord, { body }: Call): object {
  const user = world.users.get(checked(z.strictObject({ recipient_id: z.string() }), body).recipient_id);
  if (!user) throw new ApiError('unknownUser');
  return channelPayload(posting.openDm(user));
}

function download({ files }: Discord, _call: Call, key: string): object {
  const file = files.get(key);
  if (!file) throw new ApiError('unknownRoute');
  return new Blob([file.bytes], { type: file.type ?? 'application/octet-stream' });
}

const REPLY = `/webhooks/${BOT.id}/*/messages/*`;
const COMMANDS = `/applications/${BOT.id}/commands`;

const ROUTES = {
  gateway: {
    at: 'GET /gateway/bot',
    run: ({ gatewayUrl }) => ({
      url: gatewayUrl,
      shards: 1,
      session_start_limit: { total: 1000, remaining: 1000, reset_after: 0, max_concurrency: 1 },
    }),
  },
  me: { at: 'GET /users/@me', run: () => userPayload(BOT) },
  getCommands: { at: `GET ${COMMANDS}`, run: ({ registry }) => registry.all() },
  putCommands: { at: `PUT ${COMMANDS}`, run: ({ registry }, { body }) => registry.replace(body) },
  callback: { at: 'POST /interactions/*/*/callback', run: callback },
  followUp: {
    at: `POST /webhooks/${BOT.id}/*`,
    run: ({ interactions }, call, token) => messagePayload(interactions.followUp(token, draft(call, IN_REPLIES))),
  },
  getReply: {
    at: `GET ${REPLY}`,
    run: ({ interactions }, _call, token, id) => messagePayload(interactions.message(token, id)),
  },
  editReply: {
    at: `PATCH ${REPLY}`,
    run: ({ interactions, messages }, call, token, id) =>
      messagePayload(messages.edit(interactions.message(token, id), draft(call, IN_REPLIES))),
  },
  deleteReply: {
    at: `DELETE ${REPLY}`,
    run({ interactions, messages }, _call, token, id) {
      messages.delete(interactions.message(token, id).id);
      return null;
    },
  },
  openDm: { at: 'POST /users/@me/channels', run: openDm },
  send: {
    at: 'POST /channels/*/messages',
    run: ({ posting }, call, channelId) => messagePayload(posting.send(channelId, draft(call, IN_CHANNELS))),
  },
  edit: {
    at: 'PATCH /channels/*/messages/*',
    run: ({ posting }, call, channelId, id) => messagePayload(posting.edit(channelId, id, draft(call, IN_CHANNELS))),
  },
  delete: {
    at: 'DELETE /channels/*/messages/*',
    run({ posting }, _call, channelId, id) {
      posting.delete(channelId, id);
      return null;
    },
  },
  getChannel: {
    at: 'GET /channels/*',
    run: ({ posting }, _call, channelId) => channelPayload(posting.channel(channelId)),
  },
  startThread: {
    at: 'POST /channels/*/threads',
    run: ({ threads }, { body }, channelId) => channelPayload(threads.start(channelId, body)),
  },
  activeThreads: {
    at: 'GET /guilds/*/threads/active',
    run: ({ threads }, _call, serverId) => ({ threads: threads.active(serverId).map(channelPayload), members: [] }),
  },
  download: { at: 'GET /attachments/*/*', run: download },
} satisfies Record<string, Route>;

export type RouteName = keyof typeof ROUTES;

interface Match {
  readonly name: RouteName;
  /** Interaction tokens and attachment addresses are their own authority. */
  readonly needsToken: boolean;
  run(discord: Discord, call: Call): object | null;
}

const PATTERNS = (Object.entries(ROUTES) as [RouteName, Route][]).map(([name, route]) => ({
  name,
  route,
  pattern: new RegExp(`^${route.at.replaceAll('*', '([^/]+)')}$`),
}));

export function matchRoute(method: string, path: string): Match | null {
  for (const { name, route, pattern } of PATTERNS) {
    const parameters = pattern.exec(`${method} ${path}`)?.slice(1);
    if (!parameters) continue;
    const needsToken = !/^\/(interactions|webhooks|attachments)\//.test(path);
    return { name, needsToken, run: (discord, call) => route.run(discord, call, ...parameters) };
  }
  return null;
}

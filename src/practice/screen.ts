import { MessageFlags } from 'discord.js';
import type { PostedMessage } from './stand-in/messages.ts';
import { BOT, type Channel, type User } from './stand-in/places.ts';
import { unreadDms } from './unread.ts';
import type { Presence } from './user/presence.ts';

export interface ShownMessage extends Pick<PostedMessage, 'id' | 'content' | 'components' | 'editedAt'>, Marks {
  readonly files: readonly Readonly<{ name: string; path: string; size: number }>[];
  readonly cause: string | null;
}

type Marks = Readonly<Record<'private' | 'loading' | 'pinged', boolean>>;

export interface Screen extends Pick<User, 'organiser' | 'dmsOpen'> {
  /** Of users and channels, by id. */
  readonly names: Readonly<Record<string, string>>;
  /** The people who have no tab of their own. */
  readonly guests: readonly string[];
  /** The channels and threads after the first. */
  readonly places: readonly Readonly<{ id: string; name: string; pinged: boolean }>[];
  /** `channel`, `dms`, or the id of one of `places`. */
  readonly place: string;
  readonly unreadDms: number;
  readonly messages: readonly ShownMessage[];
}

const PEOPLE_WITH_TABS = 3;

function shown(message: PostedMessage, viewer: User): ShownMessage {
  const { id, content, components, files, flags, cause, pings, editedAt } = message;
  return {
    id,
    content,
    components,
    files: files.map(({ name, url, bytes }) => ({ name, path: new URL(url).pathname, size: bytes.length })),
    cause: cause?.command ? `${cause.user.name} used ${cause.command}` : null,
    private: Boolean(flags & MessageFlags.Ephemeral),
    loading: Boolean(flags & MessageFlags.Loading),
    editedAt,
    pinged: pings.includes(viewer.id),
  };
}

/** All that the page draws for one person: never a message that they could not see on Discord. */
export function screenOf(at: Presence): Screen {
  const { discord, user, channel } = at;
  const { world, messages } = discord;
  const named = [...world.users.values(), BOT, ...world.channels.values()];
  const [first, ...others] = [...world.channels.values()].filter(({ server }) => server);
  const isPingedIn = (place: Channel): boolean =>
    messages.seenBy(user, place).some(({ pings }) => pings.includes(user.id));
  return {
    guests: [...world.users.values()].slice(PEOPLE_WITH_TABS).map(({ name }) => name),
    places: others.map((place) => ({ id: place.id, name: place.name, pinged: isPingedIn(place) })),
    place: channel === first ? 'channel' : channel.server ? channel.id : 'dms',
    names: Object.fromEntries(named.map(({ id, name }) => [id, name])),
    organiser: user.organiser,
    dmsOpen: user.dmsOpen,
    unreadDms: unreadDms(at).length,
    messages: messages.seenBy(user, channel).map((message) => shown(message, user)),
  };
}

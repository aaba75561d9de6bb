import { PermissionsBitField } from 'discord.js';
import type { IdClock } from './clock.ts';
import type { Gateway } from './gateway.ts';
import { channelPayload, serverPayload } from './payloads.ts';
import type { Channel, Permission, Server, User } from './places.ts';

/** The users, servers and channels. Every user is in every server, and the bot is told of each change. */
export class World {
  readonly users = new Map<string, User>();
  readonly servers: Server[] = [];
  readonly channels = new Map<string, Channel>();
  readonly #dms = new Map<User, Channel>();
  readonly #clock: IdClock;
  readonly #gateway: Gateway;

  constructor(clock: IdClock, gateway: Gateway) {
    this.#clock = clock;
    this.#gateway = gateway;
  }

  addUser(name: string, { id = this.#clock.nextId(), organiser = false }: Partial<User> = {}): User {
    const user = { id, name, organiser, dmsOpen: true };
    this.users.set(id, user);
    return user;
  }

  addServer(name: string, id: string = this.#clock.nextId()): Server {
    const server: Server = { id, name, organiserRoleId: this.#clock.nextId(), bot: 'present' };
    this.servers.push(server);
    this.announce(server);
    return server;
  }

  addChannel(name: string, server: Server, id: string = this.#clock.nextId()): Channel {
    return this.#tell('CREATE', this.#add({ id, name, server }));
  }

  addSpecialChannel(name: string, server: Server, kind: Channel['kind']): Channel {
    return this.#tell('CREATE', this.#add({ id: this.#clock.nextId(), name, server, kind }));
  }

  addThread(name: string, parent: Channel, owner?: User, archiveMinutes?: number): Channel {
    const id = this.#clock.nextId();
    return this.#tell('CREATE', this.#add({ id, name, server: parent.server, parent, owner, archiveMinutes }));
  }

  /** The stand-in has no timers, so this is called before anything that a thread's state bears on. */
  archiveIdleThreads(): void {
    for (const thread of this.channels.values()) {
      const { state, activeAt, archiveMinutes = Infinity } = thread;
      const isIdle = this.#clock.now() - activeAt >= archiveMinutes * 60_000;
      if (state === 'open' && isIdle) this.setThread(thread, 'archived');
    }
  }

  /** A channel's threads go with it, and the bot is not told of each. */
  deleteChannel(channel: Channel): void {
    for (const each of this.channels.values()) {
      if (each === channel || each.parent === channel) this.channels.delete(each.id);
    }
    this.#tell('DELETE', channel);
  }

  addPrivateThread(name: string, parent: Channel): Channel {
    return this.#add({ id: this.#clock.nextId(), name, server: parent.server, parent, privacy: 'withoutBot' });
  }

  /** That adds the bot to a private thread. */
  mentionBot(thread: Channel): void {
    thread.privacy = 'withBot';
    this.#tell('CREATE', thread);
  }

  /** A user's DM with the bot. Its id follows from theirs, so it is the same in every run. */
  dm(user: User): Channel {
    const id = String(BigInt(user.id) + (1n << 21n));
    const channel = this.#dms.get(user) ?? this.#add({ id, name: user.name, server: null, recipient: user });
    this.#dms.set(user, channel);
    return channel;
  }

  /** Replaces what a user, or the bot, is denied in a channel and its threads. */
  deny(channel: Channel, user: Pick<User, 'id'>, ...permissions: Permission[]): void {
    channel.denied.set(user.id, PermissionsBitField.resolve(permissions));
    this.#tell('UPDATE', channel);
  }

  setThread(thread: Channel, state: Channel['state']): void {
    thread.state = state;
    if (state === 'open') thread.activeAt = this.#clock.now();
    this.#tell('UPDATE', thread);
  }

  setBot(server: Server, state: Server['bot']): void {
    server.bot = state;
    if (state === 'present') this.announce(server);
    else this.#gateway.dispatch('GUILD_DELETE', { id: server.id, unavailable: state === 'outage' || undefined });
  }

  announce(server: Server): void {
    this.#gateway.dispatch('GUILD_CREATE', serverPayload(server, [...this.channels.values()]));
  }

  #add(place: Omit<Channel, 'denied' | 'state' | 'activeAt'>): Channel {
    const channel: Channel = { ...place, denied: new Map(), state: 'open', activeAt: this.#clock.now() };
    this.channels.set(channel.id, channel);
    return channel;
  }

  #tell(change: 'CREATE' | 'UPDATE' | 'DELETE', channel: Channel): Channel {
    const event = `${channel.parent ? 'THREAD' : 'CHANNEL'}_${change}`;
    if (channel.server?.bot === 'present') this.#gateway.dispatch(event, channelPayload(channel));
    return channel;
  }
}

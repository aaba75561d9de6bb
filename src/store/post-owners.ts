import type { Db } from './database.ts';

export type GameKind = 'boarding' | 'gravity' | 'club';

/** Whatever has posts: its kind of game, and its id there. Triggers keep a row for each in `post_owners`. */
export type Owner = `${GameKind} ${string}`;

export function gameOwner(gameId: number): Owner {
  return `boarding ${gameId}`;
}

export function fieldOwner(channelId: string): Owner {
  return `gravity ${channelId}`;
}

export function eventOwner(eventId: number): Owner {
  return `club ${eventId}`;
}

export function partsOf(owner: Owner): { readonly kind: GameKind; readonly id: string } {
  const space = owner.indexOf(' ');
  return { kind: owner.slice(0, space) as GameKind, id: owner.slice(space + 1) };
}

/** Where its public posts go. Null once it has been deleted. */
export function channelOf(db: Db, owner: Owner): string | null {
  return db.value('SELECT channel_id FROM post_owners WHERE key = ?', owner);
}

import type { News } from '../../referee/request.ts';
import type { Db } from '../../store/database.ts';
import { eventOwner, fieldOwner, gameOwner, type Owner } from '../../store/post-owners.ts';
import type { Authors } from './author.ts';
import { boardingAuthor } from './boarding.ts';
import { clubAuthor } from './club.ts';
import { gravityAuthor } from './gravity.ts';

export function authorsFor(db: Db): Authors {
  return { boarding: boardingAuthor(db), gravity: gravityAuthor(db), club: clubAuthor(db) };
}

/** Whose posts may have changed. */
export function ownerIn({ game, event, channelId }: News): Owner {
  if (event !== undefined) return eventOwner(event);
  return game === null ? fieldOwner(channelId) : gameOwner(game);
}

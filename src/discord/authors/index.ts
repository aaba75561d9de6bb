import type { News } from '../../referee/request.ts';
import type { Db } from '../../store/database.ts';
import { fieldOwner, gameOwner, type Owner } from '../../store/post-owners.ts';
import type { Authors } from './author.ts';
import { boardingAuthor } from './boarding.ts';
import { gravityAuthor } from './gravity.ts';

export function authorsFor(db: Db): Authors {
  return { boarding: boardingAuthor(db), gravity: gravityAuthor(db) };
}

/** Whose posts may have changed. */
export function ownerIn({ game, channelId }: News): Owner {
  return game === null ? fieldOwner(channelId) : gameOwner(game);
}

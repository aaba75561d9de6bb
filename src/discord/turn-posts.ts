// What a handler may ask about a boarding game's posts.

import { messageLink } from 'discord.js';
import type { Db } from '../store/database.ts';
import { gameById } from '../store/games.ts';
import { gameOwner } from '../store/post-owners.ts';
import { livePostOf, postAt, postsOf } from '../store/posts.ts';
import type { Services } from './calls.ts';

export type TurnPosts = Pick<Services, 'isTurnPost' | 'turnPostSince' | 'linkToReveal'>;

export function turnPostsIn(db: Db): TurnPosts {
  return {
    isTurnPost(messageId) {
      const post = postAt(db, messageId);
      return post?.subject.kind === 'turn' && post.status === 'live';
    },
    turnPostSince: (game) => livePostOf(db, gameOwner(game), 'turn')?.subject.since ?? null,
    linkToReveal(game, step, blip) {
      const sighting = postsOf(db, gameOwner(game)).find(
        ({ subject }) => subject.kind === 'sighting' && subject.step === step && subject.blips.includes(blip),
      );
      const { channelId, messageId } = sighting ?? livePostOf(db, gameOwner(game), 'turn') ?? {};
      const guildId = gameById(db, game)?.place.guildId;
      return channelId && messageId && guildId ? messageLink(channelId, messageId, guildId) : null;
    },
  };
}

import type { Game } from '../rules/campaign/game.ts';
import type { Directory } from './directory.ts';

/** The whole truth of a game, names included. Only views are drawn from it: no words or picture may import it. */
export interface GameRecord {
  readonly id: number;
  readonly guildId: string;
  readonly channelId: string;
  readonly channelName: string | null;
  readonly game: Game;
  readonly directory: Directory;
}

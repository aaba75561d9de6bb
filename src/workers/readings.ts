import { logMessage } from '../messages/campaign/history.ts';
import { reportMessage } from '../messages/campaign/report.ts';
import { fieldLog } from '../messages/gravity/log.ts';
import type { Message } from '../messages/message.ts';
import { BoardingViews, type LongGame } from '../referee/boarding/views.ts';
import { GravityViews, type LongField } from '../referee/gravity.ts';
import { Db } from '../store/database.ts';
import { FieldJournal } from '../store/fields.ts';
import { reading } from '../store/file.ts';
import { gameById } from '../store/games.ts';
import type { SealedNote } from '../views/notes.ts';
import { reportView } from '../views/report.ts';

/** Whatever needs every move of a game. Each gives only what is shown, since the result is copied between threads. */
const READINGS = {
  log: (views: BoardingViews, page: number): Message => logMessage(views.view, views.log(), page),
  report(views: BoardingViews): Message {
    const chronicle = views.chronicle();
    return reportMessage(views.view, reportView(views.view, views.log(), chronicle), chronicle, views.gameBefore());
  },
  ownNotes: (views: BoardingViews): SealedNote[] => views.notes(),
  publishedNotes: (views: BoardingViews): SealedNote[] => views.publishedNotes(),
};

type Kind = keyof typeof READINGS;

export type Reading = Readonly<{ of: Kind; page?: number }>;
export type ResultOf<R extends Reading> = ReturnType<(typeof READINGS)[R['of']]>;

export function read(views: BoardingViews, { of, page = 0 }: Reading): ResultOf<Reading> {
  return READINGS[of](views, page);
}

/** Reads on a connection of its own, and in one transaction, so that moves made meanwhile are left out whole. */
export function readFromFile({ databasePath, game, player }: LongGame, wanted: Reading): ResultOf<Reading> {
  return reading(databasePath, (sqlite) => {
    const db = new Db(sqlite);
    return db.transaction(() => {
      const journal = gameById(db, game);
      if (!journal) throw new Error('The game was deleted before it could be read');
      return read(new BoardingViews(journal, player), wanted);
    });
  });
}

export function readFieldLog(views: GravityViews, page?: number): Message {
  return fieldLog(views.view, views.log(), page);
}

export function readFieldLogFromFile({ databasePath, channelId }: LongField, page?: number): Message {
  return reading(databasePath, (sqlite) => {
    const db = new Db(sqlite);
    const place = { channelId, guildId: '', channelName: null };
    return db.transaction(() => readFieldLog(new GravityViews(new FieldJournal(db, place), ''), page));
  });
}

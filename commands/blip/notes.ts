import { type CommandCall, on, privately, publicly, type Reply, refusal } from '../../src/discord/command.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import { NOTE_REFUSALS, ownNotes, publishedNotes, type SealedNote } from '../../src/messages/notes.ts';
import { CANNOT_ATTACH } from '../../src/messages/trouble.ts';
import { noteAt } from '../../src/store/directory.ts';
import { locksView } from '../../src/views/notes.ts';
import { atRecord } from '../referee/find.ts';
import type { Table } from '../referee/table.ts';
import { seatsOf } from './own.ts';

function notesOf(table: Table): SealedNote[] {
  const locks = table.me ? locksView(table.moves(), table.me, table.source.directory) : [];
  return locks.flatMap((lock) => {
    const text = noteAt(table.call.db, table.id, lock.step);
    return text === null ? [] : [{ ...lock, text }];
  });
}

/** The caller's latest game with notes, so that they can still be had after another game has started. */
export function verify(call: CommandCall): Reply {
  const inChannel = call.guildId !== null;
  for (const table of seatsOf(call).filter(({ source }) => !inChannel || source.channelId === call.channelId)) {
    const notes = notesOf(table);
    if (table.me && notes.length > 0)
      return privately(ownNotes(table.id, table.me.side, notes, table.game.finish !== null, inChannel));
  }
  return refusal(NOTE_REFUSALS.none);
}

export const NOTE_CONTROLS = [
  on(BLIP_CONTROLS.publish, (call, { game }) =>
    atRecord(call, game, (table) => {
      const { me } = table;
      const notes = notesOf(table);
      if (!me || notes.length === 0) return refusal(NOTE_REFUSALS.none);
      if (!table.game.finish) return refusal(NOTE_REFUSALS.notOver);
      if (!call.canAttach) return refusal(CANNOT_ATTACH.file);
      table.record([{ type: 'notesPublished', side: me.side }]);
      return publicly(publishedNotes(me.side, notes));
    }),
  ),
];

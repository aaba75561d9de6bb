import type { Answer, Call } from '../../src/discord/command.ts';
import { on, privately, publicly, refusal } from '../../src/discord/command.ts';
import { gameChoice } from '../../src/messages/blips/own/muster.ts';
import { ownNotes, publishedNotes } from '../../src/messages/blips/own/notes.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import { MENU_SIZE } from '../../src/messages/pages.ts';
import { utcDay } from '../../src/messages/text.ts';
import { CANNOT_ATTACH } from '../../src/messages/trouble.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { look, play, refused } from '../play.ts';
import { deferredIfLong, readWholeGame } from '../whole-game.ts';

/** The notes of the caller's latest game here that has any, or of the one that they picked. */
export function verify(call: Call, picked?: number): Answer {
  const channelId = call.at.place?.channelId;
  const isHere = ({ view }: BoardingViews): boolean => view.channelId === (channelId ?? view.channelId);
  const games = call.referee.gamesOf(call.actor, 'all').filter((views) => views.holdsNotes);
  const shown = games.find((views) => (picked === undefined ? isHere(views) : views.view.id === picked));
  if (!shown) return refused(call, { reason: 'noNotes' });

  // The menu is of the games nearest to this one, so that picking its last leads on to older ones.
  const from = Math.max(0, games.indexOf(shown) - 5);
  const near = games.filter((views) => views !== shown).slice(from, from + MENU_SIZE);
  const others = near.map((views) => ({ ...gameChoice(views.view, null), description: utcDay(views.lastMoveAt()) }));
  const standing = { held: shown.countHeldNotes(), inItsChannel: shown.view.channelId === channelId };
  return deferredIfLong(shown, 'private', async () => {
    const notes = await readWholeGame(shown, { of: 'ownNotes' });
    return privately(ownNotes(shown.view, notes, standing, others));
  });
}

function publish(call: Call, views: BoardingViews): Answer {
  if (views.view.finish && !call.canAttach) return refusal(CANNOT_ATTACH.file);
  return deferredIfLong(views, 'public', () =>
    play(call, { type: 'publishNotes' }, async (played) =>
      publicly(publishedNotes(await readWholeGame(played.views, { of: 'publishedNotes' }))),
    ),
  );
}

export const NOTE_CONTROLS = [
  on(BLIP_CONTROLS.publish, (call) => look(call, (views) => publish(call, views), 'record')),
  on(BLIP_CONTROLS.notes, (call) => verify(call, Number(call.values[0]))),
];

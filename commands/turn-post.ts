import type { Call, Reply } from '../src/discord/command.ts';
import { adopted, privately, publicly, redrawPrivately } from '../src/discord/command.ts';
import { doneWords, pageOfBlip } from '../src/messages/blips/own/key.ts';
import { panel } from '../src/messages/campaign/panel.ts';
import { prefaced } from '../src/messages/message.ts';
import { advanceMessage, SWITCHED_ON, turnMessage } from '../src/messages/mission/turn.ts';
import { LOOK_BACK, notedMessage, turnDetails, veiledTurnPost } from '../src/messages/mission/turn-post.ts';
import type { BoardingViews } from '../src/referee/boarding/views.ts';
import { findEvent } from '../src/rules/result.ts';
import { withConsole } from './attack/armoury.ts';
import type { Played } from './play.ts';

/** The reply to a move that begins a turn. Where the game has turn posts, it is the first player's. */
export function beginTurn({ views, events }: Played): Reply {
  const { view } = views;
  if (findEvent(events, 'lengthRolled')) return publicly(advanceMessage(view));
  if (!view.hasTurnPosts)
    return publicly(turnMessage(view, findEvent(events, 'conditionsSet') !== undefined && SWITCHED_ON));
  const subject = { kind: 'turn', since: view.step, panel: false } as const;
  return adopted(view.id, subject, veiledTurnPost(view, { moves: views.recent(1), panel: false }));
}

/** The panel, which takes the place of the turn's post if there is one. */
export function showPanel(call: Call, views: BoardingViews): Reply {
  const { view } = views;
  const since = call.turnPostSince(view.id);
  if (since === null) return publicly(panel(view));
  const moves = views.recent(LOOK_BACK).filter(({ step }) => step >= since);
  return adopted(view.id, { kind: 'turn', since, panel: true }, veiledTurnPost(view, { moves, panel: true }));
}

export function showDetails(call: Call, views: BoardingViews): Reply {
  const { view } = views;
  const since = call.turnPostSince(view.id) ?? view.step;
  const moves = views.recent(LOOK_BACK).filter(({ step }) => step >= since);
  return privately(turnDetails(view, moves));
}

/** The console again, under a word on what was done. */
export function redrawConsole(
  call: Call,
  { views, events }: Played,
  blip = 1,
  words = doneWords(views.view, events),
): Reply {
  return withConsole(
    call,
    views,
    (content) => redrawPrivately(call, prefaced(words, content)),
    (key) => pageOfBlip(key, blip),
  );
}

/** For a move that the table reads in the turn's post. With no such post, or from another public message, it is `shown`. */
export function noteInTurn(call: Call, played: Played, shown?: () => Reply): Reply {
  const { views, events } = played;
  if (call.source === 'turnPost') return { kind: 'silent' };
  if (call.source === 'private' && views.keyed().ok) return redrawConsole(call, played);
  const hasPost = views.view.mission.turn > 0 && call.turnPostSince(views.view.id) !== null;
  return shown && (!hasPost || call.source === 'public') ? shown() : privately(notedMessage(events));
}

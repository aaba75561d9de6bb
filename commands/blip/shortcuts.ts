import type { Answer, Call, Reply } from '../../src/discord/command.ts';
import { about, on, privately } from '../../src/discord/command.ts';
import { draftMessage } from '../../src/messages/blips/own/draft.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { SIDES } from '../../src/rules/side.ts';
import { withConsole } from '../attack/armoury.ts';
import { look, refused } from '../play.ts';
import { listKey, lockArmy, lookUp } from './key.ts';
import { askForList, enlistRecruits } from './muster.ts';
import type { Pending } from './which-game.ts';

/** Whichever comes next: the form, the draft or the key. */
function myBlips(call: Call, views: BoardingViews): Reply {
  if (views.keyed().ok) return withConsole(call, views, privately);
  const own = views.own();
  if (views.view.finish) return refused(call, { reason: 'gameOver' });
  return own && own.draft.length > 0 ? privately(draftMessage(own)) : askForList(call, views);
}

/** Carries on with a command sent by DM, now that its game is known. */
function resume(call: Call, views: BoardingViews, pending: Pending): Answer {
  if (!views.side) return refused(call, { reason: 'notSeated' }, views);
  switch (pending.verb) {
    case 'held': {
      const recruits = call.referee.listHeldBy(call.actor, pending.with);
      return recruits === null ? refused(call, { reason: 'outdated' }, views) : enlistRecruits(call, recruits);
    }
    case 'lock':
      return lockArmy(call);
    case 'list':
      return listKey(call);
    case 'lookup': {
      const [number, side] = pending.with.split('.');
      return lookUp(call, Number(number), SIDES.find((each) => each === side) ?? null);
    }
    case 'panel':
      return myBlips(call, views);
  }
}

export const SHORTCUT_CONTROLS = [
  on(BLIP_CONTROLS.mine, (call) => look(call, (views) => myBlips(call, views))),
  on(BLIP_CONTROLS.whichGame, (asked, pending) => {
    const call = about(asked, { game: Number(asked.values[0]) });
    return look(call, (views) => resume(call, views, pending));
  }),
];

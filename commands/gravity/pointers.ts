import type { Handler, Handlers } from '../../src/discord/command.ts';
import { privately } from '../../src/discord/command.ts';
import { type Pointed, pointer, pointerNote } from '../../src/messages/gravity/pointers.ts';
import { stakeholdersOn } from '../../src/rules/gravity/players.ts';
import { peek, withNote } from '../play.ts';

function pointing(asked: Pointed, handler: Handler): Handler {
  return async (call) => {
    const [reply, found] = [await handler(call), call.referee.lookAtField(call.actor, call.at)];
    if (!found.ok || found.value.view.revision === 0 || !('message' in reply)) return reply;
    const views = found.value;
    if (reply.kind === 'private' && !peek(call, 'game')) {
      // Its buttons may lead back to a game that was set aside.
      const controls = reply.message.blocks.filter((block) => typeof block !== 'string');
      return privately(pointer(views.view, asked, controls));
    }
    return stakeholdersOn(views.field).includes(views.pilot() ?? 0) ? withNote(reply, pointerNote(asked)) : reply;
  };
}

/** The boarding game's `status`, `undo` and `log`, which also tell a player of the chart where theirs are. */
export function pointingToChart(handlers: Handlers): Handlers {
  const pointed = (['status', 'undo', 'log'] as const).flatMap((asked) => {
    const handler = handlers[asked];
    return handler ? [[asked, pointing(asked, handler)] as const] : [];
  });
  return { ...handlers, ...Object.fromEntries(pointed) };
}

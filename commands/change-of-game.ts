import { type Call, on, privately, type Reply } from '../src/discord/command.ts';
import { changeOfGameQuestion } from '../src/messages/campaign/change-of-game.ts';
import { CONTROLS } from '../src/messages/controls.ts';
import type { Refusal } from '../src/rules/campaign/refusal.ts';
import type { PublicView } from '../src/views/public.ts';
import { holdInput, sendHeld } from './repeats.ts';

/** Says which game would come back and which be set aside, with a button that sends the same thing again. */
export async function askAboutChange(
  call: Call,
  { agreement, returning, setAside }: Refusal & { reason: 'changesGame' },
): Promise<Reply> {
  const viewOf = (game: number | null): PublicView | null => {
    const found = game === null ? null : call.referee.look(call.actor, { place: call.at.place, game }, 'history');
    return found?.ok ? found.value.view : null;
  };
  await holdInput(call);
  const goAhead = CONTROLS.changeGame.id({ request: call.id, agreed: agreement, again: call.anyway ? 'yes' : 'no' });
  return privately(changeOfGameQuestion(viewOf(returning), viewOf(setAside), goAhead));
}

export function isAboutChange(reply: Reply): boolean {
  const blocks = 'message' in reply ? reply.message.blocks : [];
  const buttons = blocks.flatMap((block) => (typeof block !== 'string' && 'buttons' in block ? block.buttons : []));
  return buttons.some(({ id }) => id.startsWith(`${CONTROLS.changeGame.name}:`));
}

export const CHANGE_GAME = on(CONTROLS.changeGame, (call, { request, again }) =>
  sendHeld(call, request, again === 'yes'),
);

import type { CompletionCall } from '../../src/discord/command.ts';
import { bodyFacts, course } from '../../src/messages/gravity/words.ts';
import type { Choice } from '../../src/messages/message.ts';
import type { Piece } from '../../src/rules/gravity/field.ts';
import { clip, nameKey } from '../../src/rules/names.ts';
import { loadField } from '../../src/store/fields.ts';
import { type FieldView, viewField } from '../../src/views/gravity.ts';

function matching<P extends Piece>(
  view: FieldView,
  pieces: readonly P[],
  typed: string,
  describe: (piece: P) => string,
): Choice[] {
  return pieces
    .filter((piece) => nameKey(`${piece.mark} ${view.nameOf(piece)}`).includes(nameKey(typed)))
    .map((piece) => ({ value: view.nameOf(piece), label: clip(`${view.nameOf(piece)} (${describe(piece)})`, 100) }));
}

export function completeBody({ db, channelId, typed }: CompletionCall): Choice[] {
  const view = viewField(loadField(db, channelId));
  return matching(view, view.bodies, typed, bodyFacts);
}

/** `name` offers the vessels that the player may command, and `target` everyone else's first. */
export function completeVessel({ db, channelId, userId, organiser, option, typed }: CompletionCall): Choice[] {
  const view = viewField(loadField(db, channelId));
  const own = view.vessels.filter((vessel) => (view.ownerOf(vessel) ?? userId) === userId);
  const others = view.vessels.filter((vessel) => !own.includes(vessel));
  const offered = option === 'target' ? [...others, ...own] : [...own, ...(organiser ? others : [])];
  return matching(view, offered, typed, course);
}

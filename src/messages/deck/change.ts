import type { DeckChange, DoorState, Surge } from '../../rules/deck/state.ts';
import { lines, listOf, small } from '../text.ts';
import { facesLine, joined, type Line, line } from '../wording.ts';

const VERBS: Readonly<Record<DoorState, readonly [one: string, many: string]>> = {
  open: ['opens', 'open'],
  shut: ['shuts', 'shut'],
  destroyed: ['is destroyed', 'are destroyed'],
};

function doorsDo(doors: readonly number[], [one, many]: readonly [string, string]): string | false {
  if (doors.length === 0) return false;
  return doors.length === 1 ? `Door ${doors[0]} ${one}` : `Doors ${listOf(doors)} ${many}`;
}

/** What moved, what vented and what slammed: a sentence each, without its full stop. */
export function changeSentences({ moved, vented, slammed }: DeckChange): string[] {
  const moves = Object.entries(VERBS).map(([state, verbs]) =>
    doorsDo(
      moved.filter(({ to }) => to === state).map(({ door }) => door),
      verbs,
    ),
  );
  const vents = vented.length > 0 && `${listOf(vented)} ${vented.length === 1 ? 'vents' : 'vent'}`;
  return [...moves, vents, doorsDo(slammed, ['slams shut', 'slam shut'])].filter((each): each is string =>
    Boolean(each),
  );
}

export function surgeOnPlan(surge: Surge): string | false {
  if (surge.rolls.length === 0) return false;
  const sentences = changeSentences(surge);
  return lines(
    sentences.length > 0 ? `**${sentences.join('. ')}.**` : '**No door moves.**',
    surge.vented.length > 0 &&
      small('All doors move at once. Vacuum then spreads into the next area, and no further (ruling).'),
  );
}

export function doorDiceOnPlan({ rolls }: Surge): Line {
  const entered = rolls.filter(({ die }) => die.entered).map(({ door }) => door);
  const dice = joined(
    ' ',
    rolls.map(({ door, die }) => line`${door}:${facesLine([{ face: die.face }])}`),
  );
  return line`${dice}${entered.length > 0 ? ` (entered for ${listOf(entered)})` : ''}`;
}

import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { NextStep } from '../../rules/mission/next-step.ts';
import { nextStepOf } from '../../rules/mission/next-step.ts';
import { findEvent } from '../../rules/result.ts';
import type { BySide } from '../../rules/side.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { BlipState } from '../../rules/skirmish/blip.ts';
import type { BoardView, Sighted } from '../../views/board.ts';
import type { PublicEvent } from '../../views/log.ts';
import type { Counter, PublicView } from '../../views/public.ts';
import { blipsOf, eventWords } from '../campaign/events.ts';
import { CONTROLS } from '../controls.ts';
import type { Button } from '../message.ts';
import { type Block, button, inSight, type Message, message, row } from '../message.ts';
import { blipsButton, deckButton, deployButton, nextStepButton, statusButton } from '../next-moves.ts';
import { paginate } from '../pages.ts';
import { capital, count, lines, ranges, small } from '../text.ts';
import { sightedLine } from './in-sight.ts';

/** Half of a message, less the headings. */
const ROOM_PER_SIDE = 1850;

/** The cue is that of the moment of posting, so that a new turn is no reason to edit every post. It may be stale, so it is never blue. */
function shortcuts(game: number, cue: NextStep, more?: Button): Block | null {
  return row(nextStepButton(game, cue, 'secondary'), blipsButton(game), statusButton(game), more);
}

/** The blips of one reveal, in lots that each fit a message. */
export function sightingLots(blips: readonly Sighted[]): number[][] {
  return paginate(blips, sightedLine).map((lot) => lot.map(({ number }) => number));
}

export interface Sighting {
  readonly step: number;
  readonly side: Side;
  readonly blips: readonly number[];
  readonly cue: NextStep;
}

function sightingHeading({ side, blips }: Sighting): string {
  return `### ${blipsOf(side, blips)} revealed`;
}

/** A reveal as it is first posted, naming nobody. */
export function veiledSighting(game: number, sighting: Sighting): Message {
  return message(sighting.side, sightingHeading(sighting), shortcuts(game, sighting.cue));
}

/** A name stands only as long as this very sighting does. */
export function sightingPost(game: number, sighting: Sighting, board: BoardView): Message<'inSight'> {
  const { step, side, blips, cue } = sighting;
  const named = (board[side] ?? []).filter((blip) => blip.sighting?.step === step && blips.includes(blip.number));
  const gone = blips.filter((number) => !named.some((blip) => blip.number === number));
  const since = gone.length > 0 && small(`No longer named here: ${ranges(gone)}.`);
  return inSight(side, lines(sightingHeading(sighting), ...named.map(sightedLine), since), shortcuts(game, cue));
}

function sideOfBoard(side: Side, blips: readonly (Counter & Partial<Sighted>)[] | null): string {
  if (!blips) return `### ${SIDE_NAMES[side]}\nNo blips locked.`;
  const inState = (state: BlipState | 'in reserve'): string | false => {
    const numbers = blips
      .filter((blip) => (blip.inReserve ? 'in reserve' : blip.state) === state)
      .map(({ number }) => number);
    return numbers.length > 0 && `${capital(state)}: ${ranges(numbers)}`;
  };
  const sighted = blips.filter((blip): blip is Sighted => Boolean(blip.sighting));
  const inSightFirst = sighted.toSorted((a, b) => Number(b.state === 'revealed') - Number(a.state === 'revealed'));
  const counters = lines(
    ...(['hidden', 'in reserve', 'revealed', 'destroyed', 'escaped', 'merged'] as const).map(inState),
  );
  let room = ROOM_PER_SIDE - counters.length;
  const shown = inSightFirst.map(sightedLine).filter((line) => {
    room -= line.length + 1;
    return room >= 0;
  });
  return lines(
    `### ${SIDE_NAMES[side]}`,
    counters,
    ...shown,
    sighted.length > shown.length &&
      small(`${sighted.length - shown.length} more: \`/blip lookup\` finds their reveals.`),
  );
}

function boardWords(board: BySide<readonly Counter[] | null>): string {
  return lines('## Blips', ...SIDES.map((side) => sideOfBoard(side, board[side])));
}

export function veiledBoard({ id, mission, counters }: PublicView): Message {
  return message('neutral', boardWords(counters), shortcuts(id, nextStepOf(mission)));
}

export function boardPost(game: number, next: NextStep, board: BoardView): Message<'inSight'> {
  return inSight('neutral', boardWords(board), shortcuts(game, next));
}

export const BOARD_REPLACED = message('neutral', small('A newer board of the blips is below.'));

export function sealMessage(entries: readonly PublicEvent[]): Message {
  const { side = 'attacker', seal } = findEvent(entries, 'blipsLocked') ?? {};
  const why =
    'That is the SHA-256 code of a secret note that says which blip is which. After the game, `/blip verify` gives the note, to prove that no unit was swapped.';
  return message(side, lines(`### ${SIDE_NAMES[side]}’s seal`, `\`${seal}\``, small(why)));
}

export function noticePost(
  view: PublicView,
  { step, cue }: { step: number; cue: NextStep },
  eventsAt: (step: number) => readonly PublicEvent[],
): Message {
  const [game, entries] = [view.id, eventsAt(step)];
  const words = entries.map((entry) =>
    entry.type === 'blipsLocked'
      ? lines(
          `### ${SIDE_NAMES[entry.side]} locked ${count(entry.count, 'blip')}`,
          entry.replaces && '**These replace that side’s earlier blips**, since a new player has mustered again.',
          entry.count === 1 ? 'Deploy counter 1.' : `Deploy counters 1 to ${entry.count}.`,
        )
      : eventWords(entry) && `**${eventWords(entry)}.**`,
  );
  const side = entries.find((entry) => 'side' in entry)?.side;
  const laid = entries.some(({ type }) => type === 'planLaid');
  const seal = findEvent(entries, 'blipsLocked') && button(CONTROLS.seal.id({ game, step }), 'Seal');
  return message(
    side ?? 'neutral',
    lines(...words),
    seal && row(deployButton(view)),
    laid ? row(deckButton(game)) : shortcuts(game, cue, seal),
  );
}

/** Never a name: a private reply cannot be taken down when the blip is hidden again. */
export function enemyLookup(
  side: Side,
  { number, state }: Pick<Sighted, 'number' | 'state'>,
  link: string | null,
): Message {
  const states = {
    hidden: 'is hidden',
    revealed: 'is revealed',
    destroyed: 'was destroyed',
    escaped: 'escaped',
    merged: 'merged into another',
  };
  const where = link ? ` [See the reveal](${link}).` : state === 'revealed' ? ' `/blip board` shows it.' : '';
  return message(side, `**${blipsOf(side, [number])} ${states[state]}.**${where}`);
}

export const BOARD_IN_CHANNEL = 'The board is for the whole table: use `/blip board` in the game’s channel.';

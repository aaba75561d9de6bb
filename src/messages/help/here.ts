// What `/help` opens with in a channel that has a game. It is drawn from what the whole table may know.

import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { liveBattle, yetToActivate } from '../../rules/gravity/battle.ts';
import { SIDES } from '../../rules/side.ts';
import type { FieldView } from '../../views/gravity.ts';
import type { PublicView } from '../../views/public.ts';
import { title } from '../campaign/panel.ts';
import { bridgeButton, chartButton, enterFleetButton } from '../gravity/controls.ts';
import { type Block, row } from '../message.ts';
import { whoseTurn } from '../mission/turn.ts';
import { nextMoves } from '../next-moves.ts';
import { count, lines } from '../text.ts';
import type { GameName } from './topic.ts';

/** A channel's games, as one user finds them. Each is null if it is not being played there. */
export interface Here {
  readonly userId: string;
  readonly boarding: PublicView | null;
  readonly field: FieldView | null;
}

type Blocks = (Block | null | false)[];

/** In a channel with both, it is the one that the user plays in. */
export function gameHere({ userId, boarding, field }: Here): GameName | null {
  if (!boarding) return field && 'gravity';
  const isSeated = !boarding.onlyRolls && SIDES.some((side) => boarding.seats[side].includes(userId));
  const hasFleet = field?.vessels.some((vessel) => field.ownerOf(vessel) === userId);
  return hasFleet && !isSeated ? 'gravity' : 'boarding';
}

function boardingNow(view: PublicView, userId: string): Blocks {
  const heading = `### ${title(view)}`;
  const controls = nextMoves(view, 'panel', false);
  if (view.onlyRolls) return [lines(heading, 'Anyone may roll for the next turn’s damage here.'), ...controls];
  const side = SIDES.find((each) => view.seats[each].includes(userId));
  if (side) {
    const stage = view.mission.turn === 0 ? 'The first turn has not begun.' : `It is Turn ${view.mission.turn}.`;
    const words = `You are the ${SIDE_NAMES[side]} in this boarding game. ${stage}`;
    return [lines(heading, words, whoseTurn(view), 'These buttons are what you can do now.'), ...controls];
  }
  const joining = SIDES.some((each) => view.seats[each].length === 0)
    ? 'A seat is free, and `/hitandrun join` takes it.'
    : 'Both sides are taken, but `/hitandrun join` asks to be a team-mate.';
  return [
    lines(heading, `You are watching this boarding game, and \`/hitandrun status\` shows how it stands. ${joining}`),
  ];
}

function fieldNow(view: FieldView, userId: string): Blocks {
  const heading = '### Infinite Dark';
  const battle = liveBattle(view);
  const own = view.vessels.filter((vessel) => view.ownerOf(vessel) === userId);
  if (!battle) {
    const next =
      own.length > 0
        ? `You have ${count(own.length, 'vessel')} on the chart. Open it to move them, or to start a battle once two players have fleets.`
        : 'You have no vessels on the chart. Enter a fleet to join in.';
    return [lines(heading, next), row(chartButton, own.length === 0 && enterFleetButton)];
  }
  const stage = `A battle is in round ${battle.round}.`;
  if (own.length === 0) return [lines(heading, `${stage} You have no vessels in it.`), row(chartButton)];
  const waiting = yetToActivate(view).filter((vessel) => own.includes(vessel));
  const next = `You have ${count(waiting.length, 'vessel')} still to move or fire in this round.`;
  return [lines(heading, `${stage} ${next}`), row(bridgeButton, chartButton)];
}

export function whatYouCanDo(here: Here): Blocks {
  const boarding = here.boarding ? boardingNow(here.boarding, here.userId) : [];
  const gravity = here.field ? fieldNow(here.field, here.userId) : [];
  return gameHere(here) === 'gravity' ? [...gravity, ...boarding] : [...boarding, ...gravity];
}

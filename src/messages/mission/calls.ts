import { MAX_NUDGES } from '../../rules/campaign/reminders.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { afterThisTurn } from '../../rules/mission/mission.ts';
import { nextStepOf } from '../../rules/mission/next-step.ts';
import type { Wait } from '../../rules/mission/waits.ts';
import { isTurn, waitsOf } from '../../rules/mission/waits.ts';
import type { Side } from '../../rules/side.ts';
import { opposite, SIDES } from '../../rules/side.ts';
import type { RecentMove } from '../../views/log.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import type { Block, Button, Message } from '../message.ts';
import { message, row } from '../message.ts';
import { advanceButton, blipsButton, statusButton } from '../next-moves.ts';
import { diceMenu } from '../orders/dice-controls.ts';
import { count, lines, mention } from '../text.ts';
import { apartFrom, opensPost, storyLines } from './turn-post.ts';

/** A plain message holds 2,000 characters. */
const MOST_LINES = 12;

function waitWords({ mission }: PublicView, { side, for: what }: Wait): string {
  const { turn } = mission;
  const next = {
    setup: 'Set up the mission',
    turn: `Start Turn ${turn + 1}`,
    lengthRoll: 'Roll to see whether there is a sixth turn',
    score: 'Score the mission',
  };
  return {
    zoneRoll: 'Roll for your deployment zone',
    zone: 'Pick a deployment zone',
    edge: 'Name your table edge',
    seize: 'Will you try to Seize the Initiative?',
    templates: 'Wildfire: you won the roll-off, so place the templates',
    quadrant: 'Structural Collapse: you won the roll-off, so pick the quadrant',
    vent: 'You won the roll-off, so pick the area that vents',
    playerTurn: `Your turn, ${SIDE_NAMES[side]} · Turn ${turn}`,
    nextStep: `${turn > 0 ? `Turn ${turn} is over. ` : ''}${next[nextStepOf(mission).next]}`,
  }[what];
}

function pinging(users: readonly string[], words: string, ...rest: (Block | null | false)[]): Message {
  return { ...message('neutral', `${users.map(mention).join(' ')} ${words}`, ...rest), pings: users };
}

function opensMission({ entries, undone }: RecentMove): boolean {
  return !undone && entries.some(({ type }) => type === 'missionOpened');
}

/** What the other side has done in this mission since this one last had the turn. A casualty that it recorded meanwhile hides nothing. */
function missedBy(side: Side, recent: readonly RecentMove[]): RecentMove[] {
  const moves = recent.slice(recent.findLastIndex(opensMission) + 1);
  const began = moves.slice(0, -1).findLastIndex(opensPost);
  const since = moves.slice(0, began < 0 ? undefined : began + 1).findLastIndex((move) => move.side === side);
  return apartFrom(
    ['playerTurnEnded', 'blipsLocked', 'planLaid', 'planGenerated'],
    moves.slice(since + 1).filter((move) => move.side !== side),
  );
}

/** The next turn's post takes the call's place, which saves the channel a post in every turn. */
function startButton(view: PublicView): Button {
  const next = advanceButton(view, 'primary');
  return afterThisTurn(view.mission) === 'turn' ? { ...next, id: CONTROLS.turnFromCall.id(now(view)) } : next;
}

/** With what that side has missed. It gives blips by number, as a notification cannot be taken back. */
export function callPost(view: PublicView, wait: Wait, moves: readonly RecentMove[]): Message {
  const missed = isTurn(wait) ? missedBy(wait.side, moves) : [];
  const news = storyLines(missed, MOST_LINES);
  return pinging(
    view.seats[wait.side],
    lines(`**${waitWords(view, wait)}**`, ...news.map((line) => `- ${line}`)),
    diceMenu(view, missed),
    row(
      wait.for === 'nextStep' && startButton(view),
      wait.for === 'playerTurn' && view.counters[wait.side] && { ...blipsButton(view.id), style: 'primary' },
    ),
  );
}

/** An open question comes before the turn. Null if nobody is there to nudge. */
export function nudgePost(view: PublicView, asked: readonly string[]): Message | null {
  const [wait] = waitsOf(view.mission).filter(({ side }) => view.seats[side].length > 0);
  const status = row(statusButton(view.id));
  if (asked.length > 0) return pinging(asked, '**Reminder: a question is waiting for your answer**', status);
  const unlocked = SIDES.find(
    (side) => view.mission.turn === 0 && !view.counters[side] && view.counters[opposite(side)],
  );
  if (unlocked && view.seats[unlocked].length > 0) {
    return pinging(
      view.seats[unlocked],
      '**Reminder: the other side has locked its blips, and is waiting for yours**',
      status,
    );
  }
  return wait ? pinging(view.seats[wait.side], `**Reminder: ${waitWords(view, wait)}**`, status) : null;
}

export function remindersMessage({ reminderHours }: PublicView): Message {
  const on = `## Reminders are on\nAfter ${count(reminderHours, 'hour')} with no move I ping whoever is next to act, ${MAX_NUDGES} times at most. \`/hitandrun reminders hours:0\` stops that.`;
  return message('neutral', reminderHours > 0 ? on : '## Reminders are off');
}

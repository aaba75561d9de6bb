// What a host is shown, in private, before they call a round or end the event.

import { missionCount } from '../../rules/campaign/ships.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { ClosingView, EventView, Person } from '../../views/club.ts';
import { type Button, button, type Choice, type Message, message, row } from '../message.ts';
import { menus } from '../pages.ts';
import { lines, listOf, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { bareName, barePair, fitted, gameWords, nameOf, namesOf, roundOutcome, TEAM_NAMES } from './words.ts';

type LineupView = NonNullable<ClosingView['lineup']>;

function unfinishedWords({ rounds }: EventView, { unfinished }: ClosingView): string {
  const tables = unfinished.length === 1 ? `Table ${unfinished[0]} has` : `Tables ${listOf(unfinished)} have`;
  return `${tables} not finished round ${rounds.length}`;
}

function closeButton(view: EventView, closing: ClosingView, sure: boolean): Button {
  const id = EVENT_CONTROLS.close.id({
    event: view.id,
    round: view.rounds.length,
    seen: closing.digest,
    sure: sure ? 'yes' : 'no',
  });
  if (sure) return button(id, `Count drawn and ${closing.lineup ? 'call' : 'end'}`, 'danger');
  return button(id, closing.lineup ? 'Call the round' : 'End the event', 'success');
}

function resultsButton({ id, rounds }: EventView, label = 'Results'): Button | false {
  return rounds.length > 0 && button(EVENT_CONTROLS.tools.id({ event: id, round: 0 }), label);
}

function backButton({ id }: EventView): Button {
  return button(EVENT_CONTROLS.pairings.id({ event: id }), 'Back');
}

function placeWords({ pairings }: LineupView, side: Side, person: Person): string {
  const table = pairings.findIndex(({ players }) => players[side].some(({ id }) => id === person.id));
  return `${TEAM_NAMES[side]} · ${table < 0 ? 'sitting out' : `table ${table + 1}`}`;
}

function choicesOf({ teams }: EventView, lineup: LineupView, side: Side): Choice[] {
  return teams[side]
    .map((person) => ({
      value: String(person.id),
      label: bareName(person),
      description: placeWords(lineup, side, person),
    }))
    .sort((one, other) => one.label.localeCompare(other.label, 'en'));
}

export function pairingsMessage(view: EventView, closing: ClosingView): Message {
  const { lineup, unfinished } = closing;
  const latest = view.rounds.at(-1);
  const warning = unfinished.length > 0 && `**${unfinishedWords(view, closing)}.**`;
  if (!lineup) {
    const words = lines(
      '## End the event?',
      warning,
      latest && roundOutcome(latest),
      'I will post the ending and the report.',
    );
    return message('neutral', words, row(closeButton(view, closing, false), resultsButton(view)));
  }
  const words = fitted((limit) => [
    lines(
      `## Pairings for round ${view.rounds.length + 1} of ${missionCount(view.ship)}`,
      warning,
      ...lineup.pairings.map(
        (pairing, index) =>
          `Table ${index + 1}: ${gameWords(pairing, null, limit)}${pairing.rematch ? ' · rematch' : ''}`,
      ),
      lineup.sittingOut.length > 0 && `Sitting out: ${namesOf(lineup.sittingOut, limit)}`,
      lineup.pairings.length === 0
        ? '**A round needs a player on each team.** They sign up on the event’s post, or with `/event join`.'
        : small('Attackers are named first. Nobody else sees these until you call the round.'),
    ),
  ]);
  return message(
    'neutral',
    ...words,
    ...menus(
      (part) => EVENT_CONTROLS.pickPlayer.id({ event: view.id, part }),
      'Swap, seat or drop a player…',
      SIDES.flatMap((side) => choicesOf(view, lineup, side)),
    ),
    row(lineup.pairings.length > 0 && closeButton(view, closing, false), resultsButton(view)),
  );
}

/** Null if that player is no longer signed up. */
export function playerMessage(view: EventView, lineup: LineupView, player: number): Message | null {
  const side = SIDES.find((each) => view.teams[each].some(({ id }) => id === player));
  const person = side && view.teams[side].find(({ id }) => id === player);
  if (!side || !person) return null;
  const about = { event: view.id, player };
  const isSittingOut = lineup.sittingOut.some(({ id }) => id === player);
  const isSharing = lineup.pairings.some(({ players }) => players[side][1]?.id === player);
  const seats = lineup.pairings.flatMap((pairing, index) =>
    isSittingOut && pairing.players[side].length === 1
      ? { value: String(index + 1), label: `Table ${index + 1}: ${barePair(pairing)}` }
      : [],
  );
  const mates = choicesOf(view, lineup, side).filter(({ value }) => value !== String(player));
  return message(
    side,
    lines(
      `## ${nameOf(person)}`,
      placeWords(lineup, side, person),
      seats.length > 0 && small('Two who share a seat play one army, and both get its result.'),
    ),
    ...menus((part) => EVENT_CONTROLS.swap.id({ ...about, part }), 'Swap places with…', mates),
    ...menus((part) => EVENT_CONTROLS.share.id({ ...about, part }), 'Share a team-mate’s seat…', seats),
    row(
      backButton(view),
      isSharing && button(EVENT_CONTROLS.sitOut.id(about), 'Sit out'),
      button(EVENT_CONTROLS.drop.id(about), 'Drop from the event', 'danger'),
    ),
  );
}

export function unfinishedQuestion(view: EventView, closing: ClosingView): Message {
  return message(
    'warning',
    lines(
      `## ${unfinishedWords(view, closing)}`,
      'If you go on, an unfinished table counts as drawn. That can be corrected later.',
      small('If one of them is your own, I ask your opponent to accept first.'),
    ),
    row(closeButton(view, closing, true), resultsButton(view, 'Enter results'), backButton(view)),
  );
}

export function closedMessage({ end, rounds }: EventView): Message {
  return message(
    'safe',
    end
      ? '**The event is over.** I am posting its report.'
      : `**Round ${rounds.length} is called.** I am opening the tables.`,
  );
}

export const WAITING_FOR_OPPONENT = message(
  'warning',
  '**Waiting** for your opponent to accept how your own table stands. I have asked them in the event’s channel.',
);

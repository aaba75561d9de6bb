// The standings, and the report of a club event as a post.

import { eventPicture } from '../../pictures/ship/event.ts';
import { scenarioName } from '../../rules/campaign/terms.ts';
import { pointsDifference } from '../../rules/club/standings.ts';
import type { EventView, RoundView, StandingView } from '../../views/club.ts';
import { toneOf } from '../campaign/campaign.ts';
import { type Message, message, row } from '../message.ts';
import { pageAt, pageNote, pager, paginate } from '../pages.ts';
import { lines, listOf, small } from '../text.ts';
import { EVENT_CONTROLS } from './controls.ts';
import { correctionsButton } from './corrections.ts';
import { reportFiles } from './files.ts';
import { afterEventRow } from './post.ts';
import {
  endingWords,
  eventPoints,
  eventTitle,
  fitted,
  leadWords,
  nameOf,
  roundOutcome,
  signed,
  TEAM_NAMES,
} from './words.ts';

const STANDINGS_KEY = small('Wins–draws–losses, then the difference in Victory Points.');

/** The files and the Standings button have everyone. */
const MOST_IN_REPORT = 16;

function standingLine(standing: StandingView, limit?: number): string {
  const { rank, person, side, wins, draws, losses } = standing;
  const record = `${wins}–${draws}–${losses} · ${signed(pointsDifference(standing))} VP`;
  return `**${rank}.** ${nameOf(person, limit)} · ${TEAM_NAMES[side]} · ${record}`;
}

export function standingsMessage(view: EventView, wanted: number): Message {
  if (view.standings.length === 0) return message('neutral', 'There are no standings until the first round is called.');
  const page = pageAt(
    paginate(view.standings, (each) => standingLine(each)),
    wanted,
  );
  return message(
    'neutral',
    lines(`## Standings${pageNote(page)}`, ...page.items.map((each) => standingLine(each)), STANDINGS_KEY),
    pager(page, (index) => EVENT_CONTROLS.standings.id({ event: view.id, page: index })),
    row(view.rounds.some(({ closed }) => closed) && correctionsButton(view.id)),
  );
}

function fatesWords({ tables }: RoundView): string | false {
  if (tables.some(({ boardersGotAway }) => boardersGotAway === null)) return false;
  const away = tables.filter(({ boardersGotAway }) => boardersGotAway).map(({ number }) => number);
  if (away.length === 0) return 'No table’s boarders got away.';
  if (away.length === tables.length) return 'The boarders of every table got away.';
  return `The boarders of ${away.length === 1 ? 'table' : 'tables'} ${listOf(away)} got away.`;
}

function roundWords(view: EventView, round: RoundView): string {
  const { won } = round;
  const undecided = `${view.end ? 'Not finished' : 'Still in play'}: Attackers ${won.attacker}, Defenders ${won.defender}.`;
  return lines(
    `**Round ${round.number} · ${scenarioName(round.mission.scenario)}**`,
    leadWords(view, round).replaceAll('**', ''),
    roundOutcome(round) || undecided,
    fatesWords(round),
  );
}

export function eventReport(view: EventView): Message {
  const { rounds, standings, finish } = view;
  const others = standings.length - MOST_IN_REPORT;
  const [opening, story, ranking] = fitted((limit) => [
    lines(`## Event report: ${eventTitle(view)}`, endingWords(view, '###'), eventPoints(view)),
    lines(...rounds.map((round) => roundWords(view, round))),
    lines(
      standings.length > 0 && '### Standings',
      ...standings.slice(0, MOST_IN_REPORT).map((standing) => standingLine(standing, limit)),
      others > 0 && `And ${others} more, under **Standings**.`,
      standings.length > 0 && STANDINGS_KEY,
    ),
  ]);
  return message(
    toneOf(finish?.winner ?? null),
    opening,
    { picture: eventPicture(view) },
    story,
    ranking,
    ...reportFiles(view).map((file) => ({ file })),
    afterEventRow(view),
  );
}

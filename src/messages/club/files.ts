// A club event's report as files: its story in Markdown, and its standings and results as CSV.

import Papa from 'papaparse';
import { SIDE_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import { pointsDifference } from '../../rules/club/standings.ts';
import type { EventView, RoundView, TableView } from '../../views/club.ts';
import type { TextFile } from '../message.ts';
import { lines } from '../text.ts';
import {
  bareName,
  bareSide,
  endingWords,
  eventPoints,
  eventTitle,
  leadWords,
  nameOf,
  namesOf,
  roundOutcome,
  roundTitle,
  signed,
  TEAM_NAMES,
  tableWords,
} from './words.ts';

type Cell = string | number | null;

/** Excel reads a file as UTF-8 only if it begins with this. */
const BYTE_ORDER_MARK = '\ufeff';

/** A sign that would begin a formula: in its own cell, or in the next for a spreadsheet that splits at semicolons. */
const FORMULA_SIGN = /(?<=^|;[\s"]*)[=+\-@＝＋－＠]/g;

function csv(fields: string[], rows: readonly Cell[][]): string {
  const data = rows.map((cells) =>
    cells.map((cell) => (typeof cell === 'string' ? cell.replace(FORMULA_SIGN, "'$&") : cell)),
  );
  return `${BYTE_ORDER_MARK}${Papa.unparse([fields, ...data])}\r\n`;
}

function standingsCsv({ standings }: EventView): string {
  return csv(
    ['Rank', 'Player', 'Team', 'Wins', 'Draws', 'Losses', 'VP for', 'VP against', 'VP difference', 'Rounds sat out'],
    standings.map((each) => [
      each.rank,
      bareName(each.person),
      TEAM_NAMES[each.side],
      each.wins,
      each.draws,
      each.losses,
      each.pointsFor,
      each.pointsAgainst,
      pointsDifference(each),
      each.satOut,
    ]),
  );
}

function resultRow({ number, mission }: RoundView, table: TableView): Cell[] {
  const { players, result, source, boardersGotAway } = table;
  return [
    number,
    scenarioName(mission.scenario),
    table.number,
    bareSide(players.attacker),
    bareSide(players.defender),
    result && (result.winner === 'draw' ? 'Draw' : SIDE_NAMES[result.winner]),
    result?.victoryPoints?.attacker ?? null,
    result?.victoryPoints?.defender ?? null,
    result && (source ?? 'unfinished'),
    boardersGotAway === null ? null : boardersGotAway ? 'yes' : 'no',
  ];
}

function resultsCsv({ rounds }: EventView): string {
  return csv(
    [
      'Round',
      'Mission',
      'Table',
      'Attacker',
      'Defender',
      'Winner',
      'Attacker VP',
      'Defender VP',
      'Source',
      'Boarders got away',
    ],
    rounds.flatMap((round) => round.tables.map((table) => resultRow(round, table))),
  );
}

function tableStory(table: TableView): string {
  const fate = table.boardersGotAway ? 'the boarders got away' : 'the boarders were cut off';
  return `- Table ${table.number}: ${tableWords(table)}${table.boardersGotAway === null ? '' : ` · ${fate}`}`;
}

function roundStory(view: EventView, round: RoundView): (string | false)[] {
  return [
    `## ${roundTitle(view, round)}`,
    leadWords(view, round),
    lines(...round.tables.map(tableStory)),
    round.sittingOut.length > 0 && `Sitting out: ${namesOf(round.sittingOut)}.`,
    roundOutcome(round),
  ];
}

function standingsTable({ standings }: EventView): string {
  const rows = standings.map((each) => {
    const { rank, person, side, wins, draws, losses } = each;
    return [rank, nameOf(person), TEAM_NAMES[side], wins, draws, losses, signed(pointsDifference(each))];
  });
  const headings = ['Rank', 'Player', 'Team', 'Wins', 'Draws', 'Losses', 'VP difference'];
  return lines(...[headings, headings.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`));
}

function story(view: EventView): string {
  const paragraphs = [
    `# Event report: ${eventTitle(view)}`,
    eventPoints(view),
    ...view.rounds.flatMap((round) => roundStory(view, round)),
    endingWords(view, '##'),
    '## Standings',
    standingsTable(view),
  ];
  // Unlike Discord, other readers of Markdown would take a name such as `&lt;` for a character's code.
  return `${paragraphs
    .filter(Boolean)
    .join('\n\n')
    .replace(/&(?=\w+;)/g, '\\&')}\n`;
}

export function reportFiles(view: EventView): TextFile[] {
  return [
    { name: 'event-report.md', text: story(view) },
    { name: 'event-standings.csv', text: standingsCsv(view) },
    { name: 'event-results.csv', text: resultsCsv(view) },
  ];
}

import { SIDES } from '../../rules/side.ts';
import type { ListedGame } from '../../views/overview.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS } from '../controls.ts';
import { type Message, message } from '../message.ts';
import { pageAt, pageNote, pager } from '../pages.ts';
import { count, lines, mention, small } from '../text.ts';
import { resultWords } from './endings.ts';
import { missionTitle, title, turnTitle, wonFromBehind } from './panel.ts';

/** With so many of each team named, this many games of the longest names fit a message. */
const [GAMES_A_PAGE, NAMED_OF_A_TEAM] = [8, 3];

function progress(view: PublicView, inPlay: boolean): string {
  if (view.finish) return resultWords(view.finish);
  const turn = inPlay ? turnTitle(view) : 'Set aside';
  return view.format.kind === 'campaign' ? `${missionTitle(view)} · ${turn}` : turn;
}

function teamWords(team: readonly string[]): string {
  const more = team.length > NAMED_OF_A_TEAM ? ` +${team.length - NAMED_OF_A_TEAM}` : '';
  return team.slice(0, NAMED_OF_A_TEAM).map(mention).join(', ') + more || 'free seat';
}

function gameLines(game: ListedGame): string | null {
  const view = game.view();
  if (!view) return null;
  const { points, format, seats } = view;
  const behind = wonFromBehind(view) ? ', won from behind' : '';
  const players = SIDES.map((side) => teamWords(seats[side])).join(' v ');
  return lines(
    `**<#${view.channelId}> ${title(view)}**`,
    `${progress(view, game.inPlay)}${format.kind === 'campaign' ? ` · ${points.attacker}–${points.defender}${behind}` : ''}`,
    small(`${players} · last move <t:${Math.floor(game.lastMoveAt / 1000)}:R>`),
  );
}

/** Games in play come first, and in each part the latest. */
export function overviewMessage(games: readonly ListedGame[], wanted: number): Message {
  if (games.length === 0)
    return message(
      'neutral',
      '## No games\nThere is none in a channel that you can see. `/hitandrun start` begins one.',
    );
  const ordered = games.toSorted((a, b) => Number(b.inPlay) - Number(a.inPlay) || b.lastMoveAt - a.lastMoveAt);
  const pages = Array.from({ length: Math.ceil(games.length / GAMES_A_PAGE) }, (_, index) =>
    ordered.slice(index * GAMES_A_PAGE, (index + 1) * GAMES_A_PAGE),
  );
  const page = pageAt(pages, wanted);
  const playing = games.filter(({ inPlay }) => inPlay).length;
  const past = page.items.filter(({ inPlay }) => !inPlay);
  return message(
    'neutral',
    lines(
      `## ${count(playing, 'game')} in play`,
      small(`Attacker first${pageNote(page)}`),
      ...page.items.filter(({ inPlay }) => inPlay).map(gameLines),
      past.length > 0 && `### ${count(games.length - playing, 'past game')}`,
      ...past.map(gameLines),
    ),
    pager(page, (index) => CONTROLS.overview.id({ page: index })),
  );
}

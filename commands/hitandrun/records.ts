import type { Answer, Call, Handlers } from '../../src/discord/command.ts';
import { inPlace, on, privately, publicly } from '../../src/discord/command.ts';
import { overviewMessage } from '../../src/messages/campaign/overview.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import type { Message } from '../../src/messages/message.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { look } from '../play.ts';
import { deferredIfLong, readWholeGame } from '../whole-game.ts';

function postReport(views: BoardingViews): Answer {
  return deferredIfLong(views, 'public', async () => publicly(await readWholeGame(views, { of: 'report' })));
}

function showLog(views: BoardingViews): Answer {
  return deferredIfLong(views, 'private', async () => privately(await readWholeGame(views, { of: 'log' })));
}

function turnLogPage(views: BoardingViews, page: number): Answer {
  return deferredIfLong(views, 'update', async () => inPlace(await readWholeGame(views, { of: 'log', page })));
}

function overviewPage({ referee, at, canSee }: Call, page: number): Message {
  const games = referee.gamesIn(at.place?.guildId ?? '').filter(({ channelId }) => canSee(channelId));
  return overviewMessage(games, page);
}

export const RECORD_HANDLERS: Handlers = {
  log: (call) => look(call, showLog),
  report: (call) => look(call, postReport),
  // Private, since what the asker can see is not what everyone here can.
  overview: (call) => privately(overviewPage(call, 0)),
};

export const RECORD_CONTROLS = [
  on(CONTROLS.log, (call, { page }) => look(call, (views) => turnLogPage(views, page), 'history')),
  on(CONTROLS.report, (call) => look(call, postReport, 'history')),
  on(CONTROLS.overview, (call, { page }) => inPlace(overviewPage(call, page))),
];

import { isDeepStrictEqual } from 'node:util';
import { computerIn, isComputers } from '../../rules/campaign/computer.ts';
import type { GameEvent } from '../../rules/campaign/events.ts';
import type { Game } from '../../rules/campaign/game.ts';
import { COMPUTER } from '../../rules/campaign/levels.ts';
import { meaningOf } from '../../rules/campaign/meanings.ts';
import { onlyRolls } from '../../rules/campaign/rolling-table.ts';
import { freeSides, seatedOn } from '../../rules/campaign/seats.ts';
import type { Mission } from '../../rules/mission/mission.ts';
import { nextStepOf } from '../../rules/mission/next-step.ts';
import { isTurn, type Wait, waitsOf } from '../../rules/mission/waits.ts';
import { findEvent } from '../../rules/result.ts';
import { opposite, SIDES, type Side } from '../../rules/side.ts';
import { firstSide, sideToPlay } from '../../rules/skirmish/sequence.ts';
import type { GameJournal } from '../../store/games.ts';
import { gameOwner } from '../../store/post-owners.ts';
import {
  changeSubject,
  dropPost,
  handToRequest,
  hasPosts,
  livePostOf,
  markPost,
  movePost,
  postsOf,
  replacePosts,
} from '../../store/posts.ts';
import { oweStepRetracted } from '../../store/told.ts';
import { boardView } from '../../views/board.ts';
import { hasTurnPosts } from '../../views/public.ts';
import type { GameRecord } from '../../views/record.ts';
import { sideView } from '../../views/side.ts';
import { owePost, oweUpdates } from '../owed.ts';
import type { News, Submission } from '../request.ts';

/** Sends each page of a key that a player entitled to it does not have yet. */
export function oweKeys(request: Submission, record: GameRecord): void {
  const posts = postsOf(request.db, gameOwner(record.id)).filter(({ status }) => status !== 'replaced');
  for (const player of SIDES.flatMap((side) => seatedOn(record.game.seats, side))) {
    const { key } = sideView(record, player);
    const userId = record.directory.userId(player.id);
    if (!key || userId === null || userId === COMPUTER) continue;
    const sent = posts.flatMap(({ userId: to, subject }) =>
      to === userId && subject.kind === 'key' && subject.deal === key.deal ? [subject.page] : [],
    );
    for (const page of request.paging.keyPages(key).keys()) {
      if (!sent.includes(page)) owePost(request, gameOwner(record.id), userId, { kind: 'key', deal: key.deal, page });
    }
  }
}

/** The table's notice of the move just made. */
export function oweNotice(request: Submission, { id, game }: GameRecord): void {
  owePost(request, gameOwner(id), null, { kind: 'notice', step: game.step, cue: nextStepOf(game.mission) });
}

/** A turn that begins has its own post, and a move that is owed a notice anyway needs no second. */
export function isToldOnlyInReply(game: Game, events: readonly GameEvent[]): boolean {
  const posts = events.filter((event) => meaningOf(event).secrecy !== 'private').map((event) => meaningOf(event).post);
  if (posts.includes('notice') || findEvent(events, 'turnStarted')) return false;
  // When the last turn ends, the computer posts the count with the result.
  if (computerIn(game) && findEvent(events, 'playerTurnEnded') && findEvent(events, 'tallied')) return false;
  return posts.some((post) => post === 'reply' || (post === 'inPlay' && game.mission.turn === 0));
}

/** For the names that the turn's post has no room for. */
function oweSightings(request: Submission, record: GameRecord, before: Game): void {
  const board = boardView(record);
  const cue = nextStepOf(record.game.mission);
  if (request.paging.fitTurnPost(board)) return;
  for (const side of SIDES) {
    // An undo can bring back the sightings of several steps.
    const fresh = (board[side] ?? []).filter(
      ({ number, sighting }) => sighting && sighting.step !== before.deals[side]?.blips[number - 1]?.sighting?.step,
    );
    for (const step of new Set(fresh.map(({ sighting }) => sighting?.step ?? 0))) {
      for (const blips of request.paging.sightingLots(fresh.filter(({ sighting }) => sighting?.step === step))) {
        owePost(request, gameOwner(record.id), null, { kind: 'sighting', step, side, blips, cue });
      }
    }
  }
}

/** For a game that has been set aside, whose names come down, or taken up again. */
export function oweReshuffle(request: Submission, journal: GameJournal): void {
  oweUpdates(request, gameOwner(journal.id));
  request.news.push(newsOf(request, journal));
}

export function newsOf({ requestId }: Submission, { id, place, state }: GameJournal): News {
  const news: News = { requestId, channelId: place.channelId, game: id, audience: 'public' };
  return state.computer ? { ...news, hasComputer: true } : news;
}

/** Pings a side that a move by the other has left the table waiting for. */
function oweCall(
  request: Submission,
  { id, game }: GameRecord,
  before: Game,
  by: Side | null,
  events: readonly GameEvent[],
): void {
  const { mission } = game;
  if (
    freeSides(game.seats).length > 0 ||
    // The computer replies within seconds, so its opponent is still watching and needs no ping.
    computerIn(game) ||
    onlyRolls(game) ||
    game.finish ||
    findEvent(events, 'undone') ||
    mission.id !== before.mission.id
  )
    return;
  const passed = findEvent(events, 'playerTurnEnded');
  const earlier = waitsOf(before.mission);
  const opens = mission.turn > before.mission.turn;
  const isNews = (wait: Wait): boolean =>
    isTurn(wait)
      ? Boolean(passed) || opens
      : before.mission.turn !== mission.turn || !earlier.some((each) => isDeepStrictEqual(each, wait));
  const wait = waitsOf(mission).find((each) => each.side !== by && isNews(each));
  if (!wait) return;
  replacePosts(request.db, gameOwner(id), 'call', null);
  const post = passed && wait.for === 'playerTurn' && livePostOf(request.db, gameOwner(id), 'turn');
  if (post && post.messageId === null) changeSubject(request.db, post.id, { ...post.subject, calls: wait.side });
  else owePost(request, gameOwner(id), null, { kind: 'call', step: game.step, wait });
}

/** For a turn that has begun with no reply to show it. Its post takes the place of the call to start it, if that is the latest news. */
export function reuseCall({ db }: Submission, { id, game }: GameRecord): void {
  const posts = postsOf(db, gameOwner(id));
  const call = posts.find(
    ({ subject, messageId }) =>
      subject.kind === 'call' &&
      subject.wait.for === 'nextStep' &&
      subject.step === game.step - 1 &&
      messageId !== null,
  );
  const post = livePostOf(db, gameOwner(id), 'turn');
  if (!call || !post || post.messageId !== null) return;
  dropPost(db, post.id);
  changeSubject(db, call.id, post.subject);
  markPost(db, call.id, 'live');
}

function isAnotherTurn(now: Mission, before: Mission): boolean {
  const rollUndone = before.damage !== null && now.damage === null;
  return (
    now.id !== before.id || now.turn !== before.turn || now.playerTurnsEnded !== before.playerTurnsEnded || rollUndone
  );
}

/** Whoever did not report a result, or abandon the game, is pinged to check it. */
function oweResultCall(
  request: Submission,
  { id, game }: GameRecord,
  by: Side | null,
  events: readonly GameEvent[],
): void {
  const settles = findEvent(events, 'resultReported') ?? findEvent(events, 'gameFinished');
  const opposed = SIDES.some(
    (side) => side !== by && seatedOn(game.seats, side).length > 0 && !isComputers(game, side),
  );
  if (settles && opposed && game.format.kind !== 'free')
    owePost(request, gameOwner(id), null, { kind: 'result', step: game.step, by });
}

/** The side that is playing or, once both have, the one that played second. */
function lastToPlay(mission: Mission): Side | null {
  return mission.turn === 0 ? null : (sideToPlay(mission) ?? opposite(firstSide(mission)));
}

/** A new one begins with each player turn, since Discord throttles edits to old messages. */
function oweTurnPost(
  request: Submission,
  { id, game }: GameRecord,
  before: Game,
  by: Side | null,
  events: readonly GameEvent[],
): void {
  const { mission, step, finish } = game;
  const passed = findEvent(events, 'playerTurnEnded') && sideToPlay(mission) !== null;
  const begins = passed || findEvent(events, 'turnStarted') || findEvent(events, 'damageRolled');
  const undone = events.findLast((event) => event.type === 'undone');
  const rewinds = undone !== undefined && isAnotherTurn(mission, before.mission);
  // Before Turn 1 the computer has no reply to tell its moves in, so the post follows it down the channel.
  const setsUp = isComputers(game, by) && mission.turn === 0 && mission.id === before.mission.id && !finish;
  const ends = begins || rewinds || finish || mission.id !== before.mission.id;
  const live = livePostOf(request.db, gameOwner(id), 'turn');
  const side = lastToPlay(before.mission);
  if (live && ends && !undone && side && isComputers(game, side)) {
    // Ending a player turn resolves its combats, so the post includes that move too.
    const until = passed ? step : step - 1;
    const { since } = live.subject;
    changeSubject(request.db, live.id, { kind: 'computerTurn', side, turn: before.mission.turn, since, until });
    handToRequest(request.db, live.id, request.requestId);
  } else if (live && setsUp) {
    if (live.messageId !== null) movePost(request.db, live);
  } else if (live && ends) {
    // A post whose turn is taken back runs up to the undo, so that it shows that turn struck out.
    const since = Math.min(live.subject.since, undone?.step ?? step);
    changeSubject(request.db, live.id, { kind: 'pastTurn', since, until: undone ? step : step - 1 });
  }
  const resumes = rewinds && live !== undefined && mission.turn > 0 && hasTurnPosts(game);
  const tells = (event: GameEvent): boolean =>
    meaningOf(event).post === 'turn' || (meaningOf(event).post === 'inPlay' && mission.turn > 0);
  const named = undone && SIDES.some((side) => game.deals[side]?.blips.some(({ sighting }) => sighting));
  if (!finish && (!live || ends) && (begins || setsUp || resumes || named || events.some(tells))) {
    owePost(request, gameOwner(id), null, { kind: 'turn', since: step, panel: false });
  }
}

/** What the table is told of a move in private looks the same whatever its blips hold. */
export function owePosts(
  request: Submission,
  record: GameRecord,
  before: Game,
  by: Side | null,
  events: readonly GameEvent[],
): void {
  const { game } = record;
  if (game.step === before.step && game.seats === before.seats) return;
  for (const event of events) if (event.type === 'undone') oweStepRetracted(request.db, record.id, event.step);
  if (hasTurnPosts(game) || hasTurnPosts(before)) oweNews(request, record, before, by, events);
  else if (hasPosts(request.db, gameOwner(record.id))) oweUpdates(request, gameOwner(record.id));
  oweResultCall(request, record, by, events);
  // Last, so that what a player has missed is the first thing that they see.
  oweCall(request, record, before, by, events);
}

function oweNews(
  request: Submission,
  record: GameRecord,
  before: Game,
  by: Side | null,
  events: readonly GameEvent[],
): void {
  const { game } = record;
  oweUpdates(request, gameOwner(record.id));
  // The computer answers a lock with its own, and its post tells of that.
  const isAnswered = computerIn(game) && findEvent(events, 'blipsLocked');
  if (!isAnswered && events.some((event) => meaningOf(event).post === 'notice')) oweNotice(request, record);
  oweTurnPost(request, record, before, by, events);
  if (findEvent(events, 'blipsRevealed') || findEvent(events, 'undone')) oweSightings(request, record, before);
  if (game.deals !== before.deals || game.seats !== before.seats) oweKeys(request, record);
}

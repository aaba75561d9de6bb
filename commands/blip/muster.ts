import type { Answer, Call, CommandCall, ControlCall, Reply } from '../../src/discord/command.ts';
import { about, ask, later, on, privately, refusal } from '../../src/discord/command.ts';
import type { Upload } from '../../src/discord/input.ts';
import { gameChoice, MUSTER_REFUSALS, musterForm } from '../../src/messages/blips/own/muster.ts';
import { BLIP_CONTROLS } from '../../src/messages/controls.ts';
import type { Choice } from '../../src/messages/message.ts';
import { MENU_SIZE } from '../../src/messages/pages.ts';
import { count } from '../../src/messages/text.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { readyMade } from '../../src/rosters/forces.ts';
import type { ArmyList, ListReading, Recruits } from '../../src/rosters/list.ts';
import { MAX_BYTES, unreadLines } from '../../src/rosters/list.ts';
import { readText } from '../../src/rosters/typed.ts';
import { FORCES } from '../../src/rules/units/forces.ts';
import { inWorker } from '../../src/workers/in-worker.ts';
import { answer, chosen } from '../options.ts';
import { isWatching, look, peek, refused, send } from '../play.ts';
import { replaceDraft, unreadList } from './draft.ts';
import { askWhichGame } from './which-game.ts';

export function enlistRecruits(call: Call, recruits: Recruits): Promise<Reply> {
  return typeof recruits === 'number'
    ? replaceDraft(call, { type: 'reuseArmy', game: recruits }, privately)
    : replaceDraft(call, { type: 'muster', units: recruits.units, unread: unreadLines(recruits) }, privately, recruits);
}

async function recruit(call: Call, recruits: Recruits): Promise<Reply> {
  const question = askWhichGame(call, { verb: 'held', with: call.id });
  if (question) await send(call, { type: 'holdList', list: recruits });
  return question ?? enlistRecruits(call, recruits);
}

function recruitList(call: Call, list: ListReading): Reply | Promise<Reply> {
  return list.ok ? recruit(call, list.value) : unreadList(list.refusal);
}

function recruitFile(call: Call, upload: Upload): Answer {
  return withUploadedList(call, upload, (list) => recruit(call, list));
}

export function withUploadedList(call: Call, upload: Upload, use: (list: ArmyList) => Promise<Reply>): Answer {
  const tooLarge = unreadList({ reason: 'listTooLarge' });
  if (upload.size > MAX_BYTES) return tooLarge;
  return later(async () => {
    const file = await call.download(upload, MAX_BYTES);
    if (file.ok) {
      const list = await inWorker('readList', file.value);
      return list.ok ? use(list.value) : unreadList(list.refusal);
    }
    return file.refusal.reason === 'uploadTooLarge'
      ? tooLarge
      : refusal(MUSTER_REFUSALS.downloadFailed, MUSTER_REFUSALS.kept);
  });
}

function earlierArmies({ referee, actor }: Call): Choice[] {
  const held = referee.gamesOf(actor, 'all').filter((views) => views.armySize() > 0);
  return held
    .slice(0, MENU_SIZE)
    .map((views) => ({ ...gameChoice(views.view, null), description: count(views.armySize(), 'unit') }));
}

export function askForList(call: Call, views: BoardingViews | null): Reply {
  // Nobody should type a whole army only to be told that it cannot be used.
  if (views?.keyed().ok) return refused(call, { reason: 'alreadyLocked' });
  if (views && isWatching(views, 'muster')) return refused(call, { reason: 'notSeated' }, views);
  return ask(musterForm(call.at.game ?? 0, earlierArmies(call)));
}

export function muster(call: CommandCall): Answer {
  const file = call.options.file('file');
  const typed = call.options.text('list');
  const force = chosen(call, 'force', FORCES);
  if (!call.at.place && call.referee.gamesOf(call.actor, 'inPlay').length === 0)
    return refused(call, { reason: 'noSeatAnywhere' });
  if ([file, typed, force].filter((list) => list !== null).length > 1) return refusal(MUSTER_REFUSALS.both);
  if (force) return recruit(call, readyMade(force));
  if (file) return recruitFile(call, file);
  return typed === null ? askForList(call, peek(call)) : recruitList(call, readText(typed));
}

function submitted(call: ControlCall): Answer {
  const typed = call.fields.list?.[0] ?? '';
  const earlier = answer(call, 'earlier');
  const force = FORCES.find((each) => each === answer(call, 'force'));
  const [upload] = call.uploads;
  const lists = [typed.trim(), earlier, force, upload].filter(Boolean).length;
  if (lists !== 1) return refusal(lists === 0 ? MUSTER_REFUSALS.nothing : MUSTER_REFUSALS.both);
  if (force) return recruit(call, readyMade(force));
  if (upload) return recruitFile(call, upload);
  return earlier ? recruit(call, Number(earlier)) : recruitList(call, readText(typed));
}

export const MUSTER_CONTROLS = [
  on(BLIP_CONTROLS.askList, (call) => look(call, (views) => askForList(call, views))),
  on(BLIP_CONTROLS.list, (call, { game }) => submitted(about(call, { game: game || undefined }))),
];

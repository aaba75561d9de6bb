import type { Answer, Call, Handlers, Reply } from '../../src/discord/command.ts';
import { about, adopted, on, privately, redrawPrivately, refusal } from '../../src/discord/command.ts';
import { BOARD_IN_CHANNEL, enemyLookup, sealMessage, veiledBoard } from '../../src/messages/blips/board.ts';
import { moreMessage } from '../../src/messages/blips/own/console.ts';
import { draftMessage } from '../../src/messages/blips/own/draft.ts';
import { KEY_NOTES, lookupMessage } from '../../src/messages/blips/own/key.ts';
import { BLIP_CONTROLS, CONTROLS } from '../../src/messages/controls.ts';
import type { Secret } from '../../src/messages/message.ts';
import { prefaced } from '../../src/messages/message.ts';
import { refusalWords } from '../../src/messages/refusals.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { OutsideAction } from '../../src/referee/outside-actions.ts';
import { nextStepOf } from '../../src/rules/mission/next-step.ts';
import { findEvent } from '../../src/rules/result.ts';
import type { Side } from '../../src/rules/side.ts';
import { SIDES } from '../../src/rules/side.ts';
import type { KeyedView } from '../../src/views/side.ts';
import { withConsole } from '../attack/armoury.ts';
import { chosen } from '../options.ts';
import type { Played } from '../play.ts';
import { look, play, refused, send, withKey } from '../play.ts';
import { askWhichGame } from './which-game.ts';

export function lockArmy(call: Call, show: (content: Secret) => Reply = privately): Answer {
  const locked = ({ views, events }: Played): Reply => {
    const waiting = findEvent(events, 'consentAsked') && views.own();
    if (waiting) return show(prefaced(KEY_NOTES.asked, draftMessage(waiting)));
    const note = KEY_NOTES[events.length > 0 ? 'locked' : 'alreadyLocked'];
    return withConsole(call, views, (content) => show(prefaced(note, content)));
  };
  return play(call, { type: 'lock' }, locked, ({ cause, views }) => {
    const own = cause.reason === 'looseAttachments' && views?.own();
    return own ? show(prefaced(refusalWords(cause), draftMessage(own))) : null;
  });
}

/** The copy is stored apart, so that a player can still read their key when the disk is full. */
function withCopyByDm(call: Call, own: KeyedView, content: Secret, copy: OutsideAction): Reply {
  return { kind: 'private', message: content, beside: () => send(about(call, { game: own.id }), copy) };
}

export function listKey(call: Call): Answer {
  return look(call, (views) => {
    const own = views.own();
    if (own && own.draft.length > 0 && !own.finished) return privately(draftMessage(own));
    return withConsole(call, views, (content, keyed) => withCopyByDm(call, keyed, content, { type: 'resendKey' }));
  });
}

export function lookUpEnemy(call: Call, views: BoardingViews, side: Side, number: number): Reply {
  const blips = views.view.counters[side];
  if (!blips) return refused(call, { reason: 'noBlips', side });
  const blip = blips[number - 1];
  if (!blip) return refused(call, { reason: 'noSuchBlip', number, most: blips.length });
  const step = views.sightedAt(side, number);
  return privately(enemyLookup(side, blip, step === null ? null : call.linkToReveal(views.view.id, step, number)));
}

export function lookUp(call: Call, number: number, side: Side | null): Answer {
  return look(call, (views) => {
    if (side !== null && side !== views.side) return lookUpEnemy(call, views, side, number);
    if (!views.side) return refused(call, { reason: 'whoseBlip' });
    return withKey(call, views, (own) => {
      const blip = own.key.blips[number - 1];
      if (!blip) return refused(call, { reason: 'noSuchBlip', number, most: own.key.blips.length });
      const content = lookupMessage(own, blip);
      return call.at.place ? withCopyByDm(call, own, content, { type: 'sendBlip', blip: number }) : privately(content);
    });
  });
}

export const KEY_HANDLERS: Handlers = {
  lock: (call) => askWhichGame(call, { verb: 'lock', with: '' }) ?? lockArmy(call),
  list: (call) => askWhichGame(call, { verb: 'list', with: '' }) ?? listKey(call),
  lookup(call) {
    const [number, side] = [call.options.integer('number') ?? 0, chosen(call, 'side', SIDES)];
    return askWhichGame(call, { verb: 'lookup', with: `${number}.${side ?? ''}` }) ?? lookUp(call, number, side);
  },
  board(call) {
    if (!call.at.place) return refusal(BOARD_IN_CHANNEL);
    return look(call, ({ view }) =>
      adopted(view.id, { kind: 'board', cue: nextStepOf(view.mission) }, veiledBoard(view)),
    );
  },
};

export const KEY_CONTROLS = [
  on(CONTROLS.seal, (call, { step }) => look(call, (views) => privately(sealMessage(views.eventsAt(step))), 'history')),
  on(BLIP_CONTROLS.lock, (call) => lockArmy(call, (content) => redrawPrivately(call, content))),
  on(BLIP_CONTROLS.more, (call, { page }) =>
    look(call, (views) => withKey(call, views, (own) => redrawPrivately(call, moreMessage(own, page)))),
  ),
  on(BLIP_CONTROLS.key, (call, { page }) =>
    look(call, (views) =>
      withConsole(
        call,
        views,
        (content) => redrawPrivately(call, content),
        () => page,
      ),
    ),
  ),
];

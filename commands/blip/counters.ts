import type { Answer, Call, ControlCall, Handler, Reply } from '../../src/discord/command.ts';
import { on, privately, redrawPrivately } from '../../src/discord/command.ts';
import { doneMessage, survivorsQuestion } from '../../src/messages/blips/own/key.ts';
import type { BlipVerb } from '../../src/messages/controls.ts';
import { BLIP_CONTROLS, unpackBlips } from '../../src/messages/controls.ts';
import type { Secret } from '../../src/messages/message.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { parseBlipNumbers } from '../../src/rules/skirmish/blip-numbers.ts';
import type { KeyedView } from '../../src/views/side.ts';
import type { Played, Turned } from '../play.ts';
import { look, play, refused, withKey } from '../play.ts';
import { redrawConsole } from '../turn-post.ts';
import { askWhichGame } from './which-game.ts';

export function atKey(call: Call, then: (own: KeyedView) => Answer): Answer {
  return look(call, (views) => withKey(call, views, then));
}

function askWhoSurvives(
  call: Call,
  action: BoardingAction,
  show: (question: Secret) => Reply,
): (refusal: Turned) => Reply | false {
  return ({ cause, views }) =>
    cause.reason === 'whoSurvives' &&
    views !== null &&
    'blips' in action &&
    withKey(call, views, (own) => show(survivorsQuestion(own, action.blips)));
}

export function playTyped(call: Call, action: BoardingAction): Answer {
  const done = ({ views, events }: Played): Reply => withKey(call, views, (own) => privately(doneMessage(own, events)));
  return play(call, action, done, askWhoSurvives(call, action, privately));
}

export function playFromConsole(call: ControlCall, action: BoardingAction, blip: number): Answer {
  const ask = askWhoSurvives(call, action, (question) => redrawPrivately(call, question));
  return play(call, action, (played) => redrawConsole(call, played, blip), ask);
}

export function onBlips(type: BlipVerb): Handler {
  return (call) => {
    const blips = parseBlipNumbers(call.options.text('numbers') ?? '');
    if (!blips.ok) return refused(call, blips.refusal);
    return askWhichGame(call) ?? playTyped(call, { type, blips: blips.value });
  };
}

export const BLIP_ACT_CONTROLS = [
  on(BLIP_CONTROLS.act, (call, { verb }) => {
    const blips = call.values.map(Number).sort((a, b) => a - b);
    return playFromConsole(call, { type: verb, blips }, blips[0] ?? 1);
  }),
  on(BLIP_CONTROLS.destroy, (call, at) =>
    look(call, (views) =>
      withKey(call, views, ({ key }) => {
        const blips = unpackBlips(at.blips);
        const candidates = key.blips
          .filter(({ number }) => blips.includes(number))
          .flatMap((blip) => blip.possibleSurvivors);
        if (candidates.length === 0) return refused(call, { reason: 'outdated' }, views);
        const answers = { none: [], all: candidates.map(({ id }) => id), picked: call.values.map(Number) };
        return playFromConsole(call, { type: 'destroy', blips, survivors: answers[at.survivors] }, blips[0] ?? 1);
      }),
    ),
  ),
];

import type { Answer, Call, CommandCall, Handlers } from '../../src/discord/command.ts';
import { about, on, privately, publicly } from '../../src/discord/command.ts';
import {
  abandonedMessage,
  endQuestion,
  proposalAnswered,
  proposalMessage,
  resultMessage,
  startedForOthers,
  startMessage,
} from '../../src/messages/campaign/campaign.ts';
import { winnerWords } from '../../src/messages/campaign/endings.ts';
import { shipMessage } from '../../src/messages/campaign/panel.ts';
import { CONTROLS, now, unpackFaces } from '../../src/messages/controls.ts';
import { button, type Message, message } from '../../src/messages/message.ts';
import { remindersMessage } from '../../src/messages/mission/calls.ts';
import { refusalWords } from '../../src/messages/refusals.ts';
import { startAgainstComputer } from '../../src/messages/solo/start.ts';
import type { StartAction } from '../../src/referee/boarding/opening.ts';
import { COMPUTER } from '../../src/rules/campaign/levels.ts';
import { SHIPS } from '../../src/rules/campaign/ships.ts';
import { SIDES, WINNERS, type Winner } from '../../src/rules/side.ts';
import type { PublicView } from '../../src/views/public.ts';
import { warnOfCount } from '../mission/result.ts';
import { chosen } from '../options.ts';
import { look, peek, play, playOpenly, refused, repeated, withWayBack } from '../play.ts';
import { showPanel } from '../turn-post.ts';

/** Sends a start with the seating that its command asked for. */
export function startSeated(
  call: CommandCall,
  start: (seating: Pick<StartAction, 'side' | 'opponent' | 'player'>) => StartAction,
): Answer {
  const { actor, options } = call;
  const first = options.user('player');
  const second = options.user('opponent');
  if (first?.bot && !actor.organiser) return refused(call, { reason: 'organiserNamesPlayer' });
  const isComputer = second?.id === call.botId;
  if (first?.bot || (second?.bot && !isComputer)) return refused(call, { reason: 'notAnOpponent' });
  const player = first?.id === actor.userId ? undefined : first?.id;
  const opponent = isComputer ? COMPUTER : (second?.id ?? null);
  const greeting = (view: PublicView): Message =>
    isComputer ? startAgainstComputer(view) : startMessage(view, opponent);
  return play(call, start({ side: chosen(call, 'side', SIDES), opponent, player }), ({ views: { view } }) =>
    publicly(player ? startedForOthers(view, actor.userId) : greeting(view)),
  );
}

function report(call: Call, winner: Winner, dice: string | null, anyway: boolean): Answer {
  const warning = warnOfCount(call, winner, dice);
  if (warning) return warning;
  return play(call, { type: 'reportResult', winner, dice, anyway }, ({ views: { view }, repeat }) => {
    if (!repeat) return publicly(resultMessage(view));
    const label = `Go ahead: ${winnerWords(winner)} in Mission ${view.mission.number}`;
    return repeated(repeat, 'result', view, dice, (faces) =>
      view.finish ? null : button(CONTROLS.result.id({ ...now(view), winner, faces }), label, 'danger'),
    );
  });
}

function propose(call: Call): Answer {
  return play(call, { type: 'proposeAllOrNothing' }, ({ views }) => publicly(proposalMessage(views.view)));
}

export const CAMPAIGN_HANDLERS: Handlers = {
  start(call) {
    const [ship, name] = [chosen(call, 'ship', SHIPS) ?? 'frigate', call.options.text('name') ?? ''];
    return startSeated(call, (seating) => ({ type: 'startCampaign', ship, name, ...seating }));
  },
  status(call) {
    const views = peek(call, 'game');
    return views
      ? withWayBack(call, showPanel(call, views))
      : privately(message('neutral', refusalWords({ reason: 'noGame' })));
  },
  result: (call) => report(call, chosen(call, 'winner', WINNERS) ?? 'draw', call.options.text('dice'), false),
  allornothing: propose,
  reminders: (call) =>
    playOpenly(call, { type: 'setReminders', hours: call.options.integer('hours') ?? 0 }, remindersMessage),
  end: (call) =>
    look(call, (views) => {
      const barred = views.mayAbandon(call.actor.organiser);
      return barred ? refused(call, barred, views) : privately(endQuestion(views.view));
    }),
};

export const CAMPAIGN_CONTROLS = [
  on(CONTROLS.status, (call) => look(call, (views) => showPanel(call, views))),
  on(CONTROLS.ship, (call) => look(call, ({ view }) => privately(shipMessage(view)), 'history')),
  on(CONTROLS.resume, (call) => play(call, { type: 'resume' }, ({ views }) => showPanel(call, views))),
  on(CONTROLS.result, (call, { winner, faces }) =>
    report(about(call, { over: false }), winner, unpackFaces(faces), true),
  ),
  on(CONTROLS.proposeAllOrNothing, propose),
  on(CONTROLS.allOrNothing, (call, { answer }) =>
    playOpenly(call, { type: 'answerAllOrNothing', accept: answer === 'yes' }, proposalAnswered),
  ),
  on(CONTROLS.end, (call) =>
    play(call, { type: 'abandon' }, ({ views }) => publicly(abandonedMessage(views.view, call.actor.userId))),
  ),
];

import type { Answer, Call, Handlers } from '../../src/discord/command.ts';
import { about, on, publicly } from '../../src/discord/command.ts';
import { CONTROLS, now, unpackFaces } from '../../src/messages/controls.ts';
import type { Button } from '../../src/messages/message.ts';
import { button } from '../../src/messages/message.ts';
import { objectiveMessage } from '../../src/messages/mission/objective.ts';
import { scoreMessage } from '../../src/messages/mission/score.ts';
import { conditionsMessage } from '../../src/messages/mission/turn.ts';
import type { Moment } from '../../src/referee/request.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { afterThisTurn } from '../../src/rules/mission/mission.ts';
import type { Conditions } from '../../src/rules/skirmish/board.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import type { PublicView } from '../../src/views/public.ts';
import { given } from '../options.ts';
import { look, peek, play, repeated } from '../play.ts';
import { beginTurn, noteInTurn, showDetails } from '../turn-post.ts';

function goAhead(view: PublicView, faces: string): Button | null {
  const [next, at] = [afterThisTurn(view.mission), { ...now(view), faces }];
  if (next === 'lengthRoll') return button(CONTROLS.length.id(at), 'Go ahead: roll for Turn 6', 'danger');
  return next === 'turn' ? button(CONTROLS.turn.id(at), `Go ahead: start Turn ${at.turn + 1}`, 'danger') : null;
}

function advance(call: Call, next: Moment['next'], faces: string): Answer {
  const action = { type: 'nextTurn', dice: unpackFaces(faces), anyway: true } as const;
  const mission = next === 'turn' && call.source === 'turnPost' && peek(call)?.view.mission;
  // Once both sides have played, a call to start the turn stands below this post, and the new turn takes its place.
  if (mission && mission.turn > 0 && sideToPlay(mission) === null) {
    return play(about(call, { next }), { ...action, withoutReply: true }, () => ({ kind: 'silent' }));
  }
  return play(about(call, { next }), action, beginTurn);
}

function startFromCall(call: Call): Answer {
  return play(about(call, { next: 'turn' }), { type: 'nextTurn', anyway: true }, (played) => {
    const reply = beginTurn(played);
    return reply.kind === 'public' ? { ...reply, kind: 'update' } : reply;
  });
}

function endTurn(call: Call): Answer {
  return play(call, { type: 'endPlayerTurn' }, (played) => noteInTurn(call, played));
}

function wreck(call: Call, action: BoardingAction): Answer {
  return play(call, action, ({ views, events }) =>
    call.source === 'turnPost' ? { kind: 'silent' } : publicly(objectiveMessage(views.view, events)),
  );
}

export const PLAY_HANDLERS: Handlers = {
  turn(call) {
    const dice = call.options.text('dice');
    return play(
      call,
      { type: 'nextTurn', dice },
      (played) => {
        const { repeat, views } = played;
        return repeat
          ? repeated(repeat, 'turn', views.view, dice, (faces) => goAhead(views.view, faces))
          : beginTurn(played);
      },
      ({ cause, views }) => cause.reason === 'lastTurnPlayed' && views && publicly(scoreMessage(views.view)),
    );
  },
  done: endTurn,

  objective(call) {
    const [number, dice] = [call.options.integer('number') ?? 0, call.options.text('dice')];
    return wreck(call, { type: 'destroyObjective', number, dice });
  },
  conditions(call) {
    const { options } = call;
    const conditions = given<Conditions>({
      damage: options.flag('damage'),
      night: options.flag('night'),
      coldVoid: options.flag('coldvoid'),
      hull: options.flag('hull'),
      doors: options.integer('doors'),
    });
    if (Object.keys(conditions).length === 0) return publicly(conditionsMessage(peek(call)?.view ?? null));
    return play(call, { type: 'setConditions', conditions }, (played) =>
      noteInTurn(call, played, () => publicly(conditionsMessage(played.views.view))),
    );
  },
};

export const PLAY_CONTROLS = [
  on(CONTROLS.turn, (call, { faces }) => advance(call, 'turn', faces)),
  on(CONTROLS.turnFromCall, startFromCall),
  on(CONTROLS.details, (call) => look(call, (views) => showDetails(call, views))),
  on(CONTROLS.done, endTurn),
  on(CONTROLS.length, (call, { faces }) => advance(call, 'lengthRoll', faces)),
  on(CONTROLS.objective, (call) => wreck(call, { type: 'destroyObjective', number: Number(call.values[0]) })),
  on(CONTROLS.marker, (call, { number, is }) =>
    wreck(call, is === 'kill' ? { type: 'destroyObjective', number, fresh: true } : { type: 'traceCascade', number }),
  ),
  on(CONTROLS.cascade, (call) => wreck(call, { type: 'traceCascade', number: Number(call.values[0]) })),
];

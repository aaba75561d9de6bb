import { inPlace, privately } from '../../src/discord/command.ts';
import { battleEnded, battleReopened, endQuestion, roundStarted } from '../../src/messages/gravity/battle.ts';
import { FIELD_CONTROLS } from '../../src/messages/gravity/controls.ts';
import { liveBattle, yetToActivate } from '../../src/rules/gravity/battle.ts';
import type { Victor } from '../../src/rules/gravity/battle-state.ts';
import type { Dispute } from '../../src/rules/gravity/dispute.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { deferredIfLong, readWholeField } from '../whole-game.ts';
import type { FieldAnswer, FieldCall } from './play.ts';
import { handle, order } from './play.ts';

function startRound(call: FieldCall, { round }: { round: number }): FieldAnswer {
  const action = round === 1 ? ({ type: 'startBattle' } as const) : ({ type: 'startRound', round } as const);
  const passedOver = liveBattle(call.view)?.round === round - 1 ? yetToActivate(call.view) : [];
  return order(call, action, ['battleStarted', 'roundStarted'], (view) =>
    roundStarted(view, round, call.actor.userId, passedOver),
  );
}

function end(call: FieldCall): FieldAnswer {
  const picked = call.sent && 'values' in call.sent ? call.sent.values[0] : undefined;
  const victor: Victor = picked === 'draw' || picked === 'nobody' ? picked : call.picked;
  return order(call, { type: 'endBattle', victor }, 'battleEnded', (view, event) =>
    battleEnded(view, event, call.actor.userId),
  );
}

function reopen(call: FieldCall, dispute: Dispute): FieldAnswer {
  return order(call, { type: 'disputeEnding', ...dispute }, 'battleReopened', (view) =>
    battleReopened(view, call.actor.userId),
  );
}

export const battleControls = [
  handle(FIELD_CONTROLS.startRound, startRound),
  handle(FIELD_CONTROLS.askEnd, ({ view, actor }) =>
    liveBattle(view) ? ok(privately(endQuestion(view, actor.userId))) : refuse({ reason: 'noBattle' }),
  ),
  handle(FIELD_CONTROLS.end, end),
  handle(FIELD_CONTROLS.dispute, (call, { seen }) => reopen(call, { asOf: seen })),
  handle(FIELD_CONTROLS.confirmDispute, (call, { seen, asOf }) => reopen(call, { asOf, agreedUpTo: seen })),
  handle(FIELD_CONTROLS.log, async ({ views }) =>
    ok(await deferredIfLong(views, 'private', async () => privately(await readWholeField(views)))),
  ),
  handle(FIELD_CONTROLS.logPage, async ({ views }, { page }) =>
    ok(await deferredIfLong(views, 'update', async () => inPlace(await readWholeField(views, page)))),
  ),
];

import type { Answer, Call, CommandCall, Reply } from '../../src/discord/command.ts';
import { asQuestion, on, publicly } from '../../src/discord/command.ts';
import { alwaysAcceptBlocks, questionMessage } from '../../src/messages/campaign/questions.ts';
import { rulingsMessage, SAVED_FOR_NEW_GAMES } from '../../src/messages/campaign/rulings.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import { followedBy, prefaced } from '../../src/messages/message.ts';
import type { Rulings } from '../../src/rules/campaign/rulings.ts';
import { RULING_OPTIONS } from '../../src/rules/campaign/rulings.ts';
import { findEvent } from '../../src/rules/result.ts';
import { chosen, given } from '../options.ts';
import { peek, playOpenly, refused, send } from '../play.ts';

async function save(call: Call, changes: Partial<Rulings>): Promise<Reply> {
  const saved = await send(call, { type: 'saveRulings', rulings: changes });
  if (!saved.ok) return refused(call, saved.refusal.cause, saved.refusal.views);
  const { rulings, asked } = saved.value;
  const question = asked && findEvent(asked.events, 'consentAsked')?.question;
  if (!question) return publicly(rulingsMessage(rulings, 'saved', null));
  const game = asked.views.view.id;
  const reply = publicly(prefaced(SAVED_FOR_NEW_GAMES, questionMessage(game, question)));
  return asQuestion(reply, game, question.id);
}

export function rulings(call: CommandCall): Answer {
  const changes = given<Rulings>({
    seven: chosen(call, 'seven', RULING_OPTIONS.seven),
    tie: chosen(call, 'tie', RULING_OPTIONS.tie),
    cargo: chosen(call, 'cargo', RULING_OPTIONS.cargo),
    memory: chosen(call, 'memory', RULING_OPTIONS.memory),
  });
  if (call.options.flag('save')) return save(call, changes);
  if (Object.keys(changes).length > 0) {
    return playOpenly(call, { type: 'changeRulings', rulings: changes }, (view) =>
      rulingsMessage(view.rulings, 'changed', view.id),
    );
  }
  const views = peek(call);
  if (!views) return publicly(rulingsMessage(call.referee.rulingsIn(call.at.place), 'shown', null));
  const { id, rulings: standing } = views.view;
  return publicly(
    alwaysAcceptBlocks(id, views.alwaysAccepting()).reduce(followedBy, rulingsMessage(standing, 'shown', id)),
  );
}

export const RULING_CONTROLS = [on(CONTROLS.saveRulings, (call) => save(call, {}))];

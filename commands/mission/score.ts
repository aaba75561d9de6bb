import type { ControlCall } from '../../src/discord/command.ts';
import { about, ask, on, redraw } from '../../src/discord/command.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import { prefaced } from '../../src/messages/message.ts';
import { CONTROL_ANSWERS } from '../../src/messages/mission/control.ts';
import { objectiveWords } from '../../src/messages/mission/objective.ts';
import { scoreMessage, tallyForm } from '../../src/messages/mission/score.ts';
import type { Refusal } from '../../src/rules/campaign/refusal.ts';
import { type Questions, score } from '../../src/rules/mission/score.ts';
import type { CountKey, Tally } from '../../src/rules/mission/tally.ts';
import { ok, type Result } from '../../src/rules/result.ts';
import { answer, parseCount } from '../options.ts';
import { look, lookOpenly, misread, play, playOpenly, refused } from '../play.ts';
import { RESULT_CONTROLS } from './result.ts';

function readTally(call: ControlCall, questions: Questions): Result<Tally, Refusal> {
  const counts: Partial<Record<CountKey, number>> = {};
  for (const key of questions.counts) {
    const count = parseCount(answer(call, key) || '0');
    if (!count.ok) return count;
    counts[key] = count.value;
  }
  return ok({ counts, facts: questions.facts.filter((fact) => call.fields.facts?.includes(fact)) });
}

export const SCORE_CONTROLS = [
  on(CONTROLS.score, (call) => lookOpenly(about(call, { over: false }), scoreMessage)),
  on(CONTROLS.sheetObjective, (call) =>
    play(call, { type: 'destroyObjective', number: Number(call.values[0]) }, ({ views: { view }, events }) =>
      redraw(call, prefaced(objectiveWords(view, events), scoreMessage(view))),
    ),
  ),
  ...RESULT_CONTROLS,
  on(CONTROLS.control, (call, at) => {
    const tally = CONTROL_ANSWERS.get(call.values[0] ?? at.answer)?.tally;
    return tally ? playOpenly(call, { type: 'giveTally', tally }, scoreMessage) : refused(call, { reason: 'outdated' });
  }),
  on(CONTROLS.askTally, (call) =>
    play(call, { type: 'sitIn' }, ({ views: { view } }) => {
      const form = tallyForm(view);
      return form.fields.length > 0 ? ask(form) : redraw(call, scoreMessage(view));
    }),
  ),
  on(CONTROLS.tally, (call) =>
    look(call, (views) => {
      const tally = readTally(call, score(views.view).questions);
      if (!tally.ok) return misread(call, tally.refusal, views);
      return playOpenly(call, { type: 'giveTally', tally: tally.value, dice: answer(call, 'dice') }, scoreMessage);
    }),
  ),
];

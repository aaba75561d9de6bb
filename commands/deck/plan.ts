import pLimit from 'p-limit';
import { decodeText } from '../../src/decode.ts';
import type { Answer, Call, Handlers, Later, Reply } from '../../src/discord/command.ts';
import { about, ask, later, on, privately, publicly, redraw, refusal } from '../../src/discord/command.ts';
import type { Upload } from '../../src/discord/input.ts';
import { DECK_CONTROLS } from '../../src/messages/deck/controls.ts';
import { exportMessage, importForm } from '../../src/messages/deck/forms.ts';
import { clearedMessage, generatedMessage, importedMessage, planMessage } from '../../src/messages/deck/plan.ts';
import { IMPORT_REFUSALS, importRefusal } from '../../src/messages/deck/refusals.ts';
import type { Message } from '../../src/messages/message.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { PlanOrder } from '../../src/rules/deck/generate.ts';
import { SIZES, STYLES } from '../../src/rules/deck/generate.ts';
import { importPlan, MAX_PLAN_TEXT } from '../../src/rules/deck/import.ts';
import type { Plan } from '../../src/rules/deck/plan.ts';
import { findEvent } from '../../src/rules/result.ts';
import { workersCaughtUp } from '../../src/workers/in-worker.ts';
import { chosen, given } from '../options.ts';
import { isWatching, look, peek, play, refused } from '../play.ts';

const MAX_PLAN_BYTES = 4 * MAX_PLAN_TEXT;

/**
 * The referee takes a few hundredths of a second to lay a plan out. In a rush, each waits until the pictures before it
 * have been drawn, which leaves the main thread to other channels meanwhile.
 */
const planQueue = pLimit(1);

export function withPlan(call: Call, then: (plan: Plan, views: BoardingViews) => Answer): Answer {
  if (call.at.game === undefined && !peek(call, 'game')) return refused(call, { reason: 'noPlan' });
  return look(call, (views) => {
    const { deck } = views.view.mission;
    return deck ? then(deck.plan, views) : refused(call, { reason: 'noPlan' });
  });
}

function draw(call: Call, wanted: Partial<PlanOrder>, show: (content: Message) => Reply): Promise<Reply> {
  return play(call, { type: 'generatePlan', order: wanted }, ({ views: { view }, before, events }) => {
    const order = findEvent(events, 'planGenerated')?.order;
    return show(order ? generatedMessage(view, order, before.view.mission.deck) : planMessage(view));
  });
}

function lay(call: Call, plan: Plan, quietly: boolean): Promise<Reply> {
  return play(call, { type: 'importPlan', plan, quietly }, ({ views, before }) =>
    (quietly ? privately : publicly)(importedMessage(views.view, before.view.mission.deck)),
  );
}

/** The wait for a file is private, so that a refusal is too; the table is told by a notice. */
function importFile(call: Call, upload: Upload): Later {
  return later(async () => {
    const file = await call.download(upload, MAX_PLAN_BYTES);
    if (!file.ok) return refusal(IMPORT_REFUSALS[file.refusal.reason]);
    const text = decodeText(file.value);
    if (text === null) return refusal(IMPORT_REFUSALS.notText);
    const plan = importPlan(text);
    return plan.ok ? lay(call, plan.value, true) : refusal(importRefusal(plan.refusal));
  });
}

function importTyped(call: Call, text: string): Answer {
  if (text.trim() === '') return refusal(IMPORT_REFUSALS.empty);
  const plan = importPlan(text);
  return plan.ok ? lay(call, plan.value, false) : refusal(importRefusal(plan.refusal));
}

const showPlan = (call: Call): Answer => withPlan(call, (_plan, { view }) => publicly(planMessage(view)));
const sendText = (call: Call): Answer => withPlan(call, (plan) => privately(exportMessage(plan)));
const clear = (call: Call): Answer =>
  withPlan(call, () => play(call, { type: 'clearPlan' }, ({ views }) => publicly(clearedMessage(views.view))));

export const PLAN_HANDLERS: Handlers = {
  generate(call) {
    const { options } = call;
    const order = given<PlanOrder>({
      seed: options.integer('seed'),
      style: chosen(call, 'style', STYLES),
      size: chosen(call, 'size', SIZES),
      walls: options.integer('walls'),
      doors: options.integer('doors'),
    });
    const generate = (): Promise<Reply> => draw(call, order, publicly);
    if (planQueue.activeCount + planQueue.pendingCount === 0) return planQueue(generate);
    return later(() => planQueue(() => workersCaughtUp().then(generate)), 'public');
  },
  import(call) {
    const file = call.options.file('file');
    const views = peek(call);
    if (views && isWatching(views, 'importPlan')) return refused(call, { reason: 'notSeated' }, views);
    return file ? importFile(call, file) : ask(importForm(views?.view.mission.deck?.plan ?? null));
  },
  export: sendText,
  show: showPlan,
  clear,
};

export const PLAN_CONTROLS = [
  on(DECK_CONTROLS.show, showPlan),
  on(DECK_CONTROLS.another, (call, { style, size, walls, doors }) => {
    const limit = (typed: string): number | null => (typed === '' ? null : Number(typed));
    const order = given<PlanOrder>({ seed: null, style, size, walls: limit(walls), doors: limit(doors) });
    // Once play has begun, a stray tap must not swap the table from under it.
    return draw(about(call, { turn: 0 }), order, (content) => redraw(call, content));
  }),
  on(DECK_CONTROLS.clear, clear),
  on(DECK_CONTROLS.export, sendText),
  on(DECK_CONTROLS.import, (call) => {
    const [upload] = call.uploads;
    return upload ? importFile(call, upload) : importTyped(call, call.fields.plan?.[0] ?? '');
  }),
];

import { deckPicture } from '../src/pictures/deck/picture.ts';
import { generatePlan, type PlanOrder, SIZES, STYLES } from '../src/rules/deck/generate.ts';
import { SEALED } from '../src/rules/deck/state.ts';
import { inWorker } from '../src/workers/in-worker.ts';
import { percentile, type Row } from './row.ts';

const TARGET_MS = 150;
const SEEDS = 20;

/** From an order to a PNG's bytes, in milliseconds. */
async function generateAndDraw(order: PlanOrder): Promise<number> {
  const start = performance.now();
  const plan = generatePlan(order);
  if (!plan.ok) throw new Error(plan.refusal.reason);
  await inWorker('drawPicture', deckPicture({ plan: plan.value, state: SEALED }).svg);
  return performance.now() - start;
}

export async function benchDeck(): Promise<Row[]> {
  // The first picture also loads the renderer.
  await generateAndDraw({ seed: 0, style: 'companionways', size: '48x48' });
  const rows = [];
  for (const size of SIZES) {
    const times: number[] = [];
    for (const style of STYLES) {
      for (let seed = 1; seed <= SEEDS; seed++) times.push(await generateAndDraw({ seed, style, size }));
    }
    const [median, slow] = [percentile(times, 0.5), percentile(times, 0.95)];
    rows.push({
      measure: `Generate and draw a ${size} deck plan`,
      value: `median ${median.toFixed(0)} ms, 95th percentile ${slow.toFixed(0)} ms`,
      target: `95th percentile under ${TARGET_MS} ms`,
      met: slow < TARGET_MS,
    });
  }
  return rows;
}

import { existsSync, readFileSync } from 'node:fs';
import { setImmediate } from 'node:timers/promises';
import { zipSync } from 'fflate';
import { inWorker } from '../src/workers/in-worker.ts';
import { median, type Row } from './row.ts';

const SAMPLE = new URL('../../shared/rosters/hh2-dark-angels-2638.ros', import.meta.url);
const SAMPLE_BYTES = 412_000;
const RUNS = 7;

export async function benchRosters(): Promise<Row[]> {
  const real = existsSync(SAMPLE);
  const roster = real ? readFileSync(SAMPLE, 'utf8') : generatedRoster();
  const tenfold = Buffer.from(roster.replace(/(?<=<forces>).*(?=<\/forces>)/s, (forces) => forces.repeat(10)));
  const one = await timeReading(Buffer.from(roster));
  const ten = await timeReading(tenfold);
  const zipped = await timeReading(zipSync({ 'list.ros': tenfold }));
  const ratio = ten.total / one.total;
  const held = Math.max(ten.longestTurn, zipped.longestTurn);
  return [
    {
      measure: `Read ${real ? 'the largest real' : 'a generated'} roster (${Math.round(roster.length / 1000)} KB)`,
      value: `${one.total.toFixed(0)} ms`,
      target: 'under 150 ms',
      met: one.total < 150,
    },
    {
      measure: 'Read a roster ten times that size',
      value: `${ten.total.toFixed(0)} ms (${ratio.toFixed(1)} times)`,
      target: 'about 10 times, at most 15',
      met: ratio <= 15,
    },
    {
      measure: 'Longest that reading it holds the main thread, zipped or not',
      value: `${held.toFixed(0)} ms`,
      target: 'under 25 ms',
      met: held < 25,
    },
  ];
}

/** Medians, in milliseconds. */
async function timeReading(bytes: Uint8Array): Promise<{ total: number; longestTurn: number }> {
  const totals: number[] = [];
  const turns: number[] = [];
  for (let run = 0; run < RUNS; run++) {
    const start = performance.now();
    let done = false;
    let longest = 0;
    const reading = inWorker('readList', bytes).finally(() => {
      done = true;
    });
    for (let last = start; !done; last = performance.now()) {
      await setImmediate();
      longest = Math.max(longest, performance.now() - last);
    }
    const result = await reading;
    if (!result.ok) throw new Error(`The benchmark's roster was refused: ${result.refusal.reason}`);
    totals.push(performance.now() - start);
    turns.push(longest);
  }
  return { total: median(totals), longestTurn: median(turns) };
}

/** Sixteen squads, whose bulk is weapon profiles and rule text as a real roster's is. */
export function generatedRoster(): string {
  const stat = '<characteristic name="Range" typeId="0000-0000-0000-0000">24</characteristic>';
  const weapon = `<selection id="0000-0000-0000-0000" name="Gun" number="1" type="upgrade">
    <rules><rule name="Loud"><description>${'It makes a noise. '.repeat(40)}</description></rule></rules>
    <profiles><profile name="Gun" typeName="Weapon"><characteristics>${stat.repeat(8)}</characteristics></profile></profiles>
    <costs><cost name="Pts" value="5.0"/></costs></selection>`;
  const weapons = weapon.repeat(Math.round(SAMPLE_BYTES / 16 / weapon.length));
  const squad = `<selection name="Squad" number="1" type="unit"><selections>${weapons}</selections></selection>`;
  return `<roster><forces><force><selections>${squad.repeat(16)}</selections></force></forces></roster>`;
}

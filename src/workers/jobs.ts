/**
 * What a worker thread can do. A job takes one argument and gives one result, both plain data. Each loads its own code,
 * so that the main thread holds none of it and a worker only what it has used.
 */

import type { Situation } from '../computer/situation.ts';
import type { Message } from '../messages/message.ts';
import type { LongGame } from '../referee/boarding/views.ts';
import type { LongField } from '../referee/gravity.ts';
import type { ListReading } from '../rosters/list.ts';
import type { PlayerAction } from '../rules/campaign/actions.ts';
import type { Reading, ResultOf } from './readings.ts';

export const JOBS_FILE = import.meta.url;

export async function drawPicture(svg: string): Promise<Uint8Array> {
  const { toPng } = await import('../pictures/render.ts');
  return toPng(svg);
}

export async function readList(bytes: Uint8Array): Promise<ListReading> {
  const { readFile } = await import('../rosters/read.ts');
  return readFile(bytes);
}

export async function readLongGame(job: { game: LongGame; reading: Reading }): Promise<ResultOf<Reading>> {
  const { readFromFile } = await import('./readings.ts');
  return readFromFile(job.game, job.reading);
}

export async function readLongField(job: { field: LongField; page: number | undefined }): Promise<Message> {
  const { readFieldLogFromFile } = await import('./readings.ts');
  return readFieldLogFromFile(job.field, job.page);
}

export async function think(situation: Situation): Promise<PlayerAction | null> {
  const { chooseInWorker } = await import('./thinking.ts');
  return chooseInWorker(situation);
}

import { readFile } from 'node:fs/promises';
import { basename } from 'node:path';
import { promisify } from 'node:util';
import { gzip } from 'node:zlib';
import { filesOfPage } from '../bundle.ts';
import { digestOf } from '../digest.ts';
import { FONT_FILES } from '../pictures/font-files.ts';

export interface PageFile {
  readonly plain: Uint8Array<ArrayBuffer>;
  readonly gzipped: Uint8Array<ArrayBuffer>;
  readonly etag: string;
}

async function readAll(paths: readonly string[]): Promise<[string, Uint8Array][]> {
  return Promise.all(paths.map(async (path) => [basename(path), await readFile(path)]));
}

async function load(): Promise<Map<string, PageFile>> {
  const page = await filesOfPage('map');
  const files = new Map<string, PageFile>();
  for (const [name, bytes] of [...page, ...(await readAll(FONT_FILES))]) {
    const gzipped = await promisify(gzip)(bytes);
    const etag = `W/"${digestOf(gzipped.toString('base64'))}"`;
    files.set(name, { plain: new Uint8Array(bytes), gzipped: new Uint8Array(gzipped), etag });
  }
  return files;
}

let loaded: ReturnType<typeof load> | undefined;

/** Read when the first page is asked for. */
export function pageFiles(): ReturnType<typeof load> {
  loaded ??= load();
  return loaded;
}

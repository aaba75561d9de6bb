import { Unzip, type UnzipFileInfo, UnzipInflate, unzipSync } from 'fflate';
import { ok, type Result, refuse } from '../rules/result.ts';
import { MAX_BYTES, type RosterRefusal } from './list.ts';

/** Deflate can grow a thousandfold, so a slice this small never inflates to much over 1 MB. */
const SLICE = 1024;
const MAX_ENTRIES = 100;
const CLUTTER = /^__MACOSX\/|\/$|(?:^|\/)\.DS_Store$/;

/** Throwing is the only way to stop fflate partway through a directory. */
class CrowdedZip extends Error {}

/** The one list inside a zip. */
export function unzipList(zip: Uint8Array): Result<Uint8Array, RosterRefusal> {
  try {
    const entry = chooseEntry(directoryOf(zip));
    return entry.ok ? inflate(zip, entry.value) : entry;
  } catch (error) {
    return refuse({ reason: error instanceof CrowdedZip ? 'severalLists' : 'brokenZip' });
  }
}

/** The central directory stands last, so reading it also shows that the zip is whole. */
function directoryOf(zip: Uint8Array): UnzipFileInfo[] {
  const entries: UnzipFileInfo[] = [];
  unzipSync(zip, {
    filter: (entry: UnzipFileInfo): boolean => {
      if (entries.push(entry) > MAX_ENTRIES) throw new CrowdedZip();
      return false;
    },
  });
  return entries;
}

function chooseEntry(entries: readonly UnzipFileInfo[]): Result<UnzipFileInfo, RosterRefusal> {
  const files = entries.filter((entry) => !CLUTTER.test(entry.name));
  const [list, another] = files.length === 1 ? files : files.filter((entry) => /\.(?:rosz?|json)$/i.test(entry.name));
  if (list === undefined) return refuse({ reason: 'zipWithoutList' });
  if (another !== undefined) return refuse({ reason: 'severalLists' });
  return list.originalSize > MAX_BYTES ? refuse({ reason: 'listTooLarge' }) : ok(list);
}

/** Counts what really comes out, since the size that a zip declares can be a lie. */
function inflate(zip: Uint8Array, entry: UnzipFileInfo): Result<Uint8Array, RosterRefusal> {
  const chunks: Uint8Array[] = [];
  let size = 0;
  const stream = new Unzip((file) => {
    if (file.name !== entry.name) return;
    file.ondata = (error, chunk): void => {
      if (error) throw error;
      chunks.push(chunk);
      size += chunk.length;
    };
    file.start();
  });
  stream.register(UnzipInflate);
  for (let offset = 0; offset < zip.length; offset += SLICE) {
    stream.push(zip.subarray(offset, offset + SLICE), offset + SLICE >= zip.length);
    if (size > MAX_BYTES) return refuse({ reason: 'listTooLarge' });
  }
  return size === entry.originalSize ? ok(Buffer.concat(chunks)) : refuse({ reason: 'brokenZip' });
}

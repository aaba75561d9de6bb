import { decodeText } from '../decode.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { parseJson } from './json.ts';
import { type ListReading, MAX_BYTES, type RosterRefusal } from './list.ts';
import { readRoster } from './roster.ts';
import { readText } from './typed.ts';
import { parseXml } from './xml.ts';
import { unzipList } from './zip.ts';

const HTML = /<(?:!doctype html|html|head|body|meta|style|div|table|p|h1|br)[\s>/]/i;
const XML = /^<(?:[?!]|[\w:]+(?:\s+[\w:]+=|>\s*<|\/>)|roster\b)/;
const JSON_START = /^(?:\{\s*(?:["}]|$)|\[\s*[[{"\]])/;

/** Reads an uploaded list. Its content decides the format, since names and extensions are often wrong. */
export function readFile(bytes: Uint8Array): ListReading {
  if (bytes.length > MAX_BYTES) return refuse({ reason: 'listTooLarge' });
  // A .rosz may have been zipped once more for sending.
  const once = unzipped(bytes);
  const twice = once.ok ? unzipped(once.value) : once;
  if (!twice.ok) return twice;
  return isZip(twice.value) ? refuse({ reason: 'zipWithoutList' }) : readUnzipped(twice.value);
}

function unzipped(bytes: Uint8Array): Result<Uint8Array, RosterRefusal> {
  return isZip(bytes) ? unzipList(bytes) : ok(bytes);
}

function isZip(bytes: Uint8Array): boolean {
  // A typed list could start with "PK" too, but not with a control character after it.
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 8;
}

function readUnzipped(bytes: Uint8Array): ListReading {
  if (Buffer.from(bytes.subarray(0, 1024)).includes('%PDF-')) return refuse({ reason: 'pdfExport' });
  const text = decodeText(bytes);
  if (text === null) return refuse({ reason: 'notText' });
  const head = text.slice(0, 1024).trimStart();
  if (head.startsWith('<') && !head.includes('<roster') && HTML.test(head)) return refuse({ reason: 'htmlExport' });
  if (head.startsWith('{\\rtf')) return refuse({ reason: 'notARoster' });
  const parse = XML.test(head) ? parseXml : JSON_START.test(head) ? parseJson : null;
  if (parse === null) return readText(text);
  const document = parse(text.trimStart());
  return document.ok ? readRoster(document.value) : document;
}

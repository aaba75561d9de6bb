import { isUtf8 } from 'node:buffer';
import { refuse } from '../rules/result.ts';
import { parseJson } from './json.ts';
import { MAX_BYTES, type Reading } from './list.ts';
import { readRoster } from './roster.ts';
import { readText } from './typed.ts';
import { parseXml } from './xml.ts';
import { unzipList } from './zip.ts';

const HTML = /<(?:!doctype html|html|head|body|meta|style|div|table|p|h1|br)[\s>/]/i;
const XML = /^<(?:[?!]|[\w:]+(?:\s+[\w:]+=|>\s*<|\/>)|roster\b)/;
const JSON_START = /^(?:\{\s*(?:["}]|$)|\[\s*[[{"\]])/;
/** Control characters that no text editor writes. */
const BINARY = /[^\P{Cc}\s\x85]/u;

/** Reads an uploaded list. Its content decides the format, since names and extensions are often wrong. */
export async function readFile(bytes: Uint8Array): Promise<Reading> {
  if (bytes.length > MAX_BYTES) return refuse({ reason: 'listTooLarge' });
  if (!isZip(bytes)) return readUnzipped(bytes);
  const inside = await unzipList(bytes);
  if (!inside.ok) return inside;
  return isZip(inside.value) ? refuse({ reason: 'zipWithoutList' }) : readUnzipped(inside.value);
}

function isZip(bytes: Uint8Array): boolean {
  // A typed list could start with "PK" too, but not with a control character after it.
  return bytes[0] === 0x50 && bytes[1] === 0x4b && (bytes[2] ?? 0) < 8;
}

async function readUnzipped(bytes: Uint8Array): Promise<Reading> {
  const head = new TextDecoder().decode(bytes.subarray(0, 1024)).trimStart();
  if (head.startsWith('%PDF')) return refuse({ reason: 'pdfExport' });
  if (head.startsWith('<') && !head.includes('<roster') && HTML.test(head)) return refuse({ reason: 'htmlExport' });
  if (head.startsWith('{\\rtf')) return refuse({ reason: 'notARoster' });
  if (!isUtf8(bytes) || BINARY.test(head)) return refuse({ reason: 'notText' });
  const text = new TextDecoder().decode(bytes);
  const parse = XML.test(head) ? parseXml : JSON_START.test(head) ? parseJson : null;
  if (parse === null) return readText(text);
  const document = await parse(text.trimStart());
  return document.ok ? readRoster(document.value) : document;
}

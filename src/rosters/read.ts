import type { Reading } from './list.ts';
import { readText } from './typed.ts';

export async function readFile(bytes: Uint8Array): Promise<Reading> {
  return readText(new TextDecoder().decode(bytes));
}

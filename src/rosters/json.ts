import { ok, type Result, refuse } from '../rules/result.ts';
import { MAX_DEPTH, MAX_SELECTIONS, type RosterRefusal } from './list.ts';
import { CATALOGUES, isPart, type Part } from './part.ts';

/** More than a real roster of the most selections would hold. */
const MAX_VALUES = 50 * MAX_SELECTIONS;

export function parseJson(text: string): Result<Part, RosterRefusal> {
  if (CATALOGUES.includes(/^\{\s*"(\w+)"/.exec(text)?.[1] ?? '')) return refuse({ reason: 'catalogue' });
  const reason = overLimit(text);
  if (reason !== null) return refuse({ reason });
  try {
    const document: unknown = JSON.parse(text);
    return isPart(document) ? ok(document) : refuse({ reason: 'notARoster' });
  } catch {
    return refuse({ reason: 'brokenRoster' });
  }
}

/** `JSON.parse` knows no limits, so a text that would fill the memory is found first. */
function overLimit(text: string): RosterRefusal['reason'] | null {
  let depth = 0;
  let values = 0;
  let inString = false;
  for (let index = 0; index < text.length; index++) {
    const character = text[index];
    if (character === '"') inString = !inString;
    else if (inString) index += character === '\\' ? 1 : 0;
    else if (character === ',') values += 1;
    else if (character === '}' || character === ']') depth -= 1;
    else if (character === '{' || character === '[') {
      depth += 1;
      values += 1;
    }
    // The braces around "roster" are a level that its XML twin does not have.
    if (depth > MAX_DEPTH + 1) return 'nestedTooDeep';
    if (values > MAX_VALUES) return 'tooManySelections';
  }
  return null;
}

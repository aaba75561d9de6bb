import { SaxesParser } from 'saxes';
import { ok, type Result, refuse } from '../rules/result.ts';
import { MAX_DEPTH, MAX_SELECTIONS, type RosterRefusal } from './list.ts';
import { CATALOGUES, type Part } from './part.ts';

/** Twice what a real roster of the most selections would hold. */
const MAX_ELEMENTS = 25 * MAX_SELECTIONS;
const MAX_ATTRIBUTES = 100;

interface Element {
  readonly fields: Record<string, unknown>;
  readonly items: Part[];
  text: string;
}

/** Reads `<roster>…` as `{ roster: … }`. Saxes knows no entities but XML's own five, so nothing is ever expanded. */
export function parseXml(text: string): Result<Part, RosterRefusal> {
  const document: Record<string, unknown> = Object.create(null);
  const open: Element[] = [];
  let elements = 0;
  let attributes = 0;
  let reason: RosterRefusal['reason'] = 'brokenRoster';
  const stop = (why: RosterRefusal['reason']): never => {
    reason = why;
    throw new RangeError(why);
  };

  const parser = new SaxesParser();
  parser.on('attribute', () => ++attributes > MAX_ATTRIBUTES && stop('notARoster'));
  parser.on('opentag', (tag) => {
    if (open.length === 0 && tag.name !== 'roster') stop(CATALOGUES.includes(tag.name) ? 'catalogue' : 'notARoster');
    if (open.length === MAX_DEPTH) stop('nestedTooDeep');
    if (++elements > MAX_ELEMENTS) stop('tooManySelections');
    attributes = 0;
    open.push({ fields: tag.attributes, items: [], text: '' });
  });
  const addText = (more: string): void => {
    const element = open.at(-1);
    if (element?.items.length === 0) element.text += more;
  };
  parser.on('text', addText);
  parser.on('cdata', addText);
  parser.on('closetag', (tag) => {
    const element = open.pop();
    const parent = open.at(-1);
    if (element === undefined) return;
    // Levels alternate between a part (<selection>) and one of its lists or texts (<rules>, <description>).
    if (open.length % 2 === 1 && parent)
      parent.fields[tag.name] = element.items.length > 0 ? element.items : element.text;
    else if (parent) parent.items.push(Object.assign(element.fields, { $text: element.text }));
    else document[tag.name] = element.fields;
  });

  try {
    parser.write(text).close();
    return ok(document);
  } catch {
    return refuse({ reason });
  }
}

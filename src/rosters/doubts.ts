import { DOUBTS, type Doubt, type LineReading, type ListQuestion } from '../rules/units/open-lines.ts';
import { type Line, roleOf, shareOf } from './line.ts';
import { SURE_UNIT, TRANSPORT_NAME } from './vocabulary.ts';

/** From here up, "10x" was probably meant as the size of a squad; below it, "x2" probably was not. */
const SQUAD_SIZE = 5;
/** More of a single model than this are not worth asking about. */
const MOST_COPIES = 10;
/** "Javelin x2", "Javelin (x2)", "Javelin 2x" and "2 Javelins". */
const COUNT = / [x×] ?(\d{1,2})$| ?\([x×]? ?(\d{1,2})\)$| (\d{1,2})[x×]$|^(\d{1,2}) (?=\p{L}.*s$)/iu;
const RIDE = new RegExp(
  String.raw`(?:,| in| with| and| w/| [+&])(?: an?| dedicated)? ((?:\p{Lu}\p{L}+ )?${TRANSPORT_NAME.source}[^,]*)`,
  'iu',
);

function countIn({ name }: Line): number {
  return Number(COUNT.exec(name)?.slice(1).find(Boolean) ?? 1);
}

function isTransport({ name }: Line): boolean {
  return TRANSPORT_NAME.test(name.split(' ')[0] ?? '');
}

function readingOf(line: Line, copy = 0): LineReading<string> {
  return { name: line.name, role: roleOf(line), models: line.models, points: shareOf(line.points, line.copies, copy) };
}

interface Ambiguity {
  /** What to quote of a line that raises the doubt, or null for one that does not. */
  quote(line: Line): string | null;
  /** That line, read the other way. */
  otherwise(line: Line): Line;
  /** The units that this puts after each of the line's own. */
  adds(line: Line, otherwise: Line): LineReading<string>[];
}

const AMBIGUITIES: Readonly<Record<Doubt, Ambiguity>> = {
  counts: {
    quote(line) {
      const { text, name, copies, models, points } = line;
      const ofModels = copies >= SQUAD_SIZE || (!SURE_UNIT.test(name) && (points !== null || /s$/.test(name)));
      return copies > 1 && models === null && ofModels && !isTransport(line) ? text : null;
    },
    otherwise: (line) => ({ ...line, copies: 1, models: line.copies }),
    adds: () => [],
  },
  copies: {
    quote(line) {
      const most = roleOf(line) !== 'unit' || isTransport(line) ? MOST_COPIES : SQUAD_SIZE - 1;
      return line.copies === 1 && countIn(line) > 1 && countIn(line) <= most ? line.text : null;
    },
    otherwise: (line) => ({ ...line, name: line.name.replace(COUNT, ''), copies: countIn(line), models: null }),
    adds: (_, split) => Array.from({ length: split.copies - 1 }, (_, index) => readingOf(split, index + 1)),
  },
  transports: {
    quote: ({ name }) => (TRANSPORT_NAME.test(name.split(RIDE)[0] ?? '') ? null : (RIDE.exec(name)?.[1] ?? null)),
    otherwise: (line) => ({ ...line, name: line.name.replace(RIDE, '') }),
    adds: ({ name }) => [{ name: RIDE.exec(name)?.[1] ?? '', role: 'unit', models: null, points: null }],
  },
};

/** The first question that a line raises, with those that follow either answer. */
export function questionOf(line: Line, doubts: readonly Doubt[] = DOUBTS): ListQuestion<string> | null {
  const [doubt, ...later] = doubts;
  if (doubt === undefined) return null;
  const { quote, otherwise, adds } = AMBIGUITIES[doubt];
  const quoted = quote(line);
  if (quoted === null) return questionOf(line, later);
  const other = otherwise(line);
  return {
    doubt,
    quote: quoted,
    becomes: readingOf(other),
    adds: adds(line, other),
    afterYes: questionOf(other, later),
    afterNo: questionOf(line, later),
  };
}

export function mayCountModels(line: Line): boolean {
  return AMBIGUITIES.counts.quote(line) !== null;
}

export function asOneSquad(line: Line): Line {
  return AMBIGUITIES.counts.otherwise(line);
}

import type { JSX } from 'preact';
import { inchesOf } from '../../../messages/counters/words.ts';
import { line as stroke } from '../../../pictures/gravity/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { opposite, type Side } from '../../../rules/side.ts';
import { rangeBetween } from '../../../rules/skirmish/party.ts';
import type { StructureRef } from '../../../rules/skirmish/status.ts';
import { brackets, inset, plate } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import { type DeckTable, structuresOf } from './table.ts';

/** Between counters nearer than this in the picture, the range's plate would cover one. */
const CROWDED = 200;

type Target = number | StructureRef;

/** Clear of the counter, whose number must stay legible. */
function towards(from: Point, to: Point): Point {
  const share = Math.min(0.5, 22 / (distance(from, to) || 1));
  return { x: from.x + share * (to.x - from.x), y: from.y + share * (to.y - from.y) };
}

function pointOf(table: DeckTable, enemy: Side, target: Target): Point | undefined {
  if (typeof target !== 'number')
    return structuresOf(table).find(({ kind, number }) => kind === target.kind && number === target.number)?.at;
  const spot = table.map.mission.ground.positions[enemy][target]?.spot;
  return spot && table.pixel(spot);
}

function LineOfFire({ from, to, range }: { from: Point; to: Point; range: number | null }): JSX.Element {
  const start = towards(from, to);
  const end = towards(to, from);
  const y = distance(from, to) < CROWDED ? Math.min(from.y, to.y) : (from.y + to.y) / 2;
  return (
    <>
      <Markup svg={stroke(start, end, COLOURS.void, 8) + stroke(start, end, COLOURS.danger, 4, '14 6')} />
      <Pinned at={to} svg={brackets(COLOURS.danger)} />
      {range !== null && (
        <Pinned at={inset({ x: (from.x + to.x) / 2, y })} svg={plate(inchesOf(range), COLOURS.danger, 52)} />
      )}
    </>
  );
}

interface Props {
  readonly table: DeckTable;
  readonly side: Side;
  readonly blip: number;
  readonly targets: readonly Target[];
}

export function LinesOfFire({ table, side, blip, targets }: Props): JSX.Element | null {
  const { mission } = table.map;
  const spot = mission.ground.positions[side][blip]?.spot;
  if (!spot) return null;
  const from = table.pixel(spot);
  return (
    <>
      <Pinned at={from} svg={brackets(COLOURS.text)} />
      {targets.map((target, index) => {
        const to = pointOf(table, opposite(side), target);
        const range = typeof target === 'number' ? rangeBetween(mission, side, blip, target) : null;
        return to && <LineOfFire key={index} from={from} to={to} range={range} />;
      })}
    </>
  );
}

import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { combatMark, counterMarks, counterToken, TOKEN_GAP } from '../../../pictures/deck/counters.ts';
import { boxOf, rect } from '../../../pictures/deck/frame.ts';
import { doorToken } from '../../../pictures/deck/tokens.ts';
import { COLOURS, label, tag } from '../../../pictures/svg.ts';
import { doorState } from '../../../rules/deck/state.ts';
import { quadrantOf } from '../../../rules/deck/tiles.ts';
import { centreOf } from '../../../rules/geometry/grid.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { clip } from '../../../rules/names.ts';
import type { PlacedCounter } from '../../../rules/skirmish/tabletop.ts';
import type { DeckMap } from '../../deck-map.ts';
import { ORIGIN } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import { unitOf } from './offers.tsx';
import { type Playback, partWay } from './playback.ts';
import type { Laid } from './table.ts';

const HALO = { stroke: COLOURS.void, 'stroke-width': 5, 'stroke-linejoin': 'round', 'paint-order': 'stroke' };

const BADGES = { pinned: 'P', fallingBack: 'F' } as const;

function badge(x: number, fill: string, letter: string, className?: string): string {
  const disc = tag('circle', {
    cx: x,
    cy: -18,
    r: letter ? 11 : 8,
    fill,
    stroke: COLOURS.void,
    'stroke-width': 2,
    class: className,
  });
  return disc + (letter && label(x, -12, letter, { 'font-size': 17, 'font-weight': 700, fill: COLOURS.void }));
}

/** A green dot on one of the viewer's that has yet to act, and a red letter on one that is Pinned or falling back. */
function badges(map: DeckMap, { side, number }: PlacedCounter): string {
  const unit = unitOf(map, side, number);
  const states = unit?.state ?? map.states[side][number] ?? [];
  const held = (['fallingBack', 'pinned'] as const).find((state) => states.includes(state));
  return (
    (held ? badge(-18, COLOURS.danger, BADGES[held]) : '') +
    (unit?.yetTo.length ? badge(16, COLOURS.safe, '', 'yet') : '')
  );
}

/** Its name shows under it only where there is room: see `.named` in the style sheet. */
function token(map: DeckMap, { side, number, state }: PlacedCounter): string {
  const [first, ...others] = map.counters[side]?.[number - 1]?.units ?? [];
  const style = { 'font-size': 17, fill: COLOURS[side], class: 'named', ...HALO };
  const name = first ? label(0, 39, `${clip(first, 18)}${others.length > 0 ? ` +${others.length}` : ''}`, style) : '';
  return counterToken(ORIGIN, side, state === 'revealed', String(number)) + name;
}

/** Tokens that would cover each other lean apart, by less as the map is zoomed. Undefined for one that has room. */
function leaning(at: Point, others: readonly Point[]): string | undefined {
  const pushes = others.flatMap((other) => {
    const gap = distance(at, other);
    if (gap === 0 || gap > 1.5 * TOKEN_GAP) return [];
    const overlap = `max(0px, ${TOKEN_GAP / 2}px * var(--pin, 1) - ${(gap / 2).toFixed(1)}px)`;
    const along = (length: number): string => `calc(${(length / gap).toFixed(2)} * ${overlap})`;
    return `translate(${along(at.x - other.x)}, ${along(at.y - other.y)})`;
  });
  return pushes.join(' ') || undefined;
}

function collapsed({ mission }: DeckMap, { scene, frame }: Laid): string {
  const effect = mission.damage?.effect;
  if (effect?.result !== 'collapse' || !effect.quadrant) return '';
  const paint = { fill: COLOURS.danger, 'fill-opacity': 0.16, stroke: COLOURS.danger, 'stroke-width': 3 };
  return rect(boxOf(frame, quadrantOf(scene.plan, effect.quadrant)), paint);
}

/** Doors and counters. One whose move has yet to be watched stands where that move begins. */
export function Pieces({
  map,
  laid,
  playback: { queue, share },
}: {
  map: DeckMap;
  laid: Laid;
  playback: Playback;
}): JSX.Element {
  const { scene, frame, pixel } = laid;
  const { placed = [], sightLines = [], templates = [], locked } = scene.counters ?? {};
  const shareOf = (index: number): number => (index === 0 ? share : 0);
  const scatter = queue.findIndex((move) => move.templates.length > 0);
  const flames = templates.map((each) => ({
    ...each,
    landed: (scatter >= 0 && partWay([each.placed, each.landed], shareOf(scatter))) || each.landed,
  }));
  const doors = useMemo(
    () =>
      scene.plan.doors.map((door) => (
        <Pinned
          key={door.number}
          at={centreOf(boxOf(frame, door))}
          svg={doorToken(ORIGIN, doorState(scene.state, door.number), String(door.number))}
        />
      )),
    [laid],
  );
  const marks = counterMarks(frame, { placed, sightLines: queue.length > 0 ? [] : sightLines, templates: flames });
  const standing = placed.map((counter) => {
    const index = queue.findIndex(({ walk }) => walk?.side === counter.side && walk.blip === counter.number);
    return { counter, at: pixel(partWay(queue[index]?.walk?.path ?? [], shareOf(index)) ?? counter.spot) };
  });
  const points = standing.map(({ at }) => at);
  const layer = (draw: (counter: PlacedCounter) => string | false | undefined): JSX.Element[] =>
    standing.flatMap(({ counter, at }) => {
      const svg = draw(counter);
      return svg ? (
        <Pinned key={`${counter.side} ${counter.number}`} at={at} svg={svg} aside={leaning(at, points)} />
      ) : (
        []
      );
    });
  return (
    <>
      <Markup svg={collapsed(map, laid) + marks} />
      {doors}
      <g>{layer(({ side, number }) => locked?.[side].includes(number) && combatMark(ORIGIN))}</g>
      <g>{layer((counter) => token(map, counter))}</g>
      <g>{layer((counter) => badges(map, counter))}</g>
    </>
  );
}

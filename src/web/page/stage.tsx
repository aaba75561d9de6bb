import { select } from 'd3-selection';
import { type D3ZoomEvent, zoom, zoomIdentity, zoomTransform } from 'd3-zoom';
import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useMemo, useRef, useState } from 'preact/hooks';
import { COLOURS, WIDTH } from '../../pictures/svg.ts';
import { distance, type Point } from '../../rules/gravity/geometry.ts';
import { brackets, ring } from './marks.ts';
import { Markup, Pinned } from './markup.tsx';

/** In the screen's pixels. */
const THUMB = 22;
const SLOP = 6;
/** Of the screen's pixels to the picture's. */
const ROOM_FOR_NAMES = 0.9;
const MOST_ZOOM = 8;
const ARROWS: Readonly<Record<string, Point>> = {
  ArrowLeft: { x: -1, y: 0 },
  ArrowRight: { x: 1, y: 0 },
  ArrowUp: { x: 0, y: -1 },
  ArrowDown: { x: 0, y: 1 },
};

/** Points are in the picture's pixels, and `reach` is a thumb's width in them. */
export interface Gestures {
  tap(at: Point, reach: number): void;
  /** What follows a drag from here, or nothing if it is to pan. */
  grab?(at: Point, reach: number): ((to: Point) => void) | undefined;
}

export interface Scenery {
  /** The part of the picture that is shown whole at first. */
  readonly top: number;
  readonly bottom: number;
  /** Pixels to the inch. */
  readonly inch: number;
  /** What seldom changes. It has a layer of its own, which a drag never repaints. */
  readonly ground: string;
  /** A point in words, for the keyboard's cursor. */
  describe(at: Point): string;
}

interface Props extends Scenery {
  readonly gestures: Gestures;
  /** They have a layer of their own too. */
  readonly pieces: ComponentChildren;
  readonly children: ComponentChildren;
}

type Extent = [[number, number], [number, number]];

interface Size {
  readonly width: number;
  readonly height: number;
}

function sizeOf({ clientWidth, clientHeight }: HTMLElement): Size {
  return { width: clientWidth || 1, height: clientHeight || 1 };
}

export function nearest<T>(things: readonly T[], where: (thing: T) => Point, at: Point, reach: number): T | undefined {
  const gap = (thing: T): number => distance(where(thing), at);
  return things.filter((thing) => gap(thing) <= reach).sort((a, b) => gap(a) - gap(b))[0];
}

export function Stage({ top, bottom, inch, ground, describe, gestures, pieces, children }: Props): JSX.Element {
  const glass = useRef<HTMLDivElement>(null);
  const press = useRef<{ from: Point; moved: boolean; follow?: (to: Point) => void } | null>(null);
  const [cursor, setCursor] = useState<Point | null>(null);
  const zooming = useMemo(
    () => zoom<HTMLDivElement, unknown>().filter((event) => !press.current?.follow && !event.button),
    [],
  );
  const middle = { x: WIDTH / 2, y: (top + bottom) / 2 };
  const steer = (how: (pane: ReturnType<typeof select<HTMLDivElement, unknown>>) => void): void => {
    if (glass.current) how(select(glass.current));
  };
  const scaleToFit = ({ width, height }: Size): number => Math.min(width / WIDTH, height / (bottom - top));
  const zoomBy = (factor: number): void => steer((pane) => zooming.scaleBy(pane, factor));

  /** Shows the picture `zoomed` times as large as fits, with `centre` in the middle of the pane. */
  function show({ width, height }: Size, zoomed: number, centre: Point): void {
    const whole = scaleToFit({ width, height });
    const extent: Extent = [
      [0, 0],
      [width, height],
    ];
    const picture: Extent = [
      [0, top],
      [WIDTH, bottom],
    ];
    const wanted = zoomIdentity
      .translate(width / 2, height / 2)
      .scale(zoomed * whole)
      .translate(-centre.x, -centre.y);
    zooming.scaleExtent([whole, MOST_ZOOM * whole]).translateExtent(picture);
    steer((pane) => zooming.transform(pane, zooming.constrain()(wanted, extent, picture)));
  }

  useLayoutEffect(() => {
    const pane = glass.current;
    if (!pane) return undefined;
    zooming.on('zoom', ({ transform }: D3ZoomEvent<HTMLDivElement, unknown>) => {
      for (const world of pane.querySelectorAll('.world')) world.setAttribute('transform', String(transform));
      pane.classList.toggle('close', transform.k > ROOM_FOR_NAMES);
      // Tokens grow more slowly than the table, so that zooming in parts a crowd.
      pane.style.setProperty('--pin', String(Math.min(1.15, 0.85 / Math.sqrt(transform.k))));
    });
    select(pane).call(zooming).on('dblclick.zoom', null);
    let size = sizeOf(pane);
    show(size, 1, middle);
    // A phone resizes the page whenever it is turned, or its keyboard or address bar comes and goes.
    const sizes = new ResizeObserver(() => {
      const before = zoomTransform(pane);
      const [x, y] = before.invert([size.width / 2, size.height / 2]);
      const zoomed = before.k / scaleToFit(size);
      size = sizeOf(pane);
      show(size, zoomed, { x, y });
    });
    sizes.observe(pane);
    return () => sizes.disconnect();
  }, [top, bottom]);

  const reach = (): number => THUMB / (glass.current ? zoomTransform(glass.current).k : 1);
  const onScreen = ({ clientX, clientY }: PointerEvent): Point => ({ x: clientX, y: clientY });
  function inPicture({ clientX, clientY }: PointerEvent): Point {
    if (!glass.current) return middle;
    const corner = glass.current.getBoundingClientRect();
    const [x, y] = zoomTransform(glass.current).invert([clientX - corner.left, clientY - corner.top]);
    return { x, y };
  }

  function onPointerDown(event: PointerEvent): void {
    setCursor(null);
    // A second finger makes it a pinch.
    press.current =
      event.isPrimary && event.button === 0
        ? { from: onScreen(event), moved: false, follow: gestures.grab?.(inPicture(event), reach()) }
        : null;
    if (press.current?.follow) glass.current?.setPointerCapture(event.pointerId);
  }

  function onPointerMove(event: PointerEvent): void {
    if (!press.current) return;
    press.current.moved ||= distance(press.current.from, onScreen(event)) > SLOP;
    if (press.current.moved) press.current.follow?.(inPicture(event));
  }

  function onPointerUp(event: PointerEvent): void {
    if (press.current && !press.current.moved) gestures.tap(inPicture(event), reach());
    press.current = null;
  }

  function onKeyDown(event: KeyboardEvent): void {
    const arrow = ARROWS[event.key];
    const from = cursor ?? middle;
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    if (arrow) {
      const stride = inch * (event.shiftKey ? 6 : 1);
      const x = Math.max(0, Math.min(WIDTH, from.x + arrow.x * stride));
      const y = Math.max(top, Math.min(bottom, from.y + arrow.y * stride));
      setCursor({ x, y });
      steer((pane) => zooming.translateTo(pane, x, y));
    } else if (event.key === 'Enter' || event.key === ' ') gestures.tap(from, inch);
    else if (event.key === '+' || event.key === '=') zoomBy(1.5);
    else if (event.key === '-') zoomBy(1 / 1.5);
    else return;
    event.preventDefault();
  }

  return (
    <div class="stage">
      <div
        ref={glass}
        class="glass"
        role="application"
        aria-label="Map. Arrow keys move the cursor an inch, or six with Shift. Enter taps. Plus and minus zoom."
        // biome-ignore lint/a11y/noNoninteractiveTabindex: an application takes the keyboard itself
        tabIndex={0}
        onPointerDown={onPointerDown}
        onPointerMove={onPointerMove}
        onPointerUp={onPointerUp}
        onKeyDown={onKeyDown}
        // Or a quick drag ends as a fling, and the browser spends the next tap on stopping it.
        onTouchMove={(event) => event.preventDefault()}
        onPointerCancel={() => {
          press.current = null;
        }}
      >
        <svg aria-hidden="true">
          <g class="world">
            <Markup svg={ground} />
          </g>
        </svg>
        <svg aria-hidden="true">
          <g class="world">{pieces}</g>
        </svg>
        <svg aria-hidden="true">
          <g class="world">
            {children}
            {cursor && <Pinned at={cursor} svg={brackets(COLOURS.text, 20) + ring(2, COLOURS.text)} />}
          </g>
        </svg>
      </div>
      <output class="readout">{cursor && describe(cursor)}</output>
      <div class="zoom">
        <button type="button" aria-label="Zoom in" onClick={() => zoomBy(1.6)}>
          +
        </button>
        <button type="button" aria-label="Zoom out" onClick={() => zoomBy(1 / 1.6)}>
          −
        </button>
      </div>
    </div>
  );
}

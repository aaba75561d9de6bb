import { useEffect, useMemo, useState } from 'preact/hooks';
import { mistakeLine } from '../../../messages/deck/refusals.ts';
import { count } from '../../../messages/text.ts';
import { textOf } from '../../../messages/wording.ts';
import { inchScale } from '../../../pictures/deck/counters.ts';
import { frameOf, rect, squareBox } from '../../../pictures/deck/frame.ts';
import { floor, rim, walls } from '../../../pictures/deck/structure.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { exportPlan } from '../../../rules/deck/export.ts';
import { SIDE_LIMITS } from '../../../rules/deck/import.ts';
import { areasOf, type Plan } from '../../../rules/deck/plan.ts';
import { SEALED } from '../../../rules/deck/state.ts';
import { TILE } from '../../../rules/deck/tiles.ts';
import {
  centreOf,
  DOOR,
  FLOOR,
  grow,
  SQUARE,
  type Square,
  squaresMarked,
  WALL,
  wholeOf,
} from '../../../rules/geometry/grid.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import type { DeckMap } from '../../deck-map.ts';
import { Button, Card, Choose, Send } from '../controls.tsx';
import { Kept } from '../kept.ts';
import type { Line } from '../line.ts';
import type { Mode } from '../map-screen.tsx';
import { brackets } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Scenery } from '../stage.tsx';
import { type Drawing, drawingOf, resized, stroked, surveyed } from './drawing.ts';
import { sceneryOf } from './table.ts';

const BRUSHES = { Wall: WALL, Door: DOOR, Floor: FLOOR, Pan: null } as const;
const BLANK = resized([], 4 * TILE, 4 * TILE);
/** How many strokes can still be taken back after a reload. */
const STROKES_KEPT = 10;
/** In squares. */
const SIDES = Array.from({ length: SIDE_LIMITS.most / SQUARE / TILE }, (_, tiles) => (tiles + 1) * TILE)
  .filter((side) => side * SQUARE >= SIDE_LIMITS.least)
  .map((side) => [side, `${side * SQUARE}"`] as const);

interface PlanEditor {
  readonly isOpen: boolean;
  readonly scenery: Scenery;
  readonly mode: Mode;
  open(): void;
}

/** Painting walls and doors on the grid. It is also what a game with no plan shows. */
export function usePlanEditor(line: Line, map: DeckMap, plan: Plan | null, mayDraw: boolean): PlanEditor {
  const kept = new Kept<readonly Drawing[]>(`drawing ${map.game} ${map.side}`);
  /** Each stroke adds one, so that it can be taken back. */
  const [history, setHistory] = useState(() => kept.read() ?? []);
  useEffect(
    () => kept.write(mayDraw && history.length > 0 ? history.slice(-1 - STROKES_KEPT) : null),
    [history, mayDraw],
  );
  const [brush, setBrush] = useState<keyof typeof BRUSHES>('Wall');
  const drawing = history.at(-1) ?? BLANK;
  const { width, height } = wholeOf(drawing);
  const { frame, scenery, result, text } = useMemo(() => {
    const sketch = { hull: false, rows: drawing.map((row) => row.join('')), doors: [] };
    const frame = frameOf(sketch);
    const scene = { plan: sketch, state: SEALED };
    const result = surveyed(drawing, plan);
    const doors = squaresMarked(drawing, DOOR).map((square) =>
      rect(grow(squareBox(frame, square), -2), { fill: COLOURS.warning }),
    );
    const ground = [rim(sketch, frame), floor(scene, frame), walls(scene, frame), inchScale(sketch, frame), ...doors];
    return {
      frame,
      result,
      scenery: sceneryOf(sketch, frame, ground.join('')),
      text: result.ok ? exportPlan(result.value) : null,
    };
  }, [drawing]);

  const mark = BRUSHES[brush];
  const close = (): void => setHistory([]);
  const draw = (next: Drawing): void => setHistory([...(history.length > 0 ? history : [BLANK]), next]);
  const squareAt = ({ x, y }: Point): Square => {
    const along = (pixels: number, squares: number): number =>
      Math.max(0, Math.min(squares - 1, Math.floor(pixels / frame.scale)));
    return { x: along(x - frame.table.x, width), y: along(y - frame.table.y, height) };
  };
  const grab = (from: Point): ((to: Point) => void) | undefined =>
    mayDraw && mark ? (to) => draw(stroked(drawing, squareAt(from), squareAt(to), mark)) : undefined;
  const panel = (
    <Card
      title="Draw your own table"
      actions={
        <>
          <Send line={line} tone="go" order={text ? { type: 'importPlan', text } : null} after={close}>
            Use this table
          </Send>
          <Button disabled={history.length < 2} press={() => setHistory(history.slice(0, -1))}>
            Step back
          </Button>
          {plan && <Button press={close}>Cancel</Button>}
        </>
      }
    >
      <div class="row">
        {(Object.keys(BRUSHES) as (keyof typeof BRUSHES)[]).map((name) => (
          <Button key={name} pressed={name === brush} press={() => setBrush(name)}>
            {name}
          </Button>
        ))}
      </div>
      <output style={{ color: result.ok ? COLOURS.steel : COLOURS.danger }}>
        {result.ok
          ? `${count(areasOf(result.value).length, 'area')}, ${count(result.value.doors.length, 'door')}. Drag for a wall, then put doors in it.`
          : `${textOf(mistakeLine(result.refusal.flaw))}.`}
      </output>
      <div class="row">
        <Choose
          options={SIDES}
          name="West to east"
          value={width}
          set={(squares) => draw(resized(drawing, squares, height))}
        />
        <Choose
          options={SIDES}
          name="North to south"
          value={height}
          set={(squares) => draw(resized(drawing, width, squares))}
        />
        <Button press={() => draw(resized([], width, height))}>Clear</Button>
      </div>
    </Card>
  );
  return {
    isOpen: mayDraw && history.length > 0,
    scenery,
    open: () => setHistory([plan ? drawingOf(plan) : BLANK]),
    mode: {
      gestures: { grab, tap: (at) => grab(at)?.(at) },
      overlay: !result.ok && (
        <Pinned at={centreOf(squareBox(frame, result.refusal.square))} svg={brackets(COLOURS.danger)} />
      ),
      panel: mayDraw ? panel : <Card title="There is no deck plan yet" />,
    },
  };
}

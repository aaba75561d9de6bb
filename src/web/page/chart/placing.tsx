import type { JSX } from 'preact';
import { capital } from '../../../messages/text.ts';
import { liveryOf } from '../../../pictures/gravity/liveries.ts';
import { bodyShapes, hullShape } from '../../../pictures/gravity/shapes.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { BUDGET, totalCategory } from '../../../rules/gravity/bodies.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { QUANTITIES } from '../../../rules/gravity/measures.ts';
import type { ChartOrder } from '../../orders.ts';
import { Button, Card, Figure, Send, Tick } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets, ORIGIN } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import type { ChartTable, Placing } from './task.ts';

const MAX_NAME = 40;

export function startPlacing({ view: { table } }: ChartTable, piece: Placing['piece']): Placing {
  const figures = { category: 4, diameter: 4, heading: 0, speed: 6, armour: 2, firepower: 3, defence: 2 };
  return { kind: 'placing', piece, at: { x: table.width / 2, y: table.height / 2 }, name: '', force: false, figures };
}

function orderOf({
  piece,
  at,
  name,
  force,
  figures: { category, diameter, ...particulars },
}: Placing): ChartOrder | null {
  if (piece === 'body') return { type: 'addBody', name: name.trim() || null, order: { at, category, diameter, force } };
  return name.trim() ? { type: 'placeVessel', name, particulars: { at, ...particulars } } : null;
}

export function placingMode({ line, view, framed, onTable, begin }: ChartTable, task: Placing): Mode {
  const { piece, at, figures } = task;
  const { width, height } = view.table;
  const put = ({ x, y }: Point): void =>
    begin({ ...task, at: { x: Math.max(0, Math.min(width, x)), y: Math.max(0, Math.min(height, y)) } });
  const follow = (to: Point): void => put(onTable(to));
  const figure = (quantity: keyof Placing['figures']): JSX.Element => {
    const { unit, min, max } = QUANTITIES[quantity];
    // A body is as wide as its category until it is told otherwise.
    const follows = quantity === 'category' && figures.diameter === figures.category;
    const set = (value: number): void =>
      begin({ ...task, figures: { ...figures, [quantity]: value, ...(follows && { diameter: value }) } });
    return (
      <Figure
        key={quantity}
        name={capital(quantity)}
        value={figures[quantity]}
        step={unit === 'count' ? 1 : 0.1}
        {...{ min, max, set }}
      />
    );
  };
  const ghost = { ...liveryOf(0), colour: COLOURS.text };
  return {
    gestures: {
      tap: follow,
      grab: (from, reach) => (distance(from, framed.place(at)) <= 1.5 * reach ? follow : undefined),
    },
    overlay: (
      <>
        {piece === 'body' && <Markup svg={bodyShapes(framed, [{ id: 0, mark: '', at, ...figures }])} />}
        <Pinned
          at={framed.place(at)}
          svg={brackets(COLOURS.safe) + (piece === 'vessel' ? hullShape(ORIGIN, figures.heading, ghost, true) : '')}
        />
      </>
    ),
    panel: (
      <Card
        title={`New ${piece}: tap or drag to place it`}
        actions={
          <>
            <Send line={line} tone="go" order={orderOf(task)} after={() => begin(null)}>
              Place it
            </Send>
            <Button press={() => begin(null)}>Cancel</Button>
          </>
        }
      >
        <div class="row">
          <label class="field wide">
            {piece === 'body' ? 'Name, if any' : 'Name'}
            <input
              value={task.name}
              maxLength={MAX_NAME}
              onInput={({ currentTarget }) => begin({ ...task, name: currentTarget.value })}
            />
          </label>
          <Figure name="Across" value={at.x} max={width} step={0.1} set={(x) => put({ ...at, x })} />
          <Figure name="Up" value={at.y} max={height} step={0.1} set={(y) => put({ ...at, y })} />
        </div>
        <div class="row">
          {(piece === 'body'
            ? (['category', 'diameter'] as const)
            : (['heading', 'speed', 'armour', 'firepower', 'defence'] as const)
          ).map(figure)}
          {piece === 'body' && totalCategory(view.bodies) + figures.category > BUDGET && (
            <Tick name={`Go over the budget of ${BUDGET}`} on={task.force} set={(force) => begin({ ...task, force })} />
          )}
        </div>
      </Card>
    ),
  };
}

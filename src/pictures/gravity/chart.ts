import type { Piece, Vessel } from '../../rules/gravity/field.ts';
import type { Flight } from '../../rules/gravity/flight.ts';
import { onTable } from '../../rules/gravity/geometry.ts';
import type { Aim } from '../../rules/gravity/shot.ts';
import { clip } from '../../rules/names.ts';
import type { FieldView } from '../../views/gravity.ts';
import { drawableName } from '../lettering.ts';
import { COLOURS, canvas, type Picture } from '../svg.ts';
import {
  axes,
  type ChartFrame,
  extremesOf,
  frame,
  gridded,
  keptOnTable,
  type LabelBox,
  squareAround,
} from './frame.ts';
import { fleetKey, fleetsOf } from './key.ts';
import { type Caption, captions } from './labels.ts';
import { type Livery, liveryOf } from './liveries.ts';
import { badgeShape, marksKey, placeBadges, wakes } from './marks.ts';
import {
  bodyShapes,
  flightShapes,
  flightSpots,
  flightStrokes,
  flownPoints,
  legend,
  type Stroke,
  straightEnd,
  trace,
  VESSEL_RADIUS,
  vesselShape,
} from './shapes.ts';

/** With more vessels than this, names would bury the chart, so only numbers are shown. */
const MOST_NAMED = 16;

export interface Overlay {
  readonly move?: { readonly vessel: Vessel; readonly flight: Flight };
  readonly aim?: Aim;
}

/** A move is shown close up when that hides no vessel. */
function windowFor({ table, vessels }: FieldView, { move }: Overlay): LabelBox {
  if (!move) return { x: 0, y: 0, ...table };
  const { flight } = move;
  const points = [
    ...flownPoints(flight),
    straightEnd(flight),
    flight.end.at,
    ...vessels.map((vessel) => vessel.at),
    ...(flight.well ? extremesOf(flight.well.at, flight.well.diameter / 2) : []),
  ];
  return keptOnTable(squareAround(points, 24), table);
}

function wordings(view: FieldView, piece: Piece, suffix: string): Caption['wordings'] {
  const name = view.isNamed(piece) && drawableName(view.nameOf(piece));
  const short = [`${piece.mark}${suffix}`, piece.mark] as const;
  return name ? [`${piece.mark} ${clip(name, 16)}${suffix}`, ...short] : short;
}

function bodyCaptions(view: FieldView, { place, scale, window }: ChartFrame): Caption[] {
  return view.bodies
    .filter(({ at }) => onTable({ x: at.x - window.x, y: at.y - window.y }, window))
    .map((body) => ({
      at: place(body.at),
      radius: (body.diameter / 2) * scale,
      wordings: wordings(view, body, ` · cat ${body.category}`),
      colour: COLOURS.text,
    }));
}

export function captionsOf(view: FieldView, framed: ChartFrame, vessels: readonly Vessel[]): Caption[] {
  const named = vessels.map(
    (vessel): Caption => ({
      at: framed.place(vessel.at),
      radius: VESSEL_RADIUS,
      wordings: vessels.length > MOST_NAMED ? [vessel.mark] : wordings(view, vessel, ''),
      colour: liveryOf(view.fleetOf(vessel)).colour,
    }),
  );
  return [...named, ...bodyCaptions(view, framed)];
}

/** A vessel on the move comes first, and is shown even if the move is its last. */
export function vesselsShown({ vessels }: FieldView, { move }: Overlay): readonly Vessel[] {
  if (!move) return vessels;
  return [{ ...move.vessel, ...move.flight.end }, ...vessels.filter(({ id }) => id !== move.vessel.id)];
}

/** The table to scale. `alt` says what this picture is of; the message beside it gives the facts. */
export function chart(view: FieldView, alt: string, overlay: Overlay = {}): Picture {
  const { move, aim } = overlay;
  const framed = frame(windowFor(view, overlay));
  const vessels = vesselsShown(view, overlay);
  const still = move ? vessels.slice(1) : vessels;
  const livery = (vessel: Vessel): Livery => liveryOf(view.fleetOf(vessel));

  const strokes: Stroke[] = [
    ...(view.bodies.length > 0 ? (['well', 'margin'] as const) : []),
    ...(move ? flightStrokes(move.flight) : []),
    ...(aim ? (['shot'] as const) : []),
  ];
  const foot = framed.box.y + framed.box.height;
  const marksTop = foot + (strokes.length > 0 ? 92 : 48);
  const marks = marksKey(view, vessels, marksTop);
  const keyTop = marksTop + marks.height;
  const key = fleetKey(fleetsOf(view, vessels), keyTop);
  const badges = placeBadges(view, vessels, framed);
  const svg = canvas(
    Math.round(keyTop + key.height + (key.height > 0 ? 10 : 0)),
    gridded(
      framed,
      bodyShapes(framed, view.bodies),
      move ? '' : wakes(view, framed),
      aim ? trace(framed, 'shot', [aim.from, aim.to]) : '',
      move ? flightShapes(framed, move.flight, livery(move.vessel)) : '',
    ),
    axes(framed),
    // Under the hulls, so that even in a crowd none is hidden.
    ...badges.map(({ mark, at }) => badgeShape(mark, at)),
    ...still.map((vessel) => vesselShape(framed, vessel, livery(vessel))),
    captions(
      captionsOf(view, framed, vessels),
      [...badges, ...(move ? flightSpots(framed, move.flight) : [])],
      framed.box,
    ),
    legend(foot + 74, strokes),
    marks.markup,
    key.markup,
  );
  return { name: 'chart.png', alt, svg };
}

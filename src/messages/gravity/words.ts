import { liveryOf } from '../../pictures/gravity/liveries.ts';
import { activationOf, hitsOn } from '../../rules/gravity/battle.ts';
import { type Body, BUDGET, rangeTo, totalCategory, WELL_PENALTY, wellAt } from '../../rules/gravity/bodies.ts';
import type { Piece, Vessel } from '../../rules/gravity/field.ts';
import { compass, HAIR, type Point, type TableSize } from '../../rules/gravity/geometry.ts';
import type { FieldView, Piloted } from '../../views/gravity.ts';
import { count, mention, plain } from '../text.ts';
import { type Line, line, listed, markdownOf, type Span, typed } from '../wording.ts';

function rounded(number: number, places: number): number {
  return Number(number.toFixed(places));
}

export function tenths(number: number): string {
  return String(rounded(number, 1));
}

export function inches(number: number): string {
  return `${tenths(number)}"`;
}

/** A figure that a player gave, with all the places that they gave it. */
export function givenInches(number: number): string {
  return `${rounded(number, 6)}"`;
}

/** Wells and margins end at whole inches, so a range that is not whole is never rounded until it looks it. */
export function range(number: number): string {
  const whole = Math.round(number);
  if (Math.abs(number - whole) <= HAIR) return `${whole}"`;
  const shown = [1, 2].map((places) => rounded(number, places)).find((each) => each !== whole);
  return shown === undefined ? `just ${number > whole ? 'over' : 'under'} ${whole}"` : `${shown}"`;
}

export function heading(angle: number): string {
  return `${compass(rounded(angle, 1))}°`;
}

export function point({ x, y }: Point): string {
  const figures = [x, y].map((each) => rounded(each, 1));
  return figures.map((each) => each.toFixed(figures.every(Number.isInteger) ? 0 : 1)).join(', ');
}

export function size({ width, height }: TableSize): string {
  return `${givenInches(width)} by ${givenInches(height)}`;
}

export function name(view: FieldView, piece: Piece): string {
  return plain(view.nameOf(piece));
}

export function named(view: FieldView, piece: Piece): Span {
  return typed(view.nameOf(piece));
}

const MOST_NAMED = 6;

/** A few names, and a count of the rest. */
export function allNamed(view: FieldView, pieces: readonly Piece[]): Line {
  const rest = pieces.length - MOST_NAMED;
  const all = [
    ...pieces.slice(0, MOST_NAMED).map((piece) => named(view, piece)),
    ...(rest > 0 ? [`${rest} more`] : []),
  ];
  return listed(all);
}

export function names(view: FieldView, pieces: readonly Piece[]): string {
  return markdownOf([allNamed(view, pieces)]);
}

export function budget({ bodies }: FieldView): string {
  const used = totalCategory(bodies);
  const left = used > BUDGET ? `${used - BUDGET} over the budget` : `${BUDGET - used} left`;
  return `Categories: ${used} of ${BUDGET}, ${left}.`;
}

export function bodyFacts({ category, diameter, at }: Body): string {
  return `category ${category}, ${givenInches(diameter)} across, at ${point(at)}`;
}

export function bodyLine(view: FieldView, body: Body): string {
  return `\`${body.mark}\` **${name(view, body)}**: ${bodyFacts(body)}`;
}

export function profile({ armour, firepower, defence }: Vessel): string {
  return `A${armour} F${firepower} D${defence}`;
}

export function course(vessel: Vessel): string {
  return `${point(vessel.at)}, heading ${heading(vessel.heading)}, speed ${givenInches(vessel.speed)}`;
}

export function owner(view: FieldView, vessel: Vessel): string {
  const userId = view.ownerOf(vessel);
  return userId ? mention(userId) : 'anyone';
}

/** A player's colour and mention. */
export function player(view: FieldView, who: Piloted): string {
  const [userId, { square, name }] = [view.ownerOf(who), liveryOf(view.fleetOf(who))];
  return `${square} ${userId ? mention(userId) : name}`;
}

export function tally(view: FieldView, vessel: Vessel): string | false {
  const hits = hitsOn(view, vessel);
  return hits > 0 && `${count(hits, 'hit')} taken`;
}

/** What it has done this round, if anything. */
export function activity(view: FieldView, vessel: Vessel): string | false {
  const activation = activationOf(view, vessel);
  if (!activation) return false;
  return [activation.flight && 'moved', activation.fired && 'fired'].filter(Boolean).join(' and ') || 'activated';
}

export function dotted(...notes: readonly (string | false | null)[]): string {
  return notes.filter(Boolean).join(' · ');
}

/** What being at a point means for a vessel. */
export function whereabouts(view: FieldView, at: Point): Line {
  const well = wellAt(view.bodies, at);
  if (!well) return line`In open space.`;
  const effects = `shots at it need ${WELL_PENALTY.shot} more, its manoeuvre tests ${WELL_PENALTY.manoeuvre} more`;
  return line`In the well of ${named(view, well)}, ${range(rangeTo(well, at))} from its edge: ${effects}.`;
}

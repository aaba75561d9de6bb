import { type Body, MARGIN, rangeTo } from '../../rules/gravity/bodies.ts';
import { curved, type Flight } from '../../rules/gravity/flight.ts';
import { along } from '../../rules/gravity/path.ts';
import type { Tone } from '../message.ts';
import { lines, small } from '../text.ts';
import { givenInches, inches, range } from './words.ts';

type Naming = (body: Body) => string;

export const FATE_TONES: Readonly<Record<Flight['fate']['kind'], Tone>> = {
  flew: 'safe',
  pushed: 'warning',
  destroyed: 'danger',
  leftTable: 'danger',
};

function curveReason(flight: Flight, nameOf: Naming, mirrored: boolean): string {
  const { path, well, manoeuvred, fate } = flight;
  if (!well) return '**No curve:** it starts outside any well.';
  const held = range(rangeTo(well, path.start.at));
  const starts = `it starts in the well of ${nameOf(well)}, ${held} from its edge`;
  if (manoeuvred) return `**No curve:** ${starts}, but passed a manoeuvre test.`;
  if (!path.orbit) return `**No curve:** ${starts}, and a straight move ends no farther out.`;
  if (curved(flight) === 0 && fate.kind === 'destroyed') return `**No curve:** ${starts}, and hits before it can turn.`;
  const straight = path.run > 0 ? `${inches(path.run)} straight, then ` : '';
  const sense = path.orbit.sense === 1 ? 'clockwise' : 'anticlockwise';
  return `**Curves:** ${starts}, and may not end farther out. It flies ${straight}${inches(curved(flight))} ${mirrored ? 'round it' : sense} at that range.`;
}

function fateReason({ path, flown, fate }: Flight, nameOf: Naming): string | null {
  switch (fate.kind) {
    case 'flew':
      return null;
    case 'destroyed':
      return `**Collision:** it touches ${nameOf(fate.body)} after ${inches(flown)} of its ${givenInches(path.start.speed)}.`;
    case 'leftTable':
      return '**Off the table:** the move ends past the edge.';
    case 'pushed': {
      const { body, straight } = fate.push;
      const stops = `it stops ${range(rangeTo(body, along(path, flown).at))} from ${nameOf(body)}`;
      return straight
        ? `**Pushed:** ${stops}, so it goes straight out to ${MARGIN}".`
        : `**Pushed:** ${stops}. Straight out is blocked, so it goes to the nearest point ${MARGIN}" clear of every body.`;
    }
  }
}

/** Why a move ends where it does. If the table may be its mirror image, it has no clockwise. */
export function flightReasons(flight: Flight, nameOf: Naming, mirrored = false): string {
  return lines(curveReason(flight, nameOf, mirrored), fateReason(flight, nameOf));
}

export function flightRulings(flight: Flight): string | false {
  const rulings = [
    curved(flight) > 0 && 'the curve is a circle at the starting range',
    flight.fate.kind === 'pushed' && 'a push keeps speed and heading',
    flight.fate.kind === 'destroyed' && 'touching a body anywhere on the path is a collision',
  ].filter(Boolean);
  return rulings.length > 0 && small(`Ruling: ${rulings.join('; ')}.`);
}

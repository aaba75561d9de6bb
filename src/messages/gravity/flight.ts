import { type Body, MARGIN, rangeTo } from '../../rules/gravity/bodies.ts';
import { curved, type Flight } from '../../rules/gravity/flight.ts';
import { along } from '../../rules/gravity/path.ts';
import type { Tone } from '../message.ts';
import { small } from '../text.ts';
import { type Line, line, present, type Span, strong } from '../wording.ts';
import { givenInches, inches, range } from './words.ts';

type Naming = (body: Body) => Span;

export const FATE_TONES: Readonly<Record<Flight['fate']['kind'], Tone>> = {
  flew: 'safe',
  pushed: 'warning',
  destroyed: 'danger',
  leftTable: 'danger',
};

function curveReason(flight: Flight, nameOf: Naming, mirrored: boolean): Line {
  const { path, well, manoeuvred, fate } = flight;
  if (!well) return line`${strong('No curve:')} it starts outside any well.`;
  const held = range(rangeTo(well, path.start.at));
  const starts = line`it starts in the well of ${nameOf(well)}, ${held} from its edge`;
  if (manoeuvred) return line`${strong('No curve:')} ${starts}, but passed a manoeuvre test.`;
  if (!path.orbit) return line`${strong('No curve:')} ${starts}, and a straight move ends no farther out.`;
  if (curved(flight) === 0 && fate.kind === 'destroyed')
    return line`${strong('No curve:')} ${starts}, and hits before it can turn.`;
  const straight = path.run > 0 ? `${inches(path.run)} straight, then ` : '';
  const sense = path.orbit.sense === 1 ? 'clockwise' : 'anticlockwise';
  return line`${strong('Curves:')} ${starts}, and may not end farther out. It flies ${straight}${inches(curved(flight))} ${mirrored ? 'round it' : sense} at that range.`;
}

function fateReason({ path, flown, fate }: Flight, nameOf: Naming): Line | null {
  switch (fate.kind) {
    case 'flew':
      return null;
    case 'destroyed':
      return line`${strong('Collision:')} it touches ${nameOf(fate.body)} after ${inches(flown)} of its ${givenInches(path.start.speed)}.`;
    case 'leftTable':
      return line`${strong('Off the table:')} the move ends past the edge.`;
    case 'pushed': {
      const { body, straight } = fate.push;
      const stops = line`it stops ${range(rangeTo(body, along(path, flown).at))} from ${nameOf(body)}`;
      return straight
        ? line`${strong('Pushed:')} ${stops}, so it goes straight out to ${MARGIN}".`
        : line`${strong('Pushed:')} ${stops}. Straight out is blocked, so it goes to the nearest point ${MARGIN}" clear of every body.`;
    }
  }
}

/** Why a move ends where it does. If the table may be its mirror image, it has no clockwise. */
export function flightReasons(flight: Flight, nameOf: Naming, mirrored = false): Line[] {
  return present(curveReason(flight, nameOf, mirrored), fateReason(flight, nameOf));
}

export function flightRulings(flight: Flight): string | false {
  const rulings = [
    curved(flight) > 0 && 'the curve is a circle at the starting range',
    flight.fate.kind === 'pushed' && 'a push keeps speed and heading',
    flight.fate.kind === 'destroyed' && 'touching a body anywhere on the path is a collision',
  ].filter(Boolean);
  return rulings.length > 0 && small(`Ruling: ${rulings.join('; ')}.`);
}

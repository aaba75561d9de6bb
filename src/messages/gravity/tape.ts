import { driftDiagram } from '../../pictures/gravity/diagram.ts';
import { inWell, needed, type Reading, type Test, WELL_PENALTY } from '../../rules/gravity/bodies.ts';
import type { Drift } from '../../rules/gravity/drift.ts';
import { curved } from '../../rules/gravity/flight.ts';
import type { Pools, Roll } from '../../rules/gravity/shot.ts';
import { type Button, button, type Message, message, row } from '../message.ts';
import { lines, plain, small } from '../text.ts';
import { markdownOf, typed } from '../wording.ts';
import { FIELD_CONTROLS, slot } from './controls.ts';
import { commonOdds, forcedTest, hitGroups, oddsButton, oddsLines, rollLines, rollTone } from './dice.ts';
import { FATE_TONES, flightReasons, flightRulings } from './flight.ts';
import { givenInches, inches, range, tenths } from './words.ts';

/** The name of the body that was measured to, if it is one on the field. */
type BodyName = string | null;

function wellLines(test: Test, reading: Reading, bodyName: BodyName): string {
  const { base, category } = reading;
  const body = bodyName ? `${plain(bodyName)} (category ${category})` : `a category ${category} body`;
  const measured = `${test === 'shot' ? 'The target' : 'The vessel'} is ${givenInches(reading.range)} from ${body}`;
  return inWell(reading.range, category)
    ? `**In the well:** ${base} + ${WELL_PENALTY[test]}. ${measured}, whose well reaches ${category}".`
    : `**Outside the well:** nothing is added. ${measured}, whose well ends at ${category}".`;
}

function rollButton(label: string, { base, range: distance, category }: Reading, pools: Partial<Pools>): Button {
  const dice = { firepower: slot(pools.firepower), defence: slot(pools.defence) };
  return button(FIELD_CONTROLS.askRoll.id({ base, distance: slot(distance), category, ...dice }), label, 'primary');
}

export function shotNeeds(reading: Reading, bodyName: BodyName, pools: Partial<Pools>): Message {
  const { firepower, defence = 0 } = pools;
  return message(
    'neutral',
    lines(`## Needs ${needed('shot', reading)}`, wellLines('shot', reading, bodyName)),
    firepower
      ? oddsLines(reading.base, inWell(reading.range, reading.category), { firepower, defence })
      : commonOdds(reading.base, defence),
    row(rollButton('Roll it', reading, pools)),
  );
}

export function shotRolled(shot: { reading: Reading; needs: number; roll: Roll }, bodyName: BodyName): Message {
  const { reading, needs, roll } = shot;
  const pools = { firepower: roll.fired.length, defence: roll.defended.length };
  return message(
    rollTone(roll),
    lines(`## Needs ${needs}: ${hitGroups(roll)}`, wellLines('shot', reading, bodyName)),
    rollLines(roll),
    forcedTest(roll),
    row(rollButton('Another shot', reading, pools), oddsButton(reading.base, needs, roll)),
  );
}

export function manoeuvreNeeds(reading: Reading, bodyName: BodyName): Message {
  return message(
    'neutral',
    lines(`## Needs ${needed('manoeuvre', reading)}`, wellLines('manoeuvre', reading, bodyName)),
    inWell(reading.range, reading.category) &&
      'If it passes, it may fly straight out of the well in this activation. If it fails, it cannot end farther from the body, and `/gravity drift` shows where it goes.',
  );
}

function wholeDegrees(angle: number): string {
  return `${Math.round(Math.abs(angle))}°`;
}

/** An angle of under 180 does not say which side of the body the vessel points, so neither can the answer. */
function eitherSide({ reading }: Drift): boolean {
  return reading.angle > 0 && reading.angle < 180;
}

function direction(drift: Drift): string {
  const { bearing } = drift;
  const off = Math.round(Math.abs(bearing));
  if (off === 0) return 'straight towards the body';
  if (off === 180) return 'straight away from the body';
  const relative = bearing > 0 ? 'on the side it was heading' : 'on the side opposite its old heading';
  const side = eitherSide(drift) ? relative : `to the ${bearing > 0 ? 'right' : 'left'} as you face it`;
  return `${off}° off the line to the body's centre, ${side}`;
}

function driftSteps(drift: Drift): string {
  const { flight, turn, endRange, endAngle, reading } = drift;
  if (flight.fate.kind === 'destroyed') return 'Take the vessel off the table.';
  const sense = flight.path.orbit?.sense ?? 1;
  const turned = wholeDegrees(turn * sense < 0 ? 360 - Math.abs(turn) : turn);
  return lines(
    tenths(drift.inches) === '0'
      ? '1. Leave the vessel where it is.'
      : `1. From the start, measure **${inches(drift.inches)}**, ${direction(drift)}.`,
    curved(flight) > 0
      ? `2. Turn it ${turned} with the curve, so that it is side on to the body.`
      : '2. Keep its heading.',
    `3. Check: it is ${range(endRange)} from the body's edge, ${inWell(endRange, reading.category) ? 'in' : 'outside'} the well, at an angle of ${wholeDegrees(endAngle)}.`,
  );
}

export function drifted(drift: Drift, bodyName: BodyName, diameterGiven: boolean): Message {
  const { flight, reading } = drift;
  const { category, diameter, speed, angle } = reading;
  const destroyed = flight.fate.kind === 'destroyed';
  const outcome = destroyed
    ? `Destroyed: it hits the body after ${inches(flight.flown)}`
    : `Ends ${inches(drift.inches)} from the start, bearing ${wholeDegrees(drift.bearing)}`;
  const picture = driftDiagram(drift, {
    alt: `Diagram of the move on an inch grid, with the body straight up from the start. ${outcome}.`,
    end: destroyed ? 'Destroyed' : `End: ${inches(drift.inches)}`,
    bearing: wholeDegrees(drift.bearing),
  });
  const next = {
    distance: slot(Number(drift.endRange.toFixed(2))),
    angle: String(Math.round(drift.endAngle)),
    speed: slot(speed),
  };
  return message(
    FATE_TONES[flight.fate.kind],
    lines(
      `## ${outcome}`,
      markdownOf(flightReasons(flight, () => (bodyName ? typed(bodyName) : 'the body'), eitherSide(drift))),
    ),
    driftSteps(drift),
    { picture },
    lines(
      small(`Category ${category}, ${givenInches(diameter)} across; angle ${angle}°, speed ${givenInches(speed)}.`),
      eitherSide(drift) &&
        small('The picture shows it passing to the right of the body. If yours passes to the left, mirror it.'),
      !diameterGiven && small('Ruling: with no `diameter`, a body is as many inches across as its category.'),
      flightRulings(flight),
    ),
    !destroyed &&
      row(button(FIELD_CONTROLS.askDrift.id({ category, diameter: slot(diameter), ...next }), 'Next drift', 'primary')),
  );
}

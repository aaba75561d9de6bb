import { enemiesOf, liveBattle } from '../../rules/gravity/battle.ts';
import { WELL_PENALTY } from '../../rules/gravity/bodies.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import type { Shot } from '../../rules/gravity/fleet.ts';
import { distance, type Point } from '../../rules/gravity/geometry.ts';
import { aim, type Roll } from '../../rules/gravity/shot.ts';
import type { FieldView } from '../../views/gravity.ts';
import { type Block, button, type Message, message, row } from '../message.ts';
import { lines, small } from '../text.ts';
import { keyedChart } from './chart.ts';
import { bridgeButton, FIELD_CONTROLS, nextSteps, onVessel, slot, vesselMenus } from './controls.ts';
import { commonOdds, forcedTest, hitGroups, oddsButton, oddsLines, rollFaces, rollLines, rollTone } from './dice.ts';
import { dotted, name, range, tally } from './words.ts';

type Measured = Omit<Shot, 'pools'>;

export function aimSummary(view: FieldView, from: Point, target: Vessel): string {
  const { range: inches, needs, well } = aim(from, target.at, target.armour, view.bodies);
  return dotted(`needs ${needs}, range ${inches}"${well ? ', in a well' : ''}`, tally(view, target));
}

export function targetMenus(view: FieldView, vessel: Vessel): (Block | null)[] {
  return vesselMenus(
    view,
    enemiesOf(view, vessel),
    'Aim at a target',
    (part) => FIELD_CONTROLS.pickTarget.id({ ...onVessel(view, vessel), part }),
    (target) => aimSummary(view, vessel.at, target),
  );
}

function sumLine(view: FieldView, { vessel, target, aim: { range: inches, armour, well } }: Measured): string {
  return `${name(view, vessel)} at ${name(view, target)}: range ${inches} + Armour ${armour}${well ? ` + well ${WELL_PENALTY.shot}` : ''}.`;
}

function sumLines(view: FieldView, shot: Measured): string {
  const measured = shot.aim;
  const { well } = measured;
  const exact = range(distance(measured.from, measured.to));
  return lines(
    sumLine(view, shot),
    well
      ? `The target is in the well of ${name(view, well.body)}, ${range(well.range)} from its edge.`
      : 'The target is in open space.',
    exact !== `${measured.range}"` && small(`Ruling: a range of ${exact} rounds up.`),
  );
}

function shotChart(view: FieldView, { vessel, target, aim: measured }: Measured): Block[] {
  const alt = `Chart with the line of fire from ${view.nameOf(vessel)} to ${view.nameOf(target)}, at a range of ${measured.range}".`;
  return keyedChart(view, alt, { aim: measured });
}

/** A shot measured, with its odds, before any dice. */
export function aimCard(view: FieldView, shot: Shot): Message {
  const { vessel, target, aim: measured, pools } = shot;
  const order = { ...onVessel(view, vessel), target: target.id };
  const dice = { firepower: slot(pools.firepower), defence: slot(pools.defence) };
  const armed = pools.firepower > 0;
  return message(
    'neutral',
    lines(`## Needs ${measured.needs}`, sumLines(view, shot)),
    armed ? oddsLines(measured.base, measured.well !== null, pools) : commonOdds(measured.base, pools.defence),
    !armed &&
      `${name(view, vessel)} has no Firepower to roll. Give it below for this shot, or set it for good with \`/vessel edit\`.`,
    ...shotChart(view, shot),
    row(
      armed && button(FIELD_CONTROLS.fire.id({ ...order, ...dice }), 'Fire', 'danger'),
      button(FIELD_CONTROLS.askDice.id({ ...order, ...dice }), armed ? 'Fire with other dice' : 'Give the dice'),
      liveBattle(view) && button(FIELD_CONTROLS.takeHelm.id(onVessel(view, vessel)), 'Back'),
    ),
    ...targetMenus(view, vessel),
  );
}

type Fired = Measured & { readonly roll: Roll };

function outcome(view: FieldView, { target, aim: { needs }, roll }: Fired): string {
  return `Needs ${needs}: ${hitGroups(roll)} on ${name(view, target)}`;
}

/** A shot in a battle. It is posted under the players' own controls, and every line pushes those up. */
export function shotInBrief(view: FieldView, shot: Fired): Message {
  const { aim: measured, roll } = shot;
  const groups = roll.hits.map((group) => `**${group.join('+')}**`);
  return message(
    rollTone(roll),
    lines(`**${outcome(view, shot)}**`, small(sumLine(view, shot)), small(dotted(rollFaces(roll), ...groups))),
    row(oddsButton(measured.base, measured.needs, roll), bridgeButton),
  );
}

export function vesselFired(view: FieldView, shot: Fired): Message {
  if (liveBattle(view)) return shotInBrief(view, shot);
  const { vessel, target, aim: measured, roll } = shot;
  return message(
    rollTone(roll),
    lines(`## ${outcome(view, shot)}`, sumLines(view, shot)),
    rollLines(roll),
    forcedTest(roll),
    ...shotChart(view, shot),
    ...nextSteps(
      view,
      button(FIELD_CONTROLS.aim.id({ ...onVessel(view, vessel), target: target.id }), 'Aim again', 'primary'),
      oddsButton(measured.base, measured.needs, roll),
    ),
  );
}

import { chart } from '../../pictures/gravity/chart.ts';
import { activationOf, enemiesOf, yetToActivate } from '../../rules/gravity/battle.ts';
import type { Vessel } from '../../rules/gravity/field.ts';
import { type Helm, plot } from '../../rules/gravity/fleet.ts';
import { curved, type Flight, staysOnChart } from '../../rules/gravity/flight.ts';
import type { FieldView } from '../../views/gravity.ts';
import { type Block, button, type Message, message, row } from '../message.ts';
import { count, lines, small } from '../text.ts';
import { markdownOf } from '../wording.ts';
import {
  endButton,
  enterFleetButton,
  FIELD_CONTROLS,
  helmMenus,
  onVessel,
  roundButton,
  undoButton,
  vesselMenus,
} from './controls.ts';
import { FATE_TONES, flightReasons } from './flight.ts';
import { roundStanding } from './live-chart.ts';
import { aimSummary, targetMenus } from './shots.ts';
import { ENDINGS, flightAlt, helmRow, helmSlots, upkeepButtons } from './vessels.ts';
import { activity, course, dotted, name, named, point, profile, tally } from './words.ts';

const STEADY: Helm = { manoeuvred: false };

function fleetMenus(view: FieldView, vessels: readonly Vessel[], prompt: string): (Block | null)[] {
  return helmMenus(view, vessels, prompt, (vessel) =>
    dotted(activity(view, vessel) || 'yet to activate', tally(view, vessel), course(vessel)),
  );
}

/** One vessel of a fleet in battle: its next move, and all else that it can do. */
export function vesselAtHelm(view: FieldView, vessel: Vessel, helm: Helm, flight: Flight): Message {
  const [activation, did] = [activationOf(view, vessel), activity(view, vessel)];
  const others = view.vessels.filter(({ id, pilot }) => pilot === vessel.pilot && id !== vessel.id);
  const order = helmSlots(view, vessel, helm);
  const remarkable = curved(flight) > 0 || flight.fate.kind !== 'flew';
  const mark = FIELD_CONTROLS.mark.id({ ...onVessel(view, vessel), activated: activation ? 'no' : 'yes' });
  return message(
    FATE_TONES[flight.fate.kind],
    lines(
      `## ${name(view, vessel)} ${ENDINGS[flight.fate.kind][1]} ${point(flight.end.at)}`,
      did && `**It has already ${did} this round.**`,
      small(dotted(`From ${course({ ...vessel, ...flight.path.start })}`, profile(vessel), tally(view, vessel))),
      remarkable && markdownOf(flightReasons(flight, (body) => named(view, body))),
    ),
    { picture: chart(view, flightAlt(view, vessel, flight), { move: { vessel, flight } }) },
    // The most used come last, since each shot's dice push this message up the screen.
    row(button(mark, activation ? 'Unmark' : 'Skip'), ...upkeepButtons(view, vessel), undoButton(view)),
    ...fleetMenus(view, others, 'Another vessel'),
    ...targetMenus(view, vessel),
    helmRow(view, vessel, helm, flight, activation?.flight ? 'Fly again' : 'Fly it'),
    ...vesselMenus(
      view,
      staysOnChart(flight) && vessel.firepower > 0 ? enemiesOf(view, vessel) : [],
      `Fly ${view.nameOf(vessel)}${activation?.flight ? ' again' : ''}, then fire at`,
      (part) => FIELD_CONTROLS.flyAndFire.id({ ...order, part }),
      (target) => aimSummary(view, flight.end.at, target),
    ),
  );
}

/** A player's private controls in a battle. They rest on vessel `stay`, or else on the next that is to activate. */
export function bridge(view: FieldView, userId: string, stay?: number): Message {
  const own = view.vessels.filter((vessel) => view.ownerOf(vessel) === userId);
  const obeying = view.vessels.filter((vessel) => (view.ownerOf(vessel) ?? userId) === userId);
  const waiting = yetToActivate(view);
  const next = obeying.find(({ id }) => id === stay) ?? waiting.find((vessel) => own.includes(vessel));
  if (next) return vesselAtHelm(view, next, STEADY, plot(view, next, STEADY));
  const standing =
    own.length > 0
      ? 'Your fleet has activated. Every vessel has had its turn in this round.'
      : 'You have no vessels on the chart.';
  return message(
    'neutral',
    lines(
      `## ${roundStanding(view)}`,
      `${standing}${waiting.length > 0 ? ` Still to go: ${count(waiting.length, 'vessel')}.` : ''}`,
    ),
    ...fleetMenus(view, obeying, 'Move or fire a vessel'),
    row(roundButton(view), own.length === 0 && enterFleetButton, undoButton(view), endButton),
  );
}

import { QUADRANT_NAMES, SIDE_NAMES, scenarioName, zoneName } from '../../rules/campaign/terms.ts';
import { OPPOSITE_EDGE } from '../../rules/geometry/compass.ts';
import { rulesOf } from '../../rules/mission/compendium.ts';
import { markersToPlace } from '../../rules/mission/plans.ts';
import { barToHolding } from '../../rules/mission/reserves.ts';
import { FREE_CHOICE_ON, nextSetupStep, type SetupRoll, type SetupStep } from '../../rules/mission/setup.ts';
import { opposite, SIDES, type Side } from '../../rules/side.ts';
import { CENTRE_ZONE_INCHES } from '../../rules/skirmish/zones.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import { rollOffWords } from '../damage/roll.ts';
import { placementControls, planPicture } from '../deck/blocks.ts';
import { type Button, button, type Form, type Message, message, row } from '../message.ts';
import { advanceButton, blipsButton, deployButton, turnButtons } from '../next-moves.ts';
import { capital, count, faces, lines, listOf, ranges, small } from '../text.ts';
import { diagram } from './briefing.ts';
import { placementWords } from './compendium.ts';

const ROLLS: Readonly<Record<SetupRoll, { readonly label: string; readonly dice: string }>> = {
  objectives: { label: 'Roll for objectives', dice: 'One D6, even for a D3' },
  rollOff: { label: 'Roll off', dice: 'The Attacker’s D6, then the Defender’s' },
  zoneRoll: { label: 'Roll for a zone', dice: 'One D6' },
  seize: { label: 'Try to seize', dice: 'One D6' },
};

function reserveWords({ mission, counters }: PublicView, side: Side): string | false {
  const held = mission.setup.reserves[side];
  if (held === null) return false;
  const spearhead = (counters[side] ?? []).map(({ number }) => number).filter((number) => !held.includes(number));
  const uneven = Math.abs(spearhead.length - held.length) > 2 ? ' About half should be in each.' : '';
  return `${SIDE_NAMES[side]}: spearhead ${ranges(spearhead)}; reserve ${ranges(held) || 'none'}.${uneven}`;
}

const CENTRE_DEPLOYMENT = [
  `The Attacker deploys everything **within ${CENTRE_ZONE_INCHES}" of the objective**, at the table’s centre.`,
  'The Defender’s **whole army is in reserve**. From Turn 2 each unit arrives on 3+, by a random edge.',
];

function settled(view: PublicView): string[] {
  const { scenario, setup } = view.mission;
  const { objectives, rollOff, zones, zoneDie, edge, seize } = setup;
  const { deployment, splits } = rulesOf(scenario);
  const unsplit = splits.filter((side) => setup.reserves[side] === null);
  const markers = view.mission.deck?.markers;
  const second = deployment === 'bands' ? 'defender' : rollOff && opposite(rollOff.winner);
  const zone = (side: Side): string | null => {
    const taken = zones[side];
    const rolled = side === second && zoneDie ? `, having rolled ${faces([zoneDie])}` : '';
    return taken === null ? null : `${SIDE_NAMES[side]} deploys in **${zoneName(taken)}**${rolled}.`;
  };
  const facts = [
    objectives && `**${count(objectives.count, 'objective')}**: rolled ${faces([objectives.die])}. Number them from 1.`,
    markers
      ? `Objectives stand on ${markers.map(({ number, tile }) => `**${tile}** (${number})`).join(', ')}.`
      : placementWords(scenario, objectives?.count),
    unsplit.length > 0 && `${listOf(unsplit.map((side) => SIDE_NAMES[side]))}: hold about half your units in reserve.`,
    ...splits.map((side) => reserveWords(view, side)),
    rollOff && rollOffWords(rollOff),
    ...SIDES.map(zone),
    ...(deployment === 'centre' ? CENTRE_DEPLOYMENT : []),
    edge &&
      `The Attacker’s edge is the **${edge}**${deployment === 'breakout' ? `; they escape by the **${OPPOSITE_EDGE[edge]}**` : ''}.`,
    seize?.die && `The Defender rolled ${faces([seize.die])} to seize.`,
  ];
  return facts.flatMap((fact) => (fact ? [`- ${fact}`] : []));
}

function prompt({ mission }: PublicView, due: SetupStep): string {
  switch (due.step) {
    case 'objectives':
      return 'Roll for the number of objectives';
    case 'rollOff':
      return 'Roll off for the choice of quarter';
    case 'zoneRoll':
      return `${SIDE_NAMES[due.side]}: roll ${FREE_CHOICE_ON}+ to pick your zone`;
    case 'zone': {
      const rolled = mission.setup.zoneDie ? ` rolled ${faces([mission.setup.zoneDie])}` : '';
      return `${SIDE_NAMES[due.chooser]}${rolled}: pick ${due.chooser === due.side ? 'your' : 'the Attacker’s'} zone`;
    }
    case 'edge':
      return 'Attacker: name your table edge (ruling)';
    case 'seize':
      return `${rulesOf(mission.scenario).deployment === 'centre' ? 'Attacker: deploy' : 'Deploy'}. Defender: Seize the Initiative on a 6?`;
  }
}

function stepButtons(view: PublicView, due: SetupStep): Button[] {
  const at = now(view);
  if (due.step === 'zone') {
    return due.zones.map((zone) => {
      const label = typeof zone === 'number' ? `Band ${zone}` : capital(QUADRANT_NAMES[zone]);
      return button(CONTROLS.zone.id({ ...at, side: due.side, zone: String(zone) }), label, 'primary');
    });
  }
  if (due.step === 'edge') {
    return due.edges.map((edge) => button(CONTROLS.edge.id({ ...at, edge }), `${capital(edge)} edge`, 'primary'));
  }
  const roll = { ...at, roll: due.step };
  return [
    button(CONTROLS.setupRoll.id(roll), ROLLS[due.step].label, 'primary'),
    ...(due.step === 'seize' ? [button(CONTROLS.noSeize.id(at), 'Do not try')] : []),
    button(CONTROLS.askSetupDice.id(roll), 'Enter dice'),
  ];
}

export function setupMessage(view: PublicView): Message {
  const { mission } = view;
  const due = nextSetupStep(mission);
  const first = mission.setup.seize?.first ?? 'attacker';
  const splitting = SIDES.some((side) => view.counters[side] && !barToHolding(mission, side));
  const placesFirst = due?.step === 'rollOff' && markersToPlace(mission) !== null;
  const steps = (due ? stepButtons(view, due) : []).map(
    (step): Button => (placesFirst ? { ...step, style: 'secondary' } : step),
  );
  const deploy = deployButton(view);
  return message(
    'neutral',
    lines(`## Set-up · ${scenarioName(mission.scenario)}`, ...settled(view)),
    planPicture(view) ?? diagram(view),
    ...placementControls(view, 'setup', placesFirst ? 'primary' : 'secondary'),
    due ? `### ${prompt(view, due)}` : `### Ready: the ${SIDE_NAMES[first]} goes first`,
    row(...steps),
    row(
      ...(mission.turn > 0 ? turnButtons(view) : [advanceButton(view, due || deploy ? 'secondary' : 'primary')]),
      splitting && button(CONTROLS.askReserves.id(now(view)), 'My reserve'),
      deploy && { ...deploy, style: due ? 'secondary' : 'primary' },
      blipsButton(view.id),
    ),
    due !== null && small('Skip any step that you have settled at the table.'),
  );
}

export const SETUP_STANDS = small(
  'Set-up is rolled once, so your dice were not used. Its other rolls have **Enter dice**.',
);

export function setupDiceForm(view: PublicView, roll: SetupRoll): Form {
  return {
    id: CONTROLS.setupRoll.id({ ...now(view), roll }),
    title: ROLLS[roll].label,
    fields: [{ kind: 'line', id: 'dice', label: 'Faces rolled on the table', hint: ROLLS[roll].dice, maxLength: 40 }],
  };
}

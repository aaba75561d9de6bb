import { allOrNothingIsOpen } from '../rules/campaign.ts';
import { afterThisTurn, mostObjectives, unwreckedNumbers, wreckedCount } from '../rules/mission.ts';
import { nextSetupStep } from '../rules/setup.ts';
import { SIDES } from '../rules/side.ts';
import { QUADRANTS } from '../rules/zones.ts';
import type { PublicView } from '../views/public.ts';
import { BLIP_CONTROLS, CONTROLS, type Face, now } from './controls.ts';
import { type Block, type Button, button, menu, row } from './message.ts';
import { QUADRANT_NAMES, SIDE_NAMES } from './terms.ts';
import { capital } from './text.ts';

type Blocks = (Block | null | false)[];

export function joinRow(view: PublicView): Block | null {
  const free = SIDES.filter((side) => view.seats[side].length === 0 && !view.finish);
  return row(
    ...free.map((side) => button(CONTROLS.join.id({ game: view.id, side }), `Join as ${SIDE_NAMES[side]}`, 'success')),
  );
}

export function blipsButton(game: number): Button {
  return button(BLIP_CONTROLS.mine.id({ game }), 'My blips');
}

export function statusButton(game: number): Button {
  return button(CONTROLS.status.id({ game }), 'Status');
}

/** The one tap that moves the game on. */
export function advanceButton(view: PublicView, style: Button['style'] = 'primary'): Button {
  const at = { ...now(view), faces: '' };
  switch (afterThisTurn(view.mission)) {
    case 'turn':
      return button(CONTROLS.turn.id(at), `Start Turn ${at.turn + 1}`, style);
    case 'lengthRoll':
      return button(CONTROLS.length.id(at), 'Roll for Turn 6', style);
    case 'score':
      return button(CONTROLS.score.id(at), 'Score the mission', style);
  }
}

function ordnanceButton(view: PublicView, face: Face): Button | false {
  const { ordnance, conditions } = view.mission;
  const id = CONTROLS.ordnance.id({ ...now(view), fired: ordnance ? 'no' : 'yes', face });
  return (
    conditions.damage &&
    afterThisTurn(view.mission) !== 'score' &&
    button(id, `Ordnance fired: ${ordnance ? 'yes' : 'no'}`, ordnance ? 'danger' : 'secondary')
  );
}

function followUps(view: PublicView): Block[] {
  const { mission } = view;
  const at = now(view);
  const effect = mission.damage?.effect;
  const needsQuadrant = effect?.result === 'collapse' && effect.quadrant === null;
  const unnamed = view.vents.findLast(({ name }) => name === null);
  const traced = unwreckedNumbers(mission).map((number) => ({ value: String(number), label: `Marker ${number}` }));
  const quadrants = QUADRANTS.map((quadrant) =>
    button(CONTROLS.quadrant.id({ ...at, quadrant }), capital(QUADRANT_NAMES[quadrant]), 'primary'),
  );
  const blocks: Blocks = [
    needsQuadrant && row(...quadrants.slice(0, 2)),
    needsQuadrant && row(...quadrants.slice(2)),
    effect?.result === 'surge' &&
      effect.doors === null &&
      row(button(CONTROLS.askDoors.id(at), 'Roll for doors', 'primary')),
    effect?.result === 'wildfire' &&
      effect.scatters === null &&
      row(button(CONTROLS.scatter.id(at), 'Scatter', 'primary')),
    !needsQuadrant &&
      unnamed !== undefined &&
      row(
        button(
          CONTROLS.askVent.id({ ...at, vented: unnamed.turn }),
          'Name the vented area',
          unnamed.turn === at.turn ? 'primary' : 'secondary',
        ),
      ),
    mission.cascade.markers > 0 &&
      menu(
        CONTROLS.cascade.id({ ...at, wrecked: mission.wrecked.length }),
        'Which marker did the cascade take?',
        traced,
      ),
  ];
  return blocks.filter((block): block is Block => Boolean(block));
}

function objectiveMenu(view: PublicView): Block | null {
  const { mission } = view;
  if (mission.turn === 0 || mission.cascade.markers > 0 || wreckedCount(mission) >= mostObjectives(mission))
    return null;
  const label = (number: number): string =>
    mostObjectives(mission) === 1 ? 'The ammunition lift' : `Objective ${number}`;
  const choices = unwreckedNumbers(mission).map((number) => ({ value: String(number), label: label(number) }));
  return menu(CONTROLS.objective.id(now(view)), 'Objective destroyed…', choices);
}

/** Whatever the table may want next, the most pressing first. */
export function nextMoves(view: PublicView, face: Face): Blocks {
  const { mission, id } = view;
  if (view.finish) return [row(button(CONTROLS.report.id({ game: id }), 'Battle report'))];
  const at = now(view);
  const isMission = mission.scenario.type !== 'free';
  const settingUp = mission.turn === 0 && nextSetupStep(mission) !== null;
  const pending = followUps(view);
  return [
    ...pending,
    row(
      settingUp && button(CONTROLS.setup.id(at), 'Set up', 'primary'),
      advanceButton(view, settingUp ? 'secondary' : 'primary'),
      ordnanceButton(view, face),
    ),
    objectiveMenu(view),
    row(
      blipsButton(id),
      face === 'panel' ? isMission && button(CONTROLS.brief.id(at), 'Briefing') : statusButton(id),
      isMission &&
        afterThisTurn(mission) !== 'score' &&
        (mission.turn > 0 || face === 'panel') &&
        button(CONTROLS.score.id(at), 'Score'),
      face === 'panel' && allOrNothingIsOpen(view) && button(CONTROLS.proposeAllOrNothing.id(at), 'All or Nothing'),
    ),
    face === 'panel' && joinRow(view),
  ];
}

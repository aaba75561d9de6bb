import { allOrNothingIsOpen } from '../rules/campaign/campaign.ts';
import { SIDE_NAMES } from '../rules/campaign/terms.ts';
import { afterThisTurn, mostObjectives, unwreckedNumbers, wreckedCount } from '../rules/mission/mission.ts';
import { type NextStep, nextStepOf } from '../rules/mission/next-step.ts';
import { SIDES } from '../rules/side.ts';
import { sideToPlay } from '../rules/skirmish/sequence.ts';
import { isSightChecked } from '../rules/skirmish/sight.ts';
import { bothHavePlaced } from '../rules/skirmish/tabletop.ts';
import { hasDeployed } from '../rules/skirmish/zones.ts';
import type { PublicView } from '../views/public.ts';
import { BLIP_CONTROLS, CONTROLS, type Face, now } from './controls.ts';
import { COUNTER_CONTROLS } from './counters/controls.ts';
import { followUps, isFollowUpDue } from './damage/follow-ups.ts';
import { doorDiceWords } from './damage/roll.ts';
import { doorMenu } from './deck/blocks.ts';
import { DECK_CONTROLS } from './deck/controls.ts';
import { type Block, type Button, button, menu, row } from './message.ts';
import { guidance, isPlayersTurn, setUpButton } from './solo/guide.ts';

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

export function teamButton(game: number): Button {
  return button(CONTROLS.team.id({ game }), 'My team');
}

export function statusButton(game: number): Button {
  return button(CONTROLS.status.id({ game }), 'Status');
}

export function deckButton(game: number): Button {
  return button(DECK_CONTROLS.show.id({ game }), 'Deck');
}

/** The one tap that moves the game on. */
export function nextStepButton(game: number, { mission, turn, next }: NextStep, style: Button['style']): Button {
  const at = { game, mission, turn, faces: '' };
  switch (next) {
    case 'setup':
      return button(CONTROLS.setup.id(at), 'Set up', style);
    case 'turn':
      return button(CONTROLS.turn.id(at), `Start Turn ${turn + 1}`, style);
    case 'lengthRoll':
      return button(CONTROLS.length.id(at), 'Roll for Turn 6', style);
    case 'score':
      return button(CONTROLS.score.id(at), 'Score the mission', style);
  }
}

/** The same, passing over any set-up that is left. */
export function advanceButton({ id, mission }: PublicView, style: Button['style']): Button {
  return nextStepButton(id, { mission: mission.id, turn: mission.turn, next: afterThisTurn(mission) }, style);
}

type Moment = Pick<PublicView, 'id' | 'mission'>;

/** At a free table that only rolls, or has a seat empty, there is nobody to pass the turn to. */
export function takesTurns({ format, seats, mission, onlyRolls }: PublicView): boolean {
  if (onlyRolls) return false;
  return format.kind !== 'free' || mission.passesTurns || SIDES.every((side) => seats[side].length > 0);
}

export function doneButton(view: Moment, label: string, style: Button['style']): Button {
  return button(CONTROLS.done.id({ ...now(view), ended: view.mission.playerTurnsEnded }), label, style);
}

/** With counters on the plan, a player turn is played from the console, which knows when the units have all acted. */
function isGivingOrders(view: PublicView): boolean {
  return takesTurns(view) && bothHavePlaced(view.mission) && sideToPlay(view.mission) !== null;
}

/** One side has put its counters on the plan, and the other has yet to. */
function awaitsDeployment(view: PublicView): boolean {
  return deployButton(view) !== false && SIDES.some((side) => hasDeployed(view.mission, side));
}

/** The taps that move the game on. Only the next step of the rules is blue, and none is while a roll awaits its sequel. */
export function turnButtons(view: PublicView): Button[] {
  const { id, mission } = view;
  const next = nextStepOf(mission);
  const style = isFollowUpDue(view) || isGivingOrders(view) || awaitsDeployment(view) ? 'secondary' : 'primary';
  const playing = takesTurns(view) && sideToPlay(mission);
  // The computer ends its own turn, and starts the next.
  if (view.computer && mission.turn > 0) {
    return playing && playing !== view.computer.side ? [doneButton(view, 'End my turn', 'secondary')] : [];
  }
  if (playing)
    return [doneButton(view, `End ${SIDE_NAMES[playing]}’s turn`, style), nextStepButton(id, next, 'secondary')];
  return [nextStepButton(id, next, style), ...(next.next === 'setup' ? [advanceButton(view, 'secondary')] : [])];
}

/** For whichever side taps it, while one has blips and no counter on the plan. */
export function deployButton(view: PublicView): Button | false {
  const { mission, counters } = view;
  const isDue =
    mission.deck !== null && mission.turn === 0 && SIDES.some((side) => counters[side] && !hasDeployed(mission, side));
  const style = SIDES.some((side) => hasDeployed(mission, side)) ? 'primary' : 'secondary';
  return isDue && button(COUNTER_CONTROLS.deploy.id(now(view)), 'Deploy on the plan', style);
}

export function dealAgainButton(view: Moment): Button {
  return button(BLIP_CONTROLS.lock.id(now(view)), 'Same army, deal again', 'success');
}

export function ordnanceButton(view: Moment, face: Face): Button | false {
  const { ordnance, conditions } = view.mission;
  const id = CONTROLS.ordnance.id({ ...now(view), fired: ordnance ? 'no' : 'yes', face });
  return (
    conditions.damage &&
    view.mission.turn > 0 &&
    afterThisTurn(view.mission) !== 'score' &&
    button(id, `Ordnance fired: ${ordnance ? 'yes' : 'no'}`, ordnance ? 'danger' : 'secondary')
  );
}

export function objectiveMenu(view: PublicView, control = CONTROLS.objective): Block | null {
  const { mission } = view;
  if (mission.cascade.markers > 0 || wreckedCount(mission) >= mostObjectives(mission)) return null;
  const label = (number: number): string =>
    mostObjectives(mission) === 1 ? 'The ammunition lift' : `Objective ${number}`;
  const choices = unwreckedNumbers(mission).map((number) => ({ value: String(number), label: label(number) }));
  return menu(control.id(now(view)), 'Objective destroyed…', choices);
}

/** An undo is not offered here: it should be accepted only beside the words that say what it takes back. */
function proposalRow(view: PublicView): Block | null {
  if (!view.allOrNothingProposed) return null;
  const id = (answer: 'yes' | 'no'): string => CONTROLS.allOrNothing.id({ ...now(view), answer });
  return row(button(id('yes'), 'Accept All or Nothing', 'success'), button(id('no'), 'Decline'));
}

/** Whatever the table may want next, the most pressing first. */
export function nextMoves(
  view: PublicView,
  face: Exclude<Face, 'console'> | 'deck',
  more: Button | false = false,
): Blocks {
  const { mission, id } = view;
  const begun = mission.turn > 0 || view.fought.length > 0 || view.finish !== null;
  const undo = face === 'panel' && begun && button(CONTROLS.askUndo.id({ game: id, step: view.step }), 'Undo');
  if (view.finish) return [row(button(CONTROLS.report.id({ game: id }), 'Battle report'), undo, more)];
  const isUnitsNext = (isPlayersTurn(view) || isGivingOrders(view)) && !isFollowUpDue(view);
  const blips: Button = { ...blipsButton(id), style: isUnitsNext ? 'primary' : 'secondary' };
  // The plan makes this post tall, so it has one line of buttons, and the rest are on the panel.
  if (face === 'turn' && isSightChecked(mission)) {
    const details = button(CONTROLS.details.id(now(view)), 'Details');
    const steps =
      isGivingOrders(view) && !view.computer ? [doneButton(view, 'End turn', 'secondary')] : turnButtons(view);
    return [guidance(view), ...followUps(view), row(blips, ...steps, details)];
  }
  const at = now(view);
  const isMission = mission.scenario.type !== 'free';
  // Once both sides have counters, a door or an objective takes an order, and orders are on the console.
  const byHand = mission.turn > 0 && !bothHavePlaced(mission);
  const dealsAgain =
    view.hasDealt && mission.id > 1 && mission.turn === 0 && SIDES.some((side) => !view.counters[side]);
  return [
    (face === 'turn' || mission.turn === 0) && guidance(view),
    row(setUpButton(view)),
    ...followUps(view),
    row(dealsAgain && dealAgainButton(view), deployButton(view)),
    row(
      ...turnButtons(view),
      ordnanceButton(view, face === 'deck' ? 'other' : face),
      doorDiceWords(mission) !== null && button(CONTROLS.doorDice.id(at), 'Each door’s die'),
    ),
    byHand && (face === 'turn' || face === 'panel') && doorMenu(view),
    (byHand || (mission.turn > 0 && face === 'panel')) && objectiveMenu(view),
    row(
      (!view.onlyRolls || face === 'panel') && blips,
      mission.deck && face !== 'deck' && deckButton(id),
      face === 'panel' ? isMission && button(CONTROLS.brief.id(at), 'Briefing') : statusButton(id),
      isMission && afterThisTurn(mission) !== 'score' && mission.turn > 0 && button(CONTROLS.score.id(at), 'Score'),
      face === 'panel' &&
        allOrNothingIsOpen(view) &&
        !view.allOrNothingProposed &&
        button(CONTROLS.proposeAllOrNothing.id(at), 'All or Nothing'),
    ),
    row(undo, more),
    face === 'panel' && proposalRow(view),
    face === 'panel' && joinRow(view),
  ];
}

import { inPlay } from '../rules/skirmish/blip.ts';
import { statusOf } from '../rules/skirmish/status.ts';
// What a seat has to do next. It reads only that seat's own views.

import type { Choice } from '../computer/situation.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import { readyMade } from '../rosters/forces.ts';
import type { BoardingAction } from '../rules/campaign/actions.ts';
import { blipsOwedHits } from '../rules/damage/hits.ts';
import { rulesOf } from '../rules/mission/compendium.ts';
import { afterThisTurn } from '../rules/mission/mission.ts';
import { markersToPlace } from '../rules/mission/plans.ts';
import { score } from '../rules/mission/score.ts';
import { nextSetupStep } from '../rules/mission/setup.ts';
import { waitsOf } from '../rules/mission/waits.ts';
import { opposite, SIDES, type Side } from '../rules/side.ts';
import { awaitingPlace } from '../rules/skirmish/deploy.ts';
import { sideToPlay } from '../rules/skirmish/sequence.ts';
import { hasPlaced } from '../rules/skirmish/tabletop.ts';
import type { Force } from '../rules/units/forces.ts';
import type { PublicView } from '../views/public.ts';
import type { SideView } from '../views/side.ts';

/** An action that needs no thought, or a choice that does. */
export type Due = BoardingAction | Choice;

function hasFinishedDeploying(view: PublicView, side: Side): boolean {
  const counters = view.counters[side];
  return counters !== null && awaitingPlace(view, side, counters).length === 0;
}

function dueToLock({ draft }: SideView, pickForce: () => Force): BoardingAction {
  const units = draft.flat();
  if (units.length === 0) return { type: 'muster', units: readyMade(pickForce()).units };
  const loose = units.find(({ role, inside }) => role === 'attachment' && inside === null);
  const squad = draft.filter(([first]) => first?.role === 'unit').sort((a, b) => a.length - b.length)[0]?.[0];
  return loose && squad
    ? { type: 'editUnit', unit: loose.id, edit: { kind: 'attach', to: squad.id } }
    : { type: 'lock' };
}

function dueToDeploy(view: PublicView, side: Side): Due | null {
  const { mission } = view;
  const first = (mission.deployment === 'quarters' && mission.setup.rollOff?.winner) || 'attacker';
  if (hasFinishedDeploying(view, side) || (side !== first && !hasFinishedDeploying(view, first))) return null;
  const splits = rulesOf(mission.scenario).splits.includes(side);
  return splits && mission.setup.reserves[side] === null && !hasPlaced(mission, side) ? 'reserves' : 'deployment';
}

/** From an empty draft to the first turn, once there is a plan. Null while it waits for the other side. */
function dueInSetUp(view: PublicView, own: SideView, pickForce: () => Force): Due | null {
  const { mission } = view;
  const { side } = own;
  if (!own.key) return dueToLock(own, pickForce);
  if (!mission.deck) return null;
  const step = nextSetupStep(mission);
  if (step?.step === 'objectives' || step?.step === 'rollOff') return { type: 'rollSetup', roll: step.step };
  if (step?.step === 'zoneRoll') return step.side === side ? { type: 'rollSetup', roll: 'zoneRoll' } : null;
  if (step?.step === 'zone') return step.chooser === side ? 'zone' : null;
  if (step?.step === 'edge') return side === 'attacker' ? 'edge' : null;
  if (markersToPlace(mission) !== null) return side === 'defender' ? { type: 'placeObjectives', tiles: null } : null;
  if (!SIDES.every((each) => hasFinishedDeploying(view, each))) return dueToDeploy(view, side);
  return step && side === 'defender' ? 'seize' : null;
}

/** For a player who has asked to have the mission set up. It is asked only while the computer has nothing due. */
export function dueForPlayer(views: BoardingViews, pickForce: () => Force): Due | null {
  const { view } = views;
  const own = views.own();
  if (!own || view.finish || view.mission.turn > 0) return null;
  if (own.key && !view.mission.deck) return { type: 'generatePlan', order: {} };
  return dueInSetUp(view, own, pickForce) ?? { type: 'nextTurn' };
}

function isOver(view: PublicView): boolean {
  const hasNobodyLeft = SIDES.some((side) => view.losses[side]?.onTable === 0);
  return hasNobodyLeft || (sideToPlay(view.mission) === null && afterThisTurn(view.mission) === 'score');
}

function dueInPlay(views: BoardingViews, side: Side): Due | null {
  const { view } = views;
  if (isOver(view)) return { type: 'reportResult', winner: score(view).winner };
  const [wait] = waitsOf(view.mission);
  if (wait?.for === 'templates' || wait?.for === 'quadrant' || wait?.for === 'vent') {
    return wait.side === side ? wait.for : null;
  }
  const seen = views.armoury()?.observation();
  if (seen && blipsOwedHits(seen, side).length > 0) return { type: 'sufferHazards' };
  const toPlay = sideToPlay(view.mission);
  if (toPlay === side) return 'order';
  return toPlay === null ? { type: 'nextTurn' } : null;
}

/** The referee takes the computer's Accept as given, so only a request for a seat is ever put to it. */
function dueAsAnswer(views: BoardingViews): BoardingAction | null {
  const request = views.seatRequestToAnswer();
  // A team-mate would see its key.
  return request && { type: 'answerSeatRequest', request, accept: request.kind === 'handover' };
}

export function dueForComputer(views: BoardingViews, pickForce: () => Force): Due | null {
  const { view } = views;
  if (view.finish) return null;
  const answer = dueAsAnswer(views);
  const own = views.own();
  if (answer || !own || view.seats[opposite(own.side)].length === 0) return answer;
  if (view.mission.turn > 0) return dueInPlay(views, own.side);
  // Until the player has locked, they may still give it a list or call for All or Nothing.
  return view.counters[opposite(own.side)] && dueInSetUp(view, own, pickForce);
}

/** One of its units has won a combat in the enemy's turn. */
export function mayConsolidate(views: BoardingViews): boolean {
  const { side, view } = views;
  if (!side || view.finish || view.mission.turn === 0 || sideToPlay(view.mission) === side || isOver(view))
    return false;
  const blips = views.armoury()?.observation()?.deals[side]?.blips ?? [];
  return blips.some((blip) => inPlay(blip) && statusOf(blip).consolidate > 0);
}

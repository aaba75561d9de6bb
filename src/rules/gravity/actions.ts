import { isImpartial } from '../fair-play/policy.ts';
import type { Intent } from '../intent.ts';
import { ok, type Result, refuse } from '../result.ts';
import { attendanceOn } from './attendance.ts';
import { activationOf, liveBattle } from './battle.ts';
import { BUDGET, needed, type Reading } from './bodies.ts';
import type { FieldCircumstances } from './circumstances.ts';
import { type Dispute, dispute } from './dispute.ts';
import { type Field, type FieldChange, type FieldEvent, inMarkOrder, pieceWithId, type Vessel } from './field.ts';
import {
  command,
  editVessel,
  flyAndFire,
  type Helm,
  lineUp,
  openFire,
  type Particulars,
  placeVessel,
  plot,
} from './fleet.ts';
import { deployFleet } from './fleet-list.ts';
import { compass, type TableSize } from './geometry.ts';
import { disturbs } from './history.ts';
import { FIGHT_SIZE, hostsOf, isDeserted } from './hosts.ts';
import type { Course } from './path.ts';
import type { GravityRefusal } from './refusal.ts';
import { parseNewName } from './register.ts';
import { decideRound, type RoundAction } from './rounds.ts';
import { type Pools, rollShot } from './shot.ts';
import { addBody, type BodyOrder, generateField, resizeTable } from './terrain.ts';
import { answerUndoChange, undoChange } from './undo.ts';

/** The seeds that the bot draws are short enough to read out. */
const DRAWN_SEEDS = 1_000_000;

export type GravityAction = Intent &
  Readonly<
    | { type: 'addBody'; order: BodyOrder; name: string | null }
    | { type: 'removeBody'; body: number }
    | { type: 'clearBodies' | 'undoChange' }
    | { type: 'generateField'; total?: number; seed?: number; ifEmpty?: boolean }
    | { type: 'resizeTable'; size: TableSize }
    | { type: 'placeVessel'; name: string; particulars: Particulars & Pick<Course, 'at'> }
    | { type: 'deployFleet'; list: string }
    | { type: 'editVessel'; vessel: number; particulars: Particulars; hits?: number }
    | { type: 'markVessel'; vessel: number; activated: boolean }
    | { type: 'removeVessel'; vessel: number }
    | { type: 'clearVessels'; whose: 'mine' | 'all' }
    | { type: 'moveVessel'; vessel: number; helm: Helm }
    /**
     * `takeAim` changes nothing: it asks whether the shot could be fired. A shot `aside` is answered in private, so the
     * table is owed its dice.
     */
    | { type: 'fire' | 'takeAim'; vessel: number; target: number; pools: Partial<Pools>; aside?: boolean }
    | { type: 'flyAndFire'; vessel: number; helm: Helm; target: number; aside?: boolean }
    | { type: 'shoot'; reading: Reading; pools: Pools }
    | { type: 'answerUndoChange'; asker: number; accept: boolean }
    | RoundAction
    | ({ type: 'disputeEnding' } & Dispute)
    /** Changes nothing: it asks for the live chart to be posted anew. */
    | { type: 'showChart' }
  >;

type Decided = Result<FieldEvent | readonly FieldEvent[], GravityRefusal>;

function isUmpire({ organiser, pilot, past }: FieldCircumstances): boolean {
  return organiser && isImpartial(attendanceOn(past), pilot, Infinity);
}

function isHost(field: Field, { pilot, moves, register }: FieldCircumstances): boolean {
  return hostsOf(field, moves, register).some((host) => host === pilot);
}

/**
 * An organiser who is not playing may remove anyone's vessel, so that none is stuck on the chart. The hosts may remove
 * a newcomer's, or they could not start a battle without them.
 */
function removeVessels(field: Field, vessels: readonly Vessel[], around: FieldCircumstances): Decided {
  const hosts = hostsOf(field, around.moves, around.register);
  const hosting = hosts.some((host) => host === around.pilot);
  const another = vessels
    .filter(({ pilot }) => !hosting || hosts.includes(pilot))
    .map((vessel) => command(vessel, around.userId, around.register))
    .find((obeys) => !obeys.ok);
  if (another && !isUmpire(around)) return another;
  return vessels.length > 0 ? ok({ type: 'vesselsRemoved', vessels }) : refuse({ reason: 'noVessels' });
}

const TAKES_BODIES: readonly GravityAction['type'][] = ['removeBody', 'clearBodies', 'generateField'];
const SETS_UP: readonly GravityAction['type'][] = [
  ...TAKES_BODIES,
  'addBody',
  'resizeTable',
  'placeVessel',
  'deployFleet',
];

/** Only its hosts may take a fight's bodies away. Once it is a battle, nobody else may add to it either. */
function intrusion(field: Field, { type }: GravityAction, around: FieldCircumstances): GravityRefusal | null {
  if (!SETS_UP.includes(type)) return null;
  const hosts = hostsOf(field, around.moves, around.register);
  if (hosts.some((host) => host === around.pilot) || isUmpire(around)) return null;
  if (liveBattle(field) && !isDeserted(hosts, around.moves(), around.now)) return { reason: 'battleInPlay' };
  const takesBodies = TAKES_BODIES.includes(type) && field.bodies.length > 0;
  return takesBodies && hosts.length >= FIGHT_SIZE ? { reason: 'fieldInPlay' } : null;
}

type VesselAction = Extract<GravityAction, { vessel: number }>;

/** Whether a change is what this action would have brought about, or a part of that. */
function cameOf(action: VesselAction, event: FieldEvent): event is FieldChange & { vessel: Vessel } {
  if (!('vessel' in event) || event.vessel.id !== action.vessel) return false;
  if (event.type === 'vesselFired') return 'target' in action && event.target.id === action.target;
  if (event.type === 'vesselMarked') return 'activated' in action && event.activated === action.activated;
  if (event.type !== 'vesselMoved' || !('helm' in action)) return false;
  const { heading = event.vessel.heading, speed = event.vessel.speed } = action.helm;
  const { start } = event.flight.path;
  return start.heading === compass(heading) && start.speed === speed;
}

/** A second tap finds the field changed by the first, and must not be told that nothing was done. */
function outdatedBy(since: readonly FieldEvent[], action: VesselAction): GravityRefusal {
  const changes = since.filter((event) => cameOf(action, event));
  const last = changes.at(-1);
  const did = (type: FieldChange['type']): boolean => changes.some((change) => change.type === type);
  const didAll = (!('helm' in action) || did('vesselMoved')) && (!('target' in action) || did('vesselFired'));
  const isWhole = last && didAll && changes.length === since.length;
  return isWhole ? { reason: 'previewUsed', vessel: last.vessel, changes } : { reason: 'previewOutdated' };
}

function decideForVessel(field: Field, action: VesselAction, around: FieldCircumstances): Decided {
  const target = 'target' in action ? action.target : undefined;
  const previewed = action.type === 'moveVessel' || action.type === 'markVessel' || target !== undefined;
  const since = previewed ? around.unseen.filter((event) => disturbs(event, action.vessel, target)) : [];
  if (since.length > 0) return refuse(outdatedBy(since, action));
  const found = pieceWithId(field.vessels, action.vessel);
  if (!found.ok) return found;
  if (action.type === 'removeVessel') return removeVessels(field, [found.value], around);
  const obeys = command(found.value, around.userId, around.register);
  if (!obeys.ok) return obeys;
  const vessel = obeys.value;
  if (action.type === 'editVessel') return editVessel(field, vessel, action.particulars, action.hits);
  if (action.type === 'markVessel') {
    if (!liveBattle(field)) return refuse({ reason: 'noBattle' });
    const { activated } = action;
    const already = activated === Boolean(activationOf(field, vessel));
    return already ? refuse({ reason: 'previewOutdated' }) : ok({ type: 'vesselMarked', vessel, activated });
  }
  if (action.type === 'moveVessel')
    return ok({ type: 'vesselMoved', vessel, flight: plot(field, vessel, action.helm) });
  const aimedAt = pieceWithId(field.vessels, action.target);
  if (!aimedAt.ok) return aimedAt;
  if (action.type === 'flyAndFire') return flyAndFire(field, vessel, action.helm, aimedAt.value, around.dice);
  const shot = lineUp(field, vessel, aimedAt.value, action.pools);
  if (!shot.ok) return shot;
  return action.type === 'fire' ? openFire(shot.value, around.dice) : ok([]);
}

/** An action that only asks gives no event. */
export function decideOnField(field: Field, action: GravityAction, around: FieldCircumstances): Decided {
  const { dice, register, unseen } = around;
  const barred = intrusion(field, action, around);
  if (barred) return refuse(barred);
  const name = 'name' in action && action.name !== null ? parseNewName(action.name, field, register) : null;
  if (name && !name.ok) return name;
  switch (action.type) {
    case 'addBody':
      return addBody(field, action.order, register, dice.pick);
    case 'removeBody': {
      const body = pieceWithId(field.bodies, action.body);
      return body.ok ? ok({ type: 'bodiesRemoved', bodies: [body.value] }) : body;
    }
    case 'clearBodies':
      if (field.bodies.length === 0) return refuse({ reason: 'noBodies' });
      return ok({ type: 'bodiesRemoved', bodies: field.bodies });
    case 'generateField':
      if (action.ifEmpty && field.bodies.length > 0) return refuse({ reason: 'fieldChanged' });
      return generateField(field, action.total ?? BUDGET, action.seed ?? dice.pick(DRAWN_SEEDS));
    case 'resizeTable':
      return resizeTable(field, action.size);
    case 'placeVessel':
      return placeVessel(field, around.enrol(), action.particulars);
    case 'deployFleet':
      return deployFleet(field, around.enrol(), action.list, register);
    case 'startBattle':
    case 'startRound':
    case 'endBattle':
      return decideRound(field, action, isHost(field, around) || isUmpire(around), unseen);
    case 'disputeEnding':
      return dispute(around.past, action, around.pilot, around.now);
    case 'showChart':
      return ok([]);
    case 'clearVessels': {
      // One player's clearing must not outdate the other's.
      if (unseen.some(({ type }) => type !== 'vesselsRemoved' && type !== 'undoAnswered'))
        return refuse({ reason: 'fieldChanged' });
      const owned = ({ pilot }: Vessel): boolean => register.users.get(pilot) === around.userId;
      return removeVessels(
        field,
        inMarkOrder(field.vessels).filter((vessel) => action.whose === 'all' || owned(vessel)),
        around,
      );
    }
    case 'shoot': {
      const needs = needed('shot', action.reading);
      return ok({ type: 'shotRolled', reading: action.reading, needs, roll: rollShot(needs, action.pools, dice) });
    }
    case 'undoChange':
      return unseen.every(({ type }) => type === 'undoAnswered')
        ? undoChange(around)
        : refuse({ reason: 'undoOutdated' });
    case 'answerUndoChange':
      if (unseen.length > 0) return refuse({ reason: 'undoOutdated' });
      return answerUndoChange(action.asker, action.accept, around);
    default:
      return decideForVessel(field, action, around);
  }
}

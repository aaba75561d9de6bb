import type { Hits } from '../attacks/hazards.ts';
import type { AttackOrder } from '../attacks/order.ts';
import type { PlainDice } from '../attacks/plain-dice.ts';
import type { TypedAttack } from '../attacks/typed.ts';
import { byCase } from '../cases.ts';
import { chooseQuadrant, nameVent, rollDoors, scatterTemplates } from '../damage/follow-ups.ts';
import { hitAgain, hitBlip } from '../damage/hidden-hits.ts';
import { type HazardOrder, sufferHazard } from '../damage/hits.ts';
import { type BlastOrder, takeHits, testBlast, testJump } from '../damage/open-rolls.ts';
import { placeTemplates } from '../damage/templates.ts';
import type { Order } from '../deck/generate.ts';
import type { Area, Plan } from '../deck/plan.ts';
import type { DoorMove } from '../deck/state.ts';
import { type Dice, tray } from '../dice.ts';
import type { Edge, Quadrant, Zone } from '../geometry/compass.ts';
import type { Spot } from '../geometry/spot.ts';
import type { Intent } from '../intent.ts';
import type { Conditions, Mission } from '../mission/mission.ts';
import { destroyObjective, traceCascade } from '../mission/objectives.ts';
import { clearPlan, layGeneratedPlan, layPlan, moveDoors, placeObjectives, vent } from '../mission/plans.ts';
import { endPlayerTurn } from '../mission/player-turns.ts';
import { giveTally, type Tally } from '../mission/score.ts';
import { chooseZone, declineToSeize, nameEdge, rollSetup, type SetupRoll } from '../mission/setup.ts';
import { nextTurn, noteOrdnance, rollDamage, setConditions, takesNoDice } from '../mission/turns.ts';
import { tidyName } from '../names.ts';
import { findEvent, ok, refuse } from '../result.ts';
import type { Side, Winner } from '../side.ts';
import { destroy, escapeBlips, hide, joinUnit, leaveUnit, slay } from '../skirmish/blip-actions.ts';
import { withConsequences } from '../skirmish/consequences.ts';
import { declareAttack, declareDice, declareTyped } from '../skirmish/declare.ts';
import { deployCounters } from '../skirmish/deploy.ts';
import { type CardOrder, correctCard, type LossesOrder, recordLosses } from '../skirmish/losses.ts';
import { withNightVision } from '../skirmish/night-vision.ts';
import { bringOn, holdInReserve, revealAndBringOn } from '../skirmish/reserves.ts';
import { type MoveOrder, moveCounter } from '../skirmish/walk.ts';
import { type Army, editUnit, type Unit, type UnitEdit, type UnreadLine } from '../units/army.ts';
import type { Card, Cards } from '../units/card.ts';
import { answerList, copyListed, enlistListed, type ListAnswer, type ListedRecruit } from '../units/list-questions.ts';
import { type Asked, answerQuestion } from './answers.ts';
import { abandon, answerAllOrNothing, changeRulings, proposeAllOrNothing, reportResult } from './campaign.ts';
import { withConsent } from './consent.ts';
import type { Decision, Move } from './events.ts';
import type { Game } from './game.ts';
import { infringingOf } from './infringements.ts';
import { askToLock, editArmy, replaceArmy, restoreDraft } from './muster.ts';
import { publishNotes } from './notes.ts';
import { setReminders } from './reminders.ts';
import type { Rulings } from './rulings.ts';
import { answerSeatRequest, join, leave, removeTeamMate, reseat } from './seating.ts';
import { freeSides, type Seated, type SeatRequest, seated, seatedOn } from './seats.ts';
import { askToUndo } from './undo.ts';

type NamedRecruit = ListedRecruit & { readonly name: string; readonly card?: Card };

/** Open to someone with no seat, or after the game is over: each rule says who may. */
type TableAction =
  | { type: 'join'; side: Side | null; ifFree?: boolean }
  | { type: 'leave' }
  | { type: 'abandon' }
  | { type: 'publishNotes' }
  | { type: 'reseat'; side: Side; userId: string }
  | { type: 'answerSeatRequest'; request: Pick<SeatRequest, 'kind' | 'player' | 'side'>; accept: boolean }
  /** With `since`, only if nothing has been played after that step. */
  | { type: 'undo'; since?: number }
  | ({ type: 'answerQuestion'; accept: boolean } & Asked);

type PlayerAction =
  /** Does nothing but take a free seat at a free table. It comes before a question that only a player may answer. */
  | { type: 'sitIn' }
  /** Takes up a game that was set aside, and does nothing in it. */
  | { type: 'resume' }
  | { type: 'removeTeamMate'; player: number }
  | { type: 'reportResult'; winner: Winner }
  | { type: 'changeRulings'; rulings: Partial<Rulings> }
  | { type: 'proposeAllOrNothing' | 'declineToSeize' | 'nextTurn' | 'scatterTemplates' | 'clearPlan' | 'lock' }
  | { type: 'endPlayerTurn' | 'deployCounters' }
  /** With `length`, only if the way is still as long as a preview said. */
  | ({ type: 'moveCounter'; length?: number } & MoveOrder)
  | { type: 'placeTemplates'; spots: readonly Spot[] }
  | { type: 'hitBlip'; blip: number; hits: Hits }
  | { type: 'hitAgain'; blip: number }
  /** With `after`, only if the side's latest attack is still the one of that step. */
  | ({ type: 'attack'; after?: number } & AttackOrder)
  | { type: 'typeAttack'; typed: TypedAttack }
  | { type: 'rollDice'; plain: PlainDice; label: string }
  | ({ type: 'sufferHazard' } & HazardOrder)
  | ({ type: 'correctCard' } & CardOrder)
  | ({ type: 'recordLosses' } & LossesOrder)
  | { type: 'setReminders'; hours: number }
  | { type: 'answerAllOrNothing'; accept: boolean }
  | { type: 'setConditions'; conditions: Partial<Conditions> }
  | { type: 'rollSetup'; roll: SetupRoll }
  | { type: 'chooseZone'; side: Side; zone: Zone }
  | { type: 'nameEdge'; edge: Edge }
  /** `fresh` says that it is not the marker which a cascade took. */
  | { type: 'destroyObjective'; number: number; fresh?: boolean }
  | { type: 'traceCascade'; number: number }
  | { type: 'giveTally'; tally: Tally }
  | { type: 'rollDamage'; ordnance: boolean | null }
  | { type: 'takeHits'; hits: Hits }
  | ({ type: 'testBlast' } & BlastOrder)
  | { type: 'testJump'; models: number }
  | { type: 'noteOrdnance'; fired: boolean }
  | { type: 'rollDoors'; doors: number }
  | { type: 'chooseQuadrant'; quadrant: Quadrant }
  | { type: 'nameVent'; turn: number; name: string }
  | { type: 'generatePlan'; order: Partial<Order> }
  /** `quietly` says that the table will not see the reply. */
  | { type: 'importPlan'; plan: Plan; quietly: boolean }
  | { type: 'moveDoors'; moves: readonly DoorMove[] }
  | { type: 'ventArea'; area: Area; turn: number | null }
  | { type: 'placeObjectives'; tiles: readonly string[] | null }
  | { type: 'muster'; units: readonly NamedRecruit[]; unread?: readonly UnreadLine<string>[] }
  | { type: 'addUnits'; units: readonly NamedRecruit[]; unread?: readonly UnreadLine<string>[] }
  | ({ type: 'answerList' } & ListAnswer)
  | { type: 'restoreDraft'; nextId: number }
  | { type: 'reuseArmy'; game: number }
  | { type: 'editUnit'; unit: number; edit: UnitEdit }
  | { type: 'reveal' | 'hide' | 'escape' | 'holdInReserve' | 'bringOn'; blips: readonly number[] }
  /** With no word on `survivors`, it is refused if there could be any. */
  | { type: 'destroy'; blips: readonly number[]; survivors?: readonly number[] }
  | { type: 'joinUnit'; character: number; unit: number }
  | { type: 'leaveUnit' | 'slay'; character: number };

export type BoardingAction = Readonly<TableAction | PlayerAction> & Intent;

/** What a rule may need beside the game and the action. */
export interface Circumstances {
  readonly player: number | null;
  readonly organiser: boolean;
  readonly now: number;
  readonly dice: Dice;
  readonly cards: Cards;
  /** The moves that wrote or changed a draft. */
  musterMoves(): readonly Move[];
  /** Every move from the one that an undo would take back, after what `abridge` keeps of the older ones. */
  abridgedMoves(): readonly Move[];
  /** The game as it would be once the move at that step, the latest that stands, was undone. */
  afterUndo(step: number): Game;
  /** The number of another user or, with none named, of the actor. Whoever has none is given one. */
  enrol(userId?: string): number;
  /** The hash of the note that is written of these blips. */
  seal(player: Seated, blips: readonly Unit[][]): string;
  /** The actor's army in another game, if they still have a seat there. */
  armyIn(game: number): Army | null;
}

type AtTable = Circumstances & { readonly game: Game; readonly mission: Mission; readonly me: Seated };

const decideForPlayer = byCase<PlayerAction & Intent, 'type', Decision, [AtTable]>('type', {
  sitIn: ok([]),
  resume: ok([]),
  reportResult: ({ winner }, { game, dice }) => reportResult(game, winner, dice),
  changeRulings: ({ rulings }, { game, abridgedMoves, me }) => changeRulings(game, abridgedMoves, me, rulings),
  removeTeamMate: ({ player }, { game, abridgedMoves, me }) => removeTeamMate(game.seats, abridgedMoves(), me, player),
  proposeAllOrNothing: (_, { game, me }) => proposeAllOrNothing(game, me),
  answerAllOrNothing: ({ accept }, { game, me }) => answerAllOrNothing(game, me, accept),

  setConditions: ({ conditions }, { game }) => setConditions(game, conditions),
  rollSetup: ({ roll }, { mission, dice }) => rollSetup(mission, roll, dice),
  chooseZone: ({ side, zone }, { mission }) => chooseZone(mission, side, zone),
  nameEdge: ({ edge }, { mission }) => nameEdge(mission, edge),
  declineToSeize: (_, { mission }) => declineToSeize(mission),
  nextTurn: (action, { game, mission, dice }) =>
    action.dice && takesNoDice(mission) ? refuse({ reason: 'damageIsOff' }) : nextTurn(game, dice),
  endPlayerTurn: (_, { game, me, dice }) => endPlayerTurn(game, me, dice),
  setReminders: ({ hours }) => setReminders(hours),
  // A cascade's victim has had its roll, so typed dice can only be for a new kill.
  destroyObjective: (action, { mission, dice }) =>
    destroyObjective(mission, action.number, dice, action.fresh || Boolean(action.dice)),
  traceCascade: ({ number }, { mission }) => traceCascade(mission, number),
  giveTally: ({ tally }, { mission, dice }) => giveTally(mission, tally, dice),

  rollDamage: ({ ordnance }, { game, dice }) => rollDamage(game, ordnance, dice),
  takeHits: ({ hits }, { mission, me, dice }) => takeHits(mission, me, hits, dice),
  testBlast: (order, { me, dice }) => testBlast(me, order, dice),
  testJump: ({ models }, { me, dice }) => testJump(me, models, dice),
  noteOrdnance: ({ fired }, { game }) => noteOrdnance(game, fired),
  rollDoors: ({ doors }, { game, dice }) => rollDoors(game, doors, dice),
  scatterTemplates: (_, { game, me, dice }) => scatterTemplates(game, me, dice),
  chooseQuadrant: ({ quadrant }, { game }) => chooseQuadrant(game, quadrant),
  nameVent: ({ name, turn }, { game }) =>
    tidyName(name) ? nameVent(game, turn, game.step + 1) : refuse({ reason: 'blankName' }),

  generatePlan: ({ order }, { game, dice }) => layGeneratedPlan(game, order, dice),
  importPlan: ({ plan }, { game }) => layPlan(game, plan, true),
  clearPlan: (_, { game }) => clearPlan(game),
  moveDoors: ({ moves }, { game }) => moveDoors(game, moves),
  ventArea: ({ area, turn }, { game }) => vent(game, area, turn),
  placeObjectives: ({ tiles }, { game }) => placeObjectives(game, tiles),

  muster: ({ units, unread }, { game, me }) => replaceArmy(game, me, (army) => enlistListed(army, units, unread)),
  addUnits: ({ units, unread }, { game, me }) => editArmy(game, me, (army) => enlistListed(army, units, unread)),
  answerList: (answer, { game, me }) => editArmy(game, me, (army) => answerList(army, answer)),
  restoreDraft: ({ nextId }, { game, me, musterMoves }) => restoreDraft(game, me, musterMoves(), nextId),
  reuseArmy(action, { game, me, armyIn }) {
    const earlier = armyIn(action.game);
    return earlier ? replaceArmy(game, me, (army) => ok(copyListed(army, earlier))) : refuse({ reason: 'outdated' });
  },
  editUnit: ({ unit, edit }, { game, me }) => editArmy(game, me, (army) => editUnit(army, unit, edit)),
  lock: (_, table) => askToLock(table.game, table.me, table),
  holdInReserve: ({ blips }, { game, me }) => holdInReserve(game, me, blips),
  deployCounters: (_, { game, me }) => deployCounters(game, me),
  moveCounter: (order, { game, me }) => moveCounter(game, me, order),
  placeTemplates: ({ spots }, { game, me, dice }) => placeTemplates(game, me, spots, dice),
  hitBlip: ({ blip, hits }, { game, me, dice }) => hitBlip(game, me, blip, hits, dice),
  hitAgain: ({ blip }, { game, me }) => hitAgain(game, me, blip),
  bringOn: ({ blips }, { game, me, dice }) => bringOn(game, me, blips, dice),
  reveal: ({ blips }, { game, me, dice }) => revealAndBringOn(game, me, blips, dice),
  hide: ({ blips }, { game, me }) => hide(game, me, blips),
  escape: ({ blips }, { game, me }) => escapeBlips(game, me, blips),
  destroy: ({ blips, survivors }, { game, me }) => destroy(game, me, blips, survivors),
  joinUnit: ({ character, unit }, { game, me }) => joinUnit(game, me, character, unit),
  leaveUnit: ({ character }, { game, me }) => leaveUnit(game, me, character),
  slay: ({ character }, { game, me }) => slay(game, me, character),

  attack: (order, table) => declareAttack(table.game, table.me, order, table),
  typeAttack: ({ typed }, { game, me, dice }) => declareTyped(game, me, typed, dice),
  rollDice: ({ plain, label }, { game, me, dice }) => declareDice(game, me, plain, tidyName(label) !== '', dice),
  sufferHazard: (order, table) => sufferHazard(table.game, table.me, order, table),
  correctCard: (order, { game, me, cards }) => correctCard(game, me, order, cards),
  recordLosses: (order, table) => recordLosses(table.game, table.me, order, table),
});

function perform(game: Game, me: Seated, action: PlayerAction, around: Circumstances): Decision {
  const decision = decideForPlayer(action, { ...around, game, mission: game.mission, me });
  return decision.ok ? ok(withNightVision(game, withConsequences(game, decision.value), around.cards)) : decision;
}

/** What bends a rule to uncover the enemy is worked out, and then set aside unseen until they accept it. */
function performOrAsk(game: Game, me: Seated, action: PlayerAction, around: Circumstances): Decision {
  const faces = [...around.dice.leftOver()];
  const decision = perform(game, me, action, around);
  const infringing = decision.ok && game.deals[me.side] !== null && infringingOf(game, me.side, action, decision.value);
  if (!decision.ok || !infringing) return decision;
  const { side, infringement, heldAction } = infringing;
  const length = findEvent(decision.value, 'counterMoved')?.length ?? 0;
  const asker = side === me.side ? me : (seatedOn(game.seats, side)[0] ?? me);
  return withConsent(
    game,
    around.abridgedMoves(),
    asker,
    { kind: 'infringement', infringement, heldAction, faces, length },
    () => decision,
  );
}

export function decide(game: Game, action: BoardingAction, around: Circumstances): Decision {
  const { player, organiser } = around;
  const me = seated(game.seats, player);
  switch (action.type) {
    case 'undo':
      return askToUndo(game, around, action.since);
    case 'answerQuestion':
      return answerQuestion(game, action, action.accept, around, (asker, { heldAction, faces }) =>
        perform(game, asker, heldAction, { ...around, dice: tray(around.dice.pick, faces) }),
      );
    case 'publishNotes':
      return publishNotes(game, around);
    case 'leave':
      if (!me) return refuse({ reason: 'notSeated' });
      return game.finish ? refuse({ reason: 'gameOver' }) : leave(me);
  }
  if (action.type === 'join' && action.ifFree && !me && !freeSides(game.seats).some((side) => side === action.side)) {
    return refuse({ reason: 'outdated' });
  }
  if (game.finish) return refuse({ reason: 'gameOver' });
  switch (action.type) {
    case 'join':
      return join(game, around.enrol(), action.side);
    case 'reseat':
      return reseat(game, around.enrol(action.userId), action.side, around);
    case 'answerSeatRequest':
      return answerSeatRequest(game, player, action.request, action.accept);
    case 'abandon':
      return abandon(game, player, organiser);
    default:
      return me ? performOrAsk(game, me, action, around) : refuse({ reason: 'notSeated' });
  }
}

import type { Cases } from '../cases.ts';
import type { PlanOrder } from '../deck/generate.ts';
import type { Plan } from '../deck/plan.ts';
import type { Edge, Zone } from '../geometry/compass.ts';
import type { Intent } from '../intent.ts';
import { refuse } from '../result.ts';
import type { Side } from '../side.ts';
import type { InPlay } from '../skirmish/battle.ts';
import type { Conditions } from '../skirmish/board.ts';
import type { MissionInPlay } from './mission.ts';
import { destroyObjective, traceCascade } from './objectives.ts';
import { clearPlan, layGeneratedPlan, layPlan, placeObjectives } from './plans.ts';
import { endPlayerTurn } from './player-turns.ts';
import type { MissionDecision } from './refusal.ts';
import { bringOn, holdInReserve, revealAndBringOn } from './reserves.ts';
import { giveTally } from './score.ts';
import { chooseZone, declineToSeize, nameEdge, rollSetup, type SetupRoll } from './setup.ts';
import type { Tally } from './tally.ts';
import { passingTurn } from './turn-change.ts';
import { nextTurn, noteOrdnance, rollDamage, rollDoors, setConditions, takesNoDice } from './turns.ts';

export type MissionAction = Readonly<
  | { type: 'setConditions'; conditions: Partial<Conditions> }
  | { type: 'rollSetup'; roll: SetupRoll }
  | { type: 'chooseZone'; side: Side; zone: Zone }
  | { type: 'nameEdge'; edge: Edge }
  | { type: 'declineToSeize' | 'nextTurn' | 'endPlayerTurn' | 'clearPlan' }
  /** To `reveal` a reserve brings it on. */
  | { type: 'holdInReserve' | 'bringOn' | 'reveal'; blips: readonly number[] }
  | { type: 'rollDamage'; ordnance: boolean | null }
  | { type: 'noteOrdnance'; fired: boolean }
  | { type: 'rollDoors'; doors: number }
  /** `fresh` says that it is not the marker which a cascade took. */
  | { type: 'destroyObjective'; number: number; fresh?: boolean }
  | { type: 'traceCascade'; number: number }
  | { type: 'giveTally'; tally: Tally }
  | { type: 'generatePlan'; order: Partial<PlanOrder> }
  /** `quietly` says that the table will not see the reply. */
  | { type: 'importPlan'; plan: Plan; quietly: boolean }
  | { type: 'placeObjectives'; tiles: readonly string[] | null }
>;

export const MISSION_ACTIONS: Cases<MissionAction & Intent, 'type', MissionDecision, [InPlay<MissionInPlay>]> = {
  setConditions: ({ conditions }, { game }) => setConditions(game, conditions),
  rollSetup: ({ roll }, { game, dice }) => rollSetup(game.mission, roll, dice),
  chooseZone: ({ side, zone }, { game }) => chooseZone(game.mission, side, zone),
  nameEdge: ({ edge }, { game }) => nameEdge(game.mission, edge),
  declineToSeize: (_, { game }) => declineToSeize(game.mission),
  nextTurn: (action, table) =>
    action.dice && takesNoDice(table.game.mission)
      ? refuse({ reason: 'damageIsOff' })
      : passingTurn(table, nextTurn(table.game, table.dice)),
  endPlayerTurn: (_, table) => passingTurn(table, endPlayerTurn(table.game, table.me, table.dice)),

  holdInReserve: ({ blips }, { game, me }) => holdInReserve(game, me, blips),
  bringOn: ({ blips }, { game, me, dice }) => bringOn(game, me, blips, dice),
  reveal: ({ blips }, { game, me, dice }) => revealAndBringOn(game, me, blips, dice),

  rollDamage: ({ ordnance }, table) => passingTurn(table, rollDamage(table.game, ordnance, table.dice)),
  noteOrdnance: ({ fired }, { game }) => noteOrdnance(game, fired),
  rollDoors: ({ doors }, { game, dice }) => rollDoors(game, doors, dice),

  // No dice are rolled for an objective that a cascade took, so entered dice mean that another was destroyed.
  destroyObjective: (action, { game, dice }) =>
    destroyObjective(game.mission, action.number, dice, action.fresh || Boolean(action.dice)),
  traceCascade: ({ number }, { game }) => traceCascade(game.mission, number),
  giveTally: ({ tally }, { game, dice }) => giveTally(game.mission, tally, dice),

  generatePlan: ({ order }, { game, dice }) => layGeneratedPlan(game, order, dice),
  importPlan: ({ plan }, { game }) => layPlan(game, plan, true),
  clearPlan: (_, { game }) => clearPlan(game),
  placeObjectives: ({ tiles }, { game }) => placeObjectives(game, tiles),
};

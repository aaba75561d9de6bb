import type { BoardingAction } from '../../rules/campaign/actions.ts';
import type { SharedTopic } from '../../rules/campaign/calls.ts';

/**
 * What an action needs in its place: a `game`, over or not; a `mission` in play; or `anyTable`, which opens a free
 * table if no game is on. A `record` may also be a finished game that lies under another, and `history`, which is
 * only for looking, any of the place's games.
 */
export type Needs = 'game' | 'mission' | 'anyTable' | 'record' | 'history';

interface Procedure {
  readonly needs: Needs;
  /** A `player` takes a free seat at a free table. For `anyone`, the rule itself says who may. */
  readonly by: 'player' | 'keyHolder' | 'organiser' | 'anyone';
  /** It can be a repeat of the other player's action, and not only of the sender's own. */
  readonly shared?: SharedTopic;
}

const IN_GAME = { needs: 'game', by: 'player' } as const;
const IN_MISSION = { needs: 'mission', by: 'player' } as const;
const AT_ANY_TABLE = { needs: 'anyTable', by: 'player' } as const;
const WITH_KEY = { needs: 'game', by: 'keyHolder' } as const;
const BY_ANYONE = { needs: 'game', by: 'anyone' } as const;

export const PROCEDURES: Readonly<Record<BoardingAction['type'], Procedure>> = {
  join: BY_ANYONE,
  leave: BY_ANYONE,
  reseat: { needs: 'game', by: 'organiser' },
  answerSeatRequest: BY_ANYONE,
  sitIn: IN_GAME,
  resume: IN_GAME,
  abandon: BY_ANYONE,
  removeTeamMate: IN_GAME,
  undo: { needs: 'record', by: 'anyone', shared: 'undo' },
  answerQuestion: { needs: 'record', by: 'anyone' },
  alwaysAccept: IN_GAME,
  publishNotes: { needs: 'record', by: 'anyone' },
  reportResult: { ...IN_GAME, shared: 'result' },
  changeRulings: AT_ANY_TABLE,
  proposeAllOrNothing: IN_GAME,
  answerAllOrNothing: IN_GAME,
  setConditions: AT_ANY_TABLE,
  rollSetup: IN_MISSION,
  chooseZone: IN_MISSION,
  nameEdge: IN_MISSION,
  declineToSeize: IN_MISSION,
  nextTurn: { ...AT_ANY_TABLE, shared: 'turn' },
  endPlayerTurn: IN_GAME,
  setReminders: AT_ANY_TABLE,
  setLevel: IN_GAME,
  destroyObjective: IN_MISSION,
  traceCascade: IN_MISSION,
  giveTally: IN_MISSION,
  rollDamage: { ...AT_ANY_TABLE, shared: 'turn' },
  takeHits: IN_GAME,
  testBlast: IN_GAME,
  testJump: IN_GAME,
  noteOrdnance: IN_GAME,
  rollDoors: IN_GAME,
  scatterTemplates: IN_GAME,
  chooseQuadrant: IN_GAME,
  nameVent: IN_GAME,
  generatePlan: AT_ANY_TABLE,
  importPlan: AT_ANY_TABLE,
  clearPlan: IN_GAME,
  moveDoors: IN_GAME,
  ventArea: IN_GAME,
  placeObjectives: IN_GAME,
  muster: AT_ANY_TABLE,
  reuseArmy: AT_ANY_TABLE,
  addUnits: IN_GAME,
  answerList: IN_GAME,
  restoreDraft: IN_GAME,
  editUnit: IN_GAME,
  lock: IN_GAME,
  joinUnit: IN_GAME,
  leaveUnit: IN_GAME,
  slay: IN_GAME,
  holdInReserve: WITH_KEY,
  deployCounters: WITH_KEY,
  moveCounter: WITH_KEY,
  placeTemplates: IN_GAME,
  hitBlip: WITH_KEY,
  hitAgain: WITH_KEY,
  bringOn: WITH_KEY,
  reveal: WITH_KEY,
  hide: WITH_KEY,
  escape: WITH_KEY,
  destroy: WITH_KEY,
  attack: WITH_KEY,
  shootAt: WITH_KEY,
  charge: WITH_KEY,
  fight: WITH_KEY,
  wreck: WITH_KEY,
  react: WITH_KEY,
  setStandingOrders: WITH_KEY,
  chooseWeapons: WITH_KEY,
  sufferHazards: WITH_KEY,
  sufferHazard: WITH_KEY,
  correctCard: WITH_KEY,
  fillBlank: WITH_KEY,
  recordLosses: WITH_KEY,
  typeAttack: IN_GAME,
  rollDice: IN_GAME,
};

export function isBoardingAction(action: { readonly type: string }): action is BoardingAction {
  return action.type in PROCEDURES;
}

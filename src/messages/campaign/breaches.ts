import type { Breach } from '../../rules/campaign/held-actions.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { byCase } from '../../rules/cases.ts';
import { INCH } from '../../rules/geometry/spot.ts';
import { clip } from '../../rules/names.ts';
import { LONGEST_CHARGE } from '../../rules/units/movement.ts';
import { CHANGE_LABELS } from '../attacks/needs.ts';
import { structureWords } from '../attacks/orders.ts';

const inches = (tenths: number): string => `${tenths / INCH}"`;

/** One sentence on what is unclean about an action. */
export const breachWords = byCase<Breach, 'rule', string, []>('rule', {
  outOfTurn: ({ toPlay }) =>
    toPlay ? `That is out of turn: the ${SIDE_NAMES[toPlay]} is to play.` : 'That is out of turn.',
  phaseOver: ({ phase }) => `The ${phase} phase is over.`,
  locked: ({ blip }) => `Blip ${blip} is locked in combat.`,
  pinned: ({ blip }) => `Blip ${blip} is Pinned.`,
  fallingBack: ({ blip }) => `Blip ${blip} is falling back.`,
  hasRun: ({ blip }) => `Blip ${blip} has run in this turn.`,
  notOnTable: ({ blip }) => `Blip ${blip} is not on the table.`,
  tooFar: ({ most }) => `That passes ${inches(most)} in one player turn.`,
  nearEnemy: ({ enemy }) => `That comes within 2" of enemy blip ${enemy}.`,
  outOfZone: ({ blip }) => `Blip ${blip} is outside its deployment zone.`,
  awayFromEdge: 'That is an arrival away from the table edges that are open to it.',
  notArrived: 'That reserve is not due yet.',
  alreadyPlaced: ({ blip }) => `Blip ${blip} is on the plan already.`,
  doorOutOfReach: ({ door }) => `No counter of that side is within 2" of door ${door}.`,
  doorAlreadyWorked: ({ door }) => `Door ${door} has been worked in this player turn.`,
  doorBetweenLocked: ({ door }) => `Door ${door} stands between units that are locked in combat.`,
  doorDestroyedByHand: ({ door }) => `Door ${door} is destroyed by hand, with no attack.`,
  outOfSight: ({ blip, target }) => `Blip ${blip} cannot see enemy blip ${target}.`,
  targetLocked: ({ target }) => `Enemy blip ${target} is locked in combat.`,
  targetDisguised: ({ target }) => `Enemy blip ${target} cannot be picked as a target until it has attacked.`,
  outOfRange: ({ range, most }) => `The target is ${inches(range)} away, and the weapon reaches ${inches(most)}.`,
  tooFarToCharge: ({ distance }) => `That is a charge of ${distance}", and ${LONGEST_CHARGE}" is the most.`,
  notInCombat: ({ blip, target }) => `Blip ${blip} is not locked in combat with enemy blip ${target}.`,
  combatIsOver: ({ target }) => `Enemy blip ${target} has fought its combat in this player turn.`,
  regrouped: ({ blip }) => `Blip ${blip} has only just regrouped.`,
  justJoined: ({ blip }) => `A character joined blip ${blip} in this player turn, so none can leave it yet.`,
  noSnapShots: ({ blip }) => `Blip ${blip} can fire only Snap Shots, and that weapon has none.`,
  alreadyShot: ({ blip }) => `Blip ${blip} has shot in this player turn.`,
  alreadyCharged: ({ blip }) => `Blip ${blip} has charged in this player turn.`,
  alreadyFought: ({ blip }) => `Blip ${blip} has fought in this player turn.`,
  cannotCharge: ({ blip }) => `Blip ${blip} is a unit that cannot charge.`,
  firedTooHeavy: ({ blip }) => `Blip ${blip} has fired a weapon that allows no charge.`,
  shotAnother: ({ blip }) => `Blip ${blip} has shot at a different target.`,
  structureOutOfSight: ({ blip, structure }) => `Blip ${blip} cannot see ${structureWords(structure)}.`,
  structureOutOfReach: ({ blip, structure }) => `Blip ${blip} is not within 2" of ${structureWords(structure)}.`,
  cannotReact: ({ blip }) => `Blip ${blip} cannot make a Reaction now.`,
  strikesEarly: ({ blip }) => `Enemy models that strike before blip ${blip}, or at the same step, have yet to strike.`,
  objectiveNotPlaced: 'The objectives have not been placed on the plan.',
  reactionSpent: 'That side has made its Reaction in this phase.',
  noTrigger: ({ blip, target }) =>
    `Enemy blip ${target} has not just ended a move within 12" and in sight of blip ${blip}.`,
  notDeclared: ({ blip, target }) =>
    `Only the other side can say that its blip ${target} picked blip ${blip} as a target.`,
  secondTarget: ({ blip, target }) => `Blip ${blip} has already attacked enemy blip ${target}.`,
  modelsUsed: ({ blip }) => `Those models of blip ${blip} have already attacked.`,

  enteredDice: 'The dice were entered.',
  blankFilled: 'A blank on its card was filled in after Turn 1 began.',
  changedNumbers: ({ changes }) => `Changed by hand: ${changes.map((change) => CHANGE_LABELS[change]).join(', ')}.`,
  byHand: 'That is done by hand, and no rule calls for it.',
  planChanged: 'That changes the plan in mid-mission.',
  conditionsChanged: 'That changes the mission’s conditions by hand.',
  reservesChanged: 'That changes the reserves by hand.',
  destroyedByHand: 'It is destroyed by hand, with no attack.',
  theirPick: 'That choice belongs to the other side.',
  skipsTurn: 'The other side has not ended its player turn.',
  startsOutOfZone: 'A counter is outside its deployment zone.',
  startsTooNear: 'There are no zones, and a counter was placed within 12" of an enemy’s.',
  inSight: 'It is in sight, or was revealed in this player turn.',
  hitsByHand: 'Those are not the hits that its place and its card call for.',
  hitsTooSoon: 'The ship’s damage has not yet been placed, so nobody knows what it will catch.',
  scoreChanged({ totals, winner }) {
    const result = winner === 'draw' ? 'a draw' : `a win for the ${SIDE_NAMES[winner]}`;
    return `That makes it ${result}, with ${totals.attacker} Victory Points to the Attacker and ${totals.defender} to the Defender.`;
  },
  hitAgain: 'Its hits have been rolled once already.',
});

export function breachesWords(breaches: readonly Breach[]): string {
  return clip([...new Set(breaches.map((breach) => breachWords(breach)))].join(' '), 600);
}

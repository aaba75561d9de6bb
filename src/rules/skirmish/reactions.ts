import type { Dice } from '../dice.ts';
import type { Path } from '../geometry/path.ts';
import { INCH } from '../geometry/spot.ts';
import { opposite, type Side } from '../side.ts';
import { paceOf } from '../units/movement.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { type Board, fieldOf } from './board.ts';
import { moveAlong, wayOutOfSight } from './forced-moves.ts';
import { asTested, checkMorale } from './morale.ts';
import { enemyParty, foesOf, type Party, rangeBetween, spotOfParty } from './party.ts';
import { checkFreeToMove } from './reach.ts';
import type { Resolution } from './resolution.ts';
import { knowsWhoseTurn, sideToPlay } from './sequence.ts';
import { isOutOfSight } from './sight.ts';
import { type Reaction, reactionsOf, standingOf } from './standing-orders.ts';
import { hasSecondBrace, isDisguised, troopOf } from './troops.ts';
import { type Firing, fire, planVolley, worthOfVolley } from './volleys.ts';

// Zone Mortalis's three Reactions. Only an order's `apply` may ask about a standing order: nothing else may depend on one.

const SUPPRESS_REACH = 12 * INCH;

/** An army has one in each phase of the enemy's turn. A Flaymaster in sight gives it a second in the Assault phase. */
export function isReactionSpent(state: Skirmish, side: Side, reaction: Reaction): boolean {
  const made = state.mission.reactions[side].filter((each) => each === reaction).length;
  return made > (reaction === 'brace' && hasSecondBrace(state, side) ? 1 : 0);
}

export function isAbleToReact(state: Skirmish, party: Party): boolean {
  const isLocked = foesOf(state, party.side, party.blip).length > 0;
  return !isLocked && paceOf(troopOf(state, asTested(state, party)), fieldOf(state.mission)).mayReact;
}

function isOpenTo(state: Skirmish, side: Side, reaction: Reaction): boolean {
  const { mission } = state;
  const isOwnTurn = knowsWhoseTurn(mission) && sideToPlay(mission) === side;
  return mission.turn > 0 && !isOwnTurn && !isReactionSpent(state, side, reaction);
}

function isOrderedTo(state: Skirmish, party: Party, reaction: Reaction): boolean {
  const { side, blip, deal } = party;
  if (!reactionsOf(standingOf(deal), blip.number).includes(reaction)) return false;
  return isOpenTo(state, side, reaction) && isAbleToReact(state, party);
}

function announce(play: Resolution, { side, blip }: Party, enemy: Party, reaction: Reaction): void {
  play.add({ type: 'reactionMade', side, blip: blip.number, target: enemy.blip.number, reaction });
}

export function isInSuppressReach(mission: Board, party: Party, mover: Party): boolean {
  const range = rangeBetween(mission, party.side, party.blip.number, mover.blip.number);
  return range !== null && range <= SUPPRESS_REACH && !isOutOfSight(mission, party, mover);
}

export function suppress(play: Resolution, firing: Firing, dice: Dice): void {
  announce(play, firing.party, firing.enemy, 'suppress');
  fire(play, firing, dice, { suppress: true });
}

/** The revealed enemies that could Suppress a unit where it stands. This is asked after every move, so range comes first. */
function enemiesInReach(state: Skirmish, side: Side, blip: number): { party: Party; mover: Party }[] {
  const { mission, deals } = state;
  const near = (deals[opposite(side)]?.blips ?? []).filter(
    ({ number }) => (rangeBetween(mission, side, blip, number) ?? Infinity) <= SUPPRESS_REACH,
  );
  if (near.length === 0) return [];
  const mover = enemyParty(state, side, blip, cardsIn(state));
  if (!mover.ok || isDisguised(mover.value)) return [];
  return near.flatMap(({ number, state: shown }) => {
    const party = shown === 'revealed' ? enemyParty(state, opposite(side), number, cardsIn(state)) : null;
    return party?.ok && isInSuppressReach(mission, party.value, mover.value)
      ? { party: party.value, mover: mover.value }
      : [];
  });
}

/** Whether a unit that has just ended a move could be Suppressed, judged only from what the table knows. */
export function isExposedToSuppress(state: Skirmish, side: Side, blip: number): boolean {
  if (!isOpenTo(state, opposite(side), 'suppress')) return false;
  return enemiesInReach(state, side, blip).some(
    ({ party }) =>
      party.groups.some(({ card }) => card.weapons.length > 0) &&
      checkFreeToMove(state, party.side, party.blip).length === 0,
  );
}

/** Once a unit has ended a move. Of the enemies that are ordered to Suppress, the one that expects most harm does. */
export function drawSuppress(play: Resolution, side: Side, blip: number): void {
  const { state } = play;
  const [best] = enemiesInReach(state, side, blip)
    .filter(({ party }) => isOrderedTo(state, party, 'suppress'))
    .map((pair) => ({ ...pair, harm: worthOfVolley(state, pair.party, pair.mover, { suppress: true })?.harm ?? 0 }))
    .sort((a, b) => b.harm - a.harm);
  const volley = best && planVolley(state, best.party, best.mover, { suppress: true });
  if (best && volley?.ok) suppress(play, { party: best.party, enemy: best.mover, volley: volley.value }, play.botsDice);
}

/** Null if there is no point out of the firers' sight that it can reach, or if either is off the plan. */
export function wayToDisplace(state: Skirmish, party: Party, firers: Party): Path | null {
  const from = spotOfParty(state.mission, party);
  const watcher = spotOfParty(state.mission, firers);
  const { reaction } = paceOf(troopOf(state, asTested(state, party)), fieldOf(state.mission));
  return from && watcher && reaction ? wayOutOfSight(state, party.side, from, watcher, reaction * INCH) : null;
}

export function displace(play: Resolution, party: Party, firers: Party, way: Path | null): void {
  announce(play, party, firers, 'displace');
  if (way) moveAlong(play, party.side, party.blip.number, way, 'displace');
}

/** As a unit is picked as a target. True if it Displaced, so that the shots are lost. */
export function drawDisplace(play: Resolution, firers: Party, target: Party): boolean {
  const way = isOrderedTo(play.state, target, 'displace') ? wayToDisplace(play.state, target, firers) : null;
  if (way) displace(play, target, firers, way);
  return way !== null;
}

export function brace(play: Resolution, party: Party, chargers: Party, dice: Dice): void {
  announce(play, party, chargers, 'brace');
  checkMorale(play, party, 'brace', dice);
}

/** As a unit is charged, before the roll. */
export function drawBrace(play: Resolution, chargers: Party, target: Party): void {
  if (isOrderedTo(play.state, target, 'brace')) brace(play, target, chargers, play.botsDice);
}

import type { DamageTerms } from '../damage/table.ts';
import type { Goal } from '../deck/goals.ts';
import type { Dice } from '../dice.ts';
import { type Opening, ownConditions } from '../mission/mission.ts';
import { keepPlan } from '../mission/plans.ts';
import type { Scenario } from '../mission/scenario.ts';
import { damageTerms } from '../mission/turns.ts';
import { ok, refuse } from '../result.ts';
import { rollOff } from '../roll-off.ts';
import { ahead, type BySide, bySide, opposite, SIDES, type Winner } from '../side.ts';
import { computerIn } from './computer.ts';
import { withConsent } from './consent.ts';
import type { Decision, GameEvent, Move } from './events.ts';
import type { EventTable, Finish, Format, GameOrder, OneOff } from './format.ts';
import { type Game, NEW_GAME } from './game.ts';
import type { Proposal } from './question.ts';
import { onlyRolls } from './rolling-table.ts';
import { RULINGS, type Rulings } from './rulings.ts';
import { hasSat, isClaimed, type Seated, seated } from './seats.ts';
import { type Ending, type Fought, FRIGATE_GOALS, type GoalTable, type Ship, WRECKING } from './ships.ts';

/** A mission, with whatever was rolled on reaching it. */
export type Reached = Pick<Opening, 'scenario'> & Partial<Pick<Opening, 'goalDie' | 'lead' | 'leadRollOff'>>;

function opened(id: number, number: number, reached: Reached): Extract<GameEvent, { type: 'missionOpened' }> {
  const opening: Opening = { id, number, goalDie: null, lead: null, leadRollOff: null, ...reached };
  return { type: 'missionOpened', opening, conditions: ownConditions(opening) };
}

function wrecking(goal: Goal | GoalTable, dice: Dice): Reached {
  if (typeof goal === 'string') return { scenario: { type: 'wrecking', goal } };
  const goalDie = dice.roll(6);
  return { scenario: { type: 'wrecking', goal: goal[goalDie.face - 1] ?? goal[0] }, goalDie };
}

function start(format: Format, rulings: Rulings, reached: Reached): Decision {
  return ok([{ type: 'gameStarted', format, rulings }, opened(1, 1, reached)]);
}

export function startCampaign(ship: Ship, rulings: Rulings): Decision {
  return start({ kind: 'campaign', ship }, rulings, { scenario: { type: 'voidstrike', goal: null } });
}

export function startFreeTable(rulings: Rulings): Decision {
  return start({ kind: 'free' }, rulings, { scenario: { type: 'free', goal: null } });
}

export function startEventTable(event: EventTable, round: number, reached: Reached, rulings: Rulings): Decision {
  return ok([{ type: 'gameStarted', format: { kind: 'mission', event }, rulings }, opened(1, round, reached)]);
}

export function startMission({ type, goal, lead }: OneOff, rulings: Rulings, dice: Dice): Decision {
  if (goal !== null && type !== 'wrecking') return refuse({ reason: 'goalNeedsWrecking' });
  if (lead !== null && type !== 'salvation') return refuse({ reason: 'leadNeedsSalvation' });
  const reached =
    type === 'wrecking' ? wrecking(goal ?? FRIGATE_GOALS, dice) : { scenario: { type, goal: null }, lead };
  return start({ kind: 'mission' }, rulings, reached);
}

export function startOrdered(order: GameOrder, rulings: Rulings, dice: Dice): Decision {
  return order.kind === 'campaign' ? startCampaign(order.ship, rulings) : startMission(order, rulings, dice);
}

function isFinal({ type }: Scenario): boolean {
  return type === 'salvation' || type === 'allornothing';
}

export function boardingPoints(fought: readonly Fought[]): BySide<number> {
  return bySide((side) => fought.filter(({ scenario, winner }) => winner === side && !isFinal(scenario)).length);
}

function salvation(fought: readonly Fought[], rulings: Rulings, dice: Dice): Reached {
  const onPoints = ahead(boardingPoints(fought));
  const leadRollOff = onPoints === null && rulings.tie === 'rolloff' ? rollOff(dice) : null;
  return { scenario: { type: 'salvation', goal: null }, lead: onPoints ?? leadRollOff?.winner ?? null, leadRollOff };
}

/** The ship's next mission, after those that have been fought. */
export function missionAfter(ship: Ship, fought: readonly Fought[], rulings: Rulings, dice: Dice): Reached {
  if (fought.length === 0) return { scenario: { type: 'voidstrike', goal: null } };
  const goal = WRECKING[ship][fought.length - 1];
  return goal ? wrecking(goal, dice) : salvation(fought, rulings, dice);
}

export function finale({ scenario, lead }: Reached, result: Winner): Finish {
  if (scenario.type === 'allornothing') {
    return result === 'attacker'
      ? { winner: 'attacker', ending: 'killingStroke' }
      : { winner: 'defender', ending: 'castIntoTheVoid' };
  }
  const winner = result === 'draw' ? (lead ?? 'defender') : result;
  const endings: BySide<Ending> =
    lead === 'attacker'
      ? { attacker: 'triumphantEscape', defender: 'pyrrhicVictory' }
      : { attacker: 'fightingRetreat', defender: 'huntedDown' };
  return { winner, ending: endings[winner] };
}

export function reportResult(game: Game, winner: Winner, dice: Dice): Decision {
  const { format, mission } = game;
  if (format.kind === 'free') return refuse({ reason: 'noMission' });
  const { scenario, number } = mission;
  const reported: GameEvent = { type: 'resultReported', number, scenario, winner };
  if (format.kind === 'mission') return ok([reported, { type: 'gameFinished', finish: { winner, ending: null } }]);
  if (isFinal(scenario)) return ok([reported, { type: 'gameFinished', finish: finale(mission, winner) }]);
  const next = missionAfter(format.ship, [...game.fought, { scenario, winner }], game.rulings, dice);
  return ok([reported, opened(game.step + 1, number + 1, next), ...keepPlan(game, next.scenario)]);
}

export const ABANDONED: Decision = ok([{ type: 'gameFinished', finish: { winner: null, ending: null } }]);

export function abandon(game: Game, player: number | null, organiser: boolean): Decision {
  if (game.finish) return refuse({ reason: 'gameOver' });
  if (seated(game.seats, player) || onlyRolls(game)) return ABANDONED;
  if (!organiser) return refuse({ reason: 'notSeated' });
  return hasSat(game.seats, player) ? refuse({ reason: 'notImpartial' }) : ABANDONED;
}

/** A player's free table makes way for a campaign or a mission: by consent, if it holds the other side's blips. */
export function makeWay(table: Game, moves: readonly Move[], me: Seated, proposal: () => Proposal): Decision {
  const theirs = table.deals[opposite(me.side)];
  return theirs && isClaimed(table.seats, theirs.army)
    ? withConsent(table, moves, me, proposal(), () => ABANDONED)
    : ABANDONED;
}

/** A ruling changed in mid-mission could bend a roll that is due, or keep up a name that is in sight. */
export function changeRulings(
  game: Game,
  moves: () => readonly Move[],
  me: Seated,
  rulings: Partial<Rulings>,
): Decision {
  const changed: Decision = ok([{ type: 'rulingsChanged', rulings }]);
  const underWay = game.mission.turn > 0 || SIDES.some((side) => game.deals[side]?.blips.some(({ seen }) => seen));
  const differs = RULINGS.some((ruling) => (rulings[ruling] ?? game.rulings[ruling]) !== game.rulings[ruling]);
  return underWay && differs ? withConsent(game, moves(), me, { kind: 'rulings', rulings }, () => changed) : changed;
}

export function allOrNothingIsOpen({ format, mission }: Pick<Game, 'format' | 'mission'>): boolean {
  return format.kind === 'campaign' && mission.turn === 0 && mission.scenario.type !== 'allornothing';
}

export function proposeAllOrNothing(game: Game, player: Seated): Decision {
  if (game.format.kind !== 'campaign') return refuse({ reason: 'noCampaign' });
  // Between people, only the Attacker may propose it. Against the computer the Defender may too, since the computer
  // would accept it.
  if (player.side !== 'attacker' && !computerIn(game)) return refuse({ reason: 'attackerProposes' });
  if (game.mission.scenario.type === 'allornothing') return refuse({ reason: 'alreadyAllOrNothing' });
  if (!allOrNothingIsOpen(game)) return refuse({ reason: 'missionUnderWay' });
  return ok([{ type: 'allOrNothingProposed', mission: game.mission.id }]);
}

/** The Attacker may withdraw, and answers for a seat in which nobody has played. */
export function answerAllOrNothing(game: Game, player: Seated, accept: boolean): Decision {
  if (game.proposed !== game.mission.id || !allOrNothingIsOpen(game)) return refuse({ reason: 'outdated' });
  if (!accept) return ok([{ type: 'allOrNothingDeclined' }]);
  const { players, present } = game.seats;
  const unopposed = players.every(({ id, side }) => side === 'attacker' || (side === null && !present.includes(id)));
  if (player.side !== 'defender' && !unopposed && !computerIn(game)) {
    return refuse({ reason: 'notYourAnswer', side: 'defender' });
  }
  const reached: Reached = { scenario: { type: 'allornothing', goal: null } };
  return ok([
    { type: 'allOrNothingAccepted' },
    opened(game.step + 1, game.mission.number, reached),
    ...keepPlan(game, reached.scenario),
  ]);
}

export function firstDamageTerms(rulings: Rulings, ordnance: boolean | null): DamageTerms {
  return damageTerms({ ...NEW_GAME, rulings }, ordnance);
}

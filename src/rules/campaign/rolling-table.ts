import { SIDES, type Side } from '../side.ts';
import type { Game } from './game.ts';
import { freeSides, type SeatEvent, type Seated, seated, seatedOn } from './seats.ts';

// A free table that is used only for its dice belongs to the whole channel. It holds no secret and knows no sides.

/** Until somebody musters, lays a plan or ends a player turn there. */
export function onlyRolls({ format, finish, armies, deals, mission }: Game): boolean {
  const isBare = Object.keys(armies).length === 0 && SIDES.every((side) => !deals[side]) && mission.deck === null;
  return format.kind === 'free' && !finish && isBare && !mission.passesTurns;
}

/** The damage roll, and what follows from it. None of these records a side. */
const OPEN_TO_ALL: readonly string[] = [
  'rollDamage',
  'nextTurn',
  'noteOrdnance',
  'setConditions',
  'rollDoors',
  'scatterTemplates',
  'chooseQuadrant',
  'nameVent',
  'sitIn',
];

export function needsNoSeat(game: Game, { type }: { readonly type: string }): boolean {
  return onlyRolls(game) && OPEN_TO_ALL.includes(type);
}

/** Whoever sits there has brought no army and played no turn, so they may have been seated just for rolling. */
function isHeldLightly({ format, finish, seats, armies, deals, mission }: Game, side: Side): boolean {
  const hasArmy = Boolean(deals[side]) || seatedOn(seats, side).some(({ army }) => armies[army]);
  return format.kind === 'free' && !finish && !mission.passesTurns && mission.deck === null && !hasArmy;
}

/**
 * A seat that was taken just by rolling keeps nobody out. It goes to a newcomer who needs it, and to anyone who asks for
 * it by name. Once one side has an army, it goes only to someone who means to play against them.
 */
export function makeRoom(
  game: Game,
  player: number | null,
  action: { readonly type: string; readonly side?: unknown },
): SeatEvent[] {
  const { seats } = game;
  const me = seated(seats, player);
  const wanted = SIDES.find((side) => action.type === 'join' && side === action.side);
  const vacate = (side: Side): SeatEvent[] =>
    seatedOn(seats, side).map(({ id }) => ({ type: 'seatLeft', player: id, side }));
  if (wanted && onlyRolls(game)) return me?.side === wanted ? [] : [...(me ? vacate(me.side) : []), ...vacate(wanted)];
  if (me || wanted || freeSides(seats).length > 0 || needsNoSeat(game, action)) return [];
  const meansToPlay = ['muster', 'reuseArmy', 'join'].includes(action.type);
  const side = SIDES.findLast((each) => isHeldLightly(game, each));
  return side && (meansToPlay || onlyRolls(game)) ? vacate(side) : [];
}

/** Stands in for someone who rolls with no seat. They command no army, and nothing reads their side. */
export function passerBy(id: number): Seated {
  return { id, side: 'attacker', army: -1, commanded: [], keys: [], mayBe: [], acted: true };
}

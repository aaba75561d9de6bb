import { findEvent, ok, refuse } from '../result.ts';
import type { Circumstances } from './circumstances.ts';
import { withConsent } from './consent.ts';
import type { Decision, GameEvent, Move } from './events.ts';
import { type Game, undoneSteps } from './game.ts';
import { playerWith, type Seats, seated } from './seats.ts';
import { isDisputable } from './undo.ts';

type Lock = Extract<GameEvent, { type: 'blipsLocked' }>;

/** The deals that stand whose keys a player has held, whether or not they are still on that side. */
export function dealsSeenBy(seats: Seats, moves: readonly Move[], player: number | null): Lock[] {
  const undone = undoneSteps(moves);
  const keys = playerWith(seats, player)?.keys ?? [];
  return moves
    .flatMap(({ step, events }) => (undone.has(step) ? [] : (findEvent(events, 'blipsLocked') ?? [])))
    .filter(({ step }) => keys.includes(step));
}

/** A seat alone is not enough: whoever comes back to an empty one may not be given its army. */
export function commandsDeal(seats: Seats, player: number | null, { side, army }: Lock): boolean {
  const me = seated(seats, player);
  return me?.side === side && me.commanded.includes(army);
}

/** The deals whose notes a player may publish. */
export function dealsHeldBy(seats: Seats, moves: readonly Move[], player: number | null): Lock[] {
  return dealsSeenBy(seats, moves, player).filter((deal) => commandsDeal(seats, player, deal));
}

/** Publishing closes a game for good, so while its ending can be disputed that takes consent. */
export function publishNotes(game: Game, around: Pick<Circumstances, 'player' | 'abridgedMoves' | 'now'>): Decision {
  const moves = around.abridgedMoves();
  const me = seated(game.seats, around.player);
  if (dealsSeenBy(game.seats, moves, around.player).length === 0) return refuse({ reason: 'noNotes' });
  if (!me || dealsHeldBy(game.seats, moves, me.id).length === 0) return refuse({ reason: 'notYourNotes' });
  if (!game.finish) return refuse({ reason: 'gameNotOver' });

  const published: Decision = ok([{ type: 'notesPublished', side: me.side }]);
  if (!isDisputable(game, around.now)) return published;
  const asked = withConsent(game, moves, me, { kind: 'publish' }, () => published);
  return asked.ok ? asked : refuse({ reason: 'stillDisputable' });
}

import { ok } from '../result.ts';
import { changeOfLosses, type LossesOrder } from '../skirmish/losses.ts';
import type { Circumstances } from './circumstances.ts';
import { withConsent } from './consent.ts';
import type { Decision } from './events.ts';
import type { Game } from './game.ts';
import type { Seated } from './seats.ts';

/** The owner may lose more, or other models. To have lost fewer Wounds takes an Accept, unless it is `agreed`. */
export function recordLosses(
  game: Game,
  me: Seated,
  { blip, strengths }: LossesOrder,
  { cards, abridgedMoves }: Pick<Circumstances, 'cards' | 'abridgedMoves'>,
  agreed = false,
): Decision {
  const change = changeOfLosses(game, me, { blip, strengths }, cards);
  if (!change.ok) return change;
  const { events, fewer } = change.value;
  if (agreed || fewer === 0) return ok(events);
  return withConsent(game, abridgedMoves(), me, { kind: 'losses', blip, strengths, fewer }, () => ok(events));
}

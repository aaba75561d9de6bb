import { caughtBy } from '../damage/templates.ts';
import { endsPlayerTurn } from '../mission/player-turns.ts';
import { findEvent } from '../result.ts';
import { SIDES } from '../side.ts';
import { consequencesOf } from '../skirmish/consequences.ts';
import { isSightChecked } from '../skirmish/sight.ts';
import { hasPlaced } from '../skirmish/tabletop.ts';
import type { Cards } from '../units/card.ts';
import type { GameEvent } from './events.ts';
import { evolve, type Game } from './game.ts';
import { meaningOf } from './meanings.ts';

/** An action's events, and whatever follows from them by itself. Orders need none of this, since the core adds theirs. */
export function withConsequences(before: Game, events: readonly GameEvent[], cards: Cards): readonly GameEvent[] {
  const usesCounters = SIDES.some((side) => hasPlaced(before.mission, side));
  if (!usesCounters || findEvent(events, 'resultReported')) return events;
  const after = events.reduce(evolve, before);
  const ending = events.findIndex((event) => endsPlayerTurn(before.mission, event));
  // Whoever is seen in the combats that close a player turn was seen in that turn.
  const closing = events.slice(0, Math.max(0, ending)).reduce(evolve, before);
  const followed = consequencesOf(closing, after, cards, {
    changesSight: events.some((event) => meaningOf(event).changesSight),
    endsPlayerTurn: ending >= 0,
  });
  const caught = isSightChecked(after.mission)
    ? caughtBy(after, findEvent(events, 'quadrantChosen'), findEvent(events, 'templatesLanded'))
    : [];
  return [...events, ...followed, ...caught];
}

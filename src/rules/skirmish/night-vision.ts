import type { GameEvent } from '../campaign/events.ts';
import { evolve, type Game } from '../campaign/game.ts';
import { isUndoable } from '../campaign/meanings.ts';
import { floorOf } from '../deck/floor.ts';
import { seenAlong } from '../geometry/sight.ts';
import { isDark } from '../mission/mission.ts';
import { endsPlayerTurn } from '../mission/player-turns.ts';
import { findEvent } from '../result.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import type { Cards } from '../units/card.ts';
import { modelGroupsOf, seesInTheDark } from '../units/model-groups.ts';
import { seenIn } from './blip.ts';
import { hasUnseen } from './blip-actions.ts';
import { bothHavePlaced, placedOn } from './ground.ts';
import { isSightChecked } from './sight.ts';
import { tabletopOf } from './tabletop.ts';

/** Those of a side's blips that the dark does not blind. A hidden one is not among them, since that would tell what it is. */
export function farSighted({ deals, mission }: Game, side: Side, cards: Cards): number[] {
  const deal = isDark(mission) && deals[side];
  return deal
    ? deal.blips.flatMap((blip) => (seesInTheDark(modelGroupsOf(cards, deal, seenIn(deal, blip))) ? blip.number : []))
    : [];
}

/** Those of `side` that a far-sighted enemy sees, where they stand or as either of them moved. */
function spotted(game: Game, side: Side, events: readonly GameEvent[], cards: Cards): number[] {
  const [table, { deck }, moved] = [tabletopOf(game), game.mission, findEvent(events, 'counterMoved')];
  const sighted = farSighted(game, opposite(side), cards);
  if (!deck || sighted.length === 0) return [];
  const floor = floorOf(deck.plan, deck.state);
  const eyes = placedOn(table, opposite(side)).flatMap(({ number, spot }) => (sighted.includes(number) ? spot : []));
  const patrol = moved && moved.side !== side && sighted.includes(moved.blip) ? moved.path : [];
  return placedOn(table, side).flatMap(({ number, spot }) => {
    const path = moved?.side === side && moved.blip === number ? moved.path : [spot];
    return seenAlong(floor, path, eyes).length + seenAlong(floor, patrol, [spot]).length > 0 ? number : [];
  });
}

/** One whom Night Vision still sees does not fade as a player turn ends. */
function unfaded(game: Game, events: readonly GameEvent[], cards: Cards): GameEvent[] {
  return events.flatMap((event): GameEvent[] => {
    if (event.type !== 'blipsHidden') return [event];
    const watched = spotted(game, event.side, [], cards);
    const blips = event.blips.filter((blip) => !watched.includes(blip));
    return blips.length > 0 ? [{ ...event, blips }] : [];
  });
}

/** Adds what is seen one way only. Whoever that reveals may have Night Vision too, and see in turn. */
export function withNightVision(before: Game, events: readonly GameEvent[], cards: Cards): readonly GameEvent[] {
  const byHand = events.every(({ type }) => type === 'blipsHidden');
  if (!bothHavePlaced(before.mission) || byHand || !isUndoable(events)) return events;
  const played = events.reduce(evolve, before);
  if (!isSightChecked(played.mission) || !isDark(played.mission) || played.finish) return events;
  const all = events.some((event) => endsPlayerTurn(before.mission, event))
    ? unfaded(played, events, cards)
    : [...events];
  for (let known = -1; known < all.length; ) {
    known = all.length;
    const game = all.reduce(evolve, before);
    for (const side of SIDES) {
      const seen = spotted(game, side, events, cards);
      const unseen = seen.filter((number) => game.deals[side]?.blips.slice(number - 1, number).some(hasUnseen));
      const blips = seen.filter((number) => unseen.includes(number) || !game.mission.ground.contacts[side][number]);
      if (blips.length > 0) all.push({ type: 'seenInTheDark', side, blips });
      if (unseen.length > 0) all.push({ type: 'blipsRevealed', side, blips: unseen, step: before.step + 1 });
    }
  }
  return all;
}

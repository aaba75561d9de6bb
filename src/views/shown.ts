import type { Shown, ShownBlip, ShownMove } from '../computer/situation.ts';
import type { GameEvent, Move } from '../rules/campaign/events.ts';
import { undoneSteps } from '../rules/campaign/game.ts';
import { opposite, type Side } from '../rules/side.ts';
import { type Deal, evolveDeal, seenIn } from '../rules/skirmish/blip.ts';
import { type Card, type Cards, cardOf } from '../rules/units/card.ts';

/** A move with none of these shows nothing that is worth remembering. */
export const SHOWING: readonly GameEvent['type'][] = [
  'missionOpened',
  'turnStarted',
  'blipsLocked',
  'blipsRevealed',
  'blipsDestroyed',
  'characterSlain',
  'characterJoined',
  'characterLeft',
  'counterMoved',
  'undone',
];

function dealFrom({ step, army, seal, units, blips }: Extract<GameEvent, { type: 'blipsLocked' }>): Deal {
  return {
    id: step,
    army,
    seal,
    units,
    blips: blips.map((members, index) => ({ number: index + 1, state: 'hidden', units: members, sighting: null })),
    toll: { units: 0, unseen: 0, warlord: false },
  };
}

/** What a side has seen of its enemy in these moves. Whatever has been undone is forgotten. */
export function shownTo(side: Side, moves: readonly Move[], cards: Cards): Shown {
  const undone = undoneSteps(moves);
  const events = moves.flatMap((move) => (undone.has(move.step) ? [] : move.events));
  const blips = new Map<number, ShownBlip>();
  const everSeen = new Map<string, Card>();
  let earlier: Card[] = [];
  let walks: ShownMove[] = [];
  let deal: Deal | null = null;
  let turn = 0;

  function noteSighting(seen: Deal, numbers: readonly number[]): void {
    for (const blip of seen.blips.filter(({ number }) => numbers.includes(number))) {
      const units = seenIn(seen, blip).map((unit) => ({ id: unit.id, card: cardOf(cards, seen.army, unit).card }));
      blips.set(blip.number, { blip: blip.number, cards: units.map(({ card }) => card) });
      for (const { id, card } of units) everSeen.set(`${seen.army} ${id}`, card);
    }
  }

  for (const event of events) {
    if (event.type === 'turnStarted') turn = event.turn;
    const isEnemys = 'side' in event && event.side === opposite(side);
    if (event.type === 'missionOpened' || (isEnemys && event.type === 'blipsLocked')) {
      deal = event.type === 'blipsLocked' ? dealFrom(event) : null;
      earlier = [...everSeen.values()];
      walks = [];
      blips.clear();
    }
    if (!deal || !isEnemys) continue;
    switch (event.type) {
      case 'counterMoved':
        if (!event.cause) walks.push({ blip: event.blip, turn, length: event.length });
        break;
      case 'blipsRevealed':
        deal = evolveDeal(deal, event);
        noteSighting(deal, event.blips);
        break;
      case 'blipsDestroyed':
      case 'characterSlain':
      case 'characterJoined':
      case 'characterLeft':
        deal = evolveDeal(deal, event);
    }
  }
  return { blips: [...blips.values()], moves: walks, earlier };
}

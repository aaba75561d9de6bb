import type { Game } from '../campaign/game.ts';
import { opposite, type Side, withSide } from '../side.ts';
import type { AttackEvent } from './attack-events.ts';
import { type Deal, withLosses } from './blip.ts';
import { withContact } from './ground.ts';

function withDeal(game: Game, side: Side, change: (deal: Deal) => Deal): Game {
  const deal = game.deals[side];
  return deal ? { ...game, deals: withSide(game.deals, side, change(deal)) } : game;
}

export function evolveAttacks(game: Game, event: AttackEvent): Game {
  const { mission } = game;
  switch (event.type) {
    case 'attackMade': {
      const shown = withContact(mission.ground, event.side, [event.blip], 'revealed');
      const ground = withContact(shown, opposite(event.side), [event.target], 'seen');
      const after = { ...game, mission: { ...mission, ground, ordnance: mission.ordnance || event.ordnance } };
      return withDeal(after, event.side, (deal) => ({ ...deal, attackedAt: event.step }));
    }
    case 'attackTyped':
      return event.ordnance ? { ...game, mission: { ...mission, ordnance: true } } : game;
    case 'seenInTheDark':
      return { ...game, mission: { ...mission, ground: withContact(mission.ground, event.side, event.blips, 'seen') } };
    case 'modelsLost':
    case 'lossesRecorded':
    case 'lossesNoted':
      // A private note outlives an undo, but not the deal that it was about.
      return withDeal(game, event.side, (deal) => (deal.id === event.deal ? withLosses(deal, event.losses) : deal));
    case 'diceRolled':
    case 'cardCorrected':
    case 'cardAmended':
      return game;
  }
}

import type { Choice } from '../computer/situation.ts';
import type { BoardingAction } from '../rules/campaign/actions.ts';
import { tableCentre } from '../rules/deck/table.ts';
import { nextSetupStep } from '../rules/mission/setup.ts';
import type { PublicView } from '../views/public.ts';

/** An answer that moves the game on, for when the computer gives none that the referee will take. */
export function lastResort(choice: Choice, { mission, vents }: PublicView): BoardingAction | null {
  const step = nextSetupStep(mission);
  switch (choice) {
    case 'reserves':
      return { type: 'holdInReserve', blips: [] };
    case 'zone':
      return step?.step === 'zone' && step.zones[0]
        ? { type: 'chooseZone', side: step.side, zone: step.zones[0] }
        : null;
    case 'edge':
      return step?.step === 'edge' && step.edges[0] ? { type: 'nameEdge', edge: step.edges[0] } : null;
    case 'seize':
      return { type: 'rollSetup', roll: 'seize' };
    case 'deployment':
      return { type: 'deployCounters' };
    case 'order':
      return { type: 'endPlayerTurn' };
    case 'templates':
      return mission.deck && { type: 'placeTemplates', spots: [tableCentre(mission.deck.plan)] };
    case 'quadrant':
      return { type: 'chooseQuadrant', quadrant: 'nw' };
    case 'vent': {
      const area = vents.find(({ turn }) => turn === mission.turn)?.choices[0];
      return area ? { type: 'ventArea', area, turn: mission.turn } : null;
    }
    case 'standingOrders':
    case 'consolidation':
      return null;
  }
}

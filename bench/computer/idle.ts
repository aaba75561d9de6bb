import type { Choose } from '../../src/computer/situation.ts';
import { areasFor } from '../../src/rules/damage/vents.ts';
import { QUADRANTS } from '../../src/rules/geometry/compass.ts';
import { nextSetupStep } from '../../src/rules/mission/setup.ts';
import { actionOf } from '../../src/rules/skirmish/actions.ts';
import { options } from '../../src/rules/skirmish/core.ts';
import { isNotDue } from '../../src/rules/skirmish/reserves.ts';

/** It deploys, brings on its reserves, takes the first of any pick, and does nothing else. */
export const idle: Choose = ({ choice, seen }) => {
  const { mission, side } = seen;
  const blips = (seen.deals[side]?.blips ?? []).map(({ number }) => number);
  const due = nextSetupStep(mission);
  switch (choice) {
    case 'reserves':
      return blips.length > 1 ? { type: 'holdInReserve', blips: blips.slice(0, blips.length >> 1) } : null;
    case 'zone':
      return due?.step === 'zone' && due.zones[0] ? { type: 'chooseZone', side: due.side, zone: due.zones[0] } : null;
    case 'edge':
      return due?.step === 'edge' && due.edges[0] ? { type: 'nameEdge', edge: due.edges[0] } : null;
    case 'seize':
      return { type: 'rollSetup', roll: 'seize' };
    case 'deployment':
      return { type: 'deployCounters' };
    case 'order': {
      const isDue = blips.some((blip) => !mission.ground.positions[side][blip] && !isNotDue(mission, side, blip));
      const offered = isDue ? options(seen, side).flatMap(({ orders }) => orders) : [];
      const arrival = offered.find(({ type }) => type === 'arrive');
      return arrival ? actionOf(arrival) : null;
    }
    case 'templates':
      return { type: 'placeTemplates', spots: [{ x: 0, y: 0 }] };
    case 'quadrant':
      return { type: 'chooseQuadrant', quadrant: QUADRANTS[0] };
    case 'vent': {
      const vent = mission.vents.find(({ turn }) => turn === mission.turn);
      const [area] = vent ? areasFor(mission, vent) : [];
      return vent && area ? { type: 'ventArea', area, turn: vent.turn } : null;
    }
    default:
      return null;
  }
};

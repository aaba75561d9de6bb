import { SIDE_NAMES, zoneName } from '../../rules/campaign/terms.ts';
import { areasOf, sizeOf } from '../../rules/deck/plan.ts';
import { DOOR_STATES, doorState } from '../../rules/deck/state.ts';
import { INCH } from '../../rules/geometry/spot.ts';
import { clip } from '../../rules/names.ts';
import { SIDES } from '../../rules/side.ts';
import { CENTRE_ZONE_INCHES } from '../../rules/skirmish/zones.ts';
import type { DeckScene, DeckZones, Objectives } from './scene.ts';

export function altText({ plan, state, dark, zones, objectives, counters }: DeckScene): string {
  const { width, length } = sizeOf(plan);
  const doors = DOOR_STATES.map((wanted) => {
    const numbers = plan.doors.map(({ number }) => number).filter((number) => doorState(state, number) === wanted);
    return listed(`Doors ${wanted}`, numbers);
  });
  const sealed = areasOf(plan).filter((area) => !state.vented.includes(area));
  const sentences = [
    `Plan of ${plan.hull ? 'the outer hull' : 'a deck'}, ${width} by ${length} inches, north at the top.`,
    dark ? 'Night Fighting is in effect.' : '',
    plan.hull ? 'All of it is Cold Void.' : listed('Areas with air', sealed),
    listed('Vented', state.vented),
    ...doors,
    ...(zones ? deployment(zones) : []),
    objectives ? listed('Objectives', markers(objectives)) : '',
    ...SIDES.map((side) =>
      listed(
        `${SIDE_NAMES[side]}’s counters`,
        (counters?.placed ?? []).flatMap((each) =>
          each.side === side ? `${each.number} at ${each.spot.x / INCH},${each.spot.y / INCH}` : [],
        ),
      ),
    ),
    listed(
      'In combat',
      SIDES.flatMap((side) => counters?.locked?.[side].map((each) => `${SIDE_NAMES[side]} ${each}`) ?? []),
    ),
  ];
  return clip(sentences.filter((sentence) => sentence !== '').join(' '), 1024);
}

function listed(heading: string, items: readonly (string | number)[]): string {
  return items.length === 0 ? '' : `${heading}: ${items.join(', ')}.`;
}

function deployment({ type, attacker, defender }: DeckZones): string[] {
  if (type === 'allornothing') return [`The Attacker deploys within ${CENTRE_ZONE_INCHES} inches of the centre.`];
  const where = type === 'salvation' ? 'along the edges of' : 'in';
  return Object.entries({ Attacker: attacker, Defender: type === 'salvation' ? null : defender }).flatMap(
    ([side, zone]) => {
      if (zone === null) return [];
      return `The ${side} deploys ${where} ${zoneName(zone)}.`;
    },
  );
}

function markers({ markers: all, destroyed }: Objectives): string[] {
  return all.map(({ number, tile }) => `${number} on ${tile}${destroyed.includes(number) ? ' (destroyed)' : ''}`);
}

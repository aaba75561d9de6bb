import { watchedBy } from '../../../pictures/deck/counters.ts';
import { deckPicture } from '../../../pictures/deck/picture.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { markerSpot } from '../../../rules/deck/objectives.ts';
import { distanceToDoor } from '../../../rules/deck/places.ts';
import { areasOf } from '../../../rules/deck/plan.ts';
import { doorState } from '../../../rules/deck/state.ts';
import { distanceBetween, type Spot } from '../../../rules/geometry/spot.ts';
import { markersOf } from '../../../rules/mission/objective.ts';
import { clip } from '../../../rules/names.ts';
import { opposite, SIDES } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { awaitingPlace } from '../../../rules/skirmish/deploy.ts';
import { isSightChecked, type SightTable, sightRange, watchersOf } from '../../../rules/skirmish/sight.ts';
import { placedOn } from '../../../rules/skirmish/tabletop.ts';
import type { MoveOrder, Walk } from '../../../rules/skirmish/walk.ts';
import { entryEdges, escapeEdge, hasDeployed } from '../../../rules/skirmish/zones.ts';
import type { PublicEvent } from '../../../views/log.ts';
import type { MoveCheck } from '../../../views/orders.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { breachWords } from '../../campaign/breaches.ts';
import { eventsWords } from '../../campaign/events.ts';
import { BLIP_CONTROLS, now } from '../../controls.ts';
import { COUNTER_CONTROLS, packStops } from '../../counters/controls.ts';
import { counterWords, groundWords, inchesOf, infringesWords, spotWords, walkWords } from '../../counters/words.ts';
import { deckScene, doorPlace } from '../../deck/blocks.ts';
import type { Block, Button, Choice, Secret } from '../../message.ts';
import { button, menu, row, secret } from '../../message.ts';
import { blipsButton } from '../../next-moves.ts';
import { MENU_SIZE } from '../../pages.ts';
import { lines, plain, ranges, small } from '../../text.ts';
import { blipChoice, labels, pageOfBlip } from './key.ts';

const CAPS = [1, 2, 3, 4, 5, 6, 7, 8, 9, 10, 12, 14];

/** The plan as one side may see it, shaded where the enemy can see. Names are left out where the text has them. */
export function ownPicture(
  view: KeyedView,
  preview: readonly Spot[] | null = null,
  named: readonly OwnBlip[] = [],
): Block | null {
  const [{ side, mission }, scene] = [view, deckScene(view)];
  if (!scene) return null;
  const watched = watchedBy(scene, opposite(side), sightRange(mission));
  const names = named.map(({ number, units }) => ({ number, name: labels(units) }));
  const counters = scene.counters ?? { placed: [], sightLines: [], templates: [] };
  return { picture: deckPicture({ ...scene, counters, own: { side, names, watched, preview } }) };
}

export function moveMenu(view: KeyedView, blips: readonly OwnBlip[], placeholder = 'Move a counter…'): Block | null {
  const { deck, ground } = view.mission;
  const choices = blips.slice(0, MENU_SIZE).map((blip) => {
    const position = ground.positions[view.side][blip.number];
    const moved = position?.moved ? ` · moved ${inchesOf(position.moved)}` : '';
    return {
      ...blipChoice(blip),
      description: position ? `At ${spotWords(position.spot)}${moved}` : 'Not on the plan',
    };
  });
  const id = COUNTER_CONTROLS.pick.id({ game: view.id, deal: view.key.deal, page: 0 });
  return deck && !view.finished ? menu(id, placeholder, choices) : null;
}

export function ownDeployButton(view: KeyedView): Button | false {
  const waiting = view.finished ? [] : awaitingPlace(view, view.side, view.key.blips);
  const arrives = view.mission.turn > 0 && hasDeployed(view.mission, view.side);
  return (
    waiting.length > 0 &&
    button(COUNTER_CONTROLS.deploy.id(now(view)), arrives ? 'Bring on at the edge' : 'Deploy on the plan', 'primary')
  );
}

/** `movable` are the blips that may move now. */
export function ownMap(view: KeyedView, movable: readonly OwnBlip[]): Secret {
  return secret(
    view.side,
    `## The deck, as the ${SIDE_NAMES[view.side]} sees it`,
    groundWords(view, 1500) || 'No counter is on the plan yet.',
    ownPicture(view, null, view.key.blips.filter(inPlay)),
    moveMenu(view, movable),
    row(ownDeployButton(view), blipsButton(view.id)),
  );
}

function heading(blip: OwnBlip): string {
  return `**${blip.number}** ${plain(labels(blip.units))}`;
}

function placeMenus(view: KeyedView, blip: OwnBlip): (Block | null)[] {
  const { side, mission } = view;
  const { deck, ground, turn } = mission;
  if (!deck) return [];
  const from = ground.positions[side][blip.number]?.spot;
  const at = { game: view.id, deal: view.key.deal, blip: blip.number };
  const nearestFirst = (places: readonly (Choice & { gap: number })[]): Choice[] =>
    places
      .toSorted((a, b) => a.gap - b.gap)
      .slice(0, MENU_SIZE)
      .map(({ gap, ...choice }) =>
        from && gap > 0 ? { ...choice, label: `${choice.label} · ${inchesOf(gap)} away` } : choice,
      );
  const gapTo = (spot: Spot): number => (from ? distanceBetween(from, spot) : 0);
  const edges = from
    ? [escapeEdge(mission, side) ?? []].flat()
    : turn > 0
      ? entryEdges(mission, side, blip.number)
      : [];
  const towards = [
    ...edges.map((edge) => ({ value: `${edge} edge`, label: `The ${edge} edge`, gap: -1 })),
    ...markersOf(mission).map((marker) => ({
      value: `objective ${marker.number}`,
      label: `Objective ${marker.number}`,
      gap: gapTo(markerSpot(deck.plan, marker)),
    })),
    ...SIDES.flatMap((each) => placedOn(view, each))
      .filter((other) => other.side !== side || other.number !== blip.number)
      .map((other) => ({
        value: `${other.side} ${other.number}`,
        label: counterWords(other.side, other.number),
        gap: gapTo(other.spot),
      })),
  ];
  const doors = deck.plan.doors.map((door) => ({
    value: `door ${door.number}`,
    label: `Door ${door.number}`,
    description: `${doorPlace(door)} · ${doorState(deck.state, door.number)}`,
    gap: from ? distanceToDoor(deck.plan, door, from) : 0,
  }));
  return [
    menu(
      COUNTER_CONTROLS.aim.id({ ...at, kind: 'area' }),
      'To an area…',
      deck.plan.hull ? [] : areasOf(deck.plan).map((area) => ({ value: area, label: area })),
    ),
    menu(COUNTER_CONTROLS.aim.id({ ...at, kind: 'door' }), 'To a door…', nearestFirst(doors)),
    menu(COUNTER_CONTROLS.aim.id({ ...at, kind: 'towards' }), 'Towards…', nearestFirst(towards)),
  ];
}

function backButton(view: KeyedView, blip: OwnBlip): Button {
  return button(
    BLIP_CONTROLS.key.id({ game: view.id, deal: view.key.deal, page: pageOfBlip(view.key, blip.number) }),
    'Back',
  );
}

export function whereTo(view: KeyedView, blip: OwnBlip): Secret {
  const from = view.mission.ground.positions[view.side][blip.number];
  return secret(
    view.side,
    lines(`### Where to?`, heading(blip), small(from ? `At ${spotWords(from.spot)}.` : 'Not on the plan yet.')),
    ownPicture(view, from ? [from.spot] : null),
    ...placeMenus(view, blip),
    row(backButton(view, blip)),
  );
}

/** For the owner alone, since a Move tells what a blip may be. */
const IS_A_RUN = small('That is past its Move, so it is a Run.');

function violationWords(violations: MoveCheck['violations']): string | false {
  return violations.length > 0 && small(violations.map(breachWords).join(' '));
}

/** A preview reveals nothing: who would have sight is public. With `place`, the walk can be cut short. */
export function movePreview(
  view: KeyedView,
  blip: OwnBlip,
  order: MoveOrder,
  walk: Walk,
  place: string | null,
  { runs, violations }: MoveCheck,
  farSighted: SightTable['farSighted'],
): Secret {
  const { side, mission } = view;
  const at = { game: view.id, deal: view.key.deal, blip: blip.number };
  const seenBy = watchersOf({ ...view, farSighted }, side, blip.number, walk.path);
  const go = COUNTER_CONTROLS.go.id({ ...at, length: walk.length, stops: packStops([...order.via, order.to]) });
  const caps = CAPS.map((inches) => ({ value: String(inches), label: `At most ${inches}"` }));
  return secret(
    side,
    lines(
      `### Preview: ${walk.length > 0 ? `${walkWords(walk)} to` : 'at'} ${spotWords(order.to)}`,
      heading(blip),
      seenBy.length > 0
        ? `**${SIDE_NAMES[opposite(side)]} ${clip(ranges(seenBy), 100)} would see it.**`
        : 'No enemy would see it.',
      walk.escapes && 'It would leave the table.',
      runs && IS_A_RUN,
      violationWords(violations),
      violations.length > 0 && isSightChecked(mission) && small('It needs the other side’s Accept.'),
    ),
    ownPicture(view, walk.path),
    place !== null && walk.length > 0 && menu(COUNTER_CONTROLS.shorten.id({ ...at, to: place }), 'At most…', caps),
    row(button(go, walk.length > 0 ? `Move ${inchesOf(walk.length)}` : 'Place it', 'primary'), backButton(view, blip)),
  );
}

/** The outcome of the owner's own move or placing, and what came of it. */
export function movedWords(walk: Walk, entries: readonly PublicEvent[], { runs, violations }: MoveCheck): string {
  const end = spotWords(walk.path.at(-1) ?? { x: 0, y: 0 });
  const sequel = entries.filter(
    ({ type }) => type !== 'counterMoved' && type !== 'countersPlaced' && type !== 'consentGiven',
  );
  const after = sequel.length > 0 ? eventsWords(sequel) : '';
  return lines(
    walk.length > 0
      ? `Moved ${inchesOf(walk.length)} to ${end}: ${inchesOf(walk.total)} this turn.`
      : `Placed at ${end}.`,
    after !== '.' && after,
    runs && IS_A_RUN,
    walk.path.length > 2 && small(infringesWords(walk.path)),
    violationWords(violations),
  );
}

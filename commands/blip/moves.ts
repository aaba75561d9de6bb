import type { Answer, Call, CommandCall, CompletionCall, Handlers, Reply } from '../../src/discord/command.ts';
import { on, privately, redrawPrivately } from '../../src/discord/command.ts';
import { doneWords } from '../../src/messages/blips/own/key.ts';
import { movedWords, movePreview, ownMap, whereTo } from '../../src/messages/blips/own/map.ts';
import { movable } from '../../src/messages/blips/own/order-menus.ts';
import { COUNTER_CONTROLS, unpackStops } from '../../src/messages/counters/controls.ts';
import { mapMessage, stopsAtDoor } from '../../src/messages/counters/words.ts';
import { NO_PLAN_YET } from '../../src/messages/live-map.ts';
import type { Choice } from '../../src/messages/message.ts';
import { prefaced, secret } from '../../src/messages/message.ts';
import { areasOf } from '../../src/rules/deck/plan.ts';
import { INCH } from '../../src/rules/geometry/spot.ts';
import { doorBefore, orderTowards, readOrder, readPlace } from '../../src/rules/mission/places.ts';
import { nameKey } from '../../src/rules/names.ts';
import { inPlay } from '../../src/rules/skirmish/blip.ts';
import type { MoveOrder } from '../../src/rules/skirmish/walk.ts';
import { plotWalk } from '../../src/rules/skirmish/walk.ts';
import { checkMove, ordersView, usualStride } from '../../src/views/orders.ts';
import type { KeyedView, OwnBlip } from '../../src/views/side.ts';
import { withObservation } from '../attack/armoury.ts';
import { withLiveMap } from '../live-map.ts';
import type { Played } from '../play.ts';
import { look, peek, play, refused } from '../play.ts';
import { redrawConsole } from '../turn-post.ts';
import { atKey } from './counters.ts';
import { askWhichGame } from './which-game.ts';

function withBlip(call: Call, number: number, then: (own: KeyedView, blip: OwnBlip) => Answer): Answer {
  return atKey(call, (own) => {
    const blip = own.key.blips[number - 1];
    if (own.finished) return refused(call, { reason: 'gameOver' });
    if (!blip) return refused(call, { reason: 'noSuchBlip', number, most: own.key.blips.length });
    return inPlay(blip) ? then(own, blip) : refused(call, { reason: 'blipIs', number, state: blip.state });
  });
}

function preview(
  call: Call,
  own: KeyedView,
  blip: OwnBlip,
  order: MoveOrder,
  place: string | null,
  door: number | null = null,
): Reply {
  const walk = plotWalk(own, own.side, order);
  if (!walk.ok) return refused(call, walk.refusal);
  return look(call, (views) =>
    withObservation(call, views, (_, seen) => {
      const checked = checkMove(seen, order, walk.value.length);
      const shown = movePreview(own, blip, order, walk.value, place, checked, views.farSighted());
      return redrawPrivately(call, prefaced(door !== null && stopsAtDoor(door), shown));
    }),
  );
}

function previewTowards(call: Call, number: number, typed: string, most: number): Answer {
  return withBlip(call, number, (own, blip) => {
    const place = readPlace(typed, own.side);
    const order = place.ok && orderTowards(own, own.side, number, place.value, most);
    if (!order) return refused(call, { reason: 'noSuchPlace', typed });
    const door = doorBefore(own, own.side, number, typed);
    const walk = plotWalk(own, own.side, order);
    if (door !== null && !walk.ok) return refused(call, { reason: 'doorInTheWay', door });
    const stopsForDoor = walk.ok && walk.value.length < most - INCH;
    return preview(call, own, blip, order, typed, stopsForDoor ? door : null);
  });
}

/** The walk is worked out on the game as the move found it. */
function outcomeWords({ before, events }: Played, order: MoveOrder): string {
  const seen = before.armoury()?.observation();
  const walk = seen && plotWalk(before.view, seen.side, order);
  return seen && walk?.ok
    ? movedWords(walk.value, events, checkMove(seen, order, walk.value.length))
    : doneWords(before.view, events);
}

function move(call: CommandCall): Answer {
  const [number, typed] = [call.options.integer('number') ?? 0, call.options.text('to') ?? ''];
  return withBlip(call, number, (own, blip) => {
    const order = readOrder(own, own.side, number, typed);
    if (!order.ok) return refused(call, order.refusal);
    if (call.options.flag('preview')) return preview(call, own, blip, order.value, null);
    return play(call, { type: 'moveCounter', ...order.value }, (played) =>
      privately(secret(own.side, outcomeWords(played, order.value))),
    );
  });
}

function showMap(call: Call): Answer {
  return look(call, (views) => {
    const { view, side, place } = views;
    const keyed = views.keyed();
    const seen = views.armoury()?.observation();
    if (!view.mission.deck && !call.mapLink) return refused(call, { reason: 'noPlan' });
    const picture =
      keyed.ok && seen
        ? ownMap(keyed.value, movable(keyed.value, keyed.value.key.blips, ordersView(seen)))
        : mapMessage(view);
    return privately(withLiveMap(call, { ...place, game: view.id }, side, view.mission.deck ? picture : NO_PLAN_YET));
  });
}

export const MOVE_HANDLERS: Handlers = {
  move: (call) => askWhichGame(call) ?? move(call),
  map: (call) => askWhichGame(call) ?? showMap(call),
};

/** The places of the plan, for the last part of what has been typed. */
export function completePlace(call: CompletionCall): Choice[] {
  const deck = peek(call, 'game')?.view.mission.deck;
  const [, earlier = '', last = ''] = /^(.*>\s*)?([^>]*)$/s.exec(call.typed) ?? [];
  const places = deck ? [...areasOf(deck.plan), ...deck.plan.doors.map(({ number }) => `door ${number}`)] : [];
  return places
    .filter((place) => nameKey(place).includes(nameKey(last)) && earlier.length + place.length <= 100)
    .map((place) => ({ value: earlier + place, label: earlier + place }));
}

export const MOVE_CONTROLS = [
  on(COUNTER_CONTROLS.map, showMap),
  on(COUNTER_CONTROLS.deploy, (call) =>
    play(call, { type: 'deployCounters' }, (played) => redrawConsole(call, played)),
  ),
  on(COUNTER_CONTROLS.pick, (call) =>
    withBlip(call, Number(call.values[0]), (own, blip) => redrawPrivately(call, whereTo(own, blip))),
  ),
  on(COUNTER_CONTROLS.aim, (call, { blip }) =>
    look(call, (views) => {
      const seen = views.armoury()?.observation();
      return previewTowards(call, blip, call.values[0] ?? '', seen ? usualStride(seen, blip) : Infinity);
    }),
  ),
  on(COUNTER_CONTROLS.shorten, (call, { blip, to }) => previewTowards(call, blip, to, Number(call.values[0]) * INCH)),
  on(COUNTER_CONTROLS.go, (call, { blip, length, stops }) => {
    const via = unpackStops(stops);
    const order = { blip, to: via.pop() ?? { x: -1, y: -1 }, via };
    return play(call, { type: 'moveCounter', ...order, length }, (played) =>
      redrawConsole(call, played, blip, outcomeWords(played, order)),
    );
  }),
];

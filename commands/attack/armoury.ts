import type { Answer, Call, Reply } from '../../src/discord/command.ts';
import { consoleMessage } from '../../src/messages/blips/own/console.ts';
import type { Secret } from '../../src/messages/message.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { Mission } from '../../src/rules/mission/mission.ts';
import type { Observation } from '../../src/rules/skirmish/observe.ts';
import type { Armoury } from '../../src/views/armoury.ts';
import { ordersView } from '../../src/views/orders.ts';
import type { KeyedView, KeyView } from '../../src/views/side.ts';
import { look, refused, withKey } from '../play.ts';

export function withArmoury<R extends Answer>(
  call: Call,
  views: BoardingViews,
  then: (own: KeyedView, armoury: Armoury) => R,
): R | Reply {
  const armoury = views.armoury();
  return withKey(call, views, (own) => (armoury ? then(own, armoury) : refused(call, { reason: 'notSeated' }, views)));
}

/** For what can only be done while the game is on. */
export function atArmoury(call: Call, then: (own: KeyedView, armoury: Armoury) => Answer): Answer {
  return look(call, (views) =>
    views.view.finish ? refused(call, { reason: 'gameOver' }) : withArmoury(call, views, then),
  );
}

/** With all that their side knows, which is what orders are offered, checked and previewed on. */
export function withObservation<R extends Answer>(
  call: Call,
  views: BoardingViews,
  then: (own: KeyedView, seen: Observation<Mission>, armoury: Armoury) => R,
): R | Reply {
  return withArmoury(call, views, (own, armoury) => {
    const seen = armoury.observation();
    return seen ? then(own, seen, armoury) : refused(call, { reason: 'notLocked' }, views);
  });
}

/** `page` is given their key, and says which page of it to show. */
export function withConsole(
  call: Call,
  views: BoardingViews,
  show: (content: Secret, own: KeyedView) => Reply,
  page: (key: KeyView) => number = () => 0,
): Reply {
  return withObservation(call, views, (own, seen) => show(consoleMessage(own, ordersView(seen), page(own.key)), own));
}

import { cardLines } from '../messages/attacks/card.ts';
import { breachesWords } from '../messages/campaign/breaches.ts';
import { previewAccount } from '../messages/orders/preview.ts';
import { type Account, type Line, line, present, typed } from '../messages/wording.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Side } from '../rules/side.ts';
import { orderOf } from '../rules/skirmish/actions.ts';
import { check } from '../rules/skirmish/core.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import { preview, type WeaponChoice } from '../rules/skirmish/preview.ts';
import type { Armoury } from '../views/armoury.ts';
import type { Query } from './orders.ts';
import { hitsOn, type Rolled, rolledAt } from './rolled.ts';
import { type MapWeapon, obstacleWords, type Sights, sightsOf, weaponsOf } from './sights.ts';

// What a page must ask for, since it depends on cards. Each is worded here, so no enemy's hidden figure can ride along.

export interface Outlook {
  /** Null if the order cannot be given. */
  readonly expected: Account | null;
  /** What stands in its way, if it cannot. */
  readonly obstacle: string;
  readonly needsDistance: boolean;
  readonly choices: readonly Omit<WeaponChoice, 'harm'>[];
}

export interface Answers {
  readonly preview: Outlook;
  /** The rules that a move or a door's working would break. Empty if it is clean. */
  readonly check: string;
  readonly sights: Sights;
  readonly weapons: readonly MapWeapon[];
  /** One for each unit in the blip. */
  readonly cards: readonly (readonly Line[])[];
  readonly dice: Rolled;
  readonly hits: Rolled;
}

type Asked<T extends Query['type']> = Query & { readonly type: T };

function barred(cause: Refusal): Outlook {
  const needsDistance = cause.reason === 'distanceNeeded';
  const obstacle = needsDistance ? 'Give the distance, as measured on your table.' : obstacleWords(cause);
  return { expected: null, obstacle, needsDistance, choices: [] };
}

function outlookOf(seen: Observation, asked: Asked<'preview'>): Outlook {
  const order = { ...asked.order, side: seen.side };
  const found = preview(seen, order);
  if (!found.ok) return barred(found.refusal);
  const choices = 'choices' in found.value ? found.value.choices : [];
  return {
    expected: previewAccount(order, found.value),
    obstacle: '',
    needsDistance: false,
    choices: choices.map(({ key, name, chosen }) => ({ key, name, chosen })),
  };
}

/** One that cannot be carried out at all breaks no rule: it is refused when it is sent. */
function brokenRules(seen: Observation, { action }: Asked<'check'>): string {
  const order = orderOf(action, seen, seen.side);
  const checked = order.ok ? check(seen, order.value) : order;
  return checked.ok ? breachesWords(checked.value) : '';
}

function cardsOf(views: BoardingViews, own: Armoury | null, { side, blip }: Asked<'cards'>): Line[][] {
  const cards = own ? own.cards(blip) : views.cardsInSight(side, blip);
  // The page has a lone unit's name above already.
  return cards.map((card) => present(cards.length > 1 && line`${typed(card.name)}`, ...cardLines(card)));
}

/** `viewer` is the pass's side: a watcher's pass gives a watcher's answers, whoever holds it. */
export function answerTo(query: Query, views: BoardingViews, viewer: Side | null): Answers[keyof Answers] {
  const armoury = viewer && views.keyed().ok ? views.armoury() : null;
  const seen = armoury?.observation() ?? null;
  switch (query.type) {
    case 'preview':
      return seen ? outlookOf(seen, query) : barred({ reason: 'notLocked' });
    case 'check':
      return seen ? brokenRules(seen, query) : '';
    case 'sights':
      return sightsOf(armoury, query);
    case 'weapons':
      return armoury ? weaponsOf(armoury, query.blip) : [];
    case 'cards':
      return cardsOf(views, query.side === viewer ? armoury : null, query);
    case 'dice':
      return rolledAt(views, viewer, query.step);
    case 'hits':
      return hitsOn(seen);
  }
}

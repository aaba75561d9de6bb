import { shuffle, tray } from '../dice.ts';
import { holdWholeArmy } from '../mission/reserves.ts';
import { findEvent, ok, refuse } from '../result.ts';
import { dealOf } from '../skirmish/battle.ts';
import type { StandingOrders } from '../skirmish/standing-orders.ts';
import { type Army, type Edit, groups, NO_ARMY } from '../units/army.ts';
import type { Circumstances } from './circumstances.ts';
import { withConsent } from './consent.ts';
import type { Decision, Move } from './events.ts';
import type { Game } from './game.ts';
import { type Seated, seated } from './seats.ts';

/** The Reactions that a solo game starts with. The computer always sets its own, and its opponent may not think to. */
const SOLO_ORDERS: StandingOrders = { army: ['suppress', 'brace'], units: {}, weapons: {} };

export function armyOf(game: Game, player: Seated): Army {
  return game.armies[player.army] ?? NO_ARMY;
}

export function editArmy(game: Game, player: Seated, edit: (army: Army) => Edit): Decision {
  if (dealOf(game, player)) return refuse({ reason: 'alreadyLocked' });
  const edited = edit(armyOf(game, player));
  return edited.ok ? ok([{ type: 'armyMustered', id: player.army, army: edited.value }]) : edited;
}

/** Team-mates may edit an army together, but only its owner throws it away for another. */
export function replaceArmy(game: Game, player: Seated, fill: (army: Army) => Edit): Decision {
  const owner = seated(game.seats, game.seats.owners[player.army] ?? null);
  const isAnothers = owner && owner.id !== player.id && owner.side === player.side;
  if (isAnothers && armyOf(game, player).units.length > 0 && !dealOf(game, player))
    return refuse({ reason: 'armyIsOwned' });
  return editArmy(game, player, ({ nextId }) => fill({ units: [], nextId }));
}

/** Brings back a draft as it last stood before a list replaced it. Its `nextId` tells it from those that came after. */
export function restoreDraft(game: Game, player: Seated, moves: readonly Move[], nextId: number): Decision {
  const earlier = moves
    .map(({ events }) => findEvent(events, 'armyMustered'))
    .findLast((event) => event?.id === player.army && event.army.nextId === nextId);
  if (!earlier) return refuse({ reason: 'outdated' });
  // Drafts are told apart by `nextId`, so it is raised to let the draft that is being replaced be restored later too.
  return replaceArmy(game, player, (army) => ok({ ...earlier.army, nextId: army.nextId + 1 }));
}

export function lock(game: Game, player: Seated, { dice, seal }: Pick<Circumstances, 'dice' | 'seal'>): Decision {
  if (dealOf(game, player)) return refuse({ reason: 'alreadyLocked' });
  const { units } = armyOf(game, player);
  if (units.length === 0) return refuse({ reason: 'noArmy' });
  const loose = units.filter(({ role, inside }) => role === 'attachment' && inside === null).length;
  if (loose > 0) return refuse({ reason: 'looseAttachments', count: loose });
  const dealt = shuffle(groups(units), dice.pick);
  const { side, army } = player;
  const replaces = game.deals[side] !== null;
  const blips = dealt.map((group) => group.map(({ id }) => id));
  return ok([
    { type: 'blipsLocked', side, step: game.step + 1, army, units, blips, seal: seal(player, dealt), replaces },
    ...holdWholeArmy(
      game.mission,
      side,
      blips.map((_, index) => index + 1),
    ),
    ...(game.computer ? [{ type: 'standingOrdersSet' as const, side, deal: game.step + 1, orders: SOLO_ORDERS }] : []),
  ]);
}

/** A side is dealt once in a mission. Dealing again would bring back its dead, so that takes consent. */
export function askToLock(game: Game, me: Seated, around: Circumstances): Decision {
  if (dealOf(game, me)) return ok([]);
  if (!game.deals[me.side]) return lock(game, me, around);
  const trial = lock(game, me, { dice: tray(() => 0), seal: () => '' });
  return trial.ok
    ? withConsent(game, around.abridgedMoves(), me, { kind: 'deal' }, () => lock(game, me, around))
    : trial;
}

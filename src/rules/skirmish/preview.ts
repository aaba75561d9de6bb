import type { BlowReason } from '../attacks/blows.ts';
import { type CombatPreview, previewCombat, type StrikePreview } from '../attacks/combat-preview.ts';
import { type FireReason, notAppliedIn, type Volley, weaponsOffered } from '../attacks/volley.ts';
import { previewVolley, type VolleyPreview, type WeaponPreview } from '../attacks/volley-preview.ts';
import { INNATE, type Use, type WeaponRef } from '../attacks/weapon-use.ts';
import { ok, type Result } from '../result.ts';
import { opposite } from '../side.ts';
import type { Manner } from '../units/card.ts';
import { hasSaveInDoubt, isInDoubt } from '../units/doubts.ts';
import type { Charge } from '../units/movement.ts';
import type { Troop } from '../units/troop.ts';
import { notAppliedTo } from '../units/troop-rules.ts';
import type { Remark } from './attack-events.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import type { Phase } from './board.ts';
import { check, type Order, options, phaseBegunBy, type Task } from './core.ts';
import { dueForMorale } from './morale.ts';
import type { InCombat } from './order-events.ts';
import { aimCharge, type OrderToCharge } from './orders/charge.ts';
import { aimRound, type OrderToFight } from './orders/fight.ts';
import { aimVolley, type OrderToShoot } from './orders/shoot.ts';
import { aimWrecking, type OrderToWreck } from './orders/wreck.ts';
import { enemyParty, rangeBetween } from './party.ts';
import type { SkirmishRefusal } from './refusal.ts';
import { hullPointsLeft } from './structures.ts';
import { troopOf } from './troops.ts';
import type { Violation } from './violation.ts';

// What to expect of a whole unit's order. It names no weapon or rule of the enemy's, so it never has to be taken down.

export type UnitOrder = OrderToShoot | OrderToCharge | OrderToFight | OrderToWreck;

export function isUnitOrder(order: Order): order is UnitOrder {
  return ['shoot', 'charge', 'fight', 'wreck'].includes(order.type);
}

/** `name` is null for an enemy's weapon. */
type Named<W> = Omit<W, keyof WeaponRef | 'resistedBy'> & { readonly name: string | null };

export interface WeaponChoice {
  readonly key: string;
  readonly name: string;
  /** The Wounds to expect of one model's use of it, roughly. */
  readonly harm: number;
  readonly chosen: boolean;
}

interface Armed {
  readonly choices: readonly WeaponChoice[];
  /** The weapons that are left out, since their profiles have no plain numbers. */
  readonly unread: readonly string[];
  readonly notApplied: readonly string[];
}

interface VolleyOutlook<R extends string> extends Armed {
  /** In tenths, if both stand on the plan. */
  readonly range: number | null;
  readonly volley: Omit<VolleyPreview<R>, 'weapons'> & { readonly weapons: readonly Named<WeaponPreview<R>>[] };
}

type Outlook = Readonly<
  | ({ type: 'shoot' } & VolleyOutlook<FireReason>)
  | ({ type: 'wreck'; manner: Manner; hullPoints: number } & VolleyOutlook<FireReason | BlowReason>)
  | { type: 'charge'; charge: Omit<Charge, 'resistedBy'>; notApplied: readonly string[] }
  | ({
      type: 'fight';
      fighters: readonly Pick<InCombat, 'side' | 'blip'>[];
      combat: Omit<CombatPreview, 'strikes'> & { readonly strikes: readonly Named<StrikePreview>[] };
    } & Armed)
>;

export type OrderPreview = Outlook & {
  readonly violations: readonly Violation[];
  readonly doubts: readonly Remark[];
  /** To send with the order, so that it is rolled once. */
  readonly after: number;
  /** The phase that the order would end, and the other units that would lose what they have yet to do in it. */
  readonly endsPhase: { readonly phase: Phase; readonly yetToAct: readonly number[] } | null;
  /** Morale checks are due, and are taken before the order. */
  readonly testsFirst: boolean;
};

function nameIn({ groups }: Troop, { unit, weapon }: WeaponRef): string {
  if (typeof weapon !== 'number') return INNATE[weapon].name;
  return groups.find((group) => group.unit.id === unit)?.card.weapons[weapon]?.name ?? '';
}

/** With no troop it is the enemy's. */
function named<W extends WeaponRef & { readonly resistedBy: unknown }>(troop: Troop | null, use: W): Named<W> {
  const { unit: _, revision: __, weapon: ___, resistedBy: ____, ...rest } = use;
  return troop ? { ...rest, name: nameIn(troop, use) } : { ...rest, name: null, changedBy: [] };
}

type Arms = Parameters<typeof weaponsOffered>[0] & { readonly troop: Troop; readonly unread: readonly WeaponRef[] };

function armedWith(arms: Arms, manner: Manner): Armed {
  const { troop } = arms;
  return {
    choices: weaponsOffered(arms, manner).map((offer) => {
      const { key, harm, chosen } = offer;
      return { key, name: nameIn(troop, offer), harm, chosen };
    }),
    unread: [...new Set(arms.unread.map((ref) => nameIn(troop, ref)))],
    notApplied: notAppliedIn(troop, arms.chosen, manner),
  };
}

function volleyOutlook<R extends string>(volley: Volley<R>, range: number | null): VolleyOutlook<R> {
  const expected = previewVolley(volley);
  const weapons = expected.weapons.map((weapon) => named(volley.troop, weapon));
  return { ...armedWith(volley, volley.manner), range, volley: { ...expected, weapons } };
}

function fightOutlook(state: Skirmish, order: OrderToFight): Result<Outlook, SkirmishRefusal> {
  const aimed = aimRound(state, order);
  if (!aimed.ok) return aimed;
  const { combat, party } = aimed.value;
  const expected = previewCombat(combat);
  const strikes = expected.strikes.map((strike) => {
    const troop = combat.fighters[strike.by]?.troop;
    return named(troop?.side === 0 ? troop : null, strike);
  });
  const [own = { troop: party, offered: [], chosen: [], unread: [] }] = combat.fighters;
  const fighters = aimed.value.fighters.map(({ side, blip }) => ({ side, blip }));
  return ok({ type: 'fight', fighters, combat: { ...expected, strikes }, ...armedWith(own, 'fight') });
}

function outlookOf(state: Skirmish, order: UnitOrder): Result<Outlook, SkirmishRefusal> {
  switch (order.type) {
    case 'shoot': {
      const aimed = aimVolley(state, order);
      const range = rangeBetween(state.mission, order.side, order.blip, order.target);
      return aimed.ok ? ok({ type: 'shoot', ...volleyOutlook(aimed.value.volley, range) }) : aimed;
    }
    case 'wreck': {
      const aimed = aimWrecking(state, order);
      if (!aimed.ok) return aimed;
      const { volley, range, manner } = aimed.value;
      const hullPoints = hullPointsLeft(state.mission, order.target);
      return ok({ type: 'wreck', manner, hullPoints, ...volleyOutlook(volley, range) });
    }
    case 'charge': {
      const aimed = aimCharge(state, order);
      if (!aimed.ok) return aimed;
      const { resistedBy: _, ...charge } = aimed.value.charge;
      return ok({ type: 'charge', charge, notApplied: notAppliedTo(troopOf(state, aimed.value.party), 'charge') });
    }
    case 'fight':
      return fightOutlook(state, order);
  }
}

function phaseEndedBy(state: Skirmish, order: UnitOrder): OrderPreview['endsPhase'] {
  const begun = phaseBegunBy(state, order);
  if (!begun) return null;
  const lost: readonly Task[] = begun === 'shooting' ? ['move'] : ['move', 'shoot'];
  const yetToAct = options(state, order.side)
    .filter(({ blip, yetTo }) => blip !== order.blip && yetTo.some((task) => lost.includes(task)))
    .map(({ blip }) => blip);
  return { phase: state.mission.phase, yetToAct };
}

function weaponsUsedBy(state: Skirmish, order: UnitOrder): readonly { readonly use: Use }[] {
  if (order.type === 'charge') return [];
  if (order.type === 'fight') {
    const aimed = aimRound(state, order);
    return (aimed.ok && aimed.value.combat.fighters[0]?.chosen) || [];
  }
  const aimed = order.type === 'shoot' ? aimVolley(state, order) : aimWrecking(state, order);
  return aimed.ok ? aimed.value.volley.chosen : [];
}

/** The questions left open on the cards that could change the order's numbers. */
export function doubtsAbout(state: Skirmish, order: UnitOrder): Remark[] {
  const isCountInDoubt = weaponsUsedBy(state, order).some(
    ({ use }) => typeof use.ref.weapon === 'number' && isInDoubt(use.group.card, use.weapon),
  );
  const own: Remark[] = isCountInDoubt ? ['unitsWeapon'] : [];
  if (order.type !== 'shoot' && order.type !== 'fight') return own;
  const enemy = enemyParty(state, opposite(order.side), order.target, cardsIn(state));
  return enemy.ok && enemy.value.groups.some(hasSaveInDoubt) ? [...own, 'saveInDoubt'] : own;
}

export function preview(state: Skirmish, order: UnitOrder): Result<OrderPreview, SkirmishRefusal> {
  const outlook = outlookOf(state, order);
  if (!outlook.ok) return outlook;
  const checked = check(state, order);
  if (!checked.ok) return checked;
  const endsPhase = phaseEndedBy(state, order);
  return ok({
    ...outlook.value,
    violations: checked.value,
    after: state.deals[order.side]?.attackedAt ?? 0,
    doubts: doubtsAbout(state, order),
    endsPhase,
    testsFirst: endsPhase !== null && dueForMorale(state).length > 0,
  });
}

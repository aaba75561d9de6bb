import type { AttackOrder } from '../rules/attacks/order.ts';
import { type Preview, previewAttack } from '../rules/attacks/preview.ts';
import { targetOf } from '../rules/attacks/target.ts';
import { modelsWith, typeLineOf, type WeaponGroup, weaponGroupsOf } from '../rules/attacks/weapon-groups.ts';
import { withBlanksFilled } from '../rules/campaign/corrections.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Seated } from '../rules/campaign/seats.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { ok, type Result, refuse } from '../rules/result.ts';
import { opposite } from '../rules/side.ts';
import { type OrderAction, orderOf } from '../rules/skirmish/actions.ts';
import { aim } from '../rules/skirmish/aim.ts';
import type { Remark } from '../rules/skirmish/attack-events.ts';
import { cardsIn, dealOf, skirmishOf } from '../rules/skirmish/battle.ts';
import { membersOf, seenIn } from '../rules/skirmish/blip.ts';
import { check } from '../rules/skirmish/core.ts';
import { type Observation, observe } from '../rules/skirmish/observe.ts';
import { enemyParty, ownParty, type Party, rangeBetween } from '../rules/skirmish/party.ts';
import { isUnitOrder, type OrderPreview, preview } from '../rules/skirmish/preview.ts';
import type { Violation } from '../rules/skirmish/violation.ts';
import type { Cards, Kind, Manner, Weapon } from '../rules/units/card.ts';
import { type UnitCard, unitCard } from './card.ts';
import type { GameRecord } from './record.ts';

export interface OwnWeapon {
  readonly key: string;
  readonly manner: Manner;
  readonly weapon: Weapon;
  readonly models: number;
  readonly notApplied: readonly string[];
  /** Where it stands on the cards: the unit, its first bearers' kind, and its own place. */
  readonly unit: number;
  readonly kind: Kind;
  readonly kindIndex: number;
  readonly index: number | null;
}

export interface TargetInSight {
  readonly number: number;
  /** In tenths. */
  readonly range: number | null;
}

/** It gives the enemy by number and by the rolls needed, so it never has to be taken down. */
export interface AttackPreview {
  readonly order: AttackOrder;
  readonly weaponGroup: OwnWeapon;
  readonly preview: Preview;
  readonly range: number | null;
  readonly remarks: readonly Remark[];
  readonly violations: readonly Violation[];
  /** To send with the order, so that it is rolled once. */
  readonly after: number;
}

function ownWeapon(weaponGroup: WeaponGroup): OwnWeapon {
  const [{ key, manner, weapon, index }, { group }] = [weaponGroup, weaponGroup.bearers[0]];
  const { notApplied } = typeLineOf(weapon);
  return {
    key,
    manner,
    weapon,
    index,
    notApplied,
    models: modelsWith(weaponGroup),
    unit: group.unit.id,
    kind: group.kind,
    kindIndex: group.index,
  };
}

/** One side's cards, and what it may do with them. Each part is read when it is asked for. */
export class Armoury {
  readonly #record: GameRecord;
  readonly #me: Seated;

  /** With the blanks that this side has filled, so that it can preview the attack that needs them. */
  readonly #cards: Cards;

  constructor(record: GameRecord, me: Seated) {
    this.#record = record;
    this.#me = me;
    this.#cards = withBlanksFilled(record.game, me.side, record.directory.card);
  }

  /** Of those in a blip, living or dead. */
  cards(number: number): UnitCard[] {
    const deal = dealOf(this.#record.game, this.#me);
    const blip = deal?.blips[number - 1];
    return deal && blip ? membersOf(deal, blip).map((unit) => unitCard(this.#record.directory, deal, unit)) : [];
  }

  weaponGroups(blip: number): Result<OwnWeapon[], Refusal> {
    const own = this.#party(blip);
    return own.ok
      ? ok([...weaponGroupsOf(own.value.groups, 'shoot'), ...weaponGroupsOf(own.value.groups, 'fight')].map(ownWeapon))
      : own;
  }

  /** The nearest first. */
  targets(blip: number): TargetInSight[] {
    const [{ deals, mission }, { side }] = [this.#record.game, this.#me];
    const enemy = deals[opposite(side)];
    return (enemy?.blips.filter((each) => seenIn(enemy, each).length > 0) ?? [])
      .map(({ number }) => ({ number, range: rangeBetween(mission, side, blip, number) }))
      .sort((a, b) => (a.range ?? 1e9) - (b.range ?? 1e9));
  }

  /** Why that enemy cannot be attacked, if it cannot. */
  checkTarget(target: number): Refusal | null {
    const enemy = enemyParty(this.#record.game, opposite(this.#me.side), target, this.#cards);
    return enemy.ok ? null : enemy.refusal;
  }

  preview(order: AttackOrder): Result<AttackPreview, Refusal> {
    const seen = this.observation();
    if (!seen) return refuse({ reason: 'notLocked' });
    const aimed = aim(seen, this.#me, order, cardsIn(seen));
    if (!aimed.ok) return aimed;
    const checked = check(seen, { type: 'attack', side: seen.side, ...order });
    if (!checked.ok) return checked;
    const { weaponGroup, attack, range, remarks, firers } = aimed.value;
    return ok({
      order,
      range,
      remarks,
      weaponGroup: ownWeapon(weaponGroup),
      preview: previewAttack(attack),
      violations: checked.value,
      after: firers.deal.attackedAt ?? 0,
    });
  }

  /** What to expect of a whole unit's order, from what their side knows. */
  previewOrder(action: OrderAction): Result<OrderPreview, Refusal> {
    const seen = this.observation();
    if (!seen) return refuse({ reason: 'notLocked' });
    const order = orderOf(action, seen, this.#me.side);
    if (!order.ok) return order;
    return isUnitOrder(order.value) ? preview(seen, order.value) : refuse({ reason: 'outdated' });
  }

  /** How many models a blip has left, if the cards can count them. */
  models(blip: number): number | null {
    const own = this.#party(blip);
    if (!own.ok || own.value.groups.some(({ left }) => left === null)) return null;
    return own.value.groups.reduce((total, { left }) => total + (left ?? 0), 0);
  }

  /** Whether its cards have all that a damage result's hits need. */
  canTakeHits(blip: number): boolean {
    const own = this.#party(blip);
    const struck = own.ok ? targetOf(own.value.groups, {}, false) : own;
    return struck.ok && struck.value.groups !== null;
  }

  /** All that their side knows, to check and preview orders on. Null unless they hold its key. */
  observation(): Observation<Mission> | null {
    const { game } = this.#record;
    return dealOf(game, this.#me) && observe(skirmishOf(game, this.#cards), this.#me.side);
  }

  #party(blip: number): Result<Party, Refusal> {
    return ownParty(this.#record.game, this.#me, blip, this.#cards);
  }
}

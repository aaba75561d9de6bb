import { ok, type Result, refuse } from '../result.ts';
import { isNone, numberIn, type Stat } from '../units/card.ts';
import { combined, type Effects, rulesBehind, unitEffects } from '../units/effects.ts';
import { woundsByModel } from '../units/harm.ts';
import { type ModelGroup, plainestFirst } from '../units/model-groups.ts';
import { rulesOfModel } from '../units/model-rules.ts';
import { effectsOf, type Reading } from '../units/reading.ts';
import { remembered } from '../units/remembered.ts';
import { MOST_DICE, type Target, type Victim } from './attack.ts';
import type { Change, Changes } from './order.ts';

export interface CardTarget {
  readonly target: Target;
  /** In the order that they fall. Null if the cards do not say enough to record losses. */
  readonly groups: readonly ModelGroup[] | null;
}

const effectsByTurn = remembered((_: Reading) => new Map<number, Effects>());

/** What its own rules do, whatever its unit's state. */
export function effectsOfGroup({ card, kind }: ModelGroup, turn = 0): Effects {
  const reading = rulesOfModel(card, kind);
  const known = effectsByTurn(reading);
  const effects = known.get(turn) ?? effectsOf(reading.held, { turn });
  known.set(turn, effects);
  return effects;
}

/** What the game turn adds to a model's Strength and Toughness. */
export function mightOf(group: ModelGroup, turn: number): number {
  const { might = 0, bound, unweakened } = effectsOfGroup(group, turn);
  return bound || (unweakened && might < 0) ? 0 : might;
}

export function statOf(group: ModelGroup, stat: Stat, turn: number): number | null {
  const printed = numberIn(group.kind.stats[stat]);
  return printed && (stat === 'S' || stat === 'T') ? Math.max(1, printed + mightOf(group, turn)) : printed;
}

/** What most models have, and the higher of two that are as common. Null if that cannot be read. */
export function commonest(groups: readonly ModelGroup[], stat: Stat, turn: number): number | null {
  const tally = new Map<number | null, number>();
  for (const group of groups) {
    const value = statOf(group, stat, turn);
    tally.set(value, (tally.get(value) ?? 0) + (group.left ?? 1));
  }
  return [...tally].sort(([a, some], [b, more]) => more - some || (b ?? 99) - (a ?? 99))[0]?.[0] ?? null;
}

function rollIn(printed: string | undefined): number | null {
  const roll = numberIn(printed);
  return roll !== null && roll >= 2 && roll <= 6 ? roll : null;
}

function changed(change: number | undefined, own: number | null): number | null {
  return change === undefined ? own : change || null;
}

/** A model's own rules, with the Feel No Pain that anyone in its `unit` gives. */
export function withMedics(own: Effects, unit: Effects): Effects {
  const heals = own.machine ? undefined : unit.heals;
  const tended = heals ? combined([own, { feelNoPain: heals, sources: { feelNoPain: unit.sources?.heals } }]) : own;
  if (!own.improvesFeelNoPain) return tended;
  const behind = rulesBehind(tended, ['feelNoPain', 'improvesFeelNoPain']);
  return combined([tended, { feelNoPain: Math.max(2, (tended.feelNoPain ?? 7) - 1), sources: { feelNoPain: behind } }]);
}

export function victimOf(
  group: ModelGroup,
  unit: Effects,
  turn: number,
  changes: Changes = {},
  own = effectsOfGroup(group),
): Victim {
  const { stats } = group.kind;
  const rules = withMedics(own, unit);
  return {
    wounds: changes.wounds ?? group.wounds ?? 1,
    save: changed(changes.save, rollIn(stats.Sv)),
    invulnerable: changed(changes.invulnerable, rollIn(stats.Inv)),
    toughness: changes.toughness ?? statOf(group, 'T', turn),
    rules: {
      ...rules,
      feelNoPain: changed(changes.feelNoPain, rules.feelNoPain ?? null) ?? undefined,
      shrouded: changed(changes.shrouded, rules.shrouded ?? null) ?? undefined,
    },
  };
}

/** A group's living models, the wounded one first. */
export function modelsOf({ left, lost }: ModelGroup, whole: Victim): Victim[] {
  const count = left ?? 2 * MOST_DICE;
  const wounded = woundsByModel(lost.wounds, whole.wounds)
    .slice(0, count)
    .map((wounds) => ({ ...whole, wounds: whole.wounds - wounds }));
  return [...wounded, ...Array<Victim>(count - wounded.length).fill(whole)];
}

interface Targeting {
  /** Each group's, where more is known than its card. */
  readonly effects?: (group: ModelGroup) => Effects;
  readonly leadersFirst?: boolean;
}

/** The refusal lists the numbers that it needs and the cards do not give. */
export function targetOf(
  unit: readonly ModelGroup[],
  changes: Changes,
  melee: boolean,
  turn = 0,
  { effects = effectsOfGroup, leadersFirst }: Targeting = {},
): Result<CardTarget, Change[]> {
  const groups = leadersFirst ? plainestFirst(unit).reverse() : plainestFirst(unit);
  const armour = changes.armour ?? (changes.toughness ? null : commonest(groups, 'Front', turn));
  const toughness = armour === null ? (changes.toughness ?? commonest(groups, 'T', turn)) : null;
  const weaponSkill = changes.weaponSkill ?? commonest(groups, 'WS', turn);
  const unread = (stat: Stat): ModelGroup[] =>
    groups.filter(({ kind: { stats } }) => !rollIn(stats[stat]) && !isNone(stats[stat]));
  const lacking: Partial<Record<Change, boolean>> = {
    weaponSkill: melee && weaponSkill === null,
    toughness: armour === null && toughness === null,
    save: armour === null && changes.save === undefined && unread('Sv').length > 0,
    invulnerable: changes.invulnerable === undefined && unread('Inv').some(({ kind }) => kind.stats.Inv),
  };
  const lacks = (Object.keys(lacking) as Change[]).filter((change) => lacking[change]);
  if (lacks.length > 0) return refuse(lacks);

  const rules = unitEffects(groups.map((group) => effects(group)));
  const leaders = groups.flatMap(({ kind }) => numberIn(kind.stats.Ld) ?? []);
  const guard = armour === null ? changes : { ...changes, save: 0 };
  const target: Target = {
    armour,
    toughness,
    weaponSkill,
    rules,
    models: groups.flatMap((group) => modelsOf(group, victimOf(group, rules, turn, guard, effects(group)))),
    cover: changed(changes.cover, rules.cover ?? null),
    leadership: changes.leadership ?? (leaders.length > 0 ? Math.max(...leaders) : null),
    strength: commonest(groups, 'S', turn),
  };
  const counted = groups.every(({ left, wounds }) => left !== null && (changes.wounds ?? wounds) !== null);
  return ok({ target, groups: counted ? groups : null });
}

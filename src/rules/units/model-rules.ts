import { type Reading, readRule, readRules, readUnitType, splitRules } from './reading.ts';
import { remembered } from './remembered.ts';
import type { Row } from './row.ts';

interface Model {
  readonly type: string;
  readonly rules: readonly string[];
}

interface Unit {
  readonly kinds: readonly Model[];
  readonly weapons: readonly { readonly type: string }[];
  readonly rules: readonly string[];
}

export function fitsAModel({ of, wielded }: Row): boolean {
  return of !== 'weapon' || wielded !== undefined;
}

/** Lists repeat among a unit's rules the types that only some of its models have, and the rules of its weapons. */
function isRepeated(name: string, { kinds, weapons }: Unit, among: 'unit' | 'model'): boolean {
  const row = readRule(name, fitsAModel)?.row;
  if (row?.of === 'weapon') return weapons.some(({ type }) => splitRules(type).some((on) => readRule(on)?.row === row));
  if (row?.of !== 'type' || among === 'model') return false;
  return kinds.some(({ type }) => readUnitType(type).held.some((held) => held.row === row));
}

function readModel(unit: Unit, model: Model): Reading {
  const names = [
    ...unit.rules.filter((name) => !isRepeated(name, unit, 'unit')),
    ...model.rules.filter((name) => !isRepeated(name, unit, 'model')),
  ];
  const named = readRules(names, fitsAModel);
  const typed = readUnitType(model.type);
  return {
    held: [...typed.held, ...named.held],
    notApplied: [...named.notApplied, ...typed.notApplied],
    notAppliedIn: (order) => [...named.notAppliedIn(order), ...typed.notAppliedIn(order)],
  };
}

const readerOf = remembered((unit: Unit) => remembered((model: Model) => readModel(unit, model)));

/** Those of one kind of model: its type's, its own and its unit's. */
export function rulesOfModel(unit: Unit, model: Model): Reading {
  return readerOf(unit)(model);
}

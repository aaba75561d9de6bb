import { type Card, MAX_RULES } from '../rules/units/card.ts';
import { readRule } from '../rules/units/reading.ts';
import { holdsModels, type Selection, subtree } from './selection.ts';

const LEGION = /^[IVX]+: ?(.+)$/;
const ALLEGIANCE = /^(?:loyalist|traitor)$/i;
/** These serve beside a Legion without being of it. */
const NO_LEGIONARY = /\b(?:assassin|automata|daemon|building|fortification|militia)\b/i;

/** A list names its Legion and its allegiance once for a detachment, and not on each unit. */
export function armyRulesIn(detachment: readonly Selection[]): string[] {
  const names = detachment
    .filter((selection) => !holdsModels(selection))
    .flatMap((selection) => subtree(selection))
    .map(({ name }) => name);
  const legions = names.flatMap((name) => LEGION.exec(name)?.[1] ?? []).map((name) => `Legiones Astartes (${name})`);
  return [legions.find((rule) => readRule(rule)), names.find((name) => ALLEGIANCE.test(name))].flatMap(
    (rule) => rule ?? [],
  );
}

export function withArmyRules(card: Card, armyRules: readonly string[]): Card {
  const own = [...card.rules, ...card.kinds.flatMap(({ rules }) => rules)];
  const isOutsider =
    card.kinds.some(({ type }) => NO_LEGIONARY.test(type)) ||
    own.some((rule) => /^legio(?:nes)? (?:astartes|hereticus|custodes)\b(?! \(x\))/i.test(rule));
  const added = armyRules.filter((rule) =>
    ALLEGIANCE.test(rule) ? !own.some((each) => ALLEGIANCE.test(each)) : !isOutsider,
  );
  return { ...card, rules: [...added, ...card.rules].slice(0, MAX_RULES) };
}

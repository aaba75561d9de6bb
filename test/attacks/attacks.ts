import { CLEAR, PLAIN_ATTACK, PLAIN_TARGET, UNPROTECTED } from '../../src/rules/attacks/attack.ts';
import { rulesInAttack } from '../../src/rules/attacks/weapon-rules.ts';
import { unitEffects } from '../../src/rules/units/effects.ts';
import { effectsOf, readRules, splitRules } from '../../src/rules/units/reading.ts';

function held(line, fits) {
  const names = splitRules(line);
  const reading = readRules(names, fits);
  if (reading.held.length < names.length) throw new Error(`Not all of these are rules: ${line}`);
  return reading.held;
}

/** `is` names its rules and types. */
export function modelWith({ is = '', ...numbers }) {
  return { ...UNPROTECTED, save: 3, ...numbers, rules: effectsOf(held(is, ({ of }) => of !== 'weapon')) };
}

/** Six shots at BS4 S4 AP5, against ten models of T4 with a 3+ save, but for what is given. */
export function attackWith({
  line = '',
  halfRange = false,
  model = {},
  size = 10,
  last = null,
  target = {},
  conditions = {},
  ...more
}) {
  const models = [...Array(size).fill(modelWith(model)), ...(last ? [modelWith({ ...model, ...last })] : [])];
  const rules = unitEffects(models.map((each) => each.rules));
  return {
    ...PLAIN_ATTACK,
    count: 6,
    skill: 4,
    strength: 4,
    ap: 5,
    ...more,
    rules: rulesInAttack(
      held(line, () => true),
      { halfRange },
    ),
    target: { ...PLAIN_TARGET, toughness: 4, weaponSkill: 4, models, rules, ...target },
    conditions: { ...CLEAR, ...conditions },
  };
}

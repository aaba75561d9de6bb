import type { JSX } from 'preact';
import { MOST_DICE } from '../../../rules/attacks/attack.ts';
import { CHANGE_RANGES, CHANGES, type Change, type Changes, isSave } from '../../../rules/attacks/order.ts';
import type { Manner } from '../../../rules/units/card.ts';
import { Choose } from '../controls.tsx';

const NAMES: Readonly<Record<Change, string>> = {
  ...{ models: 'Models', hits: 'Models under it', dice: 'Dice', extra: 'Extra attacks', skill: 'Your skill' },
  ...{ strength: 'Strength', ap: 'AP', halfRange: 'Half range', vacuum: 'In vacuum', weaponSkill: 'Their WS' },
  ...{ toughness: 'Toughness', armour: 'Armour Value', save: 'Armour save', invulnerable: 'Invulnerable' },
  ...{ cover: 'Cover', feelNoPain: 'Feel No Pain', shrouded: 'Shrouded', wounds: 'Wounds', leadership: 'Leadership' },
};

/** Those that the cards cannot know, and so are changed most. */
export const USUAL: Readonly<Record<Manner, readonly Change[]>> = {
  shoot: ['models', 'cover', 'halfRange'],
  fight: ['models', 'extra'],
};

const AS_IT_IS = -1;

function optionsFor(change: Change): (readonly [number, string])[] {
  const [least, most] = CHANGE_RANGES[change];
  const values = Array.from({ length: Math.min(most, MOST_DICE) - least + 1 }, (_, index) => least + index);
  if (most === 1) return values.map((value) => [value, value ? 'Yes' : 'No']);
  if (!isSave(change)) return values.map((value) => [value, value ? String(value) : 'None']);
  return values.filter((value) => value !== 1).map((value) => [value, value ? `${value}+` : 'None']);
}

interface Props {
  readonly among: readonly Change[];
  readonly changes: Changes;
  readonly lacking: readonly Change[];
  set(changes: Changes): void;
}

/** Numbers to give in place of the cards', for one attack. */
export function Numbers({ among, changes, lacking, set }: Props): JSX.Element {
  return (
    <div class="row numbers">
      {CHANGES.filter((change) => among.includes(change)).map((change) => (
        <Choose
          key={change}
          name={NAMES[change]}
          value={changes[change] ?? AS_IT_IS}
          options={[[AS_IT_IS, lacking.includes(change) ? 'Pick…' : 'Auto'], ...optionsFor(change)]}
          set={(value) => set({ ...changes, [change]: value === AS_IT_IS ? undefined : value })}
        />
      ))}
    </div>
  );
}

import type { JSX } from 'preact';
import { CHANGE_RANGES, CHANGES, type Change, type Changes, isSave } from '../../../rules/attacks/order.ts';
import type { Manner } from '../../../rules/units/card.ts';
import { Choose } from '../controls.tsx';

const NAMES: Readonly<Record<Change, string>> = {
  models: 'Models',
  hits: 'Models under it',
  dice: 'Dice',
  extra: 'Extra attacks',
  skill: 'Your skill',
  strength: 'Strength',
  ap: 'AP',
  halfRange: 'Half range',
  vacuum: 'In vacuum',
  weaponSkill: 'Their WS',
  toughness: 'Toughness',
  armour: 'Armour Value',
  save: 'Armour save',
  invulnerable: 'Invulnerable',
  cover: 'Cover',
  feelNoPain: 'Feel No Pain',
  shrouded: 'Shrouded',
  wounds: 'Wounds',
  leadership: 'Leadership',
};

/** Those that the cards cannot know, and so are changed most. */
export const USUAL: Readonly<Record<Manner, readonly Change[]>> = {
  shoot: ['models', 'cover', 'halfRange'],
  fight: ['models', 'extra'],
};

const AS_IT_IS = -1;
/** A number with more values than this is typed, not picked. */
const LONGEST_MENU = 40;

function optionsFor(change: Change, least: number, most: number): (readonly [number, string])[] {
  const values = Array.from({ length: most - least + 1 }, (_, index) => least + index);
  if (most === 1) return values.map((value) => [value, value ? 'Yes' : 'No']);
  if (!isSave(change)) return values.map((value) => [value, value ? String(value) : 'None']);
  return values.filter((value) => value !== 1).map((value) => [value, value ? `${value}+` : 'None']);
}

interface Props {
  readonly among: readonly Change[];
  readonly changes: Changes;
  readonly lacking: readonly Change[];
  readonly mostModels: number | null;
  set(changes: Changes): void;
}

/** Numbers to give in place of the cards', for one attack. */
export function Numbers({ among, changes, lacking, mostModels, set }: Props): JSX.Element {
  function field(change: Change): JSX.Element {
    const [least, limit] = CHANGE_RANGES[change];
    const most = change === 'models' ? (mostModels ?? limit) : limit;
    const give = (value: number | undefined): void => set({ ...changes, [change]: value });
    if (most - least < LONGEST_MENU) {
      return (
        <Choose
          key={change}
          name={NAMES[change]}
          value={changes[change] ?? AS_IT_IS}
          options={[[AS_IT_IS, lacking.includes(change) ? 'Pick…' : 'Auto'], ...optionsFor(change, least, most)]}
          set={(value) => give(value === AS_IT_IS ? undefined : value)}
        />
      );
    }
    return (
      <label key={change} class="field">
        {NAMES[change]}
        <input
          inputMode="numeric"
          maxLength={String(most).length}
          placeholder={lacking.includes(change) ? 'Type…' : 'Auto'}
          value={changes[change] ?? ''}
          onInput={({ currentTarget }) => {
            const digits = currentTarget.value.replace(/\D/g, '');
            give(digits ? Number(digits) : undefined);
          }}
        />
      </label>
    );
  }
  return <div class="row numbers">{CHANGES.filter((change) => among.includes(change)).map(field)}</div>;
}

export function OwnDice({ dice, set }: { readonly dice?: string; set(dice: string): void }): JSX.Element {
  return (
    <label class="field">
      Your own dice, in order
      <input value={dice} onInput={({ currentTarget }) => set(currentTarget.value)} />
    </label>
  );
}

import { clip } from '../../../rules/names.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { MAX_NAME } from '../../../rules/units/army.ts';
import { type Card, MAX_KINDS, MAX_WEAPONS } from '../../../rules/units/card.ts';
import type { Correction } from '../../../rules/units/correction.ts';
import { answersTo, type DoubtAnswer, doubtKey } from '../../../rules/units/doubts.ts';
import type { UnitCard } from '../../../views/card.ts';
import type { KeyedView, OwnBlip } from '../../../views/side.ts';
import { cardWords, groupName } from '../../attacks/card.ts';
import { ATTACK_CONTROLS } from '../../attacks/controls.ts';
import type { Block, Choice, Form, Secret } from '../../message.ts';
import { button, menu, row, secret } from '../../message.ts';
import { menus, type Page } from '../../pages.ts';
import { count, lines, small } from '../../text.ts';
import { consoleButton, dealSlots } from './attack.ts';
import { kindFields, line, weaponFields } from './attack-forms.ts';
import { blipChoice } from './key.ts';

const ROOM = 3100;

const toggles = (name: string, ...variants: string[]): [string, Correction][] => [
  ...(variants.length > 0 ? variants : ['']).map((variant): [string, Correction] => [
    `${name}${variant}`,
    { of: 'rule', name: `${name}${variant}`, has: true },
  ]),
  [`No ${name}`, { of: 'rule', name, has: false }],
];

/** What a list seldom states as data, by the label that one tap picks. */
export const TRAITS: ReadonlyMap<string, Correction> = new Map([
  ...[3, 4, 5, 6].map((save): [string, Correction] => [`${save}+ invulnerable save`, { of: 'invulnerable', save }]),
  ['No invulnerable save', { of: 'invulnerable', save: null }],
  ...toggles('Feel No Pain', ' (4+)', ' (5+)', ' (6+)'),
  ...toggles('Shrouded', ' (4+)', ' (5+)', ' (6+)'),
  ...['Night Vision', 'Fearless', 'Stubborn', 'Eternal Warrior', 'Atomantic Deflector', 'Jump pack'].flatMap((name) =>
    toggles(name),
  ),
]);

/** For a rule that the bot does not know. Any other number can be typed among a model's rules. */
const COMMON_CHANGES = [
  ...['to hit', 'to wound', 'Strength'].flatMap((what) => [`+1 ${what} in close combat`, `+1 ${what} when shooting`]),
  ...['Attacks', 'Initiative', 'Leadership', 'Move', 'to Run', 'to charge', 'to combat results'].map(
    (what) => `+1 ${what}`,
  ),
];

/** Picking one that the card has takes it off again. */
export function standingChangeOf(value: string): Correction | undefined {
  const name = COMMON_CHANGES[Number.parseInt(value, 10)];
  return name === undefined ? undefined : { of: 'rule', name, has: value.endsWith('on') };
}

function standingChoices({ rules }: Card): Choice[] {
  return COMMON_CHANGES.map((name, index) =>
    rules.includes(name) ? { value: `${index} off`, label: `Remove ${name}` } : { value: `${index} on`, label: name },
  );
}

export function cardMenu(view: KeyedView, page: Page<OwnBlip>): Block | null {
  const id = ATTACK_CONTROLS.pickCard.id({ ...dealSlots(view), page: page.index });
  return menu(id, 'Cards and losses…', view.finished ? [] : page.items.filter(inPlay).map(blipChoice));
}

function lineChoices(names: readonly string[], most: number, another: string): Choice[] {
  return [...names, ...(names.length < most ? [another] : [])].map((label, index) => ({ value: String(index), label }));
}

function lossChoices({ card, strengths }: UnitCard): Choice[] {
  return card.kinds.flatMap((kind, index) => {
    if (!strengths[index]?.left) return [];
    const name = clip(groupName(card, index), 85);
    const dies = { value: `${index}.dies`, label: `${name}: one is lost` };
    const sturdy = Number.parseInt(kind.stats.W ?? kind.stats.HP ?? '', 10) > 1;
    return sturdy ? [{ value: `${index}.hurt`, label: `${name}: one wound` }, dies] : [dies];
  });
}

const ANSWER_LABELS: Readonly<Record<DoubtAnswer, string>> = {
  right: 'the card is right',
  every: 'every model has one',
  one: 'one model has one',
  none: 'nobody has one',
  always: 'it always counts',
};

function answerChoices({ doubts = [] }: Card): Choice[] {
  return doubts.flatMap((doubt) =>
    answersTo(doubt).map((answer) => ({
      value: `${answer}.${doubtKey(doubt)}`,
      label: `${clip(doubt.name, 60)}${doubt.about === 'feelNoPain' ? ' (Feel No Pain)' : ''}: ${ANSWER_LABELS[answer]}`,
    })),
  );
}

function hasLosses({ card, strengths }: UnitCard): boolean {
  return strengths.some(({ left, wounds }, index) => wounds > 0 || left !== card.kinds[index]?.count);
}

export function ownCardMessage(view: KeyedView, blip: OwnBlip, cards: readonly UnitCard[], unit: number): Secret {
  const shown = cards.find((card) => card.unit === unit) ?? cards.find(hasLosses) ?? cards[0];
  if (!shown) return secret(view.side, `Blip ${blip.number} holds nobody now.`, row(consoleButton(view, blip.number)));
  const at = { ...dealSlots(view), blip: blip.number, unit: shown.unit };
  const { kinds, weapons } = shown.card;
  const groups = kinds.map((_, index) => clip(groupName(shown.card, index), 100));
  const others = cards.filter((card) => card !== shown).map((card) => ({ value: String(card.unit), label: card.name }));
  const live = inPlay(blip) && !view.finished;
  const empty = live && shown.strengths.every(({ left }) => left === 0);
  const pick = (of: 'kind' | 'weapon', placeholder: string, choices: Choice[]): (Block | null)[] =>
    live ? menus((part) => ATTACK_CONTROLS.pickLine.id({ ...at, of, part }), placeholder, choices) : [];
  const bearer = (index: number | null): string => (index !== null && kinds[index]?.name ? ` (${groups[index]})` : '');
  return secret(
    view.side,
    lines(
      cardWords(shown, ROOM),
      small(`Blip ${blip.number}, ${blip.state}.`),
      blip.state === 'destroyed' && !view.finished && small('If it should have lived, ask for `/hitandrun undo`.'),
      empty &&
        '**No model is left.** The blip is hidden, so tell the table yourself with `/blip destroy` or `/blip slain`.',
    ),
    live && menu(ATTACK_CONTROLS.settle.id(at), 'Answer the card’s question…', answerChoices(shown.card)),
    menu(ATTACK_CONTROLS.pickMember.id(at), 'Another in this blip…', others),
    live &&
      menu(
        ATTACK_CONTROLS.trait.id(at),
        'A save or a rule…',
        [...TRAITS.keys()].map((label) => ({ value: label, label })),
      ),
    live && menu(ATTACK_CONTROLS.standingChange.id(at), 'A standing change…', standingChoices(shown.card)),
    ...pick('kind', 'Correct a model…', lineChoices(groups, MAX_KINDS, 'Add a kind of model')),
    ...pick(
      'weapon',
      'Correct a weapon…',
      lineChoices(
        weapons.map((each) => clip(`${each.name || 'Weapon'}${bearer(each.bearer)}`, 100)),
        MAX_WEAPONS,
        'Add a weapon',
      ),
    ),
    live && menu(ATTACK_CONTROLS.lose.id(at), 'Record a loss…', lossChoices(shown)),
    row(live && button(ATTACK_CONTROLS.askLosses.id(at), 'Choose other models'), consoleButton(view, blip.number)),
  );
}

export function lineForm(
  view: KeyedView,
  blip: number,
  { unit, card }: UnitCard,
  of: 'kind' | 'weapon',
  index: number,
): Form {
  const [id, kind, weapon] = [
    ATTACK_CONTROLS.line.id({ ...dealSlots(view), blip, unit, of, index }),
    card.kinds[index],
    card.weapons[index],
  ];
  if (of === 'weapon') {
    const many = line('count', 'How many, or 0 to remove it', weapon?.count ?? 1, { maxLength: 10 });
    return { id, title: 'A weapon', fields: [...weaponFields(weapon), many] };
  }
  return {
    id,
    title: 'A kind of model',
    fields: [
      line('name', 'Name', kind?.name ?? null, { maxLength: MAX_NAME, optional: true }),
      ...kindFields(kind),
      line('type', 'Type', kind?.type ?? null, {
        maxLength: MAX_NAME,
        optional: true,
        placeholder: 'Infantry (Heavy)',
      }),
      line('rules', 'Its own rules, split by commas', kind?.rules.join(', ') ?? null, {
        maxLength: 3000,
        optional: true,
      }),
    ],
  };
}

/** One line for each kind of model in the blip. */
export function lossesForm(view: KeyedView, blip: number, cards: readonly UnitCard[]): Form {
  const ranks = cards.flatMap(({ name, card, strengths }) =>
    card.kinds.map((kind, index) => ({
      name: kind.name || card.kinds.length > 1 ? groupName(card, index) : name,
      ...strengths[index],
    })),
  );
  const longest = Math.floor(3900 / ranks.length) - 28;
  const value = ranks
    .map(({ name, left, wounds }) => `${clip(name, longest)}: ${left ?? 0} left, ${count(wounds ?? 0, 'wound')} taken`)
    .join('\n');
  const hint = 'Wounds are those lost by one model. Lowering your total losses needs the other side’s Accept.';
  return {
    id: ATTACK_CONTROLS.losses.id({ ...dealSlots(view), blip }),
    title: `Blip ${blip}’s models`,
    fields: [{ kind: 'paragraph', id: 'losses', label: 'Change the numbers', hint, value, maxLength: 4000 }],
  };
}

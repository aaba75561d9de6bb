import { type Card, type CardDoubt, type Kind, numberIn, type Weapon } from './card.ts';
import { armed, itemName, parted } from './carried.ts';
import { isAlive, type ModelGroup } from './model-groups.ts';

/** The card is right as it is; every model has the weapon, one has or none has; or the save always counts. */
export const ANSWERS = ['right', 'every', 'one', 'none', 'always'] as const;
export type DoubtAnswer = (typeof ANSWERS)[number];

export function answersTo(doubt: CardDoubt): DoubtAnswer[] {
  if (doubt.about === 'count') return ['right', 'every', 'one', 'none'];
  return doubt.roll === null ? ['right'] : ['right', 'always'];
}

/** Whether the card cannot be sure how many models have this weapon. */
export function isInDoubt({ doubts = [] }: Card, weapon: Weapon): boolean {
  return weapon.bearer === null || doubts.some(({ about, name }) => about === 'count' && name === itemName(weapon));
}

export function hasSaveInDoubt(group: ModelGroup): boolean {
  return isAlive(group) && (group.card.doubts ?? []).some(({ about }) => about !== 'count');
}

export function withoutDoubts(card: Card, settled: (doubt: CardDoubt) => boolean): Card {
  return card.doubts ? { ...card, doubts: card.doubts.filter((doubt) => !settled(doubt)) } : card;
}

function handedOut(card: Card, name: string, answer: DoubtAnswer): Card {
  const isIt = (weapon: Weapon): boolean => itemName(weapon) === name;
  const profiles = [...new Map(card.weapons.filter(isIt).map((weapon) => [weapon.name, weapon])).values()];
  const give = (to: Card, bearer: number): Card =>
    profiles.reduce((so, weapon) => armed(so, weapon, bearer, to.kinds[bearer]?.count ?? 1), to);
  const bare = { ...card, weapons: card.weapons.map((weapon) => (isIt(weapon) ? { ...weapon, count: 0 } : weapon)) };
  if (answer === 'none') return bare;
  if (answer === 'every') return [...card.kinds.keys()].reduce(give, bare);
  const holders = card.weapons.filter((weapon) => isIt(weapon) && weapon.count > 0).map(({ bearer }) => bearer ?? 0);
  const size = (index: number): number => card.kinds[index]?.count ?? 1;
  const [bearer = 0] = (holders.length > 0 ? holders : [...card.kinds.keys()]).sort((a, b) => size(b) - size(a));
  return size(bearer) > 1 ? give(parted(bare, bearer, 1), card.kinds.length) : give(bare, bearer);
}

/** Gives the roll to those who have the wargear, rule or weapon, or to the whole unit if its text says so. */
function alwaysCounting(card: Card, { about, name, roll, forUnit }: Exclude<CardDoubt, { about: 'count' }>): Card {
  const has = (kind: Kind, index: number): boolean =>
    [...card.rules, ...kind.rules].includes(name) ||
    card.weapons.some((weapon) => weapon.bearer === index && weapon.count > 0 && weapon.name === name);
  function improved(kind: Kind): Kind {
    if (about === 'feelNoPain')
      return { ...kind, rules: [`Feel No Pain (${roll}+)${forUnit ? ' for its unit' : ''}`, ...kind.rules] };
    const best = Math.min(roll ?? 7, numberIn(kind.stats.Inv) ?? 7);
    return { ...kind, stats: { ...kind.stats, Inv: `${best}+` } };
  }
  const forAll = forUnit && about === 'save';
  return { ...card, kinds: card.kinds.map((kind, index) => (forAll || has(kind, index) ? improved(kind) : kind)) };
}

/** Null if the card does not ask that. */
export function answered(card: Card, doubt: CardDoubt | undefined, answer: DoubtAnswer): Card | null {
  if (!doubt || !answersTo(doubt).includes(answer)) return null;
  const settled = withoutDoubts(card, (each) => each === doubt);
  if (answer === 'right') return settled;
  if (doubt.about === 'count') return handedOut(settled, doubt.name, answer);
  return alwaysCounting(settled, doubt);
}

/** Names a question in a menu by what it asks, since its place changes as others are answered. */
export function doubtKey({ about, name }: CardDoubt): string {
  return `${about.charAt(0)}${name}`;
}

import { isBlank } from '../../rules/attacks/weapon-groups.ts';
import { clip } from '../../rules/names.ts';
import { type Card, type CardDoubt, isNone, type Kind, STATS, stillHeld, type Weapon } from '../../rules/units/card.ts';
import { itemName, wargearOf, weaponsOf } from '../../rules/units/carried.ts';
import type { UnitCard } from '../../views/card.ts';
import { count, lines, plain, small } from '../text.ts';

/** As a form takes it. */
export function statsLine({ stats }: Kind): string {
  return STATS.flatMap((stat) =>
    stats[stat] ? `${stat}${/^[a-z]/i.test(stats[stat]) ? ' ' : ''}${stats[stat]}` : [],
  ).join(' ');
}

/** The same. */
export function profileLine(weapon: Weapon): string {
  const { range, strength, ap, type } = weapon;
  if (isBlank(weapon)) return '';
  return [!isNone(range) && range, `S${/^\d/.test(strength) ? '' : ' '}${strength}`, `AP${ap}`, type]
    .filter(Boolean)
    .join(' ');
}

export function kindName({ name }: Kind): string {
  return name || 'Models';
}

/** What each model of a kind carries, weapons first. */
function carriedBy(card: Card, index: number): string[] {
  const kind = card.kinds[index];
  const weapons = weaponsOf(card, index).map(({ weapon, each }) => {
    if (!Number.isInteger(each)) return `${itemName(weapon)} (${weapon.count} among them)`;
    return each > 1 && !weapon.profileOf ? `${each}× ${weapon.name}` : itemName(weapon);
  });
  return [...new Set([...weapons, ...(kind ? wargearOf(card, kind) : [])])];
}

/** A kind's name and, where others have that name too, what it carries that not all of them do. */
export function groupName(card: Card, index: number): string {
  const name = card.kinds[index]?.name ?? '';
  const namesakes = card.kinds.flatMap((kind, place) => (kind.name === name ? [carriedBy(card, place)] : []));
  const own = carriedBy(card, index).filter((item) => !namesakes.every((items) => items.includes(item)));
  return `${name || 'Models'}${own.length > 0 ? ` with ${own.join(', ')}` : ''}`;
}

function doubtLine(card: Card, doubt: CardDoubt): string {
  const name = plain(doubt.name);
  if (doubt.about === 'count') {
    const profiles = card.weapons.filter((weapon) => itemName(weapon) === doubt.name);
    const taken = profiles.reduce((total, each) => total + (each.name === profiles[0]?.name ? each.count : 0), 0);
    return `**How many ${name}?** The list does not settle it. For now: ${taken}.`;
  }
  if (doubt.about === 'feelNoPain')
    return `**When does the Feel No Pain (${doubt.roll}+) of ${name} count?** I leave it out: give it with **Change numbers** when it does.`;
  return doubt.roll === null
    ? `**What save does ${name} give?** I could not read it, so it is not counted.`
    : `**When does the ${doubt.roll}+ invulnerable save of ${name} count?** I leave it out: give it with **Change numbers** when it does.`;
}

function kindLines({ card, strengths }: UnitCard): string[] {
  return card.kinds.map((kind, index) => {
    const { left = null, wounds = 0 } = strengths[index] ?? {};
    const many = left === null ? '?' : left === kind.count ? left : `${left} of ${kind.count}`;
    const carried = card.wargear ? carriedBy(card, index) : [];
    return lines(
      `**${many}** ${plain(kindName(kind))}${wounds > 0 ? ` · ${count(wounds, 'wound')} taken` : ''}`,
      small(plain([statsLine(kind), kind.type].filter(Boolean).join(' · ') || 'No second edition profile yet')),
      kind.foreign && small(plain(kind.foreign)),
      carried.length > 0 &&
        small(`${kind.count === 1 ? 'Carries' : 'Each carries'}: ${plain(clip(carried.join(', '), 300))}`),
    );
  });
}

function weaponLines({ card, strengths }: UnitCard): string[] {
  const held = new Map<string, number>();
  for (const weapon of card.weapons) {
    const [kind, strength] = weapon.bearer === null ? [] : [card.kinds[weapon.bearer], strengths[weapon.bearer]];
    const many = kind && strength ? stillHeld(weapon.count, kind, strength.left) : weapon.count;
    if (many === 0) continue;
    const line = lines(plain(weapon.name), small(plain(profileLine(weapon) || (weapon.foreign ?? 'No profile'))));
    held.set(line, (held.get(line) ?? 0) + many);
  }
  return [...held].map(([line, many]) => `${many}× ${line}`);
}

function ruleLines({ card, notApplied }: UnitCard): string[] {
  const all = new Set([...card.rules, ...card.kinds.flatMap(({ rules }) => rules)]);
  const applied = [...all].filter((rule) => !notApplied.includes(rule));
  return Object.entries({ 'Rules applied': applied, 'Rules not applied, or only in part': notApplied }).flatMap(
    ([heading, names]) => (names.length > 0 ? small(`${heading}: ${plain(clip(names.join(', '), 700))}.`) : []),
  );
}

/** Lines for which there is no `room` are counted, never dropped in silence. */
export function cardWords(card: UnitCard, room: number): string {
  const heading = `### ${plain(card.name)}`;
  const rules = ruleLines(card);
  const doubts = (card.card.doubts ?? []).map((doubt) => doubtLine(card.card, doubt));
  const all = [...doubts, ...rules, ...kindLines(card), ...weaponLines(card)];
  let left = room - heading.length - 40;
  const fitting = all.filter((line) => {
    const fits = line.length < left;
    if (fits) left -= line.length + 1;
    return fits;
  });
  const cut =
    all.length > fitting.length && small(`${count(all.length - fitting.length, 'more line')}, with no room here.`);
  return lines(
    heading,
    ...fitting.filter((line) => !rules.includes(line)),
    ...fitting.filter((line) => rules.includes(line)),
    cut,
  );
}

import { isBlank } from '../../rules/attacks/weapon-groups.ts';
import { clip } from '../../rules/names.ts';
import { type Card, type CardDoubt, isNone, type Kind, STATS, stillHeld, type Weapon } from '../../rules/units/card.ts';
import { itemName, wargearOf, weaponsOf } from '../../rules/units/carried.ts';
import type { UnitCard } from '../../views/card.ts';
import { count, lines, plain, small } from '../text.ts';
import { aside, type Line, line, markdownOf, present, strong, typed } from '../wording.ts';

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

/** Lines that are kept together, or left out together. */
type Entry = readonly Line[];

function kindEntries({ card, strengths }: UnitCard): Entry[] {
  return card.kinds.map((kind, index) => {
    const { left = null, wounds = 0 } = strengths[index] ?? {};
    const many = left === null ? '?' : left === kind.count ? `${left}` : `${left} of ${kind.count}`;
    const carried = card.wargear ? carriedBy(card, index) : [];
    const profile = [statsLine(kind), kind.type].filter(Boolean).join(' · ');
    return present(
      line`${strong(many)} ${typed(kindName(kind))}${wounds > 0 && ` · ${count(wounds, 'wound')} taken`}`,
      aside(line`${typed(profile || 'No second edition profile yet')}`),
      kind.foreign && aside(line`${typed(kind.foreign)}`),
      carried.length > 0 &&
        aside(line`${kind.count === 1 ? 'Carries' : 'Each carries'}: ${typed(clip(carried.join(', '), 300))}`),
    );
  });
}

function weaponEntries({ card, strengths }: UnitCard): Entry[] {
  const held = new Map<string, { name: string; profile: string; many: number }>();
  for (const weapon of card.weapons) {
    const [kind, strength] = weapon.bearer === null ? [] : [card.kinds[weapon.bearer], strengths[weapon.bearer]];
    const many = kind && strength ? stillHeld(weapon.count, kind, strength.left) : weapon.count;
    if (many === 0) continue;
    const profile = profileLine(weapon) || (weapon.foreign ?? 'No profile');
    const key = lines(weapon.name, profile);
    held.set(key, { name: weapon.name, profile, many: (held.get(key)?.many ?? 0) + many });
  }
  return [...held.values()].map(({ name, profile, many }) => [
    line`${many}× ${typed(name)}`,
    aside(line`${typed(profile)}`),
  ]);
}

function ruleLines({ card, notApplied }: UnitCard): Line[] {
  const all = new Set([...card.rules, ...card.kinds.flatMap(({ rules }) => rules)]);
  const applied = [...all].filter((rule) => !notApplied.includes(rule));
  return Object.entries({ 'Rules applied': applied, 'Rules not applied, or only in part': notApplied }).flatMap(
    ([heading, names]) => (names.length > 0 ? aside(line`${heading}: ${typed(clip(names.join(', '), 700))}.`) : []),
  );
}

/** Its models, weapons and rules. What is in doubt is only counted, since it is settled in Discord. */
export function cardLines(card: UnitCard): Line[] {
  const doubts = card.card.doubts?.length ?? 0;
  return present(
    doubts > 0 && line`${strong(`${count(doubts, 'thing')} in doubt.`)} Settle that with ${{ code: '/blip card' }}.`,
    ...kindEntries(card).flat(),
    ...weaponEntries(card).flat(),
    ...ruleLines(card),
  );
}

/** Lines for which there is no `room` are counted, never dropped in silence. */
export function cardWords(card: UnitCard, room: number): string {
  const heading = `### ${plain(card.name)}`;
  const rules = ruleLines(card).map((each) => markdownOf([each]));
  const doubts = (card.card.doubts ?? []).map((doubt) => doubtLine(card.card, doubt));
  const entries = [...kindEntries(card), ...weaponEntries(card)].map((entry) => markdownOf(entry));
  const all = [...doubts, ...rules, ...entries];
  let left = room - heading.length - 40;
  const fitting = all.filter((words) => {
    const fits = words.length < left;
    if (fits) left -= words.length + 1;
    return fits;
  });
  const cut =
    all.length > fitting.length && small(`${count(all.length - fitting.length, 'more line')}, with no room here.`);
  return lines(
    heading,
    ...fitting.filter((words) => !rules.includes(words)),
    ...fitting.filter((words) => rules.includes(words)),
    cut,
  );
}

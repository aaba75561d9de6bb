import { nameKey } from '../rules/names.ts';
import { MAX_NAME, MAX_UNITS } from '../rules/units/army.ts';
import { withArmyRules } from './army-rules.ts';
import { readCard } from './cards.ts';
import {
  armyList,
  checkPoints,
  type ListedUnit,
  type ListReading,
  naming,
  type RosterWarning,
  sumKnown,
} from './list.ts';
import { costOf, modelsIn, modelsUnder, separate, withFollowers } from './nesting.ts';
import { has, holdsModels, isModel, type Selection, subtree, type Trait, wordsOf } from './selection.ts';

/** An option that only holds the choice of consul. */
const CONSUL_MENU = /^(?:legion )?consul(?:aris)?:?$/i;

type Role = ListedUnit['role'];

/** Finds the units, in the tabletop sense, among a list's top-level selections. `stated` is its own total of points. */
export function findUnits(
  selections: readonly Selection[],
  stated: number | null,
  warnings: readonly RosterWarning[],
): ListReading {
  const units: ListedUnit[] = [];
  const guessed: string[] = [];
  let armyRules: readonly string[] = [];

  /** Adds one unit for each of the selection's `number`, and gives the index of the last if it is a character. */
  function add(own: Selection, role: Role, leader: number | null, parent: Selection | null): number | null {
    const name = nameOf(own, role);
    const card = units.length > MAX_UNITS ? undefined : readCard(own, parent);
    const unit = {
      name,
      role,
      retinueOf: role === 'unit' && !holds(own, 'vehicle') && !has(own, 'transport') ? leader : null,
      warlord: holds(own, 'warlord'),
      models: Math.ceil(modelsIn(own) / own.number),
      points: Math.round(costOf(own) / own.number),
      ...(card && { card: withArmyRules(card, armyRules) }),
    };
    for (let copy = 0; copy < own.number && units.length <= MAX_UNITS; copy++) units.push(unit);
    if (role === 'character' && !isIndependent(own)) guessed.push(name);
    return role === 'character' ? units.length - 1 : null;
  }

  function visit(selection: Selection, leader: number | null): number | null {
    if (units.length > MAX_UNITS) return null;
    const { own, nested } = separate(selection);
    if (nested.length > 0 && !subtree(own).some(isModel)) return visitWrapped(own, nested, leader);
    const role = roleOf(own);
    let character: number | null = null;
    const pieces = piecesOf(own, role);
    for (const piece of pieces) character = add(piece, role, leader, piece === own ? null : own);
    for (const child of nested) visit(child, character);
    return character;
  }

  /** A wrapper, such as a Tercio, is no unit itself. What is said of it goes for the first unit in it. */
  function visitWrapped(wrapper: Selection, nested: readonly Selection[], leader: number | null): number | null {
    const heir = nested.find((child) => holds(child, 'independent')) ?? nested[0];
    const handed = (['warlord', 'independent', 'assigned'] as const).filter((trait) => holds(wrapper, trait));
    let character: number | null = null;
    for (const child of nested) {
      const traits = [...child.traits, ...handed.filter((trait) => child === heir || trait === 'assigned')];
      const customName = child.customName || (nested.length === 1 ? wrapper.customName : '');
      const follows = has(child, 'retinue') || has(wrapper, 'independent');
      character = visit({ ...child, traits, customName }, follows ? (character ?? leader) : leader) ?? character;
    }
    return character;
  }

  for (const selection of selections.filter(holdsModels)) {
    armyRules = selection.armyRules ?? [];
    visit(selection, null);
  }
  const counted = sumKnown(selections.map(costOf));
  const doubts = [...checkPoints(stated, counted), ...naming('guessedCharacters', guessed)];
  return armyList(units, stated ?? counted, [...warnings, ...doubts]);
}

function holds(selection: Selection, trait: Trait): boolean {
  return has(selection, trait) || selection.children.some((child) => holds(child, trait));
}

/** Wargear can carry the rule too, and makes nobody independent by that. */
function isIndependent(own: Selection): boolean {
  return has(own, 'independent') || subtree(own).some((part) => isModel(part) && has(part, 'independent'));
}

/** One medic in a squad does not make the squad a detachment of medics. */
function allAre(own: Selection, trait: Trait): boolean {
  const members = modelsUnder(own);
  return has(own, trait) || (members.length > 0 && members.every((member) => has(member, trait)));
}

function roleOf(own: Selection): Role {
  if (isIndependent(own)) return 'character';
  if (allAre(own, 'assigned')) return 'attachment';
  const loneCommander = holds(own, 'commander') && modelsIn(own) === 1;
  return loneCommander && !holds(own, 'vehicle') && !holds(own, 'dreadnought') ? 'character' : 'unit';
}

/** A Talon or a detachment of attachments comes apart into its models. Anything else stays whole. */
function piecesOf(own: Selection, role: Role): Selection[] {
  const members = modelsUnder(own);
  const splits = role === 'attachment' || (role === 'unit' && allAre(own, 'talon'));
  if (!splits || members.length === 0 || own.type === 'model') return [own];
  // A Techmarine's automata go where he goes.
  const characters = role === 'attachment' ? members.filter((member) => holds(member, 'character')) : [];
  const crowned = holds(own, 'warlord') && !members.some((member) => holds(member, 'warlord'));
  const automata = members.filter((member) => !characters.includes(member));
  const led = characters.flatMap((each, index) => (index === 0 ? firstWith(each, automata) : each));
  return (led.length > 0 ? led : members).map((member) => ({
    ...member,
    customName: member.customName || own.customName,
    traits: crowned ? [...member.traits, 'warlord'] : member.traits,
  }));
}

/** Where one selection stands for several characters, the followers go with the first of them. */
function firstWith(characters: Selection, followers: readonly Selection[]): Selection[] {
  const { number } = characters;
  if (followers.length === 0) return [characters];
  const share = (part: Selection, many: number): Selection => ({
    ...part,
    number: Math.ceil((part.number * many) / number),
    points: (part.points * many) / number,
    children: part.children.map((child) => share(child, many)),
  });
  return [withFollowers(share(characters, 1), followers), ...(number > 1 ? [share(characters, number - 1)] : [])];
}

function nameOf(own: Selection, role: Role): string {
  const lone = modelsIn(own) === 1 ? subtree(own).filter(isModel) : [];
  const customName = own.customName || lone.find((model) => model.customName)?.customName;
  const consul = role === 'character' ? consulOf(own, lone) : undefined;
  if (!customName) return withBrackets(own.name, consul);
  return withBrackets(customName, consul ?? own.name);
}

/** Picked from a group of consuls, or a model of another name, as a Librarian is inside a Centurion. */
function consulOf(own: Selection, models: readonly Selection[]): string | undefined {
  const words = wordsOf(own);
  const picked = subtree(own)
    .filter((part) => has(part, 'consul'))
    .map((part) => (CONSUL_MENU.test(part.name) ? part.children[0] : part));
  const candidates = [...picked.slice(0, 4), ...models.slice(0, 4)];
  return candidates.find((part) => part && !wordsOf(part).some((word) => words.includes(word)))?.name;
}

function withBrackets(name: string, note: string | undefined): string {
  const both = `${name} (${note})`;
  return !note || both.length > MAX_NAME || nameKey(name).includes(nameKey(note)) ? name : both;
}

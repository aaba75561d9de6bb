import { armyOf } from '../rules/campaign/muster.ts';
import { type Seated, seatedOn } from '../rules/campaign/seats.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { nameKey } from '../rules/names.ts';
import { bySide, type Side } from '../rules/side.ts';
import type { AttackMade } from '../rules/skirmish/attack-events.ts';
import { dealOf } from '../rules/skirmish/battle.ts';
import { type BlipState, type Deal, type HiddenHits, hasUnseen, membersOf } from '../rules/skirmish/blip.ts';
import { mayEscape, possibleSurvivors } from '../rules/skirmish/blip-actions.ts';
import { isInReserve } from '../rules/skirmish/reserves.ts';
import type { Tabletop } from '../rules/skirmish/tabletop.ts';
import { type Army, groups, isBody, leadsRetinue, NO_ARMY, type Unit, type UnreadLine } from '../rules/units/army.ts';
import { nextQuestions } from '../rules/units/list-questions.ts';
import type { Doubt } from '../rules/units/open-lines.ts';
import { type Directory, ERASED } from './directory.ts';
import { counterOf } from './public.ts';
import type { GameRecord } from './record.ts';

export interface OwnUnit extends Omit<Unit, 'name'> {
  readonly name: string;
  /** The name, with a letter if another unit shares it. */
  readonly label: string;
  /** A character who is free to join and leave. */
  readonly roams: boolean;
}

export interface OwnBlip {
  readonly number: number;
  readonly state: BlipState;
  readonly units: readonly OwnUnit[];
  readonly hasUnseen: boolean;
  readonly inReserve: boolean;
  /** What this turn's damage result did to it, if that has been rolled. */
  readonly hit: HiddenHits | null;
  readonly possibleSurvivors: readonly OwnUnit[];
}

export interface KeyView {
  readonly deal: number;
  readonly blips: readonly OwnBlip[];
  readonly mayEscape: boolean;
}

/** What one side knows of its own army, and nothing of the enemy's. */
export interface SideView {
  readonly id: number;
  readonly channelId: string;
  readonly mission: Mission;
  /** Of both sides, as the table sees them. */
  readonly counters: Tabletop['counters'];
  readonly finished: boolean;
  readonly side: Side;
  readonly army: number;
  /** The other users who see all of this. */
  readonly teamMates: readonly string[];
  /** The units that would share each blip. */
  readonly draft: readonly (readonly OwnUnit[])[];
  /** What the draft asks next, and the lines of the list that raise it. */
  readonly question: { readonly doubt: Doubt; readonly first: number; readonly quotes: readonly string[] } | null;
  readonly unread: readonly UnreadLine<string>[];
  /** The units of the draft whose cards have a question. */
  readonly askingCards: readonly number[];
  /** Whatever is added to the draft later takes an id from here up. */
  readonly nextId: number;
  readonly key: KeyView | null;
}

export interface KeyedView extends SideView {
  readonly key: KeyView;
}

/** What a key prints after a unit's name. */
export function marks({ role, warlord }: OwnUnit): string {
  const all = [role === 'character' && 'IC', role === 'retinue' && 'retinue', warlord && 'Warlord'].filter(Boolean);
  return all.length > 0 ? ` (${all.join(', ')})` : '';
}

function letters(index: number): string {
  return (index >= 26 ? letters(Math.floor(index / 26) - 1) : '') + String.fromCharCode(65 + (index % 26));
}

function tellApart(names: readonly string[]): string[] {
  const keys = names.map(nameKey);
  const [taken, nextLetter] = [new Set(keys), new Map<string, number>()];
  return names.map((name, index) => {
    const key = keys[index] ?? '';
    if (keys.indexOf(key) === keys.lastIndexOf(key)) return name;
    let letter = nextLetter.get(key) ?? 0;
    while (taken.has(`${key} (${letters(letter).toLowerCase()})`)) letter++;
    nextLetter.set(key, letter + 1);
    return `${name} (${letters(letter)})`;
  });
}

/** Gives a function that puts names to any of an army's units. */
export function namer(
  directory: Directory,
  army: number,
  units: readonly Unit[],
): (some: readonly Unit[]) => OwnUnit[] {
  const names = units.map(({ name }) => directory.name(army, name) ?? ERASED);
  const labels = tellApart(names);
  const named = new Map(units.map(({ id }, index) => [id, { name: names[index] ?? '', label: labels[index] ?? '' }]));
  return (some: readonly Unit[]): OwnUnit[] =>
    some.map((unit) => ({
      ...unit,
      ...(named.get(unit.id) ?? { name: ERASED, label: ERASED }),
      roams: !isBody(unit) && !leadsRetinue(some, unit),
    }));
}

function blipsOf(deal: Deal, mission: Mission, side: Side, directory: Directory): OwnBlip[] {
  const name = namer(directory, deal.army, deal.units);
  return deal.blips.map((blip) => {
    const members = membersOf(deal, blip);
    return {
      number: blip.number,
      state: blip.state,
      units: name(members),
      hasUnseen: hasUnseen(blip),
      inReserve: isInReserve(mission, side, blip),
      hit: blip.hit?.turn === mission.turn ? blip.hit : null,
      possibleSurvivors: name(possibleSurvivors(members)),
    };
  });
}

/** A skipped line is no longer quoted once the player has added a unit of that name. */
function unreadIn({ units, unread = [] }: Army, textOf: (name: number) => string | null): UnreadLine<string>[] {
  if (unread.length === 0) return [];
  const newest = new Map(units.map(({ id, name }) => [nameKey(textOf(name) ?? ''), id]));
  return unread.flatMap(({ reason, quote }) => {
    const text = textOf(quote);
    const added = reason === 'skippedLines' && (newest.get(nameKey(text ?? '')) ?? 0) > quote;
    return text === null || added ? [] : { reason, quote: text };
  });
}

export function sideView({ id, channelId, game, directory }: GameRecord, player: Seated): SideView {
  const deal = dealOf(game, player);
  const army = deal ? NO_ARMY : armyOf(game, player);
  const { units, nextId } = army;
  const questions = nextQuestions(army);
  const quotes = questions.map(({ quote }) => directory.name(player.army, quote) ?? ERASED);
  return {
    id,
    channelId,
    mission: game.mission,
    counters: bySide((side) => game.deals[side]?.blips.map((blip) => counterOf(game, side, blip)) ?? null),
    finished: game.finish !== null,
    side: player.side,
    army: player.army,
    teamMates: seatedOn(game.seats, player.side).flatMap(
      (mate) => (mate.id !== player.id && directory.userId(mate.id)) || [],
    ),
    draft: groups(units).map(namer(directory, player.army, units)),
    question: questions[0] ? { doubt: questions[0].doubt, first: questions[0].quote, quotes } : null,
    unread: unreadIn(army, (name) => directory.name(player.army, name)),
    askingCards: units.filter(({ id }) => directory.card(player.army, id)?.card.doubts?.length).map(({ id }) => id),
    nextId,
    key: deal && {
      deal: deal.id,
      blips: blipsOf(deal, game.mission, player.side, directory),
      mayEscape: mayEscape(game, player),
    },
  };
}

export interface TeamMate {
  readonly player: number;
  readonly userId: string;
  readonly removable: boolean;
}

/** An attack as its maker may keep it: the dice, and the enemy by number. */
export type OwnAttack = Pick<AttackMade, 'blip' | 'target' | 'changes' | 'range' | 'remarks' | 'ordnance' | 'roll'>;

export function ownAttack({ blip, target, changes, range, remarks, ordnance, roll }: AttackMade): OwnAttack {
  return { blip, target, changes, range, remarks, ordnance, roll };
}

import QuickLRU from 'quick-lru';
import { deckPicture } from '../../pictures/deck/picture.ts';
import type { DeckScene } from '../../pictures/deck/scene.ts';
import type { Picture } from '../../pictures/svg.ts';
import type { Deck } from '../../rules/deck/deck.ts';
import { legalTiles, tilesToPick } from '../../rules/deck/objectives.ts';
import type { Door } from '../../rules/deck/plan.ts';
import { doorState } from '../../rules/deck/state.ts';
import type { Mission } from '../../rules/mission/mission.ts';
import { markersOf } from '../../rules/mission/objective.ts';
import { markersToPlace } from '../../rules/mission/plans.ts';
import { type BySide, bySide, SIDES } from '../../rules/side.ts';
import { isDark } from '../../rules/skirmish/board.ts';
import { sightLines } from '../../rules/skirmish/sight.ts';
import { placedOn, type Tabletop } from '../../rules/skirmish/tabletop.ts';
import type { PublicView } from '../../views/public.ts';
import { now } from '../controls.ts';
import { type Block, type Button, button, menu, row } from '../message.ts';
import { MENU_SIZE } from '../pages.ts';
import { capital, count } from '../text.ts';
import { DECK_CONTROLS } from './controls.ts';

export function doorPlace({ joins }: Door): string {
  return joins.join('–');
}

/** One pick opens a shut door, or shuts an open one. With `among`, only those doors are offered. */
export function doorMenu(view: Pick<PublicView, 'id' | 'mission'>, among?: readonly number[]): Block | null {
  const { deck } = view.mission;
  if (!deck) return null;
  const choices = deck.plan.doors.flatMap((door) => {
    const state = doorState(deck.state, door.number);
    const to = state === 'shut' ? 'open' : 'shut';
    const choice = {
      value: `${door.number} ${to}`,
      label: `${capital(to)} door ${door.number}`,
      description: doorPlace(door),
    };
    return state === 'destroyed' || among?.includes(door.number) === false ? [] : [choice];
  });
  return menu(DECK_CONTROLS.work.id(onDeck(view, deck)), 'Open or shut a door…', choices, true);
}

export function onDeck(
  view: Pick<PublicView, 'id' | 'mission'>,
  deck: Deck,
): { game: number; mission: number; deck: number } {
  return { ...now(view), deck: deck.id };
}

/** With the states of its revealed units, by blip, where they are known. */
type DrawnTable = Tabletop<Mission> & { readonly states?: BySide<Readonly<Record<number, readonly string[]>>> };

export function deckScene(table: DrawnTable): DeckScene | null {
  const { mission } = table;
  const { deck, scenario, setup, wrecked, ground } = mission;
  if (!deck) return null;
  const { type, goal } = scenario;
  const chosen = (setup.zones.attacker ?? setup.zones.defender) !== null;
  const deployed = type !== 'free' && (chosen || type === 'allornothing');
  const markers = markersOf(mission);
  const placed = SIDES.flatMap((side) => placedOn(table, side));
  const marked = placed.length + ground.templates.length > 0;
  const locked = bySide((side) =>
    placedOn(table, side).flatMap(({ number }) => (table.states?.[side][number]?.includes('locked') ? number : [])),
  );
  return {
    plan: deck.plan,
    state: deck.state,
    dark: isDark(mission),
    zones: deployed ? { type, ...setup.zones } : undefined,
    objectives: markers.length > 0 ? { goal: goal ?? 'control', markers, destroyed: wrecked } : undefined,
    counters: marked ? { placed, sightLines: sightLines(table), templates: ground.templates, locked } : null,
  };
}

/** The courier words a post several times as it delivers it, and the plan is most of that work. */
const recentPictures = new QuickLRU<string, Picture>({ maxSize: 32 });

export function planPicture(table: DrawnTable): Block | null {
  const scene = deckScene(table);
  if (!scene) return null;
  const key = JSON.stringify(scene);
  const picture = recentPictures.get(key) ?? deckPicture(scene);
  recentPictures.set(key, picture);
  return { picture };
}

/** Only tiles that are legal by themselves are offered; whether they are legal together is checked on the pick. */
export function placementControls(
  view: PublicView,
  face: 'deck' | 'setup',
  style: Button['style'] = 'secondary',
): (Block | null)[] {
  const { deck, scenario } = view.mission;
  const markers = markersToPlace(view.mission);
  if (markers === null || !deck || !scenario.goal) return [];
  const id = (by: 'tiles' | 'bot' | 'form'): string => DECK_CONTROLS.place.id({ ...onDeck(view, deck), by, face });
  const needed = tilesToPick(scenario.goal, markers);
  const tiles = legalTiles(deck.plan, scenario.goal, markers).map((tile) => ({ value: tile, label: `Tile ${tile}` }));
  const fitsMenu = tiles.length <= MENU_SIZE;
  return [
    fitsMenu
      ? menu(id('tiles'), `Defender: pick ${count(needed, 'tile')} for the objectives…`, tiles, needed > 1)
      : null,
    row(
      !fitsMenu && button(id('form'), 'Name the objectives’ tiles'),
      button(id('bot'), 'Place the objectives for us', style),
    ),
  ];
}

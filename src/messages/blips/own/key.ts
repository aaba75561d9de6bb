import { SIDE_NAMES, scenarioName } from '../../../rules/campaign/terms.ts';
import { clip } from '../../../rules/names.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { bothHavePlaced } from '../../../rules/skirmish/tabletop.ts';
import type { PublicEvent } from '../../../views/log.ts';
import type { PublicView } from '../../../views/public.ts';
import type { KeyedView, KeyView, OwnBlip, OwnUnit, SideView } from '../../../views/side.ts';
import { marks } from '../../../views/side.ts';
import { eventsWords } from '../../campaign/events.ts';
import { BLIP_CONTROLS, CONTROLS, packBlips } from '../../controls.ts';
import type { Form, FormField, Secret } from '../../message.ts';
import { button, type Choice, menu, row, secret } from '../../message.ts';
import { blipsButton } from '../../next-moves.ts';
import { MENU_SIZE, menus, type Page, pageAt, pageNote, paginate } from '../../pages.ts';
import { lines, listOf, plain, ranges, small } from '../../text.ts';

export function labels(units: readonly OwnUnit[]): string {
  return units.map(({ label }) => label).join(' + ');
}

function keyLine({ number, state, units, hasUnseen, inReserve }: OwnBlip): string {
  if (state === 'merged') return `**${number}** merged into another blip`;
  const names = units.map((unit) => `${plain(unit.label)}${marks(unit)}`).join(' + ');
  if (state === 'hidden') return `**${number}** ${names}${inReserve ? ' · in reserve' : ''}`;
  if (state !== 'revealed') return `**${number}** ~~${names}~~ · ${state}`;
  return `**${number}** ${names} · **${hasUnseen ? 'partly ' : ''}revealed**`;
}

export function blipChoice({ number, units }: OwnBlip): Choice {
  return { value: String(number), label: `${number} · ${labels(units)}` };
}

/** Each line is measured at its longest, so that revealing a blip does not move it to another page. */
export function keyPages(key: KeyView): OwnBlip[][] {
  return paginate(key.blips, (blip) => keyLine({ ...blip, state: 'revealed', hasUnseen: true }));
}

export function pageOfBlip(key: KeyView, number: number): number {
  return keyPages(key).findIndex((page) => page.some((blip) => blip.number === number));
}

export function keyWords({ side, mission, channelId }: SideView, page: Page<OwnBlip>): string {
  const about = `${scenarioName(mission.scenario)} in <#${channelId}>${pageNote(page)}`;
  return lines(`## ${SIDE_NAMES[side]}’s key`, small(about), ...page.items.map(keyLine));
}

export function keyByDm(view: KeyedView, index: number): Secret {
  const page = pageAt(keyPages(view.key), index);
  return secret(view.side, keyWords(view, page), page.index === page.of - 1 && row(blipsButton(view.id)));
}

export const KEY_REPLACED = secret('neutral', small('An older copy of your key was here. The current one is below.'));
export const KEY_VOID = secret(
  'neutral',
  small('What was here is no longer part of your key. `/blip list` gives the current one.'),
);

export function lookupMessage({ side, channelId }: SideView, blip: OwnBlip): Secret {
  return secret(side, lines(keyLine(blip), small(`Your blip in <#${channelId}>`)));
}

export function characterPanel(view: KeyedView, blip: OwnBlip, character: OwnUnit): Secret {
  const { key } = view;
  const at = { game: view.id, deal: key.deal, unit: character.id };
  const roams = character.roams && character.role === 'character';
  const others = key.blips.filter((other) => roams && inPlay(other) && other !== blip);
  return secret(
    view.side,
    lines(`## ${plain(character.label)}`, keyLine(blip)),
    ...menus((part) => BLIP_CONTROLS.joinBlip.id({ ...at, part }), 'Joins…', others.map(blipChoice)),
    row(
      roams && blip.units.length > 1 && button(BLIP_CONTROLS.character.id({ ...at, does: 'leave' }), 'Leaves the unit'),
      button(BLIP_CONTROLS.character.id({ ...at, does: 'die' }), 'Slain', 'danger'),
      button(BLIP_CONTROLS.key.id({ ...at, page: pageOfBlip(key, blip.number) }), 'Back'),
    ),
  );
}

export function survivorsQuestion(view: KeyedView, numbers: readonly number[]): Secret {
  const blips = view.key.blips.filter(({ number }) => numbers.includes(number));
  const at = { game: view.id, deal: view.key.deal, blips: packBlips(numbers) };
  const characters = blips.flatMap(({ number, possibleSurvivors }) =>
    possibleSurvivors.map(({ id, label }) => ({ value: String(id), label, description: `In blip ${number}` })),
  );
  const names = characters.length <= 8 ? listOf(characters.map(({ label }) => plain(label))) : 'the characters';
  return secret(
    'warning',
    lines(
      `### Did ${names} die too?`,
      `Nothing is recorded yet for ${ranges(numbers)}. A character who outlives the unit keeps its blip.`,
    ),
    row(
      button(BLIP_CONTROLS.destroy.id({ ...at, survivors: 'none' }), 'All destroyed', 'danger'),
      button(
        BLIP_CONTROLS.destroy.id({ ...at, survivors: 'all' }),
        characters.length === 1 ? 'The character survives' : 'The characters survive',
      ),
    ),
    characters.length > MENU_SIZE
      ? small('If only some survive, destroy fewer blips at a time and I will ask which.')
      : characters.length > 1 &&
          menu(BLIP_CONTROLS.destroy.id({ ...at, survivors: 'picked' }), 'Only these survive…', characters, true),
  );
}

export const KEY_NOTES = {
  locked: '**Locked.** I am sending this key by DM too, and will keep it up to date there.',
  alreadyLocked: '**Already locked** for this mission. The numbers stand.',
  asked:
    'Waiting for an Accept. **Not locked yet.** Your side has already locked once in this mission, so I am asking the other side in the game’s channel. If they accept, I deal this draft and send you the key.',
} as const;

function instruction(entry: PublicEvent): string | null {
  const untold = (blip: number): string => `The table is not told who. If they are in sight, reveal blip ${blip}.`;
  switch (entry.type) {
    case 'blipsHidden':
      return 'Put the counter back where the unit stands.';
    case 'characterJoined':
      return `${entry.emptied ? `Take counter ${entry.from} off the table. ` : ''}${untold(entry.to)}`;
    case 'characterLeft':
      return `Place counter ${entry.to} beside it. ${untold(entry.to)}`;
    default:
      return null;
  }
}

/** What to do with the counters on the table is left out once the bot moves them itself. */
export function doneWords({ mission }: Pick<PublicView, 'mission'>, entries: readonly PublicEvent[]): string {
  return lines(
    entries.length > 0 && clip(eventsWords(entries), 700),
    ...entries.flatMap((entry) => (bothHavePlaced(mission) ? [] : (instruction(entry) ?? []))).map(small),
  );
}

/** Short, because the turn's post shows it to the table. */
export function doneMessage(view: SideView, entries: readonly PublicEvent[]): Secret {
  return secret(view.side, doneWords(view, entries));
}

export function reservesForm({ id, mission, side, key }: KeyedView): Form {
  const blips = key.blips.filter(inPlay);
  const held = mission.setup.reserves[side] ?? [];
  const common = {
    label: 'Blips held in reserve',
    hint: `About half of your ${blips.length}. The table sees only their numbers.`,
    optional: true,
  };
  const choices = blips.map((blip) => ({ ...blipChoice(blip), selected: held.includes(blip.number) }));
  const field: FormField =
    blips.length <= MENU_SIZE && blips.length > 0
      ? { ...common, id: 'blips', kind: 'menu', several: true, choices }
      : { ...common, id: 'blips', kind: 'line', placeholder: '1 4 6-12', value: ranges(held) };
  return { id: CONTROLS.reserves.id({ game: id, deal: key.deal }), title: 'Spearhead and reserve', fields: [field] };
}

import { type ArmyList, naming, type RosterWarning } from '../../../rosters/list.ts';
import { rulesOf } from '../../../rules/mission/compendium.ts';
import type { Role } from '../../../rules/units/army.ts';
import type { OwnUnit, SideView } from '../../../views/side.ts';
import { marks } from '../../../views/side.ts';
import { BLIP_CONTROLS, now } from '../../controls.ts';
import type { Secret } from '../../message.ts';
import { type Block, button, type Choice, menu, row, secret } from '../../message.ts';
import { teamButton } from '../../next-moves.ts';
import { menus, pageAt, pageNote, pager, paginate } from '../../pages.ts';
import { count, lines, listOf, mention, plain, small } from '../../text.ts';
import { cardQuestionsNote, doubtWords, rosterWarning } from '../roster.ts';
import { labels } from './key.ts';

const ROLE_CHOICES: readonly (Choice & { readonly value: Role })[] = [
  { value: 'unit', label: 'A unit', description: 'Has a blip of its own' },
  { value: 'character', label: 'An Independent Character', description: 'May join and leave units' },
  { value: 'attachment', label: 'Must be put in a unit', description: 'An apothecary, medicae or the like' },
];

function isLoose({ role, inside }: OwnUnit): boolean {
  return role === 'attachment' && inside === null;
}

function size({ models, points }: OwnUnit): string {
  return [models !== null && models > 1 && count(models, 'model'), points && `${points} pts`]
    .filter(Boolean)
    .join(', ');
}

function unitLine(unit: OwnUnit): string {
  const details = [`${plain(unit.label)}${marks(unit)}`, size(unit), isLoose(unit) && '**needs a unit**'];
  return `${unit.inside === null ? '' : '  '}- ${details.filter(Boolean).join(' · ')}`;
}

/** Leaves room for a reader's warnings above the list. */
function draftPages({ draft }: SideView): OwnUnit[][] {
  return paginate(draft.flat(), unitLine, 2000);
}

export function pageOfUnit(view: SideView, id: number): number {
  return draftPages(view).findIndex((page) => page.some((unit) => unit.id === id));
}

function hostMenus(view: SideView, joiner: OwnUnit, placeholder: string): (Block | null)[] {
  const fits = ({ role }: OwnUnit): boolean =>
    role !== 'attachment' && (role !== 'character' || joiner.role === 'character');
  const hosts = view.draft.filter((group) => group.some(fits) && !group.includes(joiner));
  const choices = hosts.flatMap((group) =>
    group
      .slice(0, 1)
      .map((host) => ({ value: String(host.id), label: labels(group), description: size(host) || undefined })),
  );
  const at = { game: view.id, army: view.army, unit: joiner.id };
  return menus((part) => BLIP_CONTROLS.attach.id({ ...at, part }), placeholder, choices);
}

/** What is said as a list comes into the draft. */
export interface JustRead extends Pick<ArmyList, 'points' | 'warnings'> {
  /** The draft that it took the place of. */
  readonly replaced?: SideView;
}

/** Most warnings are given once. The lines that were not read stay with the draft. */
function warningsOf({ unread }: SideView, read?: JustRead): RosterWarning[] {
  const lasting = (['skippedLines', 'doubtfulLines'] as const).flatMap((reason) =>
    naming(
      reason,
      unread.filter((line) => line.reason === reason).map(({ quote }) => quote),
    ),
  );
  const fresh = read?.warnings ?? [];
  return [...fresh, ...lasting.filter(({ reason }) => !fresh.some((warning) => warning.reason === reason))];
}

function questionBlocks({ id, army, question, nextId }: SideView): (Block | null)[] {
  if (!question) return [];
  const { doubt, first, quotes } = question;
  const [words, no, yes] = doubtWords(doubt, quotes);
  const answer = (answer: 'yes' | 'no'): string =>
    BLIP_CONTROLS.answerList.id({ game: id, army, doubt, first, below: nextId, answer });
  return [words, row(button(answer('yes'), yes, 'primary'), button(answer('no'), no))];
}

function restoreButton({ id, army, draft, nextId }: SideView): ReturnType<typeof button> | false {
  return (
    draft.length > 0 && button(BLIP_CONTROLS.restoreDraft.id({ game: id, army, nextId }), 'Bring back the old draft')
  );
}

export function draftMessage(view: SideView, index = 0, read?: JustRead): Secret {
  const at = { game: view.id, army: view.army };
  const units = view.draft.flat();
  const page = pageAt(draftPages(view), index);
  const loose = units.filter(isLoose);
  const asking = units.filter(({ id }) => view.askingCards.includes(id));
  const points = units.reduce((total, unit) => total + (unit.points ?? 0), 0);
  const limit = rulesOf(view.mission.scenario).points;
  const total = Math.round(Math.max(points, read?.points ?? 0));
  const choices = page.items.map((unit) => ({
    value: String(unit.id),
    label: unit.label,
    description: size(unit) || undefined,
  }));
  return secret(
    view.side,
    lines(
      `## Your draft: ${count(view.draft.length - loose.length, 'blip')}`,
      small(
        `${count(units.length, 'unit')}${points > 0 ? `, ${Math.round(points)} pts in units` : ''} · only your side sees this${pageNote(page)}`,
      ),
      view.teamMates.length > 0 && `Shared, with its key, with ${listOf(view.teamMates.map(mention))}.`,
      total > limit &&
        `That is ${total.toLocaleString('en-GB')} points, over a mission’s ${limit.toLocaleString('en-GB')}. You can still lock it.`,
      ...warningsOf(view, read).map(rosterWarning),
      asking.length > 0 && cardQuestionsNote(asking.map(({ label }) => label)),
      ...page.items.map(unitLine),
    ),
    ...questionBlocks(view),
    ...loose.slice(0, 1).flatMap((unit) => hostMenus(view, unit, `Put ${unit.label} in…`)),
    menu(BLIP_CONTROLS.pickUnit.id(at), 'Change a unit…', choices),
    pager(page, (next) => BLIP_CONTROLS.draft.id({ ...at, page: next })),
    row(
      units.length > 0 &&
        button(BLIP_CONTROLS.lock.id(now(view)), 'Lock and deal', loose.length > 0 ? 'secondary' : 'success'),
      button(BLIP_CONTROLS.askUnits.id(at), 'Add units'),
      button(BLIP_CONTROLS.askList.id(at), 'New list'),
      read?.replaced !== undefined && restoreButton(read.replaced),
      view.teamMates.length > 0 && teamButton(view.id),
    ),
  );
}

export function unitPanel(view: SideView, unit: OwnUnit): Secret {
  const at = { game: view.id, army: view.army, unit: unit.id };
  const edit = (what: Parameters<typeof BLIP_CONTROLS.editUnit.id>[0]['edit']): string =>
    BLIP_CONTROLS.editUnit.id({ ...at, edit: what });
  const group = view.draft.find((each) => each.includes(unit)) ?? [];
  const company = group.filter((other) => other !== unit);
  const leaders = view.draft.flat().filter(({ role }) => role === 'character' && unit.role === 'unit');
  return secret(
    view.side,
    lines(
      `## ${plain(unit.label)}${marks(unit)}`,
      size(unit) && small(size(unit)),
      company.length > 0 && `Shares a blip with ${plain(labels(company))}.`,
    ),
    menu(
      BLIP_CONTROLS.role.id(at),
      'It is…',
      ROLE_CHOICES.map((choice) => ({ ...choice, selected: choice.value === unit.role })),
    ),
    ...(unit.roams ? hostMenus(view, unit, 'Put in…') : []),
    ...menus(
      (part) => BLIP_CONTROLS.retinue.id({ ...at, part }),
      'It is the retinue of…',
      leaders.map(({ id, label }) => ({ value: String(id), label })),
    ),
    row(
      button(edit('rename'), 'Rename'),
      unit.warlord ? button(edit('no-warlord'), 'Not the Warlord') : button(edit('warlord'), 'Make Warlord'),
      unit.roams && company.length > 0 && button(edit('detach'), 'Take out of the unit'),
    ),
    row(button(edit('back'), 'Back', 'primary'), button(edit('remove'), 'Remove', 'danger')),
  );
}

import { cardWords, profileLine } from '../messages/attacks/card.ts';
import { expectedWords, noteLines, previewLines } from '../messages/attacks/needs.ts';
import { weaponChoice } from '../messages/blips/own/attack.ts';
import { refusalWords } from '../messages/refusals.ts';
import { lines, plain, unmarked } from '../messages/text.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import type { Change } from '../rules/attacks/order.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Side } from '../rules/side.ts';
import type { Manner } from '../rules/units/card.ts';
import type { Armoury } from '../views/armoury.ts';
import type { Query } from './orders.ts';

// What a page must ask for, since it depends on cards. Each is worded here, so no enemy's hidden figure can ride along.

const CARD_ROOM = 8000;
const FILL_IT_IN = 'Your card has no second edition numbers for that. Give them once in Discord, with /blip card.';

export interface MapWeapon {
  readonly key: string;
  readonly manner: Manner;
  readonly label: string;
  /** Who carries it. */
  readonly bearer: string;
  /** The most models that could use it, if the cards can count them. */
  readonly mostModels: number | null;
}

export interface Sights {
  readonly weaponGroups: readonly MapWeapon[];
  /** What to expect, if the attack can be rolled. */
  readonly expected: string | null;
  /** What it needs and why, or else what stands in its way. */
  readonly words: string;
  /** The numbers that the player must give first. */
  readonly lacking: readonly Change[];
}

export interface Answers {
  readonly sights: Sights;
  readonly cards: string;
}

function barred(cause: Refusal, weaponGroups: readonly MapWeapon[] = []): Sights {
  const words = cause.reason === 'cardLacks' ? FILL_IT_IN : unmarked(refusalWords(cause));
  return { weaponGroups, words, expected: null, lacking: cause.reason === 'attackLacks' ? cause.changes : [] };
}

function sightsOf(armoury: Armoury, { blip, target, weapon, changes }: Query & { type: 'sights' }): Sights {
  const held = armoury.weaponGroups(blip);
  const unfit = armoury.checkTarget(target);
  if (!held.ok) return barred(held.refusal);
  if (unfit || held.value.length === 0) return barred(unfit ?? { reason: 'noModelsLeft' });
  // A list may give a weapon to too few of a unit's models, so the whole blip is the limit.
  const models = armoury.models(blip);
  const weaponGroups = held.value.map((weaponGroup) => ({
    key: weaponGroup.key,
    manner: weaponGroup.manner,
    label: weaponChoice(weaponGroup).label,
    bearer: weaponGroup.kind.name,
    mostModels: models && Math.max(models, weaponGroup.models),
  }));
  if (weapon === null) return { weaponGroups, words: '', expected: null, lacking: [] };
  const aimed = armoury.preview({ blip, target, weapon, changes });
  if (!aimed.ok) return barred(aimed.refusal, weaponGroups);
  const { weaponGroup, preview, remarks } = aimed.value;
  const counted = !remarks.includes('uncounted');
  const words = lines(
    previewLines(preview, { losses: counted, size: counted }),
    noteLines({ reasons: preview.reasons, notApplied: weaponGroup.notApplied, remarks, changes }),
    `${plain(weaponGroup.weapon.name)}: ${plain(profileLine(weaponGroup.weapon))}`,
  );
  return { weaponGroups, words: unmarked(words), expected: expectedWords(preview), lacking: [] };
}

/** `viewer` is the pass's side: a watcher's pass gives a watcher's answers, whoever holds it. */
export function answerTo(query: Query, views: BoardingViews, viewer: Side | null): Answers[keyof Answers] {
  const armoury = viewer && views.keyed().ok ? views.armoury() : null;
  if (query.type === 'sights') return armoury ? sightsOf(armoury, query) : barred({ reason: 'notLocked' });
  const { side, blip } = query;
  const cards = armoury && side === viewer ? armoury.cards(blip) : views.cardsInSight(side, blip);
  const words = cards.map((card) => cardWords(card, CARD_ROOM)).join('\n\n');
  // The page has a lone unit's name above already, and has no small print but an indent.
  return unmarked((cards.length > 1 ? words : words.replace(/^.*\n?/, '')).replace(/^-# (?!Rules)/gm, '\u2003'));
}

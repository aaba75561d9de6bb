import { profileLine } from '../messages/attacks/card.ts';
import { expectedWords, notesOf, previewSteps } from '../messages/attacks/needs.ts';
import { weaponChoice } from '../messages/blips/own/attack.ts';
import { refusalLine } from '../messages/refusals.ts';
import { type Account, aside, line, textOf, typed } from '../messages/wording.ts';
import type { Change } from '../rules/attacks/order.ts';
import type { Refusal } from '../rules/campaign/refusal.ts';
import type { Manner } from '../rules/units/card.ts';
import type { Armoury } from '../views/armoury.ts';
import type { Query } from './orders.ts';

// An attack with one weapon, as a page previews it.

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
  /** Null unless the attack can be rolled. */
  readonly expected: Account | null;
  /** What stands in its way, if anything does. */
  readonly obstacle: string;
  /** The numbers that the player must give first. */
  readonly lacking: readonly Change[];
}

export function obstacleWords(cause: Refusal): string {
  return cause.reason === 'cardLacks' ? FILL_IT_IN : textOf(refusalLine(cause));
}

function barred(cause: Refusal, weaponGroups: readonly MapWeapon[] = []): Sights {
  const lacking = cause.reason === 'attackLacks' ? cause.changes : [];
  return { weaponGroups, obstacle: obstacleWords(cause), expected: null, lacking };
}

export function weaponsOf(armoury: Armoury, blip: number): MapWeapon[] {
  const held = armoury.weaponGroups(blip);
  // A list may give a weapon to too few of a unit's models, so the whole blip is the limit.
  const models = armoury.models(blip);
  return (held.ok ? held.value : []).map((weaponGroup) => ({
    key: weaponGroup.key,
    manner: weaponGroup.manner,
    label: weaponChoice(weaponGroup).label,
    bearer: weaponGroup.kind.name,
    mostModels: models && Math.max(models, weaponGroup.models),
  }));
}

export function sightsOf(
  armoury: Armoury | null,
  { blip, target, weapon, changes }: Query & { type: 'sights' },
): Sights {
  if (!armoury) return barred({ reason: 'notLocked' });
  const held = armoury.weaponGroups(blip);
  const unfit = armoury.checkTarget(target);
  if (!held.ok) return barred(held.refusal);
  if (unfit || held.value.length === 0) return barred(unfit ?? { reason: 'noModelsLeft' });
  const weaponGroups = weaponsOf(armoury, blip);
  if (weapon === null) return { weaponGroups, obstacle: '', expected: null, lacking: [] };
  const aimed = armoury.preview({ blip, target, weapon, changes });
  if (!aimed.ok) return barred(aimed.refusal, weaponGroups);
  const { weaponGroup, preview, remarks } = aimed.value;
  const counted = !remarks.includes('uncounted');
  const lines = [
    ...previewSteps(preview, { losses: counted, size: counted }),
    ...notesOf({ reasons: preview.reasons, notApplied: weaponGroup.notApplied, remarks, changes }),
    aside(line`${typed(weaponGroup.weapon.name)}: ${typed(profileLine(weaponGroup.weapon))}`),
  ];
  return { weaponGroups, obstacle: '', expected: { headline: expectedWords(preview), lines }, lacking: [] };
}

import type { BlowReason } from '../../rules/attacks/blows.ts';
import type { ArmourNeeds, HitNeeds, Reason, Save, WoundNeeds } from '../../rules/attacks/needs.ts';
import { CHANGES, type Change, type Changes } from '../../rules/attacks/order.ts';
import type { Preview, Rolls } from '../../rules/attacks/preview.ts';
import type { FireReason } from '../../rules/attacks/volley.ts';
import { clip } from '../../rules/names.ts';
import type { Remark } from '../../rules/skirmish/attack-events.ts';
import { count } from '../text.ts';
import { aside, joined, type Line, line, markdownOf, present, type Span, strong, typed } from '../wording.ts';

const withCommas = (...parts: readonly (string | false | null)[]): string => parts.filter(Boolean).join(', ');

export function hitWords({ on, again, onlyOnes, oneEach }: HitNeeds): string {
  if (on > 6) return 'nothing can hit';
  const rerolled = onlyOnes ? 're-rolling 1s' : again === on ? 're-rolling misses' : `a miss again on ${again}+`;
  return withCommas(`${on}+`, again !== null && rerolled, oneEach === true && 're-rolling one miss a model');
}

export function woundWords(needs: WoundNeeds): string {
  const { on, piercesOn, killsOn, unsavableOn, rerollsFailures, rerollsOnes, rerollsSuccesses } = needs;
  if (on === null) return 'nothing can wound';
  const rerolled = [rerollsFailures && 'failures', rerollsOnes && '1s', rerollsSuccesses && 'successes']
    .filter(Boolean)
    .join(' and ');
  return withCommas(
    `${on}+`,
    rerolled && `re-rolling ${rerolled}`,
    piercesOn !== null && `AP2 on ${piercesOn}+`,
    unsavableOn !== undefined && `no save of any kind on ${unsavableOn}+`,
    killsOn !== null && `Instant Death${killsOn > on ? ` on ${killsOn}+` : ''}`,
  );
}

export function penetrationWords({
  on,
  onlyGlances,
  neverGlances,
  penetratesOn,
  dice,
  dropsLowest,
  rendsOn,
  rerollsFailures,
}: ArmourNeeds): string {
  if (penetratesOn) return `${on}+ glances, and a ${penetratesOn} penetrates`;
  if (rendsOn === null && on > 6 * (dropsLowest ? dice - 1 : dice)) return 'too weak to damage it';
  const effect = neverGlances ? 'or more penetrates' : 'glances, more penetrates';
  return withCommas(
    onlyGlances ? `${on}+ glances` : `${on} on ${dice > 1 ? dice : 'a '}D6 ${effect}`,
    dropsLowest && 'dropping the lowest',
    rendsOn !== null && `+D3 on ${rendsOn}+`,
    rerollsFailures && 're-rolling failures',
  );
}

export const SAVE_NAMES: Readonly<Record<Save['kind'], string>> = {
  armour: 'Armour save',
  invulnerable: 'Invulnerable save',
  cover: 'Cover save',
  feelNoPain: 'Feel No Pain',
  shrouded: 'Shrouded',
};

const REASONS: Readonly<Record<Reason | FireReason | BlowReason, string>> = {
  snapShots: 'Snap Shots.',
  wallOfDeath: 'Wall of Death: a Template rolls for its hits.',
  halfRange: 'Within half range.',
  rangeUnknown: 'Taken as beyond half range.',
  charged: 'Extra blows for charging.',
  twoWeapons: 'An extra blow for two weapons.',
  difficultGround: 'Charging over Difficult ground: Initiative 1.',
  concussed: 'Concussed: Weapon Skill is lowered.',
  nightFighting: 'Night Fighting: −1 Ballistic Skill.',
  nightVision: 'Night Vision ignores the dark.',
  voidShred: 'Cold Void adds Shred.',
  voidPinning: 'Cold Void adds Pinning.',
  voidSpares: 'Cold Void adds nothing to this attack.',
  deflected: 'Instant Death costs it D3 Wounds, and not the model.',
  mixedSaves: 'Its models’ saves differ: each wound is saved by the one that it falls on.',
};

const REMARKS: Readonly<Record<Remark, Span>> = {
  outOfRange: strong('The target’s marker is out of range.'),
  outOfSight: strong('The target’s marker is out of sight.'),
  notInContact: strong('The markers are over 6" apart.'),
  outOfTurn: 'Out of turn.',
  halfRange: 'Within half range.',
  rangeUnknown: 'Taken as beyond half range.',
  unitsWeapon: 'The list does not settle how many models have this weapon: check the card.',
  saveInDoubt: 'The target may have a better invulnerable save or Feel No Pain against this attack: check its card.',
  frontArmour: 'Against the front Armour Value.',
  notAMachine: strong('Detonation is only for vehicles, Dreadnoughts, Automata, and Mechanised or immobile models.'),
  fewerModels: strong('One shot hits each model once at most, so there are fewer hits than were given.'),
  changedByTurn: 'The game turn changes a Strength or Toughness here.',
  uncounted: 'The target’s card cannot count its models, so losses are left to its owner.',
};

/** As they are typed in a form, and marked in a reply. */
export const CHANGE_LABELS: Readonly<Record<Change, string>> = {
  models: 'Models',
  hits: 'Hits',
  dice: 'Dice',
  extra: 'Extra',
  skill: 'Skill',
  strength: 'S',
  ap: 'AP',
  halfRange: 'Half range',
  vacuum: 'Vacuum',
  weaponSkill: 'WS',
  toughness: 'T',
  armour: 'AV',
  save: 'Sv',
  invulnerable: 'Inv',
  cover: 'Cover',
  feelNoPain: 'FNP',
  shrouded: 'Shrouded',
  wounds: 'W',
  leadership: 'Ld',
};

export function changeWords(changes: Changes, among: readonly Change[] = CHANGES): string {
  const said = among.flatMap((change) => {
    const value = changes[change];
    const label = CHANGE_LABELS[change];
    if (value === undefined) return [];
    return change === 'halfRange' || change === 'vacuum'
      ? `${label} ${value ? 'on' : 'off'}`
      : `${label} ${value || '-'}`;
  });
  return said.join(', ');
}

export interface Notes {
  readonly reasons: readonly (keyof typeof REASONS)[];
  readonly notApplied: readonly string[];
  readonly remarks?: readonly Remark[];
  readonly changes?: Changes;
}

/** Why the numbers are what they are, what was changed by hand, and what the bot left out. */
export function notesOf({ reasons, notApplied, remarks = [], changes = {} }: Notes): Line[] {
  const why = [...remarks.map((remark) => REMARKS[remark]), ...[...new Set(reasons)].map((reason) => REASONS[reason])];
  const changed = changeWords(changes);
  return present(
    why.length > 0 && aside(joined(' ', why)),
    changed && aside(`Given by hand: ${changed}.`),
    notApplied.length > 0 && aside(line`Rules not applied: ${namesOf(notApplied)}.`),
  );
}

export function noteLines(notes: Notes): string {
  return markdownOf(notesOf(notes));
}

/** Rules or weapons, each once, as their cards write them. */
export function namesOf(names: readonly string[]): Span {
  return typed(clip([...new Set(names)].join(', '), 300));
}

export function expectedWords({ unsaved, damage }: Preview): string {
  return `Expect ${unsaved.toFixed(2)} ${damage.kind === 'wounds' ? 'unsaved wounds' : 'glancing or penetrating hits'}`;
}

function saveRoll(save: Save | null): string {
  return save ? `${save.needs}+${save.reroll ? ', re-rolling failures' : ''}` : 'none';
}

export function saveWords({ damage, save, piercedSave, discount }: Rolls): string {
  const pierces = damage.kind === 'wounds' && damage.piercesOn !== null && saveRoll(piercedSave) !== saveRoll(save);
  const discounted = `then ${saveRoll(discount)} to discount ${damage.kind === 'wounds' ? 'a wound' : 'a hit'}`;
  return [saveRoll(save), pierces && `at AP2, ${saveRoll(piercedSave)}`, discount && discounted]
    .filter(Boolean)
    .join('; ');
}

export function percent(chance: number): string {
  return `${Math.round(100 * chance)}%`;
}

export function overheatsLine(overheats: number): Line | false {
  return (
    overheats > 0 &&
    line`${strong('Gets Hot')} ${overheats.toFixed(2)} wounds or glancing hits on the firers, before saves`
  );
}

export function slainLine(slain: number, wipedOut: number): Line {
  const wipes = wipedOut >= 0.005 && `, and all of them ${percent(wipedOut)} of the time`;
  return line`${strong(`${slain.toFixed(2)} models`)} lost on average${wipes}.`;
}

/** `losses` says whether the models' Wounds are known, and `size` whether their number is. */
export function previewSteps(preview: Preview, known: { losses: boolean; size: boolean }): Line[] {
  const { hit, damage, test, slain, wipedOut, overheats, changedBy } = preview;
  return present(
    known.losses && slainLine(slain, known.size ? wipedOut : 0),
    hit
      ? line`${strong('To hit')} ${count(preview.count, 'die', 'dice')}, ${hitWords(hit)}`
      : line`${strong(count(preview.count, 'hit'))}, with no roll`,
    damage.kind === 'wounds'
      ? line`${strong('To wound')} ${woundWords(damage)}`
      : line`${strong('To penetrate')} ${penetrationWords(damage)}`,
    line`${strong('Save')} ${saveWords(preview)}`,
    test === 'pinning' && line`An unsaved wound calls for a Pinning test.`,
    test === 'strength' && line`An unsaved wound calls for Strength tests, which may lose more to the void.`,
    overheatsLine(overheats),
    changedBy.length > 0 && aside(line`Changed by ${namesOf(changedBy)}.`),
  );
}

export function previewLines(preview: Preview, known: { losses: boolean; size: boolean }): string {
  return markdownOf(previewSteps(preview, known));
}

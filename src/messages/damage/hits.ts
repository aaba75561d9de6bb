import type { ArmourDamage, ArmourHits } from '../../rules/attacks/armour.ts';
import type { ForcedTest } from '../../rules/attacks/forced-tests.ts';
import { ATTACKS, type Hits, type HitsRefusal } from '../../rules/attacks/hazards.ts';
import { toWound } from '../../rules/attacks/needs.ts';
import type { AttackRoll } from '../../rules/attacks/roll.ts';
import type { Surroundings } from '../../rules/attacks/void.ts';
import type { Saves, Wounds } from '../../rules/attacks/wounds.ts';
import { DAMAGE_NAMES } from '../../rules/campaign/terms.ts';
import { d3, sum } from '../../rules/dice.ts';
import { type Message, message } from '../message.ts';
import { count, faces, lines, small } from '../text.ts';
import { code, line, listed, type Sentences } from '../wording.ts';
import { removeTheLost, strengthTestLines } from './void.ts';

export const HITS_REFUSALS: Sentences<HitsRefusal> = {
  noTarget: line`I need to know what was hit. Add ${code('toughness')}, or ${code('armour')} for a model with an Armour Value.`,
  twoTargets: line`A model has ${code('toughness')} or ${code('armour')} (an Armour Value), never both. Send one command for each kind of model.`,
  saveAsArmour: ({ armour }) =>
    line`${code('armour')} is an Armour Value, such as 12. For a ${armour}+ armour save, give ${code('toughness')} and ${code('save')} instead.`,
  notForVehicles: ({ options }) =>
    line`A model with an Armour Value has no use for ${listed(options.map(code))}. Leave that out, or give ${code('toughness')} in place of ${code('armour')}.`,
};

function attackLine({ source, count: hits }: Hits): string {
  const { strength, ap, blast, pinning, rending } = ATTACKS[source];
  const rules = [ap ? `S${strength} AP${ap}` : `S${strength}`, blast && 'Blast', pinning && 'Pinning'].filter(Boolean);
  return `${DAMAGE_NAMES[source]}, ${count(hits, 'hit')}: ${rules.join(', ')}, Rending (${rending}+)`;
}

function woundLines(
  { source, profile }: Hits,
  { rolls, wounds, piercing: rending }: Wounds['volleys'][number],
): string {
  const { strength, rending: rendsOn } = ATTACKS[source];
  const { toughness } = profile;
  const needs = toWound(strength, toughness ?? 0);
  const target = needs === null || needs > rendsOn ? `${rendsOn}+, by Rending alone` : `${needs}+`;
  return lines(
    `**To wound** Toughness ${toughness}: ${target}`,
    faces(rolls),
    `${count(wounds, 'wound')}${rending > 0 ? ` (${rending} Rending, at AP2)` : ''}.`,
  );
}

function saveLines({ kind, needs, rolls, rerolls, saved }: Saves): string {
  return lines(
    `**${kind === 'armour' ? 'Armour' : 'Invulnerable'} saves**: ${needs}+`,
    faces(rolls),
    rerolls.length > 0 && `Heavy re-rolls ${rerolls.length}: ${faces(rerolls)}`,
    `${saved} saved, ${rolls.length - saved} failed.`,
  );
}

function unsavableLine(
  { profile: { save } }: Hits,
  { wounds, saves, piercing: rending }: Wounds['volleys'][number],
): string | false {
  const unsavable = saves.reduce((left, pool) => left - pool.rolls.length, wounds);
  const pierced = unsavable > rending ? 'AP5' : 'Rending';
  const why = save === null ? 'you gave no `save`' : `${pierced} beats ${save}+ armour`;
  return unsavable > 0 && `**No save** against ${count(unsavable, 'wound')}: ${why}.`;
}

interface Told {
  readonly headline?: string;
  readonly working?: string;
  readonly action?: string;
}

function tell(forcedTest: ForcedTest): Told {
  switch (forcedTest.kind) {
    case 'none':
      return {};
    case 'pinningDue':
      return {
        headline: 'Pinning test due',
        action: 'Take a Pinning test: 2D6, at or under Leadership. Next time, add `leadership` and I will roll it.',
      };
    case 'pinning': {
      const { leadership, rolls, pinned } = forcedTest;
      return {
        headline: pinned ? 'Pinned' : 'not Pinned',
        working: `**Pinning test** on Leadership ${leadership}\n${faces(rolls)} = ${sum(rolls)}, ${pinned ? 'failed' : 'passed'}.`,
        action: pinned ? 'The unit is Pinned.' : undefined,
      };
    }
    case 'strengthDue':
      return {
        headline: 'Strength tests due',
        action: `On the outer hull, each survivor under the blast takes a Strength test in place of Pinning. Roll with \`/void blast models:${forcedTest.survivors}\`, or add \`strength\` next time.`,
      };
    case 'strength':
      return {
        headline: `${forcedTest.failed} lost to the void`,
        working: strengthTestLines(forcedTest),
        action: removeTheLost(forcedTest.failed),
      };
  }
}

/** Why the table's conditions, or an option given, did or did not matter. */
function notes({ source, hull, dark, profile }: Hits, { forcedTest }: AttackRoll, where: Surroundings | null): string {
  const { blast, pinning } = ATTACKS[source];
  const tested = forcedTest.kind === 'strength' || forcedTest.kind === 'strengthDue';
  const said = [
    (hull || where?.coldVoid || where?.vented) && 'Cold Void adds no Shred below Strength 6.',
    tested && profile.wounds === null && 'Survivors are counted at one Wound a model. Give `wounds` if they have more.',
    hull && pinning && !blast && 'This is not a Blast, so even on the hull it calls for Pinning, not Strength tests.',
    !hull && blast && (profile.strength || profile.packs) && 'Strength tests are only for the outer hull (`hull`).',
    profile.heavy && !blast && 'Heavy re-rolls saves only against a Blast, and this is not one.',
    dark &&
      forcedTest.kind.startsWith('pinning') &&
      'Night Fighting takes 1 from Leadership. A unit that is Stubborn or has Night Vision is not affected, so give its Leadership as 1 higher.',
    !pinning && profile.leadership && 'This attack has no Pinning.',
  ];
  return lines(...said.map((note) => (note ? small(note) : null)));
}

function woundsMessage(hits: Hits, roll: AttackRoll, { volleys }: Wounds, where: Surroundings | null): Message {
  const { unsaved } = roll;
  const { headline, working, action } = tell(roll.forcedTest);
  return message(
    unsaved > 0 ? 'danger' : 'safe',
    lines(`## ${count(unsaved, 'unsaved wound')}${headline ? `, ${headline}` : ''}`, attackLine(hits)),
    ...volleys.flatMap((volley) => [
      woundLines(hits, volley),
      lines(...volley.saves.map(saveLines), unsavableLine(hits, volley)),
    ]),
    working,
    lines(
      unsaved > 0 ? `Apply ${count(unsaved, 'wound')} to the unit.` : 'The unit is unharmed.',
      action,
      notes(hits, roll, where),
    ),
  );
}

export function armourHits({ glancing, penetrating }: ArmourHits): string {
  const kinds = [glancing && count(glancing, 'glancing hit'), penetrating && count(penetrating, 'penetrating hit')];
  return kinds.filter(Boolean).join(', ') || 'No glancing or penetrating hits';
}

function armourMessage(hits: Hits, { rolls, rending, scored, saves: pools, unsaved }: ArmourDamage): Message {
  const { armour } = hits.profile;
  const saves = pools.flatMap((pool) => pool.rolls);
  const { strength, glancesOn } = ATTACKS[hits.source];
  const through = unsaved.glancing + unsaved.penetrating;
  const saved = saves.length - through;
  return message(
    through > 0 ? 'danger' : 'safe',
    lines(
      `## ${armourHits(unsaved)}`,
      glancesOn ? `${DAMAGE_NAMES[hits.source]}, ${count(hits.count, 'model')}` : attackLine(hits),
    ),
    lines(
      glancesOn
        ? `**To glance** any Armour Value: ${glancesOn}+`
        : `**To penetrate** Armour ${armour}: D6 + ${strength}`,
      faces(rolls),
      rending.length > 0 && `Rending D3: ${faces(rending)}, adding ${rending.map(d3).join(', ')}`,
    ),
    saves.length > 0 &&
      lines(
        `**Invulnerable saves**: ${hits.profile.invulnerable}+`,
        `Against ${armourHits(scored)}`,
        faces(saves),
        `${saved} saved, ${through} failed.`,
      ),
    through > 0 ? `Apply ${through === 1 ? 'the hit' : 'each hit'} as you would from shooting.` : 'The armour holds.',
  );
}

export function hitsMessage(hits: Hits, roll: AttackRoll, where: Surroundings | null): Message {
  const { damage } = roll;
  return damage.kind === 'wounds' ? woundsMessage(hits, roll, damage, where) : armourMessage(hits, damage);
}

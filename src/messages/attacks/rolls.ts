import type { ArmourDamage } from '../../rules/attacks/armour.ts';
import type { ForcedTest } from '../../rules/attacks/forced-tests.ts';
import type { Overheating } from '../../rules/attacks/gets-hot.ts';
import type { AttackRoll } from '../../rules/attacks/roll.ts';
import type { Saves, Wounds } from '../../rules/attacks/wounds.ts';
import { type Die, d3, sum } from '../../rules/dice.ts';
import { armourHits } from '../damage/hits.ts';
import { count, lines } from '../text.ts';
import { hitWords, penetrationWords, SAVE_NAMES, woundWords } from './needs.ts';

/** More than this are counted by face, which a phone can show and a player can read. */
const MOST_LISTED = 24;

function listed(dice: readonly Die[]): string {
  if (dice.length <= MOST_LISTED) return `\`${dice.map(({ face }) => face).join(' ')}\``;
  const faces = [...new Set(dice.map(({ face }) => face))].sort((a, b) => b - a);
  return faces.map((face) => `\`${face}\`×${dice.filter((die) => die.face === face).length}`).join(' ');
}

export function handful(dice: readonly Die[]): string {
  const [entered, rolled] = [dice.filter((die) => die.entered), dice.filter((die) => !die.entered)];
  return [entered.length > 0 && `${listed(entered)} (entered)`, rolled.length > 0 && listed(rolled)]
    .filter(Boolean)
    .join(' ');
}

function thrown({ rolls, rerolls }: { rolls: readonly Die[]; rerolls: readonly Die[] }): string {
  return `${handful(rolls)}${rerolls.length > 0 ? `, then ${handful(rerolls)}` : ''}`;
}

function saveLine(saves: Saves): string {
  return `**${SAVE_NAMES[saves.kind]}** ${saves.needs}+: ${thrown(saves)} → ${saves.rolls.length - saves.saved} failed`;
}

function deflectionLine(dice: readonly Die[]): string {
  const wounds = dice.reduce((total, die) => total + d3(die), 0);
  return `**Instant Death** a D3 for each: ${handful(dice)} → ${count(wounds, 'Wound')}`;
}

function woundLines({ needs, volleys }: Wounds): string[] {
  return volleys.flatMap((volley, round) => {
    const { rolls, wounds, piercing, saves, deflections } = volley;
    const step =
      round === 0 ? `**To wound** ${woundWords(needs)}` : `**Deflagrate** ${count(rolls.length, 'more hit')}`;
    const scored = `${count(wounds, 'wound')}${piercing > 0 ? `, ${piercing} at AP2` : ''}`;
    const unsavable = wounds > 0 && saves.length === 0 ? ', with no save' : '';
    const line = `${step}: ${thrown(volley)} → ${scored}${unsavable}`;
    return rolls.length > 0
      ? [line, ...saves.map(saveLine), ...(deflections ? [deflectionLine(deflections)] : [])]
      : [];
  });
}

function armourLines(damage: ArmourDamage): string[] {
  const { needs, rolls, rending, scored, saves } = damage;
  const rent = rending.length > 0 ? `, Rending ${handful(rending)}` : '';
  const line = `**To penetrate** ${penetrationWords(needs)}: ${thrown(damage)}${rent} → ${armourHits(scored)}`;
  return rolls.length > 0 ? [line, ...saves.map(saveLine)] : [];
}

function testLine(forcedTest: ForcedTest): string | null {
  switch (forcedTest.kind) {
    case 'none':
      return null;
    case 'pinningDue':
      return 'Take a Pinning test: `/roll count:2`, at or under Leadership.';
    case 'pinning':
      return `**Pinning test** ${handful(forcedTest.rolls)} = ${sum(forcedTest.rolls)} → ${forcedTest.pinned ? 'failed' : 'passed'}`;
    case 'strengthDue':
      return 'On the hull, each survivor under the blast takes a Strength test: `/void blast`.';
    case 'strength':
      return `**Strength tests** ${thrown(forcedTest)} → ${forcedTest.failed} lost to the void`;
  }
}

/** The dice that Blasts or Templates roll before they are fired. */
function shotsLine({ rolls, rerolls = [], unfired = 0 }: Overheating): string | false {
  const lost = unfired > 0 ? ` → ${count(unfired, 'shot')} not fired` : '';
  return rolls.length > 0 && `**Gets Hot** a die for each shot: ${thrown({ rolls, rerolls })}${lost}`;
}

function overheatingLines({ vehicle, wounds, saves, unsaved }: Overheating): string[] {
  if ((vehicle?.length ?? wounds) === 0) return [];
  const left = unsaved === null ? ', to be saved at the weapon’s AP' : `, ${unsaved} unsaved`;
  const harm = vehicle ? `${handful(vehicle)} → ${count(wounds, 'glancing hit')}` : count(wounds, 'wound');
  return [`**Gets Hot** ${harm} on the firers${wounds > 0 ? left : ''}`, ...saves.map(saveLine)];
}

/** Every die, with what it needed. How many there are can tell what a unit is. */
export function rollLines({ toHit, hits, damage, forcedTest, overheating }: AttackRoll): string {
  return lines(
    overheating && shotsLine(overheating),
    toHit
      ? `**To hit** ${hitWords(toHit.needs)}: ${thrown(toHit)} → ${count(hits, 'hit')}`
      : `**${count(hits, 'hit')}**, with no roll`,
    ...(damage.kind === 'wounds' ? woundLines(damage) : armourLines(damage)),
    testLine(forcedTest),
    ...(overheating ? overheatingLines(overheating) : []),
  );
}

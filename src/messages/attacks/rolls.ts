import type { ArmourDamage } from '../../rules/attacks/armour.ts';
import type { ForcedTest } from '../../rules/attacks/forced-tests.ts';
import type { Overheating } from '../../rules/attacks/gets-hot.ts';
import type { AttackRoll } from '../../rules/attacks/roll.ts';
import type { StrengthTests } from '../../rules/attacks/void.ts';
import type { Saves, Wounds } from '../../rules/attacks/wounds.ts';
import { type Die, d3, sum } from '../../rules/dice.ts';
import { armourHits } from '../damage/hits.ts';
import { count } from '../text.ts';
import { joined, type Line, line, markdownOf, present, strong } from '../wording.ts';
import { hitWords, penetrationWords, SAVE_NAMES, woundWords } from './needs.ts';

/** More than this are counted by face, which a phone can show and a player can read. */
const MOST_LISTED = 24;

function listed(dice: readonly Die[]): Line {
  if (dice.length <= MOST_LISTED) return line`${{ code: dice.map(({ face }) => face).join(' ') }}`;
  const faces = [...new Set(dice.map(({ face }) => face))].sort((a, b) => b - a);
  return joined(
    ' ',
    faces.map((face) => line`${{ code: String(face) }}×${dice.filter((die) => die.face === face).length}`),
  );
}

/** Those rolled on the table come first, and are marked. */
export function shownDice(dice: readonly Die[]): Line {
  const entered = dice.filter((die) => die.entered);
  const rolled = dice.filter((die) => !die.entered);
  return joined(' ', [entered.length > 0 && line`${listed(entered)} (entered)`, rolled.length > 0 && listed(rolled)]);
}

function thrown({ rolls, rerolls }: { rolls: readonly Die[]; rerolls: readonly Die[] }): Line {
  return joined(', then ', [shownDice(rolls), shownDice(rerolls)]);
}

function saveLine(saves: Saves): Line {
  return line`${strong(SAVE_NAMES[saves.kind])} ${saves.needs}+: ${thrown(saves)} → ${saves.rolls.length - saves.saved} failed`;
}

function deflectionLine(dice: readonly Die[]): Line {
  const wounds = dice.reduce((total, die) => total + d3(die), 0);
  return line`${strong('Instant Death')} a D3 for each: ${shownDice(dice)} → ${count(wounds, 'Wound')}`;
}

function woundLines({ needs, volleys }: Wounds): Line[] {
  return volleys.flatMap((volley, round) => {
    const { rolls, wounds, piercing, saves, deflections } = volley;
    if (rolls.length === 0) return [];
    const step =
      round === 0
        ? line`${strong('To wound')} ${woundWords(needs)}`
        : line`${strong('Deflagrate')} ${count(rolls.length, 'more hit')}`;
    const scored = `${count(wounds, 'wound')}${piercing > 0 ? `, ${piercing} at AP2` : ''}`;
    const unsavable = wounds > 0 && saves.length === 0 && ', with no save';
    return present(
      line`${step}: ${thrown(volley)} → ${scored}${unsavable}`,
      ...saves.map(saveLine),
      deflections && deflectionLine(deflections),
    );
  });
}

function armourLines(damage: ArmourDamage): Line[] {
  const { needs, rolls, rending, scored, saves } = damage;
  const rent = rending.length > 0 && line`, Rending ${shownDice(rending)}`;
  const first = line`${strong('To penetrate')} ${penetrationWords(needs)}: ${thrown(damage)}${rent} → ${armourHits(scored)}`;
  return rolls.length > 0 ? [first, ...saves.map(saveLine)] : [];
}

export function strengthTestsLine(tests: StrengthTests): Line {
  return line`${strong('Strength tests')} ${thrown(tests)} → ${tests.failed} lost to the void`;
}

function testLine(forcedTest: ForcedTest): Line | null {
  switch (forcedTest.kind) {
    case 'none':
      return null;
    case 'pinningDue':
      return line`Take a Pinning test: ${{ code: '/roll count:2' }}, at or under Leadership.`;
    case 'pinning':
      return line`${strong('Pinning test')} ${shownDice(forcedTest.rolls)} = ${sum(forcedTest.rolls)} → ${forcedTest.pinned ? 'failed' : 'passed'}`;
    case 'strengthDue':
      return line`On the hull, each survivor under the blast takes a Strength test: ${{ code: '/void blast' }}.`;
    case 'strength':
      return strengthTestsLine(forcedTest);
  }
}

/** The dice that Blasts or Templates roll before they are fired. */
function shotsLine({ rolls, rerolls = [], unfired = 0 }: Overheating): Line | false {
  const lost = unfired > 0 && ` → ${count(unfired, 'shot')} not fired`;
  return rolls.length > 0 && line`${strong('Gets Hot')} a die for each shot: ${thrown({ rolls, rerolls })}${lost}`;
}

function overheatingLines({ vehicle, wounds, saves, unsaved }: Overheating): Line[] {
  if ((vehicle?.length ?? wounds) === 0) return [];
  const left = unsaved === null ? ', to be saved at the weapon’s AP' : `, ${unsaved} unsaved`;
  const harm = vehicle ? line`${shownDice(vehicle)} → ${count(wounds, 'glancing hit')}` : count(wounds, 'wound');
  return [line`${strong('Gets Hot')} ${harm} on the firers${wounds > 0 && left}`, ...saves.map(saveLine)];
}

/** Every die, with what it needed, a step to a line. How many there are can tell what a unit is. */
export function rollSteps({ toHit, hits, damage, forcedTest, overheating }: AttackRoll): Line[] {
  return present(
    overheating && shotsLine(overheating),
    toHit
      ? line`${strong('To hit')} ${hitWords(toHit.needs)}: ${thrown(toHit)} → ${count(hits, 'hit')}`
      : line`${strong(count(hits, 'hit'))}, with no roll`,
    ...(damage.kind === 'wounds' ? woundLines(damage) : armourLines(damage)),
    testLine(forcedTest),
    ...(overheating ? overheatingLines(overheating) : []),
  );
}

export function rollLines(roll: AttackRoll): string {
  return markdownOf(rollSteps(roll));
}

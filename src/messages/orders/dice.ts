import { type Die, d3, sum } from '../../rules/dice.ts';
import { opposite, type Side } from '../../rules/side.ts';
import { diceOfTest, type FallBack, type TestRoll } from '../../rules/units/morale.ts';
import type { FateResult, OrderResult } from '../../views/order-results.ts';
import type { PublicView } from '../../views/public.ts';
import { notesOf } from '../attacks/needs.ts';
import { rollSteps, shownDice, strengthTestsLine } from '../attacks/rolls.ts';
import { counterWords } from '../counters/words.ts';
import { type Secret, secret } from '../message.ts';
import { capital, count, small } from '../text.ts';
import { type Account, aside, joined, type Line, line, markdownOf, present, strong, typed } from '../wording.ts';
import { headlineOf, type ResultOf, rulesLine, TEST_NAMES } from './result.ts';

// Every die of an order, grouped by weapon or by Initiative step, with what each needed.

const ROOM = 3600;

function testLine(name: string, test: TestRoll): Line {
  const outcome = test.passed ? 'passed' : 'failed';
  if (test.by === 'table') return line`${strong(name)} is left to the table, since the card has no Leadership.`;
  if (test.by === 'rule') return line`${strong(name)} ${outcome} with no roll`;
  const { dark, fear, penalty } = test.lowered;
  const lowered = [
    dark > 0 && `−${dark} for the dark`,
    fear > 0 && `−${fear} for Fear`,
    penalty > 0 && `−${penalty} for ${test.kind === 'pinning' ? 'Shell Shock' : 'losing'}`,
  ];
  const why = lowered.some(Boolean) && line` (${joined(', ', lowered)})`;
  const { failed, standing } = diceOfTest(test);
  const before = failed.length > 0 && line`${shownDice(failed)} = ${sum(failed)}, and again `;
  return line`${strong(name)} ${test.leadership} or less${why}: ${before}${shownDice(standing)} = ${sum(standing)} → ${outcome}`;
}

function woundsLine(test: TestRoll, die: Die): Line {
  const wounds = line`a D3 of wounds: ${shownDice([die])} → ${count(d3(die), 'wound')}`;
  const { failed, saves } = diceOfTest(test);
  if (failed.length === 0) return line`${strong('It stands')}, and takes ${wounds}`;
  return line`${strong('The re-roll')} costs ${wounds}${saves.length > 0 && line`. Saves: ${shownDice(saves)}`}`;
}

function flightLines(test: TestRoll | undefined, crumbling: Die | null, fallBack: FallBack | null): Line[] {
  return present(
    test && crumbling && woundsLine(test, crumbling),
    fallBack && line`${strong('Fall back')} ${shownDice(fallBack.rolls)} → ${fallBack.inches}"`,
  );
}

function volleyGroups({ roll }: ResultOf<'unitShot' | 'structureAttacked'>): Line[][] {
  const weapons = roll.weapons.map((weapon, place) =>
    present(
      line`${weapon.name === null ? `Weapon ${place + 1}` : typed(weapon.name)} ×${weapon.copies}`,
      weapon.hitsDice && line`${strong('Wall of Death')} ${shownDice(weapon.hitsDice)}`,
      ...rollSteps(weapon.roll),
      ...notesOf({ reasons: weapon.reasons, notApplied: [] }),
    ),
  );
  const tests = present(
    roll.adrift && strengthTestsLine(roll.adrift),
    roll.pinning && testLine('Pinning test', roll.pinning),
    roll.concussion && testLine('Concussive', roll.concussion.test),
  );
  return [...weapons, tests];
}

function sweepLine(sweep: { readonly rolls: readonly Die[]; readonly total: number }): Line {
  return line`${strong('Sweeping Advance')} ${sweep.rolls.length > 0 ? line`${shownDice(sweep.rolls)} and Initiative → ${sweep.total}` : 'it cannot get away'}`;
}

function fateLines({ concussion, morale, sweep, fallBack }: FateResult): Line[] {
  return present(
    concussion && testLine('Concussive', concussion.test),
    morale && testLine('Morale check', morale.test),
    sweep && sweepLine(sweep),
    ...flightLines(morale?.test, morale?.crumbling ?? null, fallBack),
  );
}

function combatGroups({ fighters, roll }: ResultOf<'combatFought'>): Line[][] {
  const units = fighters.map(({ side, blip }) => counterWords(side, blip));
  const strikes = roll.strikes.map((strike) => [
    line`Initiative ${strike.step}: ${joined(', ', [units[strike.by], strike.name && typed(strike.name)])} ×${strike.copies}${fighters.length > 2 && ` at ${units[strike.at]}`}`,
    ...rollSteps(strike.roll),
    ...notesOf({ reasons: strike.reasons, notApplied: [] }),
  ]);
  const fates = roll.fates
    .map(fateLines)
    .map((lines, place) => (lines.length > 0 ? [line`${units[place]}, after the blows`, ...lines] : []));
  return [...strikes, ...fates];
}

function groupsOf(result: OrderResult): Line[][] {
  switch (result.type) {
    case 'unitShot':
    case 'structureAttacked':
      return volleyGroups(result);
    case 'combatFought':
      return combatGroups(result);
    case 'chargeRolled': {
      const { distance, needs, rolls } = result.roll;
      return [[line`${strong('Charge')} ${needs} or more to cover ${distance}": ${shownDice(rolls)} = ${sum(rolls)}`]];
    }
    case 'testTaken':
      return [
        [
          testLine(capital(TEST_NAMES[result.cause]), result.test),
          ...(result.sweeps ?? []).map((sweep) => line`${counterWords(sweep.side, sweep.blip)}: ${sweepLine(sweep)}`),
          ...flightLines(result.test, result.crumbling, result.fallBack),
        ],
      ];
    case 'woundsRegained':
      return [result.rolls.map(({ die, needs }) => line`${strong('It Will Not Die')} ${needs}+: ${shownDice([die])}`)];
    case 'blastSuffered':
      return [rollSteps(result.roll)];
  }
}

/** Its lines come in groups: one for each weapon or Initiative step, and then the tests. */
export function diceAccount(result: OrderResult): Pick<Account, 'headline'> & { readonly groups: readonly Line[][] } {
  const groups = [...groupsOf(result), present(rulesLine([result]))];
  return { headline: headlineOf(result), groups: groups.filter(({ length }) => length > 0) };
}

function partiesTo(result: OrderResult): readonly { readonly side: Side; readonly blip: number }[] {
  if (result.type === 'combatFought') return result.fighters;
  if (result.type === 'testTaken') return [result, ...(result.sweeps ?? [])];
  const isAimed = result.type === 'unitShot' || result.type === 'chargeRolled';
  return isAimed ? [result, { side: opposite(result.side), blip: result.target }] : [result];
}

export const WITHHELD = aside('A unit in this is hidden again, so its dice are no longer shown.');

/** `reader` is null for a watcher. Dice can tell what a unit is, so another side's are withheld once it is hidden again. */
export function isWithheld({ counters }: PublicView, reader: Side | null, result: OrderResult): boolean {
  return partiesTo(result).some(({ side, blip }) => side !== reader && counters[side]?.[blip - 1]?.state === 'hidden');
}

export function diceMessage(view: PublicView, reader: Side | null, results: readonly OrderResult[]): Secret {
  const lines = results.flatMap((result) => {
    const { headline, groups } = diceAccount(result);
    return [
      line`### ${headline}`,
      ...(isWithheld(view, reader, result) ? [[WITHHELD]] : groups).flatMap((group, index) =>
        index > 0 ? [line``, ...group] : group,
      ),
    ];
  });
  return secret(reader ?? 'neutral', markdownOf(lines, ROOM) || small('That order’s dice are no longer shown.'));
}

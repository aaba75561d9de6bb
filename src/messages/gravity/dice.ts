import { total } from '../../rules/gravity/grouping.ts';
import { hitChances, type ShotOdds, shotOdds } from '../../rules/gravity/odds.ts';
import type { Pools, Roll } from '../../rules/gravity/shot.ts';
import { type Button, button, type Tone } from '../message.ts';
import { count, faces, lines, small } from '../text.ts';
import { facesLine, joined, type Line, markdownOf } from '../wording.ts';
import { FIELD_CONTROLS } from './controls.ts';

const COMMON_FIREPOWER = [2, 3, 4, 6];
const DICE_SOURCE = 'Dice follow the 2016 Horizon Wars, and Infinite Dark may differ.';

/** Only what is impossible reads 0%, and nothing that was summed in floating point is called certain. */
function percent(chance: number): string {
  if (chance === 0) return '0%';
  if (chance < 0.01) return 'under 1%';
  return chance > 0.99 ? 'over 99%' : `${Math.round(chance * 100)}%`;
}

/** The odds on both sides of the well's edge, with those that apply in bold. */
export function oddsLines(base: number, inWell: boolean, pools: Pools): string {
  const { open, well } = shotOdds(base, pools);
  const line = (where: string, { needs, chance, averageHits }: ShotOdds, applies: boolean): string => {
    const words = `${where} (${needs}): ${percent(chance)}, about ${averageHits.toFixed(1)} hits`;
    return applies ? `**${words}**` : words;
  };
  return lines(
    `Odds of a hit, F${pools.firepower} against D${pools.defence}`,
    line('In a well', well, inWell),
    line('In open space', open, !inWell),
    small(`Chances are exact, but the number of hits is an estimate. ${DICE_SOURCE}`),
  );
}

export function oddsButton(base: number, needs: number, { fired, defended }: Roll): Button {
  const well = needs > base ? 'yes' : 'no';
  return button(FIELD_CONTROLS.odds.id({ base, well, firepower: fired.length, defence: defended.length }), 'Odds');
}

/** For a shot whose Firepower we were not told. */
export function commonOdds(base: number, defence: number): string {
  const rows = COMMON_FIREPOWER.map((firepower) => {
    const { open, well } = hitChances(base, { firepower, defence });
    return `F${firepower}: ${percent(well)} in a well, ${percent(open)} out`;
  });
  return lines(`Exact odds of a hit against D${defence}`, ...rows, small(DICE_SOURCE));
}

export function hitGroups(roll: Roll): string {
  return roll.hits.length === 0 ? 'no hits' : count(roll.hits.length, 'hit');
}

export function rollTone(roll: Roll): Tone {
  return roll.hits.length > 0 ? 'danger' : 'neutral';
}

/** The faces alone, in one line. */
export function thrownLine({ fired, defended }: Roll): Line {
  return joined(' against ', [facesLine(fired), facesLine(defended)]);
}

export function rollFaces(roll: Roll): string {
  return markdownOf([thrownLine(roll)]);
}

export function rollLines(roll: Roll): string {
  const { fired, defended, cancelled, unused } = roll;
  const sum = (group: readonly number[]): string =>
    group.length > 1 ? `${group.join(' + ')} = ${total(group)}` : group.join('');
  return lines(
    `Firer: ${faces(fired)}`,
    defended.length > 0 && `Target: ${faces(defended)}`,
    defended.length > 0 && `Cancelled: ${cancelled.length > 0 ? faces(cancelled.map((face) => ({ face }))) : 'none'}`,
    ...roll.hits.map((group) => `**Hit:** ${sum(group)}`),
    unused.length > 0 && `Falls short: ${sum(unused)}`,
  );
}

export function forcedTest(roll: Roll): string | false {
  return roll.hits.length > 0 && 'Mark the damage on your own roster.';
}

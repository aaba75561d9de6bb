import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { ScoreLine } from '../../rules/mission/score.ts';
import type { CountKey, FactKey, Tally } from '../../rules/mission/tally.ts';
import { SIDES, type Side, type Winner } from '../../rules/side.ts';
import { contradicts } from '../../views/count.ts';
import type { Sheet } from '../../views/sheet.ts';
import { controlWords } from '../mission/compendium.ts';
import { count } from '../text.ts';

/** Each follows "3 for". */
export const EARNED_FOR: Readonly<Record<ScoreLine['source'], string>> = {
  unitsDestroyed: 'units destroyed',
  lineUnits: 'Line units',
  markersDestroyed: 'objectives destroyed',
  markersStanding: 'objectives standing',
  bridgeDie: 'the Bridge’s D6',
  commandDeck: 'the command deck',
  escaped: 'units escaped',
  remaining: 'boarders trapped',
  slayTheWarlord: 'Slay the Warlord',
  firstBlood: 'First Blood',
};

const COUNTS: Readonly<Record<CountKey, (number: number) => string | false>> = {
  'attacker-lost': (number) => number > 0 && `Attacker’s losses +${number}`,
  'defender-lost': (number) => number > 0 && `Defender’s losses +${number}`,
  'attacker-line': (number) => number > 0 && `${count(number, 'attacking Line unit')} in the enemy zone`,
  'defender-line': (number) => number > 0 && `${count(number, 'defending Line unit')} in the enemy zone`,
  'attacker-bridge': (number) => number > 0 && `${count(number, 'attacking unit')} on the command deck`,
  'defender-bridge': (number) => number > 0 && `${count(number, 'defending unit')} on the command deck`,
  standing: (number) => `${count(number, 'objective')} standing`,
  escaped: (number) => `${count(number, 'unit')} escaped`,
  remaining: (number) => `${number} still aboard`,
};

function factWords(fact: FactKey): string {
  const side = SIDE_NAMES[fact.startsWith('attacker') ? 'attacker' : 'defender'];
  if (fact.endsWith('firstBlood')) return `First Blood to the ${side}`;
  return fact.endsWith('warlordSlain') ? `${side}’s Warlord slain` : `${side} wiped out`;
}

/** The players' answers, without their noughts. */
export function tallyWords({ counts, facts, control }: Tally): string {
  const counted = Object.entries(counts).map(([key, number]) => COUNTS[key as CountKey](number));
  return [...counted, ...facts.map(factWords), control && controlWords(control)].filter(Boolean).join(', ');
}

/** What settled it, the winner's points first. */
export function totalsWords({ decidedBy, winner, totals }: Sheet): string {
  if (decidedBy === 'points')
    return `${Object.values(totals)
      .sort((a, b) => b - a)
      .join('–')} VP`;
  if (decidedBy === 'wipeOut') return winner === 'draw' ? 'Both wiped out' : 'Wipe Out';
  if (decidedBy === 'control')
    return `${winner === 'draw' ? 'Nobody' : `The ${SIDE_NAMES[winner]}`} held the objective`;
  return winner === 'attacker' ? 'The lift was destroyed' : 'The lift stood';
}

/** Whom the count favours, and by what. */
export function countWords(sheet: Sheet): string {
  const { winner, decidedBy } = sheet;
  if (decidedBy === 'points')
    return `${totalsWords(sheet)}${winner === 'draw' ? ', a draw' : ` for the ${SIDE_NAMES[winner]}`}`;
  if (decidedBy === 'control')
    return winner === 'draw'
      ? 'nobody holding the objective, a draw'
      : `the objective held, for the ${SIDE_NAMES[winner]}`;
  if (winner === 'draw') return 'both sides wiped out, a draw';
  const lift = winner === 'attacker' ? 'the lift destroyed' : 'the lift standing';
  return `${decidedBy === 'wipeOut' ? 'a Wipe Out' : lift}, for the ${SIDE_NAMES[winner]}`;
}

/** What must be said beside a winner whom the count does not bear out. */
export function againstTheCount(sheet: Sheet | null, winner: Winner): string | null {
  if (!sheet || !contradicts(sheet, winner)) return null;
  return `by the table’s word, against the ${sheet.counted ? '' : 'unfinished '}count (${countWords(sheet)})`;
}

function sideLine({ lines, totals }: Sheet, side: Side): string {
  const earned = lines.filter((line) => line.side === side && line.points > 0);
  const parts = earned.map(({ source, points }) => `${points} for ${EARNED_FOR[source]}`);
  return `${SIDE_NAMES[side]} **${totals[side]} VP**${parts.length > 0 ? `: ${parts.join(', ')}` : ''}`;
}

export function sheetLines(sheet: Sheet): string[] {
  return sheet.lines.length > 0 ? SIDES.map((side) => sideLine(sheet, side)) : [];
}

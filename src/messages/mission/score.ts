import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { isWonByControl, rulesOf } from '../../rules/mission/compendium.ts';
import { afterThisTurn, type Mission, mostObjectives, wreckedCount } from '../../rules/mission/mission.ts';
import { awaitsControl, bridgeDieIsDue, type Score, type ScoreLine, score, sumOf } from '../../rules/mission/score.ts';
import type { CountKey, FactKey } from '../../rules/mission/tally.ts';
import { clip } from '../../rules/names.ts';
import { SIDES, type Side, WINNERS, type Winner } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { toneOf } from '../campaign/campaign.ts';
import { winnerWords } from '../campaign/endings.ts';
import { CONTROLS, now } from '../controls.ts';
import { cascadeMenu } from '../damage/follow-ups.ts';
import { type Block, button, type Choice, type Form, type FormField, type Message, message, row } from '../message.ts';
import { objectiveMenu } from '../next-moves.ts';
import { faces, lines, ranges, small } from '../text.ts';
import { CONTROL_RULE, controlWords } from './compendium.ts';
import { claimantLines, controlButtons, controlMenu } from './control.ts';

const SOURCES: Readonly<Record<ScoreLine['source'], string>> = {
  unitsDestroyed: 'Enemy units destroyed',
  lineUnits: 'Line units in the enemy’s zone',
  markersDestroyed: 'Objectives destroyed',
  markersStanding: 'Objectives standing',
  bridgeDie: 'The Bridge’s D6',
  commandDeck: 'Scoring units on the command deck',
  escaped: 'Units escaped',
  remaining: 'Attackers still aboard',
  slayTheWarlord: 'Slay the Warlord',
  firstBlood: 'First Blood',
};

const FACTS: Readonly<Record<FactKey, string>> = {
  'attacker-firstBlood': 'Attacker drew First Blood',
  'defender-firstBlood': 'Defender drew First Blood',
  'attacker-warlordSlain': 'Attacker’s Warlord was slain',
  'defender-warlordSlain': 'Defender’s Warlord was slain',
  'attacker-wipedOut': 'Attacker has nothing left on the table',
  'defender-wipedOut': 'Defender has nothing left on the table',
};

/** Who stands where that count looks. Whether a hidden one counts is for its owner to say. */
function standingWords({ standing }: PublicView, key: CountKey): string | undefined {
  const { revealed, hidden } = standing?.[key] ?? {};
  if (!revealed || !hidden) return undefined;
  const blips = (numbers: readonly number[]): string => `${numbers.length > 1 ? 'blips' : 'blip'} ${ranges(numbers)}`;
  const parts = [
    revealed.length > 0 && `${blips(revealed)} (counted)`,
    hidden.length > 0 && `${blips(hidden)} (hidden: the owner says which count)`,
  ];
  return parts.filter(Boolean).join('; ') || 'none';
}

function standingLines(view: PublicView): string[] {
  return SIDES.flatMap((side) =>
    (['line', 'bridge'] as const).flatMap((count) => {
      const words = standingWords(view, `${side}-${count}`);
      const where = count === 'line' ? 'in the enemy’s zone' : 'on the command deck';
      return words ? small(`${SIDE_NAMES[side]}’s counters ${where}: ${clip(words, 300)}.`) : [];
    }),
  );
}

function countQuestion({ losses }: PublicView, key: CountKey): Pick<FormField, 'label' | 'hint'> {
  if (key === 'standing') return { label: 'Objectives left standing' };
  if (key === 'escaped') return { label: 'Attacking units that escaped' };
  if (key === 'remaining') return { label: 'Attacking units still on the table' };
  const side: Side = key.startsWith('attacker') ? 'attacker' : 'defender';
  const owner = `${SIDE_NAMES[side]}’s`;
  if (key.endsWith('line'))
    return { label: `${owner} Line units in the enemy zone`, hint: 'Wholly in it, and not falling back.' };
  if (key.endsWith('bridge'))
    return {
      label: `${owner} units on the command deck`,
      hint: 'Troops and Elites wholly on it, and not falling back.',
    };
  const known = losses[side];
  return known
    ? {
        label: `${owner} other units lost`,
        hint: `I count ${known.units}. Add those falling back or off the table, and characters slain unseen.`,
      }
    : {
        label: `${owner} units lost`,
        hint: 'Destroyed, falling back or off the table. A character is a unit of its own.',
      };
}

/** There are few enough to pick from, and a number that cannot be is not offered. */
function objectiveChoices(mission: Mission): Choice[] {
  const most = mostObjectives(mission) - wreckedCount(mission);
  const said = Math.min(most, mission.tally?.counts.standing ?? 0);
  return Array.from({ length: most + 1 }, (_, left) => ({
    value: `${left}`,
    label: `${left}`,
    selected: left === said,
  }));
}

export function tallyForm(view: PublicView): Form {
  const { mission } = view;
  const { counts, facts } = score(view).questions;
  const fields: FormField[] = counts.map((id) => {
    if (id === 'standing') return { kind: 'menu', id, ...countQuestion(view, id), choices: objectiveChoices(mission) };
    const value = String(mission.tally?.counts[id] ?? view.standing?.[id]?.revealed.length ?? '');
    const [question, standing] = [countQuestion(view, id), standingWords(view, id)];
    // Left blank, these two would read as a Wipe Out.
    const optional = id !== 'escaped' && id !== 'remaining';
    return {
      kind: 'line',
      id,
      ...question,
      ...(standing && { hint: `Standing there: ${standing}` }),
      value,
      placeholder: '0',
      optional,
      maxLength: 10,
    };
  });
  if (facts.length > 0) {
    const choices = facts.map((value) => ({
      value,
      label: FACTS[value],
      selected: mission.tally?.facts.includes(value),
    }));
    fields.push({
      kind: 'menu',
      id: 'facts',
      label: 'Which of these happened?',
      choices,
      several: true,
      optional: true,
    });
  }
  if (bridgeDieIsDue(mission)) {
    const hint = 'Leave it empty and I will roll. It is rolled only once.';
    fields.push({ kind: 'line', id: 'dice', label: 'The Bridge’s D6', hint, optional: true, maxLength: 10 });
  }
  return { id: CONTROLS.tally.id(now(view)), title: 'Score the mission', fields };
}

function sheet({ mission }: PublicView, { lines: scored, totals }: Score, side: Side): string {
  const line = ({ source, points }: ScoreLine): string => {
    if (source !== 'bridgeDie') return `- ${SOURCES[source]}: ${points}`;
    return `- ${SOURCES[source]}: ${mission.bridgeDie ? faces([mission.bridgeDie]) : 'still to roll'}`;
  };
  return lines(`**${SIDE_NAMES[side]}: ${totals[side]} VP**`, ...scored.filter((each) => each.side === side).map(line));
}

function resultRow(view: PublicView, suggested: Winner | null): Block | null {
  return row(
    ...WINNERS.map((winner) =>
      button(
        CONTROLS.sheetResult.id({ ...now(view), winner, sum: sumOf(score(view)) }),
        winner === 'draw' ? 'Draw' : winnerWords(winner),
        winner === suggested ? 'success' : 'secondary',
      ),
    ),
  );
}

function reason({ decidedBy, winner, totals }: Score): string {
  const [most, least] = [Math.max(totals.attacker, totals.defender), Math.min(totals.attacker, totals.defender)];
  if (decidedBy === 'points') return `${most} VP to ${least}`;
  if (decidedBy === 'wipeOut') return winner === 'draw' ? 'both wiped out (ruling)' : 'Wipe Out';
  if (decidedBy === 'control') return controlWords(winner === 'draw' ? 'nobody' : winner);
  return winner === 'attacker' ? 'the lift is destroyed' : 'the lift stands';
}

function notLastTurn({ mission }: PublicView): string | false {
  const isEarly = afterThisTurn(mission) !== 'score' && mission.turn > 0;
  return isEarly && small(`Turn ${mission.turn} is not the last, unless you agree to stop.`);
}

/** For a mission that the objective decides, where there are no points to add up. */
function controlMessage(view: PublicView): Message {
  if (awaitsControl(view)) {
    return message(
      'neutral',
      lines('## Who controls the objective?', CONTROL_RULE, ...claimantLines(view), notLastTurn(view)),
      ...controlButtons(view),
      small('Or just tap the result.'),
      resultRow(view, null),
    );
  }
  const scored = score(view);
  const byControl = scored.decidedBy === 'control';
  const isOver = !byControl || afterThisTurn(view.mission) === 'score';
  const countedOut = !byControl && SIDES.some((side) => view.losses[side]?.onTable === 0);
  return message(
    isOver ? toneOf(scored.winner) : 'neutral',
    lines(
      `## ${isOver ? winnerWords(scored.winner) : 'So far'}: ${reason(scored)}`,
      ...(byControl ? claimantLines(view) : []),
      scored.winner === 'draw' &&
        view.format.kind === 'campaign' &&
        'A draw gives the campaign to the Defender (ruling).',
      notLastTurn(view),
      'Tap the result to record it.',
    ),
    resultRow(view, scored.winner),
    !countedOut && controlMenu(view),
  );
}

export function scoreMessage(view: PublicView): Message {
  const { mission, losses } = view;
  const { scoring } = rulesOf(mission.scenario);
  if (isWonByControl(mission.scenario)) return controlMessage(view);
  const scored = score(view);
  const asks = tallyForm(view).fields.length > 0;
  const final = mission.talliedOn === mission.turn || !asks;
  const unseen = scoring.includes('unitsDestroyed') && SIDES.some((side) => losses[side]?.unseen);
  return message(
    final ? toneOf(scored.winner) : 'neutral',
    lines(
      final
        ? `## ${winnerWords(scored.winner)}: ${reason(scored)}`
        : `## So far${scored.winner === 'draw' ? ' level' : ` the ${SIDE_NAMES[scored.winner]}’s`}: ${reason(scored)}`,
      ...(scored.lines.length > 0 ? SIDES.map((side) => sheet(view, scored, side)) : []),
      ...(final ? [] : standingLines(view)),
      unseen && small('A blip destroyed unseen counts as one unit. Its owner adds any characters.'),
      scoring.includes('escape') &&
        losses.attacker &&
        small('Each blip counts as one unit (ruling). `/blip escape` and `/blip destroy` put these counts right.'),
      notLastTurn(view),
      bridgeDieIsDue(mission) &&
        small(
          'Sending your answers rolls the Bridge’s D6, which is rolled only once. Wait until the last turn is over.',
        ),
      final
        ? 'Tap the result to record it.'
        : 'Give me the missing counts and I will add them up, or just tap the result.',
    ),
    objectiveMenu(view, CONTROLS.sheetObjective),
    cascadeMenu(view),
    asks &&
      row(
        button(
          CONTROLS.askTally.id(now(view)),
          final ? 'Change the answers' : 'Answer the rest',
          final ? 'secondary' : 'primary',
        ),
      ),
    resultRow(view, final ? scored.winner : null),
  );
}

export const SUM_CHANGED = '**The score has changed since that sheet, so nothing is recorded.** Here it is now.';

import { DAMAGE_NAMES, ENDING_NAMES, QUADRANT_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import type { Report, ReportedMission, ReportedTurn } from '../../views/report.ts';
import type { Sheet } from '../../views/sheet.ts';
import { capital, count, lines, listOf, plain } from '../text.ts';
import { endingTale, resultWords } from './endings.ts';
import { lossWords, unitsWords } from './losses.ts';
import { markWords } from './marks.ts';
import { damageSummary, missionName, outcomeWords } from './outcome.ts';
import { pointsWords, title } from './panel.ts';
import { DAMAGE_TALES, taleOf } from './tales.ts';
import { EARNED_FOR } from './victory.ts';

type Paragraph = string | false | null | undefined;

function table(heading: readonly string[], rows: readonly (readonly (string | number)[])[]): string {
  return lines(...[heading, heading.map(() => '---'), ...rows].map((cells) => `| ${cells.join(' | ')} |`));
}

/** Each result has its flourish once, on the first of `turns` to roll it. */
function damageStory(turn: ReportedTurn, turns: readonly ReportedTurn[]): Paragraph {
  const { damage, quadrant, templates, doorsFlipped } = turn;
  if (!damage || damage.result === 'stable') return null;
  const figures = [
    `${DAMAGE_NAMES[damage.result]} (${damage.total}${damage.entered ? ', dice entered' : ''})`,
    quadrant && `in the ${QUADRANT_NAMES[quadrant]}`,
    templates > 0 && `with ${count(templates, 'template')}`,
    doorsFlipped > 0 && `with ${count(doorsFlipped, 'door')} flipped`,
  ];
  const first = turns.find((each) => each.damage?.result === damage.result) === turn;
  return `${first ? `${DAMAGE_TALES[damage.result]}: ` : ''}${figures.filter(Boolean).join(' ')}`;
}

function sightsAny({ blipsRevealed }: ReportedTurn): boolean {
  return SIDES.some((side) => blipsRevealed[side].length > 0);
}

function turnStory(mission: ReportedMission, turn: ReportedTurn, turns: readonly ReportedTurn[]): Paragraph {
  const { vented, objectivesLost, blipsEscaped } = turn;
  const losses = mission.losses.filter((loss) => loss.turn === turn.turn);
  const lost = (side: Side): Paragraph =>
    losses.some((loss) => loss.side === side) && `The ${SIDE_NAMES[side]} lost ${lossWords(losses, side)}`;
  const sentences = [
    damageStory(turn, turns),
    vented.length > 0 && `Vacuum took ${listOf(vented.map(plain))}`,
    sightsAny(turn) && mission.turns.find(sightsAny) === turn && 'First contact',
    objectivesLost > 0 && `The boarders wrecked ${count(objectivesLost, 'objective')}`,
    ...SIDES.map(lost),
    blipsEscaped.length > 0 && `${count(blipsEscaped.length, 'blip')} got away`,
  ].filter(Boolean);
  const when = turn.turn === 0 ? 'At the outset' : `Turn ${turn.turn}`;
  return sentences.length > 0 && `- **${when}.** ${sentences.join('. ')}.`;
}

function scoreTable({ lines: scored, totals, counted }: Sheet): Paragraph {
  // Uncounted, a nought may only be something that the bot was never told.
  const known = scored.filter(({ points }) => counted || points > 0);
  const rows = [...new Set(known.map(({ source }) => source))].map((source) => [
    capital(EARNED_FOR[source]),
    ...SIDES.map((side) => known.find((line) => line.source === source && line.side === side)?.points ?? '–'),
  ]);
  const total = ['**Total**', ...SIDES.map((side) => `**${totals[side]}**`)];
  const heading = [`Victory points${counted ? '' : ', partly counted'}`, ...SIDES.map((side) => SIDE_NAMES[side])];
  return rows.length > 0 && table(heading, [...rows, total]);
}

function survivorsStory({ survivors, score, losses }: ReportedMission, side: Side): Paragraph[] {
  // The players' count can take in losses that no blip recorded.
  const recorded = losses
    .filter((loss) => loss.side === side)
    .reduce((total, { units }) => total + (units.length || 1), 0);
  const kills = score?.lines.find((line) => line.source === 'unitsDestroyed' && line.side !== side)?.points ?? 0;
  const inDoubt = kills > recorded || (score?.decidedBy === 'wipeOut' && score.winner !== side);
  return [true, false].map((escaped) => {
    const units = survivors[side]?.filter((unit) => unit.escaped === escaped) ?? [];
    const fate = escaped ? 'who got away' : inDoubt ? 'not marked as lost' : 'still standing';
    return units.length > 0 && `The ${SIDE_NAMES[side]}’s units ${fate}: ${listOf(unitsWords(units))}.`;
  });
}

function deckStory({ plan }: ReportedMission): Paragraph {
  const scars = [
    plan?.vented.length && `${listOf(plan.vented)} in vacuum`,
    plan?.doorsDestroyed.length && `${count(plan.doorsDestroyed.length, 'door')} destroyed`,
  ].filter(Boolean);
  return scars.length > 0 && `The deck was left with ${scars.join(', and ')}.`;
}

function missionStory(mission: ReportedMission, turns: readonly ReportedTurn[]): Paragraph[] {
  const { blips, winner, score } = mission;
  const contacts = SIDES.flatMap((side) => (blips[side] ? `${blips[side].count} of the ${SIDE_NAMES[side]}’s` : []));
  const begun = winner !== null || mission.turns.some(({ turn }) => turn > 0);
  const verdict = winner && !mission.againstTheCount && taleOf(mission, winner);
  const opening = [
    begun && taleOf(mission, 'opening'),
    contacts.length > 0 && `Blips on the auspex: ${listOf(contacts)}.`,
  ];
  return [
    `## ${mission.number}. ${missionName(mission)}`,
    opening.filter(Boolean).join(' '),
    lines(...mission.turns.map((turn) => turnStory(mission, turn, turns))),
    deckStory(mission),
    winner ? `${verdict ? `${verdict} ` : ''}${outcomeWords(mission)}.` : mission.type !== 'free' && 'Not decided.',
    score && scoreTable(score),
    ...SIDES.flatMap((side) => survivorsStory(mission, side)),
    mission.marks.length > 0 && 'Entered or changed by hand:',
    lines(...mission.marks.map((mark) => `- ${markWords(mark)}`)),
  ];
}

/** The report as a Markdown file. It outlives `forget` and travels outside Discord, so players go by their sides. */
export function story(view: PublicView, report: Report): string {
  const { missions, ending } = report;
  const turns = missions.flatMap((mission) => mission.turns);
  const damage = damageSummary(missions);
  const results = missions.map((mission) => [`${mission.number}. ${missionName(mission)}`, outcomeWords(mission)]);
  const paragraphs = [
    `# Battle report: ${title(view)}`,
    view.finish ? `**${resultWords(view.finish)}.**` : 'Still in play.',
    pointsWords(view),
    missions.length > 1 && table(['Mission', 'Result'], results),
    damage && `What the ship did to them: ${damage}.`,
    ...missions.flatMap((mission) => missionStory(mission, turns)),
    ...(ending ? [`## ${ENDING_NAMES[ending]}`, endingTale(view, ending)] : []),
  ];
  // Outside Discord, `&` begins an entity.
  return `${paragraphs.filter(Boolean).join('\n\n').replaceAll('&', '\\&')}\n`;
}

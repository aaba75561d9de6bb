import { galleryPicture } from '../../pictures/gallery.ts';
import { MAX_TEAM } from '../../rules/campaign/seating.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { Chronicle } from '../../views/chronicle.ts';
import type { PublicView } from '../../views/public.ts';
import type { Report, ReportedMission } from '../../views/report.ts';
import { CONTROLS } from '../controls.ts';
import { planPicture } from '../deck/blocks.ts';
import { type Block, button, type Message, message, row } from '../message.ts';
import { count, lines, listOf, mention, small } from '../text.ts';
import { toneOf } from './campaign.ts';
import { finishWords } from './endings.ts';
import { lossWords } from './losses.ts';
import { marksSummary } from './marks.ts';
import { damageSummary, missionName, outcomeWords } from './outcome.ts';
import { missionTitle, pointsWords, ship, title, turnTitle } from './panel.ts';
import { story } from './story.ts';
import { sheetLines } from './victory.ts';

/** Of a message's 4,000 characters. The rest are for a note that its files could not be attached. */
const ROOM = 3700;

/** What Discord lets a bot attach in any server. A larger file would be turned away, and the story with it. */
const MAX_FILE_BYTES = 10 * 2 ** 20;

/** How many names a side's losses are given in each mission, tried in turn until the message fits. */
const NAMES_SHOWN = [12, 6, 3, 1, 0];

function playersWords({ players }: Chronicle, side: Side): string {
  const names = players[side].slice(0, MAX_TEAM).map((userId) => (userId ? mention(userId) : 'a forgotten player'));
  const more = players[side].length - names.length;
  return `${SIDE_NAMES[side]}: ${listOf(more > 0 ? [...names, `${more} more`] : names) || 'seat free'}`;
}

/** With `names` null it is the result alone. */
function missionWords(mission: ReportedMission, view: PublicView, names: number | null): string {
  const { score, losses, winner } = mission;
  const heading = view.format.kind === 'campaign' && `### ${mission.number}. ${missionName(mission)}`;
  const outcome = winner === null && !view.finish ? turnTitle(view) : mission.type !== 'free' && outcomeWords(mission);
  if (names === null) return lines(heading, outcome);
  const scored = score && (score.counted || score.lines.some(({ points }) => points > 0)) ? sheetLines(score) : [];
  const damage = damageSummary([mission]);
  const marked = marksSummary(mission.marks);
  const lost = (side: Side): string | false =>
    losses.some((loss) => loss.side === side) && `${SIDE_NAMES[side]} lost ${lossWords(losses, side, names)}.`;
  return lines(
    heading,
    outcome,
    scored.length > 0 && !score?.counted && small('Not counted in full. From what I was told:'),
    ...scored.map(small),
    damage && `Damage: ${damage}.`,
    ...SIDES.map(lost),
    marked && small(marked),
  );
}

function finalPlans({ chapters }: Chronicle): Block | null {
  const plans = chapters.flatMap(({ view }) => {
    const [{ number, scenario }, block] = [view.mission, planPicture(view)];
    const caption = `${view.format.kind === 'campaign' ? `${number}. ` : ''}${missionName(scenario)}`;
    return block && typeof block !== 'string' && 'picture' in block ? { caption, picture: block.picture } : [];
  });
  return plans.length > 0 ? { picture: galleryPicture('final-plans.png', plans) } : null;
}

function unseenNote({ missions, finished }: Report): string | false {
  const unseen = missions.some(({ losses }) => losses.some(({ units }) => units.length === 0));
  const when = finished ? 'with `/blip verify`' : 'after the game';
  return unseen && small(`Units lost out of sight are named once their side publishes its notes, ${when}.`);
}

/** The computer accepts everything, so this is all that tells one win against it from another. */
function libertiesWords({ computer, undos, missions }: Report): string | false {
  const violations = missions.flatMap(({ marks }) => marks).filter(({ waived }) => waived).length;
  return (
    computer !== null &&
    `Against the ${computer.level}, with ${count(undos, 'undo')} and ${count(violations, 'violation')}.`
  );
}

function recordFile(report: Report): Block {
  const text = `${JSON.stringify(report, null, 2)}\n`;
  return new TextEncoder().encode(text).length <= MAX_FILE_BYTES
    ? { file: { name: 'battle-report.json', text } }
    : small('This game is so long that its record is too large for Discord.');
}

export function reportMessage(
  view: PublicView,
  report: Report,
  chronicle: Chronicle,
  gameBefore: number | null,
): Message {
  const isCampaign = view.format.kind === 'campaign';
  const opening = lines(
    `## Battle report: ${title(view)}`,
    ...SIDES.map((side) => playersWords(chronicle, side)),
    // A single mission gives its own result, with the figures.
    view.finish
      ? (isCampaign || view.finish.winner === null) && finishWords(view, view.finish, '###')
      : `Still in play: ${missionTitle(view)}.`,
    pointsWords(view),
    libertiesWords(report),
  );
  const body = (names: number | null): string =>
    lines(...report.missions.map((mission) => missionWords(mission, view, names)), unseenNote(report));
  const fitting = NAMES_SHOWN.map(body).find((words) => opening.length + words.length <= ROOM) ?? body(null);
  return message(
    toneOf(report.winner),
    opening,
    ship(view),
    fitting,
    finalPlans(chronicle),
    small('The whole story, turn by turn, and the record:'),
    { file: { name: 'battle-report.md', text: story(view, report) } },
    recordFile(report),
    gameBefore !== null && row(button(CONTROLS.report.id({ game: gameBefore }), 'The game before')),
  );
}

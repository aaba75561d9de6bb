import { chart } from '../../pictures/gravity/chart.ts';
import { activationOf, hitsOn, liveBattle, yetToActivate } from '../../rules/gravity/battle.ts';
import { MAX_VESSELS, type Vessel } from '../../rules/gravity/field.ts';
import { playersOn } from '../../rules/gravity/players.ts';
import type { FieldLogEntry, FieldView } from '../../views/gravity.ts';
import { type Message, message, row } from '../message.ts';
import { paginate } from '../pages.ts';
import { count, lines, small } from '../text.ts';
import { bridgeButton, detailsButton, endButton, logButton, roundButton, undoButton } from './controls.ts';
import { chartAlt } from './field.ts';
import { entryLine, victorWords } from './log.ts';
import { name, player } from './words.ts';

/** How many of the latest events it tells of. */
export const LATELY = 3;

/** In characters: what the names may take, and then the latest events. */
const ROOM = { roster: 1500, lately: 700 };

/** A space at which a phone starts no new line. */
const UNBROKEN = '\u00a0';

/** Each player's vessels, with their marks and tallies. Where the names would not fit, numbers stand alone. */
function roster(view: FieldView): string {
  const written = (called: (vessel: Vessel) => string): string => {
    const entry = (vessel: Vessel): string => {
      const hits = hitsOn(view, vessel);
      const marks = `${activationOf(view, vessel) ? ' ✓' : ''}${hits > 0 ? ` (${count(hits, 'hit')})` : ''}`;
      return called(vessel) + marks.replaceAll(' ', UNBROKEN);
    };
    const fleets = playersOn(view).map((pilot) => {
      const own = view.vessels.filter((vessel) => vessel.pilot === pilot);
      return `${player(view, { pilot })}: ${own.map(entry).join(', ') || 'no vessels left'}`;
    });
    return lines(...fleets.slice(0, MAX_VESSELS));
  };
  const named = written((vessel) => `\`${vessel.mark}\`${UNBROKEN}${name(view, vessel)}`);
  return named.length <= ROOM.roster ? named : written(({ mark }) => `\`${mark}\``);
}

export function roundStanding(view: FieldView): string {
  const [waiting, all] = [yetToActivate(view).length, view.vessels.length];
  return `Round ${view.battle?.round} · ${waiting > 0 ? `${all - waiting} of ${all}` : 'all'} activated`;
}

function headline(view: FieldView): string {
  if (!view.battle) return 'No battle is on';
  const { round, victor } = view.battle;
  return victor === null ? roundStanding(view) : `Round ${round}, the last: ${victorWords(view, victor)}`;
}

/** The one public chart of a round. */
export function liveChart(view: FieldView, latest: readonly FieldLogEntry[]): Message {
  const newestFirst = latest.map((entry) => small(entryLine(view, entry))).reverse();
  const [lately = []] = paginate(newestFirst, (line) => line, ROOM.lately);
  const live = liveBattle(view) !== null;
  return message(
    live && yetToActivate(view).length === 0 ? 'safe' : 'neutral',
    `## ${headline(view)}`,
    { picture: chart(view, `${chartAlt(view)} A tick marks a vessel that has activated, and a number its hits.`) },
    roster(view),
    lines(...lately.reverse()),
    live && row(bridgeButton, roundButton(view), undoButton(view)),
    row(detailsButton, logButton, live && endButton),
  );
}

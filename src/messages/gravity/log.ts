import { byCase } from '../../rules/cases.ts';
import type { Victor } from '../../rules/gravity/battle-state.ts';
import type { FieldChange } from '../../rules/gravity/field.ts';
import type { Roll } from '../../rules/gravity/shot.ts';
import type { FieldLogEntry, FieldView, Piloted } from '../../views/gravity.ts';
import { type Message, message } from '../message.ts';
import { pageAt, pageNote, pager, paginate } from '../pages.ts';
import { count, lines } from '../text.ts';
import { type Line, line, markdownOf, strong } from '../wording.ts';
import { FIELD_CONTROLS } from './controls.ts';
import { hitGroups, thrownLine } from './dice.ts';
import { ENDINGS } from './vessels.ts';
import { allNamed, course, named, player, point, profile, size } from './words.ts';

/** How a player is called: Discord can mention one, and the map knows only their colour. */
export type Calling = (view: FieldView, who: Piloted) => string;

export function victorWords(view: FieldView, victor: Victor, called: Calling = player): string {
  if (typeof victor === 'number') return `${called(view, { pilot: victor })} won`;
  return victor === 'draw' ? 'a draw' : 'no result';
}

function rolled(needs: number, roll: Roll): Line {
  return line`${hitGroups(roll)}, needing ${needs}, from ${thrownLine(roll)}`;
}

/** A change in one line. */
export const changeSentence = byCase<FieldChange, 'type', Line, [view: FieldView, called: Calling]>('type', {
  bodyAdded: ({ body }, view) => line`Added ${named(view, body)}, category ${body.category}, at ${point(body.at)}`,
  bodiesRemoved: ({ bodies }, view) => line`Removed ${allNamed(view, bodies)}`,
  fieldGenerated: ({ bodies, seed }) => line`Generated ${count(bodies.length, 'body', 'bodies')} from seed ${seed}`,
  tableResized: ({ table }) => line`Made the table ${size(table)}`,
  vesselPlaced: ({ vessel }, view) => line`Placed ${named(view, vessel)} at ${point(vessel.at)}, ${profile(vessel)}`,
  fleetDeployed: ({ vessels }, view) => line`Deployed ${allNamed(view, vessels)}`,
  vesselEdited: ({ vessel }, view) => line`Set ${named(view, vessel)} to ${profile(vessel)}, at ${course(vessel)}`,
  hitsCorrected: ({ vessel, hits }, view) =>
    line`Set ${named(view, vessel)} to ${count(hits, 'hit')} taken and ${profile(vessel)}, at ${course(vessel)}`,
  vesselsRemoved: ({ vessels }, view) => line`Removed ${allNamed(view, vessels)}`,
  vesselMoved: ({ vessel, flight: { fate, end, manoeuvred, path } }, view) => {
    const steered = path.start.heading !== vessel.heading || path.start.speed !== vessel.speed;
    const where = steered ? course({ ...vessel, ...end }) : point(end.at);
    return line`${named(view, vessel)} ${ENDINGS[fate.kind][0]} ${where}${manoeuvred && ', after a manoeuvre'}`;
  },
  vesselFired: ({ vessel, target, aim, roll }, view) =>
    line`${named(view, vessel)} fires at ${named(view, target)}: ${rolled(aim.needs, roll)}`,
  shotRolled: ({ needs, roll }) => line`A shot from the tape: ${rolled(needs, roll)}`,
  vesselMarked: ({ vessel, activated }, view) =>
    line`Marked ${named(view, vessel)} as ${activated ? 'activated' : 'yet to activate'}`,
  battleStarted: () => line`${strong('Started a battle: round 1')}`,
  roundStarted: ({ round }) => line`${strong(`Started round ${round}`)}`,
  battleEnded: ({ victor }, view, called) => line`${strong('Ended the battle:')} ${victorWords(view, victor, called)}`,
  battleReopened: ({ field }) => line`${strong(`Disputed the ending: back to round ${field.battle?.round}`)}`,
});

export function changeLine(change: FieldChange, view: FieldView): string {
  return markdownOf([changeSentence(change, view, player)]);
}

export function entryLine(view: FieldView, { change, undone }: FieldLogEntry): string {
  return undone ? `~~${changeLine(change, view)}~~ (undone)` : changeLine(change, view);
}

/** It opens at the latest page. */
export function fieldLog(view: FieldView, entries: readonly FieldLogEntry[], wanted = Infinity): Message {
  const written = entries.map((entry) => `${player(view, entry)} ${entryLine(view, entry)}`);
  const page = pageAt(
    paginate(written, (words) => words, 2000),
    wanted,
  );
  return message(
    'neutral',
    lines(`## Log of the chart${pageNote(page)}`, ...page.items, entries.length === 0 && 'Nothing has happened yet.'),
    pager(page, (index) => FIELD_CONTROLS.logPage.id({ page: index }), ['Earlier', 'Later']),
  );
}

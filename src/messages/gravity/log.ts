import { byCase } from '../../rules/cases.ts';
import type { Victor } from '../../rules/gravity/battle-state.ts';
import type { FieldChange } from '../../rules/gravity/field.ts';
import type { Roll } from '../../rules/gravity/shot.ts';
import type { FieldLogEntry, FieldView } from '../../views/gravity.ts';
import { type Message, message } from '../message.ts';
import { pageAt, pageNote, pager, paginate } from '../pages.ts';
import { count, lines } from '../text.ts';
import { FIELD_CONTROLS } from './controls.ts';
import { hitGroups, rollFaces } from './dice.ts';
import { ENDINGS } from './vessels.ts';
import { course, name, names, player, point, profile, size } from './words.ts';

export function victorWords(view: FieldView, victor: Victor): string {
  if (typeof victor === 'number') return `${player(view, { pilot: victor })} won`;
  return victor === 'draw' ? 'a draw' : 'no result';
}

function rolled(needs: number, roll: Roll): string {
  return `${hitGroups(roll)}, needing ${needs}, from ${rollFaces(roll)}`;
}

/** A change in one line. */
export const changeLine = byCase<FieldChange, 'type', string, [view: FieldView]>('type', {
  bodyAdded: ({ body }, view) => `Added ${name(view, body)}, category ${body.category}, at ${point(body.at)}`,
  bodiesRemoved: ({ bodies }, view) => `Removed ${names(view, bodies)}`,
  fieldGenerated: ({ bodies, seed }) => `Generated ${count(bodies.length, 'body', 'bodies')} from seed ${seed}`,
  tableResized: ({ table }) => `Made the table ${size(table)}`,
  vesselPlaced: ({ vessel }, view) => `Placed ${name(view, vessel)} at ${point(vessel.at)}, ${profile(vessel)}`,
  fleetDeployed: ({ vessels }, view) => `Deployed ${names(view, vessels)}`,
  vesselEdited: ({ vessel }, view) => `Set ${name(view, vessel)} to ${profile(vessel)}, at ${course(vessel)}`,
  hitsCorrected: ({ vessel, hits }, view) =>
    `Set ${name(view, vessel)} to ${count(hits, 'hit')} taken and ${profile(vessel)}, at ${course(vessel)}`,
  vesselsRemoved: ({ vessels }, view) => `Removed ${names(view, vessels)}`,
  vesselMoved: ({ vessel, flight: { fate, end, manoeuvred, path } }, view) => {
    const steered = path.start.heading !== vessel.heading || path.start.speed !== vessel.speed;
    const where = steered ? course({ ...vessel, ...end }) : point(end.at);
    return `${name(view, vessel)} ${ENDINGS[fate.kind][0]} ${where}${manoeuvred ? ', after a manoeuvre' : ''}`;
  },
  vesselFired: ({ vessel, target, aim, roll }, view) =>
    `${name(view, vessel)} fires at ${name(view, target)}: ${rolled(aim.needs, roll)}`,
  shotRolled: ({ needs, roll }) => `A shot from the tape: ${rolled(needs, roll)}`,
  vesselMarked: ({ vessel, activated }, view) =>
    `Marked ${name(view, vessel)} as ${activated ? 'activated' : 'yet to activate'}`,
  battleStarted: '**Started a battle: round 1**',
  roundStarted: ({ round }) => `**Started round ${round}**`,
  battleEnded: ({ victor }, view) => `**Ended the battle:** ${victorWords(view, victor)}`,
  battleReopened: ({ field }) => `**Disputed the ending: back to round ${field.battle?.round}**`,
});

export function entryLine(view: FieldView, { change, undone }: FieldLogEntry): string {
  return undone ? `~~${changeLine(change, view)}~~ (undone)` : changeLine(change, view);
}

/** It opens at the latest page. */
export function fieldLog(view: FieldView, entries: readonly FieldLogEntry[], wanted = Infinity): Message {
  const written = entries.map((entry) => `${player(view, entry)} ${entryLine(view, entry)}`);
  const page = pageAt(
    paginate(written, (line) => line, 2000),
    wanted,
  );
  return message(
    'neutral',
    lines(`## Log of the chart${pageNote(page)}`, ...page.items, entries.length === 0 && 'Nothing has happened yet.'),
    pager(page, (index) => FIELD_CONTROLS.logPage.id({ page: index }), ['Earlier', 'Later']),
  );
}

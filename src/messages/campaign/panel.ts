import { shipPicture } from '../../pictures/ship/picture.ts';
import { eventTableOf } from '../../rules/campaign/format.ts';
import { missionCount } from '../../rules/campaign/ships.ts';
import {
  DAMAGE_NAMES,
  GOAL_NAMES,
  MISSION_NAMES,
  SHIP_NAMES,
  SIDE_NAMES,
  scenarioName,
} from '../../rules/campaign/terms.ts';
import { ahead, opposite, SIDES, type Side, type Winner } from '../../rules/side.ts';
import { inPlay } from '../../rules/skirmish/blip.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS } from '../controls.ts';
import { damageWords } from '../damage/roll.ts';
import { planPicture } from '../deck/blocks.ts';
import { type Block, button, type Message, message } from '../message.ts';
import { inForce } from '../mission/effects.ts';
import { blastWords } from '../mission/objective.ts';
import { lengthWords, reserveWords, whoseTurn } from '../mission/turn.ts';
import { nextMoves } from '../next-moves.ts';
import { count, lines, mention, plain, small } from '../text.ts';
import { finishWords } from './endings.ts';
import { PROPOSAL_WORDS } from './questions.ts';

const FATES: Readonly<Record<Winner, string>> = { attacker: 'wrecked', defender: 'held', draw: 'drawn' };
const BREACHES: Readonly<Record<Winner, string>> = {
  attacker: 'to the Attacker',
  defender: 'to the Defender',
  draw: 'drawn',
};

/** As typed, for places that take no Markdown. */
export function bareTitle({ format, name, mission }: PublicView): string {
  const event = eventTableOf(format);
  if (event) return `Round ${mission.number}, table ${event.table} · ${scenarioName(mission.scenario)}`;
  if (format.kind !== 'campaign') return scenarioName(mission.scenario);
  return name === null ? SHIP_NAMES[format.ship] : `${SHIP_NAMES[format.ship]} “${name}”`;
}

export function title(view: PublicView): string {
  return view.name === null ? bareTitle(view) : plain(bareTitle(view));
}

export function missionTitle({ format, mission }: PublicView): string {
  const name = scenarioName(mission.scenario);
  if (format.kind !== 'campaign' || mission.scenario.type === 'allornothing') return name;
  return `Mission ${mission.number} of ${missionCount(format.ship)} · ${name}`;
}

export function turnTitle({ mission }: PublicView): string {
  return mission.turn === 0 ? 'Not begun' : `Turn ${mission.turn}`;
}

/** The campaign has gone to the side with fewer Boarding Points. */
export function wonFromBehind({ finish, points }: PublicView): boolean {
  const leader = ahead(points);
  return leader !== null && finish?.winner === opposite(leader);
}

export function pointsWords(view: PublicView): string | false {
  const { format, points } = view;
  const note = wonFromBehind(view) ? '. The last mission decided the campaign, against these points.' : '';
  return (
    format.kind === 'campaign' &&
    `Boarding Points: Attacker **${points.attacker}**, Defender **${points.defender}**${note}`
  );
}

/** The picture's facts, for those who cannot see it. */
export function recordWords({ fought, format }: PublicView): string | false {
  const results = fought.map(({ scenario, winner }) =>
    scenario.goal
      ? `${GOAL_NAMES[scenario.goal]} ${FATES[winner]}`
      : `${MISSION_NAMES[scenario.type]} ${BREACHES[winner]}`,
  );
  return format.kind === 'campaign' && results.length > 0 && small(results.join(' · '));
}

export function seatWords(view: PublicView, side: Side): string {
  const counters = view.counters[side];
  const blips = counters ? ` · ${count(counters.filter(inPlay).length, 'blip')}` : '';
  return `${SIDE_NAMES[side]}: ${view.seats[side].map(mention).join(', ') || 'seat free'}${blips}`;
}

function seatLines(view: PublicView): string[] {
  if (view.onlyRolls) return [small('Anyone in the channel may roll here, or start a game in its place.')];
  return SIDES.map((side) => seatWords(view, side));
}

export function ship(view: PublicView): Block | null {
  const { format, name, fought, points, finish, mission } = view;
  if (format.kind !== 'campaign') return null;
  const current = finish ? null : mission.scenario;
  return { picture: shipPicture({ ship: format.ship, name, fought, points, current, ending: finish?.ending ?? null }) };
}

function awaited(view: PublicView): string | false {
  const { counters, questions, seatRequests, mission } = view;
  const unlocked = SIDES.filter((side) => mission.turn === 0 && !counters[side] && counters[opposite(side)]);
  const waits = [
    view.allOrNothingProposed && 'the Defender’s answer to All or Nothing',
    ...new Set(
      questions.map(({ side, kind }) =>
        kind === 'undo'
          ? `an answer to the ${SIDE_NAMES[side]}’s undo (\`/hitandrun undo\` agrees)`
          : `an answer to the ${SIDE_NAMES[side]}’s request to ${PROPOSAL_WORDS[kind]}`,
      ),
    ),
    ...new Set(
      seatRequests.map(({ kind, side }) =>
        kind === 'team'
          ? `the ${SIDE_NAMES[side]}’s answer to a team-mate`
          : `a handover of the ${SIDE_NAMES[side]}’s army`,
      ),
    ),
    ...unlocked.map((side) => `the ${SIDE_NAMES[side]}’s blips`),
  ].filter(Boolean);
  return waits.length > 0 && `**Awaiting** ${waits.join('; ')}.`;
}

export function thisTurn(view: PublicView): string | false {
  const { damage, turn, blast } = view.mission;
  const roll = damage && lines(`### ${DAMAGE_NAMES[damage.effect.result]} · Turn ${turn}`, damageWords(view, damage));
  const wreck = blast && lines(`### Objective ${blast.from} destroyed`, blastWords(view, blast.blast));
  return lines(roll, wreck, lengthWords(view));
}

export function shipMessage(view: PublicView): Message {
  return message('neutral', `## ${title(view)}`, ship(view), lines(pointsWords(view), recordWords(view)));
}

/** With a `story` of the turn so far, it is the turn's post, and shows the plan. */
export function panel(view: PublicView, story?: string): Message {
  const { finish, format } = view;
  const where =
    format.kind === 'campaign' ? `${missionTitle(view)} · **${turnTitle(view)}**` : `**${turnTitle(view)}**`;
  return message(
    'neutral',
    lines(`## ${title(view)}`, finish ? finishWords(view, finish, '###') : where),
    lines(pointsWords(view), recordWords(view), ...seatLines(view)),
    ...(finish
      ? []
      : [
          thisTurn(view),
          inForce(view),
          story !== undefined && planPicture(view),
          lines(whoseTurn(view), reserveWords(view), awaited(view), story),
        ]),
    ...nextMoves(view, 'panel', format.kind === 'campaign' && button(CONTROLS.ship.id({ game: view.id }), 'The ship')),
  );
}

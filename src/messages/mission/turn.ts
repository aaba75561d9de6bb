import { DAMAGE_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { MAX_AREA_NAME } from '../../rules/damage/follow-ups.ts';
import { EDGES } from '../../rules/geometry/compass.ts';
import { startsInReserve } from '../../rules/mission/compendium.ts';
import { type Arrivals, afterThisTurn, MAX_COUNTED_DOORS } from '../../rules/mission/mission.ts';
import { ARRIVES_ON, LAST_ARRIVALS } from '../../rules/mission/reserves.ts';
import { clip } from '../../rules/names.ts';
import { SIDES, type Side } from '../../rules/side.ts';
import type { Entry } from '../../rules/skirmish/board.ts';
import { FIRST_ARRIVALS } from '../../rules/skirmish/reserves.ts';
import { sideToPlay } from '../../rules/skirmish/sequence.ts';
import { hasPlaced } from '../../rules/skirmish/tabletop.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import { DAMAGE_TONES, damageNews } from '../damage/roll.ts';
import { planPicture } from '../deck/blocks.ts';
import { type Block, type Form, type Message, message } from '../message.ts';
import { nextMoves, takesTurns } from '../next-moves.ts';
import { count, faces, lines, mention, ranges, small } from '../text.ts';
import { facesLine, joined, type Line, line, markdownOf, strong } from '../wording.ts';
import { inForce, vented } from './effects.ts';
import { blastWords } from './objective.ts';

/** Of reserves. The log has them all. */
const MOST_DICE = 12;

export function lengthWords({ mission }: PublicView): string | false {
  const { sixthTurn, turn } = mission;
  if (sixthTurn === null || turn !== 5) return false;
  const outcome = sixthTurn.granted ? 'so Turn 6 is played, and is the last' : 'so the mission ends after Turn 5';
  return `A sixth turn needs 4 or more on a D6. The roll was ${faces([sixthTurn.die])}, ${outcome}.`;
}

export function whoseTurn(view: PublicView): string | false {
  const side = sideToPlay(view.mission);
  if (!takesTurns(view) || view.mission.turn === 0) return false;
  if (!side) return '**Both sides have played.**';
  if (side === view.computer?.side) return `**${SIDE_NAMES[side]}’s turn.** The computer is playing…`;
  return `**${SIDE_NAMES[side]}’s turn** ${view.seats[side].map(mention).join(' ')}`.trim();
}

export function arrivalLine(side: Side, { rolls, arrived }: Arrivals): Line {
  const thrown = rolls.map(({ blip, die }) => line`blip ${blip} rolled ${facesLine([die])}`);
  const dice =
    rolls.length > 0 && rolls.length <= MOST_DICE && line` (needing ${ARRIVES_ON}+, ${joined(', ', thrown)})`;
  if (arrived.length === 0) return line`None of the ${SIDE_NAMES[side]}’s reserves arrives${dice}`;
  return line`${SIDE_NAMES[side]}’s ${arrived.length === 1 ? 'blip' : 'blips'} ${clip(ranges(arrived), 80)} ${arrived.length === 1 ? 'arrives' : 'arrive'} from reserve${dice}`;
}

/** Such as "By the north edge: 1, 4. By the west edge: 2". */
export function edgesLine(entries: readonly Entry[]): Line {
  const byEdge = EDGES.map((edge) => {
    const blips = entries.filter((entry) => entry.edge === edge).map(({ blip }) => blip);
    return blips.length > 0 && line`By the ${strong(edge)} edge: ${clip(ranges(blips.sort((a, b) => a - b)), 60)}`;
  });
  return joined('. ', byEdge);
}

/** With no blips, the bot does not know what there is to roll for. */
function ownRollsWords({ mission: { scenario, turn }, counters }: PublicView, side: Side): string | false {
  if (counters[side] || !startsInReserve(scenario, side) || turn < FIRST_ARRIVALS || turn > LAST_ARRIVALS) return false;
  const who = turn === LAST_ARRIVALS ? 'all that are left arrive' : `each arrives on ${ARRIVES_ON}+`;
  return `${SIDE_NAMES[side]}’s reserves: ${who}. Roll a D6 for each one’s edge: 1 north, 2 east, 3 south, 4 west, and again on 5 or 6.`;
}

export function reserveWords(view: PublicView): string {
  const { mission, counters } = view;
  return lines(
    ...SIDES.map((side) => {
      const arrivals = mission.arrivals[side];
      const edges = markdownOf([edgesLine(mission.entries[side].filter(({ turn }) => turn === mission.turn))]);
      const held = (counters[side] ?? []).filter(({ inReserve }) => inReserve);
      const waiting =
        held.length > 0 &&
        `${arrivals ? 'Still' : SIDE_NAMES[side]} in reserve: ${clip(ranges(held.map(({ number }) => number)), 80)}.`;
      return [
        arrivals && `${markdownOf([arrivalLine(side, arrivals)])}.`,
        edges && `${edges}.`,
        waiting,
        ownRollsWords(view, side),
      ]
        .filter(Boolean)
        .join(' ');
    }),
  );
}

/** A Wildfire's post is long, and the plan says nothing of it until there are counters for it to catch. */
function showsPlan({ mission }: PublicView): boolean {
  return (
    mission.damage?.effect.result !== 'wildfire' ||
    mission.playerTurnsEnded > 0 ||
    SIDES.some((side) => hasPlaced(mission, side))
  );
}

/** The turn as it stands, from its damage roll to the tap that moves it on. `story` is what has happened in it. */
export function turnMessage(
  view: PublicView,
  note: string | false = false,
  story = '',
  dice: Block | null = null,
): Message {
  const { damage, turn, blast } = view.mission;
  const title = turn > 0 ? `Turn ${turn}` : 'Before Turn 1';
  const last = lengthWords(view) || (afterThisTurn(view.mission) === 'score' && small('This is the last turn.'));
  const mayEnd =
    afterThisTurn(view.mission) === 'lengthRoll' &&
    small('After this turn, a D6 decides: on 4 or more there is a sixth.');
  return message(
    damage ? DAMAGE_TONES[damage.effect.result] : 'neutral',
    lines(
      damage ? lines(`## ${DAMAGE_NAMES[damage.effect.result]} · ${title}`, damageNews(view, damage)) : `## ${title}`,
      note,
      last || mayEnd,
      blast && `**Objective ${blast.from}.** ${blastWords(view, blast.blast)}`,
    ),
    inForce(view),
    showsPlan(view) && planPicture(view),
    lines(whoseTurn(view), reserveWords(view), story),
    dice,
    ...nextMoves(view, 'turn'),
  );
}

/** Whichever came last: the turn's start, or the roll for game length that ended it. */
export function advanceMessage(view: PublicView): Message {
  const length = lengthWords(view);
  if (!length) return turnMessage(view);
  const heading = view.mission.sixthTurn?.granted ? '## One more turn' : '## The mission ends';
  return message('neutral', lines(heading, length), inForce(view), ...nextMoves(view, 'other'));
}

export const TABLE_NOTES = {
  opened: small('No game was on in this channel, so this is a free table.'),
  resumed: small('The channel is free again, so I have gone back to your game that was set aside.'),
  displaced: small('The other game here is set aside, not lost. Its players can play on once this one is over.'),
} as const;
export const SWITCHED_ON = small('Catastrophic Damage was off, so I switched it on for this mission.');

function doorsWords({ mission: { conditions, deck } }: PublicView): string {
  if (conditions.hull) return 'none on the hull';
  if (deck) return 'as on the deck plan';
  return conditions.doors === null ? 'not counted' : `**${count(conditions.doors, 'working door')}**`;
}

export function conditionsMessage(view: PublicView | null): Message {
  if (!view)
    return message(
      'neutral',
      '## No conditions\nThere is no game here. Give an option, and I will open a free table with it.',
    );
  const { damage, night, coldVoid, hull } = view.mission.conditions;
  const state = (name: string, on: boolean): string => `- ${name}: ${on ? '**on**' : 'off'}`;
  const vents = vented(view);
  return message(
    'neutral',
    lines(
      '## Conditions',
      state('Catastrophic Damage', damage),
      state('Night Fighting', night),
      state('Cold Void', coldVoid || hull),
      state('Outer hull', hull),
      `- Doors: ${doorsWords(view)}`,
      vents && `- ${vents}`,
      view.format.kind === 'campaign' && small('Each mission starts from its own rules again.'),
    ),
    ...nextMoves(view, 'other'),
  );
}

export function doorsForm(view: PublicView): Form {
  const hint = `0 to ${MAX_COUNTED_DOORS}. Agree their order first; I remember the count for this mission.`;
  return {
    id: CONTROLS.doors.id(now(view)),
    title: 'Power Surge',
    fields: [{ kind: 'line', id: 'doors', label: 'How many working doors?', hint, maxLength: 10 }],
  };
}

export function ventForm(view: PublicView, vented: number): Form {
  const hint = 'It stays on the panel for the rest of the mission.';
  return {
    id: CONTROLS.vent.id({ ...now(view), vented }),
    title: `Vented on Turn ${vented}`,
    fields: [
      { kind: 'line', id: 'area', label: 'Which area?', hint, placeholder: 'Port gun deck', maxLength: MAX_AREA_NAME },
    ],
  };
}

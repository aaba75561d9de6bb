import { afterThisTurn, MAX_DOORS } from '../rules/mission.ts';
import type { PublicView } from '../views/public.ts';
import { CONTROLS, now } from './controls.ts';
import { DAMAGE_TONES, damageWords } from './damage.ts';
import { inForce, vented } from './effects.ts';
import { type Form, type Message, message } from './message.ts';
import { nextMoves } from './next-moves.ts';
import { DAMAGE_NAMES } from './terms.ts';
import { count, faces, lines, small } from './text.ts';

export const MAX_AREA_NAME = 40;

export function lengthWords({ mission }: PublicView): string | false {
  const { sixthTurn, turn } = mission;
  if (sixthTurn === null || turn !== 5) return false;
  return `Game length: rolled ${faces([sixthTurn.die])}, and 4+ gives a sixth turn.`;
}

/** The turn as it stands, from its damage roll to the tap that starts the next. */
export function turnMessage(view: PublicView, note: string | false = false): Message {
  const { damage, turn, sixthTurn } = view.mission;
  const rest = [inForce(view), ...nextMoves(view, 'turn')];
  if (sixthTurn && turn === 5) {
    const heading = sixthTurn.granted ? '## One more turn' : '## The mission ends';
    return message('neutral', lines(heading, lengthWords(view)), ...rest);
  }
  const last = afterThisTurn(view.mission) === 'score' && small('This is the last turn.');
  if (!damage) return message('neutral', lines(turn > 0 ? `## Turn ${turn}` : '## Before Turn 1', last), ...rest);
  const { result } = damage.effect;
  const heading = `## ${DAMAGE_NAMES[result]} · Turn ${turn}`;
  return message(DAMAGE_TONES[result], lines(heading, damageWords(view, damage), note, last), ...rest);
}

export const SWITCHED_ON = small('Catastrophic Damage was off, so I switched it on for this mission.');

export function conditionsMessage(view: PublicView | null): Message {
  if (!view)
    return message(
      'neutral',
      '## No conditions\nThere is no game here. Give an option, and I will open a free table with it.',
    );
  const { damage, night, coldVoid, hull, doors } = view.mission.conditions;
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
      `- Doors: ${hull ? 'none on the hull' : doors === null ? 'not counted' : `**${count(doors, 'working door')}**`}`,
      vents && `- ${vents}`,
      view.format.kind === 'campaign' && small('Each mission starts from its own rules again.'),
    ),
    ...nextMoves(view, 'other'),
  );
}

export function doorsForm(view: PublicView): Form {
  const hint = `0 to ${MAX_DOORS}. Agree their order first; I remember the count for this mission.`;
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

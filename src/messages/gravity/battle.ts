import { liveryOf } from '../../pictures/gravity/liveries.ts';
import { yetToActivate } from '../../rules/gravity/battle.ts';
import type { Combatant } from '../../rules/gravity/battle-state.ts';
import type { FieldEvent, Vessel } from '../../rules/gravity/field.ts';
import type { FieldView, Piloted } from '../../views/gravity.ts';
import { button, type Choice, followedBy, type Message, message, row } from '../message.ts';
import { MENU_SIZE, menus } from '../pages.ts';
import { count, lines, mention, small } from '../text.ts';
import { bridgeButton, detailsButton, enterFleetButton, FIELD_CONTROLS, logButton } from './controls.ts';
import { victorWords } from './log.ts';
import { shotInBrief } from './shots.ts';
import { names, player } from './words.ts';

function usersOf(view: FieldView, pilots: readonly Piloted[]): string[] {
  return [...new Set(pilots.flatMap((each) => view.ownerOf(each) ?? []))].slice(0, MENU_SIZE);
}

/** A message whose first line calls every player of the battle but the one who acted. */
function callingOthers(view: FieldView, userId: string, headline: string, rest: Message): Message {
  const pings = usersOf(view, view.battle?.players ?? []).filter((each) => each !== userId);
  return { ...rest, blocks: [[`**${headline}**`, ...pings.map(mention)].join(' '), ...rest.blocks], pings };
}

export const chartMoved = message('neutral', 'The live chart is moving down here.', row(bridgeButton, detailsButton));

/** `passedOver` had not activated in the round before. */
export function roundStarted(view: FieldView, round: number, userId: string, passedOver: readonly Vessel[]): Message {
  const remark =
    passedOver.length > 0 && ` ${names(view, passedOver)} had not activated. If that was too soon, Undo goes back.`;
  const rest = message('safe', small(`Started by ${mention(userId)}.${remark || ''}`));
  return callingOthers(view, userId, `Round ${round} has begun.`, rest);
}

/** The post for a shot that was answered in private, for a fleet that has finished its round, or for both. */
export function battleNotice(view: FieldView, shot: FieldEvent | undefined, calls: boolean): Message | null {
  const dice = shot?.type === 'vesselFired' ? shotInBrief(view, shot) : null;
  const waiting = calls ? yetToActivate(view) : [];
  const pings = usersOf(view, waiting);
  if (pings.length === 0) return dice;
  const call = `${pings.map(mention).join(' ')} Over to you: ${count(waiting.length, 'vessel')} to activate in round ${view.battle?.round}.`;
  const { blocks, tone } = dice ?? message('neutral', row(bridgeButton));
  return { ...message(tone, call, ...blocks), pings };
}

function record(view: FieldView, { pilot, fielded, scored }: Combatant): string {
  const left = view.vessels.filter((vessel) => vessel.pilot === pilot).length;
  return `${left} of ${count(fielded, 'vessel')} left, ${count(scored, 'hit')} scored`;
}

export function endQuestion(view: FieldView, userId: string): Message {
  const winners = (view.battle?.players ?? []).map((each): Choice => {
    const livery = liveryOf(view.fleetOf(each));
    const label = `${livery.square} ${view.ownerOf(each) === userId ? 'I' : livery.name} won`;
    return { value: String(each.pilot), label, description: record(view, each) };
  });
  const choices = [...winners, { value: 'draw', label: 'A draw' }, { value: 'nobody', label: 'No result' }];
  return message(
    'warning',
    lines('## End the battle?', 'Your mission says who has won. The other side can dispute it for seven days.'),
    ...menus((part) => FIELD_CONTROLS.end.id({ seen: view.revision, part }), 'How it ended', choices),
  );
}

export function battleEnded(
  view: FieldView,
  { victor }: FieldEvent & { type: 'battleEnded' },
  userId: string,
): Message {
  const { round = 1, players = [] } = view.battle ?? {};
  const rest = message(
    'safe',
    lines(
      `After ${count(round, 'round')}: ${victorWords(view, victor)}.`,
      ...players.slice(0, MENU_SIZE).map((each) => `${player(view, each)}: ${record(view, each)}`),
      small(`Reported by ${mention(userId)}. Any other player can dispute it for seven days.`),
    ),
  );
  const dispute = button(FIELD_CONTROLS.dispute.id({ seen: view.revision }), 'Dispute');
  return followedBy(
    callingOthers(view, userId, 'The battle is over.', rest),
    row(logButton, dispute, enterFleetButton),
  );
}

export function battleReopened(view: FieldView, userId: string): Message {
  const words = `${mention(userId)} disputes the ending, so the chart is as it stood in round ${view.battle?.round}.`;
  return callingOthers(view, userId, 'The battle is on again.', message('warning', words));
}

// The turn's post for a game with counters. Its plan takes half of a phone's screen and shows most of what has happened,
// so the words are only those that a player needs now, and the rest is under Details.

import { DAMAGE_NAMES, QUADRANT_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Effect } from '../../rules/damage/roll.ts';
import { sum } from '../../rules/dice.ts';
import { afterThisTurn } from '../../rules/mission/mission.ts';
import { waitsOf } from '../../rules/mission/waits.ts';
import type { PublicView } from '../../views/public.ts';
import { thisTurn } from '../campaign/panel.ts';
import { CONTROLS, now } from '../controls.ts';
import { bothSides } from '../counters/words.ts';
import { DAMAGE_TONES, damageNews, doorDiceWords, sumLine } from '../damage/roll.ts';
import { planPicture } from '../deck/blocks.ts';
import { type Block, button, type Message, message, row } from '../message.ts';
import { nextMoves, statusButton } from '../next-moves.ts';
import { count, lines, small } from '../text.ts';
import { markdownOf } from '../wording.ts';
import { inForce, rulesInForce } from './effects.ts';
import { reserveWords, whoseTurn } from './turn.ts';

/** What the winner of the roll-off has yet to choose. */
function choiceWords({ mission }: PublicView, effect: Effect): string | false {
  const [wait] = waitsOf(mission);
  const chooser = wait && `**${SIDE_NAMES[wait.side]}:**`;
  if (wait?.for === 'quadrant') return `${chooser} pick the quadrant that collapses.`;
  if (wait?.for === 'vent') return `${chooser} pick the area that vents.`;
  return (
    wait?.for === 'templates' &&
    effect.result === 'wildfire' &&
    `${chooser} place ${count(sum(effect.templates), 'Large Blast template')}.`
  );
}

function caughtWords({ awaitingHits }: PublicView): string | false {
  const caught = awaitingHits ? bothSides(awaitingHits) : '';
  return caught !== '' && `**Caught: ${caught}.** Their owners tap **Roll hits**.`;
}

function damageSummary(view: PublicView): string | false {
  const { damage, playerTurnsEnded } = view.mission;
  if (!damage) return false;
  const { effect } = damage;
  if (effect.result === 'stable' || effect.result === 'surge' || effect.result === 'quake') {
    return damageNews(view, damage);
  }
  const quadrant = effect.result === 'collapse' && effect.quadrant;
  const where = quadrant ? `, in the ${QUADRANT_NAMES[quadrant]} quadrant` : '';
  return lines(
    playerTurnsEnded === 0 && `${markdownOf([sumLine(damage)])}${where}`,
    caughtWords(view),
    choiceWords(view, effect),
  );
}

function lengthNote({ mission }: PublicView): string {
  const next = afterThisTurn(mission);
  if (next === 'score') return ', the last';
  return next === 'lengthRoll' ? ', perhaps the last' : '';
}

export function briefTurnMessage(view: PublicView, note: string | false, story: string, dice: Block | null): Message {
  const { damage, turn } = view.mission;
  const title = `Turn ${turn}${lengthNote(view)}`;
  return message(
    damage ? DAMAGE_TONES[damage.effect.result] : 'neutral',
    lines(
      damage ? `## ${DAMAGE_NAMES[damage.effect.result]} · ${title}` : `## ${title}`,
      damageSummary(view),
      note,
      ...rulesInForce(view).map(small),
    ),
    planPicture(view),
    lines(whoseTurn(view), reserveWords(view), story),
    dice,
    ...nextMoves(view, 'turn'),
  );
}

/** `story` is what has happened in this player turn. */
export function detailsMessage(view: PublicView, story: string): Message {
  const isMission = view.mission.scenario.type !== 'free';
  return message(
    'neutral',
    lines(`## Turn ${view.mission.turn} in detail`, thisTurn(view), doorDiceWords(view.mission)),
    inForce(view),
    story,
    row(statusButton(view.id), isMission && button(CONTROLS.score.id(now(view)), 'Score')),
  );
}

import { eventTableOf } from '../../rules/campaign/format.ts';
import { scenarioName } from '../../rules/campaign/terms.ts';
import { SIDES, type Winner } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { CONTROLS, now } from '../controls.ts';
import { rollOffWords } from '../damage/roll.ts';
import { onDeck } from '../deck/blocks.ts';
import { DECK_CONTROLS } from '../deck/controls.ts';
import { type Block, button, type Message, message, row, type Tone } from '../message.ts';
import { diagram, howToWin, rulesInForce } from '../mission/briefing.ts';
import { ALL_OR_NOTHING_STAKES } from '../mission/compendium.ts';
import { nextMoves } from '../next-moves.ts';
import { faces, lines, mention, small } from '../text.ts';
import { finishWords, winnerWords } from './endings.ts';
import { missionTitle, pointsWords, recordWords, seatWords, ship, title } from './panel.ts';
import { answerRow } from './questions.ts';

export const DM_NOTICE = small('If you use secret blips, I will DM you which is which.');

function disputeNote({ format, computer }: PublicView): string {
  if (computer) return '`/hitandrun undo` reopens it, and `/hitandrun solo` starts another.';
  return eventTableOf(format)
    ? 'If that is wrong, use `/hitandrun undo`. Once the next round is called, ask a host of the event.'
    : 'For seven days the other side can reopen it with `/hitandrun undo`.';
}

export function toneOf(winner: Winner | null): Tone {
  return winner === null || winner === 'draw' ? 'neutral' : winner;
}

function shipsFate({ mission, format }: PublicView): string | false {
  if (mission.scenario.type !== 'salvation' || (format.kind !== 'campaign' && !eventTableOf(format))) return false;
  if (mission.lead === null) return '**The ship survives.** Points are level, so neither side leads (ruling).';
  return lines(
    mission.leadRollOff && `Points are level (ruling). ${rollOffWords(mission.leadRollOff)}`,
    mission.lead === 'attacker'
      ? '**The ship is doomed.** The boarders must get off it.'
      : '**The ship is saved.** The boarders are being hunted.',
  );
}

/** Enough to begin on. The diagram and the deployment are one tap away. */
export function comingMission(view: PublicView): string {
  const { goalDie, scenario } = view.mission;
  return lines(
    goalDie && `Rolled ${faces([goalDie])} for the goal.`,
    shipsFate(view),
    rulesInForce(view),
    howToWin(scenario),
  );
}

function keptPlan(view: PublicView): (Block | null)[] {
  const { deck } = view.mission;
  if (!deck) return [];
  const drop = button(DECK_CONTROLS.clear.id(onDeck(view, deck)), 'Drop the plan');
  return [
    small('The deck plan stays, with every door shut and the air back. `/deck generate` draws another.'),
    row(drop),
  ];
}

export function startMessage(view: PublicView, opponent: string | null): Message {
  const isCampaign = view.format.kind === 'campaign';
  const content = message(
    'neutral',
    lines(
      `## ${isCampaign ? 'Hit & Run: ' : ''}${title(view)}`,
      ...SIDES.map((side) => seatWords(view, side)),
      DM_NOTICE,
    ),
    ship(view) ?? diagram(view),
    lines(isCampaign && `## ${missionTitle(view)}`, comingMission(view)),
    ...nextMoves(view, 'panel'),
  );
  return { ...content, pings: opponent === null ? [] : [opponent] };
}

export function startedForOthers(view: PublicView, organiser: string): Message {
  const content = startMessage(view, null);
  const blocks = [...content.blocks, small(`Started by the organiser ${mention(organiser)}, who is not playing.`)];
  return { ...content, blocks, pings: SIDES.flatMap((side) => (side === view.computer?.side ? [] : view.seats[side])) };
}

/** The last result, and what it led to. */
export function resultMessage(view: PublicView): Message {
  const { finish, fought } = view;
  const standing = lines(pointsWords(view), recordWords(view));
  if (finish) {
    const verify =
      SIDES.some((side) => view.counters[side]) && small('`/blip verify` gives you your sealed notes to publish.');
    const ending = lines(finishWords(view, finish, '##'), small(title(view)));
    return message(
      toneOf(finish.winner),
      ending,
      ship(view),
      lines(standing, small(disputeNote(view)), verify),
      ...nextMoves(view, 'panel'),
    );
  }
  const last = fought.at(-1);
  return message(
    toneOf(last?.winner ?? null),
    lines(
      last && `## ${winnerWords(last.winner)}${last.winner === 'draw' ? ' in' : ''} ${scenarioName(last.scenario)}`,
      standing,
    ),
    ship(view),
    lines(`## ${missionTitle(view)}`, comingMission(view)),
    ...nextMoves(view, 'panel'),
    ...keptPlan(view),
  );
}

function offerOfComputer(view: PublicView): Message {
  return message(
    'attacker',
    lines('## All or Nothing?', ALL_OR_NOTHING_STAKES, 'The computer is willing, so you have only to confirm.'),
    answerRow((answer) => CONTROLS.allOrNothing.id({ ...now(view), answer }), false),
  );
}

export function proposalMessage(view: PublicView): Message {
  if (view.computer) return offerOfComputer(view);
  const defenders = view.seats.defender;
  const question =
    defenders.length > 0
      ? `${defenders.map(mention).join(', ')}, do you accept?`
      : 'The Defender’s seat is empty, so the Attacker confirms for the table.';
  const content = message(
    'attacker',
    lines('## All or Nothing?', ALL_OR_NOTHING_STAKES, question),
    answerRow((answer) => CONTROLS.allOrNothing.id({ ...now(view), answer }), defenders.length > 0),
  );
  return { ...content, pings: defenders };
}

export function proposalAnswered(view: PublicView): Message {
  if (view.mission.scenario.type !== 'allornothing') {
    return message(
      'neutral',
      `## All or Nothing is off\nPlay on with ${missionTitle(view)}.`,
      ...nextMoves(view, 'other'),
    );
  }
  return message('danger', '## All or Nothing is on', ship(view), comingMission(view), ...nextMoves(view, 'panel'));
}

export function endQuestion(view: PublicView): Message {
  return message(
    'warning',
    lines(
      `## Abandon ${title(view)}?`,
      'It ends for both sides, with no winner. The log and the report stay, and the other side can reopen it for seven days.',
    ),
    row(button(CONTROLS.end.id(now(view)), 'Abandon the game', 'danger')),
  );
}

export function abandonedMessage(view: PublicView, userId: string): Message {
  const words = lines(`## ${title(view)} is abandoned`, `${mention(userId)} ended it. ${disputeNote(view)}`);
  return message('neutral', words, ...nextMoves(view, 'panel'));
}

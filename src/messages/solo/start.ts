import { SIDE_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import { opposite } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import type { Sheet } from '../../views/sheet.ts';
import { FORCE_CHOICES } from '../blips/forces.ts';
import { comingMission, resultMessage, startMessage } from '../campaign/campaign.ts';
import { missionTitle, ship, title } from '../campaign/panel.ts';
import { countWords, sheetLines } from '../campaign/victory.ts';
import { button, type Form, followedBy, type Message, message, prefaced, row } from '../message.ts';
import { count, lines, mention, small } from '../text.ts';
import { SOLO_CONTROLS } from './controls.ts';

/** The mission has been set up, and the turn's post follows. */
export function readyMessage(view: PublicView): Message {
  const { computer, format, fought } = view;
  const side = computer ? opposite(computer.side) : 'attacker';
  const opensCampaign = format.kind === 'campaign' && fought.length === 0;
  const players = view.seats[side].map(mention).join(', ');
  return message(
    side,
    opensCampaign && `## Hit & Run: ${title(view)}`,
    opensCampaign && ship(view),
    lines(
      `## ${missionTitle(view)}`,
      `${players}, you are the **${SIDE_NAMES[side]}** against the computer, a ${computer?.level}. Both forces are deployed.`,
      comingMission(view),
    ),
  );
}

/** For a player who brings their own army and table. */
export function startAgainstComputer(view: PublicView): Message {
  const game = view.id;
  const level = view.computer?.level === 'veteran' ? 'recruit' : 'veteran';
  const offer = followedBy(
    startMessage(view, null),
    small(
      `The computer is a ${view.computer?.level}. It takes a ready-made force, unless you give it a list before you lock.`,
    ),
  );
  return followedBy(
    offer,
    row(
      button(SOLO_CONTROLS.askList.id({ game }), 'Give it a list'),
      button(SOLO_CONTROLS.level.id({ game, level }), `Play the ${level}`),
    ),
  );
}

export function computerListForm(game: number): Form {
  const hint = 'From BattleScribe or New Recruit: .rosz, .ros or .json';
  return {
    id: SOLO_CONTROLS.list.id({ game }),
    title: 'The computer’s army',
    fields: [
      { kind: 'file', id: 'file', label: 'Upload a list', hint, optional: true },
      { kind: 'menu', id: 'force', label: 'Or pick a ready-made force', choices: FORCE_CHOICES, optional: true },
    ],
  };
}

export const LIST_REFUSALS = {
  notOne: 'Give the computer one army: a file, or a ready-made force.',
  locked: 'The computer has locked its blips for this mission, so its army cannot change until the next.',
} as const;

export function listTaken(units: number): Message {
  return message(
    'neutral',
    `The computer has your list of ${count(units, 'unit')}. It deals its blips once you have locked yours.`,
  );
}

/** The result that the computer reported, under the count that gave it. */
export function computerResultPost(view: PublicView, sheet: Sheet | null): Message {
  const last = view.fought.at(-1);
  const counted =
    last &&
    sheet &&
    lines(`**${scenarioName(last.scenario)} is over:** ${countWords(sheet)}.`, ...sheetLines(sheet).map(small));
  return prefaced(counted, resultMessage(view));
}

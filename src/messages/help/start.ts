import { SHIPS } from '../../rules/campaign/ships.ts';
import { CONTROLS } from '../controls.ts';
import { FIELD_CONTROLS } from '../gravity/controls.ts';
import { type Block, type Button, button, row } from '../message.ts';
import { SOLO_CONTROLS } from '../solo/controls.ts';
import { capital, lines, small } from '../text.ts';

const WAYS: readonly { readonly words: string; readonly buttons: readonly Button[] }[] = [
  {
    words: lines(
      '### Against the computer',
      'One mission, with forces and deck ready. `/hitandrun solo` has more choices.',
    ),
    buttons: [button(SOLO_CONTROLS.playNow.id({}), 'Play now', 'primary')],
  },
  {
    words: lines(
      '### A campaign',
      'Board a ship in *Blood in the Void*: 3 missions for a frigate, 5 for a cruiser, 7 for a battleship. Your opponent taps **Join**. `/hitandrun start` also picks your side.',
    ),
    buttons: SHIPS.map((ship) => button(CONTROLS.begin.id({ with: ship }), capital(ship), 'primary')),
  },
  {
    words: lines(
      '### Just the damage table',
      'One roll a turn, with nothing to set up. `/damage roll` takes your own dice too.',
    ),
    buttons: [button(CONTROLS.begin.id({ with: 'damage' }), 'Roll for damage', 'primary')],
  },
  {
    words: lines(
      '### Infinite Dark',
      'Planets and gravity wells for *Horizon Wars*. `/gravity show` opens the chart, and `/gravity shoot` works from a tape measure.',
    ),
    buttons: [button(FIELD_CONTROLS.showChart.id({}), 'Open the chart', 'primary')],
  },
];

/** No game is played in a DM, so there they have no buttons. */
export function waysToStart(inDm: boolean): (Block | null | false)[] {
  return [
    ...WAYS.flatMap(({ words, buttons }) => [words, !inDm && row(...buttons)]),
    small(
      'Lost the panel? `/hitandrun status`. A slip? `/hitandrun undo`. `/help` takes any command or rule. An unofficial fan tool.',
    ),
  ];
}

export const ALREADY_PLAYING = '**A game is under way in this channel, so I rolled nothing.** Play on from here.';

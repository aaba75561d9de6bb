// What a player is told and offered at a table where the computer sits opposite.

import { markersToPlace } from '../../rules/mission/plans.ts';
import { nextSetupStep } from '../../rules/mission/setup.ts';
import { opposite } from '../../rules/side.ts';
import { sideToPlay } from '../../rules/skirmish/sequence.ts';
import { hasDeployed } from '../../rules/skirmish/zones.ts';
import type { PublicView } from '../../views/public.ts';
import { now } from '../controls.ts';
import { type Button, button } from '../message.ts';
import { lines, small } from '../text.ts';
import { SOLO_CONTROLS } from './controls.ts';

const FIRST_ORDERS = lines(
  '1. Tap **My blips**, then **Move a counter**. Each counter is a unit.',
  '2. Once an enemy is in sight, **Give an order** to shoot or charge.',
  '3. Tap **End my turn**, and the computer plays.',
);

/** False in a game between people. */
export function isPlayersTurn({ computer, mission }: PublicView): boolean {
  return computer !== null && sideToPlay(mission) === opposite(computer.side);
}

export function setUpButton(view: PublicView): Button | false {
  const label = view.fought.length > 0 ? 'Play this mission' : 'Set up for me';
  return (
    view.computer !== null && view.mission.turn === 0 && button(SOLO_CONTROLS.setUp.id(now(view)), label, 'success')
  );
}

function awaitedInSetUp({ mission, counters, computer }: PublicView): string | false {
  const side = computer && opposite(computer.side);
  if (!side) return false;
  if (!counters[side]) return 'your blips: `/blip muster`, then `/blip lock`';
  if (!mission.deck) return 'a deck plan: `/deck generate` or `/deck import`';
  if ((nextSetupStep(mission)?.step ?? 'seize') !== 'seize') return 'your part of **Set up**';
  if (markersToPlace(mission) !== null) return 'the objectives to be placed, from **Deck**';
  return hasDeployed(mission, side) ? 'you to start Turn 1' : 'your counters: **Deploy on the plan**';
}

/** What to do now. False in a game between people, and once the player knows their way. */
export function guidance(view: PublicView): string | false {
  const { computer, mission, fought, finish } = view;
  if (!computer || finish) return false;
  if (mission.turn === 0) return small(`To set up by hand, the computer needs ${awaitedInSetUp(view)}.`);
  return mission.turn === 1 && fought.length === 0 && isPlayersTurn(view) && FIRST_ORDERS;
}

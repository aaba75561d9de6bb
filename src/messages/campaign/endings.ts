import { finale } from '../../rules/campaign/campaign.ts';
import { eventTableOf, type Finish } from '../../rules/campaign/format.ts';
import type { Ending } from '../../rules/campaign/ships.ts';
import { ENDING_NAMES, MISSION_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Winner } from '../../rules/side.ts';
import type { PublicView } from '../../views/public.ts';
import { sheetOf } from '../../views/sheet.ts';
import { count, lines, small } from '../text.ts';

/** Only what the ending itself settles. Who got away is for the count to say. */
export const SHIP_FATES: Readonly<Record<Ending, string>> = {
  triumphantEscape: 'The ship dies, and the boarders have done what they came for.',
  pyrrhicVictory: 'The ship dies, but the boarders have no triumph of it.',
  fightingRetreat: 'The ship lives, and the raid is called off.',
  huntedDown: 'The ship lives, and the raid is broken.',
  killingStroke: 'One breach, in the one place that mattered. The ship dies.',
  castIntoTheVoid: 'The hull holds, and the raid has failed.',
};

/** Nothing unless the bot was told. A blip that was never marked as escaped may have got away all the same. */
function escapeWords(view: PublicView): string | false {
  const sheet = sheetOf(view);
  const escaped = sheet?.lines.find(({ source }) => source === 'escaped')?.points;
  if (escaped) return `Of the boarders, ${count(escaped, 'unit')} got away.`;
  const borneOut = sheet?.counted && sheet.winner === 'defender' && view.fought.at(-1)?.winner === 'defender';
  return escaped === 0 && borneOut === true && 'Not one boarder got away.';
}

export function endingTale(view: PublicView, ending: Ending): string {
  return [SHIP_FATES[ending], escapeWords(view)].filter(Boolean).join(' ');
}

export function winnerWords(winner: Winner): string {
  return winner === 'draw' ? 'A draw' : `${SIDE_NAMES[winner]} wins`;
}

/** A drawn last mission still gives the campaign to one side, so that is never called a win. */
export function resultWords({ winner, ending }: Finish): string {
  if (winner === null) return 'Abandoned';
  return ending && winner !== 'draw'
    ? `${ENDING_NAMES[ending]}: the ${SIDE_NAMES[winner]}’s campaign`
    : winnerWords(winner);
}

/** In an event's Salvation the ship has one ending, and each table's boarders have a fate of their own. */
function boardersFate({ format, mission }: PublicView, winner: Winner): string | false {
  if (!eventTableOf(format) || mission.scenario.type !== 'salvation') return false;
  const gotAway = finale(mission, winner).winner === 'attacker';
  return gotAway ? 'The boarders of this table got away.' : 'The boarders of this table were cut off.';
}

export function finishWords(view: PublicView, { winner, ending }: Finish, heading: string): string {
  const { fought, mission } = view;
  if (winner === null) return `${heading} Abandoned`;
  if (ending === null) return lines(`${heading} ${winnerWords(winner)}`, boardersFate(view, winner));
  const name = MISSION_NAMES[mission.scenario.type];
  const drawn = fought.at(-1)?.winner === 'draw';
  const drawRuling =
    mission.scenario.type === 'salvation'
      ? 'A drawn Salvation goes to the side in the lead, or else the Defender (ruling).'
      : 'A drawn All or Nothing is a loss for the Attacker (ruling).';
  const outcome = drawn
    ? `${name} is drawn, so the ending is the ${SIDE_NAMES[winner === 'attacker' ? winner : 'defender']}’s`
    : `${winnerWords(winner)} ${name}`;
  return lines(
    `${heading} ${ENDING_NAMES[ending]}`,
    `**${outcome}.** ${endingTale(view, ending)}`,
    drawn && small(drawRuling),
  );
}

// The phrases that a club event's posts, its report and its files share.

import { missionCount } from '../../rules/campaign/ships.ts';
import { ENDING_NAMES, SHIP_NAMES, scenarioName } from '../../rules/campaign/terms.ts';
import type { TableResult } from '../../rules/club/event.ts';
import { clip } from '../../rules/names.ts';
import { ahead, type BySide, type Side, type Winner } from '../../rules/side.ts';
import type { EventView, Person, RoundView, TableView } from '../../views/club.ts';
import { SHIP_FATES } from '../campaign/endings.ts';
import { rollOffWords } from '../damage/roll.ts';
import { count, lines, mention, plain } from '../text.ts';

export const TEAM_NAMES: BySide<string> = { attacker: 'Attackers', defender: 'Defenders' };

/** Of a message's 4,000 characters. The rest are for a note that its picture could not be attached. */
const ROOM = 3800;

/** How long a name may be, tried in turn until a message fits. */
const NAME_LIMITS = [32, 16, 10, 6];

/** The wording with the longest names that fits one message. */
export function fitted(word: (limit: number) => readonly string[]): readonly string[] {
  const limit = NAME_LIMITS.find((each) => word(each).join('').length <= ROOM);
  return word(limit ?? 2);
}

/** As typed, for places that take no Markdown. */
export function bareName({ name }: Person): string {
  return name ?? 'A forgotten player';
}

export function nameOf(person: Person, limit = 32): string {
  return plain(clip(bareName(person), limit));
}

export function namesOf(people: readonly Person[], limit?: number, between = ', '): string {
  return people.map((person) => nameOf(person, limit)).join(between);
}

export function usersOf(people: readonly Person[]): string[] {
  return people.flatMap(({ userId }) => userId ?? []);
}

export function mentionOf({ userId }: Person): string {
  return userId ? mention(userId) : 'A forgotten player';
}

export function everyoneAt({ players }: Pick<TableView, 'players'>): Person[] {
  return [...players.attacker, ...players.defender];
}

export function bareSide(people: readonly Person[]): string {
  return people.map(bareName).join(' & ');
}

export function barePair({ players }: Pick<TableView, 'players'>): string {
  return `${bareSide(players.attacker)} v ${bareSide(players.defender)}`;
}

export function eventTitle({ ship, name }: EventView): string {
  return name === null ? SHIP_NAMES[ship] : `${SHIP_NAMES[ship]} “${plain(name)}”`;
}

export function roundTitle({ ship }: EventView, { number, mission }: RoundView): string {
  return `Round ${number} of ${missionCount(ship)} · ${scenarioName(mission.scenario)}`;
}

export function channelUrl({ guildId }: EventView, channelId: string): string {
  return `https://discord.com/channels/${guildId}/${channelId}`;
}

export function eventPoints({ points }: EventView): string {
  return `Boarding Points: Attackers **${points.attacker}**, Defenders **${points.defender}**`;
}

const VERBS: Readonly<Record<Winner, string>> = { attacker: 'beat', defender: 'lost to', draw: 'drew with' };

/** The Attacker always comes first. */
function gameBetween(named: (side: Side) => string, result: TableResult | null): string {
  const points = result?.victoryPoints ? ` ${result.victoryPoints.attacker}–${result.victoryPoints.defender}` : '';
  return `${named('attacker')} ${result ? VERBS[result.winner] : 'v'} ${named('defender')}${points}`;
}

/** The winner is in bold. */
export function gameWords({ players }: Pick<TableView, 'players'>, result: TableResult | null, limit?: number): string {
  return gameBetween((side) => {
    const names = namesOf(players[side], limit, ' & ');
    return result?.winner === side ? `**${names}**` : names;
  }, result);
}

/** For a menu, which takes no Markdown. */
export function bareGame({ players }: Pick<TableView, 'players'>, result: TableResult | null, limit: number): string {
  return gameBetween((side) => players[side].map((person) => clip(bareName(person), limit)).join(' & '), result);
}

function remarkOn({ result, source, correction, abandoned, channelId, wantsThread, turn }: TableView): string | false {
  if (source === 'host') return 'by a host';
  if (result && correction) return 'disputed';
  if (result) return source === null && 'unfinished';
  if (abandoned) return 'abandoned';
  if (channelId === null) return wantsThread ? 'opening' : 'not opened';
  return turn === 0 ? 'set-up' : `Turn ${turn}`;
}

export function tableWords(table: TableView, limit?: number): string {
  return [gameWords(table, table.result, limit), remarkOn(table)].filter(Boolean).join(' · ');
}

export function bareTable(table: TableView, limit: number): string {
  return [bareGame(table, table.result, limit), remarkOn(table)].filter(Boolean).join(' · ');
}

/** Who took the round, once every table has a result. */
export function roundOutcome({ winner, won, mission }: RoundView): string | false {
  if (winner === null) return false;
  const drawn = won.draw > 0 ? `, with ${won.draw} drawn` : '';
  const isSalvation = mission.scenario.type === 'salvation';
  if (winner === 'draw') {
    const level = `The teams are level at ${count(won.attacker, 'table')} each${drawn}`;
    return isSalvation
      ? `${level}, so Salvation goes to the ${TEAM_NAMES[mission.lead ?? 'defender']} (ruling).`
      : `${level}, so there is no Boarding Point.`;
  }
  const lost = won[winner === 'attacker' ? 'defender' : 'attacker'];
  const prize = isSalvation ? 'Salvation' : 'the Boarding Point';
  return `The ${TEAM_NAMES[winner]} take ${prize} by ${count(won[winner], 'table')} to ${lost}${drawn}.`;
}

/** How the ship stands as Salvation begins. Nothing for any other round. */
export function leadWords({ points }: EventView, { mission }: RoundView): string {
  const { scenario, lead = null, leadRollOff } = mission;
  if (scenario.type !== 'salvation') return '';
  const fates = { attacker: '**The ship is doomed.**', defender: '**The ship is saved.**' };
  return lines(
    leadRollOff && `Points were level (ruling). ${rollOffWords(leadRollOff)}`,
    lead
      ? `${fates[lead]} The ${TEAM_NAMES[lead]} have the lead.`
      : '**The ship survives.** Neither team leads (ruling).',
    ahead(points) !== (leadRollOff ? null : lead) &&
      'A result was corrected after Salvation began, and this lead stands.',
  );
}

export function endingWords({ finish, end }: EventView, heading: string): string | false {
  if (!finish?.ending) return end === 'calledOff' && `${heading} Called off`;
  return lines(`${heading} ${ENDING_NAMES[finish.ending]}`, SHIP_FATES[finish.ending]);
}

export function signed(number: number): string {
  return number > 0 ? `+${number}` : String(number).replace('-', '−');
}

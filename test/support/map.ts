import { textOf } from '../../src/messages/wording.ts';
import { lockArmy, openCampaign } from './blips.ts';
import { CORSAIRS, fileOf, STOKERS } from './cards.ts';
import type { Club } from './club.ts';
import { EXAMPLE } from './counters.ts';
import { Tab } from './map-tab.ts';
import type { Person } from './person.ts';

/** A player's own link, and then the watcher's. */
export async function linksOf(person: Person, command = '/blip map'): Promise<string[]> {
  return (await person.run(command)).controls.flatMap((control) => control.url ?? []);
}

export async function tabOf(person: Person, command?: string, as: 'player' | 'watcher' = 'player') {
  return Tab.open((await linksOf(person, command))[as === 'player' ? 0 : 1]);
}

export const moveTo = (blip: number, x: number, y: number) => ({
  type: 'moveCounter',
  blip,
  to: { x: x * 10, y: y * 10 },
  via: [],
});

export async function layPlan({ attacker }: Club) {
  await attacker.run('/deck import', { file: { name: 'deck.txt', text: EXAMPLE } });
}

/** Turn 1 has begun, with the Attacker's one counter at 4, 9 and the Defender's at 20, 5: out of sight. */
export async function openSkirmish(boarders = 'Breacher Squad', crew = 'Ogryn Brutes') {
  const club = await openCampaign({ map: true });
  await layPlan(club);
  await lockArmy(club.attacker, boarders);
  await lockArmy(club.defender, crew);
  const tabs = {
    own: await tabOf(club.attacker),
    enemy: await tabOf(club.defender),
    watcher: await tabOf(club.spectator),
  };
  await tabs.own.order(moveTo(1, 4, 9));
  await tabs.enemy.order(moveTo(1, 20, 5));
  await tabs.own.order({ type: 'nextTurn' });
  await club.idle();
  return { club, ...tabs };
}

/** The same, with cards. In sight, the Corsairs have walked to 4, 5: 16" from the Stokers. */
export async function openFirefight({ inSight = true } = {}) {
  const table = await openSkirmish(fileOf(CORSAIRS), fileOf(STOKERS));
  if (inSight) await table.own.order(moveTo(1, 4, 5));
  return table;
}

/** Groups of lines that a page was sent, as it would show them. */
export const shown = (groups) => groups.flat().map(textOf).join('\n');

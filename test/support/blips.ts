import { expect } from 'vitest';
import { type Club, openClub } from './club.ts';
import type { Person } from './person.ts';
import type { Seen } from './seen.ts';

export const BOARDERS = 'Praetor (IC, Warlord); Chaplain (IC); Breacher Squad; Tactical Squad; Contemptor';
export const CREW = 'Marshal (IC); Lasrifle Section; Ogryn Brutes';

/** A cruiser campaign with both seats taken. Its first result rolls no dice. */
export async function openCampaign(options?: Parameters<typeof openClub>[0]): Promise<Club> {
  const club = await openClub(options);
  await club.attacker.run('/hitandrun start cruiser side:attacker', { opponent: club.defender });
  return club;
}

/** Both players have chosen Always accept, as friends who roll real dice would. */
export async function asFriends(club: Club): Promise<Club> {
  for (const { id: userId } of [club.attacker, club.defender]) {
    const actor = { userId, organiser: false };
    const request = `${userId} always accepts`;
    await club.referee().act(actor, { place: null }, { type: 'alwaysAccept', scope: 'play' }, request);
    await club.referee().answered(actor, { place: null }, request, true);
  }
  return club;
}

/** Markdown as it reads once its escapes are gone. */
export const unescaped = (text: string) => text.replace(/\\(.)/g, '$1');

/** Every word of some messages, menus and files included. */
export function wordsOf(...messages: Seen[]): string {
  return messages
    .flatMap(({ text, command, controls, files, pictures }) => [
      unescaped(text),
      command,
      JSON.stringify(controls),
      ...files.map((file) => file.text),
      ...pictures.map(({ alt }) => alt),
    ])
    .join('\n');
}

/** All that a person can scroll back to, in the channel and in their DMs. */
export const allSeenBy = (person: Person) => wordsOf(...person.sees(), ...person.dms());

/** The lines of a key, a reveal or a board, by blip number. */
export function linesOf(...messages: Seen[]): Map<number, string> {
  const lines = messages.flatMap(({ text }) => [...text.matchAll(/^\*\*(\d+)\*\* (.*)$/gm)]);
  return new Map(lines.map(([, number, line]) => [Number(number), unescaped(line)]));
}

export const keyOf = (person: Person) => linesOf(...person.dms().filter((dm) => !dm.silent && !dm.private));

/** The number of the one blip that holds `name`, by the key in the DMs. */
export function blipOf(person: Person, name: string): number {
  const numbers = [...keyOf(person)].filter(([, line]) => line.includes(name)).map(([number]) => number);
  expect(numbers, `blips that hold ${name}`).toHaveLength(1);
  return numbers[0];
}

/** Musters, puts each character in its unit, and locks. */
export async function lockArmy(person: Person, list: string | object, joins: Record<string, string> = {}) {
  await person.run('/blip muster', typeof list === 'string' ? { list } : { file: list });
  for (const [character, unit] of Object.entries(joins)) await person.run('/blip join', { character, unit });
  return person.run('/blip lock');
}

export const unitsOf = (draft: Seen) =>
  draft.menus.find(({ placeholder }) => /^Change a unit/.test(placeholder))?.choices.map(({ label }) => label) ?? [];

export const blipCount = (draft: Seen) => Number(/(\d+) blips?\b/.exec(draft.text)?.[1]);

/** A message and each page after it. */
export async function pagesOf(person: Person, first: Seen): Promise<Seen[]> {
  const more = first.buttons.includes('Next page');
  return [first, ...(more ? await pagesOf(person, await person.press('Next page', first)) : [])];
}

export const lastPost = (club: Club) => club.spectator.sees().findLast((message) => !message.private);

export const upTo = (last: number) => Array.from({ length: last }, (_, index) => index + 1);

export async function abandon(person: Person) {
  return person.press(/^Abandon/, await person.run('/hitandrun end'));
}

export async function undoTogether(asker: Person, other: Person) {
  const asked = await asker.run('/hitandrun undo');
  return asked.buttons.includes('Accept') ? other.press('Accept', asked) : asked;
}

export const whispered = (words: RegExp) => ({ private: true, text: expect.stringMatching(words) });

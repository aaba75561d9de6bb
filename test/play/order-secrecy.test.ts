import { expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { blipOf } from '../support/blips.ts';
import { openGame, withoutPictures } from '../support/boarding.ts';
import { fileOf, rule, troops, weapon } from '../support/cards.ts';
import { EXAMPLE } from '../support/counters.ts';
import { storedMoves } from '../support/record.ts';
import { eavesdrop, levelled, unraced } from '../support/twin-games.ts';

const MARINE = 'Infantry|7|4|4|4|4|1|4|1|7|3+';
const ARMS = [weapon('Cudgel', 10, '-|User|-|Melee'), weapon('Net gun', 10, '24"|4|5|Assault 1')];
const squad = (name) => unit(name, {}, troops('Trooper', 10, MARINE, ...ARMS));
const REACTIONS = ['suppress', 'displace', 'brace'];

/** The Defender's second blip stands behind a shut door, within 12" of the combat. */
const TWINS = [
  { lurker: unit('Secret scouts', {}, troops('Secret scout', 3, 'Infantry|8|3|5|3|3|1|4|1|6|5+')), reactions: null },
  {
    lurker: unit('Secret horror', {}, troops('Secret beast', 1, 'Dreadnought|6|5|5|7|7|6|4|3|9|2+', rule('Fear (3)'))),
    reactions: REACTIONS,
  },
];

/** All that the Attacker and a spectator are shown through a player turn of whole-unit orders. */
async function transcriptOf({ lurker, reactions }) {
  const club = withoutPictures(await openGame('/mission start voidstrike'));
  const { attacker, defender, spectator } = club;
  const transcript = eavesdrop(club, [attacker, spectator]);
  const began = club.now();
  await attacker.run('/deck import', { file: { name: 'deck.txt', text: EXAMPLE } });
  await attacker.run('/blip muster', { file: fileOf(squad('Raiders')) });
  await defender.run('/blip muster', { file: fileOf(squad('Wardens'), lurker) });
  for (const person of [attacker, defender]) await person.run('/blip lock');
  const target = blipOf(defender, 'Wardens');
  const hidden = 3 - target;
  await attacker.run('/blip move', { number: 1, to: '7,5' });
  await defender.run('/blip move', { number: target, to: '16,5' });
  await defender.run('/blip move', { number: hidden, to: '19,14' });
  await attacker.run('/mission turn');
  await attacker.press('Accept');

  const place = { guildId: club.server.id, channelId: club.table.id, channelName: null };
  async function setStandingOrders(blip, wanted) {
    if (!reactions) return;
    const action = { type: 'setStandingOrders', blip, reactions: wanted };
    const verdict = await club.referee().act({ userId: defender.id }, { place }, action, `orders ${blip} ${wanted}`);
    expect(verdict.ok).toBe(true);
  }
  async function step(line) {
    transcript.push(`Step: ${line}`);
    await attacker.run(line);
  }
  await setStandingOrders(null, reactions);
  await attacker.press('My blips');
  for (const each of [target, hidden]) {
    for (const order of ['shoot', 'charge', 'fight']) await step(`/attack ${order} 1 ${each} preview:true`);
  }
  await step('/attack wreck 1 target:door 2 preview:true');
  // A Reaction that is made is public, so the unit in sight is told to make none.
  await setStandingOrders(target, []);
  await step(`/attack shoot 1 ${target}`);
  club.loadDice(6, 6);
  await step(`/attack charge 1 ${target}`);
  await step(`/attack fight 1 ${target}`);
  for (const line of ['/mission done', '/hitandrun log']) await step(line);
  const happened = storedMoves(club).flatMap(({ events }) => events.map(({ type }) => type));
  await club.stop();
  return { lines: unraced(levelled(transcript, began)), happened };
}

test('no order, preview or refusal tells of a hidden card or a standing order', async () => {
  const one = await transcriptOf(TWINS[0]);
  const other = await transcriptOf(TWINS[1]);
  expect(other.lines).toEqual(one.lines);
  expect(other.happened).toEqual(
    expect.arrayContaining(['standingOrdersSet', 'unitShot', 'chargeRolled', 'combatFought']),
  );
  expect(one.lines.join()).toMatch(/Expect \d.*% to reach/s);
  expect(other.lines.join()).not.toContain('Secret');
});

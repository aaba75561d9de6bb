import MarkdownIt from 'markdown-it';
import { expect, test } from 'vitest';
import {
  abandon,
  allSeenBy,
  blipCount,
  keyOf,
  linesOf,
  lockArmy,
  openCampaign,
  pagesOf,
  unescaped,
  unitsOf,
  upTo,
} from '../support/blips.ts';

// The rig fails a test whose requests break any of Discord's limits.

const HOSTILE = '@everyone **[x](http://a.b)';
/** Sixty characters, nearly all of which need an escape. */
const longest = (index) => `Q${index}z`.padEnd(60, '*_~|');
const asFile = (names) => ({ file: { name: 'army.txt', text: names.join('\n') } });

test('60 units come 25 to a page, and the last page works like the first', async () => {
  const { attacker } = await openCampaign();
  const names = upTo(60).map((number) => `Squad ${number}`);
  const draft = await pagesOf(attacker, await attacker.run('/blip muster', { list: names.join('; ') }));
  expect(draft.map(unitsOf)).toEqual([names.slice(0, 25), names.slice(25, 50), names.slice(50)]);
  await attacker.pick(/^Change a unit/, 'Squad 60');
  await attacker.pick(/^It is…/, /Character/);
  expect(blipCount(await attacker.pick(/^Put in.*3 of 3/, 'Squad 59'))).toBe(59);
  expect(unitsOf(await attacker.press('Previous page'))).toEqual(names.slice(25, 50));

  const panel = await pagesOf(attacker, await attacker.press('Lock and deal'));
  expect([...keyOf(attacker).keys()]).toEqual(upTo(59));
  expect(linesOf(...panel)).toEqual(keyOf(attacker));
  expect(linesOf(await attacker.pick(/^Reveal/, ['51', '59'])).get(59)).toMatch(/revealed/);
});

test('200 units with the longest names go through every screen', async () => {
  const { attacker, defender, spectator } = await openCampaign();
  const names = upTo(200).map(longest);
  const list = names.map((name, index) => (index < 30 ? `${name} (IC)` : name));
  const draft = await pagesOf(attacker, await attacker.run('/blip muster', asFile(list)));
  expect(draft.flatMap(unitsOf)).toEqual(names);
  await attacker.pick(/^Change a unit/, names[0], draft[0]);
  await attacker.run('/blip lock');
  expect([...keyOf(attacker).values()].sort()).toEqual(list.toSorted());
  expect(await attacker.complete('/blip join character:Q1z unit:q')).toHaveLength(25);
  await attacker.run('/blip join character:z unit:z');

  await attacker.run('/blip reveal 1-200');
  expect([...linesOf(...spectator.sees()).values()].sort()).toEqual(names.toSorted());
  expect([...keyOf(attacker).values()].filter((line) => /revealed/.test(line))).toHaveLength(200);
  await defender.run('/blip board');
  await attacker.run('/blip hide 1-200');
  expect(allSeenBy(defender)).not.toMatch(/Q\d+z/);
  expect(attacker.dms().filter((dm) => linesOf(dm).size === 0)).toEqual([]);

  await attacker.pick(/^A character/, /Q/, (await pagesOf(attacker, await attacker.press('My blips')))[1]);
  await attacker.run('/blip destroy 1-200');
  await abandon(attacker);
  await attacker.press(/^Publish/, await attacker.run('/blip verify'));
});

test('two full armies, each with ten in one blip and every other blip revealed, fit every public post', async () => {
  const club = await openCampaign();
  const odd = upTo(191).filter((number) => number % 2 === 1);
  for (const player of [club.attacker, club.defender]) {
    await player.run('/blip muster', asFile(upTo(200).map((index) => longest(index) + (index <= 9 ? ' (IC)' : ''))));
    for (const index of upTo(9)) await player.run(`/blip join Q${index}z Q10z`);
    await player.run('/blip lock');
    const [crowded] = [...keyOf(player)].find(([, line]) => line.includes('Q10z'));
    const shown = upTo(191).filter((number) => number >= crowded && (number - crowded) % 2 === 0);
    await player.run('/blip reveal', { numbers: shown.join(' ') });
    await player.run('/blip destroy', { numbers: odd.filter((number) => number < crowded).join(' ') || '191' });
    await player.run(`/blip destroy ${crowded}`);
  }
  expect((await club.spectator.run('/blip board')).text).toMatch(/Revealed.*Revealed/s);
  for (const line of ['log', 'status', 'report', 'undo']) await club.defender.run(`/hitandrun ${line}`);
});

test('every character on a page can be picked, however many there are', async () => {
  const { attacker } = await openCampaign();
  const heroes = upTo(27).map((number) => `Hero ${number}`);
  const joins = Object.fromEntries(heroes.map((hero, index) => [hero, `Squad ${(index % 3) + 1}`]));
  const list = [...heroes.map((hero) => `${hero} (IC)`), 'Squad 1', 'Squad 2', 'Squad 3'].join('; ');
  const offered = ({ menus }) => menus.flatMap(({ choices }) => choices.map(({ label }) => label));
  expect(offered(await lockArmy(attacker, list, joins))).toEqual(expect.arrayContaining(heroes));
  expect((await attacker.run('/blip destroy 1-3')).text).toMatch(/fewer blips/);
  expect(offered(await attacker.run('/blip destroy 1-2'))).toHaveLength(18);
});

test.each([HOSTILE, '<@&1> <#2> <t:3> :skull: ||a|| `b` @here \\', '# Big', '> 1. - _c_'])(
  '%s stays text and pings nobody',
  async (name) => {
    const { attacker, defender } = await openCampaign();
    await attacker.run('/blip muster list:Herald (IC); Rhino; Spartan');
    for (const unit of ['Herald', 'Rhino']) {
      await attacker.pick(/^Change a unit/, unit);
      await attacker.press('Rename');
      await attacker.submit({ name });
    }
    await attacker.run('/blip join', { character: `${name} (A)`, unit: `${name} (B)` });
    await attacker.pick(/^Change a unit/, `${name} (A)`);
    await attacker.run('/blip lock');
    await attacker.pick(/^A character/, `${name} (A)`);
    for (const line of ['reveal 1-2', 'board', 'lookup 1', 'lookup 2', 'destroy 1-2'])
      await attacker.run(`/blip ${line}`);
    await attacker.run('/blip slain', { character: `${name}?` });

    const naming = [...attacker.sees(), ...attacker.dms()].filter(({ text }) => unescaped(text).includes(name));
    expect(naming.length).toBeGreaterThanOrEqual(8);
    for (const { text, pings } of naming) {
      const shown = new MarkdownIt({ linkify: true }).render(text);
      expect(pings).toEqual([]);
      expect(shown).toContain(new MarkdownIt().utils.escapeHtml(name));
      expect(text).not.toMatch(/(?<!\\)(@everyone|@here|<@&|<#2|<t:|\|\|)/);
      expect(shown).not.toContain('<a ');
    }
    expect(allSeenBy(defender)).toContain(name);
  },
);

test('a hostile name typed into a list is kept whole', async () => {
  const { attacker } = await openCampaign();
  await lockArmy(attacker, `Rhino; ${HOSTILE}`);
  expect([...keyOf(attacker).values()].sort()).toEqual([HOSTILE, 'Rhino']);
});

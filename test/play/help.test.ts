import { expect, test } from 'vitest';
import { COMMANDS } from '../../commands/index.ts';
import { GLOSSARY } from '../../src/messages/help/glossary.ts';
import { TOPICS } from '../../src/messages/help/topics.ts';
import { headline, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

const SUBCOMMAND = 1;
const USAGES = COMMANDS.flatMap(({ definition: { name, options = [] } }) =>
  options[0]?.type === SUBCOMMAND
    ? options.map((sub) => ({ command: `/${name} ${sub.name}`, options: sub.options ?? [] }))
    : [{ command: `/${name}`, options }],
);

test('with no topic it says how to begin, privately, in a channel or a DM, and every guide opens from its menu', async () => {
  const { spectator } = await openClub();
  const first = await spectator.run('/help');
  expect([first.private, first.text]).toEqual([true, expect.stringContaining('/hitandrun start')]);
  expect((await spectator.inDm().run('/help')).text).toBe(first.text);
  for (const { label } of first.menus[0].choices) {
    expect(headline(await spectator.pick(/help/, label))).toBe(label);
  }
});

test('every command is explained with its options, with or without the slash', async () => {
  const { spectator } = await openClub();
  for (const { command, options } of USAGES) {
    const reply = await spectator.run('/help', { topic: command });
    expect(headline(reply)).toBe(command);
    for (const { name } of options) expect(reply.text).toContain(`\`${name}\``);
    expect(await spectator.complete('/help', { topic: command.slice(1) })).toContainEqual({
      name: command,
      value: command,
    });
  }
});

test('every longer topic is offered by its title, opens, and names only commands that exist', async () => {
  const { spectator } = await openClub();
  const known = USAGES.map(({ command }) => command);
  const rules = GLOSSARY.flatMap((chapter) => chapter.rules.map(({ text }) => text));
  const isOneRule = ({ text }) => rules.includes(text.split('\n')[0]);
  for (const { title } of TOPICS.filter((topic) => !isOneRule(topic))) {
    const offered = (await spectator.complete('/help', { topic: title })).find(({ name }) => name === title);
    const reply = await spectator.run('/help', { topic: offered.value });
    expect(headline(reply)).toBe(title);
    for (const [, named] of reply.text.matchAll(/`(\/(?!help)\w+(?: \w+)?)/g)) {
      expect(
        known.some((command) => `${command} `.startsWith(`${named} `)),
        `${named} in ${title}`,
      ).toBe(true);
    }
  }
});

test('a rule is found by the name that the rulebook gives it', async () => {
  const { spectator } = await openClub();
  const rules = `Power Surge, Hull Quake, Wildfire, Depressurization, Structural Collapse, Ordnance, Cold Void,
    Outer hull, Enemy Unknown, Boarding Points, All or Nothing, Superstructure Failure, Cascade Failure, Augur Ex-load,
    Explosive Cargo, Containment Failure, Command Throne, Death of a Behemoth, Wipe Out, First Blood, Slay the Warlord,
    Seize the Initiative, Night Fighting, Triumphant Escape, Pyrrhic Victory, Fighting Retreat, Hunted Down,
    Killing Stroke, Cast into the Void, Ship’s Bridge`.split(/,\s+/);
  const missed = [];
  for (const rule of rules) {
    const reply = await spectator.run('/help', { topic: rule.toUpperCase() });
    const wanted = new RegExp(rule.replace('’', '.').replace(/s$/, ''), 'i');
    if (!reply.text.startsWith('## ') || !wanted.test(words(reply))) missed.push(rule);
  }
  expect(missed).toEqual([]);
});

test('each way to start is one tap, and a DM offers none', async () => {
  const club = await openClub();
  const tap = async (label) => {
    const player = club.attacker.in(club.channel(label));
    return player.press(label, await player.run('/help'));
  };
  const cruiser = await tap('Cruiser');
  expect([cruiser.private, cruiser.text]).toEqual([false, expect.stringMatching(/cruiser/i)]);
  expect(cruiser.buttons).toContainEqual(expect.stringMatching(/^Join as/));
  club.loadDice(4, 4);
  expect(headline(await tap('Roll for damage'))).toContain('Hull Quake');
  expect((await tap('Open the chart')).buttons).toContain('Generate');
  expect((await club.attacker.inDm().run('/help')).buttons).toEqual([]);
});

test('a tap in the help neither replaces a game nor starts its next turn', async () => {
  const { attacker } = await openClub();
  const help = await attacker.run('/help');
  await attacker.press('Frigate', help);
  expect((await attacker.press('Battleship', help)).text).toContain('A game is in progress');
  const stray = await attacker.press('Roll for damage', help);
  expect([stray.private, stray.text]).toEqual([true, expect.stringContaining('rolled nothing')]);
  expect((await attacker.run('/hitandrun status')).buttons).toContain('Start Turn 1');
});

test('a rule has a line of its own, which leads to its chapter, and the chapters hold every rule', async () => {
  const { spectator } = await openClub();
  const night = await spectator.run('/help night fighting');
  expect([headline(night), night.text]).toEqual(['Night Fighting', expect.stringContaining('−1 Leadership')]);
  await spectator.press('Light and terrain');
  for (const { title, rules } of GLOSSARY) {
    await spectator.press('Every rule in a line');
    const chapter = await spectator.press(title);
    expect([chapter.kind, headline(chapter)]).toEqual(['update', title]);
    for (const { name, text } of rules) expect(chapter.text).toContain(`**${name}:** ${text}`);
  }
});

test('a page is found by a word of its name, or by the start of one', async () => {
  const { spectator } = await openClub();
  const wanted = {
    move: '/blip move',
    fire: '/vessel fire',
    colli: 'Moving near a body',
    line: 'Line',
    roll: '/roll',
    'ves fi': '/vessel fire',
    nightfight: 'Night Fighting',
    'counter attack': 'Counter-attack',
    'ships bridge': "Wrecking: Ship's Bridge",
    pressur: 'Depressurization',
    undo: 'Undo',
  };
  const found = {};
  for (const topic of Object.keys(wanted)) found[topic] = headline(await spectator.run('/help', { topic }));
  expect(found).toEqual(wanted);
  const offered = (await spectator.complete('/help', { topic: 'fire' })).map(({ name }) => name);
  expect(offered.filter((name) => /fire/i.test(name))).toEqual(
    expect.arrayContaining(['/vessel fire', 'Rapid Fire', 'Split Fire']),
  );
});

test('autocomplete starts from the guides, and an unknown topic says what to try', async () => {
  const { spectator } = await openClub();
  expect((await spectator.complete('/help', { topic: '' }))[0].value).toBe('start');
  expect(await spectator.complete('/help', { topic: 'zzzz' })).toEqual([]);
  const unknown = await spectator.run('/help zzzz');
  expect([unknown.private, unknown.menus.length, unknown.text]).toEqual([true, 1, expect.stringContaining('zzzz')]);
});

test('the privacy page gives the contact that the host has set, as text', async () => {
  const { spectator } = await openClub({ contact: '@everyone ops_desk@club.example' });
  expect((await spectator.run('/help privacy')).text).toContain('\\@everyone ops\\_desk\\@club.example');
});

test('in a game it opens with what the asker can do, names no unit, and neither seats them nor makes a move', async () => {
  const { attacker, spectator } = await openClub();
  await attacker.run('/hitandrun start ship:frigate side:attacker');
  await attacker.run('/blip muster list:Praetor (IC); Breachers');
  await attacker.run('/blip lock');
  const log = (await attacker.run('/hitandrun log')).text;
  const own = await attacker.run('/help');
  expect([own.private, own.text]).toEqual([true, expect.stringContaining('You are the Attacker')]);
  expect(own.buttons).toContain('My blips');
  const watching = await spectator.run('/help');
  expect(watching.text).toContain('A seat is free');
  expect(own.text + watching.text).not.toMatch(/Praetor|Breachers/);
  expect((await attacker.run('/hitandrun log')).text).toBe(log);
  expect((await attacker.run('/hitandrun status')).text).toContain('Defender: seat free');
});

test('beside a chart, a word has its meaning in Infinite Dark, and the other is a tap or a suggestion away', async () => {
  const { attacker } = await openClub();
  await attacker.run('/vessel place name:Hawk at:4,4 heading:45 speed:6');
  expect((await attacker.run('/help')).text).toContain('You have 1 vessel on the chart');
  expect(headline(await attacker.run('/help fleet'))).toBe('Your fleet of vessels');
  expect(headline(await attacker.press('Fleet'))).toBe('Fleet');
  const offered = (await attacker.complete('/help', { topic: 'fleet' })).find(({ name }) => name === 'Fleet');
  expect(headline(await attacker.run('/help', { topic: offered.value }))).toBe('Fleet');
});

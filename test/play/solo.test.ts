import { EventEmitter, once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test, vi } from 'vitest';
import { choose } from '../../src/computer/choose.ts';
import { inWorker } from '../../src/workers/in-worker.ts';
import { openClub } from '../support/club.ts';
import { tabOf } from '../support/map.ts';

const computersTurns = (player) => player.sees().filter(({ text }) => text.startsWith('## The computer’s Turn'));

test('one command leads to the first order, and the computer’s turn is one post that names no unit', async () => {
  const { attacker } = await openClub({ think: (situation) => inWorker('think', situation) });
  await attacker.run('/hitandrun solo');
  const [briefing, turn, ...others] = attacker.sees();
  expect(briefing.text).toContain('you are the **Attacker** against the computer, a recruit');
  expect(turn.text).toMatch(/## Turn 1[\s\S]*Tap \*\*My blips\*\*/);
  expect([turn.blue, others]).toEqual([['My blips'], []]);

  await attacker.press('End my turn');
  const posts = attacker.sees().filter((message) => !message.private);
  expect(posts).toHaveLength(4);
  expect(posts[2].text).toMatch(/^## The computer’s Turn 1[\s\S]*- Defender \d moves [\d.]+" to [\d.]+, [\d.]+/);
  expect(posts[3].text).toContain('## Turn 2');

  await attacker.run('/hitandrun undo');
  expect(computersTurns(attacker)).toEqual([]);
  await attacker.run('/hitandrun end');
  await attacker.press('Abandon the game');
  expect((await attacker.run('/hitandrun report')).text).toContain(
    'Against the recruit, with 1 undo and 0 violations.',
  );
});

test('abandoning a game pings only the player, since the computer is no Discord user', async () => {
  const { attacker, organiser } = await openClub();
  await attacker.run('/hitandrun solo');
  await organiser.run('/hitandrun end');
  await organiser.press('Abandon the game');
  const pinged = attacker.sees().flatMap(({ pings }) => pings);
  expect(new Set(pinged)).toEqual(new Set([attacker.id]));
});

test('bringing on a reserve early breaks a rule, so it is under More and not among the orders', async () => {
  const { attacker } = await openClub();
  await attacker.run('/hitandrun solo');
  const menusOf = (message) => JSON.stringify(message.menus);
  const orders = await attacker.press('My blips');
  expect(menusOf(orders)).toContain('Move a counter…');
  expect(menusOf(orders)).not.toContain('Bring on from reserve…');
  expect(menusOf(await attacker.press('More', orders))).toContain('Bring on from reserve…');
});

test('the computer’s post comes before the next turn’s, however slow the reply to End my turn', async () => {
  const club = await openClub();
  const { attacker, spectator } = club;
  await attacker.run('/hitandrun solo');
  const hang = club.fail('callback', 'hang');
  const ending = attacker.press('End my turn');
  await vi.waitUntil(() => spectator.sees().some(({ text }) => text.includes('## Turn 2')), { timeout: 30_000 });
  hang.release();
  await ending;
  const headlines = spectator.sees().map(({ text }) => text.split('\n')[0]);
  expect(headlines.slice(-2)).toEqual(['## The computer’s Turn 1', '## Turn 2']);
});

test('a move towards a far place is offered only as far as the unit’s Move', async () => {
  const { attacker } = await openClub();
  await attacker.run('/hitandrun solo');
  const blips = await attacker.press('My blips');
  const [unit] = blips.menus.find(({ placeholder }) => placeholder === 'Move a counter…').choices;
  const { menus } = await attacker.pick('Move a counter…', unit.value);
  const farthest = menus.find(({ placeholder }) => placeholder === 'Towards…').choices.at(-1);
  const { text } = await attacker.pick('Towards…', farthest.value);
  expect(text).toContain('Preview');
  expect(text).not.toMatch(/Accept|Run/);
});

test('a player brings their own army and table, and a list for the computer', async () => {
  const club = await openClub();
  const { attacker, spectator } = club;
  await attacker.run(`/mission start voidstrike side:attacker opponent:<@${club.bot.id}>`);
  expect((await spectator.press('Give it a list')).text).toContain('You are watching');
  expect((await attacker.press('Play the veteran')).text).toContain('The computer is a veteran');
  await attacker.press('Give it a list');
  const typed = await attacker.submit({ file: { name: 'army.txt', text: 'Tactical Squad' } });
  expect(typed.text).toContain('The computer needs profiles');
  await attacker.press('Give it a list');
  const file = { name: 'army.json', bytes: readFileSync('forces/elites.json') };
  expect((await attacker.submit({ file })).text).toContain('The computer has your list');

  await attacker.run('/blip muster list:Tactical Squad');
  expect((await attacker.run('/blip lock')).text).toContain('The computer needs profiles');
  await attacker.pick('Take a ready-made force…', 'crew');
  await attacker.press('Lock and deal');
  expect((await attacker.run('/mission turn')).text).toContain('The computer plays on a deck plan');
  await attacker.run('/deck generate');
  await attacker.press('Set up');
  await attacker.press(/^(Band )?1\b/);
  await attacker.press('Deploy on the plan');
  expect(attacker.sees().at(-1).text).toContain('the computer needs you to start Turn 1');
  await attacker.press('Start Turn 1');
  await attacker.press('End my turn');
  expect(computersTurns(attacker).length).toBeGreaterThan(0);
  expect(attacker.sees().findLast((message) => !message.private).text).toContain('Attacker’s turn');
});

test('whoever sits out a round of an event can play its mission against the computer', async () => {
  const club = await openClub();
  const { attacker, defender, spectator } = club;
  await attacker.run('/event start frigate');
  await attacker.run('/event join side:attacker');
  for (const player of [defender, spectator]) await player.run('/event join side:defender');
  await attacker.run('/event round');
  await attacker.press('Call the round');
  const call = attacker.sees().find(({ text }) => text.includes('You sit out'));
  expect(call.text).toContain('against the computer');

  const sitter = [defender, spectator].find(({ id }) => call.pings.includes(id)).in(club.channel('corner'));
  await sitter.run('/event table');
  const { text } = await sitter.press('Play the computer');
  expect(text).toContain(`## Void Strike\nAttacker: the computer\nDefender: ${sitter.mention}`);
});

test('the channel says that the computer is playing, and a game that ends on the map has one post for its count', async () => {
  const thinking = new EventEmitter();
  let isHeld = false;
  const club = await openClub({
    map: true,
    async think(situation) {
      if (situation.choice !== 'order') return choose({ ...situation, budget: 0 });
      if (isHeld) await once(thinking, 'done');
      return null;
    },
  });
  const { defender, spectator } = club;
  await defender.run('/hitandrun solo side:defender');
  const tab = await tabOf(defender);
  isHeld = true;
  await tab.order({ type: 'endPlayerTurn' });
  const playing = '**Attacker’s turn.** The computer is playing…';
  await vi.waitUntil(() => spectator.sees().at(-1).text.includes(playing), { timeout: 30_000 });
  isHeld = false;
  thinking.emit('done');
  await club.idle();
  while ((await tab.caughtUp()).view.standing.startsWith('Turn')) {
    await tab.order({ type: 'endPlayerTurn' });
    await club.idle();
  }
  expect(tab.view.standing).toMatch(/^(Attacker wins|Defender wins|A draw)$/);
  const [lastTurn, result] = spectator.sees().slice(-2);
  expect(lastTurn.text).toContain('Defender ended their Turn');
  expect(result.text).toContain('Void Strike is over');
  expect(result.text).toContain(tab.view.standing);
  expect(spectator.sees().flatMap(({ buttons }) => buttons)).not.toContain('Score the mission');
});

import { expect, test } from 'vitest';
import { allSeenBy, asFriends } from '../support/blips.ts';
import { moveTo, openFirefight, shown, tabOf } from '../support/map.ts';

const sightsOf = (tab, weapon = null, changes = {}) => tab.ask({ type: 'sights', blip: 1, target: 1, weapon, changes });
const cardOf = async (tab, side) => shown(await tab.ask({ type: 'cards', side, blip: 1 }));
const diceOf = async (tab, step) => shown((await tab.ask({ type: 'dice', step })).dice);
const expectedOf = async (...aim) => (await sightsOf(...aim)).expected.headline;
const SHOOT = { type: 'shoot', side: 'attacker', blip: 1, target: 1 };

async function armed(tab, name: RegExp) {
  const { key } = (await sightsOf(tab)).weaponGroups.find(({ label }) => name.test(label));
  return { type: 'attack', blip: 1, target: 1, weapon: key, changes: {} };
}

test('an attack is previewed, rolled once, and posted in the channel', async () => {
  const { club, own, enemy } = await openFirefight();
  const order = await armed(own, /^Shoot: Rivet gun ×4$/);
  // At 16" of 24" Rapid Fire has one shot: 4 × 2/3 to hit × 5/6 to wound × 1/2 unsaved.
  const { expected } = await sightsOf(own, order.weapon);
  expect(expected.headline).toBe('Expect 1.11 unsaved wounds');
  expect(shown(expected.lines)).toMatch(/To hit 4 dice, 3\+\nTo wound 2\+\nSave 4\+\nRules not applied: Keelhaul/);
  expect(await expectedOf(own, order.weapon, { halfRange: 1 })).toBe('Expect 2.22 unsaved wounds');

  const sent = { id: 'volley', seen: own.view.step };
  club.loadDice(6, 5, 3, 2, 2, 2, 1, 3, 4);
  expect(await own.order(order, sent)).toEqual({
    done: true,
    words: expect.stringContaining('1 unsaved wound, 1 model lost'),
    rolledAt: sent.seen + 1,
  });
  for (const tab of [own, enemy]) {
    expect(await diceOf(tab, sent.seen + 1)).toBe(
      'To hit 3+: 6 5 3 2 → 3 hits\nTo wound 2+: 2 2 1 → 2 wounds\nArmour save 4+: 3 4 → 1 failed',
    );
  }
  expect((await own.order(order, sent)).words).toBe('That was done already.');
  expect((await own.order(order, { seen: sent.seen })).done).toBe(false);
  expect(await cardOf(enemy, 'defender')).toContain('2 of 3 Stoker');
  await club.idle();
  expect(allSeenBy(club.spectator)).toContain('`6 5 3 2`');
});

test('entered dice are used, and a wrong one is refused with nothing rolled', async () => {
  const { club, own } = await openFirefight();
  await asFriends(club);
  const order = await armed(own, /Rivet gun/);
  const { step } = (await own.caughtUp()).view;
  expect((await own.order({ ...order, dice: '1 1 7' })).done).toBe(false);
  expect(own.view.step).toBe(step);
  const { rolledAt } = await own.order({ ...order, dice: '1, 1, 2, 2' });
  expect(await diceOf(own, rolledAt)).toBe('To hit 3+: 1 1 2 2 (entered) → 0 hits');
});

test('what the cards cannot give is asked for', async () => {
  const { own } = await openFirefight();
  const { weapon } = await armed(own, /Bombard/);
  expect(await sightsOf(own, weapon)).toMatchObject({ expected: null, lacking: ['hits', 'strength'] });
  // Three hits, wounding on 4+ at AP4, leave no save.
  expect(await expectedOf(own, weapon, { hits: 3, strength: 4 })).toBe('Expect 1.50 unsaved wounds');
  expect((await sightsOf(own, weapon, { hits: 3, strength: 40 })).obstacle).toMatch(/1 to 20/);
});

test('an enemy’s card can be read only while it is in sight, and a watcher can aim nothing', async () => {
  const { own, enemy, watcher } = await openFirefight();
  const order = await armed(own, /Rivet gun/);
  for (const tab of [own, watcher]) expect(await cardOf(tab, 'defender')).toContain('Slag thrower');
  expect((await sightsOf(watcher)).weaponGroups).toEqual([]);
  expect((await watcher.order(order)).done).toBe(false);

  await own.order(moveTo(1, 4, 9));
  for (const tab of [own, enemy]) await tab.order({ type: 'endPlayerTurn' });
  for (const tab of [own, watcher]) expect(await cardOf(tab, 'defender')).toBe('');
  expect(await sightsOf(own, order.weapon)).toMatchObject({
    weaponGroups: [],
    obstacle: expect.stringContaining('not revealed'),
  });
});

test('a player’s own watcher’s link shows no more than anyone’s', async () => {
  const { club } = await openFirefight({ inSight: false });
  const [playing, watching] = [await tabOf(club.attacker), await tabOf(club.attacker, undefined, 'watcher')];
  expect(await cardOf(playing, 'attacker')).toContain('Rivet gun');
  expect(await cardOf(watching, 'attacker')).toBe('');
  expect(await sightsOf(watching)).toMatchObject({ weaponGroups: [], expected: null });
});

test('a whole unit’s order is offered to its side alone, and its dice to all until it is hidden again', async () => {
  const { club, own, enemy, watcher } = await openFirefight();
  // It has walked 4" of its Move of 7, and Initiative 4 adds to a Run.
  expect(own.view.own.units).toMatchObject([{ blip: 1, reach: { move: 30, run: 70 }, listed: [SHOOT] }]);
  expect((await enemy.caughtUp()).view.own.units).toMatchObject([{ reach: null, listed: [], yetTo: [] }]);
  expect((await watcher.caughtUp()).view.own).toBe(null);
  expect((await watcher.ask({ type: 'preview', order: SHOOT })).expected).toBe(null);
  // An order that names the other side is still the sender's own.
  expect(JSON.stringify(await enemy.ask({ type: 'preview', order: SHOOT }))).not.toContain('Rivet gun');
  expect(await own.ask({ type: 'check', action: moveTo(1, 4, 1) })).toBe('');
  expect(await own.ask({ type: 'check', action: moveTo(1, 14, 5) })).toBe('That passes 11" in one player turn.');

  club.loadDice(6, 5, 3, 2, 2, 2, 1, 3, 4);
  const { rolledAt } = await own.order({ type: 'give', order: SHOOT });
  expect(own.view.own.units).toMatchObject([{ state: ['moved', 'shot'], listed: [] }]);
  for (const tab of [own, enemy, watcher])
    expect(await diceOf(tab, rolledAt)).toMatch(/Rivet gun ×4\nTo hit 3\+: 6 5 3 2/);

  await own.order({ type: 'endPlayerTurn' });
  await enemy.order(moveTo(1, 20, 9.5));
  await enemy.order({ type: 'endPlayerTurn' });
  expect(enemy.view.counters.attacker[0].state).toBe('hidden');
  for (const tab of [enemy, watcher])
    expect(JSON.stringify(await tab.ask({ type: 'dice', step: rolledAt }))).not.toMatch(/Rivet|Keelhaul|6 5 3 2/);
});

test('standing orders are set on the map, and the other pages are sent nothing', async () => {
  const { own, enemy, watcher } = await openFirefight();
  const sent = async () => [(await enemy.caughtUp()).stream.length, (await watcher.caughtUp()).stream.length];
  const before = await sent();
  expect((await own.order({ type: 'setStandingOrders', blip: null, reactions: ['brace'] })).done).toBe(true);
  expect((await own.caughtUp()).view.own.standing.army).toEqual(['brace']);
  expect(await sent()).toEqual(before);
});

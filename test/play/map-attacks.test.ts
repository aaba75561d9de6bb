import { expect, test } from 'vitest';
import { allSeenBy } from '../support/blips.ts';
import { moveTo, openFirefight, tabOf } from '../support/map.ts';

const sightsOf = (tab, weapon = null, changes = {}) => tab.ask({ type: 'sights', blip: 1, target: 1, weapon, changes });
const cardOf = (tab, side) => tab.ask({ type: 'cards', side, blip: 1 });

async function armed(tab, name: RegExp) {
  const { key } = (await sightsOf(tab)).weaponGroups.find(({ label }) => name.test(label));
  return { type: 'attack', blip: 1, target: 1, weapon: key, changes: {} };
}

test('an attack is previewed, rolled once, and posted in the channel', async () => {
  const { club, own, enemy } = await openFirefight();
  const order = await armed(own, /^Shoot: Rivet gun ×4$/);
  // At 16" of 24" Rapid Fire has one shot: 4 × 2/3 to hit × 5/6 to wound × 1/2 unsaved.
  expect(await sightsOf(own, order.weapon)).toMatchObject({
    expected: 'Expect 1.11 unsaved wounds',
    words: expect.stringMatching(/To hit 4 dice, 3\+\nTo wound 2\+\nSave 4\+\nRules not applied: Keelhaul/),
  });
  expect((await sightsOf(own, order.weapon, { halfRange: 1 })).expected).toBe('Expect 2.22 unsaved wounds');

  const sent = { id: 'volley', seen: own.view.step };
  club.loadDice(6, 5, 3, 2, 2, 2, 1, 3, 4);
  expect(await own.order(order, sent)).toEqual({
    done: true,
    words: expect.stringContaining('1 unsaved wound, 1 model lost'),
    rolls: 'To hit 3+: 6 5 3 2 → 3 hits\nTo wound 2+: 2 2 1 → 2 wounds\nArmour save 4+: 3 4 → 1 failed',
  });
  expect((await own.order(order, sent)).words).toBe('That was done already.');
  expect((await own.order(order, { seen: sent.seen })).done).toBe(false);
  expect(await cardOf(enemy, 'defender')).toContain('2 of 3 Stoker');
  await club.idle();
  expect(allSeenBy(club.spectator)).toContain('`6 5 3 2`');
});

test('entered dice are used, and a wrong one is refused with nothing rolled', async () => {
  const { own } = await openFirefight();
  const order = await armed(own, /Rivet gun/);
  const { step } = own.view;
  expect((await own.order({ ...order, dice: '1 1 7' })).done).toBe(false);
  expect(own.view.step).toBe(step);
  expect((await own.order({ ...order, dice: '1, 1, 2, 2' })).rolls).toBe('To hit 3+: 1 1 2 2 (entered) → 0 hits');
});

test('what the cards cannot give is asked for', async () => {
  const { own } = await openFirefight();
  const { weapon } = await armed(own, /Bombard/);
  expect(await sightsOf(own, weapon)).toMatchObject({ expected: null, lacking: ['hits', 'strength'] });
  // Three hits, wounding on 4+ at AP4, leave no save.
  expect((await sightsOf(own, weapon, { hits: 3, strength: 4 })).expected).toBe('Expect 1.50 unsaved wounds');
  expect((await sightsOf(own, weapon, { hits: 3, strength: 40 })).words).toMatch(/1 to 20/);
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
    words: expect.stringContaining('not revealed'),
  });
});

test('a player’s own watcher’s link shows no more than anyone’s', async () => {
  const { club } = await openFirefight({ inSight: false });
  const [playing, watching] = [await tabOf(club.attacker), await tabOf(club.attacker, undefined, 'watcher')];
  expect(await cardOf(playing, 'attacker')).toContain('Rivet gun');
  expect(await cardOf(watching, 'attacker')).toBe('');
  expect(await sightsOf(watching)).toMatchObject({ weaponGroups: [], expected: null });
});

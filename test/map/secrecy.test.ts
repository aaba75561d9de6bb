import { expect, test } from 'vitest';
import { distanceBetween } from '../../src/rules/geometry/spot.ts';
import { unit } from '../rosters/build.ts';
import { lockArmy, openCampaign } from '../support/blips.ts';
import { CORSAIRS, fileOf, rule, STOKERS, troops, weapon } from '../support/cards.ts';
import { luckOf } from '../support/luck.ts';
import { layPlan, moveTo, tabOf } from '../support/map.ts';
import { THOROUGH } from '../support/thorough.ts';

const squad = (name, models, values, ...gear) =>
  unit(`Secret ${name}`, {}, troops(`Secret ${name}`, models, values, ...gear));
const [SCOUT, ARMOURED] = ['Infantry|8|3|5|3|3|1|4|1|6|5+', 'Infantry (Heavy)|6|5|4|4|5|2|4|3|9|2+'];

/** Three blips each. The Corsairs are the same in both, and only they can come into sight. */
const TWINS = [
  {
    list: fileOf(
      CORSAIRS,
      squad('Terminators', 5, ARMOURED, weapon('Secret fist', 5, '-|8|2|Melee')),
      squad('Breachers', 10, ARMOURED),
      squad('Praetor', 1, ARMOURED, rule('Independent Character')),
    ),
    joins: { 'Secret Praetor': 'Secret Terminators' },
    drafts: 0,
  },
  {
    list: fileOf(
      CORSAIRS,
      squad('Dreadnought', 1, 'Dreadnought|8|5|5|7|7|6|4|3|9|2+'),
      squad('Scouts', 7, SCOUT, weapon('Secret rifle', 7, '72"|5|5|Heavy 1, Pinning'), rule('Night Vision')),
      squad('Chaplain', 1, SCOUT, rule('Independent Character')),
    ),
    joins: { 'Secret Chaplain': 'Secret Scouts' },
    drafts: 3,
  },
];

/** All that the enemy's page and a watcher's are sent, through a random game. */
async function streamsOf(seed: number, { list, joins, drafts }) {
  const club = await openCampaign({ map: true, seed });
  const { attacker, defender, spectator } = club;
  await layPlan(club);
  const [own, enemy, watcher] = [await tabOf(attacker), await tabOf(defender), await tabOf(spectator)];
  for (let draft = 0; draft < drafts; draft++)
    await attacker.run('/blip muster', { list: `${draft + 1}x Secret Decoy` });
  await lockArmy(attacker, list, joins);
  await lockArmy(defender, fileOf(STOKERS, CORSAIRS));

  const luck = luckOf(seed);
  const scout = (await own.caughtUp()).view.counters.attacker.find(({ units }) => units[0] === 'Corsairs').number;
  const lurkers = [1, 2, 3].filter((blip) => blip !== scout);
  // Only as far as the slowest twin may go: a longer move would tell something of a blip on any table.
  const lurk = async (blip) => {
    const move = moveTo(blip, 3 + luck.below(4), 17 + luck.below(4));
    const { spot = move.to, moved = 0 } = (await own.caughtUp()).view.mission.ground.positions.attacker[blip] ?? {};
    if (moved + distanceBetween(spot, move.to) < 59) await own.order(move);
  };
  const roam = (tab, blip) => tab.order(moveTo(blip, 1 + luck.below(22), 1 + luck.below(10)));
  for (const blip of lurkers) await lurk(blip);
  await own.order(moveTo(scout, 4, 9));
  for (const blip of [1, 2]) await enemy.order(moveTo(blip, 20, 4 + blip));
  await own.order({ type: 'nextTurn' });
  const either = () => luck.oneOf([own, enemy]);
  const attack = async (tab, blip, target) => {
    const aim = { blip, target, changes: {} };
    const { weaponGroups } = await tab.ask({ type: 'sights', ...aim, weapon: null });
    const weapon = weaponGroups[0]?.key ?? 's0';
    await tab.ask({ type: 'sights', ...aim, weapon });
    await tab.order({ type: 'attack', ...aim, weapon });
  };
  const give = async (tab, blip, target) => {
    const order = { type: luck.oneOf(['shoot', 'shoot', 'charge', 'fight']), side: 'attacker', blip, target };
    await tab.ask({ type: 'preview', order });
    await tab.order({ type: 'give', order });
  };
  const pry = async () => {
    for (const blip of [1, 2, 3, 4]) {
      for (const tab of [enemy, watcher]) await tab.ask({ type: 'cards', side: 'attacker', blip });
    }
    for (const target of [...lurkers, scout]) await luck.oneOf([attack, give])(enemy, 1 + luck.below(2), target);
    await enemy.ask({ type: 'check', action: moveTo(1, 4, 20) });
    for (const tab of [enemy, watcher]) {
      await tab.ask({ type: 'hits' });
      for (const { step } of (await tab.caughtUp()).view.log.slice(-8)) await tab.ask({ type: 'dice', step });
    }
  };
  const acts = [
    pry,
    () => attack(own, scout, 1 + luck.below(2)),
    () => give(own, scout, 1 + luck.below(2)),
    () => lurk(luck.oneOf(lurkers)),
    () => roam(own, scout),
    () => roam(enemy, 1 + luck.below(2)),
    () => either().order({ type: 'endPlayerTurn' }),
    () => either().order({ type: luck.oneOf(['undo', 'nextTurn']) }),
    () => either().order({ type: 'moveDoors', moves: [{ door: 3, to: luck.oneOf(['open', 'shut']) }] }),
    async () => {
      for (const tab of [own, enemy]) {
        const accept = (await tab.caughtUp()).view.questions[0]?.accept;
        if (accept) await tab.order(accept);
      }
    },
    // Private fuss, of which the twins make different amounts.
    () => drafts > 0 && attacker.run('/blip list'),
    () => drafts > 0 && own.order({ type: 'setStandingOrders', blip: lurkers[0], reactions: ['brace'] }),
  ];
  await own.order(moveTo(scout, 4, 5));
  await own.order({ type: 'give', order: { type: 'shoot', side: 'attacker', blip: scout, target: 1 } });
  await pry();
  club.wait(60_000);
  for (let act = 0; act < (THOROUGH ? 150 : 30); act++) {
    await luck.oneOf(acts)();
    // Or a long game would pass what a page may send in a minute.
    club.wait(20_000);
  }
  await pry();
  await club.idle();
  const streams = [(await enemy.caughtUp()).stream, (await watcher.caughtUp()).stream];
  expect(own.stream.join()).toContain('Secret');
  await club.stop();
  // A reply carries the id that the page itself drew for its order.
  return streams.map((stream) => stream.map((sent) => sent.replace(/^(\{"type":"reply"),"id":"[\w-]+"/, '$1')));
}

test.each(THOROUGH ? [1, 2] : [1])('twin games send the enemy and a watcher the same bytes: seed %i', async (seed) => {
  const [first, second] = [await streamsOf(seed, TWINS[0]), await streamsOf(seed, TWINS[1])];
  expect(second).toEqual(first);
  expect(first[1].length).toBeGreaterThan(15);
  expect(first[0].join()).toContain('{"strong":"To hit"}');
  expect(first.join()).not.toContain('Secret');
});

import { expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { lockArmy, openCampaign } from '../support/blips.ts';
import { fileOf, troops, weapon } from '../support/cards.ts';
import { EXAMPLE } from '../support/counters.ts';
import { layPlan, linksOf } from '../support/map.ts';
import { openMap } from './map-page.ts';
import { openPhone } from './visit.ts';

const squad = (name, ...gear) =>
  fileOf(unit(name, {}, troops('Trooper', 10, 'Infantry|7|4|4|4|4|1|4|1|7|3+', ...gear)));
const misses = (dice) => Array(dice).fill(1);

test('on a short phone: a Reaction by hand, a picked weapon, the badges, a proposed plan and Always accept', async () => {
  const club = await openCampaign({ map: true });
  await layPlan(club);
  await club.attacker.run('/mission conditions damage:false night:false');
  await lockArmy(club.attacker, squad('Raiders', weapon('Flare pistol', 10, '12"|4|5|Pistol 1')));
  await lockArmy(
    club.defender,
    squad('Wardens', weapon('Net gun', 10, '24"|4|5|Assault 1'), weapon('Dart gun', 10, '24"|3|-|Assault 1')),
  );
  await club.attacker.run('/blip move number:1', { to: '4,9' });
  await club.defender.run('/blip move number:1', { to: '18,5' });
  await club.attacker.run('/mission turn');
  const screen = { viewport: { width: 390, height: 720 }, hasTouch: true };
  const phone = await openPhone(club.standIn.origin, undefined, screen);
  const attacker = await openMap(phone, (await linksOf(club.attacker))[0]);
  const defender = await openMap(phone, (await linksOf(club.defender))[0]);
  const badge = (letter) => defender.page.locator('.pinned').getByText(letter, { exact: true });

  await attacker.drag([4, 9], [8, 5]);
  await attacker.look('reach');
  await attacker.press(/^Move \d/);
  await defender.press('Suppress against Attacker 1');
  // One Snap Shot hits and wounds, the save fails, and so does the Pinning test.
  club.loadDice(6, ...misses(9), 6, 1, 6, 6);
  await defender.press('Roll');
  await defender.shows('Defender 1 reacts with Suppress. Defender 1 shot Attacker 1.');
  await badge('P').waitFor();
  await defender.press('Close');
  await attacker.confirm('End my turn');

  await defender.press('Shoot Attacker 1');
  await defender.page.getByText('Choose weapons').tap();
  await defender.press(/^Dart gun/);
  // 10 shots × 2/3 × 1/3 × 1/3
  await defender.shows('Expect 0.74 unsaved wounds');
  club.loadDice(6, 6, 6, ...misses(7), 6, 6, 6, ...misses(3));
  await defender.press('Roll');
  await defender.shows(/3 models lost/);
  await defender.press('Close');

  const text = EXAMPLE.replace(/^\.{24}$/m, '..........++............');
  await club.attacker.run('/deck import', { file: { name: 'deck.txt', text } });
  await defender.button('Accept').waitFor();
  await defender.look('plan-asked');
  expect(await defender.canReach('Accept')).toBe(true);
  await defender.press('See the plan as it would be');
  await defender.look('plan-proposed');
  const { x, y, width, height } = await defender.page.locator('.proposed svg > rect').first().boundingBox();
  expect(x >= 0 && y >= 0 && x + width <= 390 && y + height <= 720).toBe(true);
  expect(width).toBeGreaterThan(350);
  await defender.press('Back to the question');
  await defender.press('Always accept');
  await defender.press('Stop always accepting');
  await attacker.shows('Defender withdrew Always accept.');

  // The Morale check for those losses fails.
  club.loadDice(6, 6, 1, 1);
  await defender.confirm('End my turn');
  await badge('F').waitFor();
});

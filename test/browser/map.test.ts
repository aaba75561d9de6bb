import { pino } from 'pino';
import { expect, onTestFinished, test } from 'vitest';
import { startBot } from '../../src/app.ts';
import { openPracticeTable } from '../../src/practice/table.ts';
import { pointOfMarker } from '../../src/rules/skirmish/structures.ts';
import { unit } from '../rosters/build.ts';
import { allSeenBy, asFriends, lockArmy, openCampaign } from '../support/blips.ts';
import { fileOf, rule, troops, weapon } from '../support/cards.ts';
import { swipe } from '../support/chromium.ts';
import { openClub } from '../support/club.ts';
import { layPlan, linksOf, openFirefight, openSkirmish } from '../support/map.ts';
import { asIn2022, ON_CHART, onDeck, openMap, playing } from './map-page.ts';
import { openPhone, visit } from './visit.ts';

const HOSTILE = '<img src=x onerror=alert(1)>';

const SHORT_PHONE = { viewport: { width: 390, height: 720 }, hasTouch: true };

const missionOf = (club) => club.referee().look({ userId: club.defender.id }, { place: null }).value.view.mission;

async function pagesOf(club, people, tolerated?: RegExp) {
  const phone = await openPhone(club.standIn.origin, tolerated, SHORT_PHONE);
  await phone.addInitScript(asIn2022);
  const pages = [];
  for (const person of people) pages.push(await openMap(phone, (await linksOf(person))[0]));
  return pages;
}

test('two phones play a mission by touch, from deploying to the last turn, and a third watches', async () => {
  const club = await openCampaign({ map: true });
  await layPlan(club);
  await lockArmy(club.attacker, `Breachers ${HOSTILE}`);
  await lockArmy(club.defender, 'Ogryn Brutes');
  const [attacker, defender, watcher] = await pagesOf(club, [club.attacker, club.defender, club.spectator]);
  for (const [side, name, x, y] of [
    [attacker, /^Attacker 1/, 4, 9],
    [defender, /^Defender 1/, 20, 5],
  ]) {
    await side.press(name);
    await side.tap(x, y);
    await side.press('Place it');
    await side.shows('On the deck');
  }
  await attacker.confirm('Start Turn 1');
  await attacker.shows('Turn 1 · Attacker to play');

  await attacker.drag([4, 9], [20, 9]);
  await attacker.shows('Defender 1 would see it.');
  await attacker.button(/^Move 17\.[789]"$/).waitFor();
  await attacker.shows('That passes 14" in one player turn. It needs the other side’s Accept.');
  await attacker.look('path');
  await attacker.drag([20, 9], [4, 20]);
  await attacker.shows('Door 2 is shut');
  await attacker.look('barred');
  await attacker.press('Cancel');
  await attacker.drag([4, 9], [5, 11]);
  await attacker.press(/^Move 2/);
  await attacker.shows('On the deck');
  await attacker.tap(5, 13);
  await attacker.look('door');
  await attacker.press('Open it');
  await watcher.shows(/Door 2 open/);
  expect(await defender.page.content()).not.toContain('Breachers');

  await attacker.drag([5, 11], [5, 3]);
  await attacker.button(/^Move [78]\.\d"$/).dblclick();
  await defender.button(`Attacker 1 · Breachers ${HOSTILE}`).waitFor();
  await defender.tap(5, 3);
  await defender.shows(/^Revealed · at .*10\.\d" this turn · moved$/);
  await defender.look('revealed');
  await defender.press('Close');
  await defender.press('Point');
  await defender.tap(11, 5);
  await watcher.page.locator('.pointed').getByText('Defender').waitFor();
  await watcher.look('watching');
  await watcher.press('Ruler');
  await watcher.drag([4, 5], [20, 5]);
  await watcher.shows('16"');
  await watcher.look('ruler');

  await defender.page.locator('.panel').evaluate((panel) => panel.scrollTo(0, panel.scrollHeight));
  await attacker.press('Undo');
  await attacker.shows(/^Undo\? Attacker 1 moves [78]\.\d" \(10\.\d" this turn\) to 5, 3/);
  await attacker.look('undo');
  await attacker.press('Confirm');
  await defender.shows(/Attacker asks to undo/);
  expect(await defender.canReach('Accept')).toBe(true);
  await defender.look('question');
  await defender.press('Decline');
  for (let turn = 1; turn <= 5; turn++) {
    if (turn > 1) await attacker.confirm(`Start Turn ${turn}`);
    await attacker.confirm('End my turn');
    await defender.confirm('End my turn');
  }
  await watcher.shows('Turn 5 · both have played');
  for (const { page } of [defender, watcher]) expect(await page.content()).not.toContain('Breachers');
  expect(await attacker.page.locator('img').count()).toBe(0);
  await club.idle();
  expect(allSeenBy(club.spectator)).toContain('Turn 5');
});

const MARINE = 'Infantry|7|4|4|4|4|1|4|1|7|3+';
const squad = (name, ...gear) => unit(name, {}, troops('Trooper', 10, MARINE, ...gear));
const RAIDERS = squad(
  'Raiders',
  weapon('Boat hook', 10, '-|User|-|Melee'),
  weapon('Breaker', 10, '-|10|1|Melee, Unwieldy'),
  weapon('Flare pistol', 10, '12"|4|5|Pistol 1'),
);
const WARDENS = squad('Wardens', weapon('Cudgel', 10, '-|User|-|Melee'), weapon('Net gun', 10, '24"|4|5|Assault 1'));
const misses = (dice) => Array(dice).fill(1);

test('a Wrecking mission is played on the page: three taps to shoot or charge, and two to fight', async () => {
  const club = await openClub({ map: true });
  await club.attacker.run('/mission start wrecking goal:batteries side:attacker', { opponent: club.defender });
  await club.attacker.run('/mission conditions damage:false night:false');
  await layPlan(club);
  await lockArmy(club.attacker, fileOf(RAIDERS));
  await lockArmy(club.defender, fileOf(WARDENS));
  const [attacker, defender] = await pagesOf(club, [club.attacker, club.defender]);
  await defender.press('Place the objectives');
  await defender.press('B2');
  await defender.press('Place on B2');
  club.loadDice(6, 1, 6);
  await attacker.press('Roll off for the choice of quarter');
  await attacker.button('The south-west').waitFor();
  await attacker.look('set-up');
  await attacker.press('The south-west');
  await defender.press('Roll for a zone');
  await defender.press('The south-east');
  await attacker.press('The west edge');
  await attacker.press('My reserve');
  await attacker.look('reserve');
  await attacker.press('Hold none back');
  for (const [side, name, x] of [
    [attacker, /^Attacker 1/, 7],
    [defender, /^Defender 1/, 16],
  ]) {
    await side.press(name);
    await side.tap(x, 5);
    await side.press('Place it');
    await side.shows('On the deck');
  }
  await defender.press('Standing orders');
  await defender.press('Displace: off');
  await defender.button('Displace: on').waitFor();
  await defender.look('standing');
  await defender.press('Displace: on');
  await defender.press('Close');
  await defender.press('Do not try');
  await attacker.shows(/goes first/);
  await attacker.confirm('Start Turn 1');
  await attacker.shows('may move, shoot');
  await attacker.look('overview');
  expect(await defender.button(/^(Shoot|Charge)/).count()).toBe(0);

  const counted = async (play) => {
    await attacker.page.evaluate(() => {
      window.taps = 0;
      window.ontouchend = () => window.taps++;
    });
    await play();
    return attacker.page.evaluate(() => window.taps);
  };
  const shot = await counted(async () => {
    await attacker.tap(7, 5);
    await attacker.shows('It may move 7.0", or Run 11.0".');
    await attacker.look('unit');
    await attacker.press('Shoot Defender 1');
    // 10 shots × 2/3 × 1/2 × 1/3
    await attacker.shows('Expect 1.11 unsaved wounds');
    await attacker.look('shoot');
    club.loadDice(3, ...misses(9), 4, 1);
    await attacker.press('Roll');
    await attacker.shows('Attacker 1 shot Defender 1.');
  });
  await attacker.look('shot');
  await defender.button('Dice').waitFor();
  await defender.look('shot-at');
  await defender.press('Dice');
  await defender.shows('Armour save 3+: 1 → 1 failed');
  await defender.look('their-dice');
  await defender.press('Close');
  await attacker.press('Close');

  const charge = await counted(async () => {
    await attacker.tap(7, 5);
    await attacker.press('Charge Defender 1');
    // 7 or more on 2D6
    await attacker.shows('58% to reach');
    await attacker.look('charge');
    club.loadDice(3, 4);
    await attacker.press('Roll');
    await attacker.shows('Charge succeeds');
  });
  await attacker.look('charged');
  await attacker.press('Close');

  const combat = await counted(async () => {
    await attacker.press('Fight Defender 1');
    await attacker.shows(/^Expect .* wounds dealt/);
    await attacker.look('fight');
    // Nine blows miss, and then the Breakers kill all nine.
    club.loadDice(...misses(9), ...Array(60).fill(6));
    await attacker.press('Roll');
    await attacker.shows(/^Attacker wins the combat/);
  });
  expect({ shot, charge, combat }).toEqual({ shot: 3, charge: 3, combat: 2 });
  await attacker.look('fought');
  await attacker.press('Dice');
  await attacker.shows(/^Initiative 1: Attacker 1, Breaker/);
  await attacker.look('fought-dice');
  await attacker.press('Consolidate');
  await attacker.shows(/^It may Consolidate/);
  await attacker.tap(14, 8);
  await attacker.look('consolidate');
  await attacker.press(/^Consolidate \d/);
  await attacker.confirm('End my turn');
  await defender.confirm('End my turn');

  await attacker.confirm('Start Turn 2');
  await attacker.shows('Turn 2 · Attacker to play');
  const { deck } = missionOf(club);
  const lift = pointOfMarker(deck.plan, deck.markers[0]);
  // Hidden again, it is told that to ask for too long a move would give away its Move.
  await attacker.drag([14, 8], [2, 2]);
  await attacker.press(/^Move 1\d/);
  await attacker.button('Ask anyway').waitFor();
  await attacker.look('ask-anyway');
  await attacker.press('Ask anyway');
  await defender.button('Always accept').waitFor();
  await defender.look('asked');
  await defender.press('Decline');
  await attacker.shows(/^Request declined/);
  await attacker.drag([14, 8], [lift.x / 10 - 1.5, lift.y / 10]);
  await attacker.press(/^Move \d/);
  await attacker.press('Wreck objective 1');
  await attacker.shows(/to destroy it/);
  await attacker.look('wreck');
  club.loadDice(...Array(20).fill(6));
  await attacker.press('Reveal and roll');
  await attacker.shows('Objective 1 is destroyed');
  await attacker.look('wrecked');
  expect(missionOf(club).wrecked).toEqual([1]);
  await attacker.press('Close');
  for (let turn = 2; turn <= 5; turn++) {
    if (turn > 2) await attacker.confirm(`Start Turn ${turn}`);
    await attacker.confirm('End my turn');
    await defender.confirm('End my turn');
  }
  await attacker.button('Roll for Turn 6').waitFor();
});

test('in the dark, a move is seen from afar by a revealed enemy with Night Vision, and by no hidden one', async () => {
  const club = await openCampaign({ map: true });
  const text = `Deck 48 x 24\n${`${'.'.repeat(48)}\n`.repeat(12)}`;
  await club.attacker.run('/deck import', { file: { name: 'deck.txt', text } });
  await club.attacker.run('/mission conditions night:true');
  await lockArmy(club.attacker, fileOf(RAIDERS));
  await lockArmy(club.defender, fileOf(unit('Stalkers', {}, troops('Stalker', 2, MARINE), rule('Night Vision'))));
  await club.attacker.run('/blip move number:1', { to: '4,5' });
  await club.defender.run('/blip move number:1', { to: '44,5' });
  await club.attacker.run('/mission turn');
  const phone = await openPhone(club.standIn.origin, undefined, SHORT_PHONE);
  const map = await openMap(phone, (await linksOf(club.attacker))[0], onDeck(missionOf(club).deck.plan));
  await map.drag([4, 5], [4, 14]);
  await map.shows('No enemy would see it.');
  await map.button(/^Run [89]/).waitFor();
  await map.look('dark');
  await club.defender.run('/blip reveal 1');
  await map.shows('Defender 1 would see it.');
  await map.look('night-vision');
});

test('one weapon is picked and rolled, and the other page sees the loss', async () => {
  const { club } = await openFirefight();
  await asFriends(club);
  const [attacker, defender] = await pagesOf(club, [club.attacker, club.defender]);
  await attacker.tap(4, 5);
  await attacker.shows(/4× Rivet gun/);
  await attacker.look('card');
  await attacker.press('One weapon');
  await attacker.button('Shoot: Rivet gun ×4 Corsair').waitFor();
  await attacker.look('weapons');
  await attacker.press(/Rivet gun/);
  await attacker.shows('Expect 1.11 unsaved wounds');
  await attacker.look('preview');
  expect(await attacker.page.getByLabel('Models').first().locator('option').allTextContents()).toEqual([
    'Auto',
    '1',
    '2',
    '3',
    '4',
    '5',
  ]);
  club.loadDice(6, 5, 3, 2, 2, 2, 1, 3, 4);
  await attacker.button('Roll').dblclick();
  await attacker.shows('Attacker 1 shot Defender 1.');
  await attacker.press('Dice');
  await attacker.shows('Armour save 4+: 3 4 → 1 failed');
  await attacker.look('rolled');
  await defender.page.locator('.toast', { hasText: '1 unsaved wound, 1 model lost' }).waitFor();
  await defender.look('struck');
  for (const cover of ['.toast', '.zoom']) expect(await defender.coversMap(cover)).toBe(false);
  await defender.tap(20, 5);
  await defender.shows(/2 of 3 Stoker/);

  await attacker.tap(4, 5);
  await attacker.press('One weapon');
  await attacker.press(/Bombard/);
  await attacker.shows(/I need how many models are under it and its Strength/);
  await attacker.look('lacking');
  await attacker.page.getByLabel('Models under it').fill('2');
  await attacker.page.getByLabel('Strength').selectOption('4');
  await attacker.shows('Expect 1.00 unsaved wounds');
  await attacker.page.getByText('Other numbers, or your own dice').tap();
  await attacker.page.getByLabel('Your own dice').fill('1 4');
  await attacker.look('numbers');
  await attacker.press('Roll');
  await attacker.press('Dice');
  await attacker.shows(/1 4 \(entered\) → 1 wound/);
  await defender.shows(/1 of 3 Stoker/);
});

test('on a wide screen, the console’s link opens a map on which a mouse moves by way of a waypoint', async () => {
  const { club } = await openFirefight({ inSight: false });
  const { controls } = await club.attacker.press('Map', await club.attacker.run('/blip list'));
  const desk = await openPhone(club.standIn.origin, undefined, {
    viewport: { width: 1440, height: 900 },
    hasTouch: false,
  });
  const { page, at, button, shows, look } = await openMap(desk, controls.find(({ url }) => url).url);
  const drag = async (from, to) => {
    const [start, end] = [await at(...from), await at(...to)];
    await page.mouse.move(start.x, start.y);
    await page.mouse.down();
    await page.mouse.move(end.x, end.y, { steps: 4 });
    await page.mouse.up();
  };
  await drag([4, 9], [6, 9]);
  await button('Go on from here').click();
  await drag([6, 9], [8, 5]);
  await shows('Defender 1 would see it.');
  await look('wide-move');
  await button('Move 6.5"').click();
  await shows('On the deck');
  expect(missionOf(club).ground.positions.attacker[1]).toMatchObject({ spot: { x: 80, y: 50 }, moved: 65 });

  await button(/^Attacker 1/).click();
  await button('One weapon').click();
  await button(/Rivet gun/).click();
  // At 12" of 24", Rapid Fire has two shots.
  await shows('Expect 2.22 unsaved wounds');
  await look('wide-attack');
});

test('the ship’s damage is answered on the map', async () => {
  const { club } = await openFirefight({ inSight: false });
  await asFriends(club);
  const [attacker] = await pagesOf(club, [club.attacker]);
  const roll = async (...dice) => {
    club.loadDice(...dice);
    await club.attacker.run('/damage roll');
  };
  // A total of 9, the Attacker's roll-off, and two templates.
  await roll(4, 5, 6, 1, 1, 1);
  await attacker.press('Place Wildfire’s templates');
  await attacker.tap(20, 5);
  await attacker.tap(8, 8);
  await attacker.drag([8, 8], [18, 18]);
  await attacker.look('templates');
  await attacker.page.evaluate(() => {
    window.drawnAt = new Set();
    const note = () =>
      window.drawnAt.add(
        [...document.querySelectorAll('circle[fill-opacity="0.4"]')]
          .map((flame) => `${flame.cx.baseVal.value} ${flame.cy.baseVal.value}`)
          .join(),
      );
    new MutationObserver(note).observe(document.body, { childList: true, subtree: true });
  });
  await attacker.press('Scatter');
  // They are seen on their way, and not only where they were placed and where they land.
  await attacker.page.waitForFunction(() => window.drawnAt.size > 4);
  await attacker.shows('On the deck');
  const { templates } = missionOf(club).ground;
  expect(templates.map(({ placed }) => [placed.x, placed.y].map((tenths) => Math.round(tenths / 10)))).toEqual([
    [20, 5],
    [18, 18],
  ]);

  await roll(6, 6, 6, 1);
  await attacker.press('Pick the quadrant that collapses');
  await attacker.tap(20, 20);
  await attacker.look('quadrant');
  await attacker.press('Collapse NE');
  await attacker.press('Pick the area that vents');
  await attacker.tap(20, 20);
  await attacker.press('Vent Brig');
  await attacker.shows('Vacuum: Brig');
  await attacker.look('vacuum');

  await roll(6, 6, 6, 1);
  await attacker.press('Pick the quadrant that collapses');
  await attacker.tap(4, 4);
  await attacker.press('Collapse SW');
  await attacker.press('Roll the hits on my units');
  await attacker.shows(/^Attacker 1: .*unsaved wound/);
  await attacker.look('hits');
});

test('a player draws a table on the empty grid, and places the objectives on it', async () => {
  const club = await openClub({ map: true });
  await club.defender.run('/mission start wrecking goal:bridge side:defender');
  const phone = await openPhone(club.standIn.origin);
  const blank = { rows: Array(24).fill('.'.repeat(24)) };
  const map = await openMap(phone, (await linksOf(club.defender))[0], onDeck(blank));
  await map.drag([1, 25], [47, 26]);
  await map.press('Door');
  await map.tap(11, 11);
  await map.shows(/A door must stand in a straight wall/);
  await map.look('flaw');
  await map.page.reload();
  await map.shows(/A door must stand in a straight wall/);
  await map.press('Door');
  await map.press('Step back');
  await map.drag([11, 25], [13, 25]);
  await map.shows('2 areas, 1 door');
  await map.press('Use this table');
  await map.shows('On the deck');
  const { files } = await club.attacker.run('/deck export');
  expect(files[0].text).toContain(`\n${'##'.repeat(5)}0101${'##'.repeat(17)}\n`);

  await map.press('Place the objectives');
  await map.tap(18, 42);
  await map.look('objectives');
  await map.press('Place on B1');
  await map.shows('On the deck');
  expect(missionOf(club).deck.markers).toMatchObject([{ tile: 'B1' }]);
});

test('by keyboard alone; and through a pinch, a reload, a spent link, a restart, a missed move and a lost seat', async () => {
  const { club, enemy } = await openSkirmish();
  await asFriends(club);
  const [map] = await pagesOf(club, [club.attacker], /WebSocket|410/);
  const { page } = map;
  const link = page.url();
  await page.getByRole('application').focus();
  const keys = async (...pressed) => {
    for (const key of pressed) await page.keyboard.press(key);
  };
  await keys('Shift+ArrowLeft', 'ArrowLeft', 'ArrowLeft', 'ArrowDown', 'ArrowDown', 'ArrowDown');
  await map.shows(/^4, 9 /);
  await keys('Enter', 'ArrowDown', 'ArrowDown', 'Enter');
  await map.button('Move 2.0"').focus();

  await club.stop();
  await map.shows('Offline. Trying again');
  await keys('Enter');
  await map.shows('Your order will go when the line is back');
  await map.look('offline');
  await club.start();
  await map.shows('Attacker 1 moves 2.0" to 4, 7');

  const span = async () => (await map.at(20, 5)).x - (await map.at(4, 5)).x;
  const before = await span();
  await swipe(page, [
    [
      { x: 170, y: 200 },
      { x: 120, y: 200 },
    ],
    [
      { x: 220, y: 200 },
      { x: 270, y: 200 },
    ],
  ]);
  expect((await span()) / before).toBeCloseTo(3, 1);
  await map.look('pinched');
  const pinched = await span();
  await page.setViewportSize({ width: 390, height: 719 });
  await page.evaluate(() => new Promise((drawn) => requestAnimationFrame(() => requestAnimationFrame(drawn))));
  expect((await span()) / pinched).toBeCloseTo(1, 1);

  await page.goto('about:blank');
  for (const to of ['22,9', '16,9']) await club.defender.run('/blip move number:1', { to });
  await page.goBack();
  await map.shows('Since you last looked');
  await map.shows('On the deck');

  await page.goto(enemy.link);
  await map.shows('That link is spent, so this is the map that you had open.');
  await map.button(/Breacher/).waitFor();
  const reopened = await openMap(page.context(), link);
  await reopened.button(/Breacher/).waitFor();
  await reopened.page.close();

  const stranger = await page.context().browser().newPage();
  await stranger.goto(link);
  await stranger.getByText('This link is spent').waitFor();
  expect(await stranger.getByText('The map cannot run in this browser').isVisible()).toBe(false);
  // Safari before 16.4 throws on a pattern that looks behind, and no bundler can rewrite one.
  const script = await (await fetch(new URL('map.js', link))).text();
  expect(script.match(/\(\?<[=!].{0,40}/g)).toBe(null);
  await stranger.addInitScript(() => delete Intl.ListFormat);
  await stranger.reload();
  await stranger.getByText('The map cannot run in this browser').waitFor();

  await club.attacker.run('/hitandrun leave');
  await map.shows('This view has ended');
  expect(await page.content()).not.toContain('Breacher');
  await page.goto(enemy.link);
  await map.shows(/A link must be opened.*\/blip map/);
  await map.look('spent');
});

test('on the practice table, two tabs place, plot and fire on the gravity chart', async () => {
  const table = await openPracticeTable({ port: 0 });
  const bot = await startBot({ ...table, databasePath: ':memory:', log: pino({ level: 'error' }) });
  onTestFinished(() => bot.stop().then(table.close));
  const { page, run, switchTo } = await visit(table.url);
  const open = async () => {
    const reply = await run('/gravity map');
    const opened = page.context().waitForEvent('page');
    await reply.getByRole('link', { name: 'Open the live map' }).click();
    return playing(await opened, ON_CHART);
  };
  const blue = await open();
  await switchTo('Defender');
  const orange = await open();

  await blue.press('Place a body');
  await blue.look('body');
  await blue.press('Place it');
  for (const [map, name, x, y] of [
    [blue, HOSTILE, 24, 12],
    [orange, 'Wren', 24, 29],
  ]) {
    await map.press('Place a vessel');
    await map.page.getByLabel('Name', { exact: true }).fill(name);
    await map.tap(x, y);
    await map.page.getByLabel('Across').fill(String(x));
    await map.page.getByLabel('Up').fill(String(y));
    await map.look('vessel');
    await map.press('Place it');
    await map.shows('On the chart');
  }
  await blue.drag([24, 12], [24, 26]);
  await blue.shows('Collision: it touches Body A after 10" of its 14".');
  await blue.look('collision');
  await blue.drag([24, 26], [24, 21]);
  await blue.shows(/Pushed: it stops 1" from Body A/);
  await blue.tap(24, 29);
  await blue.shows(/Range 9 \+ Armour 2 \+ well 2/);
  await blue.shows(/Needs 13 · \d+% to hit/);
  await blue.look('odds');
  await blue.press('Fly, then fire');
  await orange.page.locator('.toast', { hasText: `${HOSTILE} fires at Wren` }).waitFor();
  await orange.drag([24, 29], [32, 30]);
  await orange.shows(/Curves: it starts in the well of Body A, 3" from its edge/);
  await orange.look('curve');
  expect(await orange.page.locator('img').count()).toBe(0);
  await page.getByText(/fires at Wren/).waitFor();

  for (const heading of ['405', '-45']) {
    await orange.page.getByLabel('Heading').fill(heading);
    await orange.press('Fly it');
    expect(await orange.page.locator('input:invalid:focus').inputValue()).toBe(heading);
  }
  await orange.page.getByLabel('Heading').fill('90');
  await orange.press('Fly it');
  await orange.shows('On the chart');
  await orange.press('Undo');
  await orange.shows(/^Undo\? Wren ends at/);
  await orange.confirm('Start battle');
  await blue.shows('Round 1 · 0 of 2 activated');
  await page.bringToFront();
  await page.getByRole('button', { name: 'End battle' }).last().click();
  await page.getByText('How it ended').click();
  await page.getByRole('button', { name: /I won/ }).click();
  await blue.page.locator('header', { hasText: /Ended: .*Orange drop won/ }).waitFor();
  await blue.look('won');
});

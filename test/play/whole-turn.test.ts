import { describe, expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { allSeenBy, asFriends, whispered, wordsOf } from '../support/blips.ts';
import { headline, openGame, refused, withoutPictures, words } from '../support/boarding.ts';
import { fileOf, troops, weapon } from '../support/cards.ts';
import { EXAMPLE } from '../support/counters.ts';

const MARINE = 'Infantry|7|4|4|4|4|1|4|1|7|3+';
const squad = (name, ...gear) => unit(name, {}, troops('Trooper', 10, MARINE, ...gear));
const blade = weapon('Boat hook', 10, '-|User|-|Melee');
/** Ten with a blade and a pistol, as in the worked examples. */
const RAIDERS = squad('Raiders', blade, weapon('Flare pistol', 10, '12"|4|5|Pistol 1'));
const GUNNERS = squad('Gunners', weapon('Rivet gun', 10, '24"|4|5|Rapid Fire'));
const SHREDDERS = squad('Shredders', weapon('Saw gun', 10, '24"|4|5|Assault 1, Shred, Keelhaul'));
const WARDENS = squad('Wardens', weapon('Cudgel', 10, '-|User|-|Melee'), weapon('Net gun', 10, '24"|4|5|Assault 1'));

/** One blip a side, in Turn 1. Unless `places` is null they stand on the plan, by default 9" apart and in sight. */
async function engage({ boarders = RAIDERS, crew = WARDENS, places = ['7,5', '16,5'], damage = [] } = {}) {
  const club = withoutPictures(await openGame('/mission start voidstrike'));
  const { attacker, defender, spectator } = club;
  if (places) await attacker.run('/deck import', { file: { name: 'deck.txt', text: EXAMPLE } });
  for (const [side, person] of [attacker, defender].entries()) {
    await person.run('/blip muster', { file: fileOf([boarders, crew][side]) });
    await person.run('/blip lock');
    if (places) await person.run('/blip move', { number: 1, to: places[side] });
  }
  // The Defender has deployed too near, which the Attacker lets pass.
  club.loadDice(...damage);
  await attacker.run(damage.length > 0 ? '/damage roll' : '/mission turn');
  if (attacker.sees().some(({ buttons }) => buttons.includes('Accept'))) await attacker.press('Accept');
  if (!places) await defender.run('/blip reveal 1');
  const turnPost = () => spectator.sees().findLast((each) => /^## .*Turn \d/.test(each.text));
  return { ...club, turnPost };
}

const offered = (message, placeholder = 'Give an order…') =>
  message.menus.find((menu) => menu.placeholder === placeholder)?.choices.map(({ label }) => label) ?? [];
const misses = (dice) => Array(dice).fill(1);

describe('from the console', () => {
  test('a unit shoots in three taps, once, and both players can see the dice', async () => {
    const { attacker, defender, spectator, loadDice, turnPost } = await engage({ boarders: GUNNERS });
    const posts = spectator.sees().length;
    const own = await attacker.press('My blips');
    expect(words(own)).toContain('Yet to move 1 · shoot 1 · charge 1');
    expect(offered(own)[0]).toBe('1 · Shoot Defender 1');
    const preview = await attacker.pick('Give an order…', '1 · Shoot Defender 1');
    // 20 shots × 2/3 × 1/2 × 1/3
    expect(preview).toMatchObject({
      ...whispered(/^## Expect 2\.22 unsaved wounds.*Rivet gun ×10: 20 dice.*half range/s),
      blue: ['Roll'],
    });
    loadDice(3, 3, ...misses(18), 4, 4, 1, 1);
    const result = await attacker.press('Roll');
    expect(words(result)).toBe('## 2 unsaved wounds, 2 models lost\nAttacker 1 shot Defender 1.');
    expect([offered(result), result.blue]).toEqual([[], ['End my turn']]);
    expect(await attacker.press('Roll', preview)).toMatchObject(whispered(/rolled nothing/));
    expect(words(await attacker.press('Dice', result))).toMatch(
      /Rivet gun ×10\nTo hit 3\+.*\nTo wound 4\+: 4 4.*\nArmour save 3\+: 1 1/,
    );
    const theirs = await defender.pick('See the dice…', 'Attacker 1 shoots Defender 1', turnPost());
    expect(theirs).toMatchObject(whispered(/Weapon 1 ×10.*`4 4`/s));
    expect(words(await attacker.press('My blips', result))).toContain('1: shot');
    expect(spectator.sees()).toHaveLength(posts);
  });

  test('a charge takes three taps, and a round of combat two', async () => {
    const { attacker, loadDice } = await engage();
    await attacker.press('My blips');
    expect(headline(await attacker.pick('Give an order…', '1 · Charge Defender 1'))).toBe('58% to reach');
    loadDice(3, 4);
    const charged = await attacker.press('Roll');
    expect([headline(charged), charged.blue]).toEqual(['Charge succeeds', ['1 · Fight Defender 1']]);
    const preview = await attacker.run('/attack fight 1 1 preview:true');
    expect(headline(preview)).toBe('Expect 2.50 wounds dealt and 0.83 taken');
    expect(preview.text).not.toMatch(/Cudgel|Wardens/);

    await attacker.press('My blips');
    // One of thirty blows kills, all ten blows back miss, and the loser fails its check and is not caught.
    loadDice(4, ...misses(29), 4, 1, ...misses(10), 6, 6, 1, 6, 1, 1);
    const fought = await attacker.press('1 · Fight Defender 1');
    expect(words(fought)).toMatch(/^## Attacker wins the combat, 1 to 0\n.*may Consolidate 4".*falls back 2"\.$/);
    expect(words(await attacker.press('Dice', fought))).toMatch(
      /Initiative 4: Attacker 1, Boat hook.*Initiative 4: Defender 1 ×10.*Morale check 6 or less.*Fall back/s,
    );
    await attacker.pick('Consolidate…', '1', fought);
    await attacker.pick('To an area…', /./);
    expect((await attacker.pick('At most…', 'At most 1"')).text).not.toContain('Accept');
    expect((await attacker.press(/^Move \d/)).blue).toEqual(['End my turn']);
  });

  test('blue leads to the units, and what is done by hand is a tap away', async () => {
    const { attacker, turnPost } = await engage();
    expect(turnPost()).toMatchObject({ buttons: ['My blips', 'End turn', 'Details'], blue: ['My blips'] });
    const placeholders = ({ menus }) => menus.map(({ placeholder }) => placeholder);
    expect(placeholders(await attacker.press('My blips'))).toEqual(['Move a counter…', 'Give an order…']);
    expect(placeholders(await attacker.press('More'))).toEqual(['Destroy…', 'Hide…', 'Cards and losses…']);
  });

  test('a side that wipes out its enemy wins without a lead in wounds', async () => {
    const lone = unit('Lookout', {}, troops('Trooper', 1, MARINE, weapon('Cudgel', 1, '-|User|-|Melee')));
    const { attacker, loadDice } = await engage({ crew: lone });
    loadDice(6, 6);
    await attacker.run('/attack charge 1 1');
    // One of thirty blows kills, and so does the one blow back.
    loadDice(4, ...misses(29), 4, 1, 4, 4, 1);
    expect(headline(await attacker.run('/attack fight 1 1'))).toBe('Attacker wins the combat, with no enemy left');
  });

  test('a weapon that cannot damage its target says so', async () => {
    const { attacker } = await engage({ boarders: GUNNERS, places: ['5,7', '20,20'] });
    const preview = await attacker.run('/attack wreck 1', { target: 'door 2', preview: true });
    expect(preview.text).toMatch(/Rivet gun.*too weak to damage it/);
  });

  test('the side that is not to play is offered no order, no move and no door', async () => {
    const { defender } = await engage();
    const { menus, blue } = await defender.press('My blips');
    expect(menus.map(({ placeholder }) => placeholder).join()).not.toMatch(/order|Move|door|Attack/);
    expect(blue).toEqual([]);
  });

  test('weapons can be changed, or kept to those that allow a charge, or used one at a time', async () => {
    const boarders = squad(
      'Mixed',
      weapon('Rivet gun', 10, '24"|4|5|Rapid Fire'),
      weapon('Flare pistol', 10, '12"|4|5|Pistol 1'),
    );
    const { attacker } = await engage({ boarders });
    const preview = await attacker.run('/attack shoot 1 1 preview:true');
    expect(preview.text).toContain('cannot charge');
    for (const choice of ['Only those that allow a charge', 'Prefer Flare pistol'])
      expect((await attacker.pick('Change weapons…', choice, preview)).text).toMatch(
        /^## Expect 1\.11.*Flare pistol ×10/s,
      );
    await attacker.press('One weapon');
    expect(headline(await attacker.pick('The weapon…', /Rivet/))).toBe('Expect 2.22 unsaved wounds');
  });

  test('a Roll button does not outlast its player turn', async () => {
    const club = await engage();
    const preview = await club.attacker.run('/attack shoot 1 1 preview:true');
    await club.attacker.run('/mission done');
    await refused(club, /out of date/, () => club.attacker.press('Roll', preview));
  });

  test('a standing order is secret until it is carried out', async () => {
    const { attacker, defender, turnPost } = await engage();
    await defender.press('Standing orders', await defender.press('My blips'));
    expect(headline(await defender.pick('The army’s Reactions…', ['Suppress', 'Brace']))).toBe(
      'Standing orders: Suppress and Brace',
    );
    await defender.pick('One unit’s Reactions and weapons…', '1');
    expect(words(await defender.pick('This unit’s Reactions…', 'Suppress'))).toContain('Its own orders: Suppress');
    expect(words(await defender.pick('In close combat, prefer…', 'Cudgel'))).toContain('prefers Cudgel');
    expect(allSeenBy(attacker)).not.toMatch(/Suppress|Brace/);
    await attacker.run('/blip move 1 to:8,5');
    expect(turnPost().text).toContain('Suppress');
  });

  test('a Reaction can be made by hand, straight after the move', async () => {
    const { attacker, defender, loadDice } = await engage();
    await attacker.run('/blip move 1 to:8,5');
    await defender.press('My blips');
    loadDice(5, ...misses(9));
    const made = await defender.pick('Give an order…', '1 · Suppress against Attacker 1');
    expect([headline(made), offered(made)]).toEqual(['0 unsaved wounds', []]);
  });

  test('a Structural Collapse is one tap a side', async () => {
    const { attacker, defender, loadDice, turnPost } = await engage({
      places: ['2,5', '8,5'],
      damage: [6, 6, 6, 1],
    });
    await attacker.press('South-west');
    for (const person of [attacker, defender]) {
      expect(turnPost().blue).toEqual(['Roll hits']);
      loadDice(5, ...misses(9));
      expect(words(await person.press('Roll hits', turnPost()))).toMatch(
        /hits 1 unit\nBlip 1: 1 unsaved wound, 1 model lost/,
      );
    }
    expect(turnPost().buttons).not.toContain('Roll hits');
  });
});

describe('typed orders', () => {
  test('name the rules that changed a number, and tell nothing of a unit that is hidden again', async () => {
    const { attacker, defender, turnPost, loadDice } = await engage({ boarders: SHREDDERS, places: null });
    expect((await attacker.run('/attack shoot 1 1 preview:true')).text).toMatch(
      /Changed by Shred.*not applied: Keelhaul/s,
    );
    loadDice(...misses(10));
    const result = await attacker.run('/attack shoot 1 1');
    expect(words(result).split('\n')).toEqual([
      '## 0 unsaved wounds',
      'Attacker 1 shot Defender 1.',
      '-# Changed by Shred. Rules not applied: Keelhaul.',
    ]);
    expect(turnPost().text).toContain('Changed by Shred');
    await attacker.run('/blip hide 1');
    expect((await defender.pick('See the dice…', /shoots/)).text).toContain('hidden again');
    expect(allSeenBy(defender)).not.toMatch(/Shred|Saw gun|Keelhaul|1 1 1/);
  });

  test('a charge with no counters asks for its distance, and takes entered dice', async () => {
    const { attacker } = await engage({ places: null });
    await attacker.run('/attack charge 1 1');
    expect(headline(await attacker.pick('The distance…', '7"'))).toBe('58% to reach');
    await attacker.press('Enter dice');
    expect(words(await attacker.submit({ dice: '1 2' }))).toMatch(/^Waiting/);
  });

  test('entered dice decide a charge between friends', async () => {
    const { attacker } = await asFriends(await engage({ places: null }));
    expect(words(await attacker.run('/attack charge 1 1 distance:7 dice:3 3'))).toMatch(
      /^## Charge fails\n.*6 \(entered\), needing 7/,
    );
  });

  test('a door is wrecked, and autocomplete offers only what is legal', async () => {
    const boarders = squad('Sappers', weapon('Cutter', 10, '-|10|1|Melee'));
    const { attacker, defender, loadDice } = await engage({ boarders, places: ['5,10.5', '20,20'] });
    const values = async (person, line) => (await person.complete(line)).map(({ value }) => value);
    expect(await values(attacker, '/attack wreck number:1 target:')).toContain('door 2');
    expect(await values(attacker, '/attack wreck number:')).toEqual([1]);
    expect(await values(defender, '/attack wreck number:')).toEqual([]);
    expect(headline(await attacker.run('/attack wreck 1', { target: 'door 2', preview: true }))).toBe(
      '100% to destroy it',
    );
    loadDice(6, ...misses(9));
    expect(headline(await attacker.run('/attack wreck 1', { target: 'Door 2' }))).toBe('Door 2 is destroyed');
  });

  test('that cannot be carried out are refused in private, with the cause', async () => {
    const club = await engage();
    const causes = {
      '/attack shoot 9 1': /no blip 9/,
      '/attack fight 1 9': /no blip 9/,
      '/attack charge 1 1 distance:3': /distance/,
      '/attack wreck 1 target:bulkhead': /bulkhead/,
      '/attack wreck 1 target:door 40': /door 40/,
      '/attack charge 1 1 dice:7': /not a face/,
    };
    for (const [line, cause] of Object.entries(causes)) await refused(club, cause, () => club.attacker.run(line));
    await refused(club, /seated/, () => club.spectator.run('/attack charge 1 1'));
  });

  test('a standing change on a card changes the preview', async () => {
    const { attacker } = await asFriends(await engage({ boarders: GUNNERS }));
    await attacker.pick('A standing change…', '+1 to wound when shooting', await attacker.run('/blip card 1'));
    // 20 shots × 2/3 × 2/3 × 1/3
    expect((await attacker.run('/attack shoot 1 1 preview:true')).text).toMatch(
      /^## Expect 2\.96.*to wound when shooting/is,
    );
    await attacker.pick('A standing change…', 'Remove +1 to wound when shooting', await attacker.run('/blip card 1'));
    expect(headline(await attacker.run('/attack shoot 1 1 preview:true'))).toBe('Expect 2.22 unsaved wounds');
  });
});

test.each(['ping', 'turn’s post'])(
  'six turns, each started on the %s, and a result make at most 30 posts',
  async (on) => {
    const { attacker, defender, spectator, loadDice, turnPost } = await engage({
      boarders: SHREDDERS,
      places: ['3,5', '20,5'],
    });
    const before = spectator.sees().length;
    for (let turn = 1; turn <= 6; turn++) {
      if (turn > 1) await attacker.press(`Start Turn ${turn}`, on === 'ping' || turn === 6 ? undefined : turnPost());
      for (const person of [attacker, defender]) {
        await person.press('My blips');
        await person.pick('Give an order…', /Shoot/);
        loadDice(...misses(10));
        await person.press('Roll');
        await person.press('End my turn');
      }
      loadDice(4);
      if (turn === 5) await attacker.press('Roll for Turn 6');
    }
    await attacker.press('Score the mission');
    await attacker.press('Draw');
    const posts = spectator.sees();
    expect(posts.length, posts.map(headline).join('\n')).toBeLessThanOrEqual(30);
    // One for each player turn after the first, and six for the game's length, its score and its result.
    expect(posts.length - before).toBe(11 + 6);
    expect(wordsOf(...posts)).not.toMatch(/^(-#?|\d+\.) *\.?$/m);
  },
);

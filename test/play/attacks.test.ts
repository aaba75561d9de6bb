import Sqlite from 'better-sqlite3';
import { expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { allSeenBy, asFriends, lockArmy, openCampaign, undoTogether, whispered, wordsOf } from '../support/blips.ts';
import { CORSAIRS, fileOf, rule, STOKERS, troops, weapon } from '../support/cards.ts';
import { openClub } from '../support/club.ts';
import { EXAMPLE } from '../support/counters.ts';

/** Each side has one blip. With `places`, they stand there on the plan. */
async function engage({
  boarders = CORSAIRS,
  crew = STOKERS,
  places = null,
  plan = EXAMPLE,
  night = false,
  friends = true,
} = {}) {
  const club = await openCampaign();
  if (friends) await asFriends(club);
  const { attacker, defender, spectator } = club;
  if (places) await attacker.run('/deck import', { file: { name: 'deck.txt', text: plan } });
  if (night) await attacker.run('/mission conditions night:true');
  for (const [side, person] of [attacker, defender].entries()) {
    await person.run('/blip muster', { file: fileOf([boarders, crew][side]) });
    await person.run('/blip lock');
    if (places) await person.run('/blip move', { number: 1, to: places[side] });
  }
  await attacker.run('/mission turn');
  if (!places) await defender.run('/blip reveal 1');
  const turnPost = () => spectator.sees().findLast((each) => !each.private && /^## .*Turn \d/.test(each.text));
  return { ...club, club, turnPost };
}

/** Four shots: two hit, both wound, and both saves fail. */
const TWO_DIE = { weapon: 'rivet', dice: '3 3 1 1 2 2 1 1' };

test('one weapon: the attack joins the turn’s post, reveals its unit, and is rolled once', async () => {
  const { attacker, defender, spectator, loadDice, turnPost } = await engage();
  const { length } = spectator.sees();
  await attacker.press('My blips');
  await attacker.pick('Give an order…', '1 · Shoot Defender 1');
  await attacker.press('One weapon');
  // 4 shots × 2/3 × 5/6 × 1/2
  const preview = await attacker.pick('The weapon…', 'Shoot: Rivet gun ×4');
  expect(preview).toMatchObject(whispered(/^## Expect 1\.11 unsaved wounds.*3\+.*2\+.*4\+.*not applied: Keelhaul/s));
  loadDice(3, 3, 1, 1, 2, 2, 1, 1);
  expect(await attacker.press('Roll', preview)).toMatchObject(whispered(/^## 2 unsaved wounds, 2 models lost/));
  expect(await attacker.press('Roll', preview)).toMatchObject(whispered(/rolled nothing/));
  expect(turnPost().text).toMatch(/Corsairs.*Rivet gun.*`3 3 1 1`/s);
  expect(spectator.sees()).toHaveLength(length);
  expect(wordsOf(...attacker.sees().filter((each) => each.private))).not.toMatch(/Stoker|Foreman|Slag/);
  expect((await defender.run('/blip card 1')).text).toMatch(/\*\*1\*\* Foreman.*\*\*1 of 3\*\* Stoker/s);
});

test('what identifies a unit comes down when it is hidden again, and the log never had it', async () => {
  const { attacker, defender, spectator } = await engage();
  await attacker.run('/attack shoot 1 1', TWO_DIE);
  const link = await defender.run('/blip card 1 side:attacker');
  expect(link).toMatchObject(whispered(/is revealed.*discord\.com/));
  await defender.press('Post their card', link);
  await defender.run('/hitandrun log');
  expect(allSeenBy(spectator)).toMatch(/Bosun.*Cutlass.*3 3 1 1/s);
  await attacker.run('/blip hide 1');
  expect(allSeenBy(defender)).not.toMatch(/Corsair|Bosun|Rivet|Cutlass|Keelhaul|3 3 1 1/);
  expect(allSeenBy(defender)).toContain('blip 1 shot Defender’s blip 1: 2 unsaved wounds, 2 models lost');
  expect(await defender.run('/attack shoot 1 1')).toMatchObject(whispered(/not revealed/));
});

test('the owner may lose other models, needs an Accept to lose fewer, and an undo needs one too', async () => {
  const { attacker, defender } = await engage({ friends: false });
  const choose = async (losses) => {
    await defender.press('Choose other models', await defender.run('/blip card 1'));
    return defender.submit({ losses });
  };
  await attacker.run('/attack shoot 1 1', TWO_DIE);
  await defender.press('Accept');
  expect((await choose('Foreman: 1 left, 1 wound\nStoker: 2 left')).text).toMatch(/1 wound taken.*2 of 3/s);
  expect(await choose('1 left, 0 wounds\nmost')).toMatchObject({ private: true, buttons: ['Try again'] });
  expect((await choose('1\n3')).text).toMatch(/^Waiting to take back losses/);
  await attacker.press('Accept');
  expect((await defender.run('/blip card 1')).text).toContain('**3** Stoker');
  await undoTogether(attacker, defender);
  await undoTogether(attacker, defender);
  await defender.press('Accept', await attacker.run('/hitandrun undo'));
  expect((await defender.run('/blip card 1')).text).toMatch(/\*\*1\*\* Foreman\n.*\*\*3\*\* Stoker/s);
  expect((await attacker.run('/blip card 1')).text).toContain('Blip 1, hidden');
});

test('the last model’s death destroys the blip and draws First Blood; Ordnance shakes the ship', async () => {
  const { attacker } = await engage();
  expect(await attacker.run('/attack shoot 1 1 weapon:bombard')).toMatchObject(whispered(/under it and its Strength/));
  await attacker.pick('Models under it…', '4 models');
  await attacker.press('Give the numbers');
  await attacker.press('Enter dice', await attacker.submit({ attack: 'Hits 4, S8' }));
  expect((await attacker.submit({ dice: '2 2 2 2' })).text).toMatch(
    /4 models lost.*blip 1 destroyed.*by hand: Hits 4, S 8/s,
  );
  expect((await attacker.run('/mission score')).text).toMatch(/First Blood/);
  expect((await attacker.run('/damage roll dice:2 2')).text).toContain('Power Surge');
});

test('blows count each model’s Attacks, and Gets Hot takes the firer’s own models', async () => {
  const { attacker, defender } = await engage();
  const preview = await attacker.run('/attack fight 1 1 weapon:cutlass preview:true');
  expect(preview.text).toMatch(/6 dice, 3\+.*wound\*\* 3\+.*Save\*\* none/s);
  expect((await attacker.pick('Cover, charge, range…', /^\+1 attack/, preview)).text).toContain('11 dice');
  await attacker.run('/blip reveal 1');
  expect((await defender.run('/attack shoot 1 1 weapon:slag dice:1 2 2')).text).toContain(
    '1 wound on the firers, 1 unsaved',
  );
  expect((await defender.run('/blip card 1')).text).toContain('**2 of 3** Stoker');
});

test('a flamer hits no more models than there are, and a shot that Gets Hot is not fired', async () => {
  const flamer = weapon('Slag lance', 2, 'Template|5|4|Assault 1, Gets Hot, Shred');
  const boarders = unit('Burners', {}, troops('Burner', 2, 'Infantry|7|4|4|4|4|1|4|1|7|4+', flamer));
  const { attacker } = await engage({ boarders });
  const preview = await attacker.run('/attack shoot 1 1 models:150 preview:true');
  expect(preview.text).toMatch(/\*\*8 hits\*\*.*Changed by Shred.*fewer hits than were given/s);
  const rolled = await attacker.run('/attack shoot 1 1 models:150 dice:1 2');
  expect(rolled.text).toMatch(
    /`1 2` \(entered\) → 1 shot not fired\n\*\*4 hits\*\*.*1 wound on the firers, 1 unsaved/s,
  );
  expect((await attacker.run('/blip card 1')).text).toContain('**1 of 2** Burner');
});

test('the plan gives the range, the sight and the vacuum; a Move is mentioned to its owner alone', async () => {
  const { attacker, defender } = await engage({ places: ['4,5', '20,5'] });
  const aim = async () => (await attacker.run('/attack shoot 1 1 weapon:rivet preview:true')).text;
  expect(await aim()).toMatch(/16\.0" away.*4 dice/s);
  expect((await defender.run('/attack shoot 1 1 weapon:slag preview:true')).text).toContain('out of range');
  expect((await attacker.run('/blip move 1 to:12,5')).text).toContain('it is a Run');
  expect(allSeenBy(defender)).not.toContain('a Run');
  await attacker.run('/deck vent', {
    area: (await attacker.complete('/deck vent area:')).find(({ name }) => !/Annex|Brig/.test(name)).value,
  });
  expect(await aim()).toMatch(/8 dice.*re-rolling failures.*Cold Void adds Shred/s);
  await attacker.run('/blip move 1 to:8,10');
  expect(await aim()).toContain('out of sight');
});

test('in the dark a revealed unit with Night Vision sees past 24" without being seen, and a hidden one does not', async () => {
  const boarders = unit(
    'Stalkers',
    {},
    troops('Stalker', 2, 'Infantry|7|4|4|4|4|1|4|1|7|3+', weapon('Long gun', 2, '48"|4|5|Heavy 1')),
    rule('Night Vision'),
  );
  const plan = `Deck 48 x 24\n${`${'.'.repeat(48)}\n`.repeat(12)}`;
  const { attacker, defender, turnPost } = await engage({ boarders, plan, places: ['4,5', '40,5'], night: true });
  expect(turnPost().text).not.toMatch(/Stalkers|Stokers/);
  await attacker.run('/blip reveal 1');
  expect(turnPost().text).toMatch(/Stokers.*seen from afar/s);
  expect((await attacker.run('/attack shoot 1 1 preview:true')).text).toMatch(/2 dice, hit 3\+.*ignores the dark/s);
  expect((await defender.run('/attack shoot 1 1 weapon:slag preview:true')).text).toMatch(
    /3 dice, 5\+.*out of sight.*Night Fighting/s,
  );
  expect((await defender.run('/blip move 1 to:41,5 preview:true')).text).toContain('Attacker 1 would see it');
});

test('a damage result takes its numbers from a hidden card, and the appendix has its changes', async () => {
  const { attacker, spectator, loadDice } = await engage();
  await attacker.pick('A save or a rule…', '4+ invulnerable save', await attacker.run('/blip card 1'));
  await attacker.press('Roll hits', await attacker.run('/damage roll dice:4 4'));
  await attacker.pick('One of your blips…', '1');
  // Two Rending wounds, of which the invulnerable save stops one; then Leadership 8.
  loadDice(6, 6, 4, 3, 4, 5);
  expect(await attacker.pick('Models hit…', '2 models')).toMatchObject(
    whispered(/^## 1 unsaved wound, 1 model lost, Pinned/),
  );
  expect(allSeenBy(spectator)).not.toMatch(/unsaved|corrected|Corsair/);
  expect((await attacker.run('/blip verify')).files.at(-1).text).toMatch(
    /card corrected.*Inv4\+.*Corsair: models lost \+1/s,
  );
});

test('a typed list is asked for its numbers once, and cards are erased with their army', async () => {
  const { attacker, defender, databasePath } = await asFriends(await openCampaign());
  await lockArmy(attacker, 'Breachers');
  await lockArmy(defender, 'Armsmen');
  await defender.run('/blip reveal 1');
  await attacker.press('Give the numbers', await attacker.run('/attack shoot 1 1'));
  const card = { count: 10, stats: 'bs4 s4', weapon: '*Zapper* @everyone' };
  expect(await attacker.submit({ ...card, profile: 'strong' })).toMatchObject(whispered(/as a weapon/));
  await attacker.press('Try again');
  expect((await attacker.submit({ ...card, profile: '24" S4 AP5 Assault 2' })).text).toMatch(
    /Toughness and .* armour save/,
  );
  await attacker.press('Give the numbers');
  const preview = await attacker.submit({ target: 'T4', saves: 'Sv 3+' });
  expect(preview.text).toMatch(/^## Expect 2\.22.*\\\*Zapper\\\* \\@everyone.*by hand: T 4, Sv 3/s);
  expect((await attacker.press('Roll', preview)).text).toContain('left to its owner');
  expect((await attacker.run('/attack shoot 1 1')).text).not.toContain('Your card');

  const stored = () => new Sqlite(databasePath, { readonly: true }).prepare('SELECT count(*) FROM cards').pluck().get();
  expect(stored()).toBeGreaterThan(0);
  await attacker.press('Forget me', await attacker.run('/hitandrun forget'));
  expect([stored(), /Zapper/.test(allSeenBy(defender))]).toEqual([0, false]);
});

test('typed numbers and plain dice need no game, and in one they are logged and undone by consent', async () => {
  const { attacker, defender } = await openClub();
  const bolters = '/attack roll count:20 skill:4 strength:4 toughness:4 ap:5 save:3';
  expect(await attacker.run(`${bolters} preview:true`)).toMatchObject(whispered(/^## Expect 2\.22 unsaved wounds/));
  const three = await attacker.run('/attack roll 3 4 4 4', { rules: 'Sniper', dice: '3 3 3 4 4 4' });
  expect(three).toMatchObject({
    private: false,
    text: expect.stringMatching(/^## 3 unsaved wounds.*not applied: Sniper/s),
  });
  for (const line of ['/roll 201', '/attack roll 201 4 4 4'])
    expect(await attacker.run(line)).toMatchObject(whispered(/200 at most/));
  expect((await attacker.run('/roll 200 sides:100')).text).toMatch(/^## Total \d+/);

  await attacker.run('/hitandrun start cruiser', { opponent: defender });
  await defender.run('/mission conditions night:true');
  expect((await attacker.run(`${bolters} preview:true`)).text).toMatch(/^## Expect 1\.67.*Night Fighting/s);
  await attacker.run('/attack roll 200 4 4 4', { rules: 'Twin-linked, Shred, Deflagrate', save: 3 });
  expect((await attacker.run('/roll 2 needs:1 label:a _charge_')).text).toMatch(/^## 2 successes/);
  expect((await defender.run('/hitandrun log')).text).toMatch(/2D6 for a \\_charge\\_/);
  expect((await attacker.run('/hitandrun undo')).buttons).toContain('Accept');
});

test('the largest card and the most dice still fit their messages', async () => {
  const long = (index) => `${index}${'_'.repeat(70)}`;
  const kinds = Array.from({ length: 14 }, (_, index) =>
    troops(
      long(index),
      20,
      `Infantry|7|4|4|4|4|2|4|1|7|${2 + (index % 5)}+`,
      rule(long(index)),
      ...[1, 2, 3].map((each) =>
        weapon(
          long(each * 100 + index),
          20,
          `24"|4|-|Assault 10, Twin-linked, Shred, Deflagrate, ${long(0)}, ${long(1)}`,
        ),
      ),
    ),
  );
  const horde = unit(long(0), {}, ...kinds);
  const { attacker, turnPost } = await engage({ boarders: horde, crew: horde });
  expect((await attacker.run('/blip card 1')).text).toContain('with no room here');
  for (const _ of [1, 2, 3]) await attacker.run('/attack shoot 1 1 weapon:s1.0');
  await attacker.press('Post their card');
  await attacker.pick('The target…', '1', await attacker.press('Another attack'));
  expect(turnPost().text).toMatch(/`6`×\d+/);
});

test('a bomb is one attack, a deflector softens its Instant Death, and a bare-handed squad is not passed over', async () => {
  const values = 'Infantry|7|4|4|4|4|1|4|2|7|3+';
  const boarders = unit(
    'Sappers',
    {},
    troops('Sapper', 3, values),
    troops('Gaffer', 1, values, weapon('Limpet', 1, '-|8|1|Melee, Detonation, Instant Death')),
    troops('Medic', 1, values, weapon('Bone saw', 1, '-|User|-|Melee')),
  );
  const walker = troops('Walker', 1, 'Dreadnought|8|4|4|7|6|6|4|3|9|2+', rule('Atomantic Deflector'));
  const { attacker, defender } = await engage({ boarders, crew: unit('Walker', {}, walker) });
  const [{ choices }] = (await attacker.run('/attack fight 1 1 models:1')).menus;
  expect(choices.map(({ label }) => label.replace('Fight: ', ''))).toEqual([
    'Limpet ×1',
    'Bone saw ×1',
    'Basic attack ×4',
    'Basic attack ×1',
  ]);
  expect((await attacker.run('/attack fight 1 1 weapon:limpet dice:4 2 5')).text).toMatch(
    /^## 1 unsaved wound\n.*`5` \(entered\) → 3 Wounds/s,
  );
  const card = await defender.run('/blip card 1');
  expect(card.text).toContain('3 wounds taken');
  await defender.press('Choose other models', card);
  expect((await defender.submit({ losses: 'Walker: 1 left, 4 wounds taken' })).text).toContain('4 wounds taken');
});

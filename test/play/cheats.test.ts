import { describe, expect, test } from 'vitest';
import { unit } from '../rosters/build.ts';
import { allSeenBy, lastPost, lockArmy, openCampaign, whispered, wordsOf } from '../support/blips.ts';
import { CORSAIRS, fileOf, STOKERS, troops, weapon } from '../support/cards.ts';
import { openClub } from '../support/club.ts';
import { EXAMPLE } from '../support/counters.ts';

const planFile = (text) => ({ file: { name: 'deck.txt', text } });
const bare = (inches) => `Deck ${inches} x ${inches}\n${`${'.'.repeat(inches)}\n`.repeat(inches / 2)}`;
const waiting = (why: RegExp) => whispered(new RegExp(`^Waiting.*${why.source}`, 's'));

/** The Corsairs and the Stokers, at first 16" apart and in sight, with the Attacker to play. */
async function onTheDeck({
  places = ['4,5', '20,5'],
  boarders = fileOf(CORSAIRS),
  club = null,
  plan = EXAMPLE,
  begun = true,
} = {}) {
  const table = club ?? (await openCampaign());
  const { attacker, defender } = table;
  await attacker.run('/deck import', planFile(plan));
  await lockArmy(attacker, boarders);
  await lockArmy(defender, fileOf(STOKERS));
  await attacker.run('/blip move', { number: 1, to: places[0] });
  await defender.run('/blip move', { number: 1, to: places[1] });
  if (begun) await attacker.run('/mission turn');
  const stokers = async () => (await defender.run('/blip card 1')).text;
  return { ...table, stokers, asked: () => lastPost(table) };
}

const HIDDEN = { places: ['4,9', '20,5'] };
const WHOLE = /\*\*1\*\* Foreman.*\*\*3\*\* Stoker/s;

describe('an attack', () => {
  test('with changed numbers and entered dice waits, shows them, and is on record with who accepted it', async () => {
    const { attacker, defender, asked, stokers } = await onTheDeck();
    await attacker.press('Change numbers', await attacker.run('/attack shoot 1 1 weapon:rivet preview:true'));
    await attacker.press('Enter dice', await attacker.submit({ attack: 'S20 AP1' }));
    expect(await attacker.submit({ dice: '6 6 6 6 6 6 6 6' })).toMatchObject(
      waiting(/by hand: S, AP.*dice were entered/),
    );
    expect(asked()).toMatchObject({ pings: [defender.id], buttons: ['Accept', 'Always accept', 'Decline'] });
    expect(asked().text).toMatch(/S 20, AP 1.*6 6 6 6 6 6 6 6/s);
    expect(await attacker.press('Accept')).toMatchObject({ private: true });
    expect(await stokers()).toMatch(WHOLE);

    await defender.press('Accept');
    expect((await defender.run('/hitandrun log')).text).toMatch(
      /destroyed.*Changed by hand: S, AP.*Accepted by the other side/s,
    );
    expect(wordsOf(await attacker.run('/hitandrun report'))).toMatch(
      /dice entered; changed by hand: S, AP; accepted by the Defender/,
    );
  });

  test('out of turn and through a wall waits, and so does a second volley', async () => {
    const { attacker, defender, stokers, loadDice } = await onTheDeck();
    loadDice(1, 1, 1, 1);
    expect((await attacker.run('/attack shoot 1 1 weapon:rivet')).text).not.toContain('Waiting');
    expect(await attacker.run('/attack shoot 1 1 weapon:rivet')).toMatchObject(waiting(/already attacked/));
    await attacker.run('/mission done');
    await defender.run('/blip move 1 to:20,9');
    expect(await attacker.run('/attack shoot 1 1 weapon:rivet')).toMatchObject(waiting(/out of turn.*cannot see/));
    await defender.press('Decline');
    expect(await stokers()).toMatch(WHOLE);
  });

  test('from reserve waits, even once the reserve is revealed', async () => {
    const { attacker, defender } = await openCampaign();
    await lockArmy(attacker, fileOf(CORSAIRS, CORSAIRS));
    await lockArmy(defender, fileOf(STOKERS));
    await attacker.press(/reserve/i, await attacker.run('/mission setup'));
    await attacker.submit({ blips: '2' });
    await attacker.run('/mission turn');
    await defender.run('/blip reveal 1');
    expect(await attacker.run('/attack shoot 2 1 weapon:rivet')).toMatchObject(waiting(/not on the table/));
    await attacker.run('/blip reveal 2');
    expect(await attacker.run('/attack shoot 2 1 weapon:rivet')).toMatchObject(waiting(/not due/));
  });

  test('by a Roll button from an earlier turn rolls nothing', async () => {
    const { attacker, defender, stokers } = await onTheDeck();
    const preview = await attacker.run('/attack shoot 1 1 weapon:rivet preview:true');
    for (const person of [attacker, defender]) await person.run('/mission done');
    await attacker.run('/mission turn');
    expect(await attacker.press('Roll', preview)).toMatchObject(whispered(/rolled nothing|outdated|moved on/));
    expect(await stokers()).toMatch(WHOLE);
  });
});

test('Start Turn does not skip the other side’s turn', async () => {
  const { attacker, defender } = await onTheDeck();
  await attacker.run('/mission done');
  expect(await attacker.run('/mission turn')).toMatchObject(waiting(/has not ended its player turn/));
  expect((await defender.run('/blip move 1 to:20,6')).text).toMatch(/^Moved/);
});

describe('a card', () => {
  test('in sight changes only once the other side has seen the change and accepted it', async () => {
    const { attacker, defender, asked, stokers } = await onTheDeck();
    await defender.pick('Correct a model…', '1', await defender.run('/blip card 1'));
    expect(await defender.submit({ count: 9, stats: 'M6 WS3 BS3 S3 T10 W1 I3 A1 Ld6 Sv4+' })).toMatchObject(
      waiting(/fixed/),
    );
    await defender.pick('Correct a weapon…', '0', await defender.run('/blip card 1'));
    await defender.submit({ count: 9, profile: '12" S5 AP4 Heavy 60' });
    expect(asked().text).toMatch(/models 3 → 9, T 4 → 10.*Heavy 60/s);
    expect(await stokers()).not.toMatch(/T10|Heavy 60/);
    await attacker.press('Accept');
    expect(await stokers()).toMatch(/\*\*9\*\* Stoker.*T10.*Heavy 60/s);
    expect(wordsOf(await attacker.run('/hitandrun report'))).toMatch(
      /changed by hand: a card; accepted by the Attacker/,
    );
  });

  test('of a hidden blip keeps its old numbers, and is asked about when the blip is revealed', async () => {
    const { attacker, defender, spectator, asked } = await onTheDeck(HIDDEN);
    const before = allSeenBy(spectator);
    const reply = await attacker.pick('A save or a rule…', 'Night Vision', await attacker.run('/blip card 1'));
    expect(reply).toMatchObject(waiting(/revealed/));
    expect(allSeenBy(spectator)).toBe(before);
    await attacker.run('/blip reveal 1');
    expect(asked().text).toMatch(/Attacker asks to correct a card.*gains Night Vision/s);
    await defender.press('Decline');
    expect((await attacker.run('/blip card 1')).text).not.toContain('Night Vision');
    // The reveal is still a move that can be taken back.
    await defender.press('Accept', await attacker.run('/hitandrun undo'));
    expect((await attacker.run('/blip card 1')).text).toContain('Blip 1, hidden');
    expect(allSeenBy(spectator)).not.toContain('Night Vision');
  });

  test('has a blank filled once, together with the attack that needs it', async () => {
    const { attacker, defender, asked } = await onTheDeck({ boarders: 'Breachers' });
    await attacker.press('Give the numbers', await attacker.run('/attack shoot 1 1 weapon:weapon'));
    const preview = await attacker.submit({
      count: 1,
      stats: 'BS4 S4',
      weapon: 'Gun',
      profile: '24" S1 AP- Assault 1',
    });
    expect(await attacker.press('Roll', preview)).toMatchObject(waiting(/blank/));
    expect(asked().text).toMatch(/BS blank → 4.*Assault 1/s);
    expect((await defender.press('Accept')).text).toMatch(/Accepted.*shot/s);
    for (const person of [attacker, defender]) await person.run('/mission done');
    await attacker.run('/mission turn');
    expect((await attacker.run('/attack shoot 1 1 weapon:gun')).text).toMatch(/unsaved/i);
  });
});

describe('scouting', () => {
  test('waits at its first step, though that uncovers nobody', async () => {
    const { attacker, defender, spectator } = await onTheDeck(HIDDEN);
    expect(await attacker.run('/blip move 1 to:2,9 > 8,9 > 2,9 > 5,11')).toMatchObject(waiting(/passes 14"/));
    expect(await defender.run('/blip move 1 to:19,10')).toMatchObject(waiting(/out of turn/));
    expect(await attacker.run('/deck door 1 open')).toMatchObject(waiting(/within 2"/));
    expect(await attacker.run('/mission conditions night:true')).toMatchObject(waiting(/conditions/));
    for (const person of [attacker, defender]) await person.run('/mission done');
    expect(await attacker.run('/damage roll dice:2 3 6 6 6')).toMatchObject(waiting(/dice were entered/));
    expect(allSeenBy(spectator)).not.toMatch(/Stokers|Corsairs/);
  });

  test('by a move that only a hidden card forbids is put to its owner first', async () => {
    const { attacker, spectator, asked } = await onTheDeck(HIDDEN);
    const before = allSeenBy(spectator);
    // Move 7 and Initiative 4 allow 11".
    const told = await attacker.run('/blip move 1 to:8,9 > 2,9 > 4,9.5');
    expect(told).toMatchObject({ ...whispered(/passes 11".*hidden blip/s), buttons: ['Ask anyway'] });
    expect(allSeenBy(spectator)).toBe(before);
    expect(await attacker.press('Ask anyway', told)).toMatchObject(waiting(/passes 11"/));
    expect(asked().text).toContain('passes 11"');
  });

  test('by emptying the list of reserves is refused', async () => {
    const { attacker } = await onTheDeck({ boarders: fileOf(CORSAIRS, CORSAIRS), begun: false });
    const setup = await attacker.run('/mission setup');
    await attacker.press(/reserve/i, setup);
    await attacker.submit({ blips: '2' });
    await attacker.press(/reserve/i, setup);
    await attacker.run('/mission turn');
    expect(await attacker.submit({ blips: [] })).toMatchObject(whispered(/before Turn 1/));
  });

  test.each(['attacker', 'defender'])(
    'by deploying on the enemy asks that enemy, when the %s starts Turn 1',
    async (side) => {
      const table = await onTheDeck({ places: ['4,5', '5,5'], begun: false });
      expect(await table[side].run('/mission turn')).toMatchObject(waiting(/within 12"/));
      expect(table.asked().pings).toEqual([table.attacker.id]);
    },
  );
});

test('a new plan waits, and the question shows it', async () => {
  const { attacker, defender, asked } = await onTheDeck({ places: ['4,9', '40,40'], plan: bare(48) });
  for (const text of [EXAMPLE, bare(24)]) {
    expect(await attacker.run('/deck import', planFile(text))).toMatchObject(waiting(/changes the plan/));
    expect(asked().pictures).toHaveLength(1);
  }
  // It shows where the smaller plan would push the enemy's counter.
  expect(asked().pictures[0].alt).toMatch(/1 at 2[34](\.5)?,2[34]/);
  expect((await defender.run('/blip map')).text).toContain('at 40, 40');
  await defender.press('Accept');
  expect((await defender.run('/blip map')).text).not.toContain('at 40, 40');
});

test('the loser of a roll-off cannot take its pick, and the winner need not ask', async () => {
  const { attacker, defender, loadDice } = await onTheDeck();
  for (const person of [attacker, defender]) await person.run('/mission done');
  await defender.run('/mission conditions damage:true');
  await attacker.press('Accept');
  loadDice(5, 6, 1, 6);
  expect((await attacker.run('/damage roll')).text).toContain('Depressurization');
  expect(await attacker.run('/deck vent Brig')).toMatchObject(waiting(/belongs to the other side/));
  expect((await defender.run('/deck vent Annex')).text).not.toContain('Waiting');
});

test('an objective or a door is not destroyed by hand unasked', async () => {
  const club = await openClub();
  await club.attacker.run('/mission start wrecking side:attacker', { opponent: club.defender });
  const { attacker, defender } = await onTheDeck({ club });
  expect(await attacker.run('/deck door 1 destroyed')).toMatchObject(waiting(/destroyed by hand/));
  expect(await attacker.run('/mission objective 1')).toMatchObject(waiting(/destroyed by hand/));
  await defender.press('Accept');
  expect(wordsOf(await attacker.run('/hitandrun report'))).toContain(
    'waived: destroyed by hand; accepted by the Defender',
  );
});

test('Always accept lasts until it is withdrawn, and does not cover undoing dice', async () => {
  const gunner = unit(
    'Gunner',
    {},
    troops('Gunner', 1, 'Infantry|7|4|4|4|4|1|4|1|7|3+', weapon('Gun', 1, '24"|4|-|Assault 1')),
  );
  const { attacker, defender } = await onTheDeck({ boarders: fileOf(gunner) });
  const shoot = () => attacker.run('/attack shoot 1 1 weapon:gun dice:1');
  await shoot();
  await defender.press('Always accept');
  expect((await shoot()).text).not.toContain('Waiting');
  expect((await attacker.run('/hitandrun log')).text).toMatch(
    /already attacked.*Accepted by the Defender’s Always accept/,
  );
  expect((await attacker.run('/hitandrun undo')).text).toMatch(/^## Waiting/);
  const rulings = await attacker.run('/hitandrun rulings');
  expect(await attacker.press('Stop always accepting', rulings)).toMatchObject({ private: true });
  await defender.press('Stop always accepting', rulings);
  expect(await shoot()).toMatchObject(waiting(/dice were entered/));
});

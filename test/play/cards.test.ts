import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { cardWords } from '../../src/messages/attacks/card.ts';
import { CARD } from '../../src/store/schemas/cards.ts';
import { unit } from '../rosters/build.ts';
import { asFriends, openCampaign } from '../support/blips.ts';
import { fileOf, STOKERS, troops, wargear, weapon } from '../support/cards.ts';

const MARINE = 'Infantry|7|4|4|4|4|1|4|2|7|3+';
const rifle = (number) => weapon('Rifle', number, '24"|8|2|Assault 1');
const misread = (name) => ({
  name: 'army.ros',
  bytes: readFileSync(new URL(`../fixtures/rosters/misread/${name}.ros`, import.meta.url)),
});

async function engage(boarders, crew = fileOf(STOKERS), join = null) {
  const club = await asFriends(await openCampaign());
  await club.attacker.run('/blip muster', { file: boarders });
  await club.defender.run('/blip muster', { file: crew });
  if (join) await club.defender.run('/blip join', join);
  for (const person of [club.attacker, club.defender]) await person.run('/blip lock');
  for (const person of [club.attacker, club.defender]) await person.run('/blip reveal 1');
  return club;
}

const weaponsOffered = async (person) =>
  (await person.complete('/attack shoot number:1 target:1 weapon:')).map(({ name }) => name).join('\n');

test('a casualty takes its weapon with it, and its owner chooses which falls', async () => {
  const crew = unit('Crew', {}, troops('Rating', 4, MARINE, rifle(3), weapon('Lance', 1, '12"|8|1|Assault 1')));
  const { attacker, defender } = await engage(
    fileOf(unit('Gunner', {}, troops('Gunner', 1, MARINE, rifle(1)))),
    fileOf(crew),
  );
  await attacker.run('/attack shoot 1 1 dice:6 6');
  expect(await weaponsOffered(defender)).toMatch(/Lance ×1.*Rifle ×2/s);
  const card = await defender.run('/blip card 1');
  expect(card.text).toMatch(/\*\*1\*\* Rating.*Carries: Lance.*\*\*2 of 3\*\* Rating.*Each carries: Rifle/s);
  await defender.press('Choose other models', card);
  await defender.submit({ losses: 'Rating with Lance: 0 left\nRating with Rifle: 3 left' });
  const offered = await weaponsOffered(defender);
  expect([/Rifle ×3/.test(offered), /Lance/.test(offered)]).toEqual([true, false]);
});

test('the card asks what the list leaves open, and three models with bombs roll three dice', async () => {
  const bombs = weapon('Melta bombs', 1, '-|8|1|Melee, Detonation');
  const boarders = unit(
    'Crew',
    {},
    troops('Rating', 3, MARINE, rifle(3)),
    weapon('Lance', 1, '12"|8|1|Assault 2'),
    bombs,
  );
  const duellist = troops(
    'Duellist',
    1,
    MARINE,
    wargear('Buckler', 'It gives a 4+ Invulnerable Save in close combat.'),
  );
  const { attacker } = await engage(fileOf(boarders), fileOf(unit('Duellist', {}, duellist)));
  expect((await attacker.run('/attack fight 1 1 weapon:melta preview:true')).text).toMatch(/3 dice.*Save\*\* 4\+/s);
  const card = await attacker.run('/blip card 1');
  expect(card.text).toMatch(/How many Lance\?.*For now: 1/);
  expect((await attacker.pick('Answer the card’s question…', 'Lance: every model has one', card)).text).not.toContain(
    'How many',
  );
  expect((await attacker.run('/attack shoot 1 1 weapon:lance preview:true')).text).toMatch(/6 dice.*Save\*\* none/s);

  await attacker.pick('Correct a weapon…', 'Add a weapon', await attacker.run('/blip card 1'));
  const added = await attacker.submit({ weapon: 'Flare', profile: '6" S3 AP- Assault 1', count: 1 });
  expect(added.text.match(/Carries: .*Flare/g)).toHaveLength(1);
});

test('another edition’s rifle is offered once for all five, and its numbers are asked for once', async () => {
  const { attacker } = await engage(misread('third-menu'));
  expect(await weaponsOffered(attacker)).toMatch(/^[^\n]*Deck rifle ×5[^\n]*$/);
  await attacker.press('Give the numbers', await attacker.run('/attack shoot 1 1'));
  const filled = await attacker.submit({
    count: 1,
    stats: 'BS4',
    weapon: 'Deck rifle',
    profile: '24" S4 AP5 Assault 2',
  });
  expect(filled.text).toContain('10 dice');
});

test('a unit is not destroyed until its Apothecary falls too', async () => {
  const crew = fileOf(
    unit('Crew', {}, troops('Rating', 1, MARINE)),
    unit('Apothecarion Detachment', {}, troops('Apothecary', 1, MARINE)),
  );
  const gunner = fileOf(unit('Gunner', {}, troops('Gunner', 1, MARINE, rifle(1))));
  const { attacker } = await engage(gunner, crew, { character: 'Apothecary', unit: 'Crew' });
  const first = await attacker.run('/attack shoot 1 1 dice:6 6');
  expect([/1 model lost/.test(first.text), /destroyed/.test(first.text)]).toEqual([true, false]);
  expect((await attacker.run('/mission score')).text).not.toContain('First Blood: 1');
  expect((await attacker.run('/attack shoot 1 1 dice:6 6')).text).toContain('Defender 1 is destroyed');
  expect((await attacker.run('/mission score')).text).toMatch(/units destroyed: 1.*First Blood: 1/s);
});

test('a save that counts only sometimes is mentioned to the attacker', async () => {
  const { attacker } = await engage(fileOf(STOKERS), misread('save-improves'));
  expect((await attacker.run('/attack shoot 1 1 preview:true')).text).toContain('may have a better invulnerable save');
});

test('the draft says that a card has questions, and their answers give the save and the Feel No Pain', async () => {
  const gear = [
    wargear('Canopy', 'All models in the bearer’s unit gain a 5+ Invulnerable Save.'),
    wargear('Tonic', 'It gives Feel No Pain (4+) while near an objective.'),
  ];
  const crew = fileOf(unit('Crew', {}, troops('Bosun', 1, MARINE, ...gear), troops('Rating', 3, MARINE)));
  const { defender: drafter } = await openCampaign();
  expect((await drafter.run('/blip muster', { file: crew })).text).toMatch(/a save for “Crew”.*Cards and losses/);

  const { attacker, defender } = await engage(fileOf(unit('Gunner', {}, troops('Gunner', 1, MARINE, rifle(1)))), crew);
  const preview = async () => (await attacker.run('/attack shoot 1 1 preview:true')).text;
  expect(await preview()).toMatch(/save none.*may have a better/s);
  expect((await defender.run('/blip card 1')).text).toMatch(/5\+ invulnerable save of Canopy.*\(4\+\) of Tonic/s);
  await defender.pick('Answer the card’s question…', 'Canopy: it always counts');
  const card = await defender.pick('Answer the card’s question…', 'Tonic (Feel No Pain): it always counts');
  expect([card.text.match(/Inv5\+/g).length, card.text.match(/Feel No Pain \(4\+\)/g).length]).toEqual([2, 1]);
  expect(await preview()).toMatch(/save 5\+/);
  expect(await preview()).not.toContain('may have a better');
});

test('Gets Hot falls on each bearer, whatever else they carry', async () => {
  const hot = weapon('Burner', 1, '24"|4|2|Assault 1, Gets Hot');
  const crew = unit('Crew', {}, troops('Rating', 1, MARINE, hot), troops('Rating', 1, MARINE, hot, rifle(1)));
  const { attacker } = await engage(fileOf(crew));
  await attacker.run('/attack shoot 1 1 weapon:burner dice:1 1');
  expect((await attacker.run('/blip card 1')).text.match(/\*\*0 of 1\*\*/g)).toHaveLength(2);
});

test('a card stored by 0.2.0 shows as it did', () => {
  const profile = { range: '24"', strength: '4', ap: '5', type: 'Rapid Fire' };
  const stored = JSON.stringify({
    kinds: [{ name: 'Rating', count: 5, type: 'Infantry', stats: { T: '4' }, rules: [] }],
    weapons: [
      { name: 'Rifle', count: 4, bearer: 0, ...profile },
      { name: 'Lance', count: 1, bearer: null, ...profile },
    ],
    rules: [],
  });
  const shown = {
    unit: 1,
    name: 'Crew',
    card: CARD.read(1, stored),
    strengths: [{ left: 3, wounds: 0 }],
    notApplied: [],
  };
  expect(cardWords(shown, 3000).split('\n')).toEqual([
    '### Crew',
    '**3 of 5** Rating',
    '-# T4 · Infantry',
    '3× Rifle',
    '-# 24" S4 AP5 Rapid Fire',
    '1× Lance',
    '-# 24" S4 AP5 Rapid Fire',
  ]);
});

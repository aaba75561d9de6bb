import { expect, test } from 'vitest';
import { allSeenBy, asFriends, CREW, keyOf, linesOf, lockArmy, openCampaign, whispered } from '../support/blips.ts';
import { EXAMPLE } from '../support/counters.ts';

async function onTheDeck(attackers = ['4,9'], defenders = ['20,5'], begun = true) {
  const club = await openCampaign();
  const { attacker, defender, spectator } = club;
  await attacker.run('/deck import');
  await attacker.submit({ plan: EXAMPLE });
  await lockArmy(attacker, 'Breachers; Contemptor; Seekers');
  await lockArmy(defender, CREW);
  for (const [index, to] of attackers.entries()) await attacker.run('/blip move', { number: index + 1, to });
  for (const [index, to] of defenders.entries()) await defender.run('/blip move', { number: index + 1, to });
  if (begun) await attacker.press('Start Turn 1');
  const inChannel = () => spectator.sees().filter((message) => !message.private);
  return { ...club, club, inChannel, turnPost: () => inChannel().findLast(({ text }) => /^## .*Turn \d/.test(text)) };
}

test('a typed move opens with its outcome, in private, and the table sees its path and length', async () => {
  const { attacker, inChannel, turnPost } = await onTheDeck([], [], false);
  expect(await attacker.run('/blip move 1 to:4,9')).toMatchObject(whispered(/^Placed at 4, 9/));
  await attacker.press('Start Turn 1');
  const [{ length }, before] = [inChannel(), turnPost().pictures[0].bytes];
  expect(await attacker.run('/blip move 1 to:20,9')).toMatchObject(
    whispered(/^Moved 17\.8".*9\.5, 5\.5 > 12\.5, 5\.5.*passes 14"/s),
  );
  await attacker.run('/blip move 1 to:20,7');
  expect([inChannel().length, turnPost().pictures[0].bytes.equals(before)]).toEqual([length, false]);
  expect(turnPost().text).toContain('Attacker 1 moves 2.0" (19.8" this turn) to 20, 7.');
  expect(turnPost().pictures[0].alt).toContain('1 at 20,7');
});

test.each([
  ['4, 5', '4, 5'],
  ['4,5 5,5', '4.5, 5.5'],
  ['(4"; 5")', '4, 5'],
  ['2,9 > 2,2 -> 4.25,1', '4.3, 1'],
  ['Door 2', '5, 11'],
  ['a2', '6, 6'],
])('reads %j', async (to, end) => {
  const { attacker } = await onTheDeck(['4,9'], []);
  expect((await attacker.run('/blip move number:1', { to })).text).toContain(`to ${end}:`);
});

test('a bad place or an impossible move is refused in private with its cause, and changes nothing', async () => {
  const { attacker, spectator, inChannel } = await onTheDeck();
  const before = inChannel();
  for (const [to, words] of [
    ['4,20', /door 2/],
    ['the brig', /door 3/],
    ['9.6,9', /wall.*9\.5, 9/],
    ['30,2', /off the table/],
    ['Zenith', /no “Zenith”/],
    ['door 9', /no “door 9”/],
    ['@everyone', /cannot read “\\@everyone”/],
    ['4,9', /already/],
    ['1,1>'.repeat(12), /10 waypoints/],
  ]) {
    expect(await attacker.run('/blip move number:1', { to })).toMatchObject(whispered(words));
  }
  expect(await attacker.run('/blip move 9 to:4,5')).toMatchObject(whispered(/no blip 9/));
  expect(await spectator.run('/blip move 1 to:4,5')).toMatchObject(whispered(/watching/));
  expect(inChannel()).toEqual(before);
});

test('sight says why, names both, and takes the names down by itself', async () => {
  const { attacker, defender, club, inChannel, turnPost } = await onTheDeck(['5,11'], ['5,20']);
  await attacker.press('Accept');
  expect((await attacker.run('/deck door 2 open')).text).toContain(
    'Door 2 opens: Attacker 1 and Defender 1 see each other.',
  );
  for (const person of [attacker, defender]) expect(turnPost().text).toContain(keyOf(person).get(1).split(/ [·(]/)[0]);
  await asFriends(club);
  await attacker.run('/deck door 2 shut');
  await attacker.run('/mission done');
  await defender.run('/mission done');
  expect([linesOf(...inChannel()).size, inChannel().at(-1).notification]).toEqual([
    0,
    expect.stringContaining('hidden again'),
  ]);
});

test('a scouting move waits, pings the enemy, and happens on their Accept, even after a restart', async () => {
  const { attacker, defender, club, inChannel, turnPost } = await onTheDeck(['4,9'], ['20,20']);
  for (const door of [1, 2]) {
    await attacker.run(`/deck door ${door} open`);
    await defender.press('Accept');
  }
  await attacker.run('/blip move 1 to:4,1');
  expect(await attacker.run('/blip move 1 to:5,19')).toMatchObject(whispered(/^Waiting to move 18\.0"/));
  expect(inChannel().at(-1)).toMatchObject({
    pings: [defender.id],
    notification: expect.stringMatching(/move 18\.0".*14"/s),
  });
  await club.restart();
  await defender.press('Accept');
  expect(turnPost().text).toMatch(/Attacker in sight.*moves 18\.0" \(26\.0" this turn\)/s);
});

test('a preview changes nothing, names no enemy, and its button makes the move once', async () => {
  const { attacker, inChannel } = await onTheDeck();
  const before = inChannel();
  const preview = await attacker.run('/blip move 1 to:4,1 preview:true');
  expect(preview).toMatchObject(whispered(/8\.0".*Defender 1 would see it/s));
  expect([inChannel(), /Marshal|Lasrifle|Ogryn/.test(allSeenBy(attacker))]).toEqual([before, false]);
  expect((await attacker.press('Move 8.0"', preview)).text).toMatch(/^Moved 8\.0".*see each other/s);
  expect(await attacker.press('Move 8.0"', preview)).toMatchObject(whispered(/already/));
});

test('the console deploys in a tap, and moves with no coordinates', async () => {
  const { attacker, turnPost } = await onTheDeck([], [], false);
  const { id } = await attacker.press('Deploy on the plan');
  await attacker.pick('Move a counter…', '1');
  await attacker.pick('To a door…', 'door 1');
  await attacker.press('Place it');
  await attacker.pick('Move a counter…', '2');
  await attacker.pick('To an area…', 'Annex');
  expect((await attacker.press('Place it')).id).toBe(id);
  await attacker.press('Start Turn 1');
  await attacker.run('/deck door 1 open');
  await attacker.press('My blips');
  await attacker.pick('Move a counter…', '1');
  await attacker.pick('To an area…', 'Brig');
  await attacker.pick('At most…', '3');
  expect((await attacker.press(/^Move [23]\.\d"/)).kind).toBe('update');
  expect(turnPost().text).toMatch(/Attacker 1 moves (2\.9|3\.0)"/);
});

test('the map gives a side its names, a watcher none, and both the same facts in words', async () => {
  const { attacker, spectator, club } = await onTheDeck(['4,20', '4,9']);
  await asFriends(club);
  await attacker.run('/deck vent Annex');
  const [own, open] = [await attacker.run('/blip map'), await spectator.run('/blip map')];
  for (const map of [own, open])
    expect(map).toMatchObject(whispered(/Annex: \*\*1\*\* at 4, 20.*Defender.*20, 5.*In vacuum: Attacker 1/s));
  expect(own.pictures[0].bytes.equals(open.pictures[0].bytes)).toBe(false);
});

test('a Wildfire is placed, scattered and rolled for, and a hidden blip’s dice go only into its note', async () => {
  const { attacker, defender, turnPost, club } = await onTheDeck();
  await asFriends(club);
  await attacker.run('/damage roll dice:4 5 1 6 1 1');
  await defender.press('Place the templates');
  club.loadDice(5, 1, 3, 1, 1, 1);
  await defender.submit({ on: 'Attacker 1', at: '17,5' });
  expect(turnPost().text).toContain('Caught: Attacker 1; Defender 1.');
  expect((await attacker.press('Details')).text).toMatch(
    /Hit, stays put: lands at 4, 9, Attacker 1.*3" to 3 o’clock: lands at 20, 5, Defender 1/s,
  );
  const roll = async () => {
    await attacker.press('Roll hits', turnPost());
    return attacker.submit({ blip: '1', count: 3, target: 'Toughness 4' });
  };
  club.loadDice(3, 3, 1);
  expect(await roll()).toMatchObject(whispered(/2 unsaved wounds/));
  expect(await roll()).toMatchObject(whispered(/rolled already.*2 unsaved wounds/s));
  expect(turnPost().text).toContain('Wildfire’s hits on Attacker 1 were rolled in private.');
  expect(allSeenBy(defender)).not.toContain('unsaved');
  expect((await attacker.run('/blip verify')).files.at(-1).text).toMatch(
    /blip 1 3 times \(toughness 4\)\. Dice 3 3 1; 2 unsaved/,
  );
  await attacker.press('Ask to roll again');
  await defender.press('Accept');
  expect((await roll()).text).not.toContain('already');
});

test('the log and the report have the moves and the final places', async () => {
  const { attacker } = await onTheDeck();
  await attacker.run('/blip move 1 to:4,1');
  expect((await attacker.run('/hitandrun log')).text).toContain(
    'Attacker 1 moves 8.0" to 4, 1: Attacker 1 and Defender 1 see each other.',
  );
  await attacker.run('/hitandrun result draw');
  expect((await attacker.run('/hitandrun report')).pictures.at(-1).alt).toContain('1 at 4,1');
});

test('200 counters a side fit every message: the console, the map, and a turn with templates', async () => {
  const { attacker, defender, spectator, club } = await openCampaign().then((club) => ({ ...club, club }));
  await attacker.run('/deck generate seed:4');
  const army = Array.from(
    { length: 200 },
    (_, at) => `${at % 9 ? '' : 'Lord '}Squad of the ${at}th${at % 9 ? '' : ' (IC)'}`,
  );
  for (const person of [attacker, defender]) await lockArmy(person, army.join('; ').slice(0, 5900));
  for (const person of [attacker, defender])
    expect((await person.press('Deploy on the plan')).text).toContain('placed');
  for (let door = 1; door <= 18; door++) await attacker.run(`/deck door ${door} open`);

  await asFriends(club);
  await attacker.run('/damage roll dice:4 5 1 6 6 6');
  await defender.press('Place the templates');
  club.loadDice(...Array(40).fill(5));
  await defender.submit({ on: ['Attacker 1', 'Attacker 2', 'Attacker 3'] });
  expect((await spectator.press('Details')).text).toContain('lands at');
  for (const person of [attacker, spectator]) expect((await person.run('/blip map')).pictures).toHaveLength(1);
  expect((await attacker.press('My blips')).pictures).toHaveLength(1);
});

test('heading for a place behind a shut door stops short, and names the door', async () => {
  const { attacker } = await onTheDeck(['4,9'], ['5,20']);
  await attacker.press('Accept');
  const headForAnnex = async () => {
    await attacker.press('My blips');
    await attacker.pick('Move a counter…', '1');
    return attacker.pick('To an area…', 'Annex');
  };
  expect((await headForAnnex()).text).toMatch(/^\*\*Door 2 is shut/);
  expect((await attacker.run('/blip move number:1', { to: 'towards defender 1' })).text).toMatch(
    /^Moved 2\.\d" to [\d.]+, 11\.5/,
  );
  await attacker.run('/blip move 1 to:4.5,11.5');
  expect((await headForAnnex()).text).toMatch(/door 2/i);
  expect((await attacker.run('/deck clear')).text).toMatch(/Waiting to drop the plan.*Defender’s Accept/s);
});

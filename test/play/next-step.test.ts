import { expect, test } from 'vitest';
import { lockArmy } from '../support/blips.ts';
import { openGame, refused, reportAnyway, withoutPictures, words } from '../support/boarding.ts';
import { openBoarding } from '../support/turns.ts';

test('the blue button leads through every player turn of a mission, to its score', async () => {
  const { attacker, defender, spectator } = withoutPictures(await openGame('/mission start voidstrike'));
  await attacker.run('/mission turn');
  for (let turn = 1; turn <= 5; turn++) {
    const blue = () => spectator.sees().findLast((message) => message.blue.length > 0).blue;
    expect(blue()).toEqual(['End Attacker’s turn']);
    await attacker.press('End Attacker’s turn');
    expect(blue()).toEqual(['End Defender’s turn']);
    await defender.press('End Defender’s turn');
    expect(blue()).toEqual([turn < 5 ? `Start Turn ${turn + 1}` : 'Roll for Turn 6']);
    if (turn < 5) await attacker.press(/^Start Turn/);
  }
  const ended = await attacker.run('/mission turn dice:3');
  expect(words(ended)).toContain('needs 4 or more on a D6. The roll was 3 (entered), so the mission ends after Turn 5');
  expect(ended.blue).toEqual(['Score the mission']);
});

test('a damage roll is finished first, and the second player’s post does not repeat it', async () => {
  const { attacker, turnPost } = await openBoarding();
  expect((await attacker.run('/damage roll dice:4 5 6 1 1 1')).blue).toEqual(['Scatter']);
  await attacker.press('Scatter');
  await attacker.press('Roll hits');
  const hits = await attacker.submit({ count: 1, target: 'Toughness 4' });
  expect(hits.blue).toEqual(['End Attacker’s turn']);
  await attacker.press('End Attacker’s turn', hits);
  expect(turnPost().text).toMatch(/Wildfire · Turn 1.*Defender’s turn/s);
  expect(turnPost().text).not.toMatch(/Roll-off|template/);
  expect(turnPost().buttons).not.toContain('Roll hits');
});

test('a mission’s first call tells nothing of the last mission, and has no seal', async () => {
  const { attacker, defender, inChannel } = await openBoarding();
  await attacker.press('Start Turn 1');
  await defender.run('/blip reveal 2');
  await reportAnyway(defender, 'draw');
  await defender.press('Same army, deal again');
  await defender.run('/mission turn');
  const call = inChannel().at(-1);
  expect([call.pings, words(call)]).toEqual([[attacker.id], expect.stringMatching(/Your turn, Attacker · Turn 1/)]);
  expect(call.text).not.toMatch(/seal|revealed|Void Strike/);
});

test('the first player is called when the second ends a turn and starts the next', async () => {
  const { attacker, defender, inChannel } = await openBoarding();
  await attacker.press('Start Turn 1');
  await attacker.run('/mission done');
  await defender.run('/mission done');
  await defender.press('Start Turn 2');
  expect(inChannel().at(-1)).toMatchObject({ pings: [attacker.id], text: expect.stringContaining('Turn 2') });
  expect(inChannel().filter(({ text }) => /^(-#?|\d+\.) *\.?$/m.test(text))).toEqual([]);
});

test('reserves cannot be chosen once the mission has begun', async () => {
  const club = withoutPictures(await openGame('/mission start voidstrike'));
  const { attacker } = club;
  await lockArmy(attacker, 'Breachers; Contemptor');
  const setup = await attacker.run('/mission setup');
  const form = await attacker.press('My reserve', setup);
  await attacker.run('/mission turn');
  await refused(club, /before Turn 1/, () => attacker.submit({ blips: ['1'] }, form));
  await refused(club, /before Turn 1/, () => attacker.press('My reserve', setup));
  expect((await attacker.run('/mission setup')).buttons).not.toContain('My reserve');
});

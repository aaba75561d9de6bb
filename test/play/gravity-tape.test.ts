import { expect, test } from 'vitest';
import { openClub } from '../support/club.ts';

test('a shot and a manoeuvre are answered from a tape measure, and nothing is stored', async () => {
  const { attacker } = await openClub();
  const inside = await attacker.run('/gravity shoot base:15 distance:7" category:7');
  expect(inside.private).toBe(false);
  expect(inside.text).toMatch(/^## Needs 17\n\*\*In the well:\*\* 15 \+ 2/);
  expect(inside.text).toContain('F2: 25% in a well, 38% out');
  const outside = await attacker.run('/gravity shoot base:15 distance:7,1 category:7');
  expect(outside.text).toMatch(/^## Needs 15\n\*\*Outside the well.*7\.1"/);
  expect((await attacker.run('/gravity manoeuvre base:8 distance:7 category:7')).text).toMatch(/^## Needs 9\n/);
  expect((await attacker.run('/gravity manoeuvre base:8 distance:7.5 category:7')).text).toMatch(/^## Needs 8\n/);
  expect((await attacker.run('/gravity undo')).text).toContain('nothing to undo');
});

test("a shot takes the table's dice, rolls the rest, and keeps its odds behind a tap", async () => {
  const club = await openClub();
  club.loadDice(9, 1);
  const { text } = await club.attacker.run('/gravity shoot base:15 distance:3 category:7 firepower:4 defence:2', {
    dice: '12 9 5 2',
  });
  expect(text).toMatch(/^## Needs 17: 1 hit\n/);
  expect(text).toContain('Firer: `12` `9` `5` `2` (entered)\nTarget: `9` `1`\nCancelled: `9`\n**Hit:** 12 + 5 = 17');
  expect(text).not.toMatch(/%|2016/);
  expect((await club.attacker.press('Odds')).text).toMatch(
    /F4 against D2\n\*\*In a well \(17\).*\nIn open space \(15\).*2016/s,
  );
});

test('the odds can be seen privately, and the shot then rolled from a form', async () => {
  const { attacker } = await openClub();
  const odds = await attacker.run('/gravity shoot base:15 distance:3 category:7 firepower:2 preview:true');
  expect(odds.private).toBe(true);
  expect(odds.text).toContain('**In a well (17): 25%');
  await attacker.press('Roll it');
  const rolled = await attacker.submit({ dice: '9 7' });
  expect(rolled).toMatchObject({ private: false, text: expect.stringMatching(/^## Needs 17: no hits/) });
  await attacker.press('Another shot');
  expect((await attacker.submit({ distance: '8', dice: '9 7' })).text).toMatch(/^## Needs 15: 1 hit/);
});

test('a body on the field stands in for its category and diameter', async () => {
  const { attacker } = await openClub();
  await attacker.run('/gravity add category:7 name:Ceres diameter:4');
  expect((await attacker.run('/gravity shoot base:15 distance:7')).text).toMatch(/Needs 17.*Ceres/s);
  await attacker.run('/gravity add category:2 name:Vesta');
  expect((await attacker.run('/gravity shoot base:15 distance:7 body:vesta')).text).toContain('Needs 15');
  expect((await attacker.run('/gravity drift distance:4 angle:90 speed:6 body:Ceres')).text).toContain('5.8"');
  expect((await attacker.run('/gravity shoot base:15 distance:7')).text).toMatch(/Which body.*Ceres and Vesta/);
  expect((await attacker.run('/gravity shoot base:15 distance:7 body:Ceres category:3')).text).toContain('7, not 3');
  expect(await attacker.complete('/gravity remove body:ve')).toMatchObject([{ value: 'Vesta' }]);
});

test('a drift is given as a distance and bearing, with its reason and a diagram', async () => {
  const { attacker } = await openClub();
  const drift = (order: string) => attacker.run(`/gravity drift ${order} category:7 diameter:4`);
  const curve = await drift('distance:4 angle:90 speed:6');
  expect(curve.text).toMatch(/^## Ends 5\.8" from the start, bearing 61°\n\*\*Curves/);
  expect(curve.text).toContain('Turn it 57°');
  expect(curve.pictures).toMatchObject([{ alt: expect.stringContaining('5.8"') }]);
  await attacker.press('Next drift');
  expect((await attacker.submit({ speed: '18.85' })).text).toMatch(/^## Ends 12" from the start, bearing 0°/);

  expect((await drift('distance:6 angle:0 speed:5')).text).toMatch(/^## Ends 4".*Pushed:\*\* it stops 1"/s);
  expect((await drift('distance:6 angle:0 speed:14')).text).toMatch(/^## Destroyed.*Collision/s);
  expect((await drift('distance:8 angle:180 speed:5')).text).toMatch(/outside any well.*straight away/s);
  expect((await drift('distance:4 angle:270 speed:6')).text).toMatch(/61° off .* to the left/);
});

test('the most extreme drifts are still drawn', async () => {
  const { attacker } = await openClub();
  for (const order of [
    'distance:0 angle:0 speed:0 category:1 diameter:0.1',
    'distance:3 angle:90 speed:0 category:7',
    'distance:0.01 angle:180 speed:9999 category:99 diameter:0.1',
    'distance:9999 angle:360 speed:9999 category:99 diameter:99',
  ]) {
    const { text, pictures } = await attacker.run(`/gravity drift ${order}`);
    expect(text).not.toMatch(/NaN|Infinity|undefined/);
    expect(pictures).toHaveLength(1);
  }
});

test('bad input is refused privately, by name', async () => {
  const { attacker } = await openClub();
  for (const [line, words] of [
    ['shoot base:15 distance:-2 category:7', /`distance` .* is negative/],
    ['shoot base:15 distance:far category:7', /cannot read `distance` “far”/],
    ['shoot base:15 distance:2', /Give its `category`/],
    ['manoeuvre base:9 distance:2 body:Pluto category:7', /no body called “Pluto”/],
    ['shoot base:15 distance:2 body:Pluto', /no body called “Pluto”/],
    ['shoot base:15 distance:2 category:7 dice:3', /give a `firepower`/],
    ['shoot base:15 distance:2 category:7 firepower:1 dice:13', /not a face of a D12/],
    ['shoot base:15 distance:2 category:7 firepower:1 dice:3,4', /1 face left over/],
    ['drift distance:2 angle:400 speed:3 category:7', /`angle` .* 0 to 360/],
    ['drift distance:2 angle:40 speed:-3 category:7', /`speed` .* is negative/],
  ] as const) {
    expect(await attacker.run(`/gravity ${line}`)).toMatchObject({ private: true, text: expect.stringMatching(words) });
  }
  expect((await attacker.run('/gravity undo')).text).toContain('nothing to undo');
});

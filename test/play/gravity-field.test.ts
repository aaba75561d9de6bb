import { expect, test } from 'vitest';
import { inWorker } from '../../src/workers/in-worker.ts';
import { openClub } from '../support/club.ts';

const refused = (words: RegExp) => ({ private: true, text: expect.stringMatching(words) });

test('bodies are added within the budget, forced past it, removed and cleared', async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  const ceres = await attacker.run('/gravity add category:7 name:Ceres diameter:4 at:24,24');
  expect(ceres.text).toMatch(/^## Ceres is at 24, 24.*7 of 16, 9 left/s);
  expect(ceres.pictures).toHaveLength(1);
  expect(await defender.run('/gravity add category:10')).toMatchObject(refused(/17.*9 left.*`force`/));
  expect((await defender.run('/gravity add category:9')).text).toMatch(/Body B.*9" across.*0 left.*Ruling/s);
  expect((await defender.run('/gravity add category:1 force:true')).text).toContain('1 over the budget');
  expect((await attacker.run('/gravity remove body:b')).text).toMatch(/Removed Body B.*8 of 16/s);
  expect((await attacker.in(club.channel('table-2')).run('/gravity show')).text).toContain('empty');
  expect((await attacker.run('/gravity clear')).text).toMatch(/Cleared 2 bodies.*0 of 16/s);
  expect(await attacker.run('/gravity clear')).toMatchObject(refused(/no bodies/));
});

test('a place or name that will not do is refused, and changes nothing', async () => {
  const { attacker } = await openClub();
  await attacker.run('/gravity add category:7 name:Cérès diameter:4 at:24,24');
  await attacker.run('/vessel place name:Hawk at:40,40');
  for (const [line, words] of [
    ['/gravity add category:1 name:ceres', /Cérès is already on the chart/],
    ['/gravity add category:1 at:49,3', /49, 3 is off the table/],
    ['/gravity add category:1 at:24,25', /inside Cérès/],
    ['/gravity add category:4 at:24,27', /overlap Cérès/],
    ['/gravity add category:4 at:40,41', /cover Hawk/],
    ['/gravity add category:4 diameter:45', /no room/],
    ['/gravity add category:4 diameter:-1', /`diameter` .* negative/],
    ['/gravity table width:36 height:36', /leave Hawk/],
    ['/gravity table width:4 height:4', /`width` .* 12 to 144/],
    ['/vessel place name:HAWK at:1,1', /Hawk is already/],
    ['/vessel place name:Wren at:24,26', /inside Cérès/],
    ['/vessel place name:Wren at:-1,5', /negative/],
    ['/vessel place name:Wren at:12', /not a point/],
    ['/vessel place name:Wren at:1,1 speed:-2', /`speed` .* negative/],
    ['/vessel place name:\u200b\u3164 at:1,1', /nothing in it/],
    [`/vessel place name:${'W'.repeat(41)} at:1,1`, /40 characters/],
  ] as const) {
    expect(await attacker.run(line)).toMatchObject(refused(words));
  }
  expect((await attacker.run('/gravity show')).text).toContain('1 body and 1 vessel');
});

test('a seed gives the same field in any channel, and an undo brings back the one that it replaced', async () => {
  const club = await openClub();
  const { attacker } = club;
  const here = await attacker.run('/gravity generate total:12 seed:7');
  const there = await attacker.in(club.channel('table-2')).run('/gravity generate total:12 seed:7');
  expect(here.text).toContain('12 of 16');
  expect(there.text).toBe(here.text);
  const before = await attacker.run('/gravity show');
  expect((await attacker.run('/gravity generate')).text).toMatch(/from seed \d+.*16 of 16.*replaces/s);
  await attacker.press('Undo');
  expect((await attacker.run('/gravity show')).text).toBe(before.text);
});

test('a field can be kept with buttons alone, across a restart', async () => {
  const club = await openClub();
  const { attacker } = club;
  const empty = await attacker.run('/gravity show');
  await attacker.press('Generate');
  expect(await attacker.press('Generate', empty)).toMatchObject(refused(/has changed/));
  const panel = await attacker.press('Chart');
  await club.restart();
  expect((await attacker.pick('Remove a body', /^A/)).text).toContain('Removed Body A');
  await attacker.press('Add body');
  expect((await attacker.submit({ category: '1', name: 'Rock' })).text).toContain('`A` **Rock**');
  expect(await attacker.pick('Remove a body', /^A/, panel)).toMatchObject(refused(/no longer on the chart/));
  expect((await attacker.run(`/gravity table width:6' height:48"`)).text).toContain('72" by 48"');
  await attacker.press('Place vessel');
  const placed = await attacker.submit({ name: 'Hawk', at: '70 2', heading: '270', speed: '4,5', profile: '3 4 2' });
  expect(placed.text).toMatch(/Hawk is at 70, 2.*270°, speed 4\.5", A3 F4 D2/s);
});

test("after a clear, players remove their own vessels and an organiser anyone's", async () => {
  const { attacker, defender, spectator, organiser } = await openClub();
  await attacker.run('/gravity generate');
  for (const [index, person] of [attacker, defender, spectator].entries()) {
    await person.run(`/vessel place name:${person.name} at:${index},0`);
  }
  const cleared = await attacker.run('/gravity clear');
  expect(await attacker.press('Remove all vessels', cleared)).toMatchObject(refused(/Defender obeys/));
  expect((await attacker.press('Remove my vessels', cleared)).text).toContain('Removed Attacker\n');
  expect(await attacker.press('Remove my vessels', cleared)).toMatchObject(refused(/no vessels/));
  expect((await organiser.press('Remove all vessels', cleared)).text).toContain('Removed Defender and Spectator');
  await attacker.run('/vessel place name:Hawk at:1,1');
  expect(await attacker.press('Remove my vessels', cleared)).toMatchObject(refused(/has changed/));
});

test('without Attach Files the facts still stand in words', async () => {
  const club = await openClub();
  club.world.deny(club.table, club.bot, 'AttachFiles');
  await club.attacker.run('/gravity add category:7 name:Ceres diameter:4 at:24,24');
  await club.attacker.run('/vessel place name:Hawk at:24,30 heading:90 speed:6');
  const { text, pictures } = await club.attacker.run('/gravity show');
  expect(pictures).toEqual([]);
  expect(text).toContain('category 7, 4" across, at 24, 24');
  expect(text).toMatch(/Hawk\*\* at 24, 30, heading 90°, speed 6"\n.*in the well of A/);
});

test("a full chart of long hostile names keeps within Discord's limits and pings nobody", async () => {
  const club = await openClub();
  const { attacker, defender } = club;
  const hostile = [
    '@everyone <@1> **`[x](http://a.b)',
    '*_~|'.repeat(9),
    '</text><svg>&"\'',
    '星'.repeat(36),
    '🚀'.repeat(18),
  ];
  const nameOf = (index: number) => `${hostile[index % 5]}${index}`.padEnd(40, '*');
  club.world.deny(club.table, club.bot, 'AttachFiles');
  for (let index = 0; index < 20; index++) {
    const at = `${4 + (index % 10) * 4.4},${index < 10 ? 30 : 40}`;
    await attacker.run('/gravity add category:9 diameter:1 force:true', { name: nameOf(index + 50), at });
  }
  expect(await attacker.run('/gravity add category:1 force:true')).toMatchObject(refused(/20 bodies at most/));
  for (let index = 0; index < 40; index++) {
    const order = { name: nameOf(index), at: `${index + 1.25},22.75` };
    await (index % 2 ? defender : attacker).run('/vessel place heading:133.3 speed:9.5 firepower:16 defence:16', order);
  }
  expect(await attacker.run('/vessel place name:More at:1,1')).toMatchObject(refused(/40 vessels at most/));

  const pages = [await attacker.run('/gravity show')];
  while (pages.at(-1).buttons.includes('Next page')) pages.push(await attacker.press('Next page'));
  const listed = pages.flatMap(({ text }) => text.match(/^`\w+` /gm));
  expect([listed.length, new Set(listed).size]).toEqual([60, 60]);
  expect((await attacker.press('Previous page')).text).toBe(pages.at(-2).text);
  expect(await attacker.complete('/vessel fire', { name: nameOf(0), target: '' })).toHaveLength(20);

  const replies = [
    ...pages,
    await attacker.pick('Move or fire a vessel (26 to 40)', /^39 /),
    await attacker.pick('Aim at a target', /^40 /),
    await attacker.press('Fire'),
    await attacker.run('/gravity undo'),
    await attacker.run('/vessel move', { name: nameOf(6) }),
    await attacker.run('/vessel move name:nobody'),
    await attacker.run('/gravity clear'),
    await club.organiser.press('Remove all vessels'),
    await club.organiser.run('/gravity undo'),
  ];
  for (const { text, pings } of replies) {
    expect(text).not.toMatch(/(?<!\\)@everyone|<@1>|\[x\]\(/);
    expect(pings.filter((id) => id !== defender.id)).toEqual([]);
  }
});

test('hostile names are drawn as text', async () => {
  const { attacker } = await openClub({ draw: (svg) => inWorker('drawPicture', svg) });
  await attacker.run('/gravity add category:3', { name: '</text><g a="&' });
  const { pictures } = await attacker.run('/vessel place at:0,0', { name: '<![CDATA[ \uffff&#0;' });
  expect(pictures[0].bytes.subarray(1, 4).toString()).toBe('PNG');
});

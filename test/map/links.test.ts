import { once } from 'node:events';
import { readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readSettings } from '../../src/settings.ts';
import { LIMITS } from '../../src/web/limits.ts';
import { BEAT_MS, CLOSED } from '../../src/web/protocol.ts';
import { openCampaign } from '../support/blips.ts';
import { MINUTE } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';
import { layPlan, linksOf, moveTo, openSkirmish, tabOf } from '../support/map.ts';
import { dial, redeem, Tab } from '../support/map-tab.ts';

test('a link is private, opens once within 15 minutes, and is neither stored nor logged', async () => {
  const club = await openClub({ map: true });
  expect((await club.attacker.run('/gravity map')).private).toBe(true);
  const [link, late] = await linksOf(club.attacker, '/gravity map');
  const altered = link.replace(/#./, (start) => (start === '#A' ? '#B' : '#A'));
  expect((await redeem(altered)).status).toBe(410);
  expect(await (await Tab.open(link, new URL(link).hash.slice(1))).closed).toBe(CLOSED.ended);

  club.wait(15 * MINUTE - 1);
  const tab = await Tab.open(link);
  expect(tab.view.kind).toBe('chart');
  expect((await redeem(link)).status).toBe(410);
  club.wait(1);
  expect(await (await redeem(late)).text()).toMatch(/spent.*\/blip map or \/gravity map/);

  const kept = [club.databasePath, `${club.databasePath}-wal`].map((path) => readFileSync(path, 'latin1')) + club.logs;
  for (const token of [tab.pass, link.split('#')[1], late.split('#')[1]]) expect(kept).not.toContain(token);

  club.wait(LIMITS.passMs);
  await club.pass(BEAT_MS);
  expect(await tab.closed).toBe(CLOSED.ended);
});

test('a pass names one game: it cannot give orders in the next, nor see it', async () => {
  const { club, own } = await openSkirmish();
  const { game } = own.view;
  await club
    .referee()
    .act({ userId: club.organiser.id, organiser: true }, { place: null, game }, { type: 'abandon' }, 'end');
  await club.attacker.run('/mission start voidstrike side:attacker');
  await layPlan(club);
  expect((await own.order({ type: 'nextTurn' })).done).toBe(false);
  expect(own.view).toMatchObject({ game, finished: true });
  expect((await own.order({ type: 'startBattle' })).words).toMatch(/could not be read/);
});

test.each([
  ['leaving', (club) => club.attacker.run('/hitandrun leave')],
  ['reseating', (club) => club.organiser.run('/hitandrun seat side:attacker', { player: club.spectator })],
  ['forget', async (club) => club.attacker.press('Forget me', await club.attacker.run('/hitandrun forget'))],
])('%s ends a side’s view at once, with its unopened links, and a watcher’s stays public', async (_, unseat) => {
  const { club, own, watcher } = await openSkirmish();
  const [unopened] = await linksOf(club.attacker);
  await unseat(club);
  expect(await own.closed).toBe(CLOSED.ended);
  expect((await Tab.open(own.link, own.pass)).stream).toEqual([]);
  expect((await redeem(unopened)).status).toBe(410);
  expect((await watcher.order(moveTo(1, 4, 8))).words).toMatch(/watcher/);
  expect(watcher.view.side).toBe(null);
  expect(watcher.stream.join()).not.toContain('Breacher');
});

test('forget ends a view of the chart, and takes the names that they typed off the others', async () => {
  const club = await openClub({ map: true });
  await club.attacker.run('/vessel place name:Hawk at:4,4');
  const [own, other] = [await tabOf(club.attacker, '/gravity map'), await tabOf(club.defender, '/gravity map')];
  await club.attacker.press('Forget me', await club.attacker.run('/hitandrun forget'));
  expect(await own.closed).toBe(CLOSED.ended);
  expect(Object.values((await other.caughtUp()).view.names)).toEqual([{ name: 'Vessel 1', typed: false }]);
});

test('other origins, and whatever is too large, unreadable, too fast or too many, are refused', async () => {
  const club = await openClub({ map: true });
  const [link] = await linksOf(club.attacker, '/gravity map');
  const { origin } = new URL(link);
  expect((await fetch(new URL('pass', link), { method: 'POST', body: link.split('#')[1] })).status).toBe(403);
  expect(String(await once(dial(link, 'https://elsewhere.example'), 'error'))).toContain('403');
  expect((await redeem(`${link}${'x'.repeat(LIMITS.postBytes)}`, origin)).status).toBe(413);

  const { pass } = await Tab.open(link);
  const closing = async (act) => {
    const tab = await Tab.open(link, pass);
    act(tab);
    return tab.closed;
  };
  expect(await closing((tab) => tab.socket.send('{'))).toBe(CLOSED.unreadable);
  expect(await closing((tab) => tab.socket.send('x'.repeat(LIMITS.messageBytes + 1)))).toBe(1009);
  const flood = (tab) => {
    for (let sent = 0; sent <= LIMITS.messagesAMinute; sent++) tab.send({ type: 'point', at: { x: 1, y: 1 } });
  };
  expect(await closing(flood)).toBe(CLOSED.tooFast);
  for (let open = 1; open < LIMITS.pagesOfUser; open++) expect((await Tab.open(link, pass)).view).toBeDefined();
  expect(await closing(() => {})).toBe(CLOSED.tooMany);

  const mute = dial(link);
  await once(mute, 'open');
  const dropped = once(mute, 'close');
  for (const _ of [1, 2]) await club.pass(BEAT_MS);
  expect((await dropped)[0]).toBe(1006);
});

test('without MAP_URL the commands give the picture, and say what the host can turn on', async () => {
  const club = await openCampaign();
  await layPlan(club);
  for (const command of ['/blip map', '/gravity map']) {
    const reply = await club.attacker.run(command);
    expect([reply.private, reply.pictures.length, reply.controls.filter(({ url }) => url)]).toEqual([true, 1, []]);
    expect(reply.text).toContain('MAP_URL');
  }
});

test.each(['http://localhost:3000/', 'http://[::1]:3000/'])(
  'at %s, the picture comes with addresses to copy',
  async (url) => {
    const club = await openCampaign({ map: { url } });
    await layPlan(club);
    for (const command of ['/blip map', '/gravity map']) {
      const reply = await club.attacker.run(command);
      expect([reply.private, reply.pictures.length, reply.controls.filter((each) => each.url)]).toEqual([true, 1, []]);
      expect(reply.text).toContain(`Open the live map: \`${url}#`);
    }
  },
);

test('MAP_URL is an address with nothing after its path, and MAP_HOST is loopback unless it is set', () => {
  expect(readSettings({ MAP_URL: 'https://Club.example/map' }).value).toMatchObject({
    MAP_URL: 'https://club.example/map/',
    MAP_HOST: '127.0.0.1',
  });
  for (const MAP_URL of ['club.example', 'ftp://club.example', 'https://club.example/#a', 'https://a:b@club.example']) {
    expect(readSettings({ MAP_URL }).refusal).toMatch(/^MAP_URL must be the http/);
  }
  expect(readSettings({ MAP_HOST: 'http://club' }).refusal).toMatch(/^MAP_HOST must/);
});

import { expect, test, vi } from 'vitest';
import { expectOneLine, openHost } from '../hosting/host.ts';
import { freePort } from '../hosting/program.ts';
import { Tab } from '../support/map-tab.ts';

test('the port opens only with MAP_URL, and a pass outlives a kill and reaches no log', async () => {
  const host = await openHost();
  const PORT = String(await freePort());
  const MAP_URL = `http://127.0.0.1:${PORT}/club/map`;
  const closed = await host.start({ PORT });
  await expect(fetch(`${MAP_URL}/`)).rejects.toThrow();
  await closed.kill('SIGTERM');

  const env = { PORT, MAP_URL, LOG_LEVEL: 'trace' };
  const bot = await host.start(env);
  const page = await fetch(`${MAP_URL}/`);
  expect(page.headers.get('content-security-policy')).toMatch(
    /^default-src 'none'; script-src 'self'; style-src 'self';/,
  );
  expect(page.headers.get('referrer-policy')).toBe('no-referrer');
  expect((await fetch(`${MAP_URL}/package.json`)).status).toBe(404);
  await host.player.run('/gravity map');
  // The reply is deferred while its picture is drawn.
  const link = await vi.waitUntil(() => host.player.sees().at(-1).controls[0]?.url, { timeout: 60_000 });
  const tab = await Tab.open(link);
  await tab.order({ type: 'generateField', ifEmpty: true });
  const { stdout, stderr } = await bot.kill('SIGKILL');
  for (const token of [tab.pass, tab.link.split('#')[1]]) expect(stdout + stderr).not.toContain(token);

  const again = await host.start(env);
  expect(tab.view.bodies.length).toBeGreaterThan(0);
  expect((await Tab.open(tab.link, tab.pass)).view).toEqual(tab.view);
  expect((await again.kill('SIGTERM')).code).toBe(0);
});

test('doctor checks the map’s settings, and a port in use is refused in a line', async () => {
  const host = await openHost();
  const doctor = async (env) => (await host.run(['doctor'], env)).stdout;
  const MAP_URL = 'http://192.168.1.20:3000';
  expect(await doctor({})).toMatch(/ok +MAP_URL is not set/);
  expect(await doctor({ MAP_URL })).toMatch(/PROBLEM +MAP_URL leads straight to port 3000.*MAP_HOST=0.0.0.0/);
  expect(await doctor({ MAP_URL, MAP_HOST: '0.0.0.0' })).toMatch(/ok +The live map is at .*plain HTTP/);
  expect(await doctor({ MAP_URL, MAP_HOST: '192.0.2.1' })).toMatch(/PROBLEM +MAP_HOST 192.0.2.1 is not an address/);
  const dotless = { MAP_URL: 'http://localhost:3000' };
  expect(await doctor(dotless)).toMatch(/PROBLEM +MAP_URL has no dot/);
  const bot = await host.start({ ...dotless, PORT: '0' });
  expect((await bot.kill('SIGTERM')).stdout).toContain('MAP_URL has no dot');
  expectOneLine(await host.run([], { MAP_URL, PORT: new URL(host.standIn.origin).port }), /PORT \d+ is in use/);
});

import {
  closeSync,
  existsSync,
  mkdirSync,
  openSync,
  readdirSync,
  readFileSync,
  statSync,
  symlinkSync,
  writeFileSync,
  writeSync,
} from 'node:fs';
import { dirname, join } from 'node:path';
import { describe, expect, test } from 'vitest';
import { replay } from '../../src/rules/campaign/replay.ts';
import { openDatabase } from '../../src/store/database.ts';
import { gameById } from '../../src/store/games.ts';
import { movesOf } from '../../src/store/history.ts';
import { expectOneLine, type Host, openHost } from '../hosting/host.ts';

function makeDatabase({ database }: Host): void {
  mkdirSync(dirname(database));
  openDatabase(database).close();
}

function scribbleOn(path: string): void {
  const file = openSync(path, 'r+');
  writeSync(file, Buffer.alloc(4096, 0xff), 0, 4096, 3 * 4096);
  closeSync(file);
}

describe('backup', () => {
  test('is one consistent, private file, though the bot is busy', async () => {
    const host = await openHost();
    await host.start();
    await host.player.run('/damage roll');
    const backup = host.spawn(['backup', 'saturday night.db']);
    let turn = 1;
    while (backup.child.exitCode === null) {
      expect((await host.player.run('/damage roll')).text).toContain(`Turn ${++turn}`);
    }
    expect(await backup.ended).toMatchObject({ code: 0, stdout: expect.stringContaining('Saved 1 game') });
    expect(readdirSync(host.folder).sort()).toEqual(['data', 'saturday night.db']);

    const path = join(host.folder, 'saturday night.db');
    expect(statSync(path).mode & 0o077).toBe(0);
    const copy = openDatabase(path);
    const game = gameById(copy, 1)?.state;
    expect(game?.mission.turn).toBeGreaterThan(0);
    expect(game).toEqual(replay(movesOf(copy, 1)));
    copy.close();
  });

  test('never overwrites a file or touches the live database', async () => {
    const host = await openHost();
    expectOneLine(await host.run(['backup', 'copy.db']), /^DATABASE_PATH .* does not exist/);
    makeDatabase(host);
    const before = readFileSync(host.database);
    writeFileSync(join(host.folder, 'friday.db'), 'Friday');
    symlinkSync(join(host.folder, 'data'), join(host.folder, 'link'));

    expectOneLine(await host.run(['backup', 'friday.db']), /^friday.db already exists/);
    expectOneLine(await host.run(['backup', 'nowhere/copy.db']), /folder that does not exist/);
    for (const live of ['data/voidwarden.db', 'link/voidwarden.db-wal', 'data/../data/voidwarden.db-journal']) {
      expectOneLine(await host.run(['backup', live]), /part of the live database/);
    }
    expect(readFileSync(join(host.folder, 'friday.db'), 'utf8')).toBe('Friday');
    expect(readFileSync(host.database).equals(before)).toBe(true);
    expect(existsSync(join(host.folder, 'copy.db'))).toBe(false);
  });
});

describe('restore', () => {
  test('brings back the moment of the backup, though a crash left later moves in the log', async () => {
    const host = await openHost();
    const bot = await host.start();
    await host.player.run('/damage roll');
    await host.run(['backup', 'turn-1.db']);
    await host.player.run('/damage roll');
    expectOneLine(await host.run(['restore', 'turn-1.db']), /in use by another Voidwarden/);
    await bot.kill('SIGKILL');
    expect(statSync(`${host.database}-wal`).size).toBeGreaterThan(0);

    const { code, stdout } = await host.run(['restore', 'turn-1.db']);
    expect(code).toBe(0);
    const restored = await host.start();
    expect((await host.player.run('/hitandrun status')).text).toContain('Turn 1');
    await restored.kill('SIGTERM');

    const kept = /is now (.*)\. Delete/.exec(stdout)?.[1] ?? '';
    expect(await host.run(['restore', kept])).toMatchObject({ code: 0 });
    await host.start();
    expect((await host.player.run('/hitandrun status')).text).toContain('Turn 2');
  });

  test('refuses anything but a sound backup, and mends a damaged database', async () => {
    const host = await openHost();
    makeDatabase(host);
    await host.run(['backup', 'good.db']);
    await host.run(['backup', 'bad.db']);
    scribbleOn(join(host.folder, 'bad.db'));
    scribbleOn(host.database);
    writeFileSync(join(host.folder, 'empty.db'), '');
    const before = readFileSync(host.database);

    expectOneLine(await host.run(['restore', 'bad.db']), /^bad.db is damaged/);
    expectOneLine(await host.run(['restore', 'empty.db']), /^empty.db is empty/);
    expectOneLine(await host.run(['restore', 'lost.db']), /^lost.db does not exist/);
    expect(readFileSync(host.database).equals(before)).toBe(true);

    expect(await host.run(['doctor'])).toMatchObject({ code: 1, stdout: expect.stringMatching(/PROBLEM .* damaged/) });
    await host.run(['restore', 'good.db']);
    expect(await host.run(['doctor'])).toMatchObject({ code: 0 });
  });
});

describe('doctor', () => {
  test('checks a bot that is running, without disturbing it', async () => {
    const host = await openHost();
    await host.start();
    await host.player.run('/damage roll');
    const { code, stdout } = await host.run(['doctor']);
    expect(code).toBe(0);
    expect(stdout).toMatch(/ok .*the bot voidwarden.*\nok .*holds 1 game/);
    expect((await host.player.run('/damage roll')).text).toContain('Turn 2');
  });

  test('names a bad token, still checks the database, and makes no file', async () => {
    const host = await openHost();
    const { code, stdout } = await host.run(['doctor'], { DISCORD_TOKEN: 'stale' });
    expect(code).toBe(1);
    expect(stdout).toMatch(/PROBLEM +DISCORD_TOKEN was refused.*\nok .*will be made/);
    expect(readdirSync(host.folder)).toEqual([]);
  });
});

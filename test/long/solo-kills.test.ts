import Sqlite from 'better-sqlite3';
import { expect, test, vi } from 'vitest';
import { type Host, openHost } from '../hosting/host.ts';

const PATIENCE = { timeout: 60_000, interval: 20 };

const postsOf = (player, words: RegExp) =>
  player
    .sees()
    .filter((message) => !message.private && words.test(message.text))
    .map(({ text }) => text);
const computersTurns = (player) => postsOf(player, /^## The computer’s Turn/);
const untilPosted = (player, words: RegExp) => vi.waitUntil(() => postsOf(player, words).length > 0, PATIENCE);

/** With no Reactions, no die is rolled before the computer's last move, so the same table gives the same moves. */
async function startWithFirstTurn({ standIn: { world }, player }: Host) {
  for (;;) {
    const attacker = player.in(world.addChannel('solo', world.addServer('Home')));
    await attacker.run('/hitandrun solo');
    await untilPosted(attacker, /Attacker’s turn/);
    const hasSeized = postsOf(attacker, /The computer’s Turn|Defender’s turn/).length > 0;
    if (hasSeized) continue;
    await attacker.press('My blips');
    await attacker.press('More');
    await attacker.press('Standing orders');
    await attacker.pick('The army’s Reactions…', 'No Reactions');
    return attacker;
  }
}

async function movesOnceOver(player): Promise<string[]> {
  await untilPosted(player, /## Turn 2/);
  await untilPosted(player, /^## The computer’s Turn/);
  return computersTurns(player).flatMap(
    (text) => text.match(/^- (Defender \d+ moves|Door \d+ (opens|shuts)).*/gm) ?? [],
  );
}

/** Makes the write of the computer's second order run for ever, so that the kill cannot come too late. */
function stallSecondOrder(sqlite: Sqlite.Database): () => boolean {
  const game = sqlite.prepare('SELECT max(id) FROM games').pluck().get();
  const last = sqlite.prepare('SELECT max(seq) FROM moves WHERE game_id = ?').pluck().get(game);
  const firstOrder = `SELECT 1 FROM moves WHERE game_id = ${game} AND seq > ${last} AND side = 'defender'`;
  sqlite.exec(`
    CREATE TRIGGER stall AFTER INSERT ON moves WHEN EXISTS (${firstOrder} AND seq < NEW.seq) BEGIN
      SELECT count(*) FROM (WITH RECURSIVE endless(n) AS (SELECT 1 UNION ALL SELECT n FROM endless) SELECT n FROM endless);
    END`);
  return () => sqlite.prepare(firstOrder).get() !== undefined;
}

test('after SIGKILL in the middle of the computer’s turn, it gives the same orders once each, in one post', async () => {
  const host = await openHost();
  const program = await host.start();
  const attacker = await startWithFirstTurn(host);
  await attacker.press('End my turn');
  const undisturbed = await movesOnceOver(attacker);
  expect(undisturbed.length).toBeGreaterThan(0);
  await attacker.run('/hitandrun undo');
  await vi.waitUntil(() => postsOf(attacker, /^## The computer’s Turn|## Turn 2/).length === 0, PATIENCE);

  const sqlite = new Sqlite(host.database);
  const hasGivenAnOrder = stallSecondOrder(sqlite);
  // The reply may die with the program.
  attacker.run('/mission done').catch(() => {});
  await vi.waitUntil(hasGivenAnOrder, PATIENCE);
  await program.kill('SIGKILL');
  sqlite.exec('DROP TRIGGER stall').close();
  expect(computersTurns(attacker)).toEqual([]);

  await host.start();
  expect(await movesOnceOver(attacker)).toEqual(undisturbed);
  expect(computersTurns(attacker)).toHaveLength(1);
  expect(postsOf(attacker, /Defender’s turn/)).toEqual([]);
  expect(postsOf(attacker, /## Turn 2/)).toHaveLength(1);
});

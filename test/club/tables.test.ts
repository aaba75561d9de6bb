import { mkdtempSync, rmSync } from 'node:fs';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { describe, expect, onTestFinished, test } from 'vitest';
import { reportFiles } from '../../src/messages/club/files.ts';
import { readText } from '../../src/rosters/typed.ts';
import { copyDatabase } from '../../src/store/backup.ts';
import { deleteRemovedServers, noteRemovals } from '../../src/store/retention.ts';
import { openRefereed } from '../support/refereed.ts';
import { openRefereedEvent } from '../support/refereed-event.ts';

const DAY_MS = 24 * 60 * 60_000;
const result = (winner) => ({ type: 'reportResult', winner, anyway: true });
const entry = (round, winner) => ({ type: 'enterResult', round, table: 1, winner });

/** Ann attacks Bob at `one`, in round 1. */
async function oneTable(options) {
  const event = await openRefereedEvent(options);
  await event.joins('ann', 'attacker');
  await event.joins('bob', 'defender');
  await event.calls();
  await event.opens('ann', 'one');
  return event;
}

describe('a table', () => {
  test('gives the standings its Victory Points once it has counted them, and a host’s other winner drops them', async () => {
    const { does, view } = await oneTable();
    const tally = { counts: { 'defender-lost': 3, 'attacker-lost': 1 }, facts: [] };
    await does('ann', { type: 'giveTally', tally }, 'one');
    await does('ann', result('attacker'), 'one');
    expect(view().standings[0]).toMatchObject({ person: { userId: 'ann' }, pointsFor: 3, pointsAgainst: 1 });
    await does('host', entry(1, 'defender'));
    expect(view().standings[0]).toMatchObject({ person: { userId: 'bob' }, pointsFor: 0, pointsAgainst: 0 });
  });

  test('that is abandoned has no result', async () => {
    const { does, view, look } = await oneTable();
    await does('bob', { type: 'abandon' }, 'one');
    expect(view().rounds[0].tables[0]).toMatchObject({ abandoned: true, result: null });
    expect(look('host').closing().value.unfinished).toEqual([1]);
  });

  test('keeps the lead that Salvation began with, and offers no All or Nothing', async () => {
    const { does, refusal, calls, opens, view, game } = await oneTable();
    await does('ann', result('attacker'), 'one');
    await calls();
    await calls();
    await does('host', entry(1, 'defender'));
    await opens('bob', 'three');
    expect(view().points).toEqual({ attacker: 0, defender: 1 });
    expect(game('ann', 'three').view.mission).toMatchObject({ lead: 'attacker', conditions: { damage: true } });
    expect(await refusal('ann', { type: 'proposeAllOrNothing' }, 'three')).toBe('noCampaign');
  });

  test('takes Explosive Cargo from an earlier round, where the server rules that it lasts', async () => {
    const rig = openRefereed();
    await rig.organiser.does({ type: 'saveRulings', rulings: { cargo: 'campaign' } });
    const { does, calls, opens, game } = await oneTable({ rig, ship: 'battleship' });
    for (let round = 2; round <= 4; round++) await calls();
    await opens('ann', 'batteries');
    expect(game('ann', 'batteries').view.terms.cargo).toBe(false);
    await does('ann', { type: 'nextTurn' }, 'batteries');
    await does('ann', { type: 'destroyObjective', number: 1 }, 'batteries');
    await does('ann', result('attacker'), 'batteries');
    await calls();
    await opens('ann', 'next');
    expect(game('ann', 'next').view.terms.cargo).toBe(true);
  });

  test('carries over a player’s own army past a round away, and never one that they only shared', async () => {
    const { does, joins, calls, opens, game } = await oneTable({ ship: 'cruiser' });
    await does('ann', { type: 'muster', units: readText('Breachers; Captain').value.units }, 'one');
    await does('cal', { type: 'join', side: 'attacker' }, 'one');
    const request = { kind: 'team', player: 2, side: 'attacker' };
    await does('ann', { type: 'answerSeatRequest', request, accept: true }, 'one');
    await does('ann', { type: 'withdraw' });
    await joins('cal', 'attacker');
    await calls();
    await opens('cal', 'two');
    expect(game('cal', 'two').armySize()).toBe(0);
    await does('bob', { type: 'withdraw' });
    await joins('ann', 'defender');
    await calls();
    await opens('cal', 'three');
    expect(game('ann', 'three').armySize()).toBe(2);
  });

  test('is a host’s own once they have sat at it, and so it is if they come back as a stranger', async () => {
    const { does, refusal } = await oneTable();
    await does('steward', { type: 'join', side: 'attacker' }, 'one');
    const request = { kind: 'team', player: 2, side: 'attacker' };
    await does('ann', { type: 'answerSeatRequest', request, accept: true }, 'one');
    expect(await refusal('steward', entry(1, 'attacker'))).toBe('ownTable');
    await does('steward', { type: 'forgetMe' });
    expect(await refusal('steward', entry(1, 'attacker'))).toBe('playerForgottenAtTable');
    expect(await refusal('host', entry(1, 'attacker'))).toBe(null);
  });
});

test('a level event is rolled off for, once, where the server rules so', async () => {
  const rig = openRefereed();
  await rig.organiser.does({ type: 'saveRulings', rulings: { tie: 'rolloff' } });
  const { calls, opens, view, game } = await oneTable({ rig });
  await calls();
  await calls();
  await opens('ann', 'three');
  const { lead, leadRollOff } = view().rounds[2].mission;
  expect(lead).toBe(leadRollOff.winner);
  expect(game('ann', 'three').view.mission).toMatchObject({ lead, leadRollOff });
});

test.each([
  ['=1+1', "'=1+1"],
  ['@SUM(A1)', "'@SUM(A1)"],
  ['-Ann', "'-Ann"],
  ['a;+1', "a;'+1"],
  ['"A", b', '"""A"", b"'],
  ['Anne-Marie', 'Anne-Marie'],
])('the name %s is the cell %s', async (name, cell) => {
  const { does, joins, calls, view } = await openRefereedEvent();
  await does('ann', { type: 'signUp', side: 'attacker', name });
  await joins('bob');
  await calls();
  await does('host', { ...entry(1, 'defender'), victoryPoints: { attacker: 1, defender: 4 } });
  const [, standings, results] = reportFiles(view()).map(({ text }) => text.split('\r\n'));
  expect(standings[2]).toBe(`2,${cell},Attackers,0,0,1,1,4,-3,0`);
  expect(results[1]).toBe(`1,Void Strike,1,${cell},BOB,Defender,1,4,host,`);
});

describe('erasing', () => {
  const TABLES = ['club_events', 'club_moves', 'club_people', 'club_tables', 'games', 'post_owners', 'posts'];
  const rowsIn = (db) => JSON.stringify(TABLES.flatMap((table) => db.all(`SELECT * FROM ${table}`)));

  test('forget takes a player’s id and name, and the starter’s name for the ship, and leaves results', async () => {
    const { rig, does, view, calls } = await oneTable();
    await does('ann', result('attacker'), 'one');
    for (const user of ['ann', 'host']) await does(user, { type: 'forgetMe' });
    expect(rowsIn(rig.db)).not.toMatch(/"(ann|ANN|host|Ash)"/);
    expect(view()).toMatchObject({ points: { attacker: 1 }, teams: { attacker: [] } });
    await does('cal', { type: 'signUp', side: null, name: 'Cal' });
    await calls('steward');
    expect(view().rounds).toHaveLength(2);
  });

  test('deleting the channel’s games takes the event and its tables, unless the organiser has a stake', async () => {
    const event = await oneTable();
    await event.joins('steward', 'attacker');
    await event.does('ann', { type: 'withdraw' });
    await event.calls();
    expect(await event.refusal('steward', { type: 'deleteChannel' })).toBe('notImpartial');
    await event.does('host', { type: 'callOff' });
    event.rig.wait(7 * DAY_MS);
    expect(await event.does('steward', { type: 'deleteChannel' })).toBe(1);
    expect(rowsIn(event.rig.db)).toBe('[]');
  });

  test('deleting one table’s game leaves its result with the event', async () => {
    const { does, refusal, view } = await oneTable();
    await does('ann', result('attacker'), 'one');
    await does('steward', { type: 'deleteChannel' }, 'one');
    expect(view().points.attacker).toBe(1);
    expect(await refusal('bob', { type: 'fetchTable', move: false }, 'two')).toBe('gameDeleted');
  });

  test('a server that removes the bot loses its events after 30 days, even one with no game yet', async () => {
    const { rig } = await openRefereedEvent();
    noteRemovals(rig.db, () => false, 0);
    expect(deleteRemovedServers(rig.db, 30 * DAY_MS)).toBe(1);
    expect(rowsIn(rig.db)).toBe('[]');
  });

  test('a backup holds the event whole', async () => {
    const folder = mkdtempSync(join(tmpdir(), 'voidwarden-'));
    onTestFinished(() => rmSync(folder, { recursive: true }));
    const { does, view, hall } = await oneTable({ rig: openRefereed({ path: join(folder, 'live.db') }) });
    await does('ann', result('attacker'), 'one');
    copyDatabase(join(folder, 'live.db'), join(folder, 'copy.db'));
    const copy = openRefereed({ path: join(folder, 'copy.db') });
    const place = { ...copy.place, channelId: hall };
    expect(copy.referee().lookAtEvent(copy.cat.actor, { place }).value.view).toEqual(view());
  });
});

import { describe, expect, test } from 'vitest';
import { openDatabase } from '../../src/store/database.ts';
import { deleteField, forgetPilot } from '../../src/store/fields.ts';
import { type Club, openClub } from '../support/club.ts';

const refused = (words: RegExp) => ({ private: true, text: expect.stringMatching(words) });

/** Hawk is in the well of the worked examples, and Wren is 12" above it in open space. */
async function openBattle() {
  const club = await openClub();
  await club.attacker.run('/gravity add category:7 name:Ceres diameter:4 at:24,24');
  await club.attacker.run('/vessel place name:Hawk at:24,30 heading:90 speed:6 armour:3 firepower:2 defence:1');
  await club.defender.run('/vessel place name:Wren at:24,42 heading:180 speed:3 armour:1 firepower:3');
  return club;
}

async function loseReply(club: Club, act: () => Promise<unknown>) {
  club.tolerate('silence');
  club.fail('callback', 10062);
  await act();
}

function erase(club: Club, work: (db: ReturnType<typeof openDatabase>) => void) {
  const db = openDatabase(club.databasePath);
  work(db);
  db.close();
}

describe('a move', () => {
  test('curves, is kept exactly, and is free after a manoeuvre', async () => {
    const { attacker } = await openBattle();
    const first = await attacker.run('/vessel move name:hawk');
    expect(first.text).toMatch(/^## Hawk ends at 29\.0, 27\.2\n.*Curves.*6" clockwise.*heading 147\.3°.*Ruling/s);
    expect(first.pictures[0].alt).toContain('straight path');
    // Two radians round a circle of 6".
    expect((await attacker.run('/vessel move name:Hawk')).text).toMatch(/^## Hawk ends at 29\.5, 21\.5/);
    const free = await attacker.run('/vessel move name:Hawk manoeuvred:true heading:90 speed:10');
    expect(free.text).toMatch(/^## Hawk ends at 39\.5, 21\.5.*passed a manoeuvre.*open space/s);
  });

  test('can be pushed, destroy the vessel or take it off the table', async () => {
    const { attacker, defender } = await openBattle();
    expect((await defender.run('/vessel move name:Wren speed:15')).text).toMatch(/ends at 24, 28.*Pushed/s);
    expect((await defender.run('/vessel move name:Wren')).text).toMatch(/^## Wren is destroyed.*Collision/s);
    await defender.run('/vessel place at:1,1', { name: 'Wren II' });
    expect(await defender.run('/vessel move name:Wren')).toMatchObject(refused(/no vessel called “Wren” on the chart/));
    expect((await attacker.run('/vessel move name:Hawk manoeuvred:true speed:25')).text).toContain('leaves the table');
    expect((await attacker.run('/gravity show')).text).toContain('1 vessel');
  });

  test('is previewed in private, and flown once', async () => {
    const { attacker, defender } = await openBattle();
    const preview = await attacker.run('/vessel move name:Hawk preview:true');
    expect(preview).toMatchObject(refused(/^## Hawk would end at 29\.0, 27\.2/));
    expect((await attacker.press('Manoeuvred: no')).text).toContain('would end at 30, 30');
    await attacker.press('Change course');
    const plotted = await attacker.submit({ speed: '7,5' });
    expect(plotted).toMatchObject({ kind: 'update', text: expect.stringContaining('would end at 31.5, 30.0') });
    await defender.run('/vessel move name:Wren');
    const flown = await attacker.press('Fly it', plotted);
    expect(flown).toMatchObject({ private: false, text: expect.stringMatching(/^## Hawk ends at 31\.5, 30/) });
    expect(await attacker.press('Fly it', plotted)).toMatchObject(refused(/counts once\. Hawk ends at 31\.5, 30/));
    expect((await attacker.press('Move or fire it')).text).toContain('From 31.5, 30.0');
  });

  test('that was previewed is not flown once the bodies have changed', async () => {
    const { attacker, defender } = await openBattle();
    await attacker.pick('Move or fire a vessel', /Hawk/);
    await defender.run('/gravity remove body:Ceres');
    expect(await attacker.press('Fly it')).toMatchObject(refused(/did nothing.*would end at 30, 30/s));
  });
});

describe('a shot', () => {
  test("adds the range, Armour and the target's well", async () => {
    const club = await openBattle();
    club.loadDice(12, 5, 9, 9);
    const { text } = await club.defender.run('/vessel fire name:Wren target:Hawk');
    expect(text).toMatch(/^## Needs 17: 1 hit on Hawk\n.*range 12 \+ Armour 3 \+ well 2/);
    expect(text).toContain('Cancelled: `9`\n**Hit:** 12 + 5 = 17');
    const back = await club.attacker.run('/vessel fire name:Hawk target:Wren dice:6,6');
    expect(back.text).toMatch(/^## Needs 13: no hits on Wren.*\(entered\)/s);
  });

  test('shows its odds from the menus, and a second press rolls nothing', async () => {
    const { attacker } = await openBattle();
    const helm = await attacker.pick('Move or fire a vessel', /Hawk/);
    expect(helm.menus[0].choices).toMatchObject([{ description: 'needs 13, range 12"' }]);
    const aimed = await attacker.pick('Aim at a target', /Wren/);
    // 78 of the 144 rolls of two dice reach 13, and 55 reach 15.
    expect(aimed).toMatchObject(refused(/In a well \(15\): 38%.*\n\*\*In open space \(13\): 54%/));
    expect(await attacker.press('Fire', aimed)).toMatchObject({
      private: false,
      text: expect.stringContaining('Firer:'),
    });
    const again = await attacker.press('Fire', aimed);
    expect(again).toMatchObject(refused(/counts once\. Hawk fires at/));
    expect(again.text).not.toContain('Firer:');
    await attacker.press('Aim again');
    await attacker.press('Fire with other dice');
    expect((await attacker.submit({ firepower: 3, dice: '12 1 3' })).text).toContain('**Hit:** 12 + 1 = 13');
  });

  test('that was previewed is not rolled once the target has moved', async () => {
    const { attacker, defender } = await openBattle();
    await attacker.run('/vessel fire name:Hawk target:Wren preview:true');
    await defender.run('/vessel move name:Wren');
    expect(await attacker.press('Fire')).toMatchObject(refused(/did nothing.*Needs 10/s));
  });

  test('with no Firepower gives the number, and asks for the dice', async () => {
    const { spectator } = await openBattle();
    await spectator.run('/vessel place name:Tug at:24,35.5');
    expect((await spectator.run('/vessel fire name:Tug target:Hawk')).text).toMatch(
      /^## Needs 11\n.*rounds up.*no Firepower/s,
    );
    await spectator.press('Give the dice');
    expect((await spectator.submit({ firepower: 1, dice: '11 2' })).text).toContain('1 hit on Hawk');
    expect(await spectator.run('/vessel fire name:Tug target:Tug')).toMatchObject(refused(/at itself/));
  });
});

describe('a vessel', () => {
  test('obeys only whoever placed it, though an organiser may remove it', async () => {
    const { defender, organiser } = await openBattle();
    for (const line of ['move name:Hawk', 'fire name:Hawk target:Wren', 'edit name:Hawk speed:1', 'remove name:Hawk']) {
      expect(await defender.run(`/vessel ${line}`)).toMatchObject(refused(/Hawk obeys/));
    }
    expect(await defender.pick('Move or fire a vessel', /Hawk/)).toMatchObject(refused(/Hawk obeys/));
    expect(await defender.complete('/vessel move name:')).toMatchObject([{ value: 'Wren' }]);
    expect(await organiser.run('/vessel move name:Hawk')).toMatchObject(refused(/Hawk obeys/));
    expect((await organiser.run('/vessel remove name:Hawk')).text).toContain('Removed Hawk');
  });

  test('is edited after damage without being nudged, and removed', async () => {
    const { attacker } = await openBattle();
    await attacker.run('/vessel move name:Hawk');
    expect((await attacker.run('/vessel edit name:Hawk armour:2')).text).toContain('A2 F2 D1');
    expect(await attacker.run('/vessel edit name:Hawk')).toMatchObject(refused(/changes nothing/));
    await attacker.pick('Move or fire a vessel', /Hawk/);
    await attacker.press('Edit');
    expect((await attacker.submit({ profile: '2 1 1' })).text).toMatch(/A2 F1 D1.*, 4" from its edge/s);
    expect((await attacker.press('Remove')).text).toContain('Removed Hawk');
    expect(await attacker.press('Fly it')).toMatchObject(refused(/no longer on the chart/));
  });

  test('of a forgotten player loses its name and obeys anyone', async () => {
    const club = await openBattle();
    erase(club, (db) => forgetPilot(db, club.attacker.id));
    const { text } = await club.defender.run('/gravity show');
    expect(text).not.toMatch(new RegExp(`Hawk|Ceres|${club.attacker.id}`));
    expect((await club.defender.run('/vessel move name:1')).text).toContain('Vessel 1 ends at');
  });

  test('of a new field is safe from the buttons of a deleted one', async () => {
    const club = await openBattle();
    const old = await club.attacker.pick('Move or fire a vessel', /Hawk/);
    erase(club, (db) => deleteField(db, club.table.id));
    await club.attacker.run('/gravity add category:1 at:5,5');
    await club.attacker.run('/vessel place name:Kite at:9,9');
    expect(await club.attacker.press('Remove', old)).toMatchObject(refused(/deleted/));
  });
});

describe('an undo', () => {
  test("of one's own change is at once, and can be repeated until another player's", async () => {
    const { attacker, defender, spectator } = await openBattle();
    const moved = await attacker.run('/vessel move name:Hawk heading:180');
    expect((await attacker.press('Undo', moved)).text).toMatch(
      /Undone: the move of Hawk\nHawk is at 24, 30, heading 90°/,
    );
    expect(await attacker.press('Undo', moved)).toMatchObject(refused(/undid nothing/));
    const asked = await attacker.run('/gravity undo');
    expect(asked).toMatchObject({ text: expect.stringContaining('Undo placing Wren?'), pings: [defender.id] });
    expect(await attacker.press('Accept')).toMatchObject(refused(/Only/));
    expect(await spectator.press('Decline')).toMatchObject(refused(/Only/));
    expect((await defender.press('Accept')).text).toContain('Undone: placing Wren');
    expect(await defender.press('Accept', asked)).toMatchObject(refused(/undid nothing/));
    expect((await attacker.run('/gravity show')).text).toContain('1 vessel');
  });

  test("of a shot needs the target's consent, or an organiser", async () => {
    const { attacker, defender, organiser } = await openBattle();
    await attacker.run('/vessel fire name:Hawk target:Wren');
    expect((await attacker.run('/gravity undo')).text).toContain('It showed dice');
    expect(await defender.press('Decline')).toMatchObject({ kind: 'update', buttons: ['Chart'] });
    await attacker.run('/vessel fire name:Hawk target:Wren');
    await attacker.run('/gravity undo');
    expect((await attacker.press('Decline')).text).toContain('Nothing is undone');
    expect((await organiser.run('/gravity undo')).text).toContain('Undone: the shot by Hawk at Wren');
  });

  test('of dice is confirmed by the asker when nobody else has played', async () => {
    const { attacker } = await openClub();
    await attacker.run('/gravity shoot base:9 distance:1 category:3 firepower:2');
    expect(await attacker.run('/gravity undo')).toMatchObject({ text: expect.stringContaining('yourself'), pings: [] });
    expect((await attacker.press('Accept')).text).toContain('Undone');
  });
});

describe('a repeat after a lost reply', () => {
  test.each([
    ['/vessel fire name:Wren target:Hawk', '`12` `5` `9`'],
    ['/gravity shoot base:15 distance:3 category:7 firepower:4', '`12` `5` `9` `9`'],
  ])('of %s shows the same dice once, even after a restart', async (line, dice) => {
    const club = await openBattle();
    club.loadDice(12, 5, 9, 9);
    await loseReply(club, () => club.defender.run(line));
    await club.restart();
    club.loadDice(1, 1, 1, 2);
    const shown = await club.defender.run(line);
    expect(shown.text).toContain('did not reach you');
    expect(shown.text).toContain(`Firer: ${dice}`);
    expect((await club.defender.run(line)).text).toContain('Firer: `1` `1` `1`');
  });

  test('shows the same move, though it destroyed the vessel', async () => {
    const club = await openBattle();
    const { attacker, defender } = club;
    const preview = await attacker.run('/vessel move name:Hawk preview:true');
    await loseReply(club, () => attacker.press('Fly it', preview));
    expect((await attacker.press('Fly it', preview)).text).toMatch(/did not reach you.*ends at 29\.0, 27\.2/s);
    await loseReply(club, () => defender.run('/vessel move name:Wren speed:20'));
    expect((await defender.run('/vessel move name:Wren speed:20')).text).toMatch(/did not reach you.*is destroyed/s);
  });

  test('takes back no second change, and does not show a move that was undone', async () => {
    const club = await openBattle();
    const { defender } = club;
    await loseReply(club, () => defender.run('/vessel move name:Wren'));
    await loseReply(club, () => defender.run('/gravity undo'));
    expect((await defender.run('/gravity undo')).text).toMatch(/did not reach you.*Undone: the move/s);
    expect((await defender.run('/vessel move name:Wren')).text).toMatch(/^## Wren ends at 24, 39/);
  });
});

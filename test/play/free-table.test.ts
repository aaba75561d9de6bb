import { describe, expect, test } from 'vitest';
import { changesNothing, headline, MINUTE, openGame, refused, withoutPictures, words } from '../support/boarding.ts';
import { openClub } from '../support/club.ts';

describe('in a channel with no game', () => {
  test('commands that read just answer, and those that need a game say how to start one', async () => {
    const club = await openClub();
    for (const line of ['/hitandrun rulings', '/hitandrun overview', '/mission conditions', '/help']) {
      expect((await changesNothing(club, () => club.spectator.run(line))).text).toMatch(/^## /);
    }
    const needGame = [
      ...['status', 'join', 'leave', 'result draw', 'allornothing', 'undo', 'log', 'end', 'report'].map(
        (command) => `/hitandrun ${command}`,
      ),
      ...['brief', 'setup', 'objective 1', 'score'].map((command) => `/mission ${command}`),
    ];
    for (const line of needGame) await refused(club, /\/hitandrun start/, () => club.spectator.run(line));
  });

  test.each(['/damage roll', '/mission turn', '/mission conditions night:true', '/hitandrun rulings seven:surge'])(
    '%s opens a free table',
    async (line) => {
      const { attacker, spectator } = await openClub();
      expect((await attacker.run(line)).private).toBe(false);
      const panel = await spectator.run('/hitandrun status');
      expect([headline(panel), panel.text]).toEqual([
        'Free table',
        expect.stringContaining('Anyone in the channel may roll'),
      ]);
    },
  );
});

describe('a free table', () => {
  test('has no turn limit and no mission', async () => {
    const club = await openClub();
    const { attacker } = club;
    await attacker.run('/damage roll');
    for (let turn = 2; turn <= 8; turn++)
      expect(headline(await attacker.press(/Start Turn/))).toContain(`Turn ${turn}`);
    for (const line of ['/hitandrun result draw', '/mission score', '/mission setup', '/hitandrun allornothing']) {
      await refused(club, /\/hitandrun start/, () => attacker.run(line));
    }
  });

  test('that only rolls is open to a third person, and pings nobody', async () => {
    const club = await openClub();
    const { attacker, defender, spectator } = club;
    await attacker.run('/damage roll dice:1 1');
    const echo = await defender.run('/damage roll');
    expect([echo.private, words(echo)]).toEqual([true, expect.stringMatching(/Stable.*Turn 1/)]);
    club.wait(2 * MINUTE);
    expect(headline(await defender.run('/damage roll'))).toContain('Turn 2');
    expect(words(await spectator.run('/damage roll'))).toMatch(/Turn 2/);
    club.wait(2 * MINUTE);
    const collapse = await spectator.run('/damage roll dice:6 6 1 6');
    expect(headline(collapse)).toBe('Structural Collapse · Turn 3');
    expect(words(await spectator.press(/^North.?east/i))).toMatch(/In the north.?east quadrant/i);
    club.wait(2 * MINUTE);
    await attacker.run('/damage roll dice:6 6 1 6');
    expect(
      spectator.sees().filter((post) => !post.private && (post.pings.length > 0 || post.text.includes('<@'))),
    ).toEqual([]);
    await spectator.press(/^Abandon/, await spectator.run('/hitandrun end'));
    expect(headline(await spectator.run('/damage roll'))).toContain('Turn 1');
  });

  test('that only rolls gives a seat to whoever needs or names one', async () => {
    const club = withoutPictures(await openClub());
    const { attacker, defender, spectator, organiser } = club;
    await attacker.run('/damage roll dice:4 4');
    await defender.run('/mission conditions night:true');
    expect((await spectator.run('/damage hits source:quake count:1 toughness:4')).private).toBe(false);
    const joined = await defender.run('/hitandrun join side:attacker');
    expect([joined.private, joined.buttons.includes('Accept')]).toEqual([false, false]);
    await defender.run('/blip muster list:Breachers');
    expect((await organiser.run('/blip muster')).form).toBeDefined();
    expect(words(await organiser.run('/blip muster list:Stokers'))).toContain('Stokers');
    await refused(club, /seated/, () => attacker.run('/blip muster list:Latecomers'));
  });

  test('that only rolls makes way for a third person’s game', async () => {
    const club = withoutPictures(await openClub());
    await club.attacker.run('/damage roll');
    await club.defender.run('/mission conditions night:true');
    const asked = await club.spectator.run('/hitandrun start frigate');
    expect(headline(await club.spectator.press(asked.buttons[0], asked))).toMatch(/frigate/);
  });

  test('that holds an army is replaced only by a seated player', async () => {
    const club = withoutPictures(await openClub());
    await club.attacker.run('/damage roll dice:5 6 2 1');
    await club.attacker.run('/blip muster list:Breachers');
    await refused(club, /free table/, () => club.spectator.run('/hitandrun start frigate'));
    await refused(club, /free table/, () => club.organiser.run('/mission start voidstrike'));
    await club.attacker.run('/hitandrun start frigate');
    expect(words(await club.attacker.run('/hitandrun status'))).not.toMatch(/Cold Void|Turn 1/);
  });

  test('that everyone has left is anyone’s to replace', async () => {
    const club = withoutPictures(await openClub());
    await club.attacker.run('/damage roll');
    await club.attacker.run('/hitandrun leave');
    expect(headline(await club.spectator.run('/hitandrun start frigate'))).toMatch(/frigate/);
  });
});

describe('/mission conditions', () => {
  const switchedOn = (reply) => [...words(reply).matchAll(/^- (.*): on$/gm)].map(([, name]) => name);

  test('changes only what is given, for this mission only', async () => {
    const club = withoutPictures(await openGame('/hitandrun start battleship'));
    const { attacker, defender, spectator } = club;
    await attacker.run('/mission conditions night:true coldvoid:true doors:3');
    const changed = await defender.run('/mission conditions damage:true coldvoid:false');
    expect(switchedOn(changed)).toEqual(['Catastrophic Damage', 'Night Fighting']);
    expect(words(changed)).toMatch(/3 working doors/);
    await refused(club, /seated/, () => spectator.run('/mission conditions night:false'));
    expect(words(await spectator.run('/mission brief'))).toMatch(/Catastrophic Damage[\s\S]*Night Fighting/);
    await attacker.run('/hitandrun result draw');
    expect(switchedOn(await spectator.run('/mission conditions'))).toEqual([]);
  });

  test('damage decides whether a new turn rolls', async () => {
    const { attacker } = await openClub();
    await attacker.run('/mission conditions damage:true');
    expect(headline(await attacker.run('/mission turn dice:4 4'))).toMatch(/Hull Quake.*Turn 1/);
    await attacker.run('/mission conditions damage:false');
    expect(headline(await attacker.run('/mission turn'))).toBe('Turn 2');
    expect(headline(await attacker.run('/damage roll dice:1 1'))).toMatch(/Stable.*Turn 2/);
  });

  test('the hull brings Cold Void, and has no doors', async () => {
    const club = await openClub();
    expect(switchedOn(await club.attacker.run('/mission conditions hull:true'))).toEqual(['Cold Void', 'Outer hull']);
    await refused(club, /always Cold Void/, () => club.attacker.run('/mission conditions coldvoid:false'));
    await refused(club, /no doors/, () => club.attacker.run('/mission conditions doors:2'));
  });
});

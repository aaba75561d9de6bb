import { describe, expect, test } from 'vitest';
import { readyMade } from '../../src/rosters/forces.ts';
import { readText } from '../../src/rosters/typed.ts';
import { COMPUTER } from '../../src/rules/campaign/levels.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import type { Think } from '../../src/solo/driver.ts';
import { FairShare } from '../../src/solo/fair-share.ts';
import { openSolo, thinkHere, thinkPlainly } from '../support/solo.ts';

describe('a mission that is set up for the player', () => {
  test.each(['attacker', 'defender'])('stands at the %s’s first order, with Reactions on', async (side) => {
    const { ann, view, setUp, warnings } = await openSolo({ side });
    await setUp();
    const { mission } = view();
    expect([mission.turn, sideToPlay(mission)]).toEqual([1, side]);
    expect(Object.keys(mission.ground.positions[side]).length).toBeGreaterThan(1);
    expect(ann.sees().armoury().observation().deals[side].standing.army).toEqual(['suppress', 'brace']);
    expect(warnings).toEqual([]);
  });

  test('keeps an army that the player has mustered', async () => {
    const { ann, setUp } = await openSolo();
    await ann.does({ type: 'muster', units: readyMade('crew').units.slice(2, 4) });
    await setUp();
    expect(ann.sees().own().key.blips).toHaveLength(2);
  });
});

describe('an undo', () => {
  test('takes back the player’s move and the whole reply, and the computer then waits', async () => {
    const { ann, view, setUp, endTurn, driver, restart } = await openSolo();
    await setUp();
    const before = view().mission;
    await endTurn();
    expect(view().mission.turn).toBe(2);
    await ann.does({ type: 'undo' });
    await driver.idle();
    expect(view().mission).toEqual(before);
    await restart();
    expect(view().mission).toEqual(before);
  });

  test('while it thinks leaves its order unsent', async () => {
    let interrupt = async () => {};
    const think: Think = async (situation) => {
      await interrupt();
      return thinkPlainly(situation);
    };
    const { ann, view, setUp, endTurn, warnings } = await openSolo({ think });
    await setUp();
    const before = view().mission;
    interrupt = async () => void (await ann.does({ type: 'undo' }));
    await endTurn();
    expect(view().mission).toEqual(before);
    expect(warnings).toEqual([]);
  });
});

describe('faults', () => {
  test('a turn that is cut off goes on after a restart, with no order lost or doubled', async () => {
    const whole = await openSolo({ think: thinkHere });
    await whole.setUp();
    await whole.endTurn();

    let orders = 0;
    const think: Think = (situation) => {
      if (situation.choice === 'order' && ++orders === 2) void cut.driver.stop();
      return thinkHere(situation);
    };
    const cut = await openSolo({ think });
    await cut.setUp();
    await cut.endTurn();
    expect(sideToPlay(cut.view().mission)).toBe('defender');
    await cut.restart();
    const next = cut.drive(thinkHere);
    next.start();
    await next.idle();
    expect(cut.played()).toEqual(whole.played());
  });

  test('when its worker dies it gives plain orders, and asks for no other in that turn', async () => {
    let failures = 0;
    const think: Think = async (situation) => {
      if (situation.choice !== 'order') return thinkPlainly(situation);
      failures += 1;
      throw new Error('The thread has gone');
    };
    const { view, setUp, endTurn, played } = await openSolo({ think });
    await setUp();
    await endTurn();
    expect([failures, view().mission.turn]).toEqual([1, 2]);
    expect(played().some(({ type, side }) => type === 'counterMoved' && side === 'defender')).toBe(true);
  });

  test('an order that the referee refuses does not hold the game up', async () => {
    const think: Think = async (situation) =>
      situation.choice === 'order' ? { type: 'shoot', blip: 99, target: 1 } : thinkPlainly(situation);
    const { view, setUp, endTurn } = await openSolo({ think });
    await setUp();
    await endTurn();
    expect(view().mission.turn).toBe(2);
  });

  test('an army without cards, a plan with no way through and a bare table are each refused', async () => {
    const { ann, person } = await openSolo();
    const { units } = readText('Praetor (IC); Tactical Squad').value;
    expect(await person(COMPUTER).refusal({ type: 'muster', units })).toBe('computerNeedsCards');
    await ann.does({ type: 'muster', units });
    expect(await ann.refusal({ type: 'lock' })).toBe('computerNeedsCards');

    const rows = Array.from({ length: 12 }, (_, row) => (row === 6 ? '##' : '..').repeat(12));
    const plan = importPlan(['Deck 24 x 24', ...rows].join('\n')).value;
    expect(await ann.refusal({ type: 'importPlan', plan, quietly: false })).toBe('noWayThrough');
    expect(await ann.refusal({ type: 'nextTurn' })).toBe('computerNeedsTable');
  });

  test('a user with many games waiting does not hold up one with a single game', async () => {
    const share = new FairShare();
    const begun: string[] = [];
    const ask = (user: string) => share.run(user, async () => void begun.push(user));
    await Promise.all(['ann', 'ann', 'ann', 'bob'].map(ask));
    expect(begun).toEqual(['ann', 'bob', 'ann', 'ann']);
  });
});

describe('what it is given', () => {
  test('holds nothing of a unit that has not been seen, and remembers one that has', async () => {
    const given = [];
    const think: Think = (situation) => {
      if (situation.seen.side === 'defender') given.push(situation);
      return thinkPlainly(situation);
    };
    const { ann, setUp, endTurn } = await openSolo({ think });
    const [first, second] = readyMade('machines').units;
    const marked = (unit, name) => ({
      ...unit,
      card: { ...unit.card, kinds: unit.card.kinds.map((kind) => ({ ...kind, name })) },
    });
    await ann.does({ type: 'muster', units: [marked(first, 'Shown'), marked(second, 'Secret')] });
    await setUp();
    const blip = ann
      .sees()
      .own()
      .key.blips.find(({ units }) => units[0].name === first.name).number;
    await ann.does({ type: 'reveal', blips: [blip] });
    await ann.does({ type: 'hide', blips: [blip] });
    await endTurn();
    const atFirstOrder = given.find(({ choice }) => choice === 'order');
    expect(atFirstOrder.shown.blips).toMatchObject([{ blip, cards: [{ kinds: [{ name: 'Shown' }] }] }]);
    expect(JSON.stringify(atFirstOrder)).not.toContain('Secret');
  });

  test('is shared with no team-mate', async () => {
    const { bob, view, driver } = await openSolo();
    await bob.does({ type: 'join', side: 'defender' });
    await driver.idle();
    expect([view().seats.defender, view().seatRequests]).toEqual([[COMPUTER], []]);
  });
});

test('a player who is forgotten takes with them the list that they gave the computer', async () => {
  const { ann, person, db } = await openSolo();
  await person(COMPUTER).does({ type: 'muster', units: readyMade('elites').units });
  await ann.does({ type: 'forgetMe' });
  expect(db.value('SELECT (SELECT count(*) FROM names) + (SELECT count(*) FROM cards)')).toBe(0);
});

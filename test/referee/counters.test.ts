import { describe, expect, test } from 'vitest';
import { inVacuum } from '../../src/rules/damage/templates.ts';
import { importPlan } from '../../src/rules/deck/import.ts';
import { score } from '../../src/rules/mission/score.ts';
import { DONE, door, move, openDeck, spot } from '../support/counters.ts';
import { questionOf } from '../support/refereed.ts';
import { happened, oneOff, roll, TURN, UNDO } from './acts.ts';

const found = ({ events }, type) => events.find((event) => event.type === type);
const infringementOf = (outcome) =>
  questionOf(outcome)
    ?.proposal.breaches.map(({ rule }) => rule)
    .join() ?? null;
const NIGHT = (night) => ({ type: 'setConditions', conditions: { night } });

/** On the example's plan, band 1 is the northern 6" and band 4 the southern. */
async function inBands({ ann, bob }) {
  await ann.does({ type: 'chooseZone', side: 'attacker', zone: 1 });
  await bob.does({ type: 'rollSetup', roll: 'zoneRoll', dice: '1' });
}

describe('the worked examples', () => {
  test.each([
    [[4, 5], [20, 5], [], 160, true],
    [[4, 9], [20, 9], [], 178, false],
    [[4, 9], [4, 20], [2], 111, false],
    [[5, 9], [5, 20], [2], 110, true],
    [[4, 9], [20, 20], [1, 2, 3], 220, false],
    [[6, 8], [14, 4], [], 90, false],
    [[8, 7], [14, 3], [], 74, true],
  ])('from %j to %j with doors %j open is %i tenths, and in sight: %s', async (from, to, open, length, seen) => {
    const first = async ({ ann }) => {
      for (const number of open) await ann.does(door(number));
    };
    expect((await openDeck([from], [to], { first })).revealed()).toBe(seen ? 'A1 D1' : '');
    const { ann } = await openDeck([from], [], { first });
    expect(found(await ann.does(move(1, to)), 'counterMoved').length).toBe(length);
  });

  test('a shut door is named, and a place too near a wall is refused', async () => {
    const { ann, at } = await openDeck([[4, 9]], []);
    expect((await ann.send(move(1, [4, 20]))).refusal.cause).toEqual({ reason: 'doorInTheWay', door: 2 });
    expect([await ann.refusal(move(1, [9.6, 9])), await ann.refusal(move(1, [25, 9])), at('attacker', 1)]).toEqual([
      'inAWall',
      'offTheTable',
      [4, 9],
    ]);
    expect(await ann.refusal(move(1, [9.5, 9]))).toBeNull();
  });

  test('a blip that runs past a gap is seen, stays so through the enemy’s turn, and is then a blip again', async () => {
    const { ann, bob, revealed } = await openDeck([[4, 9]], [[20, 5]]);
    expect(revealed()).toBe('');
    await ann.does(move(1, [4, 1]));
    expect(revealed()).toBe('A1 D1');
    await ann.does(DONE);
    expect(revealed()).toBe('A1 D1');
    await bob.does(DONE);
    expect(revealed()).toBe('');
  });
});

describe('sight', () => {
  test('is not judged before Turn 1, nor until both sides have a counter', async () => {
    const { ann, revealed } = await openDeck([[4, 5]], [[20, 5]], { begun: false });
    expect(revealed()).toBe('');
    await ann.does(TURN);
    expect(revealed()).toBe('A1 D1');
    const alone = await openDeck([[4, 5]], []);
    await alone.ann.does({ type: 'reveal', blips: [1] });
    for (const _ of [2, 3]) await alone.ann.does(TURN);
    expect(alone.revealed()).toBe('A1');
  });

  test('ends a player turn at the start of a game turn, unless done has just ended it', async () => {
    const { ann, bob, revealed } = await openDeck([[4, 9]], [[20, 5]]);
    await ann.does(DONE);
    await bob.does({ type: 'reveal', blips: [1] });
    await bob.does(DONE);
    await ann.does(TURN);
    expect(revealed()).toBe('D1');
    await bob.answers(await ann.does(TURN));
    expect(revealed()).toBe('');
  });

  test('keeps a counter revealed for the turn in which it walks out of sight, and the one after no longer', async () => {
    const { ann, bob, revealed } = await openDeck([[4, 5]], [[20, 5]]);
    await ann.does(DONE);
    await bob.does(move(1, [20, 9]));
    await bob.does(DONE);
    await ann.does(TURN);
    expect(revealed()).toBe('A1 D1');
    await ann.does(DONE);
    expect(revealed()).toBe('');
  });

  test('follows a door and a Power Surge, and an undo of either needs consent', async () => {
    const { ann, bob, revealed } = await openDeck([[5, 11]], [[5, 20]]);
    expect(found(await ann.does(door(2)), 'sightJudged').pairs).toEqual([{ attacker: 1, defender: 1 }]);
    await bob.answers(await ann.does(UNDO));
    expect(revealed()).toBe('');
    await bob.answers(await ann.does(roll('2 3 1 5 1')));
    expect(revealed()).toBe('A1 D1');
  });

  test('ends at 24" under Night Fighting', async () => {
    const open = importPlan(`Deck 36 x 24\n${`${'.'.repeat(36)}\n`.repeat(12)}`).value;
    const first = async ({ ann }) => [
      await ann.does({ type: 'importPlan', plan: open, quietly: false }),
      await ann.does(NIGHT(true)),
    ];
    const { ann, bob, revealed } = await openDeck(
      [[1, 5]],
      [
        [25.1, 5],
        [25, 20],
      ],
      { first },
    );
    expect(revealed()).toBe('');
    await ann.does(move(1, [1.1, 5]));
    expect(revealed()).toBe('A1 D1');
    const asked = await ann.does(NIGHT(false));
    expect([infringementOf(asked), revealed()]).toEqual(['conditionsChanged', 'A1 D1']);
    await bob.answers(asked);
    expect(revealed()).toBe('A1 D1 D2');
  });

  test('finds a character who leaves a unit, at that unit’s point', async () => {
    const { ann, bob, revealed, at } = await openDeck(
      [
        [4, 5],
        [4, 5],
        [4, 5],
      ],
      [[20, 5]],
    );
    const units = ann
      .sees()
      .own()
      .key.blips.flatMap((blip) => blip.units);
    const [praetor, squad] = ['Praetor', 'Breachers'].map((name) => units.find((unit) => unit.name === name).id);
    await ann.does({ type: 'joinUnit', character: praetor, unit: squad });
    await bob.answers(await ann.does({ type: 'leaveUnit', character: praetor }));
    expect([at('attacker', 4), revealed()]).toEqual([[4, 5], expect.stringContaining('A4')]);
  });
});

describe('no free scouting', () => {
  const BARE = importPlan(`Deck 24 x 24\n${`${'.'.repeat(24)}\n`.repeat(12)}`).value;

  test.each([
    ['tooFar', 'ann', [move(1, [1, 11], [8, 11]), move(1, [4, 5])]],
    ['outOfTurn', 'ann', [DONE, move(1, [4, 5])]],
    ['awayFromEdge', 'ann', [move(2, [6, 5])]],
    ['doorOutOfReach', 'ann', [door(3)]],
    ['planChanged', 'ann', [{ type: 'importPlan', plan: BARE, quietly: false }]],
  ])('what is %s and would uncover the enemy waits for their Accept', async (infringement, who, actions) => {
    const table = await openDeck([[4, 9], ...(infringement === 'doorOutOfReach' ? [[19, 20]] : [])], [[20, 5]]);
    const [asker, other] = who === 'ann' ? [table.ann, table.bob] : [table.bob, table.ann];
    for (const action of actions.slice(0, -1)) expect(infringementOf(await asker.does(action))).toBeNull();
    const before = table.view().mission;
    const asked = await asker.does(actions.at(-1));
    expect([infringementOf(asked), table.revealed(), table.view().mission]).toEqual([infringement, '', before]);
    expect((await asker.answers(asked)).ok).toBe(false);
    await other.answers(asked, false);
    expect(table.view().mission).toEqual(before);
    await other.answers(await asker.does(actions.at(-1)));
    expect(table.revealed()).toMatch(/^A\d D1$/);
  });

  test('14" in turn and an arrival at an edge need none', async () => {
    const { ann, revealed } = await openDeck([[4, 9]], [[20, 5]]);
    for (const [person, action] of [
      [ann, move(1, [4, 11.5], [4, 0])],
      [ann, move(2, [23.5, 11])],
    ]) {
      expect(infringementOf(await person.does(action))).toBeNull();
    }
    expect(revealed()).toBe('A1 A2 D1');
  });

  test.each(['ann', 'bob'])(
    'Turn 1 waits if a counter outside its zone would uncover one, though %s starts it',
    async (who) => {
      const table = await openDeck([[4, 5]], [[20, 5]], { first: inBands, begun: false });
      const asked = await table[who].does(TURN);
      expect([infringementOf(asked), questionOf(asked).deciders, table.view().mission.turn]).toEqual([
        'startsOutOfZone',
        ['bob'],
        0,
      ]);
      await table.bob.answers(asked);
      expect([table.view().mission.turn, table.revealed()]).toEqual([1, 'A1 D1']);
    },
  );

  test('a request lapses with its player turn', async () => {
    const { ann, bob } = await openDeck([[4, 9]], [[20, 5]]);
    const asked = await ann.does(move(2, [6, 5]));
    await ann.does(DONE);
    expect((await bob.answers(asked)).refusal.cause.reason).toBe('outdated');
  });

  test('hiding by hand is free once out of sight, but not in sight or in the turn of the reveal', async () => {
    const HIDE = { type: 'hide', blips: [1] };
    const { ann, bob, revealed } = await openDeck([[4, 5]], [[20, 5]]);
    await ann.does(move(1, [4, 9]));
    expect(infringementOf(await ann.does(HIDE))).toBe('inSight');
    await ann.does(move(1, [4, 5]));
    await ann.does(DONE);
    expect(infringementOf(await bob.does(HIDE))).toBe('inSight');
    await bob.does(move(1, [20, 9]));
    expect([infringementOf(await bob.does(HIDE)), revealed()]).toEqual([null, 'A1']);
  });
});

describe('deploying', () => {
  test('spreads the spearhead through its zone, and reserves come on by their own edge', async () => {
    const { ann, bob, view, at, allowed } = await openDeck([], [], { first: inBands, begun: false });
    await ann.does({ type: 'holdInReserve', blips: [2] });
    for (const person of [ann, bob]) await person.does({ type: 'deployCounters' });
    const placed = (side) => Object.keys(view().mission.ground.positions[side]).map((blip) => at(side, blip));
    expect([placed('attacker').map(([, y]) => y >= 18), placed('defender').map(([, y]) => y <= 6)]).toEqual([
      [true, true],
      [true, true, true],
    ]);
    expect(new Set(placed('defender').map(([x]) => Math.floor(x / 8))).size).toBe(3);
    await ann.does(TURN);
    expect(await ann.refusal({ type: 'deployCounters' })).toBe('nothingToDeploy');
    await allowed(ann, { type: 'bringOn', blips: [2] });
    await allowed(ann, { type: 'deployCounters' });
    expect(at('attacker', 2)[1]).toBeGreaterThanOrEqual(22);
  });

  test('the Defender’s reserves come on in their own zone, though their edges run the length of the table', async () => {
    const { ann, bob, at, allowed } = await openDeck([], [], { first: inBands, begun: false });
    await bob.does({ type: 'holdInReserve', blips: [2, 3] });
    for (const person of [ann, bob]) await person.does({ type: 'deployCounters' });
    await ann.does(TURN);
    await allowed(bob, { type: 'bringOn', blips: [2, 3] });
    await allowed(bob, { type: 'deployCounters' });
    expect([2, 3].map((blip) => at('defender', blip)[1] <= 6)).toEqual([true, true]);
  });

  test('a door that shuts on a counter pushes it clear', async () => {
    const { ann, at } = await openDeck([[5, 12.6]], [], { first: ({ ann }) => ann.does(door(2)) });
    expect(happened(await ann.does(door(2, 'shut')))).toContain('countersDisplaced');
    expect(at('attacker', 1)).toEqual([5, 11.5]);
  });
});

describe('the ship', () => {
  const HITS = {
    source: 'collapse',
    count: 5,
    hull: false,
    profile: {
      toughness: 4,
      armour: null,
      save: 3,
      invulnerable: null,
      heavy: false,
      leadership: null,
      strength: null,
      packs: false,
      wounds: null,
    },
  };

  test('knows who is in vacuum, and who was in the quadrant when it collapsed', async () => {
    const { ann, bob, view } = await openDeck(
      [
        [4, 20],
        [4, 9],
      ],
      [[20, 20]],
    );
    await bob.answers(await ann.does(roll('6 6 1 6')));
    await bob.does({ type: 'chooseQuadrant', quadrant: 'sw' });
    await bob.answers(await ann.does({ type: 'ventArea', area: 'Brig', turn: null }));
    await ann.does(move(2, [14, 5]));
    expect([view().mission.ground.caught, inVacuum(view())]).toEqual([
      { attacker: [2], defender: [] },
      { attacker: [], defender: [1] },
    ]);
  });

  test('scatters templates only once the winner has placed them, and lists whoever is within 4.5"', async () => {
    const { ann, bob, view, at } = await openDeck(
      [
        [4, 20],
        [4, 9],
      ],
      [[20, 20]],
    );
    await bob.answers(await ann.does(roll('4 5 1 6 6 6')));
    const place = (...points) => ({ type: 'placeTemplates', spots: points.map(spot) });
    expect([await ann.refusal(place([4, 9])), await bob.refusal(place(...Array(13).fill([4, 9])))]).toEqual([
      'notYourAnswer',
      'templateCount',
    ]);
    await bob.does(place([4, 13.5], [20, 15.4]));
    const { ground, damage } = view().mission;
    expect(ground.templates).toHaveLength(12);
    for (const [index, { placed, landed, caught }] of ground.templates.entries()) {
      const { clock = 0, distance = [] } = damage.effect.scatters[index] ?? {};
      const inches = distance.reduce((sum, { face }) => sum + face, 0);
      expect(landed.x - placed.x).toBeCloseTo(10 * inches * Math.sin((clock * Math.PI) / 6), -0.1);
      expect(landed.y - placed.y).toBeCloseTo(10 * inches * Math.cos((clock * Math.PI) / 6), -0.1);
      const near = (side, blips) =>
        blips.filter((blip) => Math.hypot(at(side, blip)[0] * 10 - landed.x, at(side, blip)[1] * 10 - landed.y) <= 45);
      expect(caught).toEqual({ attacker: near('attacker', [1, 2]), defender: near('defender', [1]) });
    }
    expect(ground.caught.attacker).toContain(2);
  });

  test('rolls a hidden blip’s hits once, in private, and again only by consent', async () => {
    const { ann, bob, revealed } = await openDeck([[4, 9]], [[20, 20]]);
    await bob.answers(await ann.does(roll('6 6 1 6')));
    const hit = { type: 'hitBlip', blip: 1, hits: HITS };
    expect(await ann.refusal({ ...hit, dice: '6 6 6 6 6' })).toBe('leftOverFaces');
    expect((await ann.does(hit)).events).toEqual([{ type: 'blipHit', side: 'attacker', blip: 1, source: 'collapse' }]);
    expect([revealed(), await ann.refusal({ ...hit, hits: { ...HITS, count: 1 } })]).toEqual(['', 'alreadyHit']);
    await bob.answers(await ann.does({ type: 'hitAgain', blip: 1 }));
    await ann.does(hit);
    expect([ann.sees().notes()[0].hits.length, bob.sees().notes()[0].hits]).toEqual([2, []]);
  });
});

describe('scoring starts from where they stand', () => {
  test('in the enemy’s zone, a revealed counter is counted and a hidden one is left to its owner', async () => {
    const { ann, view } = await openDeck(
      [
        [4, 1],
        [6, 1],
        [4, 9],
      ],
      [[20, 9]],
      { first: inBands },
    );
    await ann.does({ type: 'reveal', blips: [1, 3] });
    expect([view().standing['attacker-line'], score(view()).totals.attacker]).toEqual([
      { revealed: [1], hidden: [2] },
      1,
    ]);
    await ann.does({ type: 'giveTally', tally: { counts: { 'attacker-line': 2 }, facts: [] } });
    expect(score(view()).totals.attacker).toBe(2);
    await ann.does(move(1, [4, 8]));
    expect(score(view()).totals.attacker).toBe(0);
  });

  test('in Salvation, one that walks onto the far edge has escaped', async () => {
    const start = { ...oneOff(), mission: { type: 'salvation', goal: null, lead: null } };
    const first = async ({ ann }) => {
      await ann.does({ type: 'rollSetup', roll: 'rollOff', dice: '6 1' });
      await ann.does({ type: 'chooseZone', side: 'attacker', zone: 'sw' });
      await ann.does({ type: 'nameEdge', edge: 'west' });
    };
    const { ann, bob, view } = await openDeck(
      [
        [4, 5],
        [4, 3],
      ],
      [[20, 20]],
      { start, first },
    );
    await bob.answers(await ann.does(move(1, [24, 5])));
    await ann.does(move(2, [4, 0]));
    expect(view().counters.attacker.map(({ state }) => state)).toEqual(['escaped', 'hidden', 'hidden']);
  });
});

describe('there is no way round the rules of movement', () => {
  const idOf = (person, name) =>
    person
      .sees()
      .own()
      .key.blips.flatMap(({ number, units }) => units.map((unit) => ({ ...unit, number })))
      .find((unit) => unit.name === name);

  test('only the winner may scatter a Wildfire without placing it', async () => {
    const { ann, bob } = await openDeck([[4, 9]], [[20, 20]], { begun: false });
    await bob.answers(await ann.does(roll('4 5 1 6 1 1')));
    expect([await ann.refusal({ type: 'scatterTemplates' }), await bob.refusal({ type: 'scatterTemplates' })]).toEqual([
      'notYourAnswer',
      null,
    ]);
  });

  test('dropping the plan in mid-mission waits for an Accept', async () => {
    const { ann, bob, view } = await openDeck([[4, 9]], [[20, 20]]);
    const asked = await ann.does({ type: 'clearPlan' });
    expect([infringementOf(asked), view().mission.deck !== null]).toEqual(['planChanged', true]);
    await bob.answers(asked);
    expect(view().mission.deck).toBeNull();
  });

  test('a waiting move lapses when a door changes its way', async () => {
    const { ann, bob, at } = await openDeck([[4, 9]], [[20, 5]]);
    await ann.does(DONE);
    const asked = await ann.does(move(1, [4, 1]));
    await ann.answers(await bob.does(door(2)));
    expect([infringementOf(asked), (await bob.answers(asked)).ok, at('attacker', 1)]).toEqual([
      'outOfTurn',
      false,
      [4, 9],
    ]);
  });

  test('a character joins only from near by, and keeps the inches that it has moved', async () => {
    const { ann, bob } = await openDeck(
      [
        [2, 9],
        [2, 9],
        [2, 9],
      ],
      [[20, 20]],
    );
    const [praetor, squad] = ['Praetor', 'Breachers'].map((name) => idOf(ann, name));
    const joining = { type: 'joinUnit', character: praetor.id, unit: squad.id };
    await ann.does(move(praetor.number, [2, 2]));
    expect(await ann.refusal(joining)).toBe('tooFarToJoin');
    await ann.does(move(praetor.number, [2, 7]));
    await ann.does(joining);
    const leaving = await ann.does({ type: 'leaveUnit', character: praetor.id });
    expect(infringementOf(leaving)).toBe('justJoined');
    await bob.answers(leaving);
    expect(found(await ann.does(move(4, [2, 8])), 'counterMoved').total).toBe(70 + 50 + 10);
  });

  test('a character joins a unit in the enemy’s turn only with an Accept', async () => {
    const { ann, bob } = await openDeck(Array(3).fill([2, 9]), [[20, 20]]);
    await ann.does(DONE);
    const asked = await ann.does({
      type: 'joinUnit',
      character: idOf(ann, 'Praetor').id,
      unit: idOf(ann, 'Breachers').id,
    });
    expect(infringementOf(asked)).toBe('outOfTurn');
    await bob.answers(asked);
    expect(idOf(ann, 'Praetor').number).toBe(idOf(ann, 'Breachers').number);
  });

  test('a reserve that is not due cannot scout, even if brought on by hand', async () => {
    const first = async (table) => {
      await inBands(table);
      await table.ann.does({ type: 'holdInReserve', blips: [2] });
      await table.ann.does(door(3));
    };
    const { ann, allowed } = await openDeck([[2, 22]], [[19, 5]], { first });
    expect(infringementOf(await ann.does(move(2, [19, 23])))).toBe('notArrived');
    await allowed(ann, { type: 'bringOn', blips: [2] });
    expect(infringementOf(await ann.does(move(2, [19, 23])))).toBe('notArrived');
  });

  test('a move between two turns does not count against the next', async () => {
    const { ann, bob } = await openDeck([[4, 9]], [[20, 20]]);
    for (const person of [ann, bob]) await person.does(DONE);
    await bob.answers(await ann.does(move(1, [4, 1])));
    await ann.does(TURN);
    expect(found(await ann.does(move(1, [4, 2])), 'counterMoved').total).toBe(10);
  });
});

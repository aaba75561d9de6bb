import fc from 'fast-check';
import { expect, test } from 'vitest';
import { evolveEvent, NEW_EVENT } from '../../src/rules/club/event.ts';
import { pair } from '../../src/rules/club/pairings.ts';
import { THOROUGH } from '../support/thorough.ts';

const MISSION = { scenario: { type: 'voidstrike', goal: null } };
const upTo = (count, from = 0) => Array.from({ length: count }, (_, index) => from + index);
const total = (numbers) => numbers.reduce((sum, each) => sum + each, 0);

/** `history` has, for each round, `{ games: [[attacker, defender, winner]], out }`. */
function eventAfter(attackers, defenders, history, seed = 1) {
  const changes = [
    ...attackers.map((player) => ({ type: 'signedUp', player, side: 'attacker' })),
    ...defenders.map((player) => ({ type: 'signedUp', player, side: 'defender' })),
    ...history.flatMap(({ games, out }) => [
      {
        type: 'roundCalled',
        mission: MISSION,
        lineup: { pairings: games.map(([a, d]) => ({ attacker: [a], defender: [d] })), sittingOut: out },
      },
      ...games.map(([, , winner], index) => ({ type: 'tableReported', table: index + 1, result: { winner } })),
    ]),
  ];
  return changes.reduce(evolveEvent, { ...NEW_EVENT, ship: 'battleship', seed });
}

/** What is to be least, in order: earlier rounds sat out by those who sit out, rematches, and gaps between records. */
function badness(history, everyone, pairs) {
  const games = history.flatMap((round) => round.games);
  const worth = (player) =>
    total(
      games.map(([a, d, winner]) => {
        if (player !== a && player !== d) return 0;
        return winner === 'draw' ? 1 : (winner === 'attacker') === (player === a) ? 2 : 0;
      }),
    );
  const out = everyone.filter((player) => !pairs.flat().includes(player));
  return [
    total(out.map((player) => history.filter((round) => round.out.includes(player)).length)),
    total(pairs.map(([a, d]) => games.filter((game) => game[0] === a && game[1] === d).length)),
    total(pairs.map(([a, d]) => (worth(a) - worth(d)) ** 2)),
  ];
}

function everyPairing(attackers, defenders) {
  if (attackers.length === 0 || defenders.length === 0) return [[]];
  const [first, ...rest] = attackers;
  const playing = defenders.flatMap((d) =>
    everyPairing(
      rest,
      defenders.filter((each) => each !== d),
    ).map((pairs) => [[first, d], ...pairs]),
  );
  return attackers.length > defenders.length ? [...playing, ...everyPairing(rest, defenders)] : playing;
}

const smallEvents = fc.tuple(fc.integer({ min: 1, max: 5 }), fc.integer({ min: 1, max: 5 })).chain(([a, d]) => {
  const attackers = upTo(a);
  const defenders = upTo(d, 10);
  const round = fc
    .tuple(
      fc.shuffledSubarray(attackers, { minLength: 1 }),
      fc.shuffledSubarray(defenders, { minLength: 1 }),
      fc.array(fc.constantFrom('attacker', 'defender', 'draw'), { minLength: 5, maxLength: 5 }),
    )
    .map(([left, right, winners]) => ({
      games: left.slice(0, right.length).map((player, index) => [player, right[index], winners[index]]),
      out: [...left.slice(right.length), ...right.slice(left.length)],
    }));
  return fc.tuple(fc.constant(attackers), fc.constant(defenders), fc.array(round, { maxLength: 6 }), fc.nat());
});

test('no pairing that brute force finds is better', () => {
  fc.assert(
    fc.property(smallEvents, ([attackers, defenders, history, seed]) => {
      const everyone = [...attackers, ...defenders];
      const { pairings, sittingOut } = pair(eventAfter(attackers, defenders, history, seed));
      const pairs = pairings.map(({ attacker, defender }) => [...attacker, ...defender]);
      const [best] = everyPairing(attackers, defenders)
        .map((each) => badness(history, everyone, each))
        .sort((a, b) => a[0] - b[0] || a[1] - b[1] || a[2] - b[2]);
      expect(pairs).toHaveLength(Math.min(attackers.length, defenders.length));
      expect([...pairs.flat(), ...sittingOut].sort()).toEqual(everyone.toSorted());
      expect(badness(history, everyone, pairs)).toEqual(best);
    }),
    { seed: 23, numRuns: THOROUGH ? 3000 : 200 },
  );
});

test('a rematch is avoided even though it would be the closer game', () => {
  const games = [
    [0, 10, 'draw'],
    [1, 11, 'attacker'],
  ];
  expect(pair(eventAfter([0, 1], [10, 11], [{ games, out: [] }])).pairings).toEqual([
    { attacker: [1], defender: [10] },
    { attacker: [0], defender: [11] },
  ]);
});

test('of two who are otherwise equal, the latecomer plays', () => {
  const history = [{ games: [[0, 10, 'defender']], out: [] }];
  for (const seed of upTo(8)) expect(pair(eventAfter([0, 1], [11], history, seed)).sittingOut).toEqual([0]);
});

test('with one team empty, or both, there are no tables', () => {
  expect(pair(eventAfter([0, 1], [], []))).toEqual({ pairings: [], sittingOut: [0, 1] });
  expect(pair(eventAfter([], [], []))).toEqual({ pairings: [], sittingOut: [] });
});

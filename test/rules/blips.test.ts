import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { startMission } from '../../src/rules/campaign/campaign.ts';
import { applyMove, NEW_GAME } from '../../src/rules/campaign/game.ts';
import { editArmy, lock } from '../../src/rules/campaign/muster.ts';
import { DEFAULT_RULINGS } from '../../src/rules/campaign/rulings.ts';
import { join } from '../../src/rules/campaign/seating.ts';
import { seated } from '../../src/rules/campaign/seats.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { ok } from '../../src/rules/result.ts';
import { dealOf } from '../../src/rules/skirmish/battle.ts';
import { inPlay, lossesOf } from '../../src/rules/skirmish/blip.ts';
import {
  destroy,
  escapeBlips,
  hide,
  joinUnit,
  leaveUnit,
  reveal,
  slay,
} from '../../src/rules/skirmish/blip-actions.ts';
import { parseBlipNumbers } from '../../src/rules/skirmish/blip-numbers.ts';
import { enlist } from '../../src/rules/units/army.ts';

const [SQUAD, CHAPLAIN, APOTHECARY, PRAETOR, GUARD, LIBRARIAN, DREADNOUGHT] = [1, 2, 3, 4, 5, 6, 7];
/** Unshuffled: 1 is the squad with its Chaplain and apothecary, 2 the Warlord and his guard, then 3 and 4. */
const UNITS = [
  ['unit', null],
  ['character', SQUAD],
  ['attachment', SQUAD],
  ['character', null],
  ['retinue', PRAETOR],
  ['character', null],
  ['unit', null],
].map(([role, inside], index) => {
  const id = index + 1;
  return { id, name: id, role, inside, warlord: id === PRAETOR, models: null, points: null };
});
const IN_ORDER = tray(() => 0);
const sealing = (dice) => ({ dice, seal: () => 'seal' });

const me = (game) => seated(game.seats, 0);
const decide = (game, rule, ...args) => rule(game, me(game), ...args);
const reason = (...move) => decide(...move).refusal?.reason;
const blip = (game, number) => game.deals.attacker.blips[number - 1];
const losses = (game) => lossesOf(game.deals.attacker);

function after(game, decision) {
  expect(decision.refusal).toBeUndefined();
  return applyMove(game, { step: game.step + 1, player: 0, side: 'attacker', events: decision.value });
}

const play = (game, ...moves) => moves.reduce((now, move) => after(now, decide(now, ...move)), game);

function mustered({ type = 'salvation', memory = 'players', units = UNITS } = {}) {
  const rulings = { ...DEFAULT_RULINGS, memory };
  const started = after(NEW_GAME, startMission({ type, goal: null, lead: null }, rulings, IN_ORDER));
  return play(after(started, join(started, 0, 'attacker')), [editArmy, () => ok({ units, nextId: 8 })]);
}

const locked = (options?) => play(mustered(options), [lock, sealing(IN_ORDER)]);

describe('the lock', () => {
  test('deals one hidden blip to each unit that stands alone', () => {
    expect(locked().deals.attacker.blips).toEqual(
      [[SQUAD, CHAPLAIN, APOTHECARY], [PRAETOR, GUARD], [LIBRARIAN], [DREADNOUGHT]].map((units, index) => {
        return { number: index + 1, state: 'hidden', units, sighting: null };
      }),
    );
  });

  test('gives each of the 24 orders of four blips for exactly one run of chance', () => {
    const orders = Array.from({ length: 24 }, (_, run) => {
      let left = run;
      const chance = (count) => {
        const digit = left % count;
        left = Math.floor(left / count);
        return digit;
      };
      return JSON.stringify(decide(mustered(), lock, sealing(tray(chance))).value[0].blips);
    });
    expect(new Set(orders).size).toBe(24);
  });

  test('is not steered by entered faces', () => {
    const dealt = (faces) => decide(mustered(), lock, sealing(tray(seeded(1), faces))).value[0].blips;
    expect(dealt([4, 3, 2, 1])).toEqual(dealt([]));
  });

  test('needs an army with every apothecary in a unit, and happens once', () => {
    const loose = UNITS.map((unit) => (unit.id === APOTHECARY ? { ...unit, inside: null } : unit));
    expect(reason(mustered({ units: [] }), lock, sealing(IN_ORDER))).toBe('noArmy');
    expect(reason(mustered({ units: loose }), lock, sealing(IN_ORDER))).toBe('looseAttachments');
    expect(reason(locked(), lock, sealing(IN_ORDER))).toBe('alreadyLocked');
    expect(reason(locked(), editArmy, (army) => enlist(army, []))).toBe('alreadyLocked');
  });

  test('opens to nobody on the other side', () => {
    const game = after(locked(), join(locked(), 1, 'defender'));
    expect(dealOf(game, seated(game.seats, 1))).toBeNull();
  });
});

describe('sight', () => {
  test('revealing a blip shows everyone in it, and hiding it takes that back', () => {
    const seen = play(locked(), [reveal, [1]]);
    expect(blip(seen, 1)).toMatchObject({ state: 'revealed', sighting: { units: [SQUAD, CHAPLAIN, APOTHECARY] } });
    expect(blip(play(seen, [hide, [1]]), 1)).toEqual({ ...blip(locked(), 1), seen: true });
  });

  test('one bad number refuses them all, and one that is already done is passed over', () => {
    const game = play(locked(), [reveal, [1]], [destroy, [4], []]);
    expect(reason(game, reveal, [2, 5])).toBe('noSuchBlip');
    expect(reason(game, reveal, [2, 4])).toBe('blipIs');
    expect(reason(game, reveal, [1])).toBe('blipIs');
    expect(decide(game, reveal, [1, 2]).value[0].blips).toEqual([2]);
  });

  test('a character who joins a revealed unit is unseen until it is revealed again', () => {
    const joined = play(locked(), [reveal, [4]], [joinUnit, LIBRARIAN, DREADNOUGHT]);
    expect(blip(joined, 4).sighting.units).toEqual([DREADNOUGHT]);
    expect(blip(play(joined, [reveal, [4]]), 4).sighting.units).toEqual([DREADNOUGHT, LIBRARIAN]);
  });

  test('what the bot remembers does not change with what happens out of sight', () => {
    const hidden = play(locked({ memory: 'bot' }), [reveal, [1]], [hide, [1]]);
    for (const move of [slay, leaveUnit]) {
      expect(blip(play(hidden, [move, CHAPLAIN]), 1).sighting.units).toEqual([SQUAD, CHAPLAIN, APOTHECARY]);
    }
  });
});

describe('characters', () => {
  test('one who leaves takes the next unused number, even after giving one up', () => {
    const game = play(locked(), [leaveUnit, CHAPLAIN], [joinUnit, LIBRARIAN, SQUAD], [leaveUnit, LIBRARIAN]);
    expect([3, 5, 6].map((number) => blip(game, number))).toMatchObject([
      { state: 'merged', units: [] },
      { state: 'hidden', units: [CHAPLAIN] },
      { state: 'hidden', units: [LIBRARIAN] },
    ]);
  });

  test.each([
    ['leaveUnit', [leaveUnit, APOTHECARY], 'attachmentStays'],
    ['leaveUnit', [leaveUnit, PRAETOR], 'boundToRetinue'],
    ['leaveUnit', [leaveUnit, LIBRARIAN], 'alreadyAlone'],
    ['joinUnit', [joinUnit, CHAPLAIN, SQUAD], 'alreadyTogether'],
    ['joinUnit', [joinUnit, DREADNOUGHT, SQUAD], 'notACharacter'],
    ['slay', [slay, SQUAD], 'notACharacter'],
  ])('%s refuses case %#', (_, move, expected) => {
    expect(reason(locked(), ...move)).toBe(expected);
  });

  test('one who outlives the unit keeps its blip, and an apothecary dies with it', () => {
    const game = play(locked(), [destroy, [1], [CHAPLAIN, APOTHECARY]]);
    expect(blip(game, 1)).toMatchObject({ state: 'hidden', units: [CHAPLAIN] });
    expect(reason(game, slay, APOTHECARY)).toBe('notInPlay');
  });

  test('a leader is free once the retinue is dead, and a retinue outlives its leader', () => {
    const freed = play(locked(), [destroy, [2], [PRAETOR]], [joinUnit, PRAETOR, DREADNOUGHT]);
    expect(blip(freed, 4).units).toEqual([DREADNOUGHT, PRAETOR]);
    expect(blip(play(locked(), [slay, PRAETOR]), 2)).toMatchObject({ state: 'hidden', units: [GUARD] });
  });

  test('slaying one who stands alone destroys the blip', () => {
    expect(blip(play(locked(), [slay, LIBRARIAN]), 3).state).toBe('destroyed');
  });
});

describe('losses', () => {
  test('out of sight, every blip counts alike and no Warlord is known to have died', () => {
    for (const number of [1, 2, 3, 4]) {
      const lost = losses(play(locked(), [destroy, [number], []]));
      expect(lost).toEqual({ units: 1, unseen: 1, warlord: false, escaped: 0, onTable: 3 });
    }
    const slain = [CHAPLAIN, APOTHECARY, PRAETOR].map((id) => losses(play(locked(), [slay, id])));
    expect(slain).toEqual([slain[0], slain[0], slain[0]]);
  });

  test('in sight, each unit and character counts, and the Warlord is known', () => {
    const seen = play(locked(), [reveal, [1, 2]]);
    expect(losses(play(seen, [destroy, [1], []]))).toMatchObject({ units: 2, unseen: 0, warlord: false });
    expect(losses(play(seen, [slay, PRAETOR]))).toMatchObject({ units: 1, unseen: 0, warlord: true });
  });

  test('units escape in Salvation only', () => {
    expect(losses(play(locked(), [escapeBlips, [1, 3]]))).toMatchObject({ units: 0, escaped: 2, onTable: 2 });
    expect(reason(locked({ type: 'voidstrike' }), escapeBlips, [1])).toBe('noEscape');
  });
});

test('in any play, numbers have no gaps, nobody is in two blips, and only the revealed are named', () => {
  const [number, id] = [fc.integer({ min: 1, max: 7 }).map((one) => [one]), fc.integer({ min: 1, max: 7 })];
  const move = fc.oneof(
    fc.tuple(fc.constantFrom(reveal, reveal, hide, escapeBlips), number),
    fc.tuple(fc.constant(destroy), number, fc.array(id)),
    fc.tuple(fc.constantFrom(joinUnit, joinUnit, leaveUnit, leaveUnit, slay), fc.constantFrom(2, 3, 4, 6), id),
  );
  const property = fc.property(fc.array(move, { maxLength: 40, size: 'max' }), (moves) => {
    let game = locked();
    const shown = new Set();
    for (const each of moves) {
      if (!decide(game, ...each).ok) continue;
      if (each[0] === reveal) for (const unit of blip(game, each[1][0]).units) shown.add(unit);
      game = play(game, each);
      const { blips } = game.deals.attacker;
      const placed = blips.flatMap(({ units }) => units);
      expect(blips.map((one) => one.number)).toEqual(blips.map((_, index) => index + 1));
      expect(new Set(placed).size).toBe(placed.length);
      expect(blips.filter((one) => inPlay(one) && one.units.length === 0)).toEqual([]);
      expect(blips.filter((one) => one.state === 'hidden' && one.sighting)).toEqual([]);
      expect(blips.flatMap((one) => one.sighting?.units ?? []).filter((unit) => !shown.has(unit))).toEqual([]);
    }
  });
  fc.assert(property, { seed: 3, numRuns: 200 });
});

describe('typed blip numbers', () => {
  test.each([
    ['3', [3]],
    ['6 1 4 1', [1, 4, 6]],
    ['2-5', [2, 3, 4, 5]],
    [' 2 – 4,7 ', [2, 3, 4, 7]],
    ['Blips #1, 2 and 3.', [1, 2, 3]],
    ['１ to ３', [1, 2, 3]],
  ])('%s', (typed, numbers) => {
    expect(parseBlipNumbers(typed)).toEqual(ok(numbers));
  });

  test.each(['', '0', '-1', '5-2', '1.5', '1-', '1-999999999', 'all', '1e2'])('“%s” is refused', (typed) => {
    expect(parseBlipNumbers(typed).refusal.reason).toBe('notBlipNumbers');
  });
});

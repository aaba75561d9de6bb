import { expect, test } from 'vitest';
import { NO_PROFILE, resolveHits } from '../../src/rules/attacks/hazards.ts';
import { tray } from '../../src/rules/dice.ts';
import { BOARDING_EVENTS } from '../../src/store/schemas/boarding.ts';

const dice = (...faces) => faces.map((face) => ({ face }));
const hitsOn = (source, count, profile, hull = false) => ({
  source,
  count,
  hull,
  profile: { ...NO_PROFILE, ...profile },
});

/** As 0.2.0 stored it: the dice, and no outcome. */
function readBack(hits, faces) {
  const event = { type: 'blipHit', side: 'attacker', blip: 1, hit: { turn: 2, hits, faces, unsaved: 1 } };
  return BOARDING_EVENTS.read(1, JSON.stringify([event]))[0].hit.roll;
}

test('a hit stored by 0.2.0 keeps the dice and losses that it showed, where the rules now differ', () => {
  // Strength 5 kills a Toughness 2 model outright, but 0.2.0 had it live to take a Strength test.
  const hits = hitsOn('wildfire', 2, { toughness: 2, wounds: 2, strength: 3 }, true);
  const faces = [3, 1, 2, 6];
  const today = resolveHits(tray(expect.unreachable, faces), hits).value;
  expect(today.forcedTest).toMatchObject({ rolls: [{ face: 2 }], failed: 0 });
  expect(readBack(hits, faces)).toMatchObject({ unsaved: 1, forcedTest: { rolls: dice(2, 6), failed: 1 } });
});

test('its saves are read in the order that 0.2.0 rolled them', () => {
  const hits = hitsOn('wildfire', 3, { toughness: 4, save: 3, invulnerable: 5, heavy: true, leadership: 7 });
  expect(readBack(hits, [6, 3, 2, 1, 4, 3, 4, 4])).toMatchObject({
    damage: {
      volleys: [
        {
          wounds: 2,
          piercing: 1,
          saves: [
            { kind: 'armour', rolls: dice(1), rerolls: dice(3), saved: 1 },
            { kind: 'invulnerable', rolls: dice(4), saved: 0 },
          ],
        },
      ],
    },
    forcedTest: { kind: 'pinning', rolls: dice(4, 4), pinned: true },
  });
});

test('and so are its hits on armour', () => {
  expect(readBack(hitsOn('quake', 3, { armour: 10, invulnerable: 5 }), [6, 5, 4, 1, 5, 2]).damage).toMatchObject({
    rending: dice(1),
    scored: { glancing: 1, penetrating: 1 },
    unsaved: { glancing: 0, penetrating: 1 },
  });
});

test('a hit stored now is shown from its outcome, whatever its dice would give', () => {
  const hits = hitsOn('collapse', 1, { toughness: 4 });
  const roll = resolveHits(tray(expect.unreachable, [6]), hits).value;
  const move = [
    { type: 'blipHit', side: 'attacker', blip: 1, hit: { turn: 2, hits, faces: [1], unsaved: 1, roll, byCard: false } },
  ];
  expect(BOARDING_EVENTS.read(BOARDING_EVENTS.version, BOARDING_EVENTS.write(move))).toEqual(move);
});

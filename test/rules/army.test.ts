import fc from 'fast-check';
import { describe, expect, test } from 'vitest';
import { ok } from '../../src/rules/result.ts';
import {
  attach,
  copyArmy,
  detach,
  dismiss,
  enlist,
  groups,
  makeRetinue,
  NO_ARMY,
  rename,
  setRole,
  setWarlord,
} from '../../src/rules/units/army.ts';

const recruit = (role, more = {}) => ({ role, retinueOf: null, warlord: false, models: null, points: null, ...more });
const many = (count, role) => Array.from({ length: count }, () => recruit(role));
const unit = (army, id) => army.units.find((each) => each.id === id);
const blips = (army) => groups(army.units).map((group) => group.map(({ id }) => id));
const put = (army, joiner, host) => attach(army, unit(army, joiner), unit(army, host));
const reason = (edit) => edit.refusal?.reason;

const [PRAETOR, GUARD, CHAPLAIN, LIBRARIAN, SQUAD, APOTHECARY] = [1, 2, 3, 4, 5, 6];
const army = enlist(NO_ARMY, [
  recruit('character', { warlord: true }),
  recruit('unit', { retinueOf: 0 }),
  recruit('character'),
  recruit('character'),
  recruit('unit'),
  recruit('attachment'),
]).value;

describe('enlisting', () => {
  test('a retinue shares its leader’s blip, and everyone else stands alone', () => {
    expect(blips(army)).toEqual([[PRAETOR, GUARD], [CHAPLAIN], [LIBRARIAN], [SQUAD], [APOTHECARY]]);
  });

  test('an army has one Warlord', () => {
    const warlords = ({ units }) => units.filter(({ warlord }) => warlord).map(({ id }) => id);
    const crowned = recruit('character', { warlord: true });
    expect(warlords(enlist(NO_ARMY, [crowned, crowned]).value)).toEqual([1]);
    expect(warlords(enlist(army, [crowned]).value)).toEqual([PRAETOR]);
    expect(warlords(setWarlord(army, unit(army, SQUAD), true))).toEqual([SQUAD]);
    expect(warlords(setWarlord(army, unit(army, SQUAD), false))).toEqual([PRAETOR]);
  });

  test('200 units fit, and the 201st does not', () => {
    const full = enlist(NO_ARMY, many(200, 'unit')).value;
    expect(full.units).toHaveLength(200);
    expect(reason(enlist(full, many(1, 'unit')))).toBe('armyTooLarge');
  });

  test('a copy keeps who is with whom, under ids that are new', () => {
    expect(blips(copyArmy(army, put(army, CHAPLAIN, SQUAD).value.units))).toEqual([[7, 8], [10], [11, 9], [12]]);
  });
});

describe('joining before the lock', () => {
  test('a character joins a unit, another character, or a leader and retinue', () => {
    expect(blips(put(army, CHAPLAIN, SQUAD).value)).toContainEqual([SQUAD, CHAPLAIN]);
    expect(blips(put(army, CHAPLAIN, LIBRARIAN).value)).toContainEqual([LIBRARIAN, CHAPLAIN]);
    expect(blips(put(army, CHAPLAIN, GUARD).value)).toContainEqual([PRAETOR, GUARD, CHAPLAIN]);
  });

  test.each([
    ['a unit joins nothing', SQUAD, CHAPLAIN, 'notACharacter'],
    ['a leader stays with the retinue', PRAETOR, SQUAD, 'boundToRetinue'],
    ['an apothecary needs more than a character', APOTHECARY, CHAPLAIN, 'notAUnit'],
    ['an apothecary is no unit to join', CHAPLAIN, APOTHECARY, 'notAUnit'],
    ['nobody joins themselves', CHAPLAIN, CHAPLAIN, 'alreadyTogether'],
  ])('%s', (_, joiner, host, expected) => {
    expect(reason(put(army, joiner, host))).toBe(expected);
  });

  test('characters stay together when the one that they joined goes', () => {
    const three = enlist(NO_ARMY, [...many(3, 'character'), recruit('unit')]).value;
    const joined = put(put(three, 2, 1).value, 3, 1).value;
    expect(blips(detach(joined, unit(joined, 1)).value)).toEqual([[1], [2, 3], [4]]);
    expect(blips(put(joined, 1, 4).value)).toEqual([
      [2, 3],
      [4, 1],
    ]);
  });

  test('a blip holds ten', () => {
    let crowd = enlist(NO_ARMY, [recruit('unit'), ...many(10, 'character')]).value;
    for (let id = 2; id <= 10; id++) crowd = put(crowd, id, 1).value;
    expect(reason(put(crowd, 11, 1))).toBe('blipFull');
  });

  test('removing a leader leaves the retinue as a unit', () => {
    expect(unit(dismiss(army, unit(army, PRAETOR)), GUARD)).toMatchObject({ role: 'unit', inside: null });
  });

  test('an apothecary whose retinue is removed needs a unit again', () => {
    const attached = put(army, APOTHECARY, GUARD).value;
    expect(unit(dismiss(attached, unit(army, GUARD)), APOTHECARY).inside).toBeNull();
  });

  test('so does a character in a group of characters who turns out to be an apothecary', () => {
    const joined = put(army, CHAPLAIN, LIBRARIAN).value;
    expect(unit(setRole(joined, unit(joined, CHAPLAIN), 'attachment'), CHAPLAIN).inside).toBeNull();
  });
});

test('no run of edits loses a unit, or leaves a blip that the rules forbid', () => {
  const edits = {
    attach,
    makeRetinue,
    detach,
    rename: (before, one) => ok(rename(before, one)),
    dismiss: (before, one) => ok(dismiss(before, one)),
    crown: (before, one) => ok(setWarlord(before, one, true)),
    unit: (before, one) => ok(setRole(before, one, 'unit')),
    character: (before, one) => ok(setRole(before, one, 'character')),
    attachment: (before, one) => ok(setRole(before, one, 'attachment')),
  };
  const id = fc.integer({ min: 1, max: 6 });
  const runs = fc.array(fc.tuple(fc.constantFrom(...Object.keys(edits)), id, id), { maxLength: 25, size: 'max' });
  const property = fc.property(runs, (run) => {
    let now = army;
    for (const [name, one, other] of run) {
      const edited = unit(now, one) && unit(now, other) && edits[name](now, unit(now, one), unit(now, other));
      if (!edited?.ok) continue;
      const kept = now.units.map((each) => each.id).filter((each) => name !== 'dismiss' || each !== one);
      now = edited.value;
      expect(blips(now).flat().sort()).toEqual(kept);
      expect(now.units.filter(({ warlord }) => warlord).length).toBeLessThanOrEqual(1);
      for (const group of groups(now.units)) {
        const [host, ...guests] = group.map(({ role }) => role);
        expect(guests).not.toContain('unit');
        expect(host).not.toBe('retinue');
        if (host === 'attachment') expect(guests).toEqual([]);
        if (guests.includes('attachment')) expect(host === 'unit' || guests.includes('retinue')).toBe(true);
      }
    }
  });
  fc.assert(property, { seed: 3, numRuns: 300 });
});

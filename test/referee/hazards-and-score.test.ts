import { describe, expect, test } from 'vitest';
import { readyMade } from '../../src/rosters/forces.ts';
import { NO_PROFILE } from '../../src/rules/attacks/hazards.ts';
import { score } from '../../src/rules/mission/score.ts';
import { findEvent } from '../../src/rules/result.ts';
import { options } from '../../src/rules/skirmish/core.ts';
import { standingOf } from '../../src/rules/skirmish/standing-orders.ts';
import { DONE, move } from '../support/counters.ts';
import { openRefereed, questionOf } from '../support/refereed.ts';
import { OPEN } from '../support/skirmish.ts';
import { oneOff, roll, TURN } from './acts.ts';

const seenBy = (player) => player.sees().armoury().observation();
const breachesOf = (asked) => questionOf(asked).proposal.breaches.map(({ rule }) => rule);

/** Two ready-made forces on an open deck before Turn 1: Ann's in the south, and Bob's in the north. */
async function deployed(mission = oneOff().mission) {
  const table = openRefereed();
  const { ann, bob } = table;
  await ann.does({ ...oneOff(bob), mission });
  await ann.does({ type: 'importPlan', plan: OPEN, quietly: false });
  for (const [player, force, y] of [
    [ann, 'breachers', 17],
    [bob, 'crew', 31],
  ]) {
    await player.does({ type: 'muster', units: readyMade(force).units });
    await player.does({ type: 'lock' });
    for (const { number } of player.sees().own().key.blips) await player.does(move(number, [2 + 2 * number, y]));
  }
  return table;
}

describe('a Structural Collapse', () => {
  const hit = (count) => ({ type: 'sufferHazard', source: 'collapse', blip: 1, count });
  const typed = {
    type: 'hitBlip',
    blip: 1,
    hits: { source: 'collapse', count: 1, hull: false, profile: { ...NO_PROFILE, toughness: 10 } },
  };

  /** Ann has won the roll-off. */
  async function collapsing() {
    const table = await deployed();
    await table.bob.answers(await table.ann.does(roll('6 6 6 1')));
    return table;
  }

  async function caught() {
    const table = await collapsing();
    await table.ann.does({ type: 'chooseQuadrant', quadrant: 'nw' });
    return table;
  }

  test('hits every model of every unit that it caught in one action, once', async () => {
    const { ann, bob } = await caught();
    const blips = bob
      .sees()
      .own()
      .key.blips.map(({ number }) => number);
    const { events } = await bob.does({ type: 'sufferHazards' });
    expect(findEvent(events, 'hazardSuffered').blips).toEqual(blips);
    const { deals, cards } = seenBy(bob);
    const modelsIn = ({ units }) =>
      units.flatMap((id) => cards[deals.defender.army][id].card.kinds).reduce((all, { count }) => all + count, 0);
    expect(deals.defender.blips.map((blip) => blip.hit.hits.count)).toEqual(deals.defender.blips.map(modelsIn));
    expect(await bob.refusal({ type: 'sufferHazards', anyway: true })).toBe('noHitsOwed');
    expect(await ann.refusal({ type: 'sufferHazards' })).toBe('noHitsOwed');
    expect(findEvent((await ann.does(DONE)).events, 'hazardSuffered')).toBeUndefined();
  });

  test.each([hit(1), typed])('is not dodged by a $type before its quadrant is picked', async (action) => {
    const { bob } = await collapsing();
    expect(breachesOf(await bob.does(action))).toEqual(['hitsTooSoon']);
  });

  test.each([hit(1), typed])('is not dodged by a $type of one hit', async (action) => {
    const { bob } = await caught();
    expect(breachesOf(await bob.does(action))).toEqual(['hitsByHand']);
    expect(questionOf(await bob.does(hit(null)))).toBeUndefined();
  });
});

describe('a score that the bot keeps', () => {
  async function underWay() {
    const table = await deployed();
    await table.ann.does(TURN);
    return { ...table, twoMoreForAnn: { type: 'giveTally', tally: { counts: { 'defender-lost': 2 }, facts: [] } } };
  }

  test('is changed in a player’s own favour only with an Accept, which is asked with the new totals', async () => {
    const { ann, bob, twoMoreForAnn, restart } = await underWay();
    const before = score(ann.sees().view).totals;
    const totals = { ...before, attacker: before.attacker + 2 };
    const asked = await ann.does(twoMoreForAnn);
    expect(questionOf(asked).proposal.breaches).toMatchObject([{ rule: 'scoreChanged', totals }]);
    expect(score(ann.sees().view).totals).toEqual(before);
    await restart();
    await bob.answers(asked);
    expect(score(ann.sees().view).totals).toEqual(totals);
  });

  test('is changed to a player’s own cost at once', async () => {
    const { bob, twoMoreForAnn } = await underWay();
    expect(findEvent((await bob.does(twoMoreForAnn)).events, 'tallied')).toBeDefined();
  });
});

test('the Bridge’s die is not entered unasked', async () => {
  const { bob } = await deployed({ type: 'wrecking', goal: 'bridge', lead: null });
  const tally = { counts: {}, facts: [] };
  expect(breachesOf(await bob.does({ type: 'giveTally', tally, dice: '6' }))).toEqual(['enteredDice']);
});

test('a unit’s weapons for combat are chosen in private, from its own card', async () => {
  const { ann, bob } = await deployed();
  await ann.does(TURN);
  await ann.does(DONE);
  const fight = { type: 'fight', blip: 1, target: 1 };
  const [{ key }] = bob.sees().armoury().previewOrder(fight).value.choices;
  const known = () => [ann.sees().view, ann.sees().log(), options(seenBy(ann), 'attacker'), seenBy(ann)];
  const before = known();
  const chosen = () => standingOf(seenBy(bob).deals.defender).weapons;
  expect(await bob.refusal({ type: 'chooseWeapons', blip: 1, weapons: ['f999.0'] })).toBe('noSuchWeapon');
  await bob.does({ type: 'chooseWeapons', blip: 1, weapons: [key] });
  expect(chosen()).toEqual({ 1: [key] });
  expect(known()).toEqual(before);
  await bob.does({ type: 'chooseWeapons', blip: 1, weapons: [] });
  expect(chosen()).toEqual({});
});

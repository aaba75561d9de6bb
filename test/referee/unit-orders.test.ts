import { expect, test } from 'vitest';
import { eventsWords } from '../../src/messages/campaign/events.ts';
import { readyMade } from '../../src/rosters/forces.ts';
import { seeded } from '../../src/rules/dice.ts';
import { score } from '../../src/rules/mission/score.ts';
import { findEvent } from '../../src/rules/result.ts';
import { actionOf } from '../../src/rules/skirmish/actions.ts';
import { check, options } from '../../src/rules/skirmish/core.ts';
import { isClean } from '../../src/rules/skirmish/orders/rule.ts';
import { sideToPlay } from '../../src/rules/skirmish/sequence.ts';
import { standingOf } from '../../src/rules/skirmish/standing-orders.ts';
import { DONE, move } from '../support/counters.ts';
import { openRefereed, questionOf } from '../support/refereed.ts';
import { OPEN } from '../support/skirmish.ts';
import { oneOff, TURN, UNDO } from './acts.ts';

const seenBy = (player) => player.sees().armoury().observation();

/** Turn 1 of Drives, with two ready-made forces in lines 14" apart on an open deck. */
async function facingLines(seed = 1) {
  const table = openRefereed({ seed });
  const { ann, bob } = table;
  await ann.does({ ...oneOff(bob), mission: { type: 'wrecking', goal: 'drives', lead: null } });
  await ann.does({ type: 'importPlan', plan: OPEN, quietly: false });
  if (!ann.sees().view.mission.setup.objectives) await ann.does({ type: 'rollSetup', roll: 'objectives' });
  if (!ann.sees().view.mission.deck.markers) await bob.does({ type: 'placeObjectives', tiles: null });
  for (const [player, force, y] of [
    [ann, 'breachers', 17],
    [bob, 'crew', 31],
  ]) {
    await player.does({ type: 'muster', units: readyMade(force).units });
    await player.does({ type: 'lock' });
    for (const { number } of player.sees().own().key.blips) await player.does(move(number, [8 + 4 * number, y]));
  }
  await ann.does(TURN);
  return table;
}

test('a standing order is told to nobody, outlives a restart, and makes an undo need an Accept', async () => {
  const { ann, bob, restart } = await facingLines();
  const before = [ann.sees().view, ann.sees().log(), seenBy(ann)];
  await bob.does({ type: 'setStandingOrders', blip: null, reactions: ['suppress'] });
  await restart();
  expect([ann.sees().view, ann.sees().log(), seenBy(ann)]).toEqual(before);
  expect(standingOf(seenBy(bob).deals.defender).army).toEqual(['suppress']);

  const { events } = await ann.does(move(1, [12, 20]));
  expect(findEvent(events, 'reactionMade')).toMatchObject({ side: 'defender', reaction: 'suppress', target: 1 });
  expect(questionOf(await ann.does(UNDO)).proposal.kind).toBe('undo');
});

test('both players can see a volley’s dice, and only its own side or a post in sight names its weapons', async () => {
  const { ann, bob } = await facingLines();
  const [order] = options(seenBy(ann), 'attacker').flatMap(({ orders }) =>
    orders.filter(({ type }) => type === 'shoot'),
  );
  const { after } = ann.sees().armoury().previewOrder(actionOf(order)).value;
  const { step } = findEvent((await ann.does({ ...actionOf(order), after })).events, 'unitShot');
  const [own, theirs, inSight] = [
    ann.sees().ownResults(step),
    bob.sees().ownResults(step),
    bob.sees().resultsInSight(step),
  ].map(([{ roll }]) => roll.weapons[0]);
  expect([own.name, theirs.name, inSight.name]).toEqual([expect.any(String), null, own.name]);
  expect(theirs.roll).toEqual(own.roll);
  expect(JSON.stringify(bob.sees().log())).not.toContain(own.name);
  expect(await ann.refusal({ ...actionOf(order), after })).toBe('attackMade');
  expect(questionOf(await ann.does(actionOf(order))).proposal.breaches).toMatchObject([{ rule: 'alreadyShot' }]);
});

test('a Wrecking mission is played to its score with offered orders alone, and nobody is asked anything', async () => {
  const { ann, bob, restart } = await facingLines(3);
  const chance = seeded(3);
  const players = { attacker: ann, defender: bob };
  const entries = [];
  const send = async (player, action) => entries.push(...(await player.does({ ...action, anyway: true })).events);
  for (const player of [ann, bob])
    await player.does({ type: 'setStandingOrders', blip: null, reactions: ['suppress', 'displace', 'brace'] });
  while (ann.sees().view.mission.talliedOn === null) {
    const side = sideToPlay(ann.sees().view.mission);
    if (side === null) {
      await send(ann, TURN);
      continue;
    }
    for (const types of [['move'], ['shoot', 'wreck'], ['charge'], ['fight']]) {
      for (const { orders } of options(seenBy(players[side]), side)) {
        const offered = orders.filter(({ type }) => types.includes(type));
        const order = offered.length > 0 && chance(4) > 0 && offered[chance(offered.length)];
        // An earlier unit's order may have changed what this one can do.
        if (order && isClean(check(seenBy(players[side]), order))) await send(players[side], actionOf(order));
      }
    }
    await send(players[side], DONE);
  }
  const types = entries.map(({ type }) => type);
  expect(types).toEqual(expect.arrayContaining(['unitShot', 'chargeRolled', 'combatFought', 'reactionMade']));
  expect(types).not.toContain('consentAsked');
  expect(eventsWords(entries)).not.toMatch(/undefined|NaN|\[object/);
  const { view } = ann.sees();
  expect(score(view).lines).toContainEqual({
    side: 'attacker',
    source: 'markersDestroyed',
    points: view.mission.wrecked.length,
  });
  await restart();
  expect(ann.sees().view).toEqual(view);
});

test('undoing a move that could have drawn a Suppress needs an Accept, though none was ordered', async () => {
  const { ann } = await facingLines();
  const { x } = ann.sees().view.mission.ground.positions.attacker[1].spot;
  await ann.does(move(1, [x / 10, 18]));
  expect(findEvent((await ann.does(UNDO)).events, 'undone')).toBeDefined();
  await ann.does(move(1, [x / 10, 22]));
  expect(questionOf(await ann.does(UNDO)).proposal.kind).toBe('undo');
});

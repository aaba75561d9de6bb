import { expect, test } from 'vitest';
import { isDark } from '../../src/rules/skirmish/board.ts';
import { placedOn } from '../../src/rules/skirmish/tabletop.ts';
import { referenceTable } from '../geometry/reference.ts';
import { upTo } from '../support/blips.ts';
import { DONE, door, move } from '../support/counters.ts';
import { luckOf } from '../support/luck.ts';
import { questionOf } from '../support/refereed.ts';
import { THOROUGH } from '../support/thorough.ts';
import { campaign, MINUTE, openMatch, UNDO } from './acts.ts';

const STYLES = ['companionways', 'cargo', 'hull'];

function randomAction(luck, { mission }, side, units) {
  const blip = 1 + luck.below(7);
  const { x = 180, y = 180 } = mission.ground.positions[side][blip]?.spot ?? {};
  const near = () => [x, y].map((tenths) => (tenths + luck.below(241) - 120) / 10);
  const actions = [
    [12, move(blip, ...upTo(1 + luck.below(2)).map(near))],
    [5, door(1 + luck.below(mission.deck.plan.doors.length || 1), luck.oneOf(['open', 'open', 'shut', 'destroyed']))],
    [3, DONE],
    [1, { type: 'rollDamage', ordnance: null, dice: luck.oneOf(['2 3', '1 1']) }],
    [1, { type: 'setConditions', conditions: { night: luck.percent(50) } }],
    [1, { type: 'joinUnit', character: units.at(-1), unit: luck.oneOf(units) }],
    [1, { type: 'leaveUnit', character: units.at(-1) }],
    [1, UNDO],
    [Number(luck.percent(20)), { type: 'generatePlan', order: { size: '36x36', style: 'cargo' } }],
  ];
  return luck.weighted(actions, ([weight]) => weight)[1];
}

test('after any run of actions every counter stands clear, and every one in sight is revealed', async () => {
  let sightings = 0;
  for (const seed of upTo(THOROUGH ? 18 : 3)) {
    const [luck, { ann, bob, wait }] = [luckOf(seed), await openMatch('ann', campaign())];
    await ann.does({ type: 'generatePlan', order: { seed, size: '36x36', style: STYLES[seed % 3] } });
    for (const person of [ann, bob]) {
      await person.locks('5x Squad; Captain (IC)');
      await person.does({ type: 'deployCounters' });
    }
    await ann.does({ type: 'nextTurn' });
    for (const _ of upTo(120)) {
      const [person, other] = luck.percent(50) ? [ann, bob] : [bob, ann];
      wait(2 * MINUTE);
      const { value } = await person.send(randomAction(luck, person.sees().view, person.sees().side, upTo(6)));
      if (value && questionOf(value)) await other.answers(value, luck.percent(80));
      const { view } = ann.sees();
      const { deck, turn } = view.mission;
      if (!deck || turn === 0) break;
      const reference = referenceTable(deck.plan, deck.state);
      const [attackers, defenders] = ['attacker', 'defender'].map((side) => placedOn(view, side));
      expect(
        [...attackers, ...defenders].filter(({ spot }) => !reference.clear(spot)),
        `seed ${seed}`,
      ).toEqual([]);
      const inSight = attackers.flatMap((one) =>
        defenders.flatMap((another) =>
          reference.sees(one.spot, another.spot, isDark(view.mission) ? 240 : Infinity) ? [one, another] : [],
        ),
      );
      expect(
        inSight.filter(({ state }) => state !== 'revealed'),
        `seed ${seed}`,
      ).toEqual([]);
      sightings += inSight.length;
    }
  }
  expect(sightings).toBeGreaterThan(100);
});

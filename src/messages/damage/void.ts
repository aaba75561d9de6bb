import type { ColdVoidGains, ShredVerdict, StrengthTests, Surroundings, Tests } from '../../rules/attacks/void.ts';
import type { Topic } from '../help/topic.ts';
import { type Message, message } from '../message.ts';
import { count, faces, lines, small } from '../text.ts';

export function strengthTestLines({ atMost, rolls, rerolls, failed }: StrengthTests): string {
  return lines(
    `**Strength tests**, passed on ${atMost === 1 ? 'a 1' : `${atMost} or less`}`,
    faces(rolls),
    rerolls.length > 0 && `Packs re-roll ${rerolls.length}: ${faces(rerolls)}`,
    `${rolls.length - failed} passed, ${failed} failed.`,
  );
}

export function removeTheLost(lost: number): string {
  return lost === 0 ? 'Nobody drifts off the hull.' : `Remove ${count(lost, 'model')}, lost to the void.`;
}

function lossMessage(tests: Tests, working: string, where: Surroundings | null): Message {
  return message(
    tests.failed > 0 ? 'danger' : 'safe',
    `## ${tests.failed} lost`,
    working,
    lines(
      removeTheLost(tests.failed),
      where?.hull === false &&
        small('This game is not on the outer hull, the only place for this test. See `/mission conditions`.'),
    ),
  );
}

export function blastMessage(tests: StrengthTests, where: Surroundings | null): Message {
  return lossMessage(tests, strengthTestLines(tests), where);
}

export function jumpMessage(tests: Tests, where: Surroundings | null): Message {
  const working = lines(
    '**Dangerous Terrain tests** for lighting packs, failed on a 1',
    faces(tests.rolls),
    `${tests.rolls.length - tests.failed} passed, ${tests.failed} failed.`,
  );
  return lossMessage(tests, working, where);
}

const SHRED: Readonly<Record<ShredVerdict, string>> = {
  gained: '**Shred:** re-roll failed wound rolls.',
  tooWeak: 'No Shred: that takes Strength 6 or more.',
  heavyTarget: 'No Shred: the target is Heavy.',
  bestSave: 'No Shred: the target has a 2+ save.',
};

function pinningLine(gained: boolean, hull: boolean): string {
  if (!gained) return 'Only a Blast gains Pinning.';
  return hull
    ? '**Pinning:** on the hull, an unsaved wound means a Strength test for each survivor under the blast instead. Roll them with `/void blast`.'
    : '**Pinning:** an unsaved wound calls for a Leadership test.';
}

function reach(where: Surroundings): string {
  if (where.hull) return 'This game is on the outer hull, which is always Cold Void.';
  if (where.coldVoid) return 'The whole table is Cold Void in this game.';
  return where.vented
    ? 'In this game that holds only in the vented areas.'
    : 'Nowhere in this game is Cold Void yet, so for now the attack is unchanged.';
}

export function weaponMessage({ shred, pinning }: ColdVoidGains, where: Surroundings | null): Message {
  const gains = [shred === 'gained' && 'Shred', pinning && 'Pinning'].filter(Boolean).join(' and ');
  return message(
    gains ? 'warning' : 'neutral',
    `## Cold Void adds ${gains || 'nothing'}`,
    lines(SHRED[shred], pinningLine(pinning, where?.hull ?? false)),
    where && reach(where),
  );
}

export const VOID_TOPICS: readonly Topic[] = [
  {
    name: 'hits',
    title: 'Resolving hits',
    aliases: ['wounds', 'saves'],
    text: lines(
      '`/damage hits` rolls for one unit. `count` is how many of its models were hit, up to 100. Give `toughness`, or `armour` for an Armour Value.',
      '- **Hull Quake:** S5 AP5, Pinning, Rending (6+).',
      '- **Wildfire:** the same, and the only Blast.',
      '- **Structural Collapse:** S4, Rending (5+), no AP and no Pinning. It glances any Armour Value on 4+.',
      '### The steps',
      '1. **Wound** on 4+ when Strength equals Toughness, and one easier or harder for each point between them, from 2+ to 6+. Toughness 4 or more above Strength is safe from all but Rending, which always wounds, at AP2.',
      '2. **Save.** An AP at or under the armour save cancels it, but never an invulnerable save. I use whichever is likelier to succeed, ordinary wounds first.',
      '3. **Re-roll** failed armour saves for Heavy models under a Blast.',
      '4. **Test.** An unsaved Pinning wound calls for 2D6 at or under `leadership`. Wildfire on the outer hull calls for Strength tests instead.',
      '',
      'Against an Armour Value, D6 + Strength glances if equal and penetrates if higher. Rending adds D3. Invulnerable saves follow, glancing hits first.',
      '`dice` are used in the order above. Cover, Feel No Pain, Instant Death and Fearless are left to you.',
      small(
        'Rending, Shred, Pinning and Heavy follow the community’s 2nd edition data files. The To Wound steps, AP and the tests come from related games, so follow your rulebook if it differs.',
      ),
    ),
  },
  {
    name: 'coldvoid',
    title: 'Cold Void',
    aliases: ['cold void', 'vacuum'],
    text: lines(
      'With the air gone, attacks are deadlier:',
      '- Strength 6 or more gains **Shred** (re-roll failed wound rolls). Heavy targets are spared, as are those with a 2+ armour or cover save.',
      '- A Blast gains **Pinning**.',
      '',
      'It covers the outer hull, any vented area, or the whole table after `/mission conditions coldvoid:True`.',
      '`/void weapon` works it out for one attack. It adds nothing to a Hull Quake, Wildfire or Structural Collapse: they are too weak for Shred, and Wildfire has Pinning already.',
    ),
  },
  {
    name: 'hull',
    title: 'The outer hull',
    aliases: ['outer hull', 'jump packs', 'jet packs', 'strength test'],
    text: lines(
      'All or Nothing is fought outside the ship. `/mission conditions hull:True` takes any other game there.',
      '- The whole table is **Cold Void**, and terrain covers a quarter of it at most.',
      '- **Blasts.** Where one would cause a Pinning test, each survivor under it rolls a D6 instead. It is lost if it rolls over its Strength, or a 6. Jump and jet packs re-roll a failure. Use `/void blast`.',
      '- **Packs.** Each model that lights one takes a Dangerous Terrain test, and is lost on a 1. Use `/void jump`.',
      '- There are no doors, and Depressurization does nothing more (a ruling).',
      small('These tests follow related games, so follow your rulebook if it differs.'),
    ),
  },
];

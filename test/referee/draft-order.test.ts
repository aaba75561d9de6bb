import { expect, test } from 'vitest';
import { readText } from '../../src/rosters/typed.ts';
import { seeded, shuffle } from '../../src/rules/dice.ts';
import { openRefereed } from '../support/refereed.ts';

const LIST =
  'Oskel (IC); Vael (IC); Apothecary; 10x Tactical Marines in Rhino 100 pts; Javelin x2 (180); Morrow Squad; Hounds';
const own = (player) => player.sees().own();
const described = (player) =>
  own(player)
    .draft.map((blip) =>
      blip.map(({ name, role, warlord, models, points }) => [name, role, warlord, models, points].join()).sort(),
    )
    .sort();
const answer = (player, yes) =>
  player.does({ type: 'answerList', doubt: own(player).question.doubt, below: own(player).nextId, yes });
const idOf = (player, name) =>
  own(player)
    .draft.flat()
    .find((unit) => unit.name.startsWith(name)).id;

/** Each changes something of its own, so that the player means the same by them in any order. */
function editsFor(player) {
  const [oskel, vael, medic, marines, javelin, morrow, hounds] = ['Osk', 'Vael', 'Apo', 'Tac', 'Jav', 'Mor', 'Hou'].map(
    (name) => idOf(player, name),
  );
  const edit = (unit, edit) => () => player.does({ type: 'editUnit', unit, edit });
  return [
    edit(oskel, { kind: 'attach', to: marines }),
    edit(medic, { kind: 'attach', to: morrow }),
    edit(morrow, { kind: 'retinue', to: vael }),
    edit(marines, { kind: 'warlord', warlord: true }),
    edit(javelin, { kind: 'rename', name: 'Swift' }),
    edit(hounds, { kind: 'dismiss' }),
    () => player.does({ type: 'addUnits', units: readText('Rapier 40 pts').value.units }),
  ];
}

test.each([0, 1, 2, 3, 4, 5, 6, 7])(
  'answers, edits and a restart give one army in any order (seed %i)',
  async (seed) => {
    const { ann, restart } = openRefereed();
    const pick = seeded(seed);
    const yes = { counts: Boolean(seed & 1), copies: Boolean(seed & 2), transports: Boolean(seed & 4) };
    const armies = [];
    for (let round = 0; round < 6; round++) {
      await ann.musters(LIST);
      const asked = [];
      const answerNext = () => {
        asked.push(own(ann).question.doubt);
        return answer(ann, yes[asked.at(-1)]);
      };
      const steps = [answerNext, answerNext, answerNext, ...editsFor(ann), restart];
      for (const step of round === 0 ? steps : shuffle(steps, pick)) await step();
      expect([asked, own(ann).question]).toEqual([['counts', 'copies', 'transports'], null]);
      armies.push(described(ann));
    }
    expect(armies).toEqual(armies.map(() => armies[0]));
    const squads = yes.counts ? 1 : 10;
    const units = own(ann).draft.flat();
    expect(units).toHaveLength(6 + squads + Number(yes.copies) + (yes.transports ? squads : 0));
    expect(units.reduce((sum, { points }) => sum + points, 0)).toBe(320);
  },
);

test('what was done to any of ten copies goes to the one squad that they turn out to be', async () => {
  const { ann } = openRefereed();
  await ann.musters('Oskel (IC); 10x Marines');
  const [oskel, first, second, third, fourth] = own(ann)
    .draft.flat()
    .map(({ id }) => id);
  await ann.does({ type: 'editUnit', unit: first, edit: { kind: 'dismiss' } });
  await ann.does({ type: 'editUnit', unit: oskel, edit: { kind: 'attach', to: fourth } });
  await ann.does({ type: 'editUnit', unit: third, edit: { kind: 'rename', name: 'Keel' } });
  await ann.does({ type: 'editUnit', unit: fourth, edit: { kind: 'warlord', warlord: true } });
  await answer(ann, true);
  expect(own(ann).draft).toMatchObject([[{ id: second, name: 'Keel', models: 10, warlord: true }, { name: 'Oskel' }]]);
});

test('an answer is only for the lines that it was asked about', async () => {
  const { ann } = openRefereed();
  await ann.musters('10x Marines');
  const below = own(ann).nextId;
  await ann.does({ type: 'addUnits', units: readText('5x Seekers').value.units });
  expect(own(ann).question.quotes).toEqual(['10x Marines', '5x Seekers']);
  await ann.does({ type: 'answerList', doubt: 'counts', below, yes: true });
  expect([own(ann).draft.length, own(ann).question.quotes]).toEqual([6, ['5x Seekers']]);
});

test('an army that is used again brings its questions', async () => {
  const { ann } = openRefereed();
  const { views } = await ann.musters('Oskel (IC); Javelin x2 (180)');
  await ann.does({ type: 'reuseArmy', game: views.view.id });
  await answer(ann, true);
  const javelin = [{ name: 'Javelin', points: 90 }];
  expect(own(ann).draft).toMatchObject([[{ name: 'Oskel' }], javelin, javelin]);
});

import { expect, test } from 'vitest';
import { unreadLines } from '../../src/rosters/list.ts';
import { readText } from '../../src/rosters/typed.ts';
import { seeded, shuffle } from '../../src/rules/dice.ts';
import { luckOf } from '../support/luck.ts';
import { openRefereed } from '../support/refereed.ts';
import { openMatch } from './acts.ts';

const LIST =
  'Oskel (IC); Vael (IC); Apothecary; 10x Tactical Marines in Rhino 100 pts; Javelin x2 (180); Morrow Squad; Hounds';
const own = (player) => player.sees().own();
const described = (player) =>
  own(player)
    .draft.map((blip) =>
      blip.map(({ name, role, warlord, models, points }) => [name, role, warlord, models, points].join()).sort(),
    )
    .sort();
function answerTo({ question: { doubt, first }, nextId }, yes) {
  return { type: 'answerList', doubt, first, below: nextId, yes };
}
const answer = (player, yes) => player.does(answerTo(own(player), yes));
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
  const early = answerTo(own(ann), true);
  await ann.does({ type: 'addUnits', units: readText('5x Seekers').value.units });
  expect(own(ann).question.quotes).toEqual(['10x Marines', '5x Seekers']);
  await ann.does(early);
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

test('an answer that is left over from one draft never answers another, whichever was brought back', async () => {
  const { ann } = openRefereed();
  await ann.musters('10x Marines');
  const marines = own(ann);
  await ann.musters('5x Seekers');
  const seekers = own(ann);
  await ann.does({ type: 'restoreDraft', nextId: marines.nextId });
  const restored = own(ann);
  expect((await ann.send(answerTo(seekers, true))).refusal.cause).toEqual({ reason: 'outdated' });
  expect(own(ann).draft).toHaveLength(10);
  await ann.does({ type: 'restoreDraft', nextId: seekers.nextId });
  expect((await ann.send(answerTo(restored, true))).refusal.cause).toEqual({ reason: 'outdated' });
  await ann.does(answerTo(seekers, true));
  expect(own(ann).draft).toMatchObject([[{ name: 'Seekers', models: 5 }]]);
});

const LISTS = ['Troops; Oskel (IC); 10x Marines in Rhino', 'Javelin x2; Hounds', 'Elites; 5x Seekers; Vael (IC)'];

test.each([1, 2, 3])(
  'in random play a draft comes back as it was, and the enemy sees nothing (seed %i)',
  async (seed) => {
    const { ann, bob, restart } = await openMatch();
    const luck = luckOf(seed);
    const enemySees = () => [bob.sees().view, own(bob)];
    const before = enemySees();
    const drafts = new Map();
    const answers = [];
    const shown = ({ draft, question, unread }) => ({ draft, question, unread });
    const listed = (type) => {
      const list = readText(luck.oneOf(LISTS)).value;
      return ann.does({ type, units: list.units, unread: unreadLines(list) });
    };
    async function restore() {
      const [nextId, draft] = luck.oneOf([...drafts]);
      await ann.does({ type: 'restoreDraft', nextId });
      expect(shown(own(ann))).toEqual(draft);
    }
    const dismiss = () => ann.send({ type: 'editUnit', unit: luck.below(own(ann).nextId), edit: { kind: 'dismiss' } });
    const answerAny = () => ann.send(luck.oneOf(answers));
    await listed('muster');
    for (let step = 0; step < 40; step++) {
      drafts.set(own(ann).nextId, shown(own(ann)));
      if (own(ann).question) answers.push(answerTo(own(ann), luck.percent(50)));
      await luck.oneOf([
        () => listed('muster'),
        () => listed('addUnits'),
        restore,
        dismiss,
        answerAny,
        answerAny,
        restart,
      ])();
      expect(enemySees()).toEqual(before);
    }
  },
);

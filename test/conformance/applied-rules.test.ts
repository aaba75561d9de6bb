import { readdirSync, readFileSync } from 'node:fs';
import { expect, test } from 'vitest';
import { readFile } from '../../src/rosters/read.ts';
import { typeLineOf } from '../../src/rules/attacks/weapon-groups.ts';
import { rulesOfModel } from '../../src/rules/units/model-rules.ts';

const folder = new URL('../../../shared/rosters/', import.meta.url);
const cardsIn = (file) =>
  (readFile(readFileSync(new URL(file, folder))).value?.units ?? []).flatMap(({ card }) => card ?? []);
const CARDS = readdirSync(folder)
  .filter((file) => file.startsWith('hh2'))
  .flatMap(cardsIn)
  .filter(({ kinds }) => kinds.some(({ type }) => /infantry|dreadnought/i.test(type)));

/** Model-labelled: these change no move, attack or test once the first turn has begun. */
const BESIDE_THE_POINT = ['Arae-shrike', 'Infiltrate', 'Reign of Confusion', 'Scout'];
/** What kind of weapon it is, is not counted as a special rule. */
const KINDS_OF_WEAPON = ['Melee', 'Rapid Fire', 'Assault', 'Heavy', 'Pistol'];

test('how many of the rules on real infantry and Dreadnoughts are applied in full', () => {
  const readings = CARDS.flatMap((card) => [
    ...card.kinds.map((kind) => rulesOfModel(card, kind)),
    ...card.weapons.map(typeLineOf),
  ]);
  const acts = ({ does, grants, partly, of, name }) =>
    (does || grants) && !partly && !(of === 'weapon' && KINDS_OF_WEAPON.includes(name));
  const applied = new Set(readings.flatMap(({ held }) => held.map(({ row }) => row).filter(acts)));
  const partly = readings.flatMap(({ held }) => held.filter(({ row }) => row.partly).map(({ row }) => row.name));
  const unknown = readings.flatMap((reading) => reading.notAppliedIn('move'));
  const missing = [...new Set([...partly, ...unknown])].filter((name) => !BESIDE_THE_POINT.includes(name)).sort();
  expect(missing).toEqual([
    'Achean Force',
    'Advanced Reaction',
    'Athanaen',
    'Biomantic Augmentation',
    'Force',
    'Marshal of the Crown',
    'Psychic Focus',
  ]);
  expect(applied.size).toBeGreaterThanOrEqual(63);
});

test('a Legion’s rule, which a list names once, is on each of its cards and on no outsider’s', () => {
  const legions = (file) =>
    cardsIn(file).map(({ rules, kinds }) =>
      [...rules, ...kinds[0].rules].filter((rule) => rule.startsWith('Legiones Astartes')).join(),
    );
  expect(new Set(legions('hh2-zm-night-lords.ros'))).toEqual(new Set(['Legiones Astartes (Night Lords)']));
  expect(new Set(legions('hh2-nr-ultramarines.ros'))).toEqual(new Set(['Legiones Astartes (Ultramarines)']));
  expect(new Set(legions('hh2-zm-custodes.ros'))).toEqual(new Set(['']));
});

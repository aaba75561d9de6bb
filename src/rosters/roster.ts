import { refuse } from '../rules/result.ts';
import { armyRulesIn } from './army-rules.ts';
import { type ListReading, MAX_SELECTIONS, type RosterWarning, shortLine, sumKnown } from './list.ts';
import { isPart, type Part, partsOf, textOf } from './part.ts';
import { profilesOf } from './profiles.ts';
import type { Selection } from './selection.ts';
import { traitsOf } from './traits.ts';
import { findUnits } from './units.ts';

const POINTS_NAME = /^(?:pts?|points?|point\(s\))$/i;
/** The second edition's game system has had two ids, which differ in their last digit. */
const SECOND_EDITION = /^28d4-bd2e-4858-ece\w |Horus Heresy (?:\(2022\)|2nd Edition)$/i;

/** Reads a BattleScribe or New Recruit roster, whether it came as XML or JSON. */
export function readRoster(document: Part): ListReading {
  const { roster } = document;
  if (!isPart(roster)) return refuse({ reason: 'notARoster' });
  const warnings = editionWarnings(roster);
  let count = 0;
  let forces = 0;

  function selectionsOf(parent: Part): Selection[] {
    const selections: Selection[] = [];
    for (const part of partsOf(parent, 'selections')) {
      if (++count > MAX_SELECTIONS) break;
      const selection = selectionOf(part, selectionsOf(part), warnings.length === 0);
      if (selection.number > 0) selections.push(selection);
    }
    // A force is a detachment, and may hold further ones.
    for (const force of partsOf(parent, 'forces')) {
      if (++forces > MAX_SELECTIONS) break;
      const detachment = selectionsOf(force);
      const armyRules = warnings.length === 0 ? armyRulesIn(detachment.filter((each) => !each.armyRules)) : [];
      selections.push(...detachment.map((selection) => ({ armyRules, ...selection })));
    }
    return selections;
  }

  const selections = selectionsOf(roster);
  if (Math.max(count, forces) > MAX_SELECTIONS) return refuse({ reason: 'tooManySelections' });
  return findUnits(selections, pointsOf(roster), warnings);
}

function selectionOf(part: Part, children: readonly Selection[], secondEdition: boolean): Selection {
  const type = textOf(part, 'type');
  const number = Number.parseInt(textOf(part, 'number'), 10);
  return {
    // Catalogues number their entries to sort them: "1) Sergeant".
    name: shortLine(textOf(part, 'name')).replace(/^\d+\) /, ''),
    customName: shortLine(textOf(part, 'customName')),
    type: type === 'unit' || type === 'model' ? type : 'upgrade',
    number: Number.isSafeInteger(number) ? number : 1,
    points: pointsOf(part) ?? 0,
    traits: traitsOf(part),
    profiles: profilesOf(part, secondEdition),
    children,
  };
}

function pointsOf(part: Part): number | null {
  const values = partsOf(part, 'costs')
    .filter((cost) => POINTS_NAME.test(textOf(cost, 'name')))
    .map((cost) => Number.parseFloat(textOf(cost, 'value')))
    .filter((value) => Math.abs(value) < 1e9);
  return values.length === 0 ? null : sumKnown(values);
}

function editionWarnings(roster: Part): RosterWarning[] {
  const system = shortLine(textOf(roster, 'gameSystemName'));
  return SECOND_EDITION.test(`${textOf(roster, 'gameSystemId')} ${system}`) ? [] : [{ reason: 'otherEdition', system }];
}

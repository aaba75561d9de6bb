import { CHANGES } from '../../rules/attacks/order.ts';
import type { Proposal } from '../../rules/campaign/question.ts';
import { clip } from '../../rules/names.ts';
import { type Card, type Kind, STATS, type Weapon } from '../../rules/units/card.ts';
import type { PublicEvent } from '../../views/log.ts';
import type { QuestionDetails } from '../../views/question-details.ts';
import { CHANGE_LABELS } from '../attacks/needs.ts';
import { type Line, line, listed, markdownOf, present, quotation, type Sentence, strong, typed } from '../wording.ts';
import { eventLine, eventsLine } from './events.ts';
import type { Shown } from './questions.ts';

// Models and weapons go by their places on the card, so that a question names no unit.

function fromTo(label: string, before: string | number | null | undefined, after: typeof before): string[] {
  return (before || null) === (after || null) ? [] : [`${label} ${before || 'blank'} → ${after || 'blank'}`];
}

function ruleChanges(before: readonly string[], after: readonly string[]): string[] {
  return [
    ...after.filter((rule) => !before.includes(rule)).map((rule) => `gains ${rule}`),
    ...before.filter((rule) => !after.includes(rule)).map((rule) => `loses ${rule}`),
  ];
}

function kindChanges(before: Kind | undefined, after: Kind): string[] {
  return [
    ...fromTo('models', before?.count, after.count),
    ...STATS.flatMap((stat) => fromTo(stat, before?.stats[stat], after.stats[stat])),
    ...fromTo('type', before?.type, after.type),
    ...ruleChanges(before?.rules ?? [], after.rules),
  ];
}

function weaponChanges(before: Weapon | undefined, after: Weapon): string[] {
  return [
    ...fromTo('number', before && String(before.count), String(after.count)),
    ...fromTo('range', before?.range, after.range),
    ...fromTo('S', before?.strength, after.strength),
    ...fromTo('AP', before?.ap, after.ap),
    ...fromTo('type', before?.type, after.type),
  ];
}

function cardLines(before: Card, after: Card): Line[] {
  const about = (label: string, changes: readonly string[]): Line[] =>
    changes.length > 0 ? [quotation(line`${label}: ${typed(changes.join(', '))}`)] : [];
  const changed = [
    ...about('The unit', ruleChanges(before.rules, after.rules)),
    ...after.kinds.flatMap((kind, index) => about(`Profile ${index + 1}`, kindChanges(before.kinds[index], kind))),
    ...after.weapons.flatMap((each, index) => about(`Weapon ${index + 1}`, weaponChanges(before.weapons[index], each))),
  ];
  return changed.length > 0 ? changed : [quotation('No number changes, only a name or who carries what.')];
}

function choiceSentence(choice: NonNullable<QuestionDetails['choice']>): Sentence {
  switch (choice.type) {
    case 'setConditions':
      return eventLine({ type: 'conditionsSet', conditions: choice.conditions });
    case 'ventArea':
      return choice.area;
    case 'chooseQuadrant':
      return eventLine({ type: 'quadrantChosen', quadrant: choice.quadrant });
    case 'chooseZone':
      return eventLine({ type: 'zoneTaken', side: choice.side, zone: choice.zone });
    case 'nameEdge':
      return eventLine({ type: 'edgeNamed', edge: choice.edge });
    case 'placeObjectives':
      return listed((choice.tiles ?? []).map(typed));
  }
}

const MOST_CHARACTERS = 2000;

/** `faces` are the dice that were entered. */
function detailLines({ changes, cards, choice }: QuestionDetails, faces: readonly number[]): Line[] {
  const numbers = CHANGES.flatMap((each) =>
    changes[each] === undefined ? [] : `${CHANGE_LABELS[each]} ${changes[each]}`,
  );
  const all = present(
    choice && quotation(choiceSentence(choice)),
    numbers.length > 0 && quotation(numbers.join(', ')),
    faces.length > 0 && quotation(`Dice: ${clip(faces.join(' '), 400)}`),
    ...cards.flatMap(({ before, after }) => cardLines(before, after)),
  );
  const fitting = all.filter((_, index) => markdownOf(all.slice(0, index + 1)).length <= MOST_CHARACTERS);
  if (fitting.length === all.length) return all;
  return [...fitting, line`${strong('There is more than can be shown here.')} Decline, and ask for it in parts.`];
}

/** All that an open question shows beside its reasons. `eventsAt` gives the public events of a step. */
export function shownWith(
  proposal: Proposal,
  details: QuestionDetails,
  eventsAt: (step: number) => PublicEvent[],
): Shown {
  if (proposal.kind === 'undo') return { details: [quotation(eventsLine(eventsAt(proposal.step)))] };
  return {
    details: detailLines(details, proposal.kind === 'infringement' ? proposal.faces : []),
    table: details.table,
  };
}

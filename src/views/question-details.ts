import type { Change, Changes } from '../rules/attacks/order.ts';
import { withConsequences } from '../rules/campaign/consequences.ts';
import { blanksFilledFor, heldCardId } from '../rules/campaign/corrections.ts';
import { evolve } from '../rules/campaign/game.ts';
import type { HeldAction } from '../rules/campaign/held-actions.ts';
import type { Question } from '../rules/campaign/question.ts';
import type { Plan } from '../rules/deck/plan.ts';
import type { Mission } from '../rules/mission/mission.ts';
import { layPlan } from '../rules/mission/plans.ts';
import { bySide, type Side } from '../rules/side.ts';
import { hasUnseen } from '../rules/skirmish/blip.ts';
import type { Tabletop } from '../rules/skirmish/tabletop.ts';
import { type Card, cardOf } from '../rules/units/card.ts';
import type { GameRecord } from './record.ts';

/** What the other side needs in order to judge a question. It is shown only while the question is open. */
export interface QuestionDetails {
  /** The numbers that were given by hand. */
  readonly changes: Changes;
  readonly cards: readonly { readonly before: Card; readonly after: Card }[];
  /** The deck as a new plan would leave it. */
  readonly table: Tabletop<Mission> | null;
  /** What the asker chose, such as an area or the conditions. */
  readonly choice: Choice | null;
}

type Choice = Extract<
  HeldAction,
  { type: 'setConditions' | 'ventArea' | 'chooseQuadrant' | 'chooseZone' | 'nameEdge' | 'placeObjectives' }
>;

export const NO_DETAILS: QuestionDetails = { changes: {}, cards: [], table: null, choice: null };

const CHOICES: readonly string[] = [
  'setConditions',
  'ventArea',
  'chooseQuadrant',
  'chooseZone',
  'nameEdge',
  'placeObjectives',
] satisfies Choice['type'][];

/** These could tell what a hidden attacker is. */
const OF_THE_ATTACKER: readonly Change[] = ['models', 'hits', 'dice', 'extra', 'skill', 'strength', 'ap'];

function isChoice(action: HeldAction): action is Choice {
  return CHOICES.includes(action.type);
}

function cardsBeforeAndAfter(
  { game, directory }: GameRecord,
  side: Side,
  units: readonly number[],
): QuestionDetails['cards'] {
  const deal = game.deals[side];
  if (!deal) return [];
  return deal.units
    .filter(({ id }) => units.includes(id))
    .flatMap((unit) => {
      const after = directory.card(deal.army, heldCardId(unit.id))?.card;
      return after ? { before: cardOf(directory.card, deal.army, unit).card, after } : [];
    });
}

function changesShown({ game }: GameRecord, side: Side, action: HeldAction): Changes {
  if (!('changes' in action)) return {};
  const isHidden = game.deals[side]?.blips.slice(action.blip - 1, action.blip).some(hasUnseen);
  const given = Object.entries(action.changes ?? {});
  return Object.fromEntries(given.filter(([change]) => !isHidden || !OF_THE_ATTACKER.some((each) => each === change)));
}

/** Counters are pushed clear of the new walls, but nobody is revealed. */
function tableWith({ game, directory }: GameRecord, plan: Plan, edited: boolean): Tabletop<Mission> | null {
  const laid = layPlan(game, plan, edited);
  if (!laid.ok) return null;
  const { mission } = withConsequences(game, laid.value, directory.card)
    .filter(({ type }) => type === 'planLaid' || type === 'countersDisplaced')
    .reduce(evolve, game);
  const counters = bySide((side) => game.deals[side]?.blips.map(({ number, state }) => ({ number, state })) ?? null);
  return { mission, counters };
}

export function questionDetails(record: GameRecord, { side, proposal }: Question): QuestionDetails {
  if (proposal.kind === 'card') return { ...NO_DETAILS, cards: cardsBeforeAndAfter(record, side, [proposal.unit]) };
  if (proposal.kind !== 'infringement' || !proposal.heldAction) return NO_DETAILS;
  const { heldAction, outline, breaches } = proposal;
  const isFilled = breaches.some(({ rule }) => rule === 'blankFilled');
  const filled = isFilled ? blanksFilledFor(record.game, side, heldAction).map(({ unit }) => unit) : [];
  return {
    changes: changesShown(record, side, heldAction),
    cards: cardsBeforeAndAfter(record, side, filled),
    table: outline.plan ? tableWith(record, outline.plan, heldAction.type === 'importPlan') : null,
    choice: isChoice(heldAction) ? heldAction : null,
  };
}

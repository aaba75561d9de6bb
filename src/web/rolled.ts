import { outcomeWords } from '../messages/attacks/outcome.ts';
import { rollSteps } from '../messages/attacks/rolls.ts';
import { counterWords } from '../messages/counters/words.ts';
import { diceAccount, isWithheld, WITHHELD } from '../messages/orders/dice.ts';
import { headlineOf, resultAccount } from '../messages/orders/result.ts';
import { capital } from '../messages/text.ts';
import { type Account, aside, type Line, line } from '../messages/wording.ts';
import type { BoardingViews } from '../referee/boarding/views.ts';
import { summaryOf } from '../rules/attacks/roll.ts';
import { findEvent } from '../rules/result.ts';
import { opposite, type Side } from '../rules/side.ts';
import type { Observation } from '../rules/skirmish/observe.ts';
import type { PublicEvent } from '../views/log.ts';
import type { OrderResult } from '../views/order-results.ts';

/** What came of a move, and its dice. */
export interface Rolled {
  readonly result: Account;
  /** A group for each weapon, Initiative step or test. */
  readonly dice: readonly (readonly Line[])[];
}

const WITH_DICE: readonly PublicEvent['type'][] = [
  'attackMade',
  'unitShot',
  'structureAttacked',
  'chargeRolled',
  'combatFought',
  'testTaken',
];

const NOTHING: Rolled = { result: { headline: 'Its dice are no longer shown', lines: [] }, dice: [] };

export function hasDice(entries: readonly PublicEvent[]): boolean {
  return entries.some(({ type }) => WITH_DICE.includes(type));
}

function oneWeapon(views: BoardingViews, viewer: Side | null, attack: PublicEvent & { type: 'attackMade' }): Rolled {
  const { side, blip, target, step, manner, outcome } = attack;
  const roll = views.attackRollAt(step);
  const isHidden = (whose: Side, number: number): boolean =>
    whose !== viewer && views.view.counters[whose]?.[number - 1]?.state === 'hidden';
  const verb = manner === 'shoot' ? 'shot' : 'fought';
  return {
    result: {
      headline: capital(outcomeWords(outcome)),
      lines: [line`${counterWords(side, blip)} ${verb} ${counterWords(opposite(side), target)}.`],
    },
    dice: [roll && !isHidden(side, blip) && !isHidden(opposite(side), target) ? rollSteps(roll) : [WITHHELD]],
  };
}

/** The `mover` may only have accepted the order, drawn a Reaction, or ended a turn in which tests were due. */
function accountOf(mover: Side, entries: readonly PublicEvent[], results: readonly OrderResult[]): Account {
  const attacks = results.filter(({ type }) => type !== 'testTaken' && WITH_DICE.includes(type));
  const main = attacks.find(({ side }) => side === mover) ?? attacks[0];
  const account = resultAccount(main?.side ?? mover, entries, results);
  const [first] = results;
  return main || !first ? account : { ...account, headline: headlineOf(first) };
}

export function rolledAt(views: BoardingViews, viewer: Side | null, step: number): Rolled {
  // Blips are numbered afresh in each mission, so an earlier one's cannot be told from those that are in sight now.
  const move = views.recent(1, step).find((each) => each.step === step && step > views.view.mission.id);
  if (!move?.side) return NOTHING;
  const attack = findEvent(move.entries, 'attackMade');
  if (attack) return oneWeapon(views, viewer, attack);
  const inSight = views.resultsInSight(step);
  const own = viewer ? views.ownResults(step) : [];
  // Their own have the tests of their hidden units too, but name no enemy's weapon.
  const results = own.length > inSight.length ? own : inSight;
  if (results.length === 0 && !findEvent(move.entries, 'reactionMade')) return NOTHING;
  const dice = results.flatMap((result) => {
    const { headline, groups } = diceAccount(result);
    const shown = isWithheld(views.view, viewer, result) ? [[WITHHELD]] : groups;
    return results.length > 1 ? [[line`${headline}`], ...shown] : shown;
  });
  return { result: accountOf(move.side, move.entries, results), dice };
}

/** What this turn's damage result did to the viewer's own blips. */
export function hitsOn(seen: Observation | null): Rolled {
  const hits = (seen?.deals[seen.side]?.blips ?? []).flatMap(({ number, hit }) =>
    hit && hit.turn === seen?.mission.turn ? { name: counterWords(seen.side, number), ...hit } : [],
  );
  const lines = hits.map(({ name, roll, byCard }) => line`${name}: ${outcomeWords(summaryOf(roll, byCard))}.`);
  const byHand = aside('A blip that is not listed lacks numbers on its card. Roll its hits in Discord.');
  const caught = seen?.mission.ground.caught?.[seen.side] ?? [];
  return {
    result: { headline: 'The hits are rolled', lines: hits.length < caught.length ? [...lines, byHand] : lines },
    dice: hits.map(({ name, roll }) => [line`${name}`, ...rollSteps(roll)]),
  };
}

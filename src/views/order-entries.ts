import type { Fate } from '../rules/attacks/combat-roll.ts';
import type { Change } from '../rules/attacks/order.ts';
import { type AttackOutcome, summaryOf } from '../rules/attacks/roll.ts';
import type { Die } from '../rules/dice.ts';
import { type BySide, bySide, opposite, type Side } from '../rules/side.ts';
import type { CombatFought, OrderEvent, TestTaken } from '../rules/skirmish/order-events.ts';
import type { StructureRef } from '../rules/skirmish/status.ts';
import type { Manner } from '../rules/units/card.ts';
import { diceOfTest } from '../rules/units/morale.ts';

// The outcome of each whole-unit order as the table may keep it for good: no weapon, rule or characteristic is in it.

/** The events that hold dice rolled from a card. */
export type RolledEvent = Extract<OrderEvent, { readonly step: number }>;

interface Of {
  readonly side: Side;
  readonly blip: number;
  readonly step: number;
  /** Some of its dice were rolled on the table. */
  readonly entered?: true;
}

export type OrderEntry = Of &
  Readonly<
    | {
        type: 'unitShot';
        target: number;
        suppress: boolean;
        unsaved: number;
        slain: number;
        wipedOut: boolean;
        pinned: boolean;
        ownSlain: number;
        byHand?: readonly Change[];
      }
    | { type: 'structureAttacked'; target: StructureRef; manner: Manner; lost: number; left: number }
    | { type: 'chargeRolled'; target: number; distance: number; rolls: readonly Die[]; reached: boolean }
    | {
        type: 'combatFought';
        /** Those that each side dealt. */
        wounds: BySide<number>;
        winner: Side | null;
        margin: number;
        fighters: readonly Readonly<{ side: Side; blip: number; slain: number; end: Fate['end'] }>[];
      }
    /** `fallsBack` is in inches. */
    | { type: 'testTaken'; cause: TestTaken['cause']; rolls: readonly Die[]; passed: boolean; fallsBack: number | null }
    | { type: 'woundsRegained'; wounds: number }
    | { type: 'blastSuffered'; outcome: AttackOutcome }
  >;

function combatEntry({ type, side, fighters, roll }: CombatFought, of: Of): OrderEntry {
  return {
    type,
    ...of,
    wounds: bySide((each) => roll.wounds[each === side ? 0 : 1]),
    winner: roll.winner === null ? null : roll.winner === 0 ? side : opposite(side),
    margin: roll.margin,
    fighters: fighters.flatMap((each, place) => {
      const fate = roll.fates[place];
      return fate ? { side: each.side, blip: each.blip, slain: fate.slain, end: fate.end } : [];
    }),
  };
}

/** Null for what a hidden unit rolled in private. */
export function orderEntryOf(event: RolledEvent, isEntered: boolean): OrderEntry | null {
  if ('inSight' in event && !event.inSight) return null;
  const of: Of = { side: event.side, blip: event.blip, step: event.step, ...(isEntered && { entered: true }) };
  switch (event.type) {
    case 'unitShot': {
      const { type, target, suppress, roll } = event;
      const { unsaved, slain, wipedOut } = roll;
      const byHand = Object.keys(event.changes) as Change[];
      const ownSlain = roll.ownLosses.reduce((total, loss) => total + loss.slain, 0);
      const outcome = { unsaved, slain, wipedOut, ownSlain, pinned: roll.pinning?.passed === false };
      return { type, ...of, target, suppress, ...outcome, ...(byHand.length > 0 && { byHand }) };
    }
    case 'structureAttacked': {
      const { type, target, manner, lost, left } = event;
      return { type, ...of, target, manner, lost, left };
    }
    case 'chargeRolled': {
      const { distance, rolls, reached } = event.roll;
      return { type: event.type, ...of, target: event.target, distance, rolls, reached };
    }
    case 'combatFought':
      return combatEntry(event, of);
    case 'testTaken': {
      const { type, cause, test, fallBack } = event;
      return {
        type,
        ...of,
        cause,
        rolls: diceOfTest(test).standing,
        passed: test.passed,
        fallsBack: fallBack?.inches ?? null,
      };
    }
    case 'woundsRegained':
      return { type: event.type, ...of, wounds: event.rolls.filter(({ die, needs }) => die.face >= needs).length };
    case 'blastSuffered':
      return { type: event.type, ...of, outcome: summaryOf(event.roll, true) };
  }
}

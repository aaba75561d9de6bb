import type { Dice, Die } from './dice.ts';
import { ahead, type BySide, bySide, type Side } from './side.ts';

export interface RollOff {
  /** Every round but the last was a tie. */
  readonly rounds: readonly BySide<Die>[];
  readonly winner: Side;
}

/** The Attacker's die comes first. */
export function rollOff(dice: Dice): RollOff {
  const rounds: BySide<Die>[] = [];
  for (;;) {
    const round = bySide(() => dice.roll(6));
    rounds.push(round);
    const winner = ahead(bySide((side) => round[side].face));
    if (winner) return { rounds, winner };
  }
}

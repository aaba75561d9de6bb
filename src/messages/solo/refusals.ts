import type { ComputerRefusal } from '../../rules/campaign/refusal.ts';
import { count, type Wording } from '../text.ts';

export const COMPUTER_REFUSALS = {
  noComputer: 'The computer has no seat in this game. `/hitandrun solo` starts one against it.',
  computerNeedsTable:
    'The computer plays on a deck plan, with the objectives and both sides’ counters on it. Nothing has changed. Before Turn 1, **Set up for me** does whatever is left.',
  noWayThrough:
    'That plan has no way through: walls with no door cut its floor in two, so the computer could not reach you. Add a door and import it again, or use `/deck generate`.',
  computerNeedsCards: (refusal) =>
    `**The computer needs profiles to play by, and that army has ${count(refusal.count, 'unit')} without any.** Use a second edition .rosz, .ros or .json list, or take a ready-made force.`,
  setUpCutShort: 'Set-up was cut short, and what was done stands. Tap **Set up for me** to finish it.',
} satisfies Wording<ComputerRefusal>;

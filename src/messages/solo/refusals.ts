import type { ComputerRefusal } from '../../rules/campaign/refusal.ts';
import { count } from '../text.ts';
import { code, line, type Sentences, strong } from '../wording.ts';

export const COMPUTER_REFUSALS = {
  noComputer: line`The computer has no seat in this game. ${code('/hitandrun solo')} starts one against it.`,
  computerNeedsTable: line`The computer plays on a deck plan, with the objectives and both sides’ counters on it. Nothing has changed. Before Turn 1, ${strong('Set up for me')} does whatever is left.`,
  noWayThrough: line`That plan has no way through: walls with no door cut its floor in two, so the computer could not reach you. Add a door and import it again, or use ${code('/deck generate')}.`,
  computerNeedsCards: (refusal) =>
    line`${strong(`The computer needs profiles to play by, and that army has ${count(refusal.count, 'unit')} without any.`)} Use a second edition .rosz, .ros or .json list, or take a ready-made force.`,
  setUpCutShort: line`Set-up was cut short, and what was done stands. Tap ${strong('Set up for me')} to finish it.`,
} satisfies Sentences<ComputerRefusal>;

import { DAMAGE_NAMES, SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Cases } from '../../rules/cases.ts';
import { opposite } from '../../rules/side.ts';
import type { MoveCause } from '../../rules/skirmish/ground.ts';
import type { OrderEvent } from '../../rules/skirmish/order-events.ts';
import type { Reaction } from '../../rules/skirmish/standing-orders.ts';
import type { StructureRef } from '../../rules/skirmish/status.ts';
import type { PublicEvent } from '../../views/log.ts';
import { bothSides, counterWords } from '../counters/words.ts';
import { count, ranges } from '../text.ts';
import { facesLine, type Line, line, strong } from '../wording.ts';
import { outcomeWords } from './outcome.ts';

// The log's line for each outcome of a whole unit's order.

type Entry = Extract<PublicEvent, { type: OrderEvent['type'] }>;

const REACTION_NAMES: Readonly<Record<Reaction, string>> = {
  suppress: 'Suppress',
  displace: 'Displace',
  brace: 'Brace',
};

export const MOVE_VERBS: Readonly<Record<MoveCause, string>> = {
  charge: 'closes',
  surge: 'surges',
  fallBack: 'withdraws',
  displace: 'slips',
  consolidate: 'Consolidates',
};

export function structureWords({ kind, number }: StructureRef): string {
  return `${kind} ${number}`;
}

const ROUTS = { edge: 'falls back off the table', trapped: 'cannot get away', caught: 'is caught' };
const TESTS = { morale: 'its Morale check', regroup: 'its test to regroup', brace: 'its check to Brace' };

function combatWords({ side, wounds, winner, margin, fighters }: Entry & { type: 'combatFought' }): string {
  const [own, theirs] = [side, opposite(side)].map((each) => {
    const blips = fighters.flatMap((one) => (one.side === each ? one.blip : [])).sort((a, b) => a - b);
    return `${SIDE_NAMES[each]} ${ranges(blips)}`;
  });
  const result = winner ? `${SIDE_NAMES[winner]} wins${margin > 0 ? ` by ${margin}` : ''}` : 'a draw';
  const fates = fighters.flatMap((one) => {
    const fate = [one.slain > 0 && `loses ${count(one.slain, 'model')}`, one.end === 'fallsBack' && 'falls back'];
    return fate.some(Boolean) ? `${counterWords(one.side, one.blip)} ${fate.filter(Boolean).join(' and ')}` : [];
  });
  const dealt = `${count(wounds[side], 'wound')} to ${wounds[opposite(side)]}`;
  return [`${own} fought ${theirs}: ${dealt}, ${result}`, ...fates].join('. ');
}

export const ORDER_WORDS: Cases<Entry, 'type', Line | string> = {
  unitShot({ side, blip, target, unsaved, slain, pinned, ownSlain }) {
    const burnt = ownSlain > 0 ? `; Gets Hot cost it ${count(ownSlain, 'model')}` : '';
    const outcome = outcomeWords({ unsaved, slain, pinned });
    return `${counterWords(side, blip)} shot ${counterWords(opposite(side), target)}: ${outcome}${burnt}`;
  },
  structureAttacked: ({ side, blip, target, manner, lost, left }) =>
    `${counterWords(side, blip)} ${manner === 'shoot' ? 'shot' : 'struck'} ${structureWords(target)}: ${count(lost, 'Hull Point')} lost, ${left} left`,
  chargeRolled: ({ side, blip, target, distance, rolls, reached }) =>
    line`${counterWords(side, blip)} charged ${counterWords(opposite(side), target)} over ${distance}", rolled ${facesLine(rolls)} and ${reached ? 'reached it' : 'fell short'}`,
  combatFought: (entry) => combatWords(entry),
  testTaken({ side, blip, cause, rolls, passed, fallsBack }) {
    const rolled = rolls.length > 0 && line` on ${facesLine(rolls)}`;
    const retreat = fallsBack === null ? '' : `, and falls back ${fallsBack}"`;
    return line`${counterWords(side, blip)} ${passed ? 'passed' : 'failed'} ${TESTS[cause]}${rolled}${retreat}`;
  },
  woundsRegained: ({ side, blip, wounds }) =>
    `${counterWords(side, blip)} regained ${wounds > 0 ? count(wounds, 'Wound') : 'no Wound'}`,
  blastSuffered: ({ side, blip, outcome }) => `It hit ${counterWords(side, blip)}: ${outcomeWords(outcome)}`,
  reactionMade: ({ side, blip, target, reaction }) =>
    line`${counterWords(side, blip)} reacted with ${strong(REACTION_NAMES[reaction])}${reaction === 'displace' ? `, so ${counterWords(opposite(side), target)} loses its shots` : ''}`,
  unitRouted: ({ side, blip, how }) => `${counterWords(side, blip)} ${ROUTS[how]}`,
  hazardSuffered: ({ side, source, blips }) =>
    `${DAMAGE_NAMES[source]}’s hits on ${SIDE_NAMES[side]} ${ranges(blips)} were rolled, where a card gives the numbers`,
  modelExploded: ({ side, blip, reach, caught }) =>
    `A slain model of ${counterWords(side, blip)} exploded over ${reach.face}", and caught ${bothSides(caught) || 'nobody'}`,
  objectiveExploded: ({ number, reach, caught }) =>
    `Objective ${number} ${reach ? `exploded over ${reach.face}"` : 'vented its flame'}, and caught ${bothSides(caught) || 'nobody'}`,
};

import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import { sum } from '../../rules/dice.ts';
import { findEvent } from '../../rules/result.ts';
import { opposite, type Side } from '../../rules/side.ts';
import type { TestRoll } from '../../rules/units/morale.ts';
import type { PublicEvent } from '../../views/log.ts';
import type { FateResult, OrderResult } from '../../views/order-results.ts';
import { namesOf } from '../attacks/needs.ts';
import { counterWords } from '../counters/words.ts';
import { capital, count } from '../text.ts';
import { type Account, aside, joined, type Line, line, present } from '../wording.ts';
import { REACTION_NAMES } from './names.ts';

// What came of a whole unit's order, in two or three lines. It names only the rules that its results were allowed to keep.

export type ResultOf<T extends OrderResult['type']> = Extract<OrderResult, { readonly type: T }>;

function shotWords({ roll }: ResultOf<'unitShot'>): string {
  const isArmoured = roll.weapons.every((weapon) => weapon.roll.damage.kind === 'armour');
  const through = isArmoured
    ? count(roll.unsaved, 'glancing or penetrating hit')
    : count(roll.unsaved, 'unsaved wound');
  return [through, roll.slain > 0 && `${count(roll.slain, 'model')} lost`, roll.pinning?.passed === false && 'Pinned']
    .filter(Boolean)
    .join(', ');
}

function combatWords({ side, roll }: ResultOf<'combatFought'>): string {
  const [ours, theirs] = roll.scores;
  if (roll.winner === null) return `The combat is drawn, ${ours} to ${theirs}`;
  const winner = SIDE_NAMES[roll.winner === 0 ? side : opposite(side)];
  const lead = roll.winner === 0 ? ours - theirs : theirs - ours;
  // A side that leaves no enemy standing wins, whatever the wounds come to.
  if (lead <= 0) return `${winner} wins the combat, with no enemy left`;
  return `${winner} wins the combat, ${Math.max(ours, theirs)} to ${Math.min(ours, theirs)}`;
}

export const TEST_NAMES = {
  morale: 'Morale check',
  regroup: 'test to regroup',
  brace: 'Morale check to Brace',
} as const;

export function headlineOf(result: OrderResult): string {
  switch (result.type) {
    case 'unitShot':
      return shotWords(result);
    case 'chargeRolled':
      return result.roll.reached ? 'Charge succeeds' : 'Charge fails';
    case 'combatFought':
      return combatWords(result);
    case 'structureAttacked': {
      const structure = `${capital(result.target.kind)} ${result.target.number}`;
      if (result.left === 0) return `${structure} is destroyed`;
      return `${structure} loses ${count(result.lost, 'Hull Point')}, and has ${result.left} left`;
    }
    case 'testTaken':
      return `${counterWords(result.side, result.blip)} ${result.test.passed ? 'passes' : 'fails'} its ${TEST_NAMES[result.cause]}`;
    case 'woundsRegained':
      return `${counterWords(result.side, result.blip)} regains ${count(result.rolls.filter(({ die, needs }) => die.face >= needs).length, 'Wound')}`;
    case 'blastSuffered':
      return `The explosion deals ${counterWords(result.side, result.blip)} ${count(result.roll.unsaved, 'unsaved wound')}`;
  }
}

function fateWords({ end, slain, fallBack, consolidate }: FateResult): string {
  const lost = `loses ${count(slain, 'model')}`;
  switch (end) {
    case 'slain':
      return 'is wiped out';
    case 'swept':
      return 'breaks, and is destroyed by a Sweeping Advance';
    case 'fallsBack':
      return `${lost} and falls back ${fallBack?.inches}"`;
    case 'free':
      return consolidate > 0 ? `${lost} and may Consolidate ${consolidate}"` : lost;
    case 'locked':
      return `${lost} and stays in combat`;
  }
}

/** What the headline leaves out. */
function detailOf(result: OrderResult): string {
  const unit = counterWords(result.side, result.blip);
  switch (result.type) {
    case 'unitShot': {
      const burnt = result.roll.weapons.some(({ roll }) => roll.overheating?.unsaved)
        ? ', and was hurt by Gets Hot'
        : '';
      return `${unit} shot ${counterWords(opposite(result.side), result.target)}${burnt}.`;
    }
    case 'chargeRolled': {
      const { rolls, needs, reached, surge } = result.roll;
      const end = reached
        ? `is in combat with ${counterWords(opposite(result.side), result.target)}`
        : `may move only ${surge}"`;
      return `${unit} rolled ${sum(rolls)}${rolls.some(({ entered }) => entered) ? ' (entered)' : ''}, needing ${needs}, and ${end}.`;
    }
    case 'combatFought':
      return result.fighters
        .flatMap(({ side, blip }, place) => {
          const fate = result.roll.fates[place];
          return fate ? `${counterWords(side, blip)} ${fateWords(fate)}.` : [];
        })
        .join(' ');
    case 'structureAttacked':
      return `${unit} ${result.manner === 'shoot' ? 'shot at' : 'struck'} it.`;
    case 'testTaken':
      return result.fallBack ? `It falls back ${result.fallBack.inches}".` : '';
    default:
      return '';
  }
}

function rulesOfTest(test: TestRoll | null | undefined): readonly string[] {
  return test && test.by !== 'table' ? test.changedBy : [];
}

function weaponsOf(
  result: OrderResult,
): readonly Readonly<Record<'changedBy' | 'resistedBy' | 'notApplied', readonly string[]>>[] {
  if (result.type === 'combatFought') return result.roll.strikes;
  return result.type === 'unitShot' || result.type === 'structureAttacked' ? result.roll.weapons : [];
}

function otherRulesOf(result: OrderResult): readonly string[] {
  switch (result.type) {
    case 'unitShot':
      return rulesOfTest(result.roll.pinning);
    case 'chargeRolled':
      return [...result.roll.changedBy, ...result.roll.resistedBy];
    case 'combatFought':
      return [
        ...result.roll.changedBy,
        ...result.roll.fates.flatMap(({ morale, sweep }) => [
          ...rulesOfTest(morale?.test),
          ...(sweep?.changedBy ?? []),
        ]),
      ];
    case 'testTaken':
      return rulesOfTest(result.test);
    default:
      return [];
  }
}

function rulesIn(results: readonly OrderResult[]): Record<'changedBy' | 'notApplied', string[]> {
  const weapons = results.flatMap(weaponsOf);
  return {
    changedBy: [
      ...weapons.flatMap((each) => [...each.changedBy, ...each.resistedBy]),
      ...results.flatMap(otherRulesOf),
    ],
    notApplied: weapons.flatMap((each) => each.notApplied),
  };
}

export function rulesNamedIn(results: readonly OrderResult[]): string[] {
  return [...new Set(Object.values(rulesIn(results)).flat())];
}

/** The rules that changed a number, and those that might have but are not applied. Null if there are neither. */
export function rulesLine(results: readonly OrderResult[]): Line | null {
  const { changedBy, notApplied } = rulesIn(results);
  const parts = present(
    changedBy.length > 0 && line`Changed by ${namesOf(changedBy)}.`,
    notApplied.length > 0 && line`Rules not applied: ${namesOf(notApplied)}.`,
  );
  return parts.length > 0 ? aside(joined(' ', parts)) : null;
}

function sequelOf(entry: PublicEvent): string | false {
  switch (entry.type) {
    case 'reactionMade':
      return `${counterWords(entry.side, entry.blip)} reacts with ${REACTION_NAMES[entry.reaction]}.`;
    case 'modelExploded':
      return `A slain model of ${counterWords(entry.side, entry.blip)} explodes over ${entry.reach.face}", at Strength 8.`;
    case 'unitRouted':
      return (
        entry.how !== 'caught' &&
        `${counterWords(entry.side, entry.blip)} ${entry.how === 'edge' ? 'flees the table' : 'is trapped'}.`
      );
    case 'blipsDestroyed':
      return entry.blips.map((blip) => `${counterWords(entry.side, blip)} is destroyed.`).join(' ');
    default:
      return false;
  }
}

const ORDERED: readonly OrderResult['type'][] = ['unitShot', 'chargeRolled', 'combatFought', 'structureAttacked'];

/** `side` gave the order. One move may also hold tests and Reactions, which are told after it. */
export function resultAccount(side: Side, entries: readonly PublicEvent[], results: readonly OrderResult[]): Account {
  const main = results.find((result) => result.side === side && ORDERED.includes(result.type));
  const reaction = findEvent(entries, 'reactionMade');
  const displaced =
    reaction?.reaction === 'displace' && `${counterWords(reaction.side, reaction.blip)} Displaces out of sight`;
  const unrolled = displaced || (reaction?.side === side ? 'The Reaction is made' : 'The order is no longer possible');
  const others = results
    .filter((result) => result !== main)
    .flatMap((result) => [`${headlineOf(result)}.`, detailOf(result)]);
  // A combat's own words tell who was destroyed in it.
  const sequels = main?.type === 'combatFought' ? entries.filter(({ type }) => type !== 'blipsDestroyed') : entries;
  // A Reaction comes before its own dice, and before the order that drew it.
  const opening = reaction !== undefined && sequelOf(reaction);
  const after = sequels.filter((entry) => !opening || entry !== reaction).map(sequelOf);
  const story = joined(' ', [opening, main && detailOf(main), ...others, ...after]);
  return {
    headline: main ? headlineOf(main) : unrolled,
    lines: present(story.spans.length > 0 && story, rulesLine(results)),
  };
}

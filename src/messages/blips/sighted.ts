import { summaryOf } from '../../rules/attacks/roll.ts';
import { opposite } from '../../rules/side.ts';
import type { UnitCard } from '../../views/card.ts';
import type { OrderResult } from '../../views/order-results.ts';
import type { CardSighting, SightedAttack } from '../../views/sighted.ts';
import { cardWords, profileLine } from '../attacks/card.ts';
import { noteLines } from '../attacks/needs.ts';
import { outcomeWords } from '../attacks/outcome.ts';
import { rollLines } from '../attacks/rolls.ts';
import { blipsOf } from '../campaign/events.ts';
import { counterWords, inchesOf } from '../counters/words.ts';
import { inSight, type Message, message } from '../message.ts';
import { headlineOf, rulesLine } from '../orders/result.ts';
import { lines, plain, small } from '../text.ts';
import { line, markdownOf, strong } from '../wording.ts';

/** Of a message's 4,000, less what may be added to a post after it is worded. */
const ROOM = 3800;
const MOST_ATTACKS = 2;

function attackWords(attack: SightedAttack): string {
  const { side, blip, target, manner, weapon, range, roll, remarks } = attack;
  const who = `${counterWords(side, blip)} ${manner === 'shoot' ? 'shoots' : 'fights'} ${counterWords(opposite(side), target)}`;
  return lines(
    `**${who}: ${outcomeWords(summaryOf(roll, !remarks.includes('uncounted')))}**`,
    small(`${plain(weapon.name)}: ${plain(profileLine(weapon))}${range === null ? '' : ` · at ${inchesOf(range)}`}`),
    ...rollLines(roll).split('\n').map(small),
    noteLines({ ...attack, reasons: roll.reasons }),
  );
}

/** Puts these after a post's last words: as many of the latest as it has room for. */
function withParagraphs(post: Message<'inSight'>, paragraphs: readonly string[]): Message<'inSight'> {
  const { blocks } = post;
  let room = blocks.reduce((left, block) => left - (typeof block === 'string' ? block.length : 0), ROOM);
  const shown = paragraphs.toReversed().filter((words) => {
    room -= words.length + 2;
    return room >= 0;
  });
  const last = blocks.findLastIndex((block) => typeof block === 'string');
  return shown.length > 0 ? { ...post, blocks: blocks.toSpliced(last + 1, 0, shown.reverse().join('\n\n')) } : post;
}

/** With the dice of the latest attacks by single weapons. */
export function withAttacks(
  post: Message<'inSight'>,
  attacks: readonly SightedAttack[],
  most = MOST_ATTACKS,
): Message<'inSight'> {
  return withParagraphs(post, attacks.slice(-most).map(attackWords));
}

/** With the outcome of a whole unit's order, and the rules of both sides that changed it. */
export function withResults(post: Message<'inSight'>, results: readonly OrderResult[]): Message<'inSight'> {
  const rules = rulesLine(results);
  const headlines = results.map((result) => line`${strong(headlineOf(result))}`);
  return withParagraphs(post, rules ? [markdownOf([...headlines, rules])] : []);
}

function heading({ side, blip }: CardSighting): string {
  return `## ${blipsOf(side, [blip])}`;
}

export function veiledCard(sighting: CardSighting): Message {
  return message(sighting.side, heading(sighting));
}

/** With the dice of its attacks and of those on it, which stay here when the turn's post has moved on. */
export function cardPost(
  sighting: CardSighting,
  cards: readonly UnitCard[],
  attacks: readonly SightedAttack[],
): Message<'inSight'> {
  const { side, blip } = sighting;
  if (cards.length === 0) return inSight(side, lines(heading(sighting), small('Its card is no longer shown here.')));
  const post = inSight(
    side,
    lines(heading(sighting), ...cards.map((card) => cardWords(card, (ROOM - 50) / cards.length))),
  );
  return withAttacks(
    post,
    attacks.filter((each) => (each.side === side ? each.blip : each.target) === blip),
    4,
  );
}

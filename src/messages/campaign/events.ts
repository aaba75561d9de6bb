import { summaryOf } from '../../rules/attacks/roll.ts';
import { RULINGS } from '../../rules/campaign/rulings.ts';
import {
  DAMAGE_NAMES,
  ENDING_NAMES,
  QUADRANT_NAMES,
  SHIP_NAMES,
  SIDE_NAMES,
  scenarioName,
  zoneName,
} from '../../rules/campaign/terms.ts';
import { byCase } from '../../rules/cases.ts';
import { sizeOf } from '../../rules/deck/plan.ts';
import { sum } from '../../rules/dice.ts';
import type { Blast } from '../../rules/mission/mission.ts';
import { explodes } from '../../rules/mission/objectives.ts';
import { findEvent } from '../../rules/result.ts';
import type { RollOff } from '../../rules/roll-off.ts';
import { opposite, type Side } from '../../rules/side.ts';
import type { Conditions } from '../../rules/skirmish/board.ts';
import type { PublicEvent } from '../../views/log.ts';
import { holdsEnteredDice } from '../../views/marks.ts';
import { MOVE_VERBS, ORDER_WORDS } from '../attacks/orders.ts';
import { outcomeWords, plainDiceWords, plainOutcomeWords } from '../attacks/outcome.ts';
import { shownDice } from '../attacks/rolls.ts';
import { bothSides, counterWords, inchesOf, pairWords, placingWords, spotWords, walkWords } from '../counters/words.ts';
import { hitsEntry, testsEntry } from '../damage/logged.ts';
import { scatterWords, sumLine } from '../damage/roll.ts';
import { changeSentences, doorDiceOnPlan } from '../deck/change.ts';
import { arrivalLine, edgesLine } from '../mission/turn.ts';
import { count, listOf, ranges } from '../text.ts';
import { facesLine, joined, type Line, line, markdownOf, type Span, strong, textOf, typed } from '../wording.ts';
import { breachesWords } from './breaches.ts';
import { winnerWords } from './endings.ts';
import { byHandWords } from './marks.ts';
import { proposalWords } from './questions.ts';
import { rulingLine } from './rulings.ts';
import { tallyWords } from './victory.ts';

const CONDITION_NAMES: Readonly<Record<keyof Conditions, string>> = {
  damage: 'Catastrophic Damage',
  night: 'Night Fighting',
  coldVoid: 'Cold Void',
  hull: 'Outer hull',
  doors: 'Doors',
};

export function blipsOf(side: Side, numbers: readonly number[]): string {
  return `${SIDE_NAMES[side]}’s ${numbers.length === 1 ? 'blip' : 'blips'} ${ranges(numbers)}`;
}

const refusedWord = ({ withdrawn }: { withdrawn: boolean }): string => (withdrawn ? 'withdrawn' : 'declined');

function conditionWords(conditions: Partial<Conditions>): string {
  const setting = (value: boolean | number | null): string =>
    typeof value === 'number' ? `${value}` : value ? 'on' : 'off';
  return Object.entries(conditions)
    .map(([name, value]) => `${CONDITION_NAMES[name as keyof Conditions]}: ${setting(value)}`)
    .join(', ');
}

function blastLine(blast: Blast | null): Line | string {
  if (blast?.rule === 'cascadeFailure') {
    return line`; Cascade Failure ${facesLine(blast.dice)}, ${count(blast.dice.filter(explodes).length, 'explosion')}`;
  }
  if (blast?.rule === 'explosiveCargo') return '; Explosive Cargo';
  if (blast?.rule !== 'containmentFailure') return '';
  return `; flame template to ${blast.clock} o’clock, S${blast.strength.face} AP${blast.ap.face}`;
}

function rollOffWon({ rounds, winner }: RollOff, purpose = ''): Line {
  const last = rounds.at(-1);
  const dice = last && line`${facesLine([last[winner]])} v ${facesLine([last[opposite(winner)]])}`;
  return line`${SIDE_NAMES[winner]} won the roll-off${purpose}, ${dice}`;
}

function damageEntry({ roll }: Extract<PublicEvent, { type: 'damageRolled' }>): Line {
  const { effect } = roll;
  const doors = ('doors' in effect && effect.doors) || [];
  const onPlan = 'onPlan' in effect && effect.onPlan;
  return joined('. ', [
    strong(DAMAGE_NAMES[effect.result]),
    sumLine(roll),
    doors.length > 0 && line`Doors ${facesLine(doors)}`,
    onPlan && changeSentences(onPlan).join('. '),
    onPlan && onPlan.rolls.length > 0 && line`Doors ${doorDiceOnPlan(onPlan)}`,
    'rollOff' in effect && effect.rollOff && rollOffWon(effect.rollOff),
    'templates' in effect && count(sum(effect.templates), 'template'),
  ]);
}

function playerSpan(userId: string | null): Span {
  return userId ? { user: userId } : 'A player';
}

/** One short sentence for each thing that the table saw happen, without its full stop. */
const sentenceOf = byCase<PublicEvent, 'type', Line | string>('type', {
  ...ORDER_WORDS,
  gameStarted: ({ format }) =>
    format.kind === 'campaign' ? `Campaign begun: ${SHIP_NAMES[format.ship]}` : 'Game begun',
  missionOpened({ opening }) {
    const { scenario, goalDie, leadRollOff } = opening;
    const lead = leadRollOff && line`. ${rollOffWon(leadRollOff, ' for the lead')}`;
    return line`On to ${strong(scenarioName(scenario))}${goalDie && line` (rolled ${facesLine([goalDie])})`}${lead}`;
  },
  resultReported: ({ scenario, winner }) => line`${scenarioName(scenario)}: ${strong(winnerWords(winner))}`,
  gameFinished({ finish }) {
    if (finish.winner === null) return 'Game abandoned';
    return finish.ending ? line`Ending: ${strong(ENDING_NAMES[finish.ending])}` : 'Game over';
  },
  rulingsChanged: ({ rulings }) =>
    joined(
      '. ',
      RULINGS.map((ruling) => rulingLine(rulings, ruling)),
    ),
  remindersSet: ({ hours }) => (hours > 0 ? `Reminders set to ${count(hours, 'hour')}` : 'Reminders switched off'),
  computerSeated: ({ level }) => `The computer plays as a ${level}`,
  allOrNothingProposed: 'All or Nothing proposed',
  allOrNothingDeclined: (entry) => `All or Nothing ${refusedWord(entry)}`,
  allOrNothingAccepted: 'All or Nothing accepted',
  consentAsked: ({ question: { side, proposal } }) =>
    `${SIDE_NAMES[side]} asked to ${proposalWords(proposal)}${proposal.kind === 'undo' ? ` step ${proposal.step}` : ''}`,
  consentGiven({ alone, always, proposal }) {
    const unclean = proposal.kind === 'infringement' ? breachesWords(proposal.breaches) : '';
    const by = always ? `Accepted by the ${SIDE_NAMES[always]}’s Always accept` : 'Accepted by the other side';
    return `${unclean} ${alone ? 'Confirmed alone, with no opponent here' : by}`.trim();
  },
  alwaysAcceptSet: ({ side, scope }) =>
    scope ? `${SIDE_NAMES[side]} will always accept` : `${SIDE_NAMES[side]} withdrew Always accept`,
  consentRefused: (entry) => `${entry.proposal.kind === 'undo' ? 'Undo' : 'Request'} ${refusedWord(entry)}`,
  undone: ({ step }) => `Step ${step} undone`,
  notesPublished: ({ side }) => `${SIDE_NAMES[side]} published their sealed notes`,
  seatTaken: ({ userId, side }) => line`${playerSpan(userId)} took the ${SIDE_NAMES[side]}’s seat`,
  seatLeft: ({ userId, side }) => line`${playerSpan(userId)} left the ${SIDE_NAMES[side]}’s seat`,
  seatRequested: ({ request }) =>
    `The ${SIDE_NAMES[request.side]} was asked ${request.kind === 'team' ? 'to take a team-mate' : 'to hand over'}`,
  seatRequestDeclined: (entry) => `Request ${refusedWord(entry)}`,
  teamMateRemoved: ({ userId, side }) => line`${playerSpan(userId)} was taken off the ${SIDE_NAMES[side]}’s team`,
  handoverAccepted: ({ side }) => `The ${SIDE_NAMES[side]}’s army was handed over`,
  conditionsSet: ({ conditions }) => conditionWords(conditions),
  objectivesCounted: (entry) => line`${count(entry.count, 'objective')} (rolled ${facesLine([entry.die])})`,
  reservesHeld: ({ blips, side }) =>
    blips.length > 0 ? `${blipsOf(side, blips)} in reserve` : `${SIDE_NAMES[side]} holds no reserve`,
  reservesRolled: (entry) => arrivalLine(entry.side, entry),
  edgesRolled: ({ entries }) => edgesLine(entries),
  reservesBroughtOn: ({ side, blips }) => `${blipsOf(side, blips)} brought on by hand`,
  playerTurnEnded: ({ side, turn }) => `${SIDE_NAMES[side]} ended their Turn ${turn}`,
  deploymentRolledOff: ({ rollOff }) => rollOffWon(rollOff, ' to deploy'),
  zoneRolled: ({ side, die }) => line`${SIDE_NAMES[side]} rolled ${facesLine([die])} for a zone`,
  zoneTaken: ({ side, zone }) => `${SIDE_NAMES[side]} deploys in ${zoneName(zone)}`,
  edgeNamed: ({ edge }) => `The Attacker’s edge is the ${edge}`,
  firstTurnSettled: ({ first, die }) =>
    line`${SIDE_NAMES[first]} goes first${die && line` (rolled ${facesLine([die])} to seize)`}`,
  turnStarted: ({ turn }) => line`${strong(`Turn ${turn}`)}`,
  damageRolled: (entry) => damageEntry(entry),
  ordnanceMarked: ({ fired }) => `Ordnance marked as ${fired ? 'fired' : 'not fired'}`,
  hitsRolled: (entry) => hitsEntry(entry),
  blastTested: ({ side, tests }) => testsEntry(side, 'Strength', tests),
  jumpTested: ({ side, tests }) => testsEntry(side, 'Dangerous Terrain', tests),
  doorsRolled: ({ doors }) =>
    doors.length > 0 ? line`Rolled ${facesLine(doors)} for the doors` : 'No doors to roll for',
  templatesScattered: ({ scatters }) => `Scatter: ${scatters.map(scatterWords).join('; ')}`,
  quadrantChosen: ({ quadrant }) => `The ${QUADRANT_NAMES[quadrant]} quadrant collapsed`,
  ventNamed: ({ turn, name }) => line`Vented on Turn ${turn}: ${typed(name ?? 'an area')}`,
  lengthRolled: ({ die, granted }) =>
    line`Rolled ${facesLine([die])} for game length: ${granted ? 'a sixth turn' : 'no sixth turn'}`,
  objectiveDestroyed: ({ number, blast }) => line`Objective ${number} destroyed${blastLine(blast)}`,
  cascadeTraced: ({ number }) => `The cascade took marker ${number}`,
  tallied: ({ tally }) => ['Score counted', tallyWords(tally)].filter(Boolean).join(': '),
  bridgeRolled: ({ die }) => line`Rolled ${facesLine([die])} for the Bridge`,
  planLaid: ({ plan }) =>
    `Deck plan laid: ${sizeOf(plan).width}" by ${sizeOf(plan).length}", ${count(plan.doors.length, 'door')}`,
  planGenerated: ({ order }) => `Seed ${order.seed}`,
  planCleared: 'Deck plan dropped',
  objectivesPlaced: ({ markers }) => `Objectives placed on ${listOf([...new Set(markers.map(({ tile }) => tile))])}`,
  doorsMoved: ({ change }) => changeSentences(change).join('. '),
  areaVented: ({ change }) => changeSentences(change).join('. '),
  countersPlaced: ({ side, placings }) => placingWords(side, placings, 'placed at'),
  countersDisplaced: ({ side, placings }) => placingWords(side, placings, 'pushed clear to'),
  counterMoved(entry) {
    const walk = entry.cause ? `${MOVE_VERBS[entry.cause]} ${inchesOf(entry.length)}` : `moves ${walkWords(entry)}`;
    return `${counterWords(entry.side, entry.blip)} ${walk} to ${spotWords(entry.path.at(-1) ?? { x: 0, y: 0 })}`;
  },
  sightJudged: ({ pairs }) => pairWords(pairs),
  templatesLanded: ({ templates }) => `They land at ${templates.map(({ landed }) => spotWords(landed)).join('; ')}`,
  countersCaught: ({ caught }) => `Caught: ${bothSides(caught) || 'nobody'}`,
  blipHit: ({ side, blip, source, outcome }) =>
    outcome
      ? `${DAMAGE_NAMES[source]} hit ${counterWords(side, blip)}: ${outcomeWords(outcome)}`
      : `${DAMAGE_NAMES[source]}’s hits on ${counterWords(side, blip)} were rolled in private`,
  blipHitAgain: ({ side, blip }) => `The hits on ${counterWords(side, blip)} may be rolled again`,
  // The map blanks the seal, which is checked in Discord.
  blipsLocked: (entry) =>
    line`${SIDE_NAMES[entry.side]} locked ${count(entry.count, 'blip')}${entry.replaces ? ' to replace the earlier ones' : ''}${entry.seal && line`, seal ${{ code: entry.seal }}`}`,
  blipsRevealed: ({ side, blips }) => `${blipsOf(side, blips)} revealed`,
  blipsHidden: ({ side, blips }) => `${blipsOf(side, blips)} hidden again`,
  blipsEscaped: ({ side, blips }) => `${blipsOf(side, blips)} escaped`,
  blipsDestroyed: ({ blips, side, survived }) =>
    [
      blips.length > 0 && `${blipsOf(side, blips)} destroyed`,
      survived.length > 0 && `${blipsOf(side, survived)} lost a unit, but survivors keep the counter`,
    ]
      .filter(Boolean)
      .join('. '),
  attackMade: ({ side, manner, blip, target, outcome, byHand }) =>
    `${blipsOf(side, [blip])} ${manner === 'shoot' ? 'shot' : 'fought'} ${blipsOf(opposite(side), [target])}: ${outcomeWords(outcome)}${byHand ? ` (${byHandWords(byHand)})` : ''}`,
  attackTyped: ({ side, roll }) =>
    line`${SIDE_NAMES[side]} rolled an attack: ${outcomeWords(summaryOf(roll, false))}${roll.toHit && line`. To hit ${shownDice(roll.toHit.rolls)}`}`,
  diceRolled: ({ side, label, roll }) =>
    line`${SIDE_NAMES[side]} rolled ${plainDiceWords(roll)}${label && line` for ${typed(label)}`}: ${shownDice(roll.rolls)}. ${plainOutcomeWords(roll)}`,
  lossesRecorded: ({ side, blip }) => `${blipsOf(side, [blip])}: losses changed by its owner`,
  cardCorrected: ({ side, blip }) => `${blipsOf(side, [blip])}: card corrected by its owner`,
  seenInTheDark: ({ side, blips }) => `${blipsOf(side, blips)} seen from afar in the dark`,
  characterSlain: ({ side }) => `The ${SIDE_NAMES[side]} lost a character`,
  characterJoined: ({ emptied, side, from, to }) =>
    `${emptied ? '' : 'Part of '}${blipsOf(side, [from])} merged into blip ${to}`,
  characterLeft: ({ side, to, from }) => `${blipsOf(side, [to])} split off from blip ${from}`,
});

export function eventLine(entry: PublicEvent): Line {
  return line`${sentenceOf(entry)}`;
}

export function eventWords(entry: PublicEvent): string {
  return markdownOf([eventLine(entry)]);
}

/** A sentence may leave out some of an event's dice, but never that any were entered. */
function markedLine(entry: PublicEvent): Line | null {
  const sentence = eventLine(entry);
  const text = textOf(sentence);
  if (text === '') return null;
  return holdsEnteredDice(entry) && !text.includes('(entered)') ? line`${sentence} (dice entered)` : sentence;
}

export function eventsLine(entries: readonly PublicEvent[]): Line {
  const judged = findEvent(entries, 'sightJudged');
  const told = entries.filter(({ type }) => !judged || type !== 'blipsRevealed');
  // Sight follows its cause, as in "Door 7 opens: Attacker 3 and Defender 5 see each other."
  const parts = told.flatMap((entry) => {
    const sentence = markedLine(entry);
    return sentence ? [entry === judged ? ': ' : '. ', sentence] : [];
  });
  return line`${joined('', parts.slice(1))}.`;
}

export function eventsWords(entries: readonly PublicEvent[]): string {
  return markdownOf([eventsLine(entries)]);
}

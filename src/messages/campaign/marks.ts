import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { Mark } from '../../views/marks.ts';
import { CHANGE_LABELS } from '../attacks/needs.ts';
import { count } from '../text.ts';

const WHAT: Readonly<Partial<Record<Mark['event'], string>>> = {
  missionOpened: 'the roll that set the mission',
  objectivesCounted: 'the roll for objectives',
  deploymentRolledOff: 'the roll-off to deploy',
  zoneRolled: 'the roll for a zone',
  firstTurnSettled: 'the roll to seize',
  reservesRolled: 'the roll for reserves',
  reservesBroughtOn: 'an arrival',
  damageRolled: 'the damage roll',
  hitsRolled: 'a roll for hits',
  blastTested: 'Strength tests',
  jumpTested: 'Dangerous Terrain tests',
  lengthRolled: 'the roll for game length',
  objectiveDestroyed: 'an objective’s blast',
  bridgeRolled: 'the Bridge’s D6',
  attackMade: 'an attack',
  unitShot: 'a unit’s shooting',
  structureAttacked: 'an attack on a structure',
  chargeRolled: 'a charge',
  combatFought: 'a round of combat',
  testTaken: 'a test',
  attackTyped: 'an attack',
  lossesRecorded: 'a correction',
  cardCorrected: 'a correction',
  consentGiven: 'a request',
};

export function byHandWords(byHand: Mark['byHand']): string {
  const labels = { ...CHANGE_LABELS, losses: 'losses', card: 'a card', reserves: 'reserves' };
  return `changed by hand: ${byHand.map((each) => labels[each]).join(', ')}`;
}

/** A rule's name is plain English, so `outOfTurn` reads as "out of turn". */
function ruleWords(rule: string): string {
  return rule.replace(/[A-Z]/g, (letter) => ` ${letter.toLowerCase()}`);
}

/** One line of the story's list. */
export function markWords({ step, turn, side, event, enteredDice, byHand, waived, acceptedBy }: Mark): string {
  const parts = [
    `${WHAT[event] ?? 'a roll'}${side ? ` by the ${SIDE_NAMES[side]}` : ''}`,
    enteredDice && 'dice entered',
    byHand.length > 0 && byHandWords(byHand),
    waived && `waived: ${waived.map(ruleWords).join(', ')}`,
    acceptedBy && `accepted by the ${SIDE_NAMES[acceptedBy]}`,
  ];
  return `${turn === 0 ? 'At the outset' : `Turn ${turn}`}, step ${step}: ${parts.filter(Boolean).join('; ')}.`;
}

export function marksSummary(marks: readonly Mark[]): string | false {
  const entered = marks.filter(({ enteredDice }) => enteredDice).length;
  const changed = marks.filter(({ byHand }) => byHand.length > 0).length;
  const waived = marks.filter((mark) => mark.waived).length;
  const parts = [
    entered > 0 && `${count(entered, 'roll')} with entered dice`,
    changed > 0 && `${count(changed, 'change')} by hand`,
    waived > 0 && `${count(waived, 'action')} with a rule waived`,
  ];
  return marks.length > 0 && `${parts.filter(Boolean).join(', ')}.`;
}

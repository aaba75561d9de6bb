import { MOST_DICE } from '../../rules/attacks/attack.ts';
import type { AttackRefusal, Change } from '../../rules/attacks/order.ts';
import type { PlainRefusal } from '../../rules/attacks/plain-dice.ts';
import { MOST_ORDER_DICE } from '../../rules/attacks/pools.ts';
import type { TypedRefusal } from '../../rules/attacks/typed.ts';
import { SIDE_NAMES } from '../../rules/campaign/terms.ts';
import type { OrderRefusal } from '../../rules/skirmish/refusal.ts';
import { MAX_KINDS, MAX_WEAPONS } from '../../rules/units/card.ts';
import type { CardRefusal } from '../../rules/units/refusal.ts';
import { listOf } from '../text.ts';
import { code, echoed, line, type Sentence, type Sentences } from '../wording.ts';

const LACKING: Partial<Record<Change, string>> = {
  hits: 'how many models are under it',
  dice: 'how many dice it rolls',
  skill: 'your skill',
  strength: 'its Strength',
  ap: 'its AP',
  weaponSkill: 'the target’s Weapon Skill',
  toughness: 'the target’s Toughness',
  save: 'the target’s armour save',
  invulnerable: 'the target’s invulnerable save',
};

const UNFIRED: Readonly<Record<Extract<OrderRefusal, { reason: 'nothingToFire' }>['because'], Sentence>> = {
  unread: line`Its weapons have no plain numbers on the card. Fill them in with ${code('/blip card')}, or fire one by name.`,
  ran: 'It has Run in this turn.',
  noSnapShots: 'It can fire only Snap Shots now, and a Blast or Ordnance weapon has none.',
  barsCharge: 'All its weapons in range would stop it from charging.',
  outOfRange: 'The target is out of range of all its weapons.',
  used: 'Its models have used their weapons already.',
  noWeapon: 'Its card has no weapon for this.',
};

export const ATTACK_REFUSALS: Sentences<OrderRefusal | AttackRefusal | CardRefusal | TypedRefusal | PlainRefusal> = {
  nothingToFire: ({ because }) => line`That unit has nothing to attack with. ${UNFIRED[because]}`,
  tooManyOrderDice: ({ count }) =>
    `That could take ${count} dice, and I roll ${MOST_ORDER_DICE} at most for one unit. Attack with one weapon at a time.`,
  numbersLacking: ({ side, blip, stats }) =>
    line`The card of the ${SIDE_NAMES[side]}’s blip ${blip} has no plain number for ${listOf(stats.map((stat) => (stat === 'count' ? 'its models' : stat)))}. Its owner can fill it in with ${code('/blip card')}.`,
  distanceNeeded: line`These units have no counters on a plan, so measure the charge and give its ${code('distance')} in inches.`,
  distanceIsMeasured: line`Both counters are on the plan, so I measure the charge myself. Leave ${code('distance')} out.`,
  notAStructure: ({ typed }) =>
    line`I cannot read ${echoed(typed)}. Name it like ${code('objective 2')} or ${code('door 4')}.`,
  nothingToWreck: ({ target: { kind, number } }) =>
    line`There is no ${kind} ${number} standing.${kind === 'objective' ? line` If the objectives are yet to be counted, use ${code('/mission setup')}.` : ''}`,
  nowhereToHide: 'That unit can reach no point out of their sight, so it stays, and your Reaction is unspent.',
  noReactionYet: 'There are no Reactions before Turn 1.',
  noHitsOwed: 'None of your counters has hits still to be rolled.',
  lockedInCombat: ({ number }) => `Blip ${number} is locked in combat, and stays as it is until that ends.`,
  tooManyDice: ({ count }) =>
    `That could take ${count} dice in one roll, and I roll ${MOST_DICE} at most. Split it into smaller ones.`,
  needsTooHigh: ({ sides }) =>
    line`A D${sides} cannot roll that high. ${code('needs')} is for each die: leave it out to get the total.`,
  meleeNeedsSkill: line`Close combat needs the target’s Weapon Skill. Add ${code('against')}.`,
  noSuchWeapon: line`That blip has no such weapon for this kind of attack. Pick one from the suggestions, or see ${code('/blip card')}.`,
  noTargetInSight: 'No enemy is revealed, and only a revealed blip can be attacked.',
  targetUnseen: ({ number }) => `Their blip ${number} is not revealed, and only a revealed blip can be attacked.`,
  noModelsLeft: line`That blip’s card has no models left. Its owner can destroy it, or correct its losses in ${code('/blip card')}.`,
  attackMade:
    'Your side has attacked since that preview, or a player turn has ended, so I rolled nothing. To attack again, pick the weapon anew.',
  cardLacks: 'Your card has no second edition numbers for that yet. Give them once, and it keeps them.',
  attackLacks: ({ changes }) =>
    `For this attack I need ${listOf(changes.map((change) => LACKING[change] ?? change))}. The cards have no plain number for that.`,
  hazardLacks: ({ number }) =>
    line`Blip ${number}’s card lacks its models, Toughness, Wounds or save. Fill it in with ${code('/blip card')}, or type the numbers.`,
  cardFull: `A card holds ${MAX_KINDS} kinds of model and ${MAX_WEAPONS} weapons at most. Correct one that is there.`,
  notNumbers: ({ typed, labels }) =>
    line`I cannot read ${echoed(typed)}. Give each number after its label, or ${code('-')} for none. The labels here are ${labels.join(', ')}.`,
  notAProfile: ({ typed }) =>
    line`I cannot read ${echoed(typed)} as a weapon. Type it like ${code('24" S4 AP5 Rapid Fire')} or ${code('S+1 AP3 Melee, Shred')}.`,
  notLosses: ({ typed }) =>
    line`I cannot read ${echoed(typed)}. Keep one line for each kind of model, ending like ${code('7 left, 0 wounds taken')}.`,
};

import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Command } from '../../src/discord/command.ts';
import { MOST_DICE } from '../../src/rules/attacks/attack.ts';
import { CHANGE_RANGES } from '../../src/rules/attacks/order.ts';
import type { Manner } from '../../src/rules/units/card.ts';
import { define, flag, integer, named, required, sub, text } from '../definition.ts';
import { diceOption } from '../options.ts';
import { completeOrder } from './complete.ts';
import { NUMBER_CONTROLS } from './numbers.ts';
import { charge, ORDER_HANDLERS, shootOrFight, wreck } from './orders.ts';
import { PICK_CONTROLS } from './picks.ts';
import { STANDING_CONTROLS } from './standing-orders.ts';
import { rollTypedAttack } from './typed.ts';

const SAVES = [2, 6] as const;
const preview = flag('preview', 'Only show, in private, what it needs and what to expect');
const dice = diceOption('to hit, to wound, saves, then tests');

const number = required(integer('number', 'Your blip’s number').setAutocomplete(true));
const target = required(integer('target', 'The number of a revealed enemy blip').setAutocomplete(true));

function fromCards(manner: Manner, description: string, models: string): SlashCommandSubcommandBuilder {
  return sub(manner, description, [
    number,
    target,
    named('weapon', 'To use only this weapon; left out, every model uses its best'),
    integer('models', models, CHANGE_RANGES.models),
    preview,
    dice,
  ]);
}

const definition = define('attack', 'Shoot, charge, fight or wreck, under the ship’s conditions', [
  fromCards(
    'shoot',
    'Fire a whole unit, or one of its weapons, at an enemy blip',
    'With one weapon, how many models fire; for a Blast or Template, how many are under it',
  ),
  fromCards(
    'fight',
    'Fight a whole round of a combat for both sides, or strike with one weapon',
    'With one weapon, how many models strike; all that have the weapon unless you say',
  ),
  sub('charge', 'Charge an enemy blip: I roll, move the counter and lock the two in combat', [
    number,
    target,
    integer('distance', 'With no counters on the plan, the inches to cover, rounded up', [0, 48]),
    preview,
    diceOption('the two dice of the charge'),
  ]),
  sub('wreck', 'Attack an objective or a door: by blows if the unit can, and otherwise by shooting', [
    number,
    required(named('target', 'Such as objective 2 or door 4')),
    preview,
    diceOption('to hit, if it shoots, then to penetrate'),
  ]),
  sub('roll', 'Roll an attack from typed numbers, under this channel’s conditions', [
    required(
      integer('count', `Shots or blows, up to ${MOST_DICE}; for a Blast or Template, the models under it`).setMinValue(
        1,
      ),
    ),
    required(integer('skill', 'Ballistic Skill, or Weapon Skill in close combat', CHANGE_RANGES.skill)),
    required(integer('strength', 'The attack’s Strength', CHANGE_RANGES.strength)),
    required(integer('toughness', 'The target’s Toughness', CHANGE_RANGES.toughness)),
    integer('ap', 'The attack’s AP. Leave out for none', [1, 6]),
    integer('save', 'Armour save: 3 for 3+. Leave out for none', SAVES),
    integer('invulnerable', 'Invulnerable save: 5 for 5+', SAVES),
    integer('against', 'The target’s Weapon Skill, which makes it close combat', CHANGE_RANGES.weaponSkill),
    text('rules', 'As on a weapon’s line: Twin-linked, Rending (6+). Also the target’s: Feel No Pain (5+), Cover (5+)'),
    integer('wounds', 'Wounds a model, to count the models lost', CHANGE_RANGES.wounds),
    preview,
    dice,
  ]),
]);

export const attack = {
  definition,
  run: { shoot: shootOrFight('shoot'), fight: shootOrFight('fight'), charge, wreck, roll: rollTypedAttack },
  controls: [...ORDER_HANDLERS, ...STANDING_CONTROLS, ...PICK_CONTROLS, ...NUMBER_CONTROLS],
  complete: completeOrder,
} satisfies Command;

import type { SlashCommandSubcommandBuilder } from '@discordjs/builders';
import type { Command } from '../../src/discord/command.ts';
import { MOST_DICE } from '../../src/rules/attacks/attack.ts';
import { CHANGE_RANGES } from '../../src/rules/attacks/order.ts';
import type { Manner } from '../../src/rules/units/card.ts';
import { define, flag, integer, named, required, sub, text } from '../definition.ts';
import { diceOption } from '../options.ts';
import { NUMBER_CONTROLS } from './numbers.ts';
import { attackBy, completeWeapon, PICK_CONTROLS } from './picks.ts';
import { rollTypedAttack } from './typed.ts';

const SAVES = [2, 6] as const;
const preview = flag('preview', 'Only show, in private, what it needs and what to expect');
const dice = diceOption('to hit, to wound, saves, then tests');

function fromCards(manner: Manner, description: string, models: string): SlashCommandSubcommandBuilder {
  return sub(manner, description, [
    required(integer('number', 'Your blip’s number')),
    required(integer('target', 'The number of a revealed enemy blip')),
    named('weapon', 'One of its weapons; left out, I ask if there is a choice'),
    integer('models', models, CHANGE_RANGES.models),
    preview,
    dice,
  ]);
}

const definition = define('attack', 'One weapon against one unit, under the ship’s conditions', [
  fromCards(
    'shoot',
    'Fire one weapon of your blip at an enemy blip, from their cards',
    'How many models fire; for a Blast or Template, how many are under it',
  ),
  fromCards(
    'fight',
    'Strike in close combat with one weapon of your blip, from the cards',
    'How many models strike; all that have the weapon unless you say',
  ),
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
  run: { shoot: attackBy('shoot'), fight: attackBy('fight'), roll: rollTypedAttack },
  controls: [...PICK_CONTROLS, ...NUMBER_CONTROLS],
  complete: completeWeapon,
} satisfies Command;

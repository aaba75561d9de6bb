import type { Command } from '../../src/discord/command.ts';
import { SIDE_NAMES } from '../../src/rules/campaign/terms.ts';
import { FORCE_NAMES } from '../../src/rules/units/forces.ts';
import { choice, define, file, flag, integer, named, required, sub, text } from '../definition.ts';
import { CARD_CONTROLS, card } from './card.ts';
import { CHARACTER_CONTROLS, CHARACTER_HANDLERS, completeUnit } from './characters.ts';
import { BLIP_ACT_CONTROLS, onBlips } from './counters.ts';
import { DRAFT_CONTROLS } from './draft.ts';
import { KEY_CONTROLS, KEY_HANDLERS } from './key.ts';
import { completePlace, MOVE_CONTROLS, MOVE_HANDLERS } from './moves.ts';
import { MUSTER_CONTROLS, muster } from './muster.ts';
import { NOTE_CONTROLS, verify } from './notes.ts';
import { SHORTCUT_CONTROLS } from './shortcuts.ts';

const numbers = text('numbers', 'Your blips, such as 3, or 1 4 6, or 2-5', 1000);
const character = named('character', 'One of your characters');

const SUBCOMMANDS = [
  sub('muster', 'Read your army into a private draft; with no options, by a form', [
    file('A list from BattleScribe or New Recruit: .rosz, .ros, .json or .txt'),
    text('list', 'Units split by ; such as: Praetor (IC); 2x Tactical Squad', 6000),
    choice('force', 'A ready-made force, in place of a list of your own', FORCE_NAMES),
  ]),
  sub('lock', 'Deal the numbers, get your key by DM, and post the count and the seal'),
  sub('list', 'See your key privately, and get it again by DM'),
  sub('lookup', 'Ask privately about one blip', [
    required(integer('number', 'The blip’s number')),
    choice('side', 'Whose; your own unless you choose', SIDE_NAMES),
  ]),
  sub('move', 'Place one of your counters on the deck plan, or move it', [
    required(integer('number', 'The blip’s number')),
    required(named('to', 'Inches from the bottom left, such as 4,9; an area; or door 4. Join waypoints with >')),
    flag('preview', 'Only show the path, and who would see it'),
  ]),
  sub('map', 'See the deck and its counters privately, as your side may'),
  sub('card', 'A unit’s card: yours to correct and to record losses on, or where to read a revealed enemy’s', [
    required(integer('number', 'The blip’s number')),
    choice('side', 'Whose; your own unless you choose', SIDE_NAMES),
  ]),
  sub('reveal', 'Show the table what your blips hold', [required(numbers)]),
  sub('hide', 'Turn units that are out of sight back into blips', [required(numbers)]),
  sub('destroy', 'Record your blips as destroyed', [required(numbers)]),
  sub('slain', 'A character dies inside a unit that lives', [required(character)]),
  sub('escape', 'In Salvation, record blips that leave the table', [required(numbers)]),
  sub('join', 'Put a character in a unit, before the lock or after it', [
    required(character),
    required(named('unit', 'The unit to join, by name or blip number')),
  ]),
  sub('leave', 'Take a character out of a unit', [required(character)]),
  sub('board', 'Show both sides’ counters as the table sees them'),
  sub('verify', 'Get your sealed notes privately, to publish when the game is over'),
];

const definition = define(
  'blip',
  'Enemy Unknown: numbered counters that keep your units secret',
  SUBCOMMANDS,
  'servers and DMs',
);

export const blip = {
  definition,
  run: {
    ...KEY_HANDLERS,
    ...MOVE_HANDLERS,
    ...CHARACTER_HANDLERS,
    muster,
    card,
    verify: (call) => verify(call),
    reveal: onBlips('reveal'),
    hide: onBlips('hide'),
    destroy: onBlips('destroy'),
    escape: onBlips('escape'),
  },
  controls: [
    ...MUSTER_CONTROLS,
    ...DRAFT_CONTROLS,
    ...KEY_CONTROLS,
    ...BLIP_ACT_CONTROLS,
    ...MOVE_CONTROLS,
    ...CHARACTER_CONTROLS,
    ...NOTE_CONTROLS,
    ...CARD_CONTROLS,
    ...SHORTCUT_CONTROLS,
  ],
  complete: (call) => (call.option === 'to' ? completePlace(call) : completeUnit(call)),
} satisfies Command;

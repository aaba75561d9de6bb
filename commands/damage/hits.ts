import {
  SlashCommandBooleanOption,
  SlashCommandIntegerOption,
  type SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { type CommandCall, type Handler, publicly, type Reply, refusal } from '../../src/discord/command.ts';
import { hitsMessage, hitsRefusal } from '../../src/messages/hits.ts';
import { DAMAGE_NAMES } from '../../src/messages/terms.ts';
import { withFaces } from '../../src/rules/dice.ts';
import { type Hits, type Profile, resolveHits, SOURCES, type Source } from '../../src/rules/hits.ts';
import { MOST_MODELS } from '../../src/rules/void.ts';
import { conditionsAt } from '../referee/find.ts';

function whole(name: string, least: number, most: number, description: string): SlashCommandIntegerOption {
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(least).setMaxValue(most);
}

function flag(name: string, description: string): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption().setName(name).setDescription(description);
}

export function hitsOptions(subcommand: SlashCommandSubcommandBuilder): SlashCommandSubcommandBuilder {
  return subcommand
    .setName('hits')
    .setDescription('Roll wounds, saves and Pinning for one unit caught by Catastrophic Damage')
    .addStringOption((option) =>
      option
        .setName('source')
        .setDescription('What hit the unit')
        .setRequired(true)
        .addChoices(SOURCES.map((value) => ({ name: DAMAGE_NAMES[value], value }))),
    )
    .addIntegerOption(whole('count', 1, MOST_MODELS, 'How many of its models were hit').setRequired(true))
    .addIntegerOption(whole('toughness', 1, 12, 'The unit’s Toughness'))
    .addIntegerOption(whole('armour', 2, 16, 'A vehicle’s Armour Value, in place of Toughness'))
    .addIntegerOption(whole('save', 2, 6, 'Armour save: 3 for 3+. Leave out for none'))
    .addIntegerOption(whole('invulnerable', 2, 6, 'Invulnerable save: 5 for 5+'))
    .addBooleanOption(flag('heavy', 'The Heavy sub-type: re-roll armour saves against Wildfire'))
    .addIntegerOption(whole('leadership', 2, 12, 'Leadership, for the Pinning test'))
    .addStringOption((option) =>
      option.setName('dice').setDescription('Faces that you rolled: wound rolls, saves, re-rolls, then tests'),
    )
    .addIntegerOption(whole('strength', 1, 20, 'The models’ own Strength, for Wildfire on the outer hull'))
    .addBooleanOption(flag('packs', 'Jump or jet packs: re-roll failed Strength tests'))
    .addIntegerOption(whole('wounds', 1, 20, 'Wounds a model, to count survivors on the outer hull (default 1)'))
    .addBooleanOption(flag('hull', 'The unit is on the outer hull (default: as in this channel’s game)'));
}

function profileOf({ options }: CommandCall): Profile {
  return {
    toughness: options.getInteger('toughness'),
    armour: options.getInteger('armour'),
    save: options.getInteger('save'),
    invulnerable: options.getInteger('invulnerable'),
    heavy: options.getBoolean('heavy') ?? false,
    leadership: options.getInteger('leadership'),
    strength: options.getInteger('strength'),
    packs: options.getBoolean('packs') ?? false,
    wounds: options.getInteger('wounds'),
  };
}

export const hits: Handler = (call: CommandCall): Reply => {
  const where = conditionsAt(call);
  const taken: Hits = {
    source: call.options.getString('source', true) as Source,
    count: call.options.getInteger('count', true),
    hull: call.options.getBoolean('hull') ?? where?.hull ?? false,
    profile: profileOf(call),
  };
  const outcome = withFaces(call.chance, call.options.getString('dice'), 6, (dice) => resolveHits(dice, taken));
  return outcome.ok ? publicly(hitsMessage(taken, outcome.value, where)) : refusal(hitsRefusal(outcome.refusal));
};

import {
  SlashCommandBooleanOption,
  SlashCommandBuilder,
  SlashCommandIntegerOption,
  SlashCommandStringOption,
  SlashCommandSubcommandBuilder,
} from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { Command } from '../../src/discord/command.ts';
import { QUANTITIES, type Quantity } from '../../src/rules/gravity/measures.ts';

type Option = SlashCommandBooleanOption | SlashCommandIntegerOption | SlashCommandStringOption;

export function text(name: string, description: string): SlashCommandStringOption {
  return new SlashCommandStringOption().setName(name).setDescription(description).setMaxLength(200);
}

/** The name of a body or vessel that is on the chart. */
export function piece(name: string, description: string): SlashCommandStringOption {
  return text(name, description).setAutocomplete(true);
}

export function whole(name: Quantity, description: string): SlashCommandIntegerOption {
  const { min, max } = QUANTITIES[name];
  return new SlashCommandIntegerOption().setName(name).setDescription(description).setMinValue(min).setMaxValue(max);
}

export function flag(name: string, description: string): SlashCommandBooleanOption {
  return new SlashCommandBooleanOption().setName(name).setDescription(description);
}

export function diceOption(): SlashCommandStringOption {
  return text('dice', "D12s rolled on the table: the firer's faces, then the target's");
}

export function sub(
  name: string,
  description: string,
  required: readonly Option[] = [],
  optional: readonly Option[] = [],
): SlashCommandSubcommandBuilder {
  const builder = new SlashCommandSubcommandBuilder().setName(name).setDescription(description);
  builder.options.push(...required.map((option) => option.setRequired(true)), ...optional);
  return builder;
}

export function define(
  name: string,
  description: string,
  subcommands: readonly SlashCommandSubcommandBuilder[],
): Command['definition'] {
  const builder = new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(InteractionContextType.Guild)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
  for (const subcommand of subcommands) builder.addSubcommand(subcommand);
  return builder.toJSON();
}

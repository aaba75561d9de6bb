import {
  SlashCommandBuilder,
  type SlashCommandStringOption,
  type SlashCommandSubcommandBuilder,
  type SlashCommandUserOption,
} from '@discordjs/builders';
import { ApplicationIntegrationType, InteractionContextType } from 'discord.js';
import type { CommandCall, ControlCall } from '../../src/discord/command.ts';
import { SIDE_NAMES } from '../../src/messages/terms.ts';
import type { Refusal } from '../../src/rules/refusal.ts';
import { ok, type Result, refuse } from '../../src/rules/result.ts';

type StringOption = (option: SlashCommandStringOption) => SlashCommandStringOption;

export function slash(
  name: string,
  description: string,
  where: 'servers' | 'servers and DMs' = 'servers',
): SlashCommandBuilder {
  const contexts = [InteractionContextType.Guild, ...(where === 'servers' ? [] : [InteractionContextType.BotDM])];
  return new SlashCommandBuilder()
    .setName(name)
    .setDescription(description)
    .setContexts(contexts)
    .setIntegrationTypes(ApplicationIntegrationType.GuildInstall);
}

type Subcommand = (builder: SlashCommandSubcommandBuilder) => SlashCommandSubcommandBuilder;

export function sub(name: string, description: string, options: Subcommand = (builder) => builder): Subcommand {
  return (builder) => options(builder.setName(name).setDescription(description));
}

/** `choices` maps each value to the name that players see. */
export function choice(
  name: string,
  description: string,
  choices: Readonly<Record<string, string>>,
  required = false,
): StringOption {
  const listed = Object.entries(choices).map(([value, label]) => ({ name: label, value }));
  return (option) => option.setName(name).setDescription(description).setRequired(required).addChoices(listed);
}

export function diceOption(order: string): StringOption {
  return (option) =>
    option.setName('dice').setDescription(`Faces rolled on the table, such as 3 5: ${order}`).setMaxLength(400);
}

export const startingSide = choice('side', 'Your side; random unless you choose', { ...SIDE_NAMES, random: 'Random' });

export function opponentOption(option: SlashCommandUserOption): SlashCommandUserOption {
  return option.setName('opponent').setDescription('Who takes the other seat; or they can join by a button');
}

export function chosen<T extends string>({ options }: CommandCall, name: string, values: readonly T[]): T | null {
  const value = options.getString(name);
  return values.find((each) => each === value) ?? null;
}

export function answer({ fields }: ControlCall, field: string): string {
  return fields[field]?.join(' ').trim() ?? '';
}

/** A small whole number from a form. */
export function parseCount(typed: string): Result<number, Refusal> {
  const digits = /^(\d{1,3})(?:[.,]0*)?(?: ?\p{L}+)?$/u.exec(typed.normalize('NFKC'))?.[1];
  return digits === undefined ? refuse({ reason: 'notACount', typed }) : ok(Number(digits));
}

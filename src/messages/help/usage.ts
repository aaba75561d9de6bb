import {
  type APIApplicationCommandOption,
  ApplicationCommandOptionType,
  type RESTPostAPIChatInputApplicationCommandsJSONBody,
} from 'discord.js';
import { lines } from '../text.ts';
import type { Topic } from './topic.ts';

type Definition = RESTPostAPIChatInputApplicationCommandsJSONBody;

export interface Usage {
  /** Such as "blip reveal". */
  readonly name: string;
  readonly description: string;
  readonly options: readonly APIApplicationCommandOption[];
}

export function usagesOf({ name, description, options = [] }: Definition): Usage[] {
  const subcommands = options.filter((option) => option.type === ApplicationCommandOptionType.Subcommand);
  if (subcommands.length === 0) return [{ name, description, options }];
  return subcommands.map((sub) => ({
    name: `${name} ${sub.name}`,
    description: sub.description,
    options: sub.options ?? [],
  }));
}

export function synopsis({ name, options }: Usage): string {
  return [`/${name}`, ...options.map((option) => (option.required ? option.name : `[${option.name}]`))].join(' ');
}

export function optionLine(option: APIApplicationCommandOption): string {
  const choices =
    'choices' in option && option.choices?.length ? ` (${option.choices.map(({ name }) => name).join(', ')})` : '';
  return `- \`${option.name}\`: ${option.description}${choices}`;
}

function usageTopic(usage: Usage): Topic {
  const text = lines(`\`${synopsis(usage)}\``, `${usage.description}.`, ...usage.options.map(optionLine));
  return { name: `/${usage.name}`, title: `/${usage.name}`, aliases: usage.name.split(' ').slice(1), text };
}

const GAMES: Readonly<Record<string, Topic['game']>> = {
  gravity: 'gravity',
  vessel: 'gravity',
  help: 'both',
  roll: 'both',
};

export function commandTopics(definitions: readonly Definition[]): Topic[] {
  return definitions.flatMap((definition) => {
    const usages = usagesOf(definition);
    const text = lines(
      `${definition.description}.`,
      ...usages.map(({ name, description }) => `- \`/${name}\`: ${description}`),
    );
    const whole = { name: `/${definition.name}`, title: `/${definition.name}`, text };
    const topics = [...(usages.length > 1 ? [whole] : []), ...usages.map(usageTopic)];
    return topics.map((topic) => ({ ...topic, game: GAMES[definition.name] }));
  });
}

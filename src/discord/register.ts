import { isDeepStrictEqual } from 'node:util';
import { type Client, Routes } from 'discord.js';
import type { Command } from './command.ts';

/** The fields that we set. Discord adds others, and leaves out those that are false or empty. */
const COMPARED = [
  ...['name', 'description', 'type', 'options', 'required', 'autocomplete', 'choices', 'value'],
  ...['min_value', 'max_value', 'min_length', 'max_length', 'contexts', 'integration_types'],
];

function essence(value: unknown): unknown {
  if (Array.isArray(value)) return value.map(essence);
  if (typeof value !== 'object' || value === null) return value;
  const isSet = (field: unknown): boolean => (Array.isArray(field) ? field.length > 0 : field === 0 || Boolean(field));
  const fields = Object.entries(value).filter(([key, field]) => COMPARED.includes(key) && isSet(field));
  return Object.fromEntries(fields.map(([key, field]) => [key, essence(field)]));
}

function byName(commands: readonly { readonly name: string }[]): unknown {
  return essence(commands.toSorted((a, b) => a.name.localeCompare(b.name)));
}

/** Registers globally, since a server's own commands never appear in DMs. Says whether anything had changed. */
export async function registerCommands(client: Client<true>, commands: readonly Command[]): Promise<boolean> {
  const route = Routes.applicationCommands(client.application.id);
  const body = commands.map(({ definition }) => definition);
  const registered = (await client.rest.get(route)) as { readonly name: string }[];
  if (isDeepStrictEqual(byName(registered), byName(body))) return false;
  await client.rest.put(route, { body });
  return true;
}

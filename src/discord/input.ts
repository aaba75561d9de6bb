import {
  type AutocompleteInteraction,
  type ChatInputCommandInteraction,
  ComponentType,
  type MessageComponentInteraction,
  type ModalSubmitInteraction,
} from 'discord.js';
import { z } from 'zod';

const upload = z.object({ url: z.string(), size: z.number() });
const user = z.object({ id: z.string(), bot: z.boolean() });
const optionValue = z.union([z.string(), z.number(), z.boolean(), user, upload]);
const strings = z.array(z.string());
const commandInput = z.object({
  command: z.string(),
  subcommand: z.string(),
  options: z.record(z.string(), optionValue),
});
const controlInput = z.object({
  control: z.string(),
  values: strings,
  fields: z.record(z.string(), strings),
  uploads: z.array(upload),
});

/** What a user sent, as plain data that can be held and sent again. */
export const SENT = z.union([commandInput, controlInput]);
export type Sent = z.infer<typeof SENT>;
export type Upload = z.infer<typeof upload>;
type OptionValue = z.infer<typeof optionValue>;

export function sentCommand({
  commandName,
  options,
}: ChatInputCommandInteraction | AutocompleteInteraction): z.infer<typeof commandInput> {
  const subcommand = options.getSubcommand(false) ?? '';
  const given = (subcommand ? options.data[0]?.options : options.data) ?? [];
  const values = given.map(({ name, value = '', user, attachment: file }): [string, OptionValue] => [
    name,
    user ? { id: user.id, bot: user.bot } : file ? { url: file.url, size: file.size } : value,
  ]);
  return { command: commandName, subcommand, options: Object.fromEntries(values) };
}

export function sentControl(interaction: MessageComponentInteraction | ModalSubmitInteraction): Sent {
  const fields: Record<string, string[]> = {};
  const uploads: Upload[] = [];
  for (const [id, field] of interaction.isModalSubmit() ? interaction.fields.fields : []) {
    if (field.type === ComponentType.TextInput) fields[id] = [field.value ?? ''];
    else if (field.type === ComponentType.StringSelect) fields[id] = [...(field.values ?? [])];
    else if (field.type === ComponentType.CheckboxGroup) fields[id] = [...(field.values ?? [])];
    else if (field.type === ComponentType.RadioGroup) fields[id] = field.value ? [field.value] : [];
    else if (field.type === ComponentType.FileUpload) {
      uploads.push(...(field.attachments?.map(({ url, size }) => ({ url, size })) ?? []));
    }
  }
  return {
    control: interaction.customId.replace(/~.*/, ''),
    values: interaction.isStringSelectMenu() ? interaction.values : [],
    fields,
    uploads,
  };
}

/** For the log: never an option or a slot. */
export function nameOfSent(sent: Sent): string {
  return 'command' in sent ? `/${sent.command} ${sent.subcommand}`.trim() : sent.control.replace(/:.*/, '');
}

/** A command's options by name. One that was left out is null; Discord never leaves out a required one. */
export interface Options {
  text(name: string): string | null;
  integer(name: string): number | null;
  flag(name: string): boolean | null;
  user(name: string): z.infer<typeof user> | null;
  file(name: string): Upload | null;
}

export function optionsOf(given: Readonly<Record<string, OptionValue>>): Options {
  const as = <T>(name: string): T | null => (given[name] as T | undefined) ?? null;
  return { text: (name) => as<OptionValue>(name)?.toString() ?? null, integer: as, flag: as, user: as, file: as };
}

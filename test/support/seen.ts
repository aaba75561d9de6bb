import { InteractionResponseType as Answer, ButtonStyle, ComponentType, MessageFlags } from 'discord.js';
import type { Interaction } from '../../src/practice/stand-in/interactions.ts';
import type { Modal } from '../../src/practice/stand-in/limits/callback.ts';
import {
  controlsOf,
  fileUrlsOf,
  type Interactive,
  picturesOf,
  type SelectMenu,
  textsOf,
} from '../../src/practice/stand-in/limits/components.ts';
import type { Messages, PostedMessage } from '../../src/practice/stand-in/messages.ts';
import { fieldsOf, formOf } from '../../src/practice/user/controls.ts';

/** A message as it stood when somebody looked at it. */
export interface Seen {
  id: string;
  /** The Markdown of every text display, joined by line breaks. */
  text: string;
  private: boolean;
  silent: boolean;
  edited: boolean;
  /** The slash command, with its options, that Discord shows above a reply. */
  command: string | null;
  buttons: string[];
  /** The labels of those that are blue. */
  blue: string[];
  menus: { placeholder: string; several: boolean; choices: SeenChoice[] }[];
  files: { name: string; bytes: Buffer; text: string }[];
  pictures: { name: string; bytes: Buffer; alt: string }[];
  /** User ids, or `everyone`. */
  pings: string[];
  /** What a phone that was pinged showed. */
  notification: string;
  controls: Interactive[];
}

interface SeenChoice {
  label: string;
  value: string;
  description?: string;
  selected: boolean;
}

export interface Reply extends Seen {
  /** `update` changed the message whose control was used. With `form` and `none` the message's parts are empty. */
  kind: 'message' | 'update' | 'form' | 'none';
  deferred: boolean;
  followUps: Seen[];
  form: ReturnType<typeof seeForm> | null;
  interaction: Interaction;
}

function seeChoices(options: SelectMenu['options']): SeenChoice[] {
  return options.map(({ label, value, description, default: selected = false }) => {
    return { label, value, description, selected };
  });
}

export function see(message?: PostedMessage): Seen {
  const { id = '', content = '', components = [], flags = 0, files = [], pings = [] } = message ?? {};
  const controls = controlsOf(components);
  const attached = (url: string) => {
    const file = files.find(({ name }) => url === `attachment://${name}`);
    return { name: file?.name ?? url, bytes: Buffer.from(file?.bytes ?? []) };
  };
  return {
    id,
    text: [content, ...textsOf(components)].filter(Boolean).join('\n'),
    private: Boolean(flags & MessageFlags.Ephemeral),
    silent: Boolean(flags & MessageFlags.SuppressNotifications),
    edited: Boolean(message?.editedAt),
    command: message?.cause?.command ?? null,
    buttons: controls.filter((each) => each.type === ComponentType.Button).map(({ label = '' }) => label),
    blue: controls.flatMap((each) =>
      each.type === ComponentType.Button && each.style === ButtonStyle.Primary ? (each.label ?? '') : [],
    ),
    menus: controls
      .filter((each) => each.type === ComponentType.StringSelect)
      .map(({ placeholder = '', max_values, options }) => {
        return { placeholder, several: max_values > 1, choices: seeChoices(options) };
      }),
    files: fileUrlsOf(components)
      .map(attached)
      .map((file) => ({ ...file, text: file.bytes.toString() })),
    pictures: picturesOf(components).map(({ url, alt }) => ({ ...attached(url), alt })),
    pings: [...pings],
    notification: message?.notification ?? '',
    controls,
  };
}

function seeForm(form: Modal) {
  const fields = fieldsOf(form).map(({ label, description, component }) => ({
    id: component.custom_id,
    label,
    hint: description,
    required: component.required,
    value: 'value' in component ? component.value : undefined,
    choices: 'options' in component ? seeChoices(component.options) : [],
  }));
  return { title: form.title, fields };
}

const KINDS: Partial<Record<Answer, Reply['kind']>> = {
  [Answer.ChannelMessageWithSource]: 'message',
  [Answer.DeferredChannelMessageWithSource]: 'message',
  [Answer.UpdateMessage]: 'update',
  [Answer.DeferredMessageUpdate]: 'update',
  [Answer.Modal]: 'form',
};

export function seeReply(interaction: Interaction, messages: Messages): Reply {
  const { answer } = interaction;
  const form = formOf(interaction);
  // An empty update only resets a menu. The reply, if there is one, follows it.
  const isSpent =
    (answer?.type === Answer.UpdateMessage && !answer.data.components) || !messages.find(interaction.originalId);
  const follows = isSpent && interaction.followUpIds.length > 0;
  const [originalId = null, ...followUpIds] = [
    ...(follows ? [] : [interaction.originalId]),
    ...interaction.followUpIds,
  ];
  return {
    ...see(messages.find(originalId)),
    kind: follows ? 'message' : ((answer && KINDS[answer.type]) ?? 'none'),
    deferred: answer?.type === Answer.DeferredChannelMessageWithSource || answer?.type === Answer.DeferredMessageUpdate,
    followUps: followUpIds.flatMap((id) => messages.find(id) ?? []).map(see),
    form: form && seeForm(form),
    interaction,
  };
}

import {
  type APIComponentInContainer,
  type APILabelComponent,
  type APIModalInteractionResponseCallbackData,
  type APISelectMenuOption,
  ButtonStyle,
  ComponentType,
  MessageFlags,
  type RESTPostAPIChannelMessageJSONBody,
  TextInputStyle,
} from 'discord.js';
import { digestOf } from '../digest.ts';
import type { Audience } from '../messages/message.ts';
import {
  type Block,
  type Choice,
  type Form,
  type FormField,
  type Message,
  pingedBy,
  TONES,
} from '../messages/message.ts';
import { clip } from '../rules/names.ts';
import { isAttached } from './attachments.ts';

const STYLES = {
  primary: ButtonStyle.Primary,
  secondary: ButtonStyle.Secondary,
  success: ButtonStyle.Success,
  danger: ButtonStyle.Danger,
} as const;

function toOption({ value, label, description, selected }: Choice): APISelectMenuOption {
  return { value, label: clip(label, 100), description: description && clip(description, 100), default: selected };
}

function toComponent(block: Block): APIComponentInContainer {
  if (typeof block === 'string') return { type: ComponentType.TextDisplay, content: block };
  if ('file' in block) return { type: ComponentType.File, file: { url: `attachment://${block.file.name}` } };
  if ('picture' in block) {
    const item = { media: { url: `attachment://${block.picture.name}` }, description: clip(block.picture.alt, 1024) };
    return { type: ComponentType.MediaGallery, items: [item] };
  }
  if ('links' in block) {
    const link = { type: ComponentType.Button, style: ButtonStyle.Link } as const;
    return { type: ComponentType.ActionRow, components: block.links.map((each) => ({ ...link, ...each })) };
  }
  if ('buttons' in block) {
    const components = block.buttons.map(({ id, label, style }) => ({
      type: ComponentType.Button as const,
      custom_id: id,
      label: clip(label, 80),
      style: STYLES[style],
    }));
    return { type: ComponentType.ActionRow, components };
  }
  const { id, placeholder, choices, several } = block.menu;
  const select = {
    type: ComponentType.StringSelect as const,
    custom_id: id,
    placeholder: clip(placeholder, 150),
    options: choices.map(toOption),
    max_values: several ? choices.length : 1,
  };
  return { type: ComponentType.ActionRow, components: [select] };
}

/** The JSON of a message, which pings nobody. */
export function toBody({ tone, blocks, silent }: Message<Audience>, flags = 0): RESTPostAPIChannelMessageJSONBody {
  return {
    flags: flags | MessageFlags.IsComponentsV2 | (silent ? MessageFlags.SuppressNotifications : 0),
    components: [{ type: ComponentType.Container, accent_color: TONES[tone], components: blocks.map(toComponent) }],
    allowed_mentions: { parse: [] },
  };
}

function textOf({ blocks }: Message<Audience>): string {
  return blocks.filter((block) => typeof block === 'string').join('\n');
}

/** A notification shows nothing of a laid-out message, so only one that fits the plain kind can ping. */
export function pingsByItself(content: Message<Audience>): boolean {
  if (pingedBy(content).length === 0 || content.blocks.some(isAttached)) return false;
  return textOf(content).length <= 2000 && content.blocks.filter((block) => typeof block !== 'string').length <= 5;
}

/** As `toBody`, for a message that is being posted and so may ping those whom it lists. */
export function toNewBody(content: Message<Audience>, flags = 0): RESTPostAPIChannelMessageJSONBody {
  if (!pingsByItself(content)) return toBody(content, flags);
  return {
    flags: flags | MessageFlags.SuppressEmbeds | (content.silent ? MessageFlags.SuppressNotifications : 0),
    content: textOf(content),
    components: content.blocks.map(toComponent).filter((part) => part.type === ComponentType.ActionRow),
    allowed_mentions: { users: pingedBy(content) },
  };
}

/** The text of one of our messages, as it is sent or as Discord gives it back. */
export function wordsOf({ components = [] }: Pick<RESTPostAPIChannelMessageJSONBody, 'components'>): string {
  return components
    .flatMap((top) => (top.type === ComponentType.Container ? top.components : []))
    .flatMap((part) => (part.type === ComponentType.TextDisplay ? part.content.trim() : []))
    .join('\n');
}

/** A radio group or a group of checkboxes holds no more. */
const MOST_IN_GROUP = 10;

function toInput(field: FormField): APILabelComponent['component'] {
  const common = { custom_id: field.id, required: !field.optional };
  const least = field.optional ? 0 : 1;
  if (field.kind === 'file') return { type: ComponentType.FileUpload, ...common, min_values: least, max_values: 1 };
  if (field.kind === 'menu') {
    const most = field.several ? field.choices.length : 1;
    const options = field.choices.map(toOption);
    const picks = { ...common, options, min_values: least, max_values: most };
    // A group shows every choice at once, which saves opening a menu. A radio button cannot be unticked, though.
    if (options.length > MOST_IN_GROUP) return { type: ComponentType.StringSelect, ...picks };
    if (field.several) return { type: ComponentType.CheckboxGroup, ...picks };
    if (field.optional || options.length < 2) return { type: ComponentType.StringSelect, ...picks };
    return { type: ComponentType.RadioGroup, ...common, options };
  }
  return {
    type: ComponentType.TextInput,
    ...common,
    style: field.kind === 'line' ? TextInputStyle.Short : TextInputStyle.Paragraph,
    value: field.value || undefined,
    placeholder: field.placeholder,
    max_length: field.maxLength,
  };
}

/** An iPhone shows a form's earlier text if its id comes again, so one that is filled in has a mark after a `~`. */
function formId({ id, fields }: Form): string {
  const filled = fields.some((field) => 'choices' in field || ('value' in field && field.value));
  return filled ? `${id}~${digestOf(fields).slice(0, 6)}` : id;
}

export function toModal(form: Form): APIModalInteractionResponseCallbackData {
  const { title, fields } = form;
  return {
    custom_id: formId(form),
    title: clip(title, 45),
    components: fields.map((field) => ({
      type: ComponentType.Label,
      label: clip(field.label, 45),
      description: field.hint && clip(field.hint, 100),
      component: toInput(field),
    })),
  };
}

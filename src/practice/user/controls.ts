import { ComponentType, InteractionResponseType, InteractionType } from 'discord.js';
import type { UploadedFile } from '../stand-in/files.ts';
import type { Interaction } from '../stand-in/interactions.ts';
import type { ChoiceGroup, Modal, ModalField } from '../stand-in/limits/callback.ts';
import type { Interactive, SelectMenu } from '../stand-in/limits/components.ts';
import { canSee } from '../stand-in/messages.ts';
import { attachmentPayload } from '../stand-in/payloads.ts';
import { blockUnless } from './blocked.ts';
import { interact, type Presence, upload } from './presence.ts';

/** A form's answers by custom id: the text typed, the values picked or the files chosen. */
type Answers = Readonly<Record<string, readonly (string | UploadedFile)[]>>;

function checkPicked(menu: SelectMenu | ChoiceGroup, values: string[]): void {
  const { options } = menu;
  const { min_values, max_values = options.length } = 'min_values' in menu ? menu : { min_values: 1, max_values: 1 };
  const offered = options.filter(({ value }) => values.includes(value)).length;
  blockUnless(offered === values.length, 'That is not on the menu.');
  blockUnless(offered >= min_values && offered <= max_values, `Pick from ${min_values} to ${max_values}.`);
}

/** Presses a button, or picks `values` in a menu. */
export function useControl(at: Presence, messageId: string, control: Interactive, values: string[] = []): Interaction {
  const source = at.discord.messages.find(messageId);
  blockUnless(source && canSee(at.user, source), `${at.user.name} cannot see that message.`);
  blockUnless(control.custom_id && !control.disabled, 'That control does nothing.');
  const isMenu = control.type === ComponentType.StringSelect;
  if (isMenu) {
    checkPicked(control, values);
    const menu = `${at.user.id} ${control.custom_id}`;
    blockUnless(source.picks.get(menu) !== values.join(), 'That is picked already, so Discord sends nothing.');
    source.picks.set(menu, values.join());
  }
  const data = { custom_id: control.custom_id, component_type: control.type, values: isMenu ? values : undefined };
  return interact(
    { ...at, channel: source.channel },
    { type: InteractionType.MessageComponent, command: null, source, data },
  );
}

export function formOf({ answer }: Interaction): Modal | null {
  return answer?.type === InteractionResponseType.Modal ? answer.data : null;
}

export function fieldsOf(form: Modal): ModalField[] {
  return form.components.filter((each) => each.type === ComponentType.Label);
}

function untouched({ component }: ModalField): string[] {
  if (component.type === ComponentType.TextInput) return component.value ? [component.value] : [];
  return 'options' in component ? component.options.flatMap((option) => (option.default ? option.value : [])) : [];
}

function fill(at: Presence, field: ModalField, answers: Answers, attachments: Record<string, object>): object {
  const { label, component } = field;
  const { type, custom_id } = component;
  const answer = (answers[custom_id] ?? untouched(field)).filter((each) => each !== '');
  blockUnless(answer.length > 0 || !component.required, `“${label}” needs an answer.`);
  const texts = answer.filter((each) => typeof each === 'string');

  if (component.type === ComponentType.FileUpload) {
    const files = answer.flatMap((each) => (typeof each === 'string' ? [] : upload(at, each)));
    blockUnless(texts.length === 0, `“${label}” takes files.`);
    blockUnless(files.length <= component.max_values, `“${label}” takes at most ${component.max_values}.`);
    for (const file of files) attachments[file.id] = attachmentPayload(file);
    return { type, custom_id, values: files.map(({ id }) => id) };
  }
  blockUnless(texts.length === answer.length, `“${label}” does not take a file.`);
  if (component.type === ComponentType.TextInput) {
    const { min_length, max_length } = component;
    const value = texts.join('');
    const fitting = value === '' || (value.length >= min_length && value.length <= max_length);
    blockUnless(fitting, `“${label}” takes ${min_length} to ${max_length} characters.`);
    return { type, custom_id, value };
  }
  if (texts.length > 0) checkPicked(component, texts);
  if (type === ComponentType.RadioGroup) return { type, custom_id, value: texts[0] ?? null };
  return { type, custom_id, values: texts };
}

/** Sends the form that answered `opener`. A field left out keeps what the bot filled in. */
export function submitForm(at: Presence, opener: Interaction, answers: Answers): Interaction {
  const form = formOf(opener);
  blockUnless(form && opener.user === at.user, 'No form is open.');
  const attachments: Record<string, object> = {};
  const components = form.components.map((each, index) => ({
    type: each.type,
    id: index + 1,
    component: each.type === ComponentType.Label ? fill(at, each, answers, attachments) : undefined,
  }));
  const data = { custom_id: form.custom_id, components, resolved: { attachments } };
  const source = opener.source && (at.discord.messages.find(opener.source.id) ?? opener.source);
  return interact(
    { ...at, channel: opener.channel },
    { type: InteractionType.ModalSubmit, command: null, source, data },
  );
}

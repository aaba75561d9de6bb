import { ComponentType, TextInputStyle } from 'discord-api-types/v10';
import type { Modal, ModalField } from '../stand-in/limits/callback.ts';
import { element, find } from './dom.ts';
import { drawChoices, drawGroup } from './menu.ts';
import { ask } from './server.ts';

function drawInput({ label, component }: ModalField): HTMLElement {
  if (component.type === ComponentType.StringSelect) return drawChoices(component, label);
  if ('options' in component) return drawGroup(component, label);
  const common = { name: component.custom_id, required: component.required, ariaLabel: label };
  if (component.type === ComponentType.FileUpload) return element('input', { ...common, type: 'file' });
  const { style, value = '', placeholder = '', max_length: maxLength } = component;
  return element(style === TextInputStyle.Short ? 'input' : 'textarea', { ...common, value, placeholder, maxLength });
}

function drawField(field: ModalField): HTMLElement {
  const hint = field.description && element('small', {}, field.description);
  return element('div', { className: 'field' }, element('b', {}, field.label), hint, drawInput(field));
}

/** Shows a form until it is sent or cancelled. */
export function openForm({ title, components }: Modal): void {
  const dialog = find<HTMLDialogElement>('dialog');
  const fields = components.filter((each) => 'component' in each);
  const problem = element('p', { role: 'alert' });
  const cancel = element('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const send = element('button', { className: 'primary' }, 'Submit');
  const heading = element('h2', { id: 'form-title' }, title);
  const buttons = element('div', { className: 'row' }, cancel, send);
  const form = element('form', {}, heading, ...fields.map(drawField), problem, buttons);
  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const typed = (id: string): string[] => data.getAll(id).filter((value) => typeof value === 'string');
    const answers = Object.fromEntries(fields.map(({ component: { custom_id } }) => [custom_id, typed(custom_id)]));
    const files = [...data].filter((each): each is [string, File] => each[1] instanceof File && each[1].name !== '');
    send.disabled = true;
    problem.textContent = (await ask({ move: 'submit', answers }, Object.fromEntries(files))).problem ?? '';
    send.disabled = false;
    if (!problem.textContent) dialog.close();
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}

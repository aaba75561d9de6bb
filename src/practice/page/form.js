import { element, find } from './dom.js';
import { drawChoices } from './menu.js';

/**
 * @typedef {import('../stand-in/limits/callback.ts').Form} Form
 * @typedef {import('../stand-in/limits/callback.ts').Field} Field
 */

const PARAGRAPH = 2;
const FILE_UPLOAD = 19;

/**
 * @param {Field} field
 * @returns {HTMLElement}
 */
function drawInput({ label, component }) {
  if (component.options) return drawChoices(component, label);
  const { custom_id: name, required, value = '', placeholder = '' } = component;
  const common = { name, required, ariaLabel: label };
  if (component.type === FILE_UPLOAD) return element('input', { ...common, type: 'file' });
  const tag = component.style === PARAGRAPH ? 'textarea' : 'input';
  return element(tag, { ...common, value, placeholder, maxLength: component.max_length });
}

/**
 * @param {Field} field
 * @returns {HTMLElement}
 */
function drawField(field) {
  const hint = field.description && element('small', {}, field.description);
  return element('div', { className: 'field' }, element('b', {}, field.label), hint, drawInput(field));
}

/**
 * Shows a form until it is sent or cancelled.
 * @param {Form} form
 * @param {(answers: Record<string, string[]>, files: Record<string, File>) => Promise<string | undefined>} submit
 *   Yields the problem, if there is one.
 * @returns {void}
 */
export function openForm({ title, components }, submit) {
  const dialog = find('dialog');
  const fields = components.filter(({ component }) => component);
  const problem = element('p', { role: 'alert' });
  const cancel = element('button', { type: 'button', onclick: () => dialog.close() }, 'Cancel');
  const send = element('button', { className: 'primary' }, 'Submit');
  const heading = element('h2', { id: 'form-title' }, title);
  const buttons = element('div', { className: 'row' }, cancel, send);
  const form = element('form', {}, heading, ...fields.map(drawField), problem, buttons);

  form.onsubmit = async (event) => {
    event.preventDefault();
    const data = new FormData(form);
    const typed = (id) => data.getAll(id).filter((value) => typeof value === 'string');
    const answers = fields.map(({ component }) => [component.custom_id, typed(component.custom_id)]);
    const files = [...data].filter(([, value]) => value instanceof File && value.name);
    send.disabled = true;
    problem.textContent = await submit(Object.fromEntries(answers), Object.fromEntries(files));
    send.disabled = false;
    if (!problem.textContent) dialog.close();
  };
  dialog.replaceChildren(form);
  dialog.showModal();
}

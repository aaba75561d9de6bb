import { element } from './dom.js';

/** @typedef {import('../stand-in/limits/components.ts').Menu} Menu */

/**
 * A drop-down, or tick boxes where several may be picked. Its form's data holds the picks under the custom id.
 * @param {Menu} menu
 * @param {string} label
 * @returns {HTMLElement}
 */
export function drawChoices({ custom_id: name, options, max_values, placeholder = 'Pick one', disabled }, label) {
  const words = (option) => [option.label, option.description].filter(Boolean).join(' · ');
  if (max_values > 1) {
    const box = (option) => element('input', { type: 'checkbox', name, value: option.value, checked: option.default });
    const boxes = options.map((option) => element('label', {}, box(option), words(option)));
    return element('fieldset', { className: 'ticks', ariaLabel: label, disabled }, ...boxes);
  }
  return element(
    'select',
    { name, ariaLabel: label, disabled },
    new Option(placeholder, ''),
    ...options.map((option) => new Option(words(option), option.value, option.default, option.default)),
  );
}

/**
 * A menu in a message.
 * @param {Menu} menu
 * @param {(values: string[]) => void} onPick
 * @returns {HTMLElement}
 */
export function drawMenu(menu, onPick) {
  const { placeholder = 'Pick', max_values } = menu;
  const form = element('form', { className: 'menu' });
  const pick = () => {
    const values = new FormData(form).getAll(menu.custom_id).filter(Boolean);
    if (values.length > 0 || menu.min_values === 0) onPick(values);
  };
  const choices = drawChoices(menu, placeholder);
  if (max_values > 1) {
    const list = element('details', {}, element('summary', {}, placeholder), choices);
    const done = () => {
      pick();
      list.open = false;
    };
    list.append(element('button', { type: 'button', className: 'primary', onclick: done }, 'Done'));
    form.append(list);
  } else {
    choices.onchange = () => {
      pick();
      form.reset();
    };
    form.append(choices);
  }
  return form;
}

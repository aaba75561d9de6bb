import { ComponentType } from 'discord-api-types/v10';
import type { ChoiceGroup } from '../stand-in/limits/callback.ts';
import type { SelectMenu } from '../stand-in/limits/components.ts';
import { element } from './dom.ts';

type MenuOption = SelectMenu['options'][number];

function wordsOf({ label, description }: MenuOption): HTMLElement {
  return element('span', {}, label, description && element('small', {}, description));
}

function drawTick(name: string, option: MenuOption, checked = false, type = 'checkbox'): HTMLElement {
  const box = element('input', { type, name, value: option.value, checked });
  return element('label', { className: 'choice' }, box, wordsOf(option));
}

export function drawGroup({ type, custom_id: name, options }: ChoiceGroup, ariaLabel: string): HTMLElement {
  const kind = type === ComponentType.RadioGroup ? 'radio' : 'checkbox';
  return element('fieldset', { ariaLabel }, ...options.map((option) => drawTick(name, option, option.default, kind)));
}

/** A menu in a form: a drop-down, or tick boxes. The form's data holds the picks under the custom id. */
export function drawChoices(menu: SelectMenu, ariaLabel: string): HTMLElement {
  const { custom_id: name, options, max_values, placeholder = 'Pick one' } = menu;
  if (max_values > 1) {
    return element('fieldset', { ariaLabel }, ...options.map((option) => drawTick(name, option, option.default)));
  }
  const drawn = options.map(({ label, description, value, default: checked }) => {
    return new Option(description ? `${label} · ${description}` : label, value, checked, checked);
  });
  return element('select', { name, ariaLabel }, new Option(placeholder, ''), ...drawn);
}

/** The arrows, Home and End open the menu and move the focus, and do no more. */
function moveFocus(list: HTMLDetailsElement, event: KeyboardEvent): void {
  const stops = [...list.querySelectorAll<HTMLElement>('input, button')];
  const at = stops.indexOf(event.target as HTMLElement);
  const to = { ArrowDown: (at + 1) % stops.length, ArrowUp: Math.max(at, 0) - 1, Home: 0, End: -1 }[event.key];
  if (to === undefined) return;
  event.preventDefault();
  list.open = true;
  stops.at(to)?.focus();
}

/**
 * A menu in a message. It is no `select`, which reports each option that the keyboard passes as a choice.
 * `send` yields whether the bot took the picks, which then stay on show.
 */
export function drawMenu(menu: SelectMenu, send: (values: string[]) => Promise<boolean>): HTMLElement {
  const { custom_id: name, options, placeholder = 'Pick', min_values, max_values, disabled } = menu;
  const [summary, choices] = [element('summary', {}), element('fieldset', { ariaLabel: placeholder })];
  const list = element('details', { className: 'menu', name: 'menu', inert: disabled }, summary, choices);
  let kept = options.filter((option) => option.default);

  function close(): void {
    list.open = false;
    summary.focus({ preventScroll: true });
  }

  async function choose(picks: MenuOption[]): Promise<void> {
    close();
    if (picks.length === 0 && min_values > 0) return;
    if (await send(picks.map(({ value }) => value))) kept = picks;
    showKept();
  }

  function drawButton(option: MenuOption): HTMLElement {
    // Opening the menu can bring an option under the second half of a double tap.
    const onclick = ({ detail }: MouseEvent): unknown => detail < 2 && choose([option]);
    const ariaCurrent = String(kept.includes(option));
    return element('button', { className: 'choice', ariaCurrent, onclick }, wordsOf(option));
  }

  function drawTicks(): HTMLElement[] {
    const ticks = options.map((option) => drawTick(name, option, kept.includes(option)));
    const onclick = ({ detail }: MouseEvent): unknown =>
      detail < 2 && choose(options.filter((_, index) => ticks[index]?.querySelector(':checked')));
    return [...ticks, element('button', { className: 'primary', onclick }, 'Done')];
  }

  function showKept(): void {
    summary.textContent = kept.map(({ label }) => label).join(', ') || placeholder;
    summary.ariaLabel = kept.length > 0 ? `${placeholder}: ${summary.textContent}` : null;
    choices.replaceChildren(...(max_values > 1 ? drawTicks() : options.map(drawButton)));
  }

  list.onkeydown = (event) => (event.key === 'Escape' ? close() : moveFocus(list, event));
  list.ontoggle = () => (list.open ? summary.scrollIntoView({ block: 'nearest' }) : showKept());
  showKept();
  return list;
}

// Who this tab is playing as, and where. Each choice has a few tabs, and a menu for the rest.

import type { Screen } from '../screen.ts';
import { element, find } from './dom.ts';

const CHOICES = ['person', 'place'] as const;
type Choice = (typeof CHOICES)[number];

const USUAL: Readonly<Record<Choice, string>> = { person: 'Attacker', place: 'channel' };

const menuOf = (choice: Choice): HTMLSelectElement => find(`select[name=${choice}]`);
const tabsOf = (choice: Choice): NodeListOf<HTMLInputElement> => document.querySelectorAll(`input[name=${choice}]`);

/** Each browser tab has its own storage, so two can be two sides, and a reload changes nothing. */
export function picked(choice: Choice): string {
  return sessionStorage.getItem(choice) ?? USUAL[choice];
}

function show(choice: Choice): void {
  const value = picked(choice);
  for (const tab of tabsOf(choice)) tab.checked = tab.value === value;
  const menu = menuOf(choice);
  menu.value = [...menu.options].some((option) => option.value === value) ? value : '';
}

function pick(choice: Choice, value: string): void {
  sessionStorage.setItem(choice, value);
  show(choice);
}

/** As a tap on a link to that channel or thread. */
export function goTo(place: string): void {
  pick('place', place);
  find('#seat').dispatchEvent(new Event('change'));
}

function offer(choice: Choice, prompt: string, options: readonly Readonly<{ value: string; label: string }>[]): void {
  const menu = menuOf(choice);
  const offered = JSON.stringify(options);
  // A menu that is open would close if its options were replaced.
  if (menu.dataset.offered === offered) return;
  menu.dataset.offered = offered;
  menu.replaceChildren(
    element('option', { value: '', hidden: true }, prompt),
    ...options.map(({ value, label }) => element('option', { value }, label)),
  );
}

export function showSeat({ guests, places, place }: Screen): void {
  offer(
    'person',
    'More…',
    guests.map((name) => ({ value: name, label: name })),
  );
  offer(
    'place',
    'Threads…',
    places.map(({ id, name, pinged }) => ({ value: id, label: `${pinged ? '@' : '#'} ${name}` })),
  );
  show('person');
  pick('place', place);
}

export function keepSeat(): void {
  for (const choice of CHOICES) {
    for (const control of [...tabsOf(choice), menuOf(choice)]) control.onchange = () => pick(choice, control.value);
    show(choice);
  }
}

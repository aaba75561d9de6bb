import { element, find } from './dom.js';
import { send } from './server.js';

/** @typedef {import('../user/suggest.ts').Suggestion} Suggestion */

const composer = find('#composer');
const list = find('#suggestions');
const { line, file } = composer.elements;
let latestRequest = 0;

/**
 * @param {Suggestion[]} suggestions
 * @returns {void}
 */
function show(suggestions) {
  const draw = ({ label, hint, line: completed }, index) => {
    const onclick = () => {
      line.value = completed;
      line.focus();
      suggest();
    };
    const properties = { id: `suggestion-${index}`, role: 'option', onclick };
    return element('div', properties, element('b', {}, label), element('small', {}, hint));
  };
  list.replaceChildren(...suggestions.map(draw));
  line.ariaExpanded = String(suggestions.length > 0);
  line.removeAttribute('aria-activedescendant');
}

/** @returns {void} */
function dismiss() {
  latestRequest += 1;
  show([]);
}

/** @returns {Promise<void>} */
async function suggest() {
  const request = ++latestRequest;
  const { suggestions = [], fileOption } = line.value ? await send({ move: 'suggest', line: line.value }) : {};
  if (request !== latestRequest) return;
  show(suggestions);
  file.hidden = !fileOption;
  if (fileOption) file.dataset.option = fileOption;
  else file.value = '';
}

/**
 * The arrows choose a suggestion. Enter takes the one chosen, and Tab that one or the first.
 * @param {KeyboardEvent} event
 * @returns {void}
 */
function steer(event) {
  const options = [...list.children];
  const chosen = options.find(({ ariaSelected }) => ariaSelected === 'true');
  const step = { ArrowDown: 1, ArrowUp: -1 }[event.key];
  const taken = { Enter: chosen, Tab: event.shiftKey ? undefined : (chosen ?? options[0]) }[event.key];
  if (event.key === 'Escape') dismiss();
  if (taken) {
    event.preventDefault();
    taken.click();
  } else if (step && options.length > 0) {
    event.preventDefault();
    const next = options.at(((chosen ? options.indexOf(chosen) : Math.min(0, -step)) + step) % options.length);
    for (const option of options) option.ariaSelected = String(option === next);
    line.setAttribute('aria-activedescendant', next.id);
    next.scrollIntoView({ block: 'nearest' });
  }
}

/**
 * @param {(line: string, files: Record<string, File>) => Promise<boolean>} run Yields whether the command was sent.
 * @returns {void}
 */
export function startComposer(run) {
  line.oninput = suggest;
  line.onkeydown = steer;
  document.addEventListener('pointerdown', ({ target }) => target.closest('footer') || dismiss());
  composer.onsubmit = async (event) => {
    event.preventDefault();
    const typed = line.value;
    if (typed.trim() === '') return;
    const [attached] = file.files;
    line.value = '';
    dismiss();
    if (await run(typed, attached ? { [file.dataset.option]: attached } : {})) {
      Object.assign(file, { value: '', hidden: true });
    } else line.value ||= typed;
  };
}

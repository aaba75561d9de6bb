import { startComposer } from './composer.js';
import { find } from './dom.js';
import { openForm } from './form.js';
import { drawMessage } from './message.js';
import { send } from './server.js';

const seat = find('#seat');
const { person, place, organiser, dmsOpen } = seat.elements;
/** Messages on screen, by their JSON. One that has not changed keeps its element, and so a half-used menu. */
let drawn = new Map();
let latestLook = 0;

/**
 * @param {{ move: string }} move
 * @param {Record<string, File>} [files]
 * @returns {Promise<boolean>} Whether the bot answered.
 */
async function act(move, files) {
  const { problem, form } = await send(move, files);
  find('#problem').textContent = problem;
  if (form) openForm(form, async (answers, chosen) => (await send({ move: 'submit', answers }, chosen)).problem);
  return !problem;
}

/**
 * A reply opens with its outcome, so one taller than the screen is shown from its top.
 * @param {HTMLElement} article
 * @returns {Promise<void>}
 */
async function bringIntoView(article) {
  await Promise.allSettled([...article.querySelectorAll('img')].map((picture) => picture.decode()));
  article.scrollIntoView();
}

/**
 * @param {import('./message.js').Message[]} messages
 * @param {import('./markdown.js').Names} names
 * @returns {void}
 */
function showMessages(messages, names) {
  const log = find('#messages');
  // A message that was still loading has yet to be seen.
  const newestBefore = log.lastElementChild?.querySelector('.container') && log.lastElementChild.id;
  const draw = (message) => {
    const key = JSON.stringify(message);
    const use = (customId, values) => act({ move: 'use', messageId: message.id, customId, values });
    return [key, drawn.get(key) ?? drawMessage({ message, names, use })];
  };
  drawn = new Map(messages.map(draw));
  const articles = [...drawn.values()];
  for (const stale of [...log.children].filter((each) => !articles.includes(each))) stale.remove();
  articles.forEach((article, index) => {
    if (log.children[index] !== article) log.insertBefore(article, log.children[index] ?? null);
  });
  const newest = articles.at(-1);
  if (newest && newest.id !== newestBefore) bringIntoView(newest);
}

/** @returns {Promise<void>} */
async function look() {
  const request = ++latestLook;
  const screen = await send({ move: 'look' });
  if (request !== latestLook) return;
  if (screen.problem) {
    find('#problem').textContent = screen.problem;
    return;
  }
  const inDms = place.value === 'dms';
  const empty = screen.messages.length === 0;
  organiser.checked = screen.organiser;
  dmsOpen.checked = screen.dmsOpen;
  find('#organiser').hidden = inDms || person.value !== 'Spectator';
  find('#dms-open').hidden = !inDms;
  find('#dm-count').textContent = screen.dmCount || '';
  find('#welcome').hidden = inDms || !empty;
  find('#no-dms').hidden = !inDms || !empty;
  showMessages(screen.messages, screen.names);
  find('main').ariaBusy = 'false';
}

seat.onchange = async ({ target }) => {
  find('main').ariaBusy = 'true';
  find('#problem').textContent = '';
  if (target.type === 'checkbox') await act({ move: 'set', organiser: organiser.checked, dmsOpen: dmsOpen.checked });
  await look();
};
for (const button of document.querySelectorAll('#welcome button')) {
  button.onclick = () => act({ move: 'run', line: button.textContent });
}
startComposer((line, files) => act({ move: 'run', line }, files));
new EventSource('/changes').onmessage = look;

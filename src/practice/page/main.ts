import type { PracticeMove } from '../moves.ts';
import type { Screen } from '../screen.ts';
import { startComposer } from './composer.ts';
import { find } from './dom.ts';
import { keepFocus } from './focus.ts';
import { openForm } from './form.ts';
import { drawMessage } from './message.ts';
import { keepSeat, picked, showSeat } from './seat.ts';
import { type Attached, ask } from './server.ts';

const [organiser, dmsOpen, trouble] = [find('[name=organiser]'), find('[name=dmsOpen]'), find('#problem')];

/** By seat, and then by their JSON. A message that has not changed keeps its element, and so its menus' picks. */
const drawnFor = new Map<string, Map<string, HTMLElement>>();
let latestLook = 0;

/** Yields whether the bot answered. */
async function act(move: PracticeMove, files?: Attached): Promise<boolean> {
  const { problem = '', form } = await ask(move, files);
  trouble.textContent = problem;
  if (form) openForm(form);
  return !problem;
}

/** A reply opens with its outcome, so one taller than the screen is shown from its top. */
async function bringIntoView(article: HTMLElement): Promise<void> {
  await Promise.allSettled([...article.querySelectorAll('img')].map((picture) => picture.decode()));
  article.scrollIntoView();
}

function showMessages({ messages, names }: Screen): void {
  const log = find('#messages');
  // A message that was still loading has yet to be seen.
  const newestBefore = log.lastElementChild?.querySelector('.container') && log.lastElementChild.id;
  const keyed = messages.map((message) => [JSON.stringify(message), message] as const);
  const seat = `${picked('person')} ${picked('place')}`;
  const before = drawnFor.get(seat);
  const drawn = new Map(keyed.map(([key, message]) => [key, before?.get(key) ?? drawMessage({ message, names, act })]));
  drawnFor.set(seat, drawn);
  const articles: Element[] = [...drawn.values()];
  for (const stale of [...log.children].filter((each) => !articles.includes(each))) stale.remove();
  for (const [index, article] of articles.entries()) {
    if (log.children[index] !== article) log.insertBefore(article, log.children[index] ?? null);
  }
  const newest = [...drawn.values()].at(-1);
  if (newest && newest.id !== newestBefore) void bringIntoView(newest);
}

async function look(): Promise<void> {
  const request = ++latestLook;
  const { screen, problem } = await ask({ move: 'look' });
  if (request !== latestLook) return;
  if (problem) trouble.textContent = problem;
  if (!screen) return;
  showSeat(screen);
  const inDms = screen.place === 'dms';
  const empty = screen.messages.length === 0;
  organiser.checked = screen.organiser;
  dmsOpen.checked = screen.dmsOpen;
  find('#organiser').hidden = inDms || picked('person') !== 'Spectator';
  find('#dms-open').hidden = !inDms;
  find('#dm-count').textContent = String(screen.unreadDms || '');
  find('#welcome').hidden = screen.place !== 'channel' || !empty;
  find('#no-dms').hidden = !inDms || !empty;
  showMessages(screen);
  find('main').ariaBusy = 'false';
}

find('#seat').onchange = async ({ target }) => {
  find('main').ariaBusy = 'true';
  trouble.textContent = '';
  const ticked = target === organiser || target === dmsOpen;
  if (ticked) await act({ move: 'set', organiser: organiser.checked, dmsOpen: dmsOpen.checked });
  await look();
};
for (const button of find('#welcome').querySelectorAll('button')) {
  button.onclick = () => act({ move: 'run', line: button.value || button.textContent });
}
startComposer((line, files) => act({ move: 'run', line }, files));
keepSeat();
keepFocus();
Object.assign(new EventSource('/changes'), { onmessage: look, onerror: look });

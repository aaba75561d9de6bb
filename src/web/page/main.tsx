import './polyfills.ts';
import { type JSX, render } from 'preact';
import { ChartPage } from './chart/page.tsx';
import { DeckPage } from './deck/page.tsx';
import { Line } from './line.ts';

const NEW_LINK = 'In Discord, use /blip map or /gravity map for a new one.';
const NOTICES = {
  connecting: ['Sweeping…', 'The map is on its way.'],
  live: ['Sweeping…', 'The map is on its way.'],
  offline: ['Offline', 'The bot cannot be reached. This page keeps trying.'],
  spent: [
    'This link is spent',
    `A link must be opened within 15 minutes, and then works in that browser only. ${NEW_LINK}`,
  ],
  ended: ['This view has ended', `Its seat or its game has gone, or it is 30 days old. ${NEW_LINK}`],
} as const;

function page(): JSX.Element {
  const { view, status, trouble } = line.state;
  if (view?.kind === 'deck') return <DeckPage line={line} map={view} />;
  if (view) return <ChartPage line={line} map={view} />;
  const [heading, words] = NOTICES[status];
  return (
    <main class="notice" aria-live="polite">
      <div class="sweep" />
      <h1>{heading}</h1>
      <p>{trouble ?? words}</p>
    </main>
  );
}

const draw = (): void => render(page(), document.body);
const line = new Line(draw);
draw();
void line.open();
addEventListener('online', () => line.wake());
document.addEventListener('visibilitychange', () => line.wake());
// A new link that is opened in this tab changes only the fragment.
addEventListener('hashchange', () => location.reload());

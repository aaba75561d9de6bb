import { fitsLinkButton } from '../link-address.ts';
import { type Block, message } from './message.ts';
import { lines, small } from './text.ts';

export const NO_LIVE_MAP = small('Whoever hosts this bot can turn on a live map, with dragging, by setting `MAP_URL`.');

export const NO_PLAN_YET = message(
  'neutral',
  '## There is no deck plan yet\nUse `/deck generate`, or draw your own table on the live map.',
);

/** A watcher has only the public link. */
export function liveMapBlocks(own: string | null, watchers: string): Block[] {
  const links = own
    ? [
        { url: own, label: 'Open the live map' },
        { url: watchers, label: 'Watcher’s view' },
      ]
    : [{ url: watchers, label: 'Watch the live map' }];
  const warning = own ? ' Whoever opens the first plays as you, so keep it to yourself.' : '';
  const terms = small(`Open a link within 15 minutes. It then works in that browser only.${warning}`);
  if (fitsLinkButton(watchers)) return [{ links }, terms];
  const written = links.map(({ label, url }) => `${label}: \`${url}\``);
  return [lines('Discord cannot link to this map’s address, so copy it into your browser.', ...written), terms];
}

import type { JSX } from 'preact';
import { useLayoutEffect, useState } from 'preact/hooks';
import type { LineState } from './line.ts';

/** What someone else has just done, which the log may be too far down to show. */
export interface News {
  readonly step: number;
  readonly words: string;
}

/** Only the latest is shown, in the strip under the map. The log has the whole of what is cut short. */
export function Notice({ state, news }: { readonly state: LineState; readonly news?: News }): JSX.Element | null {
  const { status, trouble, reply, busy } = state;
  const [latest, setLatest] = useState<'news' | 'reply'>('reply');
  useLayoutEffect(() => news && setLatest('news'), [news?.step]);
  useLayoutEffect(() => (reply ? setLatest('reply') : undefined), [reply?.id]);

  if (status !== 'live') {
    const offline = `Offline. ${busy ? 'Your order will go when the line is back.' : 'Trying again…'}`;
    return <p class="toast stays">{trouble ?? offline}</p>;
  }
  if (latest === 'news') {
    return news ? (
      <p key={news.step} class="toast news" aria-hidden="true">
        {news.words}
      </p>
    ) : null;
  }
  if (!reply || reply.rolledAt !== undefined || reply.askAnyway) return null;
  return (
    <p key={reply.id} class={reply.done ? 'toast' : 'toast refused'}>
      {reply.words}
    </p>
  );
}

import type { JSX } from 'preact';
import { type Account, type Line, type Span, spanText } from '../../messages/wording.ts';

function spanOf(span: Span): JSX.Element | string {
  if (typeof span === 'string') return span;
  if ('strong' in span) return <b>{span.strong}</b>;
  return 'code' in span ? <code>{span.code}</code> : spanText(span);
}

export function Words({ lines }: { readonly lines: readonly Line[] }): JSX.Element {
  return (
    <div class="words">
      {lines.map(({ spans, aside }, index) => (
        <p key={index} class={aside ? 'aside' : undefined}>
          {spans.map(spanOf)}
        </p>
      ))}
    </div>
  );
}

export function Told({ account }: { readonly account: Account }): JSX.Element {
  return (
    <>
      <output class="headline">{account.headline}</output>
      <Words lines={account.lines} />
    </>
  );
}

export function Groups({ groups }: { readonly groups: readonly (readonly Line[])[] }): JSX.Element {
  return (
    <div class="groups">
      {groups.map((lines, index) => (
        <Words key={index} lines={lines} />
      ))}
    </div>
  );
}

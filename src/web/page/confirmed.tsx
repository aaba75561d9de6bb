import type { JSX } from 'preact';
import { useState } from 'preact/hooks';
import type { Order } from '../protocol.ts';
import { Button, Send } from './controls.tsx';
import type { Line } from './line.ts';

interface Props {
  readonly line: Line;
  readonly order: Order;
  /** The step or revision. Once the table has moved on, the order would mean something else, so it is asked again. */
  readonly asOf: number;
  readonly words: string;
  /** What it would act on, where the button cannot say. */
  readonly detail?: string | null;
  readonly tone?: 'go' | 'danger';
}

const bringIntoView = (element: HTMLElement | null): void => element?.scrollIntoView({ block: 'nearest' });

/** They share one place on the screen, so opening one closes the last. */
let closeLast: (() => void) | undefined;

/** For an order with no preview, which a stray thumb must not send. */
export function Confirmed({ line, order, asOf, words, detail, tone }: Props): JSX.Element {
  const [askedAt, ask] = useState<number | null>(null);
  const close = (): void => ask(null);
  function open(): void {
    closeLast?.();
    closeLast = close;
    ask(asOf);
  }
  return (
    <>
      <Button tone={tone} pressed={askedAt === asOf} press={askedAt === asOf ? close : open}>
        {words}
      </Button>
      {askedAt === asOf && (
        <div ref={bringIntoView} class="confirm" role="alertdialog" aria-label={`${words}?`}>
          <p>
            <b>{words}?</b> {detail}
          </p>
          <Send line={line} order={order} tone="go" after={close}>
            Confirm
          </Send>
          <Button press={close}>Cancel</Button>
        </div>
      )}
    </>
  );
}

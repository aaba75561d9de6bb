import type { ComponentChildren, JSX } from 'preact';
import { useLayoutEffect, useRef } from 'preact/hooks';
import type { Order } from '../protocol.ts';
import type { Line } from './line.ts';

interface ButtonProps {
  readonly children: ComponentChildren;
  readonly tone?: 'go' | 'danger' | 'chip';
  readonly disabled?: boolean;
  readonly pressed?: boolean;
  readonly name?: string;
}

export function Button({
  children,
  tone,
  disabled,
  pressed,
  name,
  press,
}: ButtonProps & { press(event: MouseEvent): void }): JSX.Element {
  return (
    <button type="button" class={tone} disabled={disabled} aria-pressed={pressed} aria-label={name} onClick={press}>
      {children}
    </button>
  );
}

/** `after` follows only if the referee takes the order, so a refusal loses nothing that was set up. */
export function Send(props: ButtonProps & { line: Line; order: Order | null; after?(): void }): JSX.Element {
  const { line, order, after } = props;
  const press = async ({ currentTarget }: MouseEvent): Promise<void> => {
    // The order holds the last good figure, such as the 40 of 405, which is not what the player sees.
    const mistyped = (currentTarget as Element).closest('.card')?.querySelector<HTMLInputElement>('input:invalid');
    if (mistyped && !mistyped.reportValidity()) return;
    if (order && (await line.order(order))) after?.();
  };
  return <Button {...props} disabled={!order || line.state.busy} press={press} />;
}

interface CardProps {
  readonly title: string;
  readonly colour?: string;
  readonly children?: ComponentChildren;
  /** They stay in view under whatever scrolls. */
  readonly actions?: ComponentChildren;
}

export function Card({ title, colour, children, actions }: CardProps): JSX.Element {
  const card = useRef<HTMLElement>(null);
  useLayoutEffect(() => {
    card.current?.closest('.panel')?.scrollTo(0, 0);
    // The button that led here has gone, and the keyboard must not be left nowhere.
    if (document.activeElement === document.body) card.current?.focus({ preventScroll: true });
  }, [title]);
  return (
    <section ref={card} class="card" aria-label={title} tabIndex={-1}>
      <h2 style={{ color: colour }}>{title}</h2>
      {children}
      {actions && <div class="actions">{actions}</div>}
    </section>
  );
}

interface FigureProps {
  readonly name: string;
  readonly value: number;
  readonly min?: number;
  readonly max: number;
  readonly step?: number;
  set(value: number): void;
}

/** What is typed out of bounds is marked, and no order is sent until it is mended. */
export function Figure({ name, value, min = 0, max, step = 1, set }: FigureProps): JSX.Element {
  const onInput = ({ currentTarget: input }: { currentTarget: HTMLInputElement }): void => {
    if (!input.validity.valid) return;
    input.dataset.shown = String(input.valueAsNumber);
    set(input.valueAsNumber);
  };
  return (
    <label class="field">
      {name}
      <input
        type="number"
        inputMode="decimal"
        required
        min={min}
        max={max}
        step={step}
        onInput={onInput}
        // Left alone while it is typed in, or a push would wipe a half-written figure. A mistyped one stays
        // marked until it is mended or the figure is set some other way.
        ref={(input) => {
          if (!input || document.activeElement === input) return;
          if (input.validity.valid || input.dataset.shown !== String(value)) input.value = String(value);
          input.dataset.shown = String(value);
        }}
      />
    </label>
  );
}

interface ChooseProps {
  readonly name: string;
  readonly value: number;
  readonly options: readonly (readonly [number, string])[];
  set(value: number): void;
}

export function Choose({ name, value, options, set }: ChooseProps): JSX.Element {
  return (
    <label class="field">
      {name}
      <select value={value} onChange={({ currentTarget }) => set(Number(currentTarget.value))}>
        {options.map(([each, words]) => (
          <option key={each} value={each}>
            {words}
          </option>
        ))}
      </select>
    </label>
  );
}

export function Tick({ name, on, set }: { name: string; on: boolean; set(on: boolean): void }): JSX.Element {
  return (
    <label class="tick">
      <input type="checkbox" checked={on} onChange={({ currentTarget }) => set(currentTarget.checked)} />
      {name}
    </label>
  );
}

export function Lines({ text }: { readonly text: string }): JSX.Element {
  return <p class="lines">{text}</p>;
}

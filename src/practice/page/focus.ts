import { find } from './dom.ts';

const CONTROLS = 'button, summary, a';

/**
 * A reply that redraws or removes a message takes the focused control with it. The focus then goes to the same control
 * in the new message, or else to that message, the newest one or the command line.
 */
export function keepFocus(): void {
  const main = find('main');
  let held: { readonly control: HTMLElement; readonly messageId?: string } | null = null;

  function restore(): void {
    if (!held || find<HTMLDialogElement>('dialog').open || held.control.offsetParent !== null) return;
    const { control, messageId = '' } = held;
    const message = document.getElementById(messageId) ?? main.querySelector<HTMLElement>('article:last-child');
    const controls = message?.id === messageId ? [...message.querySelectorAll<HTMLElement>(CONTROLS)] : [];
    const same = controls.find((each) => each.textContent === control.textContent && !each.matches(':disabled'));
    if (message) message.tabIndex = -1;
    (same ?? message ?? find('[name=line]')).focus({ preventScroll: true });
  }

  document.addEventListener('focusin', ({ target }) => {
    if (!(target instanceof HTMLElement) || target.closest('dialog')) return;
    held = main.contains(target) ? { control: target, messageId: target.closest('article')?.id } : null;
  });
  find('dialog').addEventListener('close', restore);
  new MutationObserver(restore).observe(main, { childList: true, subtree: true, attributeFilter: ['hidden'] });
}

import { Kept } from './kept.ts';

export type Admission = Readonly<
  | { kind: 'admitted'; pass: string; wasSpent: boolean }
  | { kind: 'refused'; why: string | null }
  | { kind: 'unreachable' }
>;

/**
 * A pass is kept under the link that it was traded for, and that link stays in the address. So the same link lets this
 * browser in again and no other, and one browser can play both sides in two tabs.
 */
const passes = new Map<string, Kept<string>>();
const lastLink = new Kept<string>('link', 'tab');

function passFor(link: string): Kept<string> {
  const kept = passes.get(link) ?? new Kept<string>(`pass ${link}`);
  passes.set(link, kept);
  return kept;
}

/** Trades the link in the address if this browser has yet to. If it is spent, the tab goes back to the view that it had. */
export async function admit(): Promise<Admission> {
  const opened = location.hash.slice(1);
  let why: string | null = null;
  if (opened && !passFor(opened).read()) {
    const traded = await fetch('pass', { method: 'POST', body: opened }).catch(() => null);
    const words = await traded?.text().catch(() => undefined);
    if (!traded || words === undefined || traded.status === 429 || traded.status >= 500) return { kind: 'unreachable' };
    if (traded.ok) passFor(opened).write(words);
    if (traded.status === 403) why = words;
  }
  for (const link of [opened, lastLink.read()]) {
    const pass = link && passFor(link).read();
    if (!pass) continue;
    lastLink.write(link);
    history.replaceState(null, '', `#${link}`);
    return { kind: 'admitted', pass, wasSpent: opened !== '' && opened !== link };
  }
  return { kind: 'refused', why };
}

export function forgetPass(): void {
  passFor(location.hash.slice(1)).write(null);
}

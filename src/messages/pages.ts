import { type Block, button, type Choice, menu, row } from './message.ts';

export const MENU_SIZE = 25;

/** Splits items into pages that fit one menu and a share of a message's 4,000 characters. Never gives no page. */
export function paginate<T>(items: readonly T[], words: (item: T) => string, characters = 2800): T[][] {
  const pages: T[][] = [];
  let page: T[] = [];
  let used = 0;
  for (const item of items) {
    const size = words(item).length + 1;
    if (page.length === MENU_SIZE || (page.length > 0 && used + size > characters)) {
      pages.push(page);
      [page, used] = [[], 0];
    }
    page.push(item);
    used += size;
  }
  return [...pages, page];
}

export interface Page<T> {
  readonly items: readonly T[];
  readonly index: number;
  readonly of: number;
}

/** A page past the end, from an old button, gives the last. */
export function pageAt<T>(pages: readonly T[][], wanted: number): Page<T> {
  const index = Math.max(0, Math.min(wanted, pages.length - 1));
  return { items: pages[index] ?? [], index, of: pages.length };
}

export function pageNote({ index, of }: Page<unknown>): string {
  return of > 1 ? ` · page ${index + 1} of ${of}` : '';
}

export function pager(
  { index, of }: Page<unknown>,
  id: (page: number) => string,
  [back, on] = ['Previous page', 'Next page'],
): Block | null {
  return row(index > 0 && button(id(index - 1), back), index < of - 1 && button(id(index + 1), on));
}

/** As many menus as the choices need. */
export function menus(id: (part: number) => string, placeholder: string, choices: readonly Choice[]): (Block | null)[] {
  const parts = paginate(choices, () => '');
  return parts.map((part, index) =>
    menu(id(index), parts.length > 1 ? `${placeholder} (${index + 1} of ${parts.length})` : placeholder, part),
  );
}

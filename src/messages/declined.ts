import type { DeclinedRefusal } from '../rules/fair-play/policy.ts';
import { count } from './text.ts';

export function declinedAlready({ minutes }: DeclinedRefusal): string {
  const first =
    minutes === null
      ? 'That undo has been declined twice, so you cannot ask for it again.'
      : `That undo has been declined. You can ask once more in ${count(minutes, 'minute')}.`;
  return `${first} If the other player changes their mind, they can ask for it themselves.`;
}

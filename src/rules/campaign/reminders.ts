import { ok, refuse } from '../result.ts';
import type { Decision } from './events.ts';

/** A fortnight. */
export const MAX_REMINDER_HOURS = 336;
/** For each wait. */
export const MAX_NUDGES = 3;

export function setReminders(hours: number): Decision {
  if (Number.isInteger(hours) && hours >= 0 && hours <= MAX_REMINDER_HOURS)
    return ok([{ type: 'remindersSet', hours }]);
  return refuse({ reason: 'outOfRange', typed: String(hours), least: 0, most: MAX_REMINDER_HOURS });
}

import type { Row } from './row.ts';
import { ATTACK_RULES } from './rows/attacks.ts';
import { CORE_RULES } from './rows/core.ts';
import { LEGION_RULES } from './rows/legions.ts';
import { OUTSIDE_ORDERS } from './rows/outside-orders.ts';
import { STANDING_CHANGES } from './rows/standing-changes.ts';
import { WARGEAR } from './rows/wargear.ts';

/** Every special rule and unit type that the bot knows. A name is read as the first row that it fits. */
export const RULES: readonly Row[] = [
  ...WARGEAR,
  ...ATTACK_RULES,
  ...CORE_RULES,
  ...LEGION_RULES,
  ...STANDING_CHANGES,
  ...OUTSIDE_ORDERS,
];

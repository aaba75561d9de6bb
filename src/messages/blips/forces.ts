import { FORCE_NAMES, FORCES } from '../../rules/units/forces.ts';
import type { Choice } from '../message.ts';

export const FORCE_CHOICES: readonly Choice[] = FORCES.map((force) => ({ value: force, label: FORCE_NAMES[force] }));

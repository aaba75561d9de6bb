import { liveBattle } from './battle.ts';
import type { Field } from './field.ts';

/** Those who have vessels on the chart, or have lost them all in the battle that is on. */
export function playersOn(field: Pick<Field, 'vessels' | 'battle'>): number[] {
  return [...new Set([...field.vessels, ...(liveBattle(field)?.players ?? [])].map(({ pilot }) => pilot))];
}

/** The players, and those of a battle that has ended, who may yet dispute it. */
export function stakeholdersOn(field: Field): number[] {
  return [...playersOn(field), ...(field.battle?.players ?? []).map(({ pilot }) => pilot)];
}

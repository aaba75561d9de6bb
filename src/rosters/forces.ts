import { readFileSync } from 'node:fs';
import { join } from 'node:path';
import { ROOT } from '../root.ts';
import type { Force } from '../rules/units/forces.ts';
import type { ArmyList } from './list.ts';
import { readFile } from './read.ts';

const lists = new Map<Force, ArmyList>();

/** It is read as any player's upload would be. */
export function readyMade(force: Force): ArmyList {
  const known = lists.get(force);
  if (known) return known;
  const list = readFile(readFileSync(join(ROOT, 'forces', `${force}.json`)));
  if (!list.ok) throw new Error(`forces/${force}.json cannot be read: ${list.refusal.reason}`);
  lists.set(force, list.value);
  return list.value;
}

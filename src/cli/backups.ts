import { resolve } from 'node:path';
import { count } from '../messages/text.ts';
import type { Settings } from '../settings.ts';
import { copyDatabase, demandApart, restoreDatabase } from '../store/backup.ts';
import { examine } from '../store/file.ts';
import { databaseName, withFile } from './problems.ts';

export function backup({ DATABASE_PATH }: Settings, file: string): void {
  withFile(databaseName(DATABASE_PATH), () => examine(DATABASE_PATH));
  const games = withFile(file, () => {
    demandApart(DATABASE_PATH, file);
    return copyDatabase(DATABASE_PATH, file);
  });
  console.log(`Saved ${count(games, 'game')} to ${resolve(file)}. It holds secret blip keys, so keep it private.`);
}

export function restore({ DATABASE_PATH }: Settings, file: string): void {
  const games = withFile(file, () => examine(file));
  const kept = withFile(databaseName(DATABASE_PATH), () => restoreDatabase(DATABASE_PATH, file, new Date()));
  console.log(`Restored ${count(games, 'game')} to ${DATABASE_PATH}.`);
  if (kept) console.log(`The database that was there is now ${kept}. Delete it once you are sure.`);
}

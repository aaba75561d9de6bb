import type { Settings } from '../settings.ts';

/** Something that the host can put right. Its message is one line, which names the setting or file. */
export class Problem extends Error {}

export const GET_A_TOKEN =
  'open your application at https://discord.com/developers/applications, press Reset Token on its Bot page, and put the token in .env as DISCORD_TOKEN=...';

export const DOTLESS_MAP_URL =
  'MAP_URL has no dot in its host, so Discord will not link to it and players must copy the address by hand. Use a full name or an IPv4 address, such as http://192.168.1.20:3000';

export const BAD_TOKEN = `DISCORD_TOKEN was refused by Discord. To get a new one, ${GET_A_TOKEN}`;

const FILE_FAULTS: readonly (readonly [code: RegExp, words: string])[] = [
  [/^inUse$/, 'is in use by another Voidwarden. Stop that one first.'],
  [/^newer$/, 'was written by a newer Voidwarden, and has been left as it is. Install that version or a later one.'],
  [/^(foreign|SQLITE_NOTADB)$/, 'is not a Voidwarden database, and has been left as it is.'],
  [/^(damaged|SQLITE_CORRUPT)/, 'is damaged. Restore a sound backup with: voidwarden restore FILE'],
  [/^empty$/, 'is empty.'],
  [/^missing$/, 'does not exist.'],
  [/^(folder|EISDIR)$/, 'is a folder. Name a file.'],
  [/^live$/, 'is part of the live database. Name another file.'],
  [/^EEXIST$/, 'already exists, and has been left as it is. Choose a new name.'],
  [/^(ENOENT|ENOTDIR)$/, 'is in a folder that does not exist.'],
  [/^(ENOSPC|EDQUOT|SQLITE_FULL)$/, 'is on a disk that is full.'],
  [
    /^(EACCES|EPERM|EROFS|SQLITE_READONLY|SQLITE_CANTOPEN)/,
    'cannot be opened for writing. Check who owns it and its folder.',
  ],
  [/^SQLITE_IOERR/, 'is on a disk that is full or failing.'],
  [/^SQLITE_BUSY/, 'is held by another program. Close that first.'],
];

function codeOf(error: unknown): string {
  return error instanceof Error && 'code' in error ? String(error.code) : '';
}

function firstLine(error: unknown): string {
  return String(error instanceof Error ? error.message : error).replace(/\n.*/s, '');
}

export function fileProblem(name: string, error: unknown): Problem {
  const words = FILE_FAULTS.find(([code]) => code.test(codeOf(error)))?.[1];
  return new Problem(`${name} ${words ?? `cannot be used: ${firstLine(error)}`}`);
}

export function databaseName(path: string): string {
  return `DATABASE_PATH (${path})`;
}

/** Runs `work`, and lays any failure at the door of the file with this name. */
export function withFile<T>(name: string, work: () => T): T {
  try {
    return work();
  } catch (error) {
    throw fileProblem(name, error);
  }
}

export function discordProblem(error: unknown, { DISCORD_API_URL }: Settings): Problem {
  const status = error instanceof Error && 'status' in error ? error.status : null;
  if (status === 401 || codeOf(error) === 'TokenInvalid') return new Problem(BAD_TOKEN);
  const cause = codeOf(error) === 'ABORT_ERR' ? 'no answer in time' : firstLine(error) || codeOf(error);
  return new Problem(
    DISCORD_API_URL === undefined
      ? `Could not log in to Discord (${cause}). Check the internet connection, then try again.`
      : `Could not log in through DISCORD_API_URL (${cause}). Check it, or leave it blank to use Discord itself.`,
  );
}

export function portProblem(error: unknown, port: number): Problem {
  const fault =
    codeOf(error) === 'EADDRINUSE'
      ? 'is in use, perhaps by another practice table'
      : `cannot be used (${firstLine(error)})`;
  return new Problem(`PORT ${port} ${fault}. Set another in .env, such as PORT=${port === 3001 ? 3002 : 3001}.`);
}

export function notOwnAddress(host: string): Problem {
  return new Problem(`MAP_HOST ${host} is not an address of this computer. Use 127.0.0.1, or 0.0.0.0 for all of them.`);
}

export function mapProblem(error: unknown, { MAP_HOST, PORT }: Settings): Problem {
  return /^(EADDRNOTAVAIL|ENOTFOUND|EAI_|EINVAL|EAFNOSUPPORT)/.test(codeOf(error))
    ? notOwnAddress(MAP_HOST)
    : portProblem(error, PORT);
}

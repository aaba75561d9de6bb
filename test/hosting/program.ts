import { type ChildProcess, execFileSync, spawn } from 'node:child_process';
import { once } from 'node:events';
import { copyFileSync, mkdtempSync, symlinkSync, writeFileSync } from 'node:fs';
import { type AddressInfo, createServer } from 'node:net';
import { tmpdir } from 'node:os';
import { join } from 'node:path';
import { ROOT } from '../../src/root.ts';

export type Environment = Readonly<Record<string, string>>;

export interface Ending {
  readonly code: number | null;
  readonly stdout: string;
  readonly stderr: string;
}

/** A loopback port that was free just now, for a setting that must name its port in advance. */
export async function freePort(): Promise<number> {
  const server = createServer().listen(0, '127.0.0.1');
  await once(server, 'listening');
  const { port } = server.address() as AddressInfo;
  await once(server.close(), 'close');
  return port;
}

export function scratchFolder(): string {
  return mkdtempSync(join(tmpdir(), 'voidwarden-'));
}

/** Compiles the program, and any `extras`, into a new folder. So no test depends on `dist/` or disturbs it. */
export function build(...extras: string[]): string {
  const folder = scratchFolder();
  copyFileSync(join(ROOT, 'package.json'), join(folder, 'package.json'));
  for (const name of ['node_modules', 'migrations', 'forces', 'src'])
    symlinkSync(join(ROOT, name), join(folder, name), 'junction');
  const project = {
    extends: join(ROOT, 'tsconfig.build.json'),
    // Types are checked by `npm run typecheck`, and checking them again would be most of the work.
    compilerOptions: { rootDir: ROOT, outDir: 'dist', noCheck: true },
    include: ['src/main.ts', ...extras].map((path) => join(ROOT, path)),
  };
  writeFileSync(join(folder, 'tsconfig.json'), JSON.stringify(project));
  execFileSync(process.execPath, [join(ROOT, 'node_modules/typescript/bin/tsc'), '-p', folder], { stdio: 'inherit' });
  return folder;
}

/** A process that inherits none of our settings. */
export class Program {
  readonly ended: Promise<Ending>;
  readonly child: ChildProcess;
  #stdout = '';

  constructor([command = '', ...args]: readonly string[], cwd: string, env: Environment) {
    if (env.DISCORD_TOKEN && !env.DISCORD_API_URL?.startsWith('http://127.0.0.1:')) {
      throw new Error('A token may only be tried on a stand-in');
    }
    let stderr = '';
    this.child = spawn(command, args, { cwd, env });
    this.child.stdout?.setEncoding('utf8').on('data', (text: string) => {
      this.#stdout += text;
      this.child.emit('printed');
    });
    this.child.stderr?.setEncoding('utf8').on('data', (text: string) => {
      stderr += text;
    });
    this.ended = once(this.child, 'close').then(([code]) => ({ code, stdout: this.#stdout, stderr }));
  }

  async prints(pattern: RegExp): Promise<string> {
    for (;;) {
      const found = pattern.exec(this.#stdout);
      if (found) return found[0];
      const ending = await Promise.race([once(this.child, 'printed').then(() => null), this.ended]);
      if (ending) throw new Error(`It ended without printing ${pattern}: ${ending.stdout}${ending.stderr}`);
    }
  }

  kill(signal: NodeJS.Signals): Promise<Ending> {
    this.child.kill(signal);
    return this.ended;
  }
}

export const INVITE = /https:\S+oauth2\/authorize\S+/;

/** The command that runs one file of a build. */
export function commandOf(built: string, file = 'src/main.js'): string[] {
  return [process.execPath, join(built, 'dist', file)];
}

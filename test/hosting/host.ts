import { rmSync } from 'node:fs';
import { join } from 'node:path';
import { afterAll, beforeAll, expect, onTestFinished } from 'vitest';
import { startStandIn } from '../../src/practice/stand-in/stand-in.ts';
import { Person } from '../support/person.ts';
import { seeReply } from '../support/seen.ts';
import { build, commandOf, type Ending, type Environment, INVITE, Program, scratchFolder } from './program.ts';

export type Host = Awaited<ReturnType<typeof openHost>>;

let built = '';
beforeAll(() => {
  built = build();
});
afterAll(() => rmSync(built, { recursive: true }));

/** An empty folder to run the compiled program in, and a stand-in for it to log in to. */
export async function openHost() {
  const folder = scratchFolder();
  const standIn = await startStandIn();
  const { world, interactions, messages } = standIn;
  const channel = world.addChannel('table-1', world.addServer('The Club'));
  const programs: Program[] = [];
  onTestFinished(async () => {
    await Promise.all(programs.map((program) => program.kill('SIGKILL')));
    await standIn.close();
    rmSync(folder, { recursive: true });
  });

  function spawn(args: string[] = [], env: Environment = {}): Program {
    const settings = { DISCORD_TOKEN: standIn.token, DISCORD_API_URL: standIn.apiUrl, ...env };
    const given = Object.fromEntries(Object.entries(settings).filter(([, value]) => value !== ''));
    const program = new Program([...commandOf(built), ...args], folder, given);
    programs.push(program);
    return program;
  }

  const player = new Person({ discord: standIn, user: world.addUser('Player'), channel }, async (interaction) => {
    await interactions.answered(interaction);
    return seeReply(interaction, messages);
  });

  return {
    folder,
    standIn,
    player,
    database: join(folder, 'data/voidwarden.db'),
    command: commandOf(built),
    spawn,
    run: (args: string[] = [], env: Environment = {}) => spawn(args, env).ended,
    async start(env: Environment = {}): Promise<Program> {
      const program = spawn([], env);
      await program.prints(INVITE);
      return program;
    },
  };
}

export function expectOneLine({ code, stderr }: Ending, words: RegExp): void {
  expect(stderr).toMatch(words);
  expect(stderr.trimEnd().split('\n')).toHaveLength(1);
  expect(code).toBe(1);
}

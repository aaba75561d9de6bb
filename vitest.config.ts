import { defineConfig } from 'vitest/config';

const patient = { testTimeout: 120_000, hookTimeout: 120_000 };

/** These do more when they are told to be thorough. */
const THOROUGHLY = [
  'test/**/{secrecy,in-sight,fair-play,gate,retention,previews,generate,replay,fuzz,pairings,untidy-days}.test.ts',
];

/** Play through the client is slow, so `npm test` has these parts of it, and `test:play` has it all. */
const CORE_PLAY = 'test/play/{campaign,damage,gravity-battle,secrecy}.test.ts';

const execArgv = ['--import', new URL('test/support/typescript-in-workers.js', import.meta.url).href];

/** Loading discord.js takes longer than most files' tests, so each worker does it once. */
function project(name: string, include: string[], more: object = {}) {
  return { test: { ...patient, name, include, execArgv, isolate: false, restoreMocks: true, ...more } };
}

export default defineConfig({
  test: {
    maxWorkers: '100%',
    projects: [
      project('main', ['test/*.test.ts', 'test/!(browser|conformance|long|play)/**/*.test.ts', CORE_PLAY], {
        // It is slow even on one seed, and `test:long` runs it.
        exclude: ['test/map/secrecy.test.ts'],
      }),
      project('play', ['test/play/**/*.test.ts']),
      // Each of these builds the program or swaps a module for a faulty one, so they cannot share modules.
      project('long', ['test/long/**/*.test.ts'], { isolate: true, env: { THOROUGH: '1' } }),
      project('thorough', THOROUGHLY, { env: { THOROUGH: '1' } }),
      project('browser', ['test/browser/**/*.test.ts']),
      project('conformance', ['test/{conformance,play}/**/*.test.ts'], {
        exclude: ['test/play/secrecy.test.ts'],
        setupFiles: ['test/conformance/openapi-setup.ts'],
      }),
    ],
  },
});

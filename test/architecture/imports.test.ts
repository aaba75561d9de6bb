import { spawnSync } from 'node:child_process';
import { cpSync, mkdirSync, rmSync, writeFileSync } from 'node:fs';
import { dirname, join, relative } from 'node:path';
import { expect, onTestFinished, test } from 'vitest';
import { ROOT } from '../../src/root.ts';
import { scratchFolder } from '../hosting/program.ts';

const BARRED = [
  ['src/messages/campaign', 'GameRecord', 'src/views/record.ts'],
  ['src/messages/blips/own', 'GameRecord', 'src/views/record.ts'],
  ['src/messages/campaign', 'Directory', 'src/views/directory.ts'],
  ['src/messages/campaign', 'Game', 'src/rules/campaign/game.ts'],
  ['src/messages/campaign', 'SideView', 'src/views/side.ts'],
  ['src/messages/campaign', 'BoardView', 'src/views/board.ts'],
  ['src/messages/blips', 'labels', 'src/messages/blips/own/key.ts'],
  ['src/messages/blips/own', 'message', 'src/messages/message.ts'],
  ['src/pictures', 'GameRecord', 'src/views/record.ts'],
  ['src/pictures', 'plain', 'src/messages/text.ts'],
  ['src/referee', 'Reply', 'src/discord/command.ts'],
  ['src/referee', 'message', 'src/messages/message.ts'],
  ['src/rules', 'Referee', 'src/referee/referee.ts'],
  ['src/rules', 'Plan', 'src/rules/deck/plan.ts'],
  ['src/rules/geometry', 'Plan', 'src/rules/deck/plan.ts'],
  ['src/rules/units', 'Attack', 'src/rules/attacks/attack.ts'],
  ['src/rules/skirmish', 'Mission', 'src/rules/mission/mission.ts'],
  ['src/rules/skirmish', 'Db', 'src/store/database.ts'],
  ['src/rules/skirmish/orders', 'Game', 'src/rules/campaign/game.ts'],
  ['src/rules/campaign', 'Anything', 'src/rules/club/anything.ts'],
  ['src/web', 'Game', 'src/rules/campaign/game.ts'],
  ['src/web', 'Reply', 'src/discord/command.ts'],
  ['commands', 'Game', 'src/rules/campaign/game.ts'],
  ['commands', 'Db', 'src/store/database.ts'],
];
const ALLOWED = [
  ['src/rules/club', 'Game', 'src/rules/campaign/game.ts'],
  ['src/messages/campaign', 'PublicView', 'src/views/public.ts'],
  ['src/messages/blips/own', 'SideView', 'src/views/side.ts'],
  ['src/messages/blips/own', 'secret', 'src/messages/message.ts'],
];

test('the linter refuses each import that could leak a secret or cross a layer, and no other', () => {
  const folder = scratchFolder();
  onTestFinished(() => rmSync(folder, { recursive: true }));
  for (const name of ['biome.json', '.gitignore']) cpSync(join(ROOT, name), join(folder, name));
  const files = [...BARRED, ...ALLOWED].map(([from, name, module], index) => {
    const file = `${from}/case-${index}.ts`;
    mkdirSync(dirname(join(folder, file)), { recursive: true });
    writeFileSync(
      join(folder, file),
      `import { ${name} } from '${relative(from, module).replace(/^(?!\.)/, './')}';\n`,
    );
    return file;
  });

  const biome = join(ROOT, 'node_modules/@biomejs/biome/bin/biome');
  const args = [biome, 'lint', '--only=style/noRestrictedImports', '--reporter=github'];
  const { stdout } = spawnSync(process.execPath, args, { cwd: folder, encoding: 'utf8' });
  expect(files.filter((file) => stdout.includes(file))).toEqual(files.slice(0, BARRED.length));
});

import { existsSync, readFileSync } from 'node:fs';
import { dirname, join } from 'node:path';
import { expect, test } from 'vitest';
import { COMMANDS } from '../commands/index.ts';
import { optionLine, synopsis, usagesOf } from '../src/messages/help/usage.ts';
import { PAGES } from './support/pages.ts';

test('docs/commands.md is what the definitions say', async () => {
  const sections = COMMANDS.map(({ definition }) => {
    const usages = usagesOf(definition).map((usage) =>
      [`### \`${synopsis(usage)}\``, `${usage.description}.`, usage.options.map(optionLine).join('\n')]
        .filter(Boolean)
        .join('\n\n'),
    );
    return [`## /${definition.name}`, ...usages].join('\n\n');
  });
  const preface = `# Commands

Type \`/\` in Discord and pick a command, and Discord offers its options. You can leave out an option that is in
\`[brackets]\`. \`/help\` also works in a direct message to the bot, and so does \`/blip\`, except for \`/blip board\`.

This page is made from the bot's own definitions, by \`npx vitest run test/docs --update\`.`;
  await expect(`${[preface, ...sections].join('\n\n')}\n`).toMatchFileSnapshot('../docs/commands.md');
});

test.each(PAGES)('every link in %s leads somewhere', (page) => {
  const targets = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:|#)([^)#]+)/g)].map(([, target]) => target);
  expect(targets.filter((target) => !existsSync(join(dirname(page), target)))).toEqual([]);
});

/** The names by which GitHub links to a page's headings. */
function anchorsOf(page: string) {
  const headings = [...readFileSync(page, 'utf8').matchAll(/^#+ (.+)$/gm)].map(([, heading]) => heading);
  return headings.map((heading) =>
    heading
      .toLowerCase()
      .replace(/[^\w -]/g, '')
      .replaceAll(' ', '-'),
  );
}

test.each(PAGES)('every link to a heading in %s finds it', (page) => {
  const links = [...readFileSync(page, 'utf8').matchAll(/\]\((?!https?:)([^)#]*)#([^)]+)\)/g)];
  const broken = links.filter(
    ([, file, anchor]) => !anchorsOf(file ? join(dirname(page), file) : page).includes(anchor),
  );
  expect(broken.map(([link]) => link)).toEqual([]);
});

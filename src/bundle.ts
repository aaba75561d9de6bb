import { existsSync } from 'node:fs';
import { mkdir, readdir, readFile, writeFile } from 'node:fs/promises';
import { basename, join } from 'node:path';
import { fileURLToPath } from 'node:url';
import { ROOT } from './root.ts';

/** Each page's files, by the name that they are served under less its ending. */
const PAGES = {
  map: [
    { in: 'src/web/page/main.tsx', out: 'map' },
    { in: 'src/web/page/too-old.js', out: 'too-old' },
    { in: 'src/web/page/map.css', out: 'map' },
    { in: 'src/web/page/index.html', out: 'index' },
    { in: 'src/practice/page/icon.svg', out: 'icon' },
  ],
  practice: [
    { in: 'src/practice/page/main.ts', out: 'main' },
    { in: 'src/practice/page/page.css', out: 'page' },
    { in: 'src/practice/page/messages.css', out: 'messages' },
    { in: 'src/practice/page/index.html', out: 'index' },
    { in: 'src/practice/page/icon.svg', out: 'icon' },
  ],
};

/** Those of January 2022. `web/page/polyfills.ts` adds the methods that they lack. */
const OLDEST_BROWSERS = ['chrome97', 'firefox96', 'safari15'];

type Page = keyof typeof PAGES;
type Files = Map<string, Uint8Array>;

/** Beside the compiled program, since an installed package holds neither the sources nor the bundler. */
function builtFolder(page: Page): string {
  return fileURLToPath(new URL(`built/${page}/`, import.meta.url));
}

async function bundle(page: Page): Promise<Files> {
  const { build } = await import('esbuild');
  const { outputFiles } = await build({
    absWorkingDir: ROOT,
    entryPoints: PAGES[page],
    loader: { '.html': 'copy', '.svg': 'copy' },
    external: ['*.ttf'],
    outdir: builtFolder(page),
    target: OLDEST_BROWSERS,
    bundle: true,
    minify: true,
    write: false,
  });
  return new Map(outputFiles.map(({ path, contents }) => [basename(path), contents]));
}

export async function buildPage(page: Page): Promise<void> {
  const folder = builtFolder(page);
  await mkdir(folder, { recursive: true });
  for (const [name, contents] of await bundle(page)) await writeFile(join(folder, name), contents);
}

/** A page's files, by name. Run from its sources, the program has none built and bundles them now. */
export async function filesOfPage(page: Page): Promise<Files> {
  const folder = builtFolder(page);
  if (!existsSync(folder)) return bundle(page);
  const files: Files = new Map();
  for (const name of await readdir(folder)) files.set(name, await readFile(join(folder, name)));
  return files;
}

import { createRequire } from 'node:module';
import { FONT } from './svg.ts';

const fontFiles = ['500Medium', '700Bold'].map((weight) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/fira-sans-condensed/${weight}/FiraSansCondensed_${weight}.ttf`,
  ),
);

/** Draws off the main thread, with our own font only. */
export async function toPng(svg: string): Promise<Buffer> {
  // Loaded on first use: a bot that draws nothing need not hold the renderer in memory.
  const { renderAsync } = await import('@resvg/resvg-js');
  const image = await renderAsync(svg, { font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT } });
  return image.asPng();
}

import { Resvg } from '@resvg/resvg-js';
import { FONT_FILES } from './font-files.ts';
import { FONT } from './svg.ts';

/** Draws with our own font only. It takes tens of milliseconds, so the bot calls it in a worker. */
export function toPng(svg: string): Buffer {
  const font = { loadSystemFonts: false, fontFiles: FONT_FILES, defaultFontFamily: FONT };
  const image = new Resvg(svg, { font }).render();
  // resvg frees its pixels only when the image is collected, and does not tell the garbage collector their size. An
  // unused buffer of that size does tell it. Without one, a run of pictures holds hundreds of megabytes.
  void new ArrayBuffer(4 * image.width * image.height);
  return image.asPng();
}

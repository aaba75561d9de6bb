import { createRequire } from 'node:module';
import { Resvg } from '@resvg/resvg-js';
import { SaxesParser } from 'saxes';
import { canvas, FONT, label } from '../../src/pictures/svg.ts';

const fontFiles = ['500Medium', '700Bold'].map((weight) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/fira-sans-condensed/${weight}/FiraSansCondensed_${weight}.ttf`,
  ),
);
const options = { font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT } };

/** Every piece of text in a picture. Throws unless it is well-formed XML. */
export function textsOf(svg: string) {
  const texts: { words: string; x: number; y: number; size: number }[] = [];
  const parser = new SaxesParser();
  let open: Record<string, string> = {};
  parser.on('opentag', ({ attributes }) => {
    open = attributes;
  });
  parser.on('text', (words) => texts.push({ words, x: +open.x, y: +open.y, size: +open['font-size'] }));
  parser.write(svg).close();
  return texts;
}

/** How far left and right the text reaches, as the renderer sets it. */
export function textSpan(svg: string) {
  const frame = svg.slice(0, svg.indexOf('>') + 1);
  const { x, width } = new Resvg(`${frame}${svg.match(/<text.*?<\/text>/g).join('')}</svg>`, options).getBBox();
  return { left: x, right: x + width };
}

/** Whether the renderer draws the font's "missing" box anywhere in these words. */
export function lacksGlyph(words: string): boolean {
  const outline = (text: string) => new Resvg(canvas(40, label(0, 30, text)), options).toString();
  const missing = outline('復');
  return [...new Set(words)].some((character) => outline(character) === missing);
}

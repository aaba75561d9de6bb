import { Resvg } from '@resvg/resvg-js';
import { expect, test } from 'vitest';
import { toPng } from '../../src/pictures/render.ts';
import { canvas, tag } from '../../src/pictures/svg.ts';

test('a PNG decodes to the pixels that were drawn', () => {
  const svg = canvas(101, tag('circle', { cx: 70, cy: 40, r: 55, fill: '#ff8a4c', opacity: 0.6 }));
  const href = `data:image/png;base64,${toPng(svg).toString('base64')}`;
  const decoded = canvas(101, tag('image', { href, 'image-rendering': 'optimizeSpeed' }));
  const [drawn, shown] = [svg, decoded].map((each) => new Resvg(each, { font: { loadSystemFonts: false } }).render());
  expect(shown?.pixels.equals(drawn?.pixels ?? Buffer.of())).toBe(true);
});

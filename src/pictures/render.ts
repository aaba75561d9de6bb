import { createRequire } from 'node:module';
import { promisify } from 'node:util';
import { crc32, deflate } from 'node:zlib';
import type { RenderedImage } from '@resvg/resvg-js';
import { FONT } from './svg.ts';

const fontFiles = ['500Medium', '700Bold'].map((weight) =>
  createRequire(import.meta.url).resolve(
    `@expo-google-fonts/fira-sans-condensed/${weight}/FiraSansCondensed_${weight}.ttf`,
  ),
);

const SIGNATURE = Buffer.from('\x89PNG\r\n\x1a\n', 'latin1');
const EIGHT_BIT_RGBA = Buffer.of(8, 6, 0, 0, 0);

function uint32(value: number): Buffer {
  const bytes = Buffer.alloc(4);
  bytes.writeUInt32BE(value);
  return bytes;
}

function chunk(type: string, ...parts: readonly Buffer[]): Buffer {
  const body = Buffer.concat([Buffer.from(type), ...parts]);
  return Buffer.concat([uint32(body.length - type.length), body, uint32(crc32(body))]);
}

/** resvg's own `asPng` would compress on the main thread. Our pictures are opaque, so its pixels need no change. */
async function encode({ pixels, width, height }: RenderedImage): Promise<Buffer> {
  const stride = width * 4;
  // Each row opens with a zero, for "no filter".
  const rows = Buffer.alloc((stride + 1) * height);
  for (let y = 0; y < height; y++) pixels.copy(rows, y * (stride + 1) + 1, y * stride, (y + 1) * stride);
  const packed = await promisify(deflate)(rows, { level: 3, chunkSize: 2 ** 18 });
  const header = chunk('IHDR', uint32(width), uint32(height), EIGHT_BIT_RGBA);
  return Buffer.concat([SIGNATURE, header, chunk('IDAT', packed), chunk('IEND')]);
}

/** Draws off the main thread, with our own font only. */
export async function toPng(svg: string): Promise<Buffer> {
  // Loaded on first use: a bot that draws nothing need not hold the renderer in memory.
  const { renderAsync } = await import('@resvg/resvg-js');
  return encode(await renderAsync(svg, { font: { loadSystemFonts: false, fontFiles, defaultFontFamily: FONT } }));
}

import { clip } from '../rules/names.ts';
import { COLOURS, label, type Picture, tag, WIDTH, wideCanvas } from './svg.ts';

export interface Captioned {
  readonly caption: string;
  readonly picture: Picture;
}

const CAPTION_HEIGHT = 76;

export function heightOf({ svg }: Picture): number {
  return Number(/ height="([\d.]+)"/.exec(svg)?.[1]);
}

/** Pictures two abreast, as one: it takes little scrolling on a phone, and each keeps its size for whoever zooms in. */
export function galleryPicture(name: string, shown: readonly Captioned[]): Picture {
  const columns = Math.min(shown.length, 2);
  const cells: string[] = [];
  let top = 0;
  for (let first = 0; first < shown.length; first += columns) {
    const row = shown.slice(first, first + columns);
    for (const [column, { caption, picture }] of row.entries()) {
      const style = { 'text-anchor': 'start', 'font-size': 48, 'font-weight': 700, fill: COLOURS.steel };
      const framed = tag('g', { transform: `translate(0 ${CAPTION_HEIGHT})` }, picture.svg);
      cells.push(tag('g', { transform: `translate(${column * WIDTH} ${top})` }, label(16, 62, caption, style), framed));
    }
    top += CAPTION_HEIGHT + Math.max(...row.map(({ picture }) => heightOf(picture)));
  }
  const share = Math.floor(1024 / shown.length) - 1;
  const alt = shown.map(({ caption, picture }) => clip(`${caption}. ${picture.alt}`, share)).join(' ');
  return { name, alt, svg: wideCanvas(columns * WIDTH, top, ...cells) };
}

export const FONT = 'Fira Sans Condensed';

/** Twice a phone's width, so text of size 24 shows at about 11 px: go no smaller. */
export const WIDTH = 780;

export const COLOURS = {
  void: '#0b1018',
  deck: '#1a2432',
  line: '#3b4c63',
  steel: '#8fa3bd',
  text: '#eef3fa',
  attacker: '#ff8a4c',
  defender: '#5cc2ff',
  warning: '#ffd24d',
  safe: '#6fdc9b',
  danger: '#ff5d5d',
} as const;

export interface Picture {
  /** The file's name, ending in `.png`. */
  readonly name: string;
  /** At most 1,024 characters. */
  readonly alt: string;
  readonly svg: string;
}

export type Attributes = Readonly<Record<string, string | number | undefined>>;

function escapeXml(text: string): string {
  return text.replace(/[&<>"']/g, (character) => `&#${character.charCodeAt(0)};`);
}

/** `children` are markup; words go through `label`. */
export function tag(name: string, attributes: Attributes, ...children: readonly string[]): string {
  const written = Object.entries(attributes).map(([key, value]) => {
    if (value === undefined) return '';
    return ` ${key}="${typeof value === 'number' ? Number(value.toFixed(2)) : escapeXml(value)}"`;
  });
  return `<${name}${written.join('')}>${children.join('')}</${name}>`;
}

/** Text centred on `x`, with its baseline at `y`. */
export function label(x: number, y: number, words: string, attributes: Attributes = {}): string {
  const style = { 'font-size': 26, 'text-anchor': 'middle', fill: COLOURS.text };
  return tag('text', { x, y, ...style, ...attributes }, escapeXml(words));
}

export function canvas(height: number, ...children: readonly string[]): string {
  return wideCanvas(WIDTH, height, ...children);
}

export function wideCanvas(width: number, height: number, ...children: readonly string[]): string {
  const size = { width, height };
  return tag(
    'svg',
    // The view box lets a page scale the picture to fit.
    {
      xmlns: 'http://www.w3.org/2000/svg',
      ...size,
      viewBox: `0 0 ${width} ${height}`,
      'font-family': FONT,
      'font-weight': 500,
    },
    tag('rect', { ...size, fill: COLOURS.void }),
    ...children,
  );
}

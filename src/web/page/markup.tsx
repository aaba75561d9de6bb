import type { JSX } from 'preact';
import type { Point } from '../../rules/gravity/geometry.ts';

/** Only for what `src/pictures` has drawn, where `tag` and `label` escape every word. */
export function Markup({ svg }: { readonly svg: string }): JSX.Element {
  return <g dangerouslySetInnerHTML={{ __html: svg }} />;
}

interface PinnedProps {
  readonly at: Point;
  readonly svg: string;
  /** A CSS transform that moves it off its point. */
  readonly aside?: string;
}

/** Drawn about the origin, and kept at a size that can be read however far the map is zoomed. */
export function Pinned({ at, svg, aside }: PinnedProps): JSX.Element {
  return (
    <g transform={`translate(${at.x.toFixed(1)} ${at.y.toFixed(1)})`}>
      <g
        class="pinned"
        style={aside && { transform: `${aside} scale(var(--pin, 1))` }}
        dangerouslySetInnerHTML={{ __html: svg }}
      />
    </g>
  );
}

import { counterMarks } from '../../../pictures/deck/counters.ts';
import { COLOURS, label } from '../../../pictures/svg.ts';
import { sum } from '../../../rules/dice.ts';
import type { Spot } from '../../../rules/geometry/spot.ts';
import type { Mission } from '../../../rules/mission/mission.ts';
import { bySide } from '../../../rules/side.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { Markup, Pinned } from '../markup.tsx';
import { nearest } from '../stage.tsx';
import type { DeckTable, Templating } from './table.ts';

/** How many of Wildfire's templates are waiting for a place. */
export function templatesDue({ damage }: Mission): number {
  return damage?.effect.result === 'wildfire' && !damage.effect.scatters ? sum(damage.effect.templates) : 0;
}

export function templatesMode(
  { map, frame, line, spotAt, pixel, begin }: DeckTable,
  { kind, spots }: Templating,
): Mode {
  const due = templatesDue(map.mission);
  const put = (next: readonly Spot[]): void => begin({ kind, spots: next });
  const templates = spots.map((spot) => ({ placed: spot, landed: spot, caught: bySide(() => []) }));
  const order = spots.length === due ? { type: 'placeTemplates' as const, spots: [...spots] } : null;
  return {
    gestures: {
      tap: (at) => put([...spots.slice(0, due - 1), spotAt(at)]),
      grab(at, reach) {
        const held = nearest(spots, pixel, at, reach);
        return held && ((to) => put(spots.map((spot) => (spot === held ? spotAt(to) : spot))));
      },
    },
    overlay: (
      <>
        <Markup svg={counterMarks(frame, { placed: [], sightLines: [], templates })} />
        {spots.map((spot, index) => (
          <Pinned key={index} at={pixel(spot)} svg={label(0, 9, String(index + 1), { 'font-weight': 700 })} />
        ))}
      </>
    ),
    panel: (
      <Card
        title="Wildfire"
        colour={COLOURS.danger}
        actions={
          <>
            <Send line={line} tone="go" order={order} after={() => begin(null)}>
              Scatter
            </Send>
            <Button disabled={spots.length === 0} press={() => put(spots.slice(0, -1))}>
              Take one back
            </Button>
            <Button press={() => begin(null)}>Cancel</Button>
          </>
        }
      >
        <output class="figure">
          {spots.length} of {due} placed
        </output>
        <p class="hint">Tap to place each template, and drag to shift it. None scatters until all are down.</p>
      </Card>
    ),
  };
}

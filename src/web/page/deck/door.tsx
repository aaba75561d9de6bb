import type { JSX } from 'preact';
import { doorPlace } from '../../../messages/deck/blocks.ts';
import { boxOf } from '../../../pictures/deck/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import type { Door } from '../../../rules/deck/plan.ts';
import { type DoorState, doorState } from '../../../rules/deck/state.ts';
import { centreOf } from '../../../rules/geometry/grid.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import type { DeckTable } from './table.ts';

export function doorMode({ scene, frame, player, line, begin }: DeckTable, door: Door, gestures: Gestures): Mode {
  const state = doorState(scene.state, door.number);
  const airless = door.joins.filter((area) => scene.state.vented.includes(area));
  const work = (to: DoorState, words: string, tone: 'go' | 'danger'): JSX.Element => (
    <Send
      line={line}
      tone={tone}
      order={{ type: 'moveDoors', moves: [{ door: door.number, to }] }}
      after={() => begin(null)}
    >
      {words}
    </Send>
  );
  const workable = player && state !== 'destroyed';
  return {
    gestures,
    overlay: <Pinned at={centreOf(boxOf(frame, door))} svg={brackets(COLOURS.text)} />,
    panel: (
      <Card
        title={`Door ${door.number} is ${state}`}
        actions={
          <>
            {workable && (state === 'shut' ? work('open', 'Open it', 'go') : work('shut', 'Shut it', 'go'))}
            {workable && work('destroyed', 'Destroy it', 'danger')}
            <Button press={() => begin(null)}>Cancel</Button>
          </>
        }
      >
        <p>
          {doorPlace(door)}
          {airless.length > 0 && `. Vacuum in ${airless.join(' and ')}.`}
        </p>
      </Card>
    ),
  };
}

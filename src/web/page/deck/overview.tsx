import type { JSX } from 'preact';
import { counterWords } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { doorState, ventableAreas } from '../../../rules/deck/state.ts';
import { nextStepOf } from '../../../rules/mission/next-step.ts';
import { markersToPlace } from '../../../rules/mission/plans.ts';
import { waitsOf } from '../../../rules/mission/waits.ts';
import { opposite, SIDES, type Side } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { awaitingPlace } from '../../../rules/skirmish/deploy.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { DeckTable, DeckTask } from './table.ts';

const CHORES = {
  templates: ['Place Wildfire’s templates', { kind: 'templates', spots: [] }],
  quadrant: ['Pick the quadrant that collapses', { kind: 'quadrant', picks: [] }],
  vent: ['Pick the area that vents', { kind: 'vent', picks: [] }],
} as const satisfies Record<string, readonly [string, DeckTask]>;

/** What the table is waiting for this side to do on the map. */
function Chores({ table: { map, line, begin }, side }: { table: DeckTable; side: Side }): JSX.Element {
  const { mission, counters } = map;
  const due = Object.entries(CHORES).filter(([chore]) =>
    waitsOf(mission).some((wait) => wait.for === chore && wait.side === side),
  );
  return (
    <div class="row">
      {due.map(([chore, [words, task]]) => (
        <Button key={chore} tone="go" press={() => begin(task)}>
          {words}
        </Button>
      ))}
      {markersToPlace(mission) !== null && (
        <Button tone={side === 'defender' ? 'go' : undefined} press={() => begin({ kind: 'objectives', picks: [] })}>
          Place the objectives
        </Button>
      )}
      {awaitingPlace(map, side, counters[side] ?? []).length > 0 && (
        <Send line={line} tone="go" order={{ type: 'deployCounters' }}>
          Deploy my counters
        </Send>
      )}
    </div>
  );
}

function Roll({ table: { map, begin }, side }: { table: DeckTable; side: Side }): JSX.Element {
  return (
    <div class="chips">
      {map.counters[side]?.filter(inPlay).map(({ number, units, inReserve }) => (
        <Button
          key={number}
          tone="chip"
          name={dotted(counterWords(side, number), units.join(' + '))}
          press={() => begin({ kind: 'counter', side, number })}
        >
          <b style={{ color: COLOURS[side] }}>{number}</b> {dotted(units.join(' + '), inReserve && 'in reserve')}
        </Button>
      ))}
    </div>
  );
}

function hintFor({ map: { mission, counters } }: DeckTable, side: Side): string {
  if (!counters[side]) return 'Your counters come once you /blip muster and lock an army, in Discord.';
  if (nextStepOf(mission).next === 'setup') return 'The mission’s set-up rolls are made in Discord.';
  return `Drag a counter to move it. The ${SIDE_NAMES[opposite(side)]} sees the tinted floor.`;
}

/** Everything on the map has a named button here too. */
export function Overview({ table }: { readonly table: DeckTable }): JSX.Element {
  const { map, scene, player, begin, drawTable } = table;
  const { plan, state, dark } = scene;
  return (
    <Card
      title={dotted(
        plan.hull ? 'Outer hull' : 'On the deck',
        dark === true && 'Night Fighting',
        state.vented.length > 0 && `Vacuum: ${state.vented.join(', ')}`,
      )}
    >
      {player && <Chores table={table} side={player} />}
      {player && <p class="hint">{hintFor(table, player)}</p>}
      {(map.side ? [map.side, opposite(map.side)] : SIDES).map((side) => (
        <Roll key={side} table={table} side={side} />
      ))}
      <details>
        <summary>Doors and the table</summary>
        <div class="chips">
          {plan.doors.map(({ number }) => (
            <Button key={number} tone="chip" press={() => begin({ kind: 'door', number })}>
              Door {number}, {doorState(state, number)}
            </Button>
          ))}
          {player && ventableAreas(plan, state).length > 0 && (
            <Button press={() => begin(CHORES.vent[1])}>Vent an area</Button>
          )}
        </div>
      </details>
      {player && <Button press={drawTable}>Draw your own table</Button>}
    </Card>
  );
}

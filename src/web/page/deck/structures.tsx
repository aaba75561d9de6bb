import type { JSX } from 'preact';
import { doorPlace } from '../../../messages/deck/blocks.ts';
import { count } from '../../../messages/text.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import type { Door } from '../../../rules/deck/plan.ts';
import { doorState } from '../../../rules/deck/state.ts';
import type { StructureRef } from '../../../rules/skirmish/status.ts';
import { hullPointsLeft, isStanding } from '../../../rules/skirmish/structures.ts';
import type { Query } from '../../orders.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { BrokenRules } from './broken-rules.tsx';
import { Offers, ordersAgainst } from './offers.tsx';
import { type DeckTable, structuresOf } from './table.ts';

/** The order that opens a shut door, or shuts an open one. */
export function working(
  { scene }: DeckTable,
  door: number,
): (Query & { type: 'check' })['action'] & { type: 'moveDoors' } {
  return { type: 'moveDoors', moves: [{ door, to: doorState(scene.state, door) === 'shut' ? 'open' : 'shut' }] };
}

function Wreckers({ table, target }: { table: DeckTable; target: StructureRef }): JSX.Element {
  return <Offers table={table} orders={ordersAgainst(table.map.own?.units ?? [], target)} named />;
}

function DoorCard({ table, door }: { table: DeckTable; door: Door }): JSX.Element {
  const { scene, player, line, begin } = table;
  const { number } = door;
  const state = doorState(scene.state, number);
  const airless = door.joins.filter((area) => scene.state.vented.includes(area));
  const workable = player && state !== 'destroyed';
  const close = (): void => begin(null);
  const actions = (
    <>
      {workable && (
        <Send line={line} tone="go" order={working(table, number)} after={close}>
          {state === 'shut' ? 'Open it' : 'Shut it'}
        </Send>
      )}
      <Button press={close}>Cancel</Button>
    </>
  );
  return (
    <Card title={`Door ${number} is ${state}`} actions={actions}>
      <p>
        {doorPlace(door)}
        {airless.length > 0 && `. Vacuum in ${airless.join(' and ')}.`}
      </p>
      {workable && <BrokenRules table={table} action={working(table, number)} />}
      <Wreckers table={table} target={{ kind: 'door', number }} />
      {workable && (
        <details>
          <summary>If it was destroyed on your table</summary>
          <Send
            line={line}
            tone="danger"
            order={{ type: 'moveDoors', moves: [{ door: number, to: 'destroyed' }] }}
            after={close}
          >
            Destroy it
          </Send>
        </details>
      )}
    </Card>
  );
}

function ObjectiveCard({ table, target }: { table: DeckTable; target: StructureRef }): JSX.Element {
  const { mission } = table.map;
  const left = isStanding(mission, target) && `${count(hullPointsLeft(mission, target), 'Hull Point')} left.`;
  return (
    <Card title={`Objective ${target.number}`} actions={<Button press={() => table.begin(null)}>Close</Button>}>
      <p>{mission.wrecked.includes(target.number) ? 'Wrecked.' : left || 'It cannot be attacked.'}</p>
      <Wreckers table={table} target={target} />
    </Card>
  );
}

/** Null once it is no longer on the plan. */
export function structureMode(table: DeckTable, target: StructureRef, gestures: Gestures): Mode | null {
  const { kind, number } = target;
  const at = structuresOf(table).find((each) => each.kind === kind && each.number === number)?.at;
  const door = kind === 'door' && table.scene.plan.doors.find((each) => each.number === number);
  if (!at) return null;
  return {
    gestures,
    overlay: <Pinned at={at} svg={brackets(COLOURS.text)} />,
    panel: door ? <DoorCard table={table} door={door} /> : <ObjectiveCard table={table} target={target} />,
  };
}

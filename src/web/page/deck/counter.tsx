import type { JSX } from 'preact';
import { counterWords, inchesOf, spotWords } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { capital } from '../../../messages/text.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { areaAt } from '../../../rules/deck/places.ts';
import { doorState } from '../../../rules/deck/state.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { isInVacuum } from '../../../rules/skirmish/board.ts';
import { rolledEdge } from '../../../rules/skirmish/reserves.ts';
import type { MapCounter } from '../../deck-map.ts';
import type { MapUnit } from '../../own-orders.ts';
import { Button, Card, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { Groups } from '../words.tsx';
import { useAnswer } from './asking.ts';
import { attackBy } from './attack.tsx';
import { aimedAt, planned } from './move.tsx';
import { Offers, ordersAgainst, reachWords, stateOf, unitOf } from './offers.tsx';
import { Reach } from './reach.tsx';
import { working } from './structures.tsx';
import type { AtCounter, DeckTable } from './table.ts';

function factsOf({ map, scene }: DeckTable, { side }: AtCounter, { number, state, inReserve }: MapCounter): string {
  const position = inPlay({ state }) ? map.mission.ground.positions[side][number] : undefined;
  const standing = state === 'hidden' ? 'A blip' : capital(state);
  const edge = inPlay({ state }) && rolledEdge(map.mission, side, number);
  if (!position)
    return dotted(standing, inReserve ? 'in reserve' : 'not on the plan', edge && `comes on by the ${edge} edge`);
  const { spot, moved } = position;
  return dotted(
    standing,
    `at ${spotWords(spot)}`,
    !scene.plan.hull && areaAt(scene.plan, spot),
    moved > 0 && `${inchesOf(moved)} this turn`,
    stateOf(map, side, number),
    isInVacuum(map.mission, spot) && 'in vacuum',
  );
}

interface Props {
  readonly table: DeckTable;
  readonly task: AtCounter;
}

/** Shown only under a counter's name, so an enemy's never outlasts that. */
function UnitCards({ table, task: { side, number } }: Props): JSX.Element {
  const { answer } = useAnswer(table, { type: 'cards', side, blip: number });
  return <Groups groups={answer ?? []} />;
}

function moveHint({ map: { mission } }: DeckTable, { side, number }: AtCounter, unit: MapUnit): string | false {
  const reach = reachWords(unit);
  if (reach) return `${reach} Drag it, or tap a spot.`;
  if (mission.turn === 0 || (unit.yetTo.includes('move') && !mission.ground.positions[side][number]))
    return 'Tap where it is to stand.';
  return unit.listed.length === 0 && 'It has no order to give now.';
}

function OwnOrders({ table, task, unit }: Props & { unit: MapUnit }): JSX.Element {
  const { line, scene } = table;
  return (
    <>
      <Offers table={table} orders={unit.listed} />
      <div class="row">
        {unit.doors.map((door) => (
          <Send key={door} line={line} order={working(table, door)}>
            {doorState(scene.state, door) === 'shut' ? 'Open' : 'Shut'} door {door}
          </Send>
        ))}
      </div>
      <p class="hint">{moveHint(table, task, unit)}</p>
    </>
  );
}

/** What can be done with a counter, above what the viewer may know of it. */
function CounterCard({ table, task, counter }: Props & { counter: MapCounter }): JSX.Element {
  const { map, player, begin } = table;
  const { side, number } = task;
  const unit = unitOf(map, side, number);
  const attack = attackBy(table, task);
  const actions = (
    <>
      {attack && <Button press={() => begin(attack)}>One weapon</Button>}
      {unit && <Button press={() => begin({ kind: 'standing', blip: number })}>Standing orders</Button>}
      <Button press={() => begin(null)}>Close</Button>
    </>
  );
  const title = dotted(counterWords(side, number), counter.units.join(' + ') || 'Contents unknown');
  return (
    <Card title={title} colour={COLOURS[side]} actions={actions}>
      {unit && <OwnOrders table={table} task={task} unit={unit} />}
      {side !== player && <Offers table={table} orders={ordersAgainst(map.own?.units ?? [], number)} named />}
      <p>{factsOf(table, task, counter)}</p>
      {counter.units.length > 0 && <UnitCards key={`${side} ${number}`} table={table} task={task} />}
    </Card>
  );
}

export function counterMode(
  table: DeckTable,
  task: AtCounter,
  counter: MapCounter,
  usual: Gestures,
  isTaken: (at: Point, reach: number) => boolean,
): Mode {
  const { map, player, pixel, begin } = table;
  const { side, number, to } = task;
  const obeys = side === player && inPlay(counter);
  const follow = (at: Point): void => begin(aimedAt(table, task, at));
  const gestures: Gestures = obeys
    ? {
        tap: (at, reach) => (isTaken(at, reach / 2) ? usual.tap(at, reach) : follow(at)),
        grab: (at, reach) => (to && distance(at, pixel(to)) <= reach ? follow : usual.grab?.(at, reach)),
      }
    : usual;
  if (obeys && to) return { gestures, ...planned(table, task, counter, to) };
  const spot = inPlay(counter) && map.mission.ground.positions[side][number]?.spot;
  return {
    gestures,
    overlay: spot && (
      <>
        <Reach table={table} task={task} />
        <Pinned at={pixel(spot)} svg={brackets(COLOURS.text)} />
      </>
    ),
    panel: <CounterCard table={table} task={task} counter={counter} />,
  };
}

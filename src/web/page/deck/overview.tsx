import type { JSX } from 'preact';
import { counterWords } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { orderWords } from '../../../messages/orders/names.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { doorState, ventableAreas } from '../../../rules/deck/state.ts';
import { nextStepOf } from '../../../rules/mission/next-step.ts';
import { markersToPlace } from '../../../rules/mission/plans.ts';
import { barToHolding } from '../../../rules/mission/reserves.ts';
import { nextSetupStep } from '../../../rules/mission/setup.ts';
import { waitsOf } from '../../../rules/mission/waits.ts';
import { opposite, SIDES, type Side } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { awaitingPlace } from '../../../rules/skirmish/deploy.ts';
import { sideToPlay } from '../../../rules/skirmish/sequence.ts';
import { hasDeployed } from '../../../rules/skirmish/zones.ts';
import { Button, Card, Send } from '../controls.tsx';
import { stateOf, unitOf } from './offers.tsx';
import { diceOf } from './result.tsx';
import { SetUp } from './set-up.tsx';
import type { DeckTable, DeckTask } from './table.ts';

const CHORES = {
  templates: ['Place Wildfire’s templates', { kind: 'templates', spots: [] }],
  quadrant: ['Pick the quadrant that collapses', { kind: 'quadrant', picks: [] }],
  vent: ['Pick the area that vents', { kind: 'vent', picks: [] }],
} as const satisfies Record<string, readonly [string, DeckTask]>;

/** What the table is waiting for this side to do on the map. */
function Chores({ table: { map, line, begin }, side }: { table: DeckTable; side: Side }): JSX.Element {
  const { mission, counters } = map;
  const awaitsZones = mission.turn === 0 && (nextSetupStep(mission)?.step ?? 'seize') !== 'seize';
  const due = Object.entries(CHORES).filter(([chore]) =>
    waitsOf(mission).some((wait) => wait.for === chore && wait.side === side),
  );
  return (
    <div class="row">
      {map.own?.owesHits && (
        <Send
          line={line}
          tone="go"
          order={{ type: 'sufferHazards' }}
          after={() => begin({ kind: 'result', of: { type: 'hits' } })}
        >
          Roll the hits on my units
        </Send>
      )}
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
      {counters[side] && !barToHolding(mission, side) && (
        <Button press={() => begin({ kind: 'reserve' })}>My reserve</Button>
      )}
      {awaitingPlace(map, side, counters[side] ?? []).length > 0 && (
        <Send line={line} tone={awaitsZones ? undefined : 'go'} order={{ type: 'deployCounters' }}>
          {mission.turn > 0 && hasDeployed(mission, side) ? 'Bring on at the edge' : 'Deploy my counters'}
        </Send>
      )}
    </div>
  );
}

/** Those that have yet to act come first, each beside the best guess at its next order. */
function Roll({ table, side }: { table: DeckTable; side: Side }): JSX.Element {
  const { map, begin } = table;
  const rows = (map.counters[side] ?? []).filter(inPlay).map((counter) => {
    const unit = unitOf(map, side, counter.number);
    return { ...counter, yetTo: unit?.yetTo ?? [], best: unit?.listed[0] };
  });
  return (
    <div class={side === map.side ? 'units' : 'chips'}>
      {rows
        .toSorted((a, b) => Number(b.yetTo.length > 0) - Number(a.yetTo.length > 0))
        .map(({ number, units, inReserve, yetTo, best }) => (
          <div key={number} class={yetTo.length > 0 ? 'unit yet' : 'unit'}>
            <Button
              tone="chip"
              name={dotted(counterWords(side, number), units.join(' + '))}
              press={() => begin({ kind: 'counter', side, number })}
            >
              <b style={{ color: COLOURS[side] }}>{number}</b> {units.join(' + ')}
              <small>
                {dotted(
                  inReserve && 'in reserve',
                  stateOf(map, side, number),
                  yetTo.length > 0 && `may ${yetTo.join(', ')}`,
                )}
              </small>
            </Button>
            {best && (
              <Button tone={yetTo.length > 0 ? 'go' : undefined} press={() => begin({ kind: 'order', order: best })}>
                {orderWords(best)}
              </Button>
            )}
          </div>
        ))}
    </div>
  );
}

/** The latest roll, if someone else made it, so that its dice are one tap away. */
function Latest({ table: { map, begin } }: { table: DeckTable }): JSX.Element | null {
  const { words, side, diceAt } = map.log.at(-1) ?? {};
  if (diceAt === undefined || side === map.side) return null;
  return (
    <div class="latest">
      <p>{words}</p>
      <Button press={() => begin(diceOf(diceAt))}>Dice</Button>
    </div>
  );
}

function hintFor({ map: { mission, counters } }: DeckTable, side: Side): string {
  if (!counters[side]) return 'Your counters come once you /blip muster and lock an army, in Discord.';
  if (nextStepOf(mission).next === 'score' && !sideToPlay(mission))
    return 'That was the last turn. The score and the result are in Discord.';
  return `Drag a counter to move it. The ${SIDE_NAMES[opposite(side)]} sees the tinted floor.`;
}

/** Everything on the map has a named button here too. */
export function Overview({ table }: { readonly table: DeckTable }): JSX.Element {
  const { map, scene, player, line, begin, drawTable } = table;
  const { plan, state, dark } = scene;
  return (
    <Card
      title={dotted(
        plan.hull ? 'Outer hull' : 'On the deck',
        dark === true && 'Night Fighting',
        state.vented.length > 0 && `Vacuum: ${state.vented.join(', ')}`,
      )}
    >
      <Latest table={table} />
      {player && <SetUp table={table} side={player} />}
      {player && <Chores table={table} side={player} />}
      {(map.side ? [map.side, opposite(map.side)] : SIDES).map((side) => (
        <Roll key={side} table={table} side={side} />
      ))}
      {player && <p class="hint">{hintFor(table, player)}</p>}
      <div class="row">
        {map.own && <Button press={() => begin({ kind: 'standing', blip: null })}>Standing orders</Button>}
        {player && map.alwaysAccepts && (
          <Send line={line} order={{ type: 'alwaysAccept', scope: null }}>
            Stop always accepting
          </Send>
        )}
      </div>
      <details>
        <summary>Doors, objectives and the table</summary>
        <div class="chips">
          {plan.doors.map(({ number }) => (
            <Button key={number} tone="chip" press={() => begin({ kind: 'door', number })}>
              Door {number}, {doorState(state, number)}
            </Button>
          ))}
          {scene.objectives?.markers.map(({ number }) => (
            <Button key={number} tone="chip" press={() => begin({ kind: 'objective', number })}>
              Objective {number}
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

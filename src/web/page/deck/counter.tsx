import type { ComponentChildren, JSX } from 'preact';
import { counterWords, INFRINGEMENT_WORDS, inchesOf, spotWords, walkWords } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { capital, lines, ranges } from '../../../messages/text.ts';
import { counterToken, trace } from '../../../pictures/deck/counters.ts';
import { joinedPath } from '../../../pictures/deck/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { floorOf } from '../../../rules/deck/floor.ts';
import { areaAt } from '../../../rules/deck/places.ts';
import { nearestClear } from '../../../rules/geometry/clearance.ts';
import type { Spot } from '../../../rules/geometry/spot.ts';
import { distance, type Point } from '../../../rules/gravity/geometry.ts';
import { opposite } from '../../../rules/side.ts';
import { inPlay } from '../../../rules/skirmish/blip.ts';
import { isInVacuum } from '../../../rules/skirmish/board.ts';
import { rolledEdge } from '../../../rules/skirmish/reserves.ts';
import { watchersOf } from '../../../rules/skirmish/sight.ts';
import { placedOn } from '../../../rules/skirmish/tabletop.ts';
import { MAX_WAYPOINTS, type MoveRefusal, plotWalk } from '../../../rules/skirmish/walk.ts';
import type { MapCounter } from '../../deck-map.ts';
import { Button, Card, Lines, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets, inset, ORIGIN, plate, ring } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { useAnswer } from './asking.ts';
import { attackBy } from './attack.tsx';
import type { AtCounter, DeckTable } from './table.ts';

/** A thumb that strays onto a wall means the floor beside it. */
export function aimedAt({ scene, spotAt }: DeckTable, task: AtCounter, at: Point): AtCounter {
  return { ...task, to: nearestClear(floorOf(scene.plan, scene.state), spotAt(at)) ?? undefined };
}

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
    moved > 0 && `moved ${inchesOf(moved)}`,
    isInVacuum(map.mission, spot) && 'in vacuum',
  );
}

/** What the viewer may know of a counter, above whatever can be done with it. */
function CounterCard(props: {
  task: AtCounter;
  counter: MapCounter;
  children: ComponentChildren;
  actions: ComponentChildren;
}): JSX.Element {
  const { task, counter, children, actions } = props;
  return (
    <Card title={counterWords(task.side, task.number)} colour={COLOURS[task.side]} actions={actions}>
      <p>
        <b>{counter.units.join(' + ') || 'Contents unknown'}</b>
      </p>
      {children}
    </Card>
  );
}

/** Shown only under a counter's name, so an enemy's never outlasts that. */
function UnitCards({ table, task: { side, number } }: { table: DeckTable; task: AtCounter }): JSX.Element {
  const { answer } = useAnswer(table, { type: 'cards', side, blip: number });
  return <p class="lines hint">{answer}</p>;
}

function barWords(refusal: MoveRefusal): string {
  if (refusal.reason === 'doorInTheWay') return `Door ${refusal.door} is shut`;
  return refusal.reason === 'alreadyThere' ? 'It is there already' : 'No way there';
}

function planned(table: DeckTable, task: AtCounter, counter: MapCounter, to: Spot): Omit<Mode, 'gestures'> {
  const { map, line, frame, pixel, begin } = table;
  const { side, number, via = [] } = task;
  const order = { type: 'moveCounter' as const, blip: number, to, via: [...via] };
  const plotted = plotWalk(map, side, order);
  const walk = plotted.ok ? plotted.value : null;
  const from = map.mission.ground.positions[side][number]?.spot;
  const seeing = walk ? watchersOf(map, side, order.blip, walk.path) : [];
  const watchers = placedOn(map, opposite(side)).filter(({ number }) => seeing.includes(number));
  const colour = !walk ? COLOURS.danger : watchers.length > 0 ? COLOURS.warning : COLOURS.safe;
  const headline = !plotted.ok
    ? barWords(plotted.refusal)
    : plotted.value.length > 0
      ? walkWords(plotted.value)
      : `At ${spotWords(to)}`;
  const path = [trace(frame, walk?.path ?? [from ?? to, ...via, to])];
  const pen = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round', 'stroke-dasharray': walk ? undefined : '2 12' };
  const seenBy = `${SIDE_NAMES[opposite(side)]} ${ranges(watchers.map((each) => each.number))} would see it.`;
  const infringement =
    walk?.infringement &&
    `${INFRINGEMENT_WORDS[walk.infringement]} Once both sides have counters and Turn 1 has begun, it waits for an Accept.`;
  return {
    overlay: (
      <>
        <Markup
          svg={
            joinedPath(path, { stroke: COLOURS.void, 'stroke-width': 9, ...pen }) +
            joinedPath(path, { stroke: colour, 'stroke-width': 5, ...pen })
          }
        />
        {from && (
          <Pinned at={pixel(from)} svg={counterToken(ORIGIN, side, counter.state === 'revealed', String(number))} />
        )}
        {watchers.map((each) => (
          <Pinned key={each.number} at={pixel(each.spot)} svg={brackets(COLOURS.warning)} />
        ))}
        {via.map((stop, index) => (
          <Pinned key={index} at={pixel(stop)} svg={ring(8, colour)} />
        ))}
        <Pinned at={pixel(to)} svg={ring(27, colour) + counterToken(ORIGIN, side, false, String(number))} />
        <Pinned
          at={inset(pixel(to))}
          svg={plate(
            dotted(headline, watchers.length > 0 && 'seen'),
            colour,
            pixel(to).y < frame.table.y + 70 ? -64 : 72,
          )}
        />
      </>
    ),
    panel: (
      <CounterCard
        task={task}
        counter={counter}
        actions={
          <>
            <Send line={line} tone="go" order={walk && order} after={() => begin(null)}>
              {walk?.length === 0 ? 'Place it' : `Move ${walk ? inchesOf(walk.length) : ''}`}
            </Send>
            {map.mission.turn > 0 && (
              <Button
                disabled={!walk || via.length >= MAX_WAYPOINTS}
                press={() => begin({ ...task, via: [...via, to] })}
              >
                Go on from here
              </Button>
            )}
            <Button press={() => begin(null)}>Cancel</Button>
          </>
        }
      >
        <output class="figure" style={{ color: colour }}>
          {headline}
        </output>
        {walk && (
          <Lines
            text={lines(
              watchers.length > 0 ? seenBy : 'No enemy would see it.',
              walk.escapes && 'It would leave the table.',
              infringement,
            )}
          />
        )}
      </CounterCard>
    ),
  };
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
  const attack = attackBy(table, task);
  const actions = (
    <>
      {attack && (
        <Button tone="danger" press={() => begin(attack)}>
          Attack
        </Button>
      )}
      <Button press={() => begin(null)}>Close</Button>
    </>
  );
  return {
    gestures,
    overlay: spot && <Pinned at={pixel(spot)} svg={brackets(COLOURS.text)} />,
    panel: (
      <CounterCard task={task} counter={counter} actions={actions}>
        <p>{factsOf(table, task, counter)}</p>
        {obeys && <p class="hint">{spot ? 'Drag it, or tap where it is to go.' : 'Tap where it is to stand.'}</p>}
        {counter.units.length > 0 && <UnitCards key={`${side} ${number}`} table={table} task={task} />}
      </CounterCard>
    ),
  };
}

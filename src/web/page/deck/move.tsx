import { counterWords, inchesOf, spotWords, walkWords } from '../../../messages/counters/words.ts';
import { dotted } from '../../../messages/gravity/words.ts';
import { lines, ranges } from '../../../messages/text.ts';
import { counterToken, trace } from '../../../pictures/deck/counters.ts';
import { joinedPath } from '../../../pictures/deck/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { floorOf } from '../../../rules/deck/floor.ts';
import { nearestClear } from '../../../rules/geometry/clearance.ts';
import type { Spot } from '../../../rules/geometry/spot.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import { opposite } from '../../../rules/side.ts';
import { watchersOf } from '../../../rules/skirmish/sight.ts';
import { placedOn } from '../../../rules/skirmish/tabletop.ts';
import { MAX_WAYPOINTS, type MoveRefusal, plotWalk } from '../../../rules/skirmish/walk.ts';
import type { MapCounter } from '../../deck-map.ts';
import type { MapUnit } from '../../own-orders.ts';
import { Button, Card, Lines, Send } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets, inset, ORIGIN, plate, ring } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import { BrokenRules } from './broken-rules.tsx';
import { reachWords, unitOf } from './offers.tsx';
import { Reach } from './reach.tsx';
import type { AtCounter, DeckTable } from './table.ts';

/** A thumb that strays onto a wall means the floor beside it. */
export function aimedAt({ scene, spotAt }: DeckTable, task: AtCounter, at: Point): AtCounter {
  return { ...task, to: nearestClear(floorOf(scene.plan, scene.state), spotAt(at)) ?? undefined };
}

function verbOf(unit: MapUnit | undefined, length: number): string {
  if (unit?.yetTo.includes('consolidate')) return 'Consolidate';
  return unit?.reach && length > unit.reach.move && length <= unit.reach.run ? 'Run' : 'Move';
}

function barWords(refusal: MoveRefusal): string {
  if (refusal.reason === 'doorInTheWay') return `Door ${refusal.door} is shut`;
  return refusal.reason === 'alreadyThere' ? 'It is there already' : 'No way there';
}

export function planned(table: DeckTable, task: AtCounter, counter: MapCounter, to: Spot): Omit<Mode, 'gestures'> {
  const { map, line, frame, pixel, begin } = table;
  const { side, number, via = [] } = task;
  const order = { type: 'moveCounter' as const, blip: number, to, via: [...via] };
  const plotted = plotWalk(map, side, order);
  const walk = plotted.ok ? plotted.value : null;
  const from = map.mission.ground.positions[side][number]?.spot;
  const seeing = walk ? watchersOf(map, side, order.blip, walk.path) : [];
  const watchers = placedOn(map, opposite(side)).filter(({ number }) => seeing.includes(number));
  const unit = unitOf(map, side, number);
  const verb = verbOf(unit, walk?.length ?? 0);
  const isTooFar = walk && unit?.reach && walk.length > unit.reach.run;
  const colour = !walk || isTooFar ? COLOURS.danger : watchers.length > 0 ? COLOURS.warning : COLOURS.safe;
  const headline = !plotted.ok
    ? barWords(plotted.refusal)
    : plotted.value.length > 0
      ? walkWords(plotted.value)
      : `At ${spotWords(to)}`;
  const path = [trace(frame, walk?.path ?? [from ?? to, ...via, to])];
  const pen = { 'stroke-linejoin': 'round', 'stroke-linecap': 'round', 'stroke-dasharray': walk ? undefined : '2 12' };
  const seenBy = `${SIDE_NAMES[opposite(side)]} ${ranges(watchers.map((each) => each.number))} would see it.`;
  return {
    overlay: (
      <>
        <Reach table={table} task={task} />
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
      <Card
        title={dotted(counterWords(side, number), counter.units.join(' + '))}
        colour={COLOURS[side]}
        actions={
          <>
            <Send line={line} tone={isTooFar ? 'danger' : 'go'} order={walk && order} after={() => begin(null)}>
              {walk?.length === 0 ? 'Place it' : `${verb} ${walk ? inchesOf(walk.length) : ''}`}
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
        <output class="headline" style={{ color: colour }}>
          {dotted(headline, verb === 'Run' && 'a Run: no shots or charge after it')}
        </output>
        {walk && (
          <Lines
            text={lines(
              watchers.length > 0 ? seenBy : 'No enemy would see it.',
              walk.escapes && 'It would leave the table.',
            )}
          />
        )}
        {walk && <BrokenRules table={table} action={order} />}
        {unit && <p class="hint">{reachWords(unit)}</p>}
      </Card>
    ),
  };
}

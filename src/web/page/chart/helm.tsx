import type { JSX } from 'preact';
import { useMemo } from 'preact/hooks';
import { flightReasons } from '../../../messages/gravity/flight.ts';
import { heading, inches, named, profile } from '../../../messages/gravity/words.ts';
import { lines } from '../../../messages/text.ts';
import { textOf } from '../../../messages/wording.ts';
import { flightShapes, straightEnd, trace } from '../../../pictures/gravity/shapes.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { activationOf, enemiesOf } from '../../../rules/gravity/battle.ts';
import { WELL_PENALTY } from '../../../rules/gravity/bodies.ts';
import type { Vessel } from '../../../rules/gravity/field.ts';
import { type Helm, plot } from '../../../rules/gravity/fleet.ts';
import { staysOnChart } from '../../../rules/gravity/flight.ts';
import { bearing, compass, distance, type Point } from '../../../rules/gravity/geometry.ts';
import { QUANTITIES } from '../../../rules/gravity/measures.ts';
import { hitChances } from '../../../rules/gravity/odds.ts';
import { type Aim, aim } from '../../../rules/gravity/shot.ts';
import { Confirmed } from '../confirmed.tsx';
import { Button, Card, Figure, Lines, Send, Tick } from '../controls.tsx';
import type { Mode } from '../map-screen.tsx';
import { brackets, inset, plate, ring } from '../marks.ts';
import { Markup, Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { toTenth } from './scene.ts';
import type { AtPiece, ChartTable } from './task.ts';

const FATES = {
  flew: ['', COLOURS.safe],
  pushed: [' · pushed', COLOURS.warning],
  destroyed: [' · collision', COLOURS.danger],
  leftTable: [' · off the table', COLOURS.danger],
} as const;

/** To the degree and the half inch, which is as fine as a thumb can say. */
export function steering({ at }: Pick<Vessel, 'at'>, to: Point, helm?: Helm): Required<Helm> {
  const speed = Math.round(2 * distance(at, to)) / 2;
  return { manoeuvred: helm?.manoeuvred ?? false, heading: compass(Math.round(bearing(at, to))), speed };
}

function Odds({ shot, firepower, defence }: { shot: Aim; firepower: number; defence: number }): JSX.Element {
  const base = shot.range + shot.armour;
  const chances = useMemo(() => hitChances(base, { firepower, defence }), [base, firepower, defence]);
  const chance = shot.well ? chances.well : chances.open;
  const percent = chance > 0 && chance < 0.01 ? 'under 1' : Math.min(Math.round(100 * chance), chance < 1 ? 99 : 100);
  return (
    <p>
      <output class="figure">
        Needs {shot.needs} · {percent}% to hit
      </output>
      Range {shot.range} + Armour {shot.armour}
      {shot.well && ` + well ${WELL_PENALTY.shot}`}, with {firepower} dice against {defence}.
    </p>
  );
}

/** One of the viewer's own vessels: its move, and a shot from where it stands or from where a new course ends. */
export function helmMode(table: ChartTable, task: AtPiece, vessel: Vessel, otherwise: Gestures): Mode {
  const { line, map, view, framed, livery, onTable, vesselAt, begin } = table;
  const helm = task.helm ?? { manoeuvred: false, heading: vessel.heading, speed: vessel.speed };
  const steer = (change: Partial<Helm>): void => begin({ ...task, helm: { ...helm, ...change } });
  const flight = plot(view, vessel, helm);
  const enemies = enemiesOf(view, vessel);
  const target = enemies.find(({ id }) => id === task.target);
  const flies = task.helm !== undefined || (!target && !activationOf(view, vessel)?.flight);
  const shot = target && aim(flies ? flight.end.at : vessel.at, target.at, target.armour, view.bodies);
  const [handle, [fate, colour]] = [framed.place(straightEnd(flight)), FATES[flight.fate.kind]];
  const [ids, close] = [{ vessel: vessel.id }, (): void => begin(null)];
  const toAim = (id: number): void => begin({ ...task, target: id === task.target ? undefined : id });
  const follow = (to: Point): void => steer(steering(vessel, onTable(to), helm));
  const order = !target ? (
    <Send line={line} tone="go" order={{ type: 'moveVessel', ...ids, helm }} after={close}>
      Fly it
    </Send>
  ) : flies ? (
    <Send
      line={line}
      tone="go"
      order={staysOnChart(flight) ? { type: 'flyAndFire', ...ids, helm, target: target.id } : null}
      after={close}
    >
      Fly, then fire
    </Send>
  ) : (
    <Send line={line} tone="go" order={{ type: 'fire', ...ids, target: target.id, pools: {} }} after={close}>
      Fire
    </Send>
  );
  return {
    gestures: {
      tap(at, reach) {
        const other = vesselAt(at, reach);
        if (!other) follow(at);
        else if (enemies.includes(other)) toAim(other.id);
        else otherwise.tap(at, reach);
      },
      grab: (at, reach) => (flies && distance(at, handle) <= reach ? follow : otherwise.grab?.(at, reach)),
    },
    overlay: (
      <>
        <Markup
          svg={
            (shot ? trace(framed, 'shot', [shot.from, shot.to]) : '') +
            (flies ? flightShapes(framed, flight, livery(vessel)) : '')
          }
        />
        <Pinned at={framed.place(vessel.at)} svg={brackets(livery(vessel).colour)} />
        {flies && <Pinned at={handle} svg={ring(22, colour)} />}
        {flies && !shot && (
          <Pinned
            at={inset(handle)}
            svg={plate(`${heading(helm.heading)} · ${inches(helm.speed)}${fate}`, colour, 64)}
          />
        )}
        {shot && (
          <Pinned
            at={framed.place(shot.to)}
            svg={brackets(COLOURS.warning) + plate(`Needs ${shot.needs}`, COLOURS.warning, 52)}
          />
        )}
      </>
    ),
    panel: (
      <Card
        title={`${vessel.mark} ${view.nameOf(vessel)} · ${profile(vessel)}`}
        colour={livery(vessel).colour}
        actions={
          <>
            {order}
            <Button press={close}>Cancel</Button>
          </>
        }
      >
        {target && shot && <Odds shot={shot} firepower={vessel.firepower} defence={target.defence} />}
        {flies && <Lines text={lines(...flightReasons(flight, (body) => named(view, body)).map(textOf))} />}
        <div class="row">
          <Figure
            name="Heading"
            value={toTenth(helm.heading)}
            max={QUANTITIES.heading.max}
            step={0.1}
            set={(heading) => steer({ heading })}
          />
          <Figure
            name="Speed"
            value={toTenth(helm.speed)}
            max={QUANTITIES.speed.max}
            step={0.1}
            set={(speed) => steer({ speed })}
          />
          <Tick name="Passed a manoeuvre" on={helm.manoeuvred} set={(manoeuvred) => steer({ manoeuvred })} />
        </div>
        <div class="chips">
          {enemies.map((enemy) => (
            <Button key={enemy.id} tone="chip" pressed={enemy === target} press={() => toAim(enemy.id)}>
              Aim at {view.nameOf(enemy)}
            </Button>
          ))}
          {!flies && (
            <Button tone="chip" press={() => steer({})}>
              Fly first
            </Button>
          )}
          <Confirmed
            line={line}
            order={{ type: 'removeVessel', ...ids }}
            asOf={map.revision}
            words="Remove"
            tone="danger"
          />
        </div>
      </Card>
    ),
  };
}

import type { JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { badgeShape } from '../../../pictures/gravity/marks.ts';
import { hullShape } from '../../../pictures/gravity/shapes.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { liveBattle } from '../../../rules/gravity/battle.ts';
import { touches } from '../../../rules/gravity/bodies.ts';
import type { ChartMap } from '../../chart-map.ts';
import { Confirmed } from '../confirmed.tsx';
import type { Line } from '../line.ts';
import { MapScreen, type Mode } from '../map-screen.tsx';
import { ORIGIN } from '../marks.ts';
import { Pinned } from '../markup.tsx';
import type { Gestures } from '../stage.tsx';
import { helmMode, steering } from './helm.tsx';
import { placingMode } from './placing.tsx';
import { chartScene } from './scene.ts';
import { overview, pieceMode } from './survey.tsx';
import type { ChartTable, ChartTask } from './task.ts';

function modeOf(table: ChartTable, task: ChartTask): Mode {
  const { map, view, vesselAt, onTable, begin } = table;
  const gestures: Gestures = {
    tap(at, reach) {
      const piece = vesselAt(at, reach) ?? view.bodies.find((body) => touches(body, onTable(at)));
      begin(piece ? { kind: 'piece', id: piece.id } : null);
    },
    grab(at, reach) {
      const vessel = vesselAt(at, reach);
      if (!vessel || !map.commanded.includes(vessel.id)) return undefined;
      const helm = task?.kind === 'piece' && task.id === vessel.id ? task.helm : undefined;
      return (to) => begin({ kind: 'piece', id: vessel.id, helm: steering(vessel, onTable(to), helm) });
    },
  };
  if (task?.kind === 'placing') return placingMode(table, task);
  const vessel = view.vessels.find(({ id }) => id === task?.id);
  if (task && vessel && map.commanded.includes(vessel.id)) return helmMode(table, task, vessel, gestures);
  const piece = vessel ?? view.bodies.find(({ id }) => id === task?.id);
  return piece ? pieceMode(table, piece, gestures) : { gestures, panel: overview(table) };
}

export function ChartPage({ line, map }: { readonly line: Line; readonly map: ChartMap }): JSX.Element {
  const scene = useMemo(() => chartScene(map), [map]);
  const [task, begin] = useState<ChartTask>(null);
  const { view, framed, livery } = scene;
  const own = view.vessels.find(({ id }) => map.commanded.includes(id));
  const battle = liveBattle(view);
  const [opened] = useState(map.revision);
  // An answer to an undo raises the revision too, and must not make the same change news again.
  const news = useMemo(
    () => (map.news && map.revision > opened ? { step: map.revision, words: map.news } : undefined),
    [map.news],
  );
  const pieces = useMemo(
    () => [
      ...scene.badges.map(({ vessel, mark, offset }) => (
        <Pinned key={`${vessel.id} ${mark}`} at={framed.place(vessel.at)} svg={badgeShape(mark, offset)} />
      )),
      ...view.vessels.map((vessel) => (
        <Pinned key={vessel.id} at={framed.place(vessel.at)} svg={hullShape(ORIGIN, vessel.heading, livery(vessel))} />
      )),
    ],
    [scene],
  );
  return (
    <MapScreen
      {...map}
      line={line}
      news={news}
      who={map.watching ? 'Watching' : own ? `${livery(own).name.replace(/ .*/, '')} fleet` : 'Gravity chart'}
      colour={own ? livery(own).colour : COLOURS.steel}
      scenery={scene.scenery}
      pieces={pieces}
      mode={modeOf({ ...scene, line, begin }, task)}
      orders={
        <>
          <Confirmed line={line} order={{ type: 'undoChange' }} asOf={map.revision} words="Undo" detail={map.undoes} />
          <Confirmed
            line={line}
            order={battle ? { type: 'startRound', round: battle.round + 1 } : { type: 'startBattle' }}
            asOf={map.revision}
            words={battle ? `Start round ${battle.round + 1}` : 'Start battle'}
            tone="go"
          />
        </>
      }
    />
  );
}

import type { ComponentProps, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { boxOf } from '../../../pictures/deck/frame.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import { centreOf } from '../../../rules/geometry/grid.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import { nextStepOf } from '../../../rules/mission/next-step.ts';
import { sideToPlay } from '../../../rules/skirmish/sequence.ts';
import type { DeckMap } from '../../deck-map.ts';
import { Confirmed } from '../confirmed.tsx';
import { Button, Card } from '../controls.tsx';
import type { Line } from '../line.ts';
import { MapScreen, type Mode } from '../map-screen.tsx';
import { type Gestures, nearest } from '../stage.tsx';
import { attackBy, attackMode } from './attack.tsx';
import { aimedAt, counterMode } from './counter.tsx';
import { doorMode } from './door.tsx';
import { Overview } from './overview.tsx';
import { pickingMode } from './picking.tsx';
import { Pieces } from './pieces.tsx';
import { usePlanEditor } from './plan-editor.tsx';
import { usePlayback } from './playback.ts';
import { type DeckTable, type DeckTask, lay } from './table.ts';
import { templatesDue, templatesMode } from './templates.tsx';

function modeOf(table: DeckTable, task: DeckTask): Mode {
  const { map, scene, frame, player, pixel, begin } = table;
  const counters = (scene.counters?.placed ?? []).map(({ side, number, spot }) => ({
    at: pixel(spot),
    task: { kind: 'counter', side, number } as const,
  }));
  const doors = scene.plan.doors.map((door) => ({
    at: centreOf(boxOf(frame, door)),
    task: { kind: 'door', number: door.number } as const,
  }));
  const pieceAt = (at: Point, reach: number): DeckTask =>
    nearest([...counters, ...doors], (each) => each.at, at, reach)?.task ?? null;
  const gestures: Gestures = {
    tap(at, reach) {
      const piece = pieceAt(at, reach);
      // With one of your own in hand, a revealed enemy is a target.
      const inHand = task && 'side' in task && piece?.kind === 'counter' ? attackBy(table, task, piece) : null;
      begin(inHand ?? piece);
    },
    grab(at, reach) {
      const held = nearest(
        counters.filter((each) => each.task.side === player),
        (each) => each.at,
        at,
        reach,
      );
      return held && ((to) => begin(aimedAt(table, held.task, to)));
    },
  };
  const counter = task?.kind === 'counter' && map.counters[task.side]?.[task.number - 1];
  if (counter) return counterMode(table, task, counter, gestures, (at, reach) => pieceAt(at, reach) !== null);
  if (task?.kind === 'attack' && task.side === player) return attackMode(table, task, gestures);
  const door = task?.kind === 'door' && scene.plan.doors.find(({ number }) => number === task.number);
  if (door) return doorMode(table, door, gestures);
  if (task?.kind === 'templates' && templatesDue(map.mission) > 0) return templatesMode(table, task);
  if (task && 'picks' in task) return pickingMode(table, task);
  return { gestures, panel: <Overview table={table} /> };
}

function TurnButton({ line, map: { mission, side, step } }: { line: Line; map: DeckMap }): JSX.Element | null {
  const playing = sideToPlay(mission);
  const { next } = nextStepOf(mission);
  const common = { line, asOf: step, tone: 'go' } as const;
  if (playing)
    return playing === side ? <Confirmed {...common} order={{ type: 'endPlayerTurn' }} words="End my turn" /> : null;
  if (next === 'setup') {
    const detail = 'This skips the set-up rolls that are left.';
    return <Confirmed line={line} asOf={step} order={{ type: 'nextTurn' }} words="Start Turn 1" detail={detail} />;
  }
  if (next !== 'turn' && next !== 'lengthRoll') return null;
  return (
    <Confirmed
      {...common}
      order={{ type: 'nextTurn' }}
      words={next === 'turn' ? `Start Turn ${mission.turn + 1}` : 'Roll for Turn 6'}
    />
  );
}

export function DeckPage({ line, map }: { readonly line: Line; readonly map: DeckMap }): JSX.Element {
  const laid = useMemo(() => lay(map), [map]);
  const [task, begin] = useState<DeckTask>(null);
  const playback = usePlayback(map);
  const player = map.finished ? null : map.side;
  const planEditor = usePlanEditor(line, map, laid?.scene.plan ?? null, player !== null);
  const { queue, share, skip } = playback;
  const [opened] = useState(map.step);
  const news = map.log.slice(-1).find(({ step, side, undone }) => step > opened && side !== map.side && !undone);
  const pieces = useMemo(() => laid && <Pieces map={map} laid={laid} playback={playback} />, [laid, queue[0], share]);

  function stageOf(): Pick<ComponentProps<typeof MapScreen>, 'scenery' | 'pieces' | 'mode'> {
    if (!laid || planEditor.isOpen) return { ...planEditor, pieces: null };
    const mode = modeOf({ ...laid, map, player, line, begin, drawTable: planEditor.open }, task);
    const catchingUp = queue.length > 1 && !task && (
      <Card title="Since you last looked" actions={<Button press={skip}>Skip</Button>}>
        <p>{queue[0]?.words}</p>
      </Card>
    );
    return { scenery: laid.scenery, pieces, mode: { ...mode, panel: catchingUp || mode.panel } };
  }

  return (
    <MapScreen
      {...map}
      {...stageOf()}
      line={line}
      news={news}
      who={map.side ? SIDE_NAMES[map.side] : 'Watching'}
      colour={COLOURS[map.side ?? 'steel']}
      watching={map.side === null}
      orders={
        player && (
          <>
            <Confirmed line={line} order={{ type: 'undo' }} asOf={map.step} words="Undo" detail={map.undoes} />
            <TurnButton line={line} map={map} />
          </>
        )
      }
    />
  );
}

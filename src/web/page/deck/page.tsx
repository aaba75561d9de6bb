import type { ComponentProps, JSX } from 'preact';
import { useMemo, useState } from 'preact/hooks';
import { ranges } from '../../../messages/text.ts';
import { COLOURS } from '../../../pictures/svg.ts';
import { SIDE_NAMES } from '../../../rules/campaign/terms.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import { nextStepOf } from '../../../rules/mission/next-step.ts';
import { sideToPlay } from '../../../rules/skirmish/sequence.ts';
import type { StructureRef } from '../../../rules/skirmish/status.ts';
import type { DeckMap } from '../../deck-map.ts';
import { Confirmed } from '../confirmed.tsx';
import { Button, Card } from '../controls.tsx';
import type { Line } from '../line.ts';
import { MapScreen, type Mode } from '../map-screen.tsx';
import { type Gestures, nearest } from '../stage.tsx';
import { attackBy, attackMode } from './attack.tsx';
import { counterMode } from './counter.tsx';
import { aimedAt } from './move.tsx';
import { ordersAgainst, unitOf } from './offers.tsx';
import { orderMode } from './order.tsx';
import { Overview } from './overview.tsx';
import { pickingMode } from './picking.tsx';
import { Pieces } from './pieces.tsx';
import { usePlanEditor } from './plan-editor.tsx';
import { usePlayback } from './playback.ts';
import { Reserve } from './reserve.tsx';
import { diceOf, Result } from './result.tsx';
import { Standing } from './standing.tsx';
import { structureMode } from './structures.tsx';
import { type AtCounter, type DeckTable, type DeckTask, lay, structuresOf } from './table.ts';
import { templatesDue, templatesMode } from './templates.tsx';

type Piece = AtCounter | StructureRef;

/** With one of your own in hand, an enemy or an objective is a target. A door is more often meant to be opened. */
function aimedOrder(table: DeckTable, task: DeckTask, piece: Piece): DeckTask {
  const held = task?.kind === 'order' ? { side: task.order.side, number: task.order.blip } : task;
  if (!held || !('side' in held) || piece.kind === 'door') return null;
  const unit = unitOf(table.map, held.side, held.number);
  if (!unit || (piece.kind === 'counter' && piece.side === held.side)) return null;
  const [order] = ordersAgainst([unit], piece.kind === 'counter' ? piece.number : piece);
  if (order && task?.kind !== 'attack') return { kind: 'order', order };
  const isOneWeapon = piece.kind === 'counter' && (unit.lacksNumbers || task?.kind === 'attack');
  return isOneWeapon ? attackBy(table, held, piece.number) : null;
}

function modeOf(table: DeckTable, task: DeckTask): Mode {
  const { map, scene, player, pixel, begin } = table;
  const counters = (scene.counters?.placed ?? []).map(({ side, number, spot }) => ({
    at: pixel(spot),
    task: { kind: 'counter', side, number } as const,
  }));
  const structures = structuresOf(table).map(({ at, ...structure }) => ({ at, task: structure }));
  const pieceAt = (at: Point, reach: number): Piece | null =>
    nearest<{ at: Point; task: Piece }>([...counters, ...structures], (each) => each.at, at, reach)?.task ?? null;
  const gestures: Gestures = {
    tap(at, reach) {
      const piece = pieceAt(at, reach);
      begin((piece && aimedOrder(table, task, piece)) ?? piece);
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
  if (task?.kind === 'order' && task.order.side === player) return orderMode(table, task, gestures);
  if (task?.kind === 'result')
    return { gestures, panel: <Result key={JSON.stringify(task.of)} table={table} task={task} /> };
  if (task?.kind === 'standing' && player && map.own)
    return { gestures, panel: <Standing table={table} side={player} standing={map.own.standing} blip={task.blip} /> };
  if (task?.kind === 'reserve' && player) return { gestures, panel: <Reserve table={table} side={player} /> };
  const structure = (task?.kind === 'door' || task?.kind === 'objective') && structureMode(table, task, gestures);
  if (structure) return structure;
  if (task?.kind === 'templates' && templatesDue(map.mission) > 0) return templatesMode(table, task);
  if (task && 'picks' in task) return pickingMode(table, task);
  return { gestures, panel: <Overview table={table} /> };
}

function TurnButton({ line, map: { mission, side, step, own } }: { line: Line; map: DeckMap }): JSX.Element | null {
  const playing = sideToPlay(mission);
  const { next } = nextStepOf(mission);
  const common = { line, asOf: step, tone: 'go' } as const;
  if (playing) {
    const waiting = own?.units.flatMap(({ blip, yetTo }) => (yetTo.length > 0 ? blip : [])) ?? [];
    const detail =
      waiting.length > 0 ? `Yet to act: ${ranges(waiting)}. Any combat, test or hit that is due is rolled.` : null;
    return playing === side ? (
      <Confirmed {...common} order={{ type: 'endPlayerTurn' }} words="End my turn" detail={detail} />
    ) : null;
  }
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
      showDice={(step) => begin(diceOf(step))}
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

import { useEffect, useState } from 'preact/hooks';
import { legsOf, pathThrough } from '../../../rules/geometry/path.ts';
import { distanceBetween, type Spot } from '../../../rules/geometry/spot.ts';
import type { DeckMap, MapMove } from '../../deck-map.ts';
import { Kept } from '../kept.ts';

const PLAY_MS = { walk: 700, templates: 1400 };

export interface Playback {
  /** Those that the viewer has yet to watch. The first is playing. */
  readonly queue: readonly MapMove[];
  /** How far through it, from 0 to 1. */
  readonly share: number;
  skip(): void;
}

export function partWay(path: readonly Spot[], share: number): Spot | undefined {
  let left = share * pathThrough(path).length;
  for (const [from, to] of legsOf(path)) {
    const part = left / (distanceBetween(from, to) || 1);
    if (part <= 1) return { x: from.x + (to.x - from.x) * part, y: from.y + (to.y - from.y) * part };
    left -= distanceBetween(from, to);
  }
  return path.at(-1);
}

/** A tab out of sight draws no frames, so what happens meanwhile waits to be watched. */
export function usePlayback({ game, side, step, log }: DeckMap): Playback {
  const kept = new Kept<number>(`watched ${game} ${side}`);
  // On a first visit, a player has seen up to their own last move.
  const [watched, setWatched] = useState(() =>
    Math.min(step, kept.read() ?? (side && log.findLast((move) => move.side === side)?.step) ?? step),
  );
  const [progress, setProgress] = useState({ step: 0, share: 0 });
  const still = matchMedia('(prefers-reduced-motion: reduce)').matches;
  const queue = still
    ? []
    : log.filter((move) => move.step > watched && !move.undone && (move.walk || move.templates.length > 0));
  const [playing] = queue;

  useEffect(() => kept.write(playing ? watched : step), [watched, step]);
  useEffect(() => {
    if (!playing) return undefined;
    let start: number | undefined;
    let frame = requestAnimationFrame(function advance(now) {
      start ??= now;
      const part = (now - start) / (playing.walk ? PLAY_MS.walk : PLAY_MS.templates);
      if (part >= 1) return setWatched(playing.step);
      setProgress({ step: playing.step, share: part * part * (3 - 2 * part) });
      frame = requestAnimationFrame(advance);
    });
    return () => cancelAnimationFrame(frame);
  }, [playing?.step]);
  return { queue, share: progress.step === playing?.step ? progress.share : 0, skip: () => setWatched(step) };
}

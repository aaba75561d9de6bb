import type { Helm } from '../../../rules/gravity/fleet.ts';
import type { Point } from '../../../rules/gravity/geometry.ts';
import type { Line } from '../line.ts';
import type { ChartScene } from './scene.ts';

export interface AtPiece {
  readonly kind: 'piece';
  readonly id: number;
  /** With none, the vessel holds its course. */
  readonly helm?: Required<Helm>;
  readonly target?: number;
}

export interface Placing {
  readonly kind: 'placing';
  readonly piece: 'body' | 'vessel';
  readonly at: Point;
  readonly name: string;
  readonly force: boolean;
  readonly figures: Readonly<
    Record<'category' | 'diameter' | 'heading' | 'speed' | 'armour' | 'firepower' | 'defence', number>
  >;
}

/** What the player is in the middle of. None of it has reached the referee. */
export type ChartTask = AtPiece | Placing | null;

export interface ChartTable extends ChartScene {
  readonly line: Line;
  begin(task: ChartTask): void;
}

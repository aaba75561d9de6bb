import type { Spot } from '../geometry/spot.ts';
import { type BySide, bySide, SIDES, type Side, withSide } from '../side.ts';

export interface Position {
  readonly spot: Spot;
  /** In this player turn, in tenths. */
  readonly moved: number;
  /** Its latest move, until the end of the player turn after. */
  readonly path: readonly Spot[];
}

/** What keeps a counter revealed when this player turn ends. */
export type Contact = 'revealed' | 'seen';

export interface Placing {
  readonly blip: number;
  readonly spot: Spot;
}

/** One of Wildfire's templates, and the counters near where it landed. */
export interface Template {
  readonly placed: Spot;
  readonly landed: Spot;
  readonly caught: BySide<readonly number[]>;
}

/** All public, and kept by blip number. A counter that has left play keeps its last position. */
export interface Ground {
  readonly positions: BySide<Readonly<Record<number, Position>>>;
  readonly contacts: BySide<Readonly<Record<number, Contact>>>;
  /** This turn's. */
  readonly templates: readonly Template[];
  /** Those that this turn's damage result caught; null until the bot can tell. */
  readonly caught: BySide<readonly number[]> | null;
}

export const BARE_GROUND: Ground = {
  positions: bySide(() => ({})),
  contacts: bySide(() => ({})),
  templates: [],
  caught: null,
};

/** Why a counter moves outside its own Move. A `surge` is a charge that failed. */
export type MoveCause = 'charge' | 'surge' | 'fallBack' | 'displace' | 'consolidate';

/** A move or arrival is `exposed` if it ended where a Suppress could have been made, whether or not one was ordered. */
export type CounterEvent = Readonly<
  | { type: 'countersPlaced'; side: Side; placings: readonly Placing[]; exposed?: boolean }
  | { type: 'countersDisplaced'; side: Side; placings: readonly Placing[] }
  | {
      type: 'counterMoved';
      side: Side;
      blip: number;
      path: readonly Spot[];
      length: number;
      total: number;
      cause?: MoveCause;
      exposed?: boolean;
    }
  /** Each pair, an Attacker's number and a Defender's, is why one of them is revealed. */
  | { type: 'sightJudged'; seen: BySide<readonly number[]>; pairs: readonly BySide<number>[] }
>;

export function withContact(ground: Ground, side: Side, blips: readonly number[], contact: Contact): Ground {
  const made = Object.fromEntries(blips.map((blip) => [blip, contact]));
  const earlier = ground.contacts[side];
  const contacts = contact === 'revealed' ? { ...earlier, ...made } : { ...made, ...earlier };
  return { ...ground, contacts: withSide(ground.contacts, side, contacts) };
}

export function withPositions(ground: Ground, side: Side, changed: Readonly<Record<number, Position>>): Ground {
  return { ...ground, positions: withSide(ground.positions, side, { ...ground.positions[side], ...changed }) };
}

function withEach(ground: Ground, change: (position: Position) => Position): Ground {
  const positions = bySide((side) =>
    Object.fromEntries(Object.entries(ground.positions[side]).map(([blip, position]) => [blip, change(position)])),
  );
  return { ...ground, positions };
}

export function withNothingMoved(ground: Ground): Ground {
  return withEach(ground, (position) => ({ ...position, moved: 0 }));
}

export function afterPlayerTurn(ground: Ground): Ground {
  const rested = withEach(ground, ({ spot, moved, path }) => ({ spot, moved: 0, path: moved > 0 ? path : [] }));
  return { ...rested, contacts: BARE_GROUND.contacts };
}

export function evolveGround(ground: Ground, event: CounterEvent): Ground {
  switch (event.type) {
    case 'countersPlaced':
    case 'countersDisplaced': {
      const earlier = ground.positions[event.side];
      const positions = event.placings.map(({ blip, spot }) => [
        blip,
        { spot, moved: earlier[blip]?.moved ?? 0, path: [] },
      ]);
      return withPositions(ground, event.side, Object.fromEntries(positions));
    }
    case 'counterMoved': {
      const { side, blip, path, total } = event;
      const spot = path.at(-1);
      return spot ? withPositions(ground, side, { [blip]: { spot, moved: total, path } }) : ground;
    }
    case 'sightJudged':
      return SIDES.reduce((next, side) => withContact(next, side, event.seen[side], 'seen'), ground);
  }
}

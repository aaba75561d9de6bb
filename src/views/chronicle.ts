import type { Move } from '../rules/campaign/events.ts';
import { evolve, type Game, undoneSteps } from '../rules/campaign/game.ts';
import { isUndoable } from '../rules/campaign/meanings.ts';
import { dealsHeldBy } from '../rules/campaign/notes.ts';
import { replay } from '../rules/campaign/replay.ts';
import { seatPeriodsOf } from '../rules/campaign/seat-periods.ts';
import { type BySide, bySide } from '../rules/side.ts';
import { type Casualties, casualtiesView, type Death, deathsIn } from './casualties.ts';
import type { Directory } from './directory.ts';
import { publisherOf } from './notes.ts';
import { type PublicView, publicView } from './public.ts';
import type { GameRecord } from './record.ts';

export interface Chapter extends Casualties {
  /** The table as the mission left it. */
  readonly view: PublicView;
}

/** What a game's history holds beyond its log. All of it may stand in public for ever. */
export interface Chronicle {
  /** User ids, with null for one who has been forgotten. */
  readonly players: BySide<readonly (string | null)[]>;
  readonly chapters: readonly Chapter[];
}

/** Those who have a seat, and those who played before they left one. */
function playersOf(moves: readonly Move[], directory: Directory): Chronicle['players'] {
  const periods = seatPeriodsOf(moves).filter(
    ({ player, from, until }) =>
      until === Infinity || moves.slice(from, until).some((move) => move.player === player && isUndoable(move.events)),
  );
  return bySide((side) => {
    const players = new Set(periods.filter((period) => period.side === side).map(({ player }) => player));
    return [...players].map((player) => directory.userId(player));
  });
}

export function chronicleView(record: GameRecord, moves: readonly Move[]): Chronicle {
  const { directory } = record;
  const undone = undoneSteps(moves);
  const missions: { end: Game; deaths: Death[] }[] = [];
  const published = new Set<number>();
  replay(moves, (move, before) => {
    if (undone.has(move.step)) return;
    const publisher = publisherOf(move);
    for (const { step } of publisher === null ? [] : dealsHeldBy(before.seats, moves, publisher)) {
      if (directory.note(step) !== null) published.add(step);
    }
    let game = before;
    for (const event of move.events) {
      const current = missions.at(-1);
      current?.deaths.push(...deathsIn(event, game));
      if (event.type === 'missionOpened') {
        if (current) current.end = game;
        // All or Nothing takes the place of a mission that was never fought.
        if (game.mission.number === event.opening.number) missions.pop();
        missions.push({ end: record.game, deaths: [] });
      }
      game = evolve(game, event);
    }
  });
  const chapters = missions.map(({ end, deaths }) => ({
    view: publicView({ ...record, game: end }),
    ...casualtiesView(deaths, end, published, directory),
  }));
  return { players: playersOf(moves, directory), chapters };
}

import type { GameEvent } from '../rules/campaign/events.ts';
import type { Game } from '../rules/campaign/game.ts';
import { type BySide, bySide, type Side } from '../rules/side.ts';
import type { Casualty, Deal } from '../rules/skirmish/blip.ts';
import type { Directory } from './directory.ts';

export interface NamedUnit {
  /** Null once it is erased. It never has the letter that tells two squads apart, which would say that there are two. */
  readonly name: string | null;
  readonly warlord: boolean;
}

export interface Loss {
  readonly turn: number;
  readonly side: Side;
  readonly inSight: boolean;
  /** Empty for a loss out of sight, until its side has published. */
  readonly units: readonly NamedUnit[];
}

export interface Casualties {
  readonly losses: readonly Loss[];
  /** Null for a side that has not published this mission's note. */
  readonly survivors: BySide<readonly (NamedUnit & { readonly escaped: boolean })[] | null>;
}

/** Secret: who died in one blip, with the deal as it stood just before. */
export interface Death extends Pick<Casualty, 'blip' | 'units'> {
  readonly turn: number;
  readonly side: Side;
  readonly deal: Deal;
}

export function deathsIn(event: GameEvent, { deals, mission }: Game): Death[] {
  if (event.type !== 'blipsDestroyed' && event.type !== 'characterSlain') return [];
  const [{ side }, deal] = [event, deals[event.side]];
  const dead = event.type === 'blipsDestroyed' ? event.casualties : [{ blip: event.blip, units: [event.unit] }];
  return deal ? dead.map(({ blip, units }) => ({ turn: mission.turn, side, deal, blip, units })) : [];
}

function named(directory: Directory, { army, units }: Deal, ids: readonly number[]): NamedUnit[] {
  return ids
    .flatMap((id) => units.filter((unit) => unit.id === id))
    .map(({ name, warlord }) => ({ name: directory.name(army, name), warlord }));
}

/** Until the deal is published, nothing here depends on who else was in the blip. */
function lossesAt({ turn, side, deal, blip, units }: Death, published: boolean, directory: Directory): Loss[] {
  const counter = deal.blips[blip - 1];
  // What the bot remembers of a blip that was hidden again is not in sight.
  const seen = (counter?.state === 'revealed' && counter.sighting?.units) || [];
  const inSight = seen.filter((id) => units.includes(id));
  const unseen = published ? units.filter((id) => !seen.includes(id)) : [];
  const loss = (ids: readonly number[]): Loss => ({
    turn,
    side,
    inSight: ids === inSight,
    units: named(directory, deal, ids),
  });
  if (inSight.length === 0) return [loss(unseen)];
  return unseen.length === 0 ? [loss(inSight)] : [loss(inSight), loss(unseen)];
}

/** `published` are the deals whose notes are public, and `end` is the game as the mission left it. */
export function casualtiesView(
  deaths: readonly Death[],
  end: Game,
  published: ReadonlySet<number>,
  directory: Directory,
): Casualties {
  return {
    losses: deaths.flatMap((death) => lossesAt(death, published.has(death.deal.id), directory)),
    survivors: bySide((side) => {
      const deal = end.deals[side];
      if (!deal || !published.has(deal.id)) return null;
      return deal.blips
        .filter(({ state }) => state !== 'destroyed')
        .flatMap(({ state, units }) =>
          named(directory, deal, units).map((unit) => ({ ...unit, escaped: state === 'escaped' })),
        );
    }),
  };
}

import { liveBattle } from './battle.ts';
import type { Field, FieldChange } from './field.ts';
import { type FieldMove, replayField, standing } from './history.ts';
import { isBindingOnField } from './meanings.ts';
import type { Register } from './register.ts';

/** How many of the latest pilots are asked about dice, where nobody has a vessel. */
const WITNESSES = 5;

/** Those who have vessels on the chart, or have lost them all in the battle that is on. */
export function playersOn(field: Pick<Field, 'vessels' | 'battle'>): number[] {
  return [...new Set([...field.vessels, ...(liveBattle(field)?.players ?? [])].map(({ pilot }) => pilot))];
}

/** The players, and those of a battle that has ended, who may yet dispute it. */
export function stakeholdersOn(field: Field): number[] {
  return [...playersOn(field), ...(field.battle?.players ?? []).map(({ pilot }) => pilot)];
}

function playersBefore({ revision }: FieldMove, moves: readonly FieldMove[]): number[] {
  return playersOn(replayField(moves.filter((move) => move.revision < revision)));
}

/** The players whom the change's maker has walked in on, none of whom has played since. */
function intrudedOn(last: FieldMove, moves: readonly FieldMove[]): number[] {
  const theirs = standing(moves).findLast(({ pilot, revision }) => revision < last.revision && pilot !== last.pilot);
  const players = theirs ? playersOn(replayField(moves.filter(({ revision }) => revision <= theirs.revision))) : [];
  return players.includes(last.pilot) ? [] : players;
}

/**
 * The pilots of whom one must accept before `asker` takes a change back: nobody, for their own change without dice or
 * a bystander's. When nobody else is involved, the asker confirms alone.
 */
export function consentFor(
  last: FieldMove<FieldChange>,
  asker: number,
  moves: readonly FieldMove[],
  { users }: Register,
): number[] {
  const { pilot: maker, event } = last;
  const players = playersBefore(last, moves);
  const firstOf = (but: readonly number[], ...circles: (readonly number[])[]): number[] =>
    circles
      .map((circle) => [...new Set(circle)].filter((each) => users.has(each) && !but.includes(each)))
      .find((circle) => circle.length > 0) ?? [];

  const [hosts, ofTerrain] = [
    intrudedOn(last, moves),
    !('vessel' in event || 'vessels' in event || isBindingOnField(event)),
  ];
  if (hosts.includes(asker)) return ofTerrain ? [] : firstOf([asker], [maker, ...hosts]);
  if (isBindingOnField(event)) {
    const target = event.type === 'vesselFired' ? [event.target.pilot] : [];
    const latest = moves.flatMap(({ revision, pilot }) => (revision < last.revision ? [pilot] : [])).reverse();
    const faced = firstOf(
      [maker],
      target,
      players,
      latest,
      moves.map(({ pilot }) => pilot),
    ).slice(0, WITNESSES);
    // The roller's Accept counts only for those who faced the roll, or a friend could ask on their behalf.
    const deciders = faced.length === 0 || faced.includes(asker) ? firstOf([asker], [maker]) : faced;
    return deciders.length > 0 ? deciders : [asker];
  }
  if (maker === asker || (ofTerrain && players.includes(asker) && !players.includes(maker))) return [];
  const deciders = firstOf([asker], ofTerrain && players.includes(asker) ? [maker, ...players] : [maker], players);
  return deciders.length > 0 ? deciders : [asker];
}

/** An organiser who has never had a vessel here. One whose pilot is forgotten could be anyone's, so its presence bars all. */
export function isImpartialOnField(
  organiser: number | null,
  moves: readonly FieldMove[],
  { users }: Register,
  about?: FieldMove,
): boolean {
  const flown = moves.some(
    ({ pilot, event }) => pilot === organiser && (event.type === 'vesselPlaced' || event.type === 'fleetDeployed'),
  );
  return !flown && !(about && [about.pilot, ...playersBefore(about, moves)].some((pilot) => !users.has(pilot)));
}

export function wasDeclined({ revision }: FieldMove, moves: readonly FieldMove[]): boolean {
  return moves.some(({ event }) => event.type === 'undoAnswered' && event.revision === revision && !event.accepted);
}

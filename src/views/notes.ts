import type { Move } from '../rules/campaign/events.ts';
import { undoneSteps } from '../rules/campaign/game.ts';
import { commandsDeal, dealsHeldBy, dealsSeenBy } from '../rules/campaign/notes.ts';
import { replay } from '../rules/campaign/replay.ts';
import { SIDE_NAMES, scenarioName } from '../rules/campaign/terms.ts';
import type { Opening } from '../rules/mission/mission.ts';
import { findEvent } from '../rules/result.ts';
import type { Side } from '../rules/side.ts';
import type { HiddenHits } from '../rules/skirmish/blip.ts';
import { type CardChange, cardChanges } from './card-changes.ts';
import type { Directory } from './directory.ts';
import type { GameRecord } from './record.ts';
import { marks, namer, type OwnUnit } from './side.ts';

export interface CharacterMove {
  readonly step: number;
  readonly kind: 'characterJoined' | 'characterLeft';
  readonly character: string;
  readonly from: number;
  readonly to: number;
}

export interface NotedHits extends HiddenHits {
  readonly step: number;
  readonly blip: number;
  readonly undone: boolean;
}

export interface SealedNote {
  readonly text: string;
  readonly step: number;
  readonly side: Side;
  readonly mission: Opening;
  readonly seal: string;
  readonly changes: readonly CharacterMove[];
  /** Rolled in private, the undone among them too. */
  readonly hits: readonly NotedHits[];
  readonly cards: readonly CardChange[];
}

export function missionWords({ number, scenario }: Opening): string {
  return `Mission ${number}, ${scenarioName(scenario)}`;
}

/** The salt keeps the enemy from trying every order of a known army against the seal. */
export function noteText(side: Side, mission: Opening, blips: readonly (readonly OwnUnit[])[], salt: string): string {
  const key = blips.map((units, index) => `${index + 1}: ${units.map((unit) => unit.label + marks(unit)).join(' + ')}`);
  const heading = ['Voidwarden sealed note', missionWords(mission), `Side: ${SIDE_NAMES[side]}`, `Salt: ${salt}`];
  return [...heading, '', ...key, ''].join('\n');
}

/** Whose notes a move made public: those of whoever asked, if it took an Accept. */
export function publisherOf({ player, events }: Move): number | null {
  return findEvent(events, 'notesPublished') ? (findEvent(events, 'consentGiven')?.asker ?? player) : null;
}

/** Each note of a deal whose key they have held. For a side that they have left, it stops where they left. */
export function notesSeenBy(
  { game, directory }: GameRecord,
  moves: readonly Move[],
  player: number | null,
): SealedNote[] {
  const deals = dealsSeenBy(game.seats, moves, player);
  const givenUp = deals.filter((deal) => !commandsDeal(game.seats, player, deal));
  const known = new Map(deals.map((deal) => [deal.step, givenUp.includes(deal) ? 0 : moves.length]));
  if (givenUp.length > 0) {
    let count = 0;
    replay(moves, (_, before) => {
      count++;
      for (const deal of givenUp) if (commandsDeal(before.seats, player, deal)) known.set(deal.step, count);
    });
  }
  return notesView(moves, known, directory);
}

/** The notes that a player would publish, whole. */
export function notesHeldBy(
  { game, directory }: GameRecord,
  moves: readonly Move[],
  player: number | null,
): SealedNote[] {
  const deals = dealsHeldBy(game.seats, moves, player);
  return notesView(moves, new Map(deals.map(({ step }) => [step, moves.length])), directory);
}

/** Each note comes with what followed its lock. `known` gives, by deal, how many of the moves its reader may know. */
function notesView(moves: readonly Move[], known: ReadonlyMap<number, number>, directory: Directory): SealedNote[] {
  const undone = undoneSteps(moves);
  const notes: SealedNote[] = [];
  const open = new Map<
    Side,
    { deal: number; army: number; units: OwnUnit[]; changes: CharacterMove[]; hits: NotedHits[]; cards: CardChange[] }
  >();
  let mission: Opening | null = null;
  let latest = 0;
  for (const [index, { step, events }] of moves.entries()) {
    for (const [side, { deal }] of open) if (index >= (known.get(deal) ?? 0)) open.delete(side);
    const struck = findEvent(events, 'blipHit');
    if (struck && step)
      open.get(struck.side)?.hits.push({ ...struck.hit, step, blip: struck.blip, undone: undone.has(step) });
    latest = step ?? latest;
    for (const event of step !== null && undone.has(step) ? [] : events) {
      const own = 'side' in event && event.side && open.get(event.side);
      if (own) own.cards.push(...cardChanges(event, latest, own, directory));
    }
    if (step === null || undone.has(step)) continue;
    for (const event of events) {
      if (event.type === 'missionOpened') mission = event.opening;
      else if (event.type === 'blipsLocked') {
        const { side, army, units, seal } = event;
        open.delete(side);
        const text = known.has(step) ? directory.note(step) : null;
        if (!mission || text === null) continue;
        const appendix = { changes: [], hits: [], cards: [] };
        open.set(side, { deal: step, army, units: namer(directory, army, units)(units), ...appendix });
        notes.push({ step, side, mission, seal, text, ...appendix });
      } else if (event.type === 'characterJoined' || event.type === 'characterLeft') {
        const own = open.get(event.side);
        const character = own?.units.find(({ id }) => id === event.unit)?.label ?? '';
        own?.changes.push({ step, kind: event.type, character, from: event.from, to: event.to });
      }
    }
  }
  return notes;
}

import { createHash, randomBytes } from 'node:crypto';
import { MAX_LABEL } from '../../rules/attacks/plain-dice.ts';
import type { BoardingAction } from '../../rules/campaign/actions.ts';
import { armyOf } from '../../rules/campaign/muster.ts';
import type { Seated } from '../../rules/campaign/seats.ts';
import { seated } from '../../rules/campaign/seats.ts';
import { MAX_AREA_NAME } from '../../rules/damage/follow-ups.ts';
import { clip, tidyName } from '../../rules/names.ts';
import type { Army, Unit } from '../../rules/units/army.ts';
import { MAX_NAME } from '../../rules/units/army.ts';
import type { Card } from '../../rules/units/card.ts';
import { wordsAsked, wordsOpen } from '../../rules/units/list-questions.ts';
import type { Db } from '../../store/database.ts';
import { saveName, saveNote } from '../../store/directory.ts';
import { gameById } from '../../store/games.ts';
import { ERASED, PUBLIC_NAMES } from '../../views/directory.ts';
import { noteText } from '../../views/notes.ts';
import type { GameRecord } from '../../views/record.ts';
import { namer } from '../../views/side.ts';
import type { Submission } from '../request.ts';

/** The actor's army in another game, with its names. Null unless they have a seat there. */
export function earlierArmy(
  { db, actor }: Submission,
  game: number,
): { army: Army; names: string[]; cards(): (Card | undefined)[] } | null {
  const journal = gameById(db, game);
  const holder = journal && seated(journal.state.seats, journal.playerOf(actor.userId));
  if (!holder) return null;
  const army = armyOf(journal.state, holder);
  const { units } = army;
  const cards = (): (Card | undefined)[] => units.map(({ id }) => journal.directory.card(holder.army, id)?.card);
  const names = [...units.map(({ name }) => name), ...wordsOpen(army)];
  return { army, cards, names: names.map((name) => journal.directory.name(holder.army, name) ?? ERASED) };
}

/** In the order that the action's events give out ids. */
function unitNames(request: Submission, action: BoardingAction): readonly string[] {
  if ('units' in action) {
    const { units, unread = [] } = action;
    return [...units.map(({ name }) => name), ...wordsAsked(units), ...unread.map(({ quote }) => quote)];
  }
  if (action.type === 'reuseArmy') return earlierArmy(request, action.game)?.names ?? [];
  return action.type === 'editUnit' && action.edit.kind === 'rename' ? [action.edit.name] : [];
}

/** Events hold ids where a player typed a name. The names are stored apart, so that they can be erased. */
export function keepNames(request: Submission, { id, game }: GameRecord, me: Seated, action: BoardingAction): void {
  const save = (army: number, name: number, typed: string, limit: number): void =>
    saveName(request.db, id, { army, id: name, author: me.id, text: clip(tidyName(typed), limit) });
  if (action.type === 'nameVent') save(PUBLIC_NAMES, game.step + 1, action.name, MAX_AREA_NAME);
  if (action.type === 'rollDice' && tidyName(action.label)) save(PUBLIC_NAMES, game.step + 1, action.label, MAX_LABEL);
  const { nextId } = armyOf(game, me);
  for (const [index, name] of unitNames(request, action).entries()) save(me.army, nextId + index, name, MAX_NAME);
}

/** Stores the note of a lock that is about to be made, and gives its seal. */
export function sealNote(db: Db, { id, game, directory }: GameRecord, me: Seated, blips: readonly Unit[][]): string {
  const name = namer(directory, me.army, armyOf(game, me).units);
  const text = noteText(me.side, game.mission, blips.map(name), randomBytes(16).toString('hex'));
  saveNote(db, id, game.step + 1, me.army, text);
  return createHash('sha256').update(text).digest('hex');
}

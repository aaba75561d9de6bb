import { decide } from '../../src/rules/campaign/decide.ts';
import { seeded, tray } from '../../src/rules/dice.ts';
import { plot } from '../../src/rules/gravity/fleet.ts';
import { openDatabase } from '../../src/store/database.ts';
import { FieldJournal } from '../../src/store/fields.ts';
import { currentGame } from '../../src/store/games.ts';

/** Has a free table's first player roll for damage until the game holds that many moves, far faster than a bot would. */
export function lengthenGame(databasePath: string, channelId: string, moves: number): void {
  const db = openDatabase(databasePath);
  const journal = currentGame(db, channelId);
  if (!journal) throw new Error('The channel has no game');
  const chance = seeded(1);
  const at = journal.lastPublicMoveAt();
  db.transaction(() => {
    while (journal.length < moves) {
      const decision = decide(
        journal.state,
        { type: 'rollDamage', ordnance: null },
        {
          player: 0,
          organiser: false,
          now: at,
          dice: tray(chance),
          cards: journal.directory.card,
          musterMoves: () => journal.musterMoves(),
          abridgedMoves: () => journal.abridgedMoves(),
          afterUndo: (step) => journal.afterUndo(step),
          enrol: () => 0,
          seal: () => '',
          armyIn: () => null,
        },
      );
      if (!decision.ok) throw new Error(`A roll was refused: ${decision.refusal.reason}`);
      journal.append({ player: 0, events: decision.value, requestId: `roll ${journal.length}`, at });
    }
  });
  db.close();
}

/** Has a field's first vessel fly to and fro until the field holds that many moves. */
export function lengthenField(databasePath: string, channelId: string, moves: number): void {
  const db = openDatabase(databasePath);
  const journal = new FieldJournal(db, { channelId, guildId: '', channelName: null });
  const at = journal.latest(1)[0]?.at ?? 0;
  db.transaction(() => {
    for (let made = journal.length; made < moves; made++) {
      const [vessel] = journal.state.vessels;
      if (!vessel) throw new Error('The field has no vessel');
      const flight = plot(journal.state, vessel, { manoeuvred: false, heading: (made % 2) * 180, speed: 1 });
      const events = [{ type: 'vesselMoved', vessel, flight }] as const;
      journal.append({ player: vessel.pilot, events, requestId: `move ${made}`, at });
    }
  });
  db.close();
}

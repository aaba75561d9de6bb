import { privately, type Reply } from '../../src/discord/command.ts';
import { resultMessage } from '../../src/messages/campaign.ts';
import { type Echo, echoMessage } from '../../src/messages/echo.ts';
import type { Button } from '../../src/messages/message.ts';
import { advanceMessage } from '../../src/messages/turn.ts';
import { parseFaces } from '../../src/rules/dice.ts';
import { moveAt } from '../../src/store/games.ts';
import { recordInteraction } from '../../src/store/interactions.ts';
import type { Table } from './table.ts';

const SAME_BREATH_MS = 60_000;
/** As many as fit in a button's id. */
const MOST_CARRIED_FACES = 50;

export function unpackFaces(packed: string): string {
  return [...packed].join(' ');
}

/**
 * Both players will type the same command, and one whose reply was lost will type it again. Either is shown
 * what is stored. Null when the command is a new one, and should be played.
 */
export function echo(
  table: Table,
  what: Echo['what'],
  typed: string | null,
  goAhead: (faces: string) => Button | null,
): Reply | null {
  const { call, me, game } = table;
  const step = game.lastCall[what];
  const last = me && step !== null ? moveAt(call.db, table.id, step) : undefined;
  if (!me || !last) return null;
  const lost = call.replyWasLost(last.interactionId);
  const byAnother = last.player !== me.id && call.now - last.at < SAME_BREATH_MS;
  // Once play has moved on to a turn, the table has plainly heard the result before it.
  const overtaken = what === 'result' && !byAnother && game.lastCall.turn !== null;
  if (!(lost || byAnother) || overtaken) return null;

  const faces = parseFaces(typed ?? '', 6);
  if (!faces.ok) return table.refuse(faces.refusal);
  const carried = faces.value.length <= MOST_CARRIED_FACES ? goAhead(faces.value.join('')) : null;
  const stored = what === 'turn' ? advanceMessage(table.view()) : resultMessage(table.view());
  if (!lost)
    return privately(echoMessage({ what, by: table.source.directory.userId(last.player ?? -1) }, stored, carried));
  return {
    kind: 'public',
    message: echoMessage({ what, by: null }, stored, carried),
    onPosted: (): void => recordInteraction(call.db, last.interactionId, last.at, true),
  };
}

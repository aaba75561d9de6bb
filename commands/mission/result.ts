import type { Answer, Call, Reply } from '../../src/discord/command.ts';
import { about, on, privately, publicly, redraw } from '../../src/discord/command.ts';
import { resultMessage } from '../../src/messages/campaign/campaign.ts';
import { CONFIRM_RESULT, countWarning } from '../../src/messages/campaign/result-checks.ts';
import { CONTROLS, packFaces, unpackFaces } from '../../src/messages/controls.ts';
import { prefaced } from '../../src/messages/message.ts';
import { SUM_CHANGED, scoreMessage } from '../../src/messages/mission/score.ts';
import type { Winner } from '../../src/rules/side.ts';
import { contradicts } from '../../src/views/count.ts';
import { sheetOf } from '../../src/views/sheet.ts';
import { play } from '../play.ts';

/** Null if the count bears the winner out, or if the referee will refuse the result anyway. */
export function warnOfCount({ referee, actor, at }: Call, winner: Winner, dice: string | null): Reply | null {
  const found = referee.look(actor, at, 'game');
  if (!found.ok || !found.value.asPlayer().ok) return null;
  const { view } = found.value;
  const sheet = sheetOf(view);
  const faces = packFaces(dice);
  if (!sheet || faces === null || !contradicts(sheet, winner)) return null;
  return privately(countWarning(view, sheet, winner, faces));
}

/** For a button that names the count which its presser saw. */
function record(call: Call, winner: Winner, dice: string | null): Answer {
  const { game, mission } = call.at;
  return play(
    about(call, { over: false }),
    { type: 'reportResult', winner, dice, anyway: true },
    ({ views }) => publicly(resultMessage(views.view)),
    ({ cause, views }) =>
      cause.reason === 'outdated' &&
      views !== null &&
      views.view.id === game &&
      views.view.mission.id === mission &&
      !views.view.finish &&
      redraw(call, prefaced(SUM_CHANGED, scoreMessage(views.view))),
  );
}

export const RESULT_CONTROLS = [
  on(CONTROLS.sheetResult, (call, { winner }) => warnOfCount(call, winner, null) ?? record(call, winner, null)),
  on(CONFIRM_RESULT, (call, { winner, faces }) => record(call, winner, unpackFaces(faces))),
];

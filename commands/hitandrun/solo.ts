import type { Answer, Call, CommandCall, ControlCall, Reply } from '../../src/discord/command.ts';
import { about, ask, later, on, privately, publicly, redraw, refusal } from '../../src/discord/command.ts';
import { SOLO_CONTROLS } from '../../src/messages/solo/controls.ts';
import {
  computerListForm,
  LIST_REFUSALS,
  listTaken,
  readyMessage,
  startAgainstComputer,
} from '../../src/messages/solo/start.ts';
import type { StartAction } from '../../src/referee/boarding/opening.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { readyMade } from '../../src/rosters/forces.ts';
import type { ArmyList } from '../../src/rosters/list.ts';
import { COMPUTER, LEVELS, type Level } from '../../src/rules/campaign/levels.ts';
import { SHIPS, type Ship } from '../../src/rules/campaign/ships.ts';
import { SIDES, type Side } from '../../src/rules/side.ts';
import { FORCES } from '../../src/rules/units/forces.ts';
import { COMPUTER_ACTOR } from '../../src/solo/computer-turn.ts';
import { enlistRecruits, withUploadedList } from '../blip/muster.ts';
import { answer, chosen } from '../options.ts';
import { look, play, refused } from '../play.ts';

async function setUp(call: Call, game: number): Promise<Reply> {
  const cause = await call.computer.setUp(call.actor, game);
  const now = { ...call, at: { place: call.at.place, game } };
  return look(now, (views) => (cause ? refused(call, cause, views) : publicly(readyMessage(views.view))));
}

async function startSolo(call: Call, ship: Ship | null, side: Side | null, level: Level): Promise<Awaited<Answer>> {
  const seating = { side, opponent: COMPUTER, level };
  const start: StartAction = ship
    ? { type: 'startCampaign', ship, name: '', ...seating }
    : { type: 'startMission', mission: { type: 'voidstrike', goal: null, lead: null }, ...seating };
  let game: number | null = null;
  const reply = await play(call, start, ({ views: { view } }) => {
    game = view.id;
    return publicly(startAgainstComputer(view));
  });
  const started = game;
  return started === null ? reply : later(() => setUp(call, started), 'public');
}

export function solo(call: CommandCall): Answer {
  // The Attacker goes first as a rule, so a newcomer has no turn to wait through.
  const side = call.options.text('side') === null ? 'attacker' : chosen(call, 'side', SIDES);
  return startSolo(call, chosen(call, 'ship', SHIPS), side, chosen(call, 'level', LEVELS) ?? 'recruit');
}

/** Only its opponent has a say in how the computer plays. */
function asOpponent(call: Call, then: (views: BoardingViews) => Answer): Answer {
  return look(call, (views) => {
    const player = views.asPlayer();
    if (!player.ok) return refused(call, player.refusal, views);
    return views.view.computer ? then(views) : refused(call, { reason: 'noComputer' }, views);
  });
}

async function giveList(call: Call, { units }: ArmyList): Promise<Reply> {
  const verdict = await call.referee.act(COMPUTER_ACTOR, call.at, { type: 'muster', units, anyway: true }, call.id);
  if (verdict.ok) return privately(listTaken(units.length));
  const { cause } = verdict.refusal;
  // The views that come with the refusal are the computer's own, so they are left unread.
  return cause.reason === 'alreadyLocked' ? refusal(LIST_REFUSALS.locked) : refused(call, cause);
}

function listSubmitted(call: ControlCall): Answer {
  const force = FORCES.find((each) => each === answer(call, 'force'));
  const [upload] = call.uploads;
  if (upload && !force) return withUploadedList(call, upload, (list) => giveList(call, list));
  return force && !upload ? giveList(call, readyMade(force)) : refusal(LIST_REFUSALS.notOne);
}

export const SOLO_TAPS = [
  on(SOLO_CONTROLS.playNow, (call) => startSolo(call, null, 'attacker', 'recruit')),
  on(SOLO_CONTROLS.setUp, (call, { game }) =>
    asOpponent(about(call, { turn: 0 }), () => later(() => setUp(call, game), 'public')),
  ),
  on(SOLO_CONTROLS.level, (call, { level }) =>
    play(call, { type: 'setLevel', level }, ({ views }) => redraw(call, startAgainstComputer(views.view))),
  ),
  on(SOLO_CONTROLS.askList, (call, { game }) => asOpponent(call, () => ask(computerListForm(game)))),
  on(SOLO_CONTROLS.list, (call) => asOpponent(call, () => listSubmitted(call))),
  on(SOLO_CONTROLS.ownForce, (call) =>
    enlistRecruits(call, readyMade(FORCES.find((each) => each === call.values[0]) ?? FORCES[0])),
  ),
];

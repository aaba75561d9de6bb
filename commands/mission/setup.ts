import type { Answer, CommandCall, Handlers, Reply } from '../../src/discord/command.ts';
import { ask, on, publicly } from '../../src/discord/command.ts';
import { reservesForm } from '../../src/messages/blips/own/key.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import { prefaced } from '../../src/messages/message.ts';
import { briefing } from '../../src/messages/mission/briefing.ts';
import { SETUP_STANDS, setupDiceForm, setupMessage } from '../../src/messages/mission/setup.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import { GOALS } from '../../src/rules/deck/goals.ts';
import { parseFaces } from '../../src/rules/dice.ts';
import { BANDS, QUADRANTS } from '../../src/rules/geometry/compass.ts';
import { barToHolding } from '../../src/rules/mission/reserves.ts';
import { MISSION_TYPES } from '../../src/rules/mission/scenario.ts';
import { nextSetupStep } from '../../src/rules/mission/setup.ts';
import { ok } from '../../src/rules/result.ts';
import { SIDES } from '../../src/rules/side.ts';
import { parseBlipNumbers } from '../../src/rules/skirmish/blip-numbers.ts';
import { startSeated } from '../hitandrun/campaign.ts';
import { answer, chosen } from '../options.ts';
import type { Turned } from '../play.ts';
import { askPlayer, look, lookOpenly, misread, play, playOpenly, refused, withKey } from '../play.ts';

/** Only the number of objectives is rolled by the command, so that both players can safely type it. */
function setUp(call: CommandCall, views: BoardingViews): Answer {
  const [{ view }, dice] = [views, call.options.text('dice')];
  if (nextSetupStep(view.mission)?.step === 'objectives') {
    const rolledMeanwhile = ({ cause }: Turned): Reply | false =>
      cause.reason === 'outdated' && lookOpenly(call, setupMessage);
    const roll = { type: 'rollSetup', roll: 'objectives', dice } as const;
    return play(call, roll, (played) => publicly(setupMessage(played.views.view)), rolledMeanwhile);
  }
  const faces = parseFaces(dice ?? '', 6);
  if (!faces.ok) return refused(call, faces.refusal);
  if (faces.value.length === 0) return publicly(setupMessage(view));
  if (view.mission.setup.objectives === null) return refused(call, { reason: 'setupDiceByButton' });
  return publicly(prefaced(SETUP_STANDS, setupMessage(view)));
}

export const SETUP_HANDLERS: Handlers = {
  start(call) {
    const type = chosen(call, 'type', MISSION_TYPES) ?? 'voidstrike';
    const mission = { type, goal: chosen(call, 'goal', GOALS), lead: chosen(call, 'lead', SIDES) };
    return startSeated(call, (seating) => ({ type: 'startMission', mission, ...seating }));
  },
  brief: (call) => lookOpenly(call, briefing, 'mission'),
  setup: (call) => look(call, (views) => setUp(call, views), 'mission'),
};

export const SETUP_CONTROLS = [
  on(CONTROLS.brief, (call) => lookOpenly(call, briefing)),
  on(CONTROLS.setup, (call) => lookOpenly(call, setupMessage)),
  on(CONTROLS.setupRoll, (call, { roll }) =>
    playOpenly(call, { type: 'rollSetup', roll, dice: answer(call, 'dice') }, setupMessage),
  ),
  on(CONTROLS.askSetupDice, (call, { roll }) => askPlayer(call, (view) => setupDiceForm(view, roll))),
  on(CONTROLS.zone, (call, at) => {
    const zone = [...BANDS, ...QUADRANTS].find((each) => String(each) === at.zone) ?? 1;
    return playOpenly(call, { type: 'chooseZone', side: at.side, zone }, setupMessage);
  }),
  on(CONTROLS.edge, (call, { edge }) => playOpenly(call, { type: 'nameEdge', edge }, setupMessage)),
  on(CONTROLS.noSeize, (call) => playOpenly(call, { type: 'declineToSeize' }, setupMessage)),
  on(CONTROLS.askReserves, (call) =>
    play(call, { type: 'sitIn' }, ({ views }) => {
      const bar = barToHolding(views.view.mission, views.side);
      return bar ? refused(call, bar) : withKey(call, views, (own) => ask(reservesForm(own)));
    }),
  ),
  on(CONTROLS.reserves, (call) => {
    const typed = answer(call, 'blips');
    const blips = typed === '' ? ok([]) : parseBlipNumbers(typed);
    if (!blips.ok) return look(call, (views) => misread(call, blips.refusal, views));
    return playOpenly(call, { type: 'holdInReserve', blips: blips.value }, setupMessage);
  }),
];

import type { Answer, Call, ControlCall, Handler, Reply } from '../../src/discord/command.ts';
import { adopted, ask, on, redrawPrivately } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS } from '../../src/messages/attacks/controls.ts';
import { lineForm, lossesForm, ownCardMessage, standingChangeOf, TRAITS } from '../../src/messages/blips/own/card.ts';
import { doneWords } from '../../src/messages/blips/own/key.ts';
import { veiledCard } from '../../src/messages/blips/sighted.ts';
import { CORRECTION_HELD } from '../../src/messages/campaign/questions.ts';
import { button, prefaced, row } from '../../src/messages/message.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import { SIDES, type Side } from '../../src/rules/side.ts';
import type { Correction } from '../../src/rules/units/correction.ts';
import { ANSWERS } from '../../src/rules/units/doubts.ts';
import { oneMoreLoss, readStrengths } from '../../src/rules/units/strengths.ts';
import { atArmoury, withArmoury } from '../attack/armoury.ts';
import { answer, chosen, parseCount } from '../options.ts';
import { look, play, refused, withNote } from '../play.ts';
import { lookUpEnemy } from './key.ts';
import { askWhichGame } from './which-game.ts';

function ownCard(call: Call, views: BoardingViews, number: number, unit: number, done = ''): Reply {
  return withArmoury(call, views, (own, armoury) => {
    const blip = own.key.blips[number - 1];
    if (!blip) return refused(call, { reason: 'noSuchBlip', number, most: own.key.blips.length });
    return redrawPrivately(call, prefaced(done, ownCardMessage(own, blip, armoury.cards(number), unit)));
  });
}

function showOwn(call: Call, blip: number, unit = 0): Answer {
  return look(call, (views) => ownCard(call, views, blip, unit));
}

/** Never the card itself: a private reply cannot be taken down when the blip is hidden again. */
function enemyCard(call: Call, views: BoardingViews, side: Side, blip: number): Reply {
  const [{ id, mission, counters, finish }, reply] = [views.view, lookUpEnemy(call, views, side, blip)];
  const shown = call.at.place && !finish && counters[side]?.[blip - 1]?.state === 'revealed';
  const post = button(ATTACK_CONTROLS.show.id({ game: id, mission: mission.id, side, blip }), 'Post their card');
  return shown && 'message' in reply ? withNote(reply, row(post)) : reply;
}

export const card: Handler = (call) => {
  const [number, side] = [call.options.integer('number') ?? 0, chosen(call, 'side', SIDES)];
  return (
    askWhichGame(call) ??
    look(call, (views) => {
      if (side !== null && side !== views.side) return enemyCard(call, views, side, number);
      return views.side ? ownCard(call, views, number, 0) : refused(call, { reason: 'whoseBlip' });
    })
  );
};

function postCard(call: Call, side: Side, blip: number): Answer {
  return look(call, (views) => {
    const { id, counters } = views.view;
    const step = counters[side]?.[blip - 1]?.state === 'revealed' ? views.sightedAt(side, blip) : null;
    if (step === null || !call.at.place) return lookUpEnemy(call, views, side, blip);
    return adopted(id, { kind: 'card', side, blip, step }, veiledCard({ side, blip, step }));
  });
}

function change(call: Call, action: BoardingAction & { blip: number }, unit: number): Answer {
  return play(call, action, ({ views, events }) => {
    const isHeld = events.length === 0 && views.hasHeldCorrection(action.blip);
    return ownCard(call, views, action.blip, unit, isHeld ? CORRECTION_HELD : doneWords(views.view, events));
  });
}

function correct(
  call: Call,
  { blip, unit }: { blip: number; unit: number },
  correction: Correction | undefined,
): Answer {
  if (!correction) return refused(call, { reason: 'outdated' });
  return change(call, { type: 'correctCard', blip, unit, corrections: [correction] }, unit);
}

function correctLine(
  call: ControlCall,
  at: { blip: number; unit: number; of: 'kind' | 'weapon'; index: number },
): Answer {
  const [many, { of, index }] = [parseCount(answer(call, 'count')), at];
  if (!many.ok) return refused(call, many.refusal);
  const [name = '', stats = '', type, rules] = ['name', 'stats', 'type', 'rules'].map((field) => answer(call, field));
  return correct(
    call,
    at,
    of === 'kind'
      ? { of, index, count: many.value, name, stats, type, rules }
      : { of, index, count: many.value, name: answer(call, 'weapon'), profile: answer(call, 'profile') },
  );
}

export const CARD_CONTROLS = [
  on(ATTACK_CONTROLS.pickCard, (call) => showOwn(call, Number(call.values[0]))),
  on(ATTACK_CONTROLS.pickMember, (call, { blip }) => showOwn(call, blip, Number(call.values[0]))),
  // As a new message, so that the preview or the dice stay in view.
  on(ATTACK_CONTROLS.card, (call, { blip, unit }) => showOwn({ ...call, source: null }, blip, unit)),
  on(ATTACK_CONTROLS.show, (call, { side, blip }) => postCard(call, side, blip)),
  on(ATTACK_CONTROLS.trait, (call, at) => correct(call, at, TRAITS.get(call.values[0] ?? ''))),
  on(ATTACK_CONTROLS.standingChange, (call, at) => correct(call, at, standingChangeOf(call.values[0] ?? ''))),
  on(ATTACK_CONTROLS.settle, (call, at) => {
    const [picked, ...key] = (call.values[0] ?? '').split('.');
    const given = ANSWERS.find((each) => each === picked);
    return correct(call, at, given && { of: 'doubt', key: key.join('.'), answer: given });
  }),
  on(ATTACK_CONTROLS.pickLine, (call, { blip, unit, of }) =>
    atArmoury(call, (own, armoury) => {
      const shown = armoury.cards(blip).find((each) => each.unit === unit);
      return shown
        ? ask(lineForm(own, blip, shown, of, Number(call.values[0])))
        : refused(call, { reason: 'outdated' });
    }),
  ),
  on(ATTACK_CONTROLS.line, correctLine),
  on(ATTACK_CONTROLS.lose, (call, { blip, unit }) =>
    atArmoury(call, (_, armoury) => {
      const [kind, fate] = (call.values[0] ?? '').split('.');
      const strengths = oneMoreLoss(armoury.cards(blip), { unit, kind: Number(kind), dies: fate === 'dies' });
      return change(call, { type: 'recordLosses', blip, strengths }, unit);
    }),
  ),
  on(ATTACK_CONTROLS.askLosses, (call, { blip }) =>
    atArmoury(call, (own, armoury) => ask(lossesForm(own, blip, armoury.cards(blip)))),
  ),
  on(ATTACK_CONTROLS.losses, (call, { blip }) => {
    const strengths = readStrengths(answer(call, 'losses'));
    return strengths.ok
      ? change(call, { type: 'recordLosses', blip, strengths: strengths.value }, 0)
      : refused(call, strengths.refusal);
  }),
];

import type { Answer, Reply } from '../../src/discord/command.ts';
import { ask, type ControlCall, on, privately } from '../../src/discord/command.ts';
import { ATTACK_CONTROLS } from '../../src/messages/attacks/controls.ts';
import { hiddenHitsMessage, hiddenTargets } from '../../src/messages/blips/own/hits.ts';
import { doneMessage } from '../../src/messages/blips/own/key.ts';
import { CONTROLS } from '../../src/messages/controls.ts';
import { COUNTER_CONTROLS } from '../../src/messages/counters/controls.ts';
import { hitsForm } from '../../src/messages/damage/hits-form.ts';
import type { BoardingViews } from '../../src/referee/boarding/views.ts';
import type { Hazard, UnitProfile } from '../../src/rules/attacks/hazards.ts';
import { MOST_MODELS } from '../../src/rules/attacks/void.ts';
import type { BoardingAction } from '../../src/rules/campaign/actions.ts';
import type { Refusal } from '../../src/rules/campaign/refusal.ts';
import { ok, type Result, refuse } from '../../src/rules/result.ts';
import { answer, parseCount } from '../options.ts';
import { peek, play, refused, withKey } from '../play.ts';
import { askWhoWasHit, HIT_DICE, PICK_HIT, rollOwedHits } from './card-hits.ts';
import { rollHits, surroundingsAt } from './hits.ts';

function between(typed: string, least: number, most: number): Result<number, Refusal> {
  const number = parseCount(typed);
  return number.ok && (number.value < least || number.value > most)
    ? refuse({ reason: 'outOfRange', typed, least, most })
    : number;
}

/** A menu's values read like `toughness=4`, or are bare for a trait. */
function picked({ fields }: ControlCall, name: keyof UnitProfile): number | null {
  const values = Object.values(fields)
    .flat()
    .filter((value) => value.startsWith(`${name}=`));
  return values.length > 0 ? Math.min(...values.map((value) => Number(value.slice(name.length + 1)))) : null;
}

function submitted(call: ControlCall, source: Hazard, test: 'leadership' | 'strength'): Answer {
  const count = between(answer(call, 'count'), 1, MOST_MODELS);
  if (!count.ok) return refused(call, count.refusal);
  const tested = answer(call, 'test') === '' ? ok(null) : between(answer(call, 'test'), 1, 12);
  if (!tested.ok) return refused(call, tested.refusal);
  const traits = call.fields.saves ?? [];
  const profile: UnitProfile = {
    toughness: picked(call, 'toughness'),
    armour: picked(call, 'armour'),
    save: picked(call, 'save'),
    invulnerable: picked(call, 'invulnerable'),
    heavy: traits.includes('heavy'),
    packs: traits.includes('packs'),
    leadership: test === 'leadership' ? tested.value : null,
    strength: test === 'strength' ? tested.value : null,
    wounds: null,
  };
  const [hits, blip] = [
    { source, count: count.value, hull: test === 'strength', profile },
    Number(answer(call, 'blip')),
  ];
  return blip > 0 ? hitHidden(call, { type: 'hitBlip', blip, hits }) : rollHits(call, hits, null);
}

function hitHidden(call: ControlCall, action: BoardingAction & { type: 'hitBlip' | 'sufferHazard' }): Answer {
  const show = (views: BoardingViews, again: boolean): Reply =>
    withKey(call, views, (own) => {
      const blip = own.key.blips[action.blip - 1];
      return blip ? privately(hiddenHitsMessage(own, blip, again)) : refused(call, { reason: 'outdated' }, views);
    });
  return play(
    call,
    action,
    ({ views }) => show(views, false),
    ({ cause, views }) => cause.reason === 'alreadyHit' && views !== null && show(views, true),
  );
}

function askHits(call: ControlCall, source: Hazard): Reply {
  const keyed = peek(call)?.keyed();
  return ask(
    hitsForm(source, surroundingsAt(call)?.hull ?? false, keyed?.ok ? hiddenTargets(keyed.value, source) : []),
  );
}

export const HITS_CONTROLS = [
  on(
    CONTROLS.askHits,
    (call, { source }) => rollOwedHits(call, source) ?? askWhoWasHit(call, source) ?? askHits(call, source),
  ),
  on(ATTACK_CONTROLS.typeHits, (call, { source }) => askHits(call, source)),
  PICK_HIT,
  HIT_DICE,
  on(ATTACK_CONTROLS.hitCount, (call, { source, blip }) =>
    hitHidden(call, { type: 'sufferHazard', source, blip, count: Number(call.values[0]) || null }),
  ),
  on(COUNTER_CONTROLS.hitAgain, (call, { blip }) =>
    play(call, { type: 'hitAgain', blip }, ({ views, events }) =>
      withKey(call, views, (own) => privately(doneMessage(own, events))),
    ),
  ),
  on(CONTROLS.hits, (call, { source, test }) => submitted(call, source, test)),
];

import { ask, privately, publicly } from '../../src/discord/command.ts';
import { AIM, ASK_DICE, DICE_FORM, FIRE, PICK_TARGET } from '../../src/messages/gravity/controls.ts';
import { diceForm } from '../../src/messages/gravity/forms.ts';
import { PREVIEW_OUTDATED } from '../../src/messages/gravity/refusals.ts';
import { aimCard, vesselFired } from '../../src/messages/gravity/shots.ts';
import { prefaced } from '../../src/messages/message.ts';
import { withFaces } from '../../src/rules/dice.ts';
import type { Vessel } from '../../src/rules/gravity/field.ts';
import { lineUp, openFire, type Shot } from '../../src/rules/gravity/fleet.ts';
import { disturbs } from '../../src/rules/gravity/history.ts';
import { D12 } from '../../src/rules/gravity/shot.ts';
import { ok, refuse } from '../../src/rules/result.ts';
import { type Answer, announce, type ControlDesk, type Desk, handle, lostAnswer } from '../gravity/desk.ts';
import { type Read, readFlag, readNumbers } from '../gravity/input.ts';
import { commanded, named, withId } from './find.ts';

interface Pair {
  readonly vessel: number;
  readonly target: number;
}

function readShot(desk: Desk, found: Read<Vessel>, target: Read<Vessel>): Read<Shot> {
  const vessel = commanded(desk, found);
  if (!vessel.ok) return vessel;
  if (!target.ok) return target;
  const pools = readNumbers(desk.input, [], ['firepower', 'defence']);
  return pools.ok ? lineUp(desk.field, vessel.value, target.value, pools.value) : pools;
}

function requestFor({ vessel, target }: Pair): string {
  return `fire:${vessel}:${target}`;
}

function lostShot(desk: Desk, pair: Pair): Answer | null {
  return lostAnswer(desk, requestFor(pair), (event) => event.type === 'vesselFired' && vesselFired(desk.view, event));
}

function pairOf({ vessel, target }: Shot): Pair {
  return { vessel: vessel.id, target: target.id };
}

function roll(desk: Desk, shot: Shot): Answer {
  const fired = withFaces(desk.call.chance, desk.input('dice'), D12, (dice) => openFire(shot, dice));
  if (!fired.ok) return fired;
  return announce(desk, fired.value, (view) => vesselFired(view, fired.value), requestFor(pairOf(shot)));
}

export function fire(desk: Desk): Answer {
  const shot = readShot(desk, named(desk, 'name'), named(desk, 'target'));
  if (!shot.ok) return shot;
  const preview = readFlag(desk.input, 'preview');
  if (!preview && shot.value.pools.firepower > 0) return lostShot(desk, pairOf(shot.value)) ?? roll(desk, shot.value);
  if (desk.input('dice') !== null) return refuse({ reason: 'diceNotRolled' });
  return ok((preview ? privately : publicly)(aimCard(desk.view, shot.value)));
}

function takeAim(desk: Desk, { vessel, target }: Pair, preface: string | null = null): Answer {
  // An outdated card's dice may be outdated too, so a new one starts from the vessels' own.
  const shot = readShot({ ...desk, input: () => null }, withId(desk, vessel), withId(desk, target));
  return shot.ok ? ok(privately(prefaced(preface, aimCard(desk.view, shot.value)))) : shot;
}

/** Goes on with a shot that was previewed, unless it has been fired or is no longer as it was shown. */
function ifStillAimed(desk: ControlDesk, pair: Pair, next: (shot: Shot) => Answer): Answer {
  const lost = lostShot(desk, pair);
  if (lost) return lost;
  const outdated = desk.since.some(({ event }) => disturbs(event, pair.vessel, pair.target));
  if (outdated) return takeAim(desk, pair, PREVIEW_OUTDATED);
  const shot = readShot(desk, withId(desk, pair.vessel), withId(desk, pair.target));
  return shot.ok ? next(shot.value) : shot;
}

function firePreviewed(desk: ControlDesk, pair: Pair): Answer {
  return ifStillAimed(desk, pair, (shot) => roll(desk, shot));
}

export const fireControls = [
  handle(PICK_TARGET, (desk, { vessel }) => takeAim(desk, { vessel, target: desk.picked })),
  handle(AIM, takeAim),
  handle(ASK_DICE, (desk, args) => ifStillAimed(desk, args, () => ok(ask(diceForm(DICE_FORM.id(args), args))))),
  handle(FIRE, firePreviewed),
  handle(DICE_FORM, firePreviewed),
];

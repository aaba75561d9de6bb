import { rollMoraleCheck } from '../attacks/instil-order.ts';
import { maySweep, rollSweep } from '../attacks/sweeping-advance.ts';
import type { Dice } from '../dice.ts';
import { INCH } from '../geometry/spot.ts';
import { opposite, SIDES, type Side } from '../side.ts';
import { type FallBack, isMoraleDue, planTest, rollFallBack, rollTest } from '../units/morale.ts';
import { modelsIn } from '../units/troop.ts';
import { cardsIn, type Skirmish } from './battle.ts';
import { hasUnseen, inPlay } from './blip.ts';
import { destructionOf } from './blip-actions.ts';
import { fieldOf } from './board.ts';
import { moveAlong, retreatOf } from './forced-moves.ts';
import { suffered } from './losses.ts';
import type { Sweep, TestTaken } from './order-events.ts';
import { enemyParty, foesOf, type Party, partyOf } from './party.ts';
import type { Resolution } from './resolution.ts';
import { statusOf } from './status.ts';
import { troopOf } from './troops.ts';

// Morale checks, falling back and regrouping.

export function rout(play: Resolution, side: Side, blip: number, how: 'edge' | 'trapped' | 'caught'): void {
  const party = play.party(side, blip);
  if (party) play.add({ type: 'unitRouted', side, blip, how }, destructionOf(side, party.deal, party.blip));
}

/** With no counters the table moves the models, and records it if they reach the edge. */
export function fallBack(play: Resolution, side: Side, blip: number, { inches, staysOnTable }: FallBack): void {
  const retreat = play.party(side, blip) && retreatOf(play.state, side, blip, inches * INCH, staysOnTable);
  if (!retreat) return;
  moveAlong(play, side, blip, retreat.path, 'fallBack');
  if (retreat.lost) rout(play, side, blip, retreat.lost);
}

/** Whoever has joined a revealed unit unseen counts for nothing, so that its open tests tell nothing of them. */
export function asTested(state: Skirmish, party: Party): Party {
  const seen = enemyParty(state, party.side, party.blip.number, cardsIn(state));
  return seen.ok && hasUnseen(party.blip) ? seen.value : party;
}

function taken(
  play: Resolution,
  { side, blip }: Party,
): Pick<TestTaken, 'type' | 'side' | 'blip' | 'step' | 'inSight'> {
  return { type: 'testTaken', side, blip: blip.number, step: play.step, inSight: blip.state === 'revealed' };
}

/** As a unit breaks from a combat. Each foe that is locked with no other may sweep, and then the unit rolls too. */
function rollSweeps(play: Resolution, party: Party, dice: Dice): Sweep[] {
  const { state } = play;
  const roll = (one: Party, as: 'winner' | 'loser'): Sweep => {
    const { rolls, total } = rollSweep(dice, troopOf(state, asTested(state, one)), as);
    return { side: one.side, blip: one.blip.number, rolls, total };
  };
  const chasers = foesOf(state, party.side, party.blip)
    .flatMap((foe) => play.party(opposite(party.side), foe) ?? [])
    .filter((foe) => foesOf(state, foe.side, foe.blip).length === 1 && maySweep(troopOf(state, asTested(state, foe))));
  return chasers.length > 0 ? [...chasers.map((foe) => roll(foe, 'winner')), roll(party, 'loser')] : [];
}

export function checkMorale(play: Resolution, party: Party, cause: 'morale' | 'brace', dice: Dice): void {
  const { side, blip } = party;
  const tested = asTested(play.state, party);
  const troop = troopOf(play.state, tested);
  const { test, breaks, crumbling } = rollMoraleCheck(dice, troop, fieldOf(play.state.mission));
  const sweeps = breaks && cause === 'morale' ? rollSweeps(play, party, dice) : [];
  const isCaught = sweeps.some(({ total }) => total > (sweeps.at(-1)?.total ?? 0));
  const retreat = breaks && !isCaught ? rollFallBack(dice, troop, cause === 'brace') : null;
  play.add({
    ...taken(play, party),
    cause,
    test,
    crumbling: crumbling?.die ?? null,
    fallBack: retreat,
    ...(sweeps.length > 0 && { sweeps }),
  });
  play.add(...suffered(tested, crumbling?.losses ?? []));
  if (isCaught) rout(play, side, blip.number, 'caught');
  if (retreat) fallBack(play, side, blip.number, retreat);
}

/** Those that have lost a quarter of their models in this phase. */
export function dueForMorale(state: Skirmish): Party[] {
  return SIDES.flatMap((side) =>
    (state.deals[side]?.blips ?? []).flatMap((blip) => {
      const { slainInPhase, fallingBack } = statusOf(blip);
      if (slainInPhase === 0 || fallingBack || foesOf(state, side, blip).length > 0) return [];
      const party = partyOf(state, side, blip.number, cardsIn(state));
      const left = party.ok ? modelsIn(asTested(state, party.value)) : 0;
      return party.ok && isMoraleDue(left + slainInPhase, left) ? party.value : [];
    }),
  );
}

export function takeMoraleChecks(play: Resolution): void {
  for (const { side, blip } of dueForMorale(play.state)) {
    const party = play.party(side, blip.number);
    if (party) checkMorale(play, party, 'morale', play.botsDice);
  }
}

/** One that fails falls back again, unless a charge has `caught` it, and then it is destroyed. */
export function regroup(play: Resolution, party: Party, caught = false): void {
  const { side, blip } = party;
  const troop = troopOf(play.state, asTested(play.state, party));
  const test = rollTest(play.botsDice, planTest(troop, fieldOf(play.state.mission), 'regroup'));
  const retreat = test.passed || caught ? null : rollFallBack(play.botsDice, troop);
  play.add({ ...taken(play, party), cause: 'regroup', test, crumbling: null, fallBack: retreat });
  if (retreat) fallBack(play, side, blip.number, retreat);
  else if (!test.passed) rout(play, side, blip.number, 'caught');
}

/** As a side's turn begins. */
export function regroupAll(play: Resolution, side: Side): void {
  for (const blip of play.state.deals[side]?.blips ?? []) {
    const party = inPlay(blip) && statusOf(blip).fallingBack && play.party(side, blip.number);
    if (party) regroup(play, party);
  }
}

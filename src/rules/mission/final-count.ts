import type { Dice } from '../dice.ts';
import { SIDES, type Side } from '../side.ts';
import { cardsIn, type Skirmish } from '../skirmish/battle.ts';
import { hasUnseen, inPlay, membersOf } from '../skirmish/blip.ts';
import { Resolution } from '../skirmish/resolution.ts';
import { sideToPlay } from '../skirmish/sequence.ts';
import { statusOf } from '../skirmish/status.ts';
import { bothHavePlaced, placedOn, tabletopOf } from '../skirmish/tabletop.ts';
import type { Unit } from '../units/army.ts';
import type { PlayEvent } from './events.ts';
import { evolvePlay } from './evolve.ts';
import { afterThisTurn, type Mission } from './mission.ts';
import { awaitsControl, giveTally, score } from './score.ts';
import { battlefieldOf, claimantsOf, isLine, standingOf } from './standing.ts';
import type { CountKey, FactKey, Tally } from './tally.ts';

// With counters and cards, the referee answers the score's questions itself as a mission's last turn ends.

type State = Skirmish<Mission>;

function hasCards({ deals, cards }: State, side: Side): boolean {
  const deal = deals[side];
  return deal?.units.some(({ id }) => cards[deal.army]?.[id]) ?? false;
}

function inScoringPlaces(state: State, side: Side): number[] {
  const standing = standingOf(state, cardsIn(state));
  const counted = [standing[`${side}-line`], standing[`${side}-bridge`]].flatMap((there) =>
    there ? [...there.hidden, ...there.revealed] : [],
  );
  const claiming = claimantsOf(state, cardsIn(state))?.[side].map(({ blip }) => blip) ?? [];
  return [...counted, ...claiming];
}

/** Those that are not dead, with the ones that still hold the field apart. */
function survivorsOf({ deals, mission }: State, side: Side): { living: Unit[]; holding: Unit[] } {
  const deal = deals[side];
  if (!deal) return { living: [], holding: [] };
  const living = deal.blips.filter((blip) => inPlay(blip) || blip.state === 'escaped');
  const holding = living.filter((blip) => mission.ground.positions[side][blip.number] && !statusOf(blip).fallingBack);
  return {
    living: living.flatMap((blip) => membersOf(deal, blip)),
    holding: holding.flatMap((blip) => membersOf(deal, blip)),
  };
}

/** Those that are falling back or off the table, and any that died unseen and so were not counted then. */
function otherUnitsLost(state: State, side: Side): number {
  const { units = [], toll } = state.deals[side] ?? {};
  const { holding } = survivorsOf(state, side);
  const lost = units.filter((unit) => unit.role !== 'attachment' && !holding.includes(unit));
  return Math.max(0, lost.length - (toll?.units ?? 0));
}

function factsOf(state: State, side: Side): FactKey[] {
  const { living } = survivorsOf(state, side);
  const isWarlordSlain = state.deals[side]?.units.some((unit) => unit.warlord && !living.includes(unit));
  const isWipedOut = placedOn(tabletopOf(state), side).length === 0;
  return [
    ...(isWarlordSlain ? ([`${side}-warlordSlain`] as const) : []),
    ...(isWipedOut ? ([`${side}-wipedOut`] as const) : []),
  ];
}

/** Null if the cards leave something that only the players can say. */
function tallyOf(state: State): Tally | null {
  const battlefield = battlefieldOf(state, cardsIn(state));
  const { standing = {} } = battlefield;
  const { questions } = score(battlefield);
  const isLineInDoubt = SIDES.some((side) =>
    standing[`${side}-line`]?.revealed.some((blip) => isLine(state, side, blip, cardsIn(state)) === null),
  );
  const isFirstBloodInDoubt = state.firstBlood === 'unclear' && questions.facts.includes('attacker-firstBlood');
  if (isLineInDoubt || isFirstBloodInDoubt || awaitsControl(battlefield)) return null;
  const answer = (key: CountKey): number | undefined => {
    const loser = SIDES.find((side) => key === `${side}-lost`);
    return loser ? otherUnitsLost(state, loser) : standing[key]?.revealed.length;
  };
  if (questions.counts.some((key) => answer(key) === undefined)) return null;
  return {
    counts: Object.fromEntries(questions.counts.map((key) => [key, answer(key)])),
    facts: SIDES.flatMap((side) => factsOf(state, side)).filter((fact) => questions.facts.includes(fact)),
  };
}

export function countsItself(state: State): boolean {
  return bothHavePlaced(state.mission) && SIDES.every((side) => hasCards(state, side));
}

/** Reveals the counters in scoring places, and counts the score. The players can still correct the count. */
export function finalCountOf(state: State, dice: Dice): PlayEvent[] {
  const { mission } = state;
  const isOver = sideToPlay(mission) === null && afterThisTurn(mission) === 'score';
  if (!isOver || !countsItself(state)) return [];
  const play = new Resolution(state, dice);
  for (const side of SIDES) {
    const scoring = inScoringPlaces(state, side);
    const unseen =
      play.state.deals[side]?.blips.filter((blip) => scoring.includes(blip.number) && hasUnseen(blip)) ?? [];
    const blips = unseen.map(({ number }) => number);
    if (blips.length > 0) play.add({ type: 'blipsRevealed', side, blips, step: play.step });
  }
  const tally = tallyOf(play.events.reduce(evolvePlay, state));
  const tallied = tally && giveTally(mission, tally, play.botsDice);
  return [...play.events, ...(tallied?.ok ? tallied.value : [])];
}
